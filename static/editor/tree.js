/** The dependency tree of the cursor's sentence. */

import { ask } from "./api.js";
import { notify } from "./changes.js";
import { h, svg, t } from "./dom.js";
import { widthOf } from "./labels.js";
import { marksOver } from "./layer.js";
import { page, rightToLeft } from "./page.js";
import { currentSentence, moveTo, selection } from "./selection.js";
import { slice, wordSpan } from "./text.js";
import { toneOf } from "./wording.js";

/**
 * Heads count within the sentence.
 * @typedef {{lemma: string, upos: string, feats: string, head: number | null, deprel: string}} Word
 */

const LEVEL = 19; // pixels between an arc and the one that it spans
export let treeShown = false;
/** @type {Map<number, Word[]>} */
const parses = new Map();
let asked = -1;

export function toggleTree() {
  [treeShown, asked] = [!treeShown, -1];
  notify("panel", "selection");
}

/** Each arc's height: one more than the highest of those under it. @param {Word[]} words */
function arcsOf(words) {
  const arcs = words.flatMap(({ head, deprel }, at) =>
    head === null ? [] : [{ at, head, deprel, first: Math.min(at, head), last: Math.max(at, head), level: 1 }],
  );
  for (const [index, arc] of arcs.sort((a, b) => a.last - a.first - (b.last - b.first)).entries()) {
    const under = arcs.slice(0, index).filter(({ first, last }) => first < arc.last && last > arc.first);
    arc.level += Math.max(0, ...under.map(({ level }) => level));
  }
  return arcs;
}

/**
 * @param {Word[]} words
 * @param {number} first the first one's index in the document
 */
function drawing(words, first) {
  const forms = words.map((_, at) => slice(wordSpan(first + at)));
  let width = 0;
  const offsets = forms.map((form, at) => {
    const room = Math.max(1.4 * widthOf(form), 0.8 * widthOf(words[at].deprel) + 14, 36) + 18;
    width += room;
    return width - room / 2;
  });
  const xs = offsets.map((x) => (rightToLeft ? width - x : x));
  const arcs = arcsOf(words);
  const base = LEVEL * Math.max(0, ...arcs.map(({ level }) => level)) + 14;
  const lines = arcs.map(({ at, head, deprel, level }) => {
    const [from, to, y] = [xs[head] + 5 * Math.sign(xs[at] - xs[head]), xs[at], base - LEVEL * level];
    const bend = 6 * Math.sign(to - from);
    return svg(
      "g",
      { class: [at, head].includes((selection.word ?? -1) - first) ? "dependency own" : "dependency" },
      svg("path", {
        d: `M${from} ${base}V${y + 6}q0 -6 ${bend} -6H${to - bend}q${bend} 0 ${bend} 6V${base}m-3 -5l3 5l3 -5`,
      }),
      svg("text", { x: (from + to) / 2, y: y + 3 }, deprel),
    );
  });
  const leaves = words.map(({ lemma, upos, feats }, at) => {
    const [mark] = marksOver([wordSpan(first + at)]);
    const state = first + at === selection.word ? "leaf own" : "leaf";
    return svg(
      "g",
      { class: state, "data-tone": mark && toneOf(mark), onclick: () => moveTo(first + at) },
      svg("title", {}, `${lemma} ${feats}`),
      svg("text", { class: "form", x: xs[at], y: base + 20 }, forms[at]),
      svg("text", { x: xs[at], y: base + 38 }, upos),
    );
  });
  return svg("svg", { width, height: base + 46, role: "img", "aria-label": t("Dependency tree") }, ...lines, ...leaves);
}

/** @param {number} sentence */
async function load(sentence) {
  asked = sentence;
  const words = await ask("tree/", { sentence: String(sentence) });
  if (words) parses.set(sentence, words);
  notify("panel");
}

export function treeView() {
  if (!treeShown) return [];
  const sentence = currentSentence();
  const words = parses.get(sentence);
  if (!words && asked !== sentence) load(sentence);
  const empty = words && h("p", { class: "muted" }, t("This document has not been parsed."));
  const content = words?.length ? drawing(words, page.sentences[sentence]) : empty;
  const view = h("div", { class: "tree", dir: rightToLeft ? "rtl" : "ltr", tabindex: 0 }, content);
  const close = h(
    "button",
    { class: "small quiet", onclick: toggleTree },
    t("Close"),
    h("kbd", { "aria-hidden": "true" }, "Esc"),
  );
  return [h("div", { class: "dock-head" }, h("h2", { class: "spacer" }, t("Dependency tree")), close), view];
}
