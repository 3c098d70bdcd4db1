/** What is selected, and moving about. */

import { notify, watch } from "./changes.js";
import { layer, marksOver, orderedMarks, startOf } from "./layer.js";
import { outbox } from "./outbox.js";
import { overlap, sentenceAt, tidy, wordAt, wordCount, wordSpan } from "./text.js";

/** @import { Mark, Span } from "./types.js" */

/** @typedef {{source: string, target: string | null, link?: string, signal?: string | null}} Pair */

export const selection = {
  /** The word under the cursor; null until the first move. @type {number | null} */
  word: null,
  /** Text taken by dragging or with Shift. @type {Span | null} */
  run: null,
  /** The word where that began. */
  anchor: 0,
  /** Words held for a mark of several parts. @type {Span[]} */
  held: [],
  /** @type {string | null} */
  mark: null,
  /** "extent" picks a word to add to the mark or drop from it; "link" picks a link's other end. */
  mode: /** @type {"select" | "extent" | "link" | "pass"} */ ("select"),
  /** @type {Pair | null} */
  pair: null,
  /** Text that another panel points at. @type {Span[]} */
  outline: [],
};

/** @param {Partial<typeof selection>} fields */
export function update(fields) {
  Object.assign(selection, { outline: [] }, fields);
  notify("selection");
}

export const selectedMark = () => layer.marks.get(selection.mark ?? "");

/** @returns {Span | null} */
export const underCursor = () => selection.run ?? (selection.word === null ? null : wordSpan(selection.word));

export const currentSentence = () => sentenceAt(underCursor()?.[0] ?? 0);

/** The selected words that are not a mark yet. */
export function draft() {
  const current = underCursor();
  if (!current || selection.mode !== "select" || selection.mark) return [];
  return tidy([...selection.held, current]);
}

/** @param {Partial<typeof selection>} [fields] */
const reset = (fields) => update({ run: null, held: [], mark: null, mode: "select", pair: null, ...fields });

/** @param {Mark} mark */
const firstWordOf = (mark) => (mark.spans.length ? wordAt(startOf(mark)) : selection.word);

/** Selects a mark or opens a link. @param {string | null} id */
export function select(id) {
  const [mark, link] = [layer.marks.get(id ?? ""), layer.links.get(id ?? "")];
  if (link) openPair({ source: link.source, target: link.target, link: link.id });
  else reset(mark && { mark: mark.id, word: firstWordOf(mark) });
}

/**
 * @param {Pair} pair
 * @param {"link" | "pass"} [mode]
 */
export function openPair(pair, mode = "link") {
  const ends = [pair.target, pair.source].map((id) => layer.marks.get(id ?? ""));
  const inText = ends.find((mark) => mark?.spans.length);
  reset({ mode, pair, mark: pair.source, word: inText ? firstWordOf(inText) : selection.word });
}

/** Steps back to the plain selection. */
export function cancel() {
  if (selection.pair) select(selection.pair.source);
  else if (selection.mode === "extent") select(selection.mark);
  else if ((selection.run || selection.held.length) && selection.word !== null) {
    reset();
    moveTo(selection.word);
  } else reset();
}

/**
 * Puts the cursor on a word. What that selects depends on what is being picked.
 * @param {number} to
 * @param {Mark} [mark] the one meant, where several cover the word
 */
export function moveTo(to, mark) {
  if (!wordCount) return;
  const word = Math.min(Math.max(to, 0), wordCount - 1);
  const there = mark ?? marksOver([wordSpan(word)]).at(-1);
  const { mode, pair, held } = selection;
  if (mode === "link" && pair) {
    const target = there && there.tag !== "SIGNAL" && there.id !== pair.source ? there.id : null;
    update({ word, pair: { source: pair.source, target } });
  } else if (mode === "extent" || held.length) update({ word, run: null });
  else reset({ word, mark: there?.id ?? null });
}

/** @param {number} step */
export const moveByWord = (step) => moveTo(selection.word === null ? 0 : selection.word + step);

/** @param {Span} run */
export function takeRun(run) {
  if (selection.mode === "extent") update({ run });
  else reset({ run, held: selection.held });
}

/** Stretches the run by a word. Begun on a mark, it starts as that part of the mark. @param {number} step */
export function stretch(step) {
  if (selection.word === null) return moveTo(0);
  if (!selection.run) {
    const word = wordSpan(selection.word);
    const part = (selection.mode === "select" && selectedMark()?.spans.find((span) => overlap([span], [word]))) || word;
    const ends = [wordAt(part[0]), wordAt(part[1] - 1)];
    [selection.anchor, selection.word] = step > 0 ? ends : ends.reverse();
  }
  selection.word = Math.min(Math.max(selection.word + step, 0), wordCount - 1);
  const [first, last] = [selection.anchor, selection.word].sort((a, b) => a - b);
  takeRun([wordSpan(first)[0], wordSpan(last)[1]]);
}

/**
 * Goes to the nearest wanted mark in a direction, round the ends of the text.
 * @param {number} step
 * @param {(mark: Mark) => boolean} wanted
 * @returns {boolean} whether there was one
 */
export function moveToMark(step, wanted) {
  const marks = step > 0 ? orderedMarks() : orderedMarks().reverse();
  const current = selection.pair ? (selection.pair.target ?? "") : selection.mark;
  const at = marks.findIndex((mark) => mark.id === current);
  const offset = underCursor()?.[0] ?? -1;
  const next = at >= 0 ? at + 1 : marks.findIndex((mark) => step * (startOf(mark) - offset) > 0);
  const found = marks.slice(Math.max(next, 0)).find(wanted) ?? marks.find(wanted);
  if (found) moveTo(wordAt(startOf(found)), found);
  return Boolean(found);
}

/** Keeps the selection on things that exist, and takes it to what an undo changed. */
function follow() {
  for (const [id, other] of outbox.renamed.splice(0)) {
    if (selection.mark === id) selection.mark = other;
    for (const end of /** @type {const} */ (["source", "target", "link"]))
      if (selection.pair?.[end] === id) selection.pair[end] = other;
  }
  const { mark, pair, mode } = selection;
  const stepped = outbox.stepped.splice(0);
  const changed = stepped.findLast((item) => layer.marks.has(item.id)) ?? stepped[0];
  if (changed && "source" in changed && layer.marks.has(changed.source) && layer.marks.has(changed.target)) {
    if (mode === "pass") openPair({ source: changed.source, target: changed.target }, "pass");
    else select(changed.source);
  } else if (changed && "spans" in changed)
    reset({ mark: layer.marks.get(changed.id)?.id ?? null, word: firstWordOf(changed) });
  else if ([mark, pair?.target].some((id) => id && !layer.marks.has(id))) reset();
}

watch(["layer"], follow);
