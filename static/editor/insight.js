/** What the server's reasoner says of the saved layer. It is asked after a save, so that saving never waits for it. */

import { ask } from "./api.js";
import { afterPause, notify, watch } from "./changes.js";
import { outbox } from "./outbox.js";
import { selection } from "./selection.js";

/** @import { Finding, Question } from "./types.js" */

/**
 * @typedef {object} Insight
 * @property {{source: string, target: string, relation: string}[]} [inferred] of a mark, the nearest first
 * @property {Record<string, string>} [calendars] a time's value in each
 * @property {Record<string, string[]>} [conflicts] of a pair: the links and times that rule out each relation
 * @property {string | null} [implied] the relation that a pair's other links give it
 */

/** As of a version of the layer. @type {{findings: Finding[], questions: Question[] | null, version: number}} */
export const overview = { findings: [], questions: null, version: 0 };

/** @type {{subject: string, version: number, answer: Insight}} */
let known = { subject: "", version: 0, answer: {} };

/** @param {number} version */
const isLatest = (version) => version === outbox.version && !outbox.entries.length;

/** @returns {[string, Record<string, string>] | null} */
function request() {
  const { pair, mark } = selection;
  if (pair?.target) return ["pair/", { source: pair.source, target: pair.target }];
  return mark ? ["mark/", { id: mark }] : null;
}

/** What is known of the selected pair or mark. */
export const insight = () => (known.subject === JSON.stringify(request()) ? known.answer : {});

/** Whether the server has answered, or failed to, since the last edit. */
export const hasInsight = () => known.subject === JSON.stringify(request()) && isLatest(known.version);
export const hasOverview = () => isLatest(overview.version);

/**
 * Runs a task that asks the server: one at a time, when all is saved, and again if called meanwhile.
 * @param {() => Promise<void>} task
 */
export function whenSaved(task) {
  let [running, again] = [false, false];
  const run = async () => {
    again = running || outbox.entries.length > 0;
    if (again) return;
    running = true;
    await task().finally(() => (running = false));
    if (again) run();
  };
  watch(["outbox"], () => again && !running && run());
  return run;
}

let overviewMilliseconds = 0;

export async function fetchOverview() {
  const [{ version }, started] = [outbox, performance.now()];
  Object.assign(overview, await ask("overview/"), { version });
  overviewMilliseconds = performance.now() - started;
  notify("overview");
}

export const loadOverview = whenSaved(fetchOverview);

const loadInsight = whenSaved(async () => {
  const [wanted, { version }] = [request(), outbox];
  if (!wanted || hasInsight()) return;
  known = { subject: JSON.stringify(wanted), version, answer: (await ask(...wanted)) ?? {} };
  notify("insight");
});

/** What takes the server long, as it does for a book, waits for a longer pause, to keep out of the way of saves. */
export const restMilliseconds = () => Math.min(Math.max(600, 3 * overviewMilliseconds), 4000);

const insightSoon = afterPause(() => restMilliseconds() / 4, loadInsight);
watch(["selection", "saved"], () => (selection.pair ? loadInsight() : insightSoon()));
watch(["saved"], afterPause(restMilliseconds, loadOverview));
