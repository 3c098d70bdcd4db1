/** How a difference, and the state of the whole adjudication, look. */

import { h, t } from "../editor/dom.js";
import { inTextLanguage } from "../editor/page.js";
import { statement } from "../editor/wording.js";

/** @import { Adjudication, Choice, Difference, Version } from "./types.js" */

/** @type {Record<string, string>} */
const KINDS = {
  presence: t("not in every layer"),
  extent: t("different extents"),
  attributes: t("different attributes"),
  relation: t("different relations"),
  signal: t("different signals"),
  changed: t("the annotators agree, but not with the gold"),
};
const lists = new Intl.ListFormat(document.documentElement.lang);

/** @param {string[]} people */
const names = (people) => lists.format(people.map((name) => `\u2068${name}\u2069`));

/**
 * @param {string} key
 * @param {boolean} chosen
 * @param {() => unknown} choose
 * @param {(Node | string | false)[]} content
 */
function option(key, chosen, choose, ...content) {
  // The second half of a double click would answer the next difference unseen.
  const onclick = (/** @type {MouseEvent} */ event) => event.detail < 2 && choose();
  const properties = { type: "button", class: "option", name: `option-${key}`, "aria-pressed": String(chosen), onclick };
  return h("button", properties, h("kbd", {}, key), h("span", {}, ...content));
}

/**
 * @param {Difference} difference
 * @param {Version} version
 */
function describe({ ends: [source, target] }, { by, words, relation, details, contradicts, implied }) {
  return [
    relation ? statement({ source, target, relation }) : h("bdi", { class: "words", ...inTextLanguage }, words),
    ...details.map(({ name, value }) => h("span", { class: "detail" }, `${name}: `, h("bdi", {}, value))),
    contradicts && h("span", { class: "badge error" }, t("contradicts the gold")),
    implied && h("span", { class: "badge info" }, t("follows from the gold")),
    h("span", { class: "by" }, names(by)),
  ];
}

/**
 * @param {Difference} difference
 * @param {(choice: Choice, version?: number) => unknown} decide
 */
export function differenceCard(difference, decide) {
  const { versions, absent, comments, decision, gold_id } = difference;
  const isOwn = gold_id !== null && !versions.some((version) => version.in_gold);
  return h(
    "div",
    { class: "difference" },
    h(
      "p",
      {},
      h("strong", {}, difference.title),
      `: ${lists.format(difference.kinds.map((kind) => KINDS[kind]))} `,
      decision && h("span", { class: "badge success" }, t("settled by {name}", { name: names([decision.by]) })),
    ),
    ...versions.map((version, at) =>
      option(`${at + 1}`, !!decision && version.in_gold, () => decide("version", at), ...describe(difference, version)),
    ),
    option("0", decision?.choice === "none", () => decide("none"), t("Leave it out"), h("span", { class: "by" }, names(absent))),
    isOwn && option("K", !!decision, () => decide("own"), t("Keep it as the gold has it")),
    ...comments.map(({ by, text }) => h("p", { class: "remark" }, h("span", { class: "by" }, names([by])), " ", h("bdi", {}, text))),
  );
}

/**
 * What stands between the gold and its being finished, besides open differences.
 * @param {Adjudication} state
 * @param {() => unknown} merge
 */
export function warnings({ annotators, unmerged, out_for_linking, contradictions }, merge) {
  /** @param {boolean} finished */
  const who = (finished) => unmerged.filter((layer) => layer.finished === finished).map((layer) => layer.annotator);
  const [ready, working] = [who(true), who(false)];
  /** @type {(text: string, label?: string | false) => HTMLElement} */
  const notice = (text, label) =>
    h("p", { class: "notice warning" }, text, " ", label && h("button", { class: "small", onclick: merge }, label));
  if (out_for_linking && working.length) return [notice(t("Out for linking. Waiting for {names}.", { names: names(working) }))];
  if (out_for_linking) return [notice(t("Everyone has finished linking."), t("Merge the links"))];
  const stale = annotators.length
    ? t("Stale: the work of {names} is not what was merged.", { names: names([...ready, ...working]) })
    : t("This gold has not been compared with the work of {names}.", { names: names(ready) });
  return [
    unmerged.length > 0 && notice(stale, ready.length > 0 && t("Bring it in")),
    contradictions > 0 &&
      h("p", { class: "notice error" }, t("Contradictions in the gold: {count}. See the findings.", { count: contradictions })),
  ];
}
