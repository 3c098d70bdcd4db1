/** The text, which the browser lays out and nothing touches afterwards, and where its characters lie. */

import { afterPause, notify } from "./changes.js";
import { byId, h, number } from "./dom.js";
import { page } from "./page.js";
import { fromUnits, sentenceCount, sentenceSpan, sentencesOf, slice, toUnits, wordAt } from "./text.js";

/** @import { Span } from "./types.js" */

/** @typedef {{left: number, right: number, y: number}} Box a stretch of one line; y is the line's middle */

export const scroller = byId("text");
export const sheet = byId("sheet");
const lineHeight = () => parseFloat(getComputedStyle(sheet).lineHeight);

/** One block for each sentence: its number, its text, and later its drawing. */
export const blocks = Array.from({ length: sentenceCount }, (_, sentence) => {
  const before = sentence ? slice([page.bounds[2 * page.sentences[sentence] - 1], sentenceSpan(sentence)[0]]) : "";
  const properties = { "data-sentence": sentence, "data-number": number(sentence + 1) };
  const block = h("div", { ...properties, class: /\n\s*\n/.test(before) ? "sentence opening" : "sentence" });
  block.append(h("p", {}, slice(sentenceSpan(sentence))));
  return block;
});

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
  const [frame, pitch, range] = [blocks[sentence].getBoundingClientRect(), lineHeight(), new Range()];
  return spans.flatMap(([start, end]) => {
    if (end <= first || start >= last) return [];
    range.setStart(textNode(sentence), toUnits(Math.max(start, first)) - toUnits(first));
    range.setEnd(textNode(sentence), toUnits(Math.min(end, last)) - toUnits(first));
    const pieces = Array.from(range.getClientRects(), (rect) => ({
      left: rect.left - frame.left,
      right: rect.right - frame.left,
      y: (Math.floor((rect.top + rect.height / 2 - frame.top) / pitch) + 0.5) * pitch,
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

/** The offset of the gap between characters that is nearest to a point of the screen. @type {(x: number, y: number) => number | null} */
export function offsetAt(x, y) {
  const caret = document.caretPositionFromPoint(x, y);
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
  const boxOf = (index) => boxesOf([[page.bounds[2 * index], page.bounds[2 * index + 1]]])[0];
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
  const [top, bottom, margin] = [Math.min(...heights), Math.max(...heights), 0.6 * lineHeight()];
  if (top >= margin && bottom <= scroller.clientHeight - margin) return;
  scroller.scrollTop += top - Math.max(margin, (scroller.clientHeight - bottom + top) / 3);
}

/** Goes up whenever words may have moved, which makes every drawing stale. */
export let layoutVersion = 0;

function relaid() {
  layoutVersion++;
  notify("layout");
}

export function layOut() {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        const sentence = Number(target.getAttribute("data-sentence"));
        if (isIntersecting) visible.add(sentence);
        else visible.delete(sentence);
      }
      notify("layout");
    },
    { root: scroller, rootMargin: "300px 0px" },
  );
  for (const block of blocks) {
    sheet.append(block);
    observer.observe(block);
  }
  let width = sheet.clientWidth;
  const resized = afterPause(0, () => {
    if (width === sheet.clientWidth) return notify("layout");
    width = sheet.clientWidth;
    relaid();
  });
  new ResizeObserver(resized).observe(sheet);
  document.fonts.addEventListener("loadingdone", relaid);
}
