/** The annotations as they show: the saved ones with the unsent edits on top. */

import { notify } from "./changes.js";
import { page } from "./page.js";
import { overlap, sentenceAt, sentenceCount, sentencesOf } from "./text.js";

/** @import { Annotations, Link, Mark, Span, Tag } from "./types.js" */

/** @type {Annotations & {finished: boolean}} */
export const layer = { marks: new Map(), links: new Map(), finished: page.layer.finished };

export const canEdit = () => page.writable && !layer.finished;

/** Once a document's events and times are adjudicated, its annotators only add signals and links. @param {Tag} tag */
export const canMark = (tag) => canEdit() && (tag === "SIGNAL" || page.gold || page.stage !== "links");

/** Each sentence's marks. A list is replaced when it changes, so drawings can tell by identity. @type {Mark[][]} */
const bySentence = Array.from({ length: sentenceCount }, () => []);

/** @type {(one: Mark, other: Mark) => number} */
const inTextOrder = (one, other) => startOf(one) - startOf(other) || one.id.localeCompare(other.id);

/** @param {Annotations} next */
export function show(next) {
  for (const mark of layer.marks.values()) {
    if (next.marks.get(mark.id) === mark) continue;
    for (const at of sentencesOf(mark.spans)) bySentence[at] = bySentence[at].filter((other) => other !== mark);
  }
  for (const mark of next.marks.values()) {
    if (layer.marks.get(mark.id) === mark) continue;
    for (const at of sentencesOf(mark.spans)) bySentence[at] = [...bySentence[at], mark].sort(inTextOrder);
  }
  layer.marks = next.marks;
  layer.links = next.links;
  notify("layer");
}

/** @param {Mark} mark */
export const startOf = (mark) => mark.spans[0]?.[0] ?? -1;

/** @param {number} sentence */
export const marksIn = (sentence) => bySentence[sentence] ?? [];

/** Every mark that covers text, in text order. */
export const orderedMarks = () => [...new Set(bySentence.flat())];

/** @param {Span[]} spans */
export const marksOver = (spans) =>
  [...new Set(sentencesOf(spans).flatMap(marksIn))].filter((mark) => overlap(mark.spans, spans));

/** @param {Mark} mark */
export const sentenceOf = (mark) => (mark.spans.length ? sentenceAt(startOf(mark)) : null);

/** @param {Mark} mark */
export const isCreationTime = (mark) => mark.attrs.functionInDocument === "CREATION_TIME";

export function creationTime() {
  for (const mark of layer.marks.values()) if (isCreationTime(mark)) return mark;
  return undefined;
}

/** @param {string} id */
export const linksOf = (id) =>
  [...layer.links.values()].filter((link) => link.source === id || link.target === id || link.signal === id);

/** @type {(one: string, other: string) => Link | undefined} */
export const linkBetween = (one, other) =>
  linksOf(one).find((link) => link.tag === "TLINK" && (link.source === one ? link.target : link.source) === other);

/**
 * A link's relation as read from one of its ends.
 * @param {{source: string, relation: string}} link
 * @param {string} end
 */
export const relationFrom = ({ source, relation }, end) =>
  source === end ? relation : (page.relations[relation]?.inverse ?? relation);

/** @param {Mark | Link} item */
export const isUnsure = (item) => !item.confirmed && (item.confidence ?? 1) < 0.7;
