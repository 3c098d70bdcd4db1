/** The text, which the browser lays out and nothing touches afterwards, and where its characters lie. */

import { notify } from "./changes.js";
import { byId, h, number } from "./dom.js";
import { page } from "./page.js";
import { fromUnits, sentenceCount, sentenceSpan, sentencesOf, slice, toUnits, wordAt, wordSpan } from "./text.js";

/** @import { Span } from "./types.js" */

/** @typedef {{left: number, right: number, y: number}} Box a stretch of one line; y is the line's middle */

export const scroller = byId("text");
export const sheet = byId("sheet");
export const PITCH = 74; // from one line to the next, as text.css has it
const SECTION = 12; // sentences
const NEAR = 200; // pixels off the screen that are drawn too

/** One block for each sentence: its number, its text, and later its drawing. */
export const blocks = Array.from({ length: sentenceCount }, (_, sentence) => {
  const before = sentence ? slice([page.bounds[2 * page.sentences[sentence] - 1], sentenceSpan(sentence)[0]]) : "";
  const properties = { "data-sentence": sentence, "data-number": number(sentence + 1) };
  const block = h("div", { ...properties, class: /\n\s*\n/.test(before) ? "sentence opening" : "sentence" });
  block.append(h("p", {}, slice(sentenceSpan(sentence))));
  return block;
});

/** The browser lays a section out only when it is needed, so a book opens as quickly as a page. */
const sections = Array.from({ length: Math.ceil(sentenceCount / SECTION) }, (_, at) =>
  h("div", { class: "section" }, ...blocks.slice(at * SECTION, (at + 1) * SECTION)),
);

/** A sentence's place on the screen. Once measured, its section keeps its true height. @param {number} sentence */
function frameOf(sentence) {
  sections[Math.floor(sentence / SECTION)].classList.toggle("measured", true);
  return blocks[sentence].getBoundingClientRect();
}

/** The sentences on or near the screen: only these are drawn. @type {Set<number>} */
export const visible = new Set();

/** @param {number} sentence */
const textNode = (sentence) => /** @type {Text} */ (blocks[sentence].firstChild?.firstChild);

/**
 * Where spans lie within a sentence's block. A span that holds text of both directions still gets one box a line.
 * @param {number} sentence
 * @param {Span[]} spans
 */
export function boxesIn(sentence, spans) {
  const [first, last] = sentenceSpan(sentence);
  const [frame, range] = [frameOf(sentence), new Range()];
  return spans.flatMap(([start, end]) => {
    if (end <= first || start >= last) return [];
    range.setStart(textNode(sentence), toUnits(Math.max(start, first)) - toUnits(first));
    range.setEnd(textNode(sentence), toUnits(Math.min(end, last)) - toUnits(first));
    const pieces = Array.from(range.getClientRects(), (rect) => ({
      left: rect.left - frame.left,
      right: rect.right - frame.left,
      y: (Math.floor((rect.top + rect.height / 2 - frame.top) / PITCH) + 0.5) * PITCH,
    }));
    /** @type {Box[]} */
    const boxes = [];
    for (const piece of pieces.filter(({ left, right }) => right > left).sort((a, b) => a.y - b.y || a.left - b.left)) {
      const before = boxes.at(-1);
      if (before?.y === piece.y && piece.left - before.right < 2) before.right = Math.max(before.right, piece.right);
      else boxes.push(piece);
    }
    return boxes;
  });
}

/** Where spans lie on the whole sheet. @param {Span[]} spans */
export const boxesOf = (spans) =>
  sentencesOf(spans).flatMap((at) => boxesIn(at, spans).map((box) => ({ ...box, y: box.y + blocks[at].offsetTop })));

/**
 * The word of the line at a point of the screen that is nearest to it. The browser's caret is no guide where the
 * direction changes: there, one gap is the start of one word and the end of another.
 * @param {number} x
 * @param {number} y
 */
export function wordNear(x, y) {
  const sentence = [...visible].find((at) => frameOf(at).bottom > y) ?? Math.max(...visible);
  if (!blocks[sentence]) return null;
  const frame = frameOf(sentence);
  const [across, down] = [x - frame.left, y - frame.top];
  let nearest = { word: page.sentences[sentence], distance: Infinity };
  for (let word = nearest.word; word <= wordAt(sentenceSpan(sentence)[1] - 1); word++) {
    for (const box of boxesIn(sentence, [wordSpan(word)])) {
      const offLine = Math.max(Math.abs(box.y - down) - PITCH / 2, 0);
      const distance = Math.max(box.left - across, across - box.right, 0) + frame.width * offLine;
      if (distance < nearest.distance) nearest = { word, distance };
    }
  }
  return nearest;
}

/**
 * The offset of the gap between characters that is nearest to a point of the screen.
 * @type {(x: number, y: number) => number | null}
 */
export function offsetAt(x, y) {
  const caret = document.caretPositionFromPoint?.(x, y);
  const block = caret?.offsetNode instanceof Text && caret.offsetNode.parentElement?.parentElement;
  if (!block || !block.dataset.sentence) return null;
  return fromUnits(toUnits(sentenceSpan(Number(block.dataset.sentence))[0]) + caret.offset);
}

/**
 * The word on the line above or below.
 * @param {number} word
 * @param {1 | -1} step
 */
export function wordOnNextLine(word, step) {
  /** @param {number} index */
  const boxOf = (index) => boxesOf([wordSpan(index)])[0];
  const from = boxOf(word);
  let [best, line, nearest] = [word, NaN, Infinity];
  for (let index = word + step; from && index >= 0 && index <= wordAt(Infinity); index += step) {
    const box = boxOf(index);
    if (!box || box.y === from.y) continue;
    line ||= box.y;
    if (box.y !== line) break;
    const distance = Math.abs(box.left + box.right - from.left - from.right);
    if (distance < nearest) [best, nearest] = [index, distance];
  }
  return best;
}

/** Scrolls only if the words are out of sight. @param {Span[]} spans */
export function bringIntoView(spans) {
  const boxes = boxesOf(spans);
  if (!boxes.length) return;
  const heights = boxes.map((box) => box.y + sheet.offsetTop - scroller.scrollTop);
  const [top, bottom, margin] = [Math.min(...heights), Math.max(...heights), 0.6 * PITCH];
  if (top >= margin && bottom <= scroller.clientHeight - margin) return;
  scroller.scrollTop += top - Math.max(margin, (scroller.clientHeight - bottom + top) / 3);
  findVisible();
}

/** Goes up whenever words may have moved, which makes every drawing stale. */
export let layoutVersion = 0;

function relaid() {
  layoutVersion++;
  notify("layout");
}

function findVisible() {
  const screen = scroller.getBoundingClientRect();
  const before = [...visible].join();
  const first = sections.findIndex((section) => section.getBoundingClientRect().bottom > screen.top - NEAR);
  visible.clear();
  for (let at = Math.max(first, 0) * SECTION; at < sentenceCount && frameOf(at).top < screen.bottom + NEAR; at++) {
    if (frameOf(at).bottom > screen.top - NEAR) visible.add(at);
  }
  if ([...visible].join() !== before) notify("layout");
}

export function layOut() {
  sheet.append(...sections);
  findVisible();
  let width = sheet.clientWidth;
  const observer = new ResizeObserver(() => {
    if (width !== sheet.clientWidth) relaid();
    width = sheet.clientWidth;
    notify("layout");
    requestAnimationFrame(findVisible); // measuring may resize the sheet again
  });
  observer.observe(sheet);
  observer.observe(scroller);
  scroller.addEventListener("scroll", findVisible);
  document.fonts.addEventListener("loadingdone", relaid);
}
