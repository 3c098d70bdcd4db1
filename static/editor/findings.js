/** What is wrong or missing, each with a way to its place. */

import { watch } from "./changes.js";
import { byId, fill, h, number, t } from "./dom.js";
import { overview } from "./insight.js";
import { canEdit, layer } from "./layer.js";
import { removalOf } from "./marking.js";
import { hint } from "./notices.js";
import { edit } from "./outbox.js";
import { select } from "./selection.js";
import { currentTab, showTab } from "./tabs.js";
import { statement, token } from "./wording.js";

/** @import { Finding } from "./types.js" */

const MOST_SHOWN = 100;
let visited = "";

/** @param {Finding} finding */
export const isContradiction = (finding) => finding.kind === "contradiction";

/** Links and times that can't all be true, each a click from being opened or removed. @param {string[]} ids */
export function conflictList(ids) {
  const rows = ids.map((id) => {
    const [link, time] = [layer.links.get(id), layer.marks.get(id)];
    const values = [time?.attrs.calendarValue, time?.attrs.value].filter(Boolean).join(" = ");
    const content = link ? [statement(link)] : time ? [token(time), h("bdi", { dir: "ltr" }, values)] : [];
    const remove =
      link && canEdit() && h("button", { class: "small", onclick: () => edit([removalOf(link)]) }, t("Remove"));
    return (
      content.length > 0 &&
      h("li", {}, h("button", { class: "entry", name: id, onclick: () => select(id) }, ...content), remove)
    );
  });
  return h("ul", { class: "entries" }, ...rows);
}

/** @param {Finding} finding */
function visit(finding) {
  visited = finding.id;
  select(finding.ids.findLast((id) => layer.links.has(id)) ?? finding.ids[0]);
}

export function nextFinding() {
  const { findings } = overview;
  showTab("findings");
  if (findings.length) visit(findings[(findings.findIndex(({ id }) => id === visited) + 1) % findings.length]);
  else hint(t("Nothing is wrong or missing."));
}

/** @param {Finding} finding */
const row = (finding) =>
  isContradiction(finding)
    ? h("li", { class: "notice error conflict" }, h("p", {}, t("These can't all be true:")), conflictList(finding.ids))
    : h("li", {}, h("button", { class: "entry", name: finding.id, onclick: () => visit(finding) }, finding.message));

function draw() {
  const { findings } = overview;
  const count = byId("findings-count");
  count.hidden = !findings.length;
  count.textContent = number(findings.length);
  count.className = findings.some(isContradiction) ? "badge error" : "badge";
  if (currentTab !== "findings") return;
  const more = findings.length - MOST_SHOWN;
  fill(
    byId("findings"),
    h("ul", { class: "entries" }, ...findings.slice(0, MOST_SHOWN).map(row)),
    more > 0 && h("p", { class: "muted" }, t("And {count} more.", { count: more })),
    !findings.length && h("p", { class: "empty" }, t("Nothing is wrong or missing.")),
  );
}

/** An answer can be quicker than the dimming of its relation, so a new contradiction brings its tab forward. */
let known = new Set();
function showNewContradictions() {
  const ids = overview.findings.filter(isContradiction).map(({ id }) => id);
  if (ids.some((id) => !known.has(id))) showTab("findings");
  known = new Set(ids);
}

watch(["overview", "tab"], draw);
watch(["overview"], showNewContradictions);
