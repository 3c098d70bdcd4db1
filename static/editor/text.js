/**
 * The text, its words and sentences. Offsets are code points; only this module knows that browsers count UTF-16
 * units.
 */

import { page } from "./page.js";

/** @typedef {import("./types.js").Span} Span */

const astralUnits = Array.from(page.text.matchAll(/[\u{10000}-\u{10FFFF}]/gu), (match) => match.index);
const astralPoints = astralUnits.map((unit, before) => unit - before);
const wordStarts = page.bounds.filter((_, index) => index % 2 === 0);
const sentenceStarts = page.sentences.map((word, index) => (index ? wordStarts[word] : 0));

export const textLength = page.text.length - astralUnits.length;
export const wordCount = wordStarts.length;
export const sentenceCount = sentenceStarts.length;

/**
 * @param {number[]} sorted
 * @param {number} limit
 */
function countBelow(sorted, limit) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @param {number} offset */
export const toUnits = (offset) => offset + countBelow(astralPoints, offset);

/** @param {number} units */
export const fromUnits = (units) => units - countBelow(astralUnits, units);

/** @param {Span} span */
export const slice = ([start, end]) => page.text.slice(toUnits(start), toUnits(end));

/** @param {Span[]} spans */
export const wordsOf = (spans) => spans.map(slice).join(" … ").replace(/\s+/g, " ");

/** @type {(word: number) => Span} */
export const wordSpan = (word) => [page.bounds[2 * word], page.bounds[2 * word + 1]];

/** @param {number} offset */
export const wordAt = (offset) => Math.max(countBelow(wordStarts, offset + 1) - 1, 0);

/** @param {number} offset */
export const sentenceAt = (offset) => Math.max(countBelow(sentenceStarts, offset + 1) - 1, 0);

/** @type {(sentence: number) => Span} */
export const sentenceSpan = (sentence) => [sentenceStarts[sentence], sentenceStarts[sentence + 1] ?? textLength];

/** @param {Span[]} spans */
export function sentencesOf(spans) {
  const touched = new Set(/** @type {number[]} */ ([]));
  for (const [start, end] of spans) for (let at = sentenceAt(start); at <= sentenceAt(end - 1); at++) touched.add(at);
  return [...touched];
}

/** @type {(one: Span[], other: Span[]) => boolean} */
export const overlap = (one, other) => one.some(([start, end]) => other.some(([from, to]) => start < to && from < end));

/**
 * An extent as the server stores it: in order, with no space at the edges, joined where only space parts it.
 * @param {Span[]} spans
 */
export function tidy(spans) {
  /** @type {Span[]} */
  const parts = [];
  for (const span of spans.toSorted((a, b) => a[0] - b[0])) {
    const piece = slice(span);
    const start = span[0] + piece.length - piece.trimStart().length;
    const end = span[1] - piece.length + piece.trimEnd().length;
    const last = parts.at(-1);
    if (start >= end) continue;
    if (last && !slice([last[1], start]).trim()) last[1] = Math.max(last[1], end);
    else parts.push([start, end]);
  }
  return parts;
}

/**
 * The extent with the words taken out if it has any of them, else with them added.
 * @param {Span[]} spans
 * @param {Span} words
 */
export function toggled(spans, words) {
  if (!overlap(spans, [words])) return tidy([...spans, words]);
  /** @type {(span: Span) => Span[]} */
  const outside = ([start, end]) => [
    [start, Math.min(end, words[0])],
    [Math.max(start, words[1]), end],
  ];
  return tidy(spans.flatMap(outside));
}
