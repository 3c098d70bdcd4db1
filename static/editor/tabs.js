/** The tabs beside the inspector. */

import { notify } from "./changes.js";
import { byId } from "./dom.js";

const tabs = [...byId("panels").querySelectorAll("button")].filter((button) => button.role === "tab");
export let currentTab = "timeline";

/** @param {string} name */
export function showTab(name) {
  currentTab = name;
  for (const tab of tabs) {
    const shown = tab.value === name;
    tab.ariaSelected = String(shown);
    tab.tabIndex = shown ? 0 : -1;
    byId(tab.value).hidden = !shown;
  }
  notify("tab");
}

/** Shows a tab or, if it shows already, hands it the keys, to scroll it and reach its buttons. @param {string} name */
export function goToTab(name) {
  if (name === currentTab) byId(name).focus();
  else showTab(name);
}

for (const [index, tab] of tabs.entries()) {
  tab.addEventListener("click", () => showTab(tab.value));
  tab.addEventListener("keydown", ({ code }) => {
    const step = ({ ArrowLeft: -1, ArrowRight: 1 }[code] ?? 0) * (document.dir === "rtl" ? -1 : 1);
    const next = tabs[(index + step + tabs.length) % tabs.length];
    if (!step) return;
    showTab(next.value);
    next.focus();
  });
}
