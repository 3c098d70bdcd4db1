/** The panel under the text: the pair that is being linked, or else the dependency tree. */

import { watch } from "./changes.js";
import { button, links, moving, pairs, relations } from "./commands.js";
import { byId, classes, fill, h, svg, t } from "./dom.js";
import { conflictList } from "./findings.js";
import { hasInsight, insight } from "./insight.js";
import { layer, sentenceOf } from "./layer.js";
import { attach, pairLink, pairMarks, pairRelation, pairSignal, signalsAround } from "./linking.js";
import { outbox } from "./outbox.js";
import { inTextLanguage, rightToLeft } from "./page.js";
import { pairQuestion, questionsLeft } from "./pass.js";
import { selection } from "./selection.js";
import { sentenceSpan, slice } from "./text.js";
import { treeView } from "./tree.js";
import { nameOf, provenance, relationName, statement } from "./wording.js";

/** @import { Mark } from "./types.js" */

/** When each of the two starts and ends, on a scale of 0 to 10. @type {Record<string, number[]>} */
const BARS = {
  BEFORE: [0, 4, 6, 10],
  AFTER: [6, 10, 0, 4],
  SIMULTANEOUS: [2, 8, 2, 8],
  INCLUDES: [0, 10, 3, 7],
  IS_INCLUDED: [3, 7, 0, 10],
  IBEFORE: [0, 5, 5, 10],
  IAFTER: [5, 10, 0, 5],
  BEGINS: [0, 4, 0, 10],
  BEGUN_BY: [0, 10, 0, 4],
  ENDS: [6, 10, 0, 10],
  ENDED_BY: [0, 10, 6, 10],
};

/** Two bars, with time running as it does in the text and the timeline. @param {string | null} relation */
function picture(relation) {
  const [start, end, otherStart, otherEnd] = BARS[relation ?? ""] ?? [0, 10, 0, 10];
  return svg(
    "svg",
    {
      class: classes("bars", rightToLeft && "leftward", !(relation && relation in BARS) && "unknown"),
      viewBox: "0 0 40 18",
      "aria-hidden": "true",
    },
    svg("rect", { class: "first", x: 4 * start, width: 4 * (end - start), y: 1, height: 7, rx: 2 }),
    svg("rect", { class: "second", x: 4 * otherStart, width: 4 * (otherEnd - otherStart), y: 10, height: 7, rx: 2 }),
    svg("path", { class: "axis", d: "M0 21H40m-3 -2l3 2l-3 2" }),
  );
}

/**
 * A sentence with the pair's marks lit.
 * @param {number} sentence
 * @param {(Mark | undefined)[]} marks the two ends and the signal
 */
function excerpt(sentence, marks) {
  let [at, last] = sentenceSpan(sentence);
  const lit = marks.flatMap((mark, index) =>
    (mark?.spans ?? []).map((span) => ({ span, role: ["first", "second", "signal"][index] })),
  );
  const line = h("p", inTextLanguage);
  for (const { span, role } of lit.sort((a, b) => a.span[0] - b.span[0])) {
    const [start, end] = [Math.max(span[0], at), Math.min(span[1], last)];
    if (start >= end) continue;
    line.append(slice([at, start]), h("mark", { class: role }, slice([start, end])));
    at = end;
  }
  line.append(slice([at, last]));
  return line;
}

function signalChoice() {
  const signals = signalsAround();
  const choices = signals.map((mark) => {
    const attached = mark.id === pairSignal();
    const properties = {
      name: mark.id,
      "aria-pressed": String(attached),
      onclick: () => attach(attached ? null : mark.id),
    };
    return h(
      "button",
      { class: "small", "data-tone": "SIGNAL", ...properties },
      h("bdi", inTextLanguage, nameOf(mark)),
    );
  });
  return signals.length ? [button(pairs.signal), ...choices] : [];
}

const closeButton = () => button(moving.cancel, { class: "small quiet" }, t("Close"));

function head() {
  const [link, inPass] = [pairLink(), selection.mode === "pass"];
  return h(
    "div",
    { class: "dock-head" },
    h("h2", {}, inPass ? t("Link pass") : link ? link.tag.replace("TLINK", t("Link")) : t("New link")),
    inPass && h("span", { class: "badge", id: "pairs-left" }, t("{count} left", { count: questionsLeft().length })),
    h("span", { class: "spacer" }),
    ...signalChoice(),
    inPass && button(pairs.skip, { class: "small quiet" }),
    link && button(pairs.unlink, { class: "small quiet" }, link.confirmed ? pairs.unlink.label : t("Reject")),
    closeButton(),
  );
}

/** The pair's sentences or, once it has an answer that can't be true, what that answer contradicts. */
function evidence() {
  const ends = pairMarks();
  const chain = pairLink()?.confirmed && insight().conflicts?.[pairRelation() ?? ""];
  if (chain) {
    const message = chain.some((id) => layer.links.has(id))
      ? t("This contradicts the links below. Change or remove one of them, or this one.")
      : t("This contradicts the values of the two times.");
    return h("div", { class: "notice error conflict" }, h("p", {}, message), conflictList(chain));
  }
  const sentences = [...new Set(ends.flatMap((mark) => sentenceOf(mark) ?? []))].sort((a, b) => a - b);
  const lit = [...ends, layer.marks.get(pairSignal() ?? "")];
  return h("div", { class: "excerpts", tabindex: 0 }, ...sentences.map((at) => excerpt(at, lit)));
}

/** Where the relation on show comes from, until it is her own. */
function source() {
  const [link, { implied }] = [pairLink(), insight()];
  if (link?.confirmed) return "";
  if (implied) return t("The other links imply: {relation}", { relation: relationName(implied) });
  if (!pairRelation()) return t("Not answered yet");
  return link ? provenance(link) : `${t("Proposed by a rule")} · ${pairQuestion()?.reason}`;
}

function claim() {
  const [[first, second], relation] = [pairMarks(), pairRelation()];
  return h(
    "div",
    { class: "claim" },
    picture(relation),
    statement({ source: first.id, target: second.id, relation }),
    h("small", { class: "muted spacer" }, source()),
    relation && !pairLink()?.confirmed && button(pairs.accept, { class: "small primary" }),
  );
}

function choices() {
  const [relation, isAnswer, { conflicts = {} }] = [pairRelation(), Boolean(pairLink()?.confirmed), insight()];
  const buttons = Object.entries(relations).map(([name, command]) => {
    const state = classes("choice", name in conflicts && "dimmed", name === relation && !isAnswer && "proposed");
    const title = name in conflicts ? t("{relation}: contradicts earlier links or dates", { relation: name }) : name;
    const properties = {
      class: state,
      title,
      "data-relation": name,
      "aria-pressed": String(name === relation && isAnswer),
    };
    return button(command, properties, picture(name), h("span", {}, command.label));
  });
  return h("div", { class: "choices", role: "group", "aria-label": t("Relation") }, ...buttons);
}

function pairView() {
  if (pairMarks().length === 2)
    return [head(), evidence(), claim(), (pairLink()?.tag ?? "TLINK") === "TLINK" && choices()];
  const help = t("Click the other event or time, or go to it with J, K or the arrows.");
  return [
    h(
      "div",
      { class: "dock-head" },
      h("h2", {}, t("New link")),
      h("p", {}, help),
      button(links.creationTime),
      closeButton(),
    ),
  ];
}

function draw() {
  const dock = byId("dock");
  const content = selection.pair ? pairView() : treeView();
  dock.hidden = !content.length;
  dock.ariaBusy = String(Boolean(selection.pair?.target) && !hasInsight() && !outbox.trouble);
  fill(dock, ...content);
  for (const part of dock.querySelectorAll(".leaf.own, .excerpts .first"))
    part.scrollIntoView({ block: "nearest", inline: "center" });
}

watch(["layer", "selection", "insight", "overview", "panel"], draw);
