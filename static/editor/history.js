/** Who did what, and the way back to any point. */

import { ask } from "./api.js";
import { afterPause, watch } from "./changes.js";
import { byId, fill, h, moment, number, t } from "./dom.js";
import { restMilliseconds, whenSaved } from "./insight.js";
import { canEdit } from "./layer.js";
import { outbox, restore } from "./outbox.js";
import { currentTab } from "./tabs.js";

/**
 * @typedef {object} Revision
 * @property {number} version
 * @property {string | null} actor
 * @property {string} kind
 * @property {string} note
 * @property {string} created_at
 * @property {string[]} changes
 */

/** @param {Revision} revision */
function row({ version, actor, kind, note, created_at, changes }) {
  const label = t("Restore version {version}", { version });
  const properties = {
    class: "small",
    name: `restore ${version}`,
    "aria-label": label,
    onclick: () => restore(version),
  };
  return h(
    "li",
    { class: "revision" },
    h("span", { class: "badge" }, number(version)),
    h(
      "div",
      {},
      ...[...changes, note].map((line) => line && h("p", {}, line)),
      h("small", { class: "muted" }, kind, " · ", actor && h("bdi", {}, actor), actor && " · ", moment(created_at)),
    ),
    version < outbox.version && canEdit() && h("button", properties, t("Restore")),
  );
}

/** The oldest version that has been asked for. */
let oldest = Infinity;

const load = whenSaved(async () => {
  if (currentTab !== "history") return;
  oldest = Math.max(Math.min(oldest, outbox.version - 29), 1);
  /** @type {Revision[] | null} */
  const revisions = await ask("history/", { since: String(oldest) });
  if (!revisions) return;
  const older = h(
    "button",
    { class: "small", name: "older", onclick: () => ((oldest -= 100), load()) },
    t("Show older"),
  );
  fill(byId("history"), h("ol", { class: "entries" }, ...revisions.map(row)), oldest > 1 && older);
});

watch(["tab"], load);
watch(["saved"], afterPause(restMilliseconds, load));
