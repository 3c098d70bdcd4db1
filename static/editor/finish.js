/** Finishing a document, and reopening it. */

import { post } from "./api.js";
import { byId, t } from "./dom.js";
import { isContradiction, nextFinding } from "./findings.js";
import { fetchOverview, loadOverview, overview } from "./insight.js";
import { layer } from "./layer.js";
import { nextProposal } from "./marking.js";
import { clearHint, warn } from "./notices.js";
import { outbox, refresh, send } from "./outbox.js";
import { page } from "./page.js";
import { questionsLeft, startPass } from "./pass.js";
import { select } from "./selection.js";
import { showTab } from "./tabs.js";

/** @type {HTMLElement | undefined} */
let notice;

/**
 * @param {"finish" | "reopen"} action
 * @param {object} body
 */
async function request(action, body) {
  try {
    await post(`${action}/`, body);
  } catch (error) {
    notice = warn(/** @type {Error} */ (error).message);
  }
  await refresh();
  loadOverview();
}

/** @param {"accept" | "drop"} [proposals] what becomes of those that nobody has looked at */
async function conclude(proposals) {
  await send();
  if (outbox.trouble) return void (notice = warn(t("Some edits are not saved yet. Finish once they are.")));
  const links = layer.links.size;
  await request("finish", { version: outbox.version, proposals });
  const count = layer.finished && proposals === "accept" ? links - layer.links.size : 0;
  if (count) notice = warn(t("Proposed links that were dropped, as they contradict others: {count}", { count }));
  if (layer.finished) {
    select(null);
    queueMicrotask(() => byId("next-document").querySelector("button")?.focus());
  } else if (page.gold && page.stage === "events" && !notice?.isConnected) location.reload(); // it is out for linking
}

/** Takes down the last thing that finishing said, and tells whether it was up. */
export function dismissQuestion() {
  const wasUp = notice?.isConnected;
  notice?.remove();
  return wasUp;
}

/** Finishes at once if all has been looked at; otherwise says what is left. */
export async function finish() {
  dismissQuestion();
  clearHint();
  await send();
  await fetchOverview();
  if (overview.findings.some(isContradiction)) {
    showTab("findings");
    return void (notice = warn(t("Some links contradict each other. Repair them before you finish.")));
  }
  const marks = [...layer.marks.values()].filter((mark) => !mark.confirmed).length;
  const links = [...layer.links.values()].filter((link) => !link.confirmed).length;
  const pairs = page.gold ? 0 : questionsLeft().length; // a curator leaves pairs out on purpose
  const findings = overview.findings.length;
  const left = [
    { count: marks, label: t("Proposed marks: {count}", { count: marks }), run: () => nextProposal() },
    { count: pairs, label: t("Pairs to link: {count}", { count: pairs }), run: startPass },
    { count: findings, label: t("Findings: {count}", { count: findings }), run: nextFinding },
  ].filter(({ count }) => count);
  if (!left.length && overview.questions) return conclude("drop"); // any proposed link follows from the answers
  const choices =
    marks || (links && pairs)
      ? [
          { label: t("Accept the proposals and finish"), run: () => conclude("accept") },
          { label: t("Drop them and finish"), run: () => conclude("drop") },
        ]
      : [{ label: t("Finish anyway"), run: () => conclude("drop") }];
  notice = warn(t("Some things have not been looked at yet."), ...left, ...choices);
  return notice.querySelector("button")?.focus();
}

export const reopen = () => request("reopen", {});
