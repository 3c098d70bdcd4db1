/** Making, correcting and judging marks. */

import { t } from "./dom.js";
import {
  canMark,
  creationTime,
  isCreationTime,
  isUnsure,
  layer,
  linkBetween,
  linksOf,
  marksIn,
  marksOver,
} from "./layer.js";
import { hint } from "./notices.js";
import { freeId, itemOf, subjectOf } from "./operations.js";
import { edit } from "./outbox.js";
import { page } from "./page.js";
import {
  currentSentence,
  draft,
  moveToMark,
  select,
  selectedMark,
  selection,
  underCursor,
  update,
} from "./selection.js";
import { overlap, slice, textLength, tidy, toggled } from "./text.js";

/** @import { Attrs, Change, Fields, Link, Mark, Operation, Span, Tag } from "./types.js" */

/**
 * A person's change also confirms a proposal.
 * @param {Mark | Link} item
 * @param {Fields} [fields]
 * @returns {Change}
 */
export const changeOf = (item, fields) => ({
  op: "change",
  id: item.id,
  ...fields,
  ...(!item.confirmed && { confirmed: true }),
});

/** @param {Operation[]} operations */
function editMarks(operations) {
  const marks = operations.flatMap((each) =>
    each.op === "add_mark" ? each.mark : (layer.marks.get(subjectOf(each)) ?? []),
  );
  const isAllowed = marks.every(({ tag }) => canMark(tag));
  if (isAllowed) edit(operations);
  else hint(t("The events and times are adjudicated. If one is wrong, press Q to ask the curator."));
  return isAllowed;
}

/**
 * @param {Mark} mark
 * @param {Record<string, string | null>} attrs
 */
export function setAttributes(mark, attrs) {
  const differs = Object.entries(attrs).some(([name, value]) => (mark.attrs[name] ?? null) !== value);
  if (differs || !mark.confirmed) editMarks([changeOf(mark, differs ? { attrs } : undefined)]);
}

/** The marks that the selected words would give a new extent, rather than get a mark of their own. @param {Tag} tag */
export const reextended = (tag) => marksOver(draft()).filter((mark) => mark.tag === tag);

/**
 * Marks the selected words; the server fills in the attributes that are not given.
 * @param {Tag} tag
 * @param {Attrs} [attrs]
 */
export function markAs(tag, attrs = {}) {
  if (selection.mode === "extent") return pick();
  const mark = selectedMark();
  if (mark?.tag === tag) return setAttributes(mark, attrs);
  if (mark && attrs.class) return hint(t("Only an event has a class. To make this one, press E."));
  const spans = mark?.spans ?? draft();
  if (!spans.length) return hint(t("Select a word first."));
  const overlapped = reextended(tag);
  if (overlapped.length) return join(overlapped, spans, attrs);
  const id = freeId(page.prefixes[tag], layer);
  if (mark && linksOf(mark.id).some((link) => link.confirmed)) {
    return hint(t("This mark has links. To make it another kind, delete it first."));
  }
  const replaced = mark ? [removalOf(mark)] : [];
  if (editMarks([...replaced, { op: "add_mark", mark: { id, tag, spans, attrs, origin: "person", confirmed: true } }]))
    select(id);
}

/** @type {(item: Mark | Link) => Operation} */
export const removalOf = ({ id }) => ({ op: "remove", id });

/**
 * Gives marks one extent: the spans, and their parts that lie elsewhere. The last, where a compound has its verb,
 * stays, and takes over the links of the others.
 * @param {Mark[]} marks
 * @param {Span[]} spans
 * @param {Attrs} attrs
 */
function join(marks, spans, attrs) {
  const [kept, ...others] = marks.toReversed();
  const parts = marks.flatMap((mark) => mark.spans);
  const replaced = selection.run ? [selection.run] : [];
  const extent = tidy([...spans, ...parts.filter((part) => !overlap([part], replaced))]);
  const partners = new Set(marks.map((mark) => mark.id));
  const moved = others.flatMap(({ id }) =>
    linksOf(id).flatMap((link) => {
      if (link.signal === id) return [{ id: link.id, signal: kept.id }];
      const [end, partner] = link.source === id ? ["source", link.target] : ["target", link.source];
      if (partners.has(partner) || linkBetween(kept.id, partner)) return [];
      partners.add(partner);
      return [{ id: link.id, [end]: kept.id }];
    }),
  );
  const relinked = moved.map((fields) => /** @type {Change} */ ({ op: "change", ...fields }));
  editMarks([changeOf(kept, { spans: extent, attrs }), ...relinked, ...others.map(removalOf)]);
  select(kept.id);
}

/** Adds the words under the cursor to the selected mark, or drops them from it. @param {Span} words */
export function toggleWords(words) {
  const mark = selectedMark();
  if (!mark) return;
  const spans = toggled(mark.spans, words);
  const absorbed = marksOver([words]).filter((other) => other !== mark && other.tag === mark.tag);
  if (!spans.length) hint(t("A mark needs a word. To delete it, press X."));
  else if (absorbed.length && !overlap(mark.spans, [words])) {
    update({ run: null });
    return join([...absorbed, mark], spans, {});
  } else editMarks([changeOf(mark, { spans })]);
  select(mark.id);
}

/** Holds a word for a mark of several parts or, on a mark, begins or ends the picking of a word for it. */
export function pick() {
  const words = underCursor();
  if (!words) return;
  if (selection.mode === "extent") toggleWords(words);
  else if (selectedMark()?.spans.length) update({ mode: "extent" });
  else update({ held: toggled(selection.held, words), mark: null });
}

/**
 * Moves the start or the end of the selection by a letter, for a mark on part of a word.
 * @param {0 | 1} edge
 * @param {number} step
 */
export function nudge(edge, step) {
  const [mark, words] = [selection.mode === "select" ? selectedMark() : undefined, underCursor()];
  const spans = structuredClone(mark?.spans ?? (words ? [words] : []));
  const span = spans.at(-edge);
  if (!span) return;
  const atEdge = () => slice([span[edge] - edge, span[edge] - edge + 1]);
  do span[edge] += step;
  while (/[\s\u200c]/.test(atEdge()));
  if (span[0] < 0 || span[1] > textLength || span[0] >= span[1]) return;
  if (mark) editMarks([changeOf(mark, { spans: tidy(spans) })]);
  else update({ run: span });
}

/** @param {number} [step] */
export function nextProposal(step = 1) {
  if (moveToMark(step, (mark) => !mark.confirmed)) return;
  const next =
    page.stage === "events" ? t("Press Ctrl+Enter to finish the document.") : t("Press P for the link pass.");
  hint(`${t("No proposed marks are left.")} ${next}`);
}

export function nextUnsure() {
  if (!moveToMark(1, isUnsure)) hint(t("No unsure proposals are left."));
}

/** Accepts a proposal and goes on, or completes the extent that is being chosen. */
export function accept() {
  if (selection.mode === "extent") return pick();
  if (selection.run || selection.held.length) return markAs(marksOver(draft()).at(-1)?.tag ?? "EVENT");
  const mark = selectedMark();
  if (mark && !mark.confirmed) editMarks([changeOf(mark)]);
  nextProposal();
}

export function reject() {
  const mark = selectedMark();
  if (!mark) return;
  if (isCreationTime(mark)) return hint(t("The creation time can't be deleted."));
  if (!editMarks([removalOf(mark)])) return;
  select(null);
  if (!mark.confirmed) nextProposal();
}

export function acceptSentence() {
  const proposals = marksIn(currentSentence()).filter((mark) => !mark.confirmed);
  editMarks(proposals.map((mark) => changeOf(mark)));
  nextProposal();
}

/** Selects the creation time, which a document that came without one gets now, still unknown. */
export function openCreationTime() {
  const id = creationTime()?.id ?? (itemOf(layer, "t0") ? freeId(page.prefixes.TIMEX3, layer) : "t0");
  const attrs = { type: "DATE", value: "XXXX-XX-XX", functionInDocument: "CREATION_TIME" };
  if (!layer.marks.has(id)) {
    editMarks([{ op: "add_mark", mark: { id, tag: "TIMEX3", spans: [], attrs, origin: "person", confirmed: true } }]);
  }
  select(id);
}
