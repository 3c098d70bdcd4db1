/** The tab that lists what the keys and the mouse do. */

import { watch } from "./changes.js";
import { capOf, classes, general, links, marks, moving, pairs, relations } from "./commands.js";
import { byId, h, t } from "./dom.js";
import { page } from "./page.js";
import { currentTab } from "./tabs.js";

/** @import { Command } from "./commands.js" */

/** @type {(heading: string, rows: [Node | string, string][]) => HTMLElement[]} */
const section = (heading, rows) => [
  h("h3", {}, heading),
  h("dl", { class: "keys" }, ...rows.flatMap(([action, result]) => [h("dt", {}, action), h("dd", {}, result)])),
];

/** @type {(heading: string, commands: Record<string, Command>) => HTMLElement[]} */
const keys = (heading, commands) =>
  section(
    heading,
    Object.values(commands).map((command) => [h("kbd", {}, capOf(command)), command.label]),
  );

function draw() {
  if (currentTab !== "keys" || byId("keys").firstChild) return;
  byId("keys").append(
    h("p", { class: "muted" }, t("Keys go by their place, in any keyboard layout. Press ? again to scroll this list.")),
    ...keys(t("Marks"), marks),
    ...keys(t("Moving"), moving),
    ...keys(page.attributes.EVENT.class.label, classes),
    ...keys(t("Links"), links),
    ...keys(t("On an open pair"), { ...pairs, ...relations }),
    ...keys(t("Anywhere"), general),
    ...section(t("Mouse"), [
      [t("Drag"), t("Select words")],
      [t("Alt and drag"), t("Select letters")],
      [t("Double click"), t("Mark a word as an event")],
      [t("Ctrl and click"), t("Add or drop a word")],
      [t("Right click"), t("Link the selected mark to this one")],
    ]),
  );
}

watch(["tab"], draw);
