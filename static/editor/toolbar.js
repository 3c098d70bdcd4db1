/** The bar over the text: what is left to do, and whether all is saved. */

import { watch } from "./changes.js";
import { button, general, links, moving } from "./commands.js";
import { byId, fill, h, number, t } from "./dom.js";
import { reopen } from "./finish.js";
import { overview } from "./insight.js";
import { typedAhead } from "./keyboard.js";
import { canEdit, canMark, creationTime, layer } from "./layer.js";
import { openCreationTime } from "./marking.js";
import { outbox } from "./outbox.js";
import { allLinksShown } from "./overlay.js";
import { page } from "./page.js";
import { questionsLeft } from "./pass.js";
import { treeShown } from "./tree.js";
import { labelOf } from "./wording.js";

/** @param {number} count */
const counter = (count) => h("span", { class: count ? "badge warning" : "badge success" }, count ? number(count) : "✓");

function drawTools() {
  const quiet = { class: "small quiet" };
  const proposals = [...layer.marks.values()].filter((mark) => !mark.confirmed).length;
  const created = creationTime();
  const date = created
    ? h("bdi", { dir: "ltr" }, labelOf(created))
    : h("span", { class: "badge warning" }, t("no date"));
  const linking = page.stage !== "events";
  fill(
    byId("tools"),
    canEdit() && button(moving.nextProposal, {}, t("Proposals"), counter(proposals)),
    canEdit() &&
      linking &&
      button(links.pass, {}, links.pass.label, overview.questions && counter(questionsLeft().length)),
    canEdit() && button(general.undo, quiet),
    canEdit() && button(general.redo, quiet),
    linking && button(links.all, { ...quiet, "aria-pressed": String(allLinksShown) }),
    button(general.tree, { ...quiet, "aria-pressed": String(treeShown) }, t("Tree")),
    (created || canMark("TIMEX3")) &&
      h("button", { ...quiet, name: "created", onclick: openCreationTime }, t("Written"), date),
  );
  const finishing = page.gold && page.stage === "events" ? t("Send out for linking") : general.finish.label;
  fill(
    byId("finishing"),
    canEdit() && button(general.finish, { class: "small primary" }, finishing),
    layer.finished && h("span", { class: "badge success" }, t("Finished")),
    layer.finished && page.writable && h("button", { class: "small", name: "reopen", onclick: reopen }, t("Reopen")),
  );
  byId("next-document").hidden = !layer.finished || !page.writable;
}

function drawSaveState() {
  const count = outbox.entries.length + typedAhead.length;
  const troubles = {
    offline: outbox.stored ? t("Offline. Edits kept here: {count}", { count }) : t("Offline. Keep this page open."),
    "signed-out": t("Signed out. Edits kept here: {count}", { count }),
    finished: t("Reopen the document to save your edits."),
  };
  const state = outbox.trouble ?? (count ? "saving" : "saved");
  const settled = page.writable ? t("Saved") : t("View only");
  const signIn = state === "signed-out" && h("a", { href: page.urls.login }, t("Sign in"));
  byId("save-state").dataset.state = state;
  fill(byId("save-state"), outbox.trouble ? troubles[outbox.trouble] : count ? t("Saving…") : settled, signIn);
}

watch(["layer", "overview", "panel"], drawTools);
watch(["outbox", "keys"], drawSaveState);
