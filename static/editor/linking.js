/** Linking a pair of marks, freely or in the link pass. */

import { t } from "./dom.js";
import { insight } from "./insight.js";
import { creationTime, layer, linkBetween, marksIn, relationFrom, sentenceOf, startOf } from "./layer.js";
import { changeOf, removalOf } from "./marking.js";
import { hint } from "./notices.js";
import { freeId } from "./operations.js";
import { edit } from "./outbox.js";
import { page } from "./page.js";
import { nextQuestion, pairQuestion } from "./pass.js";
import { cancel, openPair, selectedMark, selection, update } from "./selection.js";

/** @import { Mark } from "./types.js" */

/** The two marks of the open pair, as far as they are chosen. */
export const pairMarks = () =>
  [selection.pair?.source, selection.pair?.target].flatMap((id) => layer.marks.get(id ?? "") ?? []);

export function pairLink() {
  const { pair } = selection;
  return pair?.target ? (layer.links.get(pair.link ?? "") ?? linkBetween(pair.source, pair.target)) : undefined;
}

/** The relation that the pair has, or that is proposed for it and contradicts nothing. */
export function pairRelation() {
  const link = pairLink();
  const relation = link ? relationFrom(link, selection.pair?.source ?? "") : pairQuestion()?.relation;
  return relation && (link?.confirmed || !insight().conflicts?.[relation]) ? relation : null;
}

export const pairSignal = () =>
  (selection.pair?.signal === undefined ? (pairLink() ?? pairQuestion())?.signal : selection.pair.signal) ?? null;

/** The signals of the pair's sentences, the nearest to either end first. */
export function signalsAround() {
  const ends = pairMarks().filter((mark) => mark.spans.length);
  /** @param {Mark} signal */
  const distance = (signal) => Math.min(...ends.map((end) => Math.abs(startOf(end) - startOf(signal))));
  const marks = new Set(ends.flatMap((end) => marksIn(sentenceOf(end) ?? -1)));
  return [...marks].filter((mark) => mark.tag === "SIGNAL").sort((one, other) => distance(one) - distance(other));
}

/** @param {Mark} [target] without one, the cursor goes on to pick it */
export function linkTo(target) {
  const source = selectedMark();
  if (!source || source.tag === "SIGNAL") return hint(t("Select an event or a time first."));
  openPair({ source: source.id, target: target && target !== source && target.tag !== "SIGNAL" ? target.id : null });
}

export function linkToCreationTime() {
  const time = creationTime();
  if (time) linkTo(time);
  else hint(t("This document has no creation time. Add it under “Written”, in the toolbar."));
}

/** @param {string | null} signal */
export function attach(signal) {
  const link = pairLink();
  if (link?.confirmed) edit([changeOf(link, { signal })]);
  else if (selection.pair) update({ pair: { ...selection.pair, signal } });
}

export function attachNextSignal() {
  const ids = signalsAround().map((mark) => mark.id);
  if (ids.length) attach(ids[ids.indexOf(pairSignal() ?? "") + 1] ?? null);
  else hint(t("These sentences have no signal. Mark one first, with S."));
}

/**
 * A contradicting answer is saved like any other, but stays open to show what it conflicts with.
 * @param {string} relation
 */
export function answer(relation) {
  const { source = "", target = null } = selection.pair ?? {};
  if (!target) return hint(t("Go to the other event or time first."));
  const [link, signal] = [pairLink(), pairSignal()];
  if (link && link.tag !== "TLINK") return hint(t("This link came with the file, and says nothing about order."));
  if (!link) {
    const id = freeId(page.prefixes.TLINK, layer);
    const fields = { id, source, target, relation, signal, attrs: {}, confirmed: true };
    edit([{ op: "add_link", link: { ...fields, tag: "TLINK", origin: "person" } }]);
  } else if (relationFrom(link, source) !== relation || (link.signal ?? null) !== signal) {
    edit([changeOf(link, { relation: relationFrom({ source, relation }, link.source), signal })]);
  } else if (!link.confirmed) edit([changeOf(link)]);
  if (insight().conflicts?.[relation]) update({ pair: { source, target, link: link?.id } });
  else moveOn();
}

export function acceptRelation() {
  const relation = pairRelation();
  if (relation && pairLink()?.confirmed) moveOn();
  else if (relation) answer(relation);
  else hint(t("Nothing is proposed for this pair. Choose a relation."));
}

export function unlink() {
  const link = pairLink();
  if (link) edit([removalOf(link)]);
  moveOn();
}

const moveOn = () => (selection.mode === "pass" ? nextQuestion(1) : cancel());
