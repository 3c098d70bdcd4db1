/** Finishing a document, and reopening it. */

import { post } from "./api.js";
import { t } from "./dom.js";
import { isContradiction } from "./findings.js";
import { fetchOverview, loadOverview, overview } from "./insight.js";
import { layer } from "./layer.js";
import { questionsLeft, startPass } from "./linking.js";
import { nextProposal } from "./marking.js";
import { warn } from "./notices.js";
import { outbox, refresh, send } from "./outbox.js";
import { page } from "./page.js";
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
  await request("finish", { version: outbox.version, proposals });
  if (layer.finished) select(null);
  else if (page.gold && page.stage === "events" && !notice?.isConnected) location.reload(); // it is out for linking
}

/** Finishes at once if all has been looked at; otherwise says what is left. */
export async function finish() {
  notice?.remove();
  await send();
  await fetchOverview();
  if (overview.findings.some(isContradiction)) {
    showTab("findings");
    return void (notice = warn(t("Some links contradict each other. Repair them before you finish.")));
  }
  const marks = [...layer.marks.values()].filter((mark) => !mark.confirmed).length;
  const links = [...layer.links.values()].filter((link) => !link.confirmed).length;
  const pairs = questionsLeft().length;
  if (!marks && !pairs && overview.questions) return conclude("drop"); // any proposed link follows from the answers
  const choices = marks || links
    ? [
        { label: t("Accept the proposals and finish"), run: () => conclude("accept") },
        { label: t("Drop them and finish"), run: () => conclude("drop") },
      ]
    : [{ label: t("Finish anyway"), run: () => conclude() }];
  const message = t("Not looked at yet: proposed marks {marks}, pairs to link {pairs}.", { marks, pairs });
  notice = warn(message, { label: t("Go to them"), run: marks ? () => nextProposal() : startPass }, ...choices);
  return notice.querySelector("button")?.focus();
}

export const reopen = () => request("reopen", {});
