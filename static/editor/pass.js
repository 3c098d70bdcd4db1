/** The link pass: the queue of pairs that the guideline asks about. */

import { notify, watch } from "./changes.js";
import { t } from "./dom.js";
import { hasInsight, hasOverview, insight, loadOverview, overview } from "./insight.js";
import { layer, linkBetween } from "./layer.js";
import { hint } from "./notices.js";
import { outbox } from "./outbox.js";
import { currentSentence, openPair, select, selection, update } from "./selection.js";
import { sentenceSpan } from "./text.js";

/** @import { Link, Question } from "./types.js" */

/** @type {(pair: {source: string, target: string | null}) => string} */
const keyOf = ({ source, target }) => [source, target].sort().join(" ");

/** @type {(question: Question) => boolean} */
const isOpen = ({ source, target }) => source === selection.pair?.source && target === selection.pair.target;

export const pairQuestion = () => overview.questions?.find(isOpen);

/**
 * Several parts ask at each redraw, and a book has thousands.
 * @type {{links?: Map<string, Link>, asked?: Question[] | null, left: Question[]}}
 */
let counted = { left: [] };

/** The pairs that have no answer yet. */
export function questionsLeft() {
  const [{ links, marks }, asked] = [layer, overview.questions];
  if (counted.links !== links || counted.asked !== asked) {
    const answered = new Set([...links.values()].filter((link) => link.confirmed && link.tag === "TLINK").map(keyOf));
    const left = (asked ?? []).filter(
      (pair) => marks.has(pair.source) && marks.has(pair.target) && !answered.has(keyOf(pair)),
    );
    counted = { links, asked, left };
  }
  return counted.left;
}

/** The queue as it was when the open pair was put, to go on from that pair once it has left. @type {Question[]} */
let queue = [];
/** True while the server is being asked which pairs the marks now call for. */
export let isStarting = false;

/** @param {Question} question */
function put({ source, target }) {
  queue = overview.questions ?? [];
  openPair({ source, target }, "pass");
}

/** @param {number} step */
export function nextQuestion(step) {
  const left = new Map(questionsLeft().map((question) => [keyOf(question), question]));
  const order = step > 0 ? queue : queue.toReversed();
  const next = [...order.slice(order.findIndex(isOpen) + 1), ...order].find((question) => left.has(keyOf(question)));
  if (next) put(next);
  else startPass();
}

/** Begins at the cursor's sentence, or the next that has a pair. */
export function startPass() {
  isStarting = true;
  if (!hasOverview() || !overview.questions) loadOverview();
  notify("panel");
}

function begin() {
  if (!isStarting || !(hasOverview() || outbox.trouble)) return;
  isStarting = false;
  const left = questionsLeft();
  const here = sentenceSpan(currentSentence())[0] ?? 0;
  /** @param {string} id */
  const isOnward = (id) => (layer.marks.get(id)?.spans[0]?.[0] ?? -1) >= here;
  if (left.length) return put(left.find(({ source, target }) => isOnward(source) || isOnward(target)) ?? left[0]);
  select(null);
  update({ word: null }); // an answer too many must not set a class
  hint(
    overview.questions
      ? `${t("No pair is left to link.")} ${t("Press Ctrl+Enter to finish the document.")}`
      : t("The server can't be reached."),
  );
}

function skipImplied() {
  const { mode, pair } = selection;
  if (
    mode !== "pass" ||
    !pair?.target ||
    !hasInsight() ||
    !insight().implied ||
    linkBetween(pair.source, pair.target)?.confirmed
  )
    return;
  overview.questions = overview.questions?.filter((question) => !isOpen(question)) ?? null;
  nextQuestion(1);
  notify("overview");
}

watch(["overview", "outbox", "panel"], begin);
watch(["insight"], skipImplied);
