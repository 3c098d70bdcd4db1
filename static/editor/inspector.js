/** The fixed panel that shows the selection and what can be done with it. */

import { watch } from "./changes.js";
import { button, classes, general, links, marks, moving } from "./commands.js";
import { byId, fill, h, t } from "./dom.js";
import { attributeFields } from "./fields.js";
import { insight } from "./insight.js";
import { canEdit, canMark, isCreationTime, isUnsure, layer, linksOf, relationFrom } from "./layer.js";
import { reextended } from "./marking.js";
import { inTextLanguage, page } from "./page.js";
import { draft, openPair, select, selectedMark, selection } from "./selection.js";
import { wordsOf } from "./text.js";
import { labelOf, nameOf, provenance, relationName, statement, token, toneOf } from "./wording.js";

/** @import { Child } from "./dom.js" */
/** @import { Link, Mark } from "./types.js" */

const MOST_INFERRED = 6;

/** @param {Child[]} buttons */
const actions = (...buttons) => h("div", { class: "actions" }, ...buttons);

/** @param {string} text */
const tip = (text) => h("p", { class: "tip" }, text);

const splitVerbTip = () =>
  tip(
    t(
      "A split verb? Press Space on its first part, go to the other, and press E. Or click one part and Ctrl-click the other.",
    ),
  );

/** @param {string} [current] */
const classButtons = (current) =>
  h(
    "div",
    { class: "classes", role: "group", "aria-label": page.attributes.EVENT.class.label },
    ...Object.entries(classes).map(([name, command]) =>
      button(
        command,
        { "data-tone": name, "aria-pressed": String(name === current), disabled: !canMark("EVENT") },
        h("span", {}, command.label),
      ),
    ),
  );

const letterButtons = () =>
  h(
    "details",
    { id: "letters", open: document.querySelector("#letters[open]") !== null },
    h("summary", { name: "letters" }, t("Part of a word")),
    h(
      "div",
      { class: "actions pairwise" },
      ...[marks.startEarlier, marks.startLater, marks.endEarlier, marks.endLater].map((command) => button(command)),
    ),
  );

/** @type {(text: string, ...buttons: Child[]) => HTMLElement} */
const step = (text, ...buttons) => h("li", {}, h("p", {}, text), ...buttons);

function welcome() {
  if (!canEdit() || page.gold) return [tip(t("Click a mark to see its attributes and links."))];
  const marking = [
    step(
      t("Go through the proposals, which have a dashed edge. A accepts one, X rejects it, 1 to 7 set its class."),
      button(moving.nextProposal),
    ),
    step(
      t(
        "Mark what was missed: click a word or reach it with the arrows, then press E for an event, T for a time or S for a signal.",
      ),
    ),
  ];
  const linking = step(t("Put the events in order, one pair at a time."), button(links.pass));
  const steps = { all: [...marking, linking], events: marking, links: [linking] }[page.stage];
  return [h("h2", {}, t("How to annotate")), h("ol", { class: "steps" }, ...steps), canMark("EVENT") && splitVerbTip()];
}

function words() {
  const tags = /** @type {const} */ (["EVENT", "TIMEX3", "SIGNAL"]);
  const joins = tags.some((tag) => reextended(tag).length);
  return [
    h(
      "div",
      { class: "subject" },
      h("h2", { class: "words", ...inTextLanguage }, wordsOf(draft())),
      h("span", { class: "badge" }, t("not marked")),
    ),
    actions(
      ...tags.map((tag) => button(marks[tag], { "data-tone": tag, class: "small toned", disabled: !canMark(tag) })),
    ),
    joins && tip(t("These words touch a mark. Marking them as its kind changes its extent and keeps its links.")),
    classButtons(),
    actions(button(marks.pick, {}, t("Hold, and add another part"))),
    selection.held.length ? tip(t("Now go to the other part, or click it, and press E.")) : splitVerbTip(),
    letterButtons(),
  ];
}

/**
 * @param {Mark} mark
 * @param {Link} link
 */
function linkRow(mark, link) {
  const other = link.source === mark.id ? link.target : link.source;
  const asSignal = link.signal === mark.id || link.tag !== "TLINK";
  const open = () => (asSignal ? select(link.id) : openPair({ source: mark.id, target: other, link: link.id }));
  const content = asSignal
    ? [statement(link)]
    : [relationName(relationFrom(link, mark.id)), token(layer.marks.get(other))];
  const note = link.tag !== "TLINK" ? link.tag : !link.confirmed && t("proposed");
  return h(
    "li",
    {},
    h("button", { class: "entry", name: link.id, onclick: open }, ...content, note && h("small", {}, note)),
  );
}

/** @param {Mark} mark */
function linkList(mark) {
  const inferred = (insight().inferred ?? []).filter(({ target }) => layer.marks.has(target)).slice(0, MOST_INFERRED);
  const inferredRows = inferred.map(({ target, relation }) => {
    const content = [relationName(relation), token(layer.marks.get(target)), h("small", {}, t("inferred"))];
    return h(
      "li",
      {},
      h("button", { class: "entry inferred", name: target, onclick: () => select(target) }, ...content),
    );
  });
  const toCreationTime = !isCreationTime(mark) && button(links.creationTime, {}, t("To the creation time"));
  return [
    h("h3", {}, t("Links")),
    h("ul", { class: "entries" }, ...linksOf(mark.id).map((link) => linkRow(mark, link)), ...inferredRows),
    canEdit() && mark.tag !== "SIGNAL" && actions(button(links.link), toCreationTime),
    canEdit() &&
      mark.tag === "SIGNAL" &&
      !linksOf(mark.id).length &&
      tip(t("Open the link that this signal states, and press S to attach it.")),
  ];
}

/** @param {Mark} mark */
function details(mark) {
  const state = !mark.confirmed && h("span", { class: "badge warning" }, isUnsure(mark) ? t("unsure") : t("proposed"));
  const heading = [
    h(
      "div",
      { class: "subject" },
      h("h2", { class: "words", ...(mark.spans.length ? inTextLanguage : {}) }, nameOf(mark)),
      h("span", { class: "badge", "data-tone": toneOf(mark) }, page.tags[mark.tag]),
      state,
    ),
    provenance(mark) && h("p", { class: "reason" }, provenance(mark)),
  ];
  if (selection.mode === "extent") {
    const help = t("Go to a word and press Space, or click it. It joins this mark, or leaves it if it is in it.");
    return [...heading, tip(help), actions(button(moving.cancel))];
  }
  if (selection.pair) return [...heading, ...linkList(mark).slice(0, 2)];
  const inText = canMark(mark.tag) && mark.spans.length > 0;
  const verdicts = mark.confirmed
    ? [button(marks.reject, {}, t("Delete"))]
    : [
        button(marks.accept, { class: "small primary" }),
        button(marks.acceptSentence, {}, t("Accept the sentence")),
        button(marks.reject, {}, t("Reject")),
      ];
  return [
    ...heading,
    inText && h("div", { class: "actions verdicts" }, ...verdicts, button(marks.pick)),
    mark.tag === "EVENT" && classButtons(mark.attrs.class),
    ...attributeFields(mark),
    ...(page.stage === "events" ? [] : linkList(mark)),
    inText && letterButtons(),
  ];
}

function draw() {
  const mark = selectedMark();
  fill(byId("details"), ...(mark ? details(mark) : draft().length ? words() : welcome()));
  fill(byId("asking"), button(general.comment), !page.gold && button(general.question));
}

function announce() {
  const mark = selectedMark();
  const said = mark ? [nameOf(mark), labelOf(mark), mark.confirmed ? "" : t("proposed")] : [wordsOf(draft())];
  byId("announcer").textContent = selection.pair
    ? (byId("dock").querySelector(".statement")?.textContent ?? "")
    : said.join(", ");
}

watch(["layer", "selection", "insight", "panel"], draw);
watch(["selection"], () => queueMicrotask(announce));
