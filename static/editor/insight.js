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
 * @property {Record<string, string[]>} [conflicts] of a pair: the links that rule out each impossible relation
 * @property {string | null} [implied] the relation that a pair's other links give it
 */

/** @type {{findings: Finding[], questions: Question[] | null}} */
export const overview = { findings: [], questions: null };

/** @type {{subject: string, answer: Insight}} */
let known = { subject: "", answer: {} };

/** @returns {[string, Record<string, string>] | null} */
function request() {
  const { pair, mark } = selection;
  if (pair?.target) return ["pair/", { source: pair.source, target: pair.target }];
  return mark ? ["mark/", { id: mark }] : null;
}

/** What is known of the selected pair or mark. */
export const insight = () => (known.subject === JSON.stringify(request()) ? known.answer : {});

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

export async function fetchOverview() {
  Object.assign(overview, await ask("overview/"));
  notify("overview");
}

export const loadOverview = whenSaved(fetchOverview);

let asked = "";
const loadInsight = whenSaved(async () => {
  const wanted = request();
  const subject = JSON.stringify(wanted);
  if (!wanted || asked === subject + outbox.version) return;
  const version = outbox.version;
  const answer = await ask(...wanted);
  if (!answer) return;
  asked = subject + version;
  known = { subject, answer };
  notify("insight");
});

const [overviewSoon, insightSoon] = [afterPause(600, loadOverview), afterPause(150, loadInsight)];
watch(["selection", "saved"], () => (selection.pair ? loadInsight() : insightSoon()));
watch(["saved"], () => (selection.mode === "pass" ? loadOverview() : overviewSoon()));
