/** Short messages over the foot of the page. One that reports a loss stays until it is dismissed. */

import { byId, h, t } from "./dom.js";

const list = byId("notices");

export const clearHint = () => list.querySelector(".info")?.remove();

/** @param {string} message */
export function hint(message) {
  clearHint();
  const notice = list.appendChild(h("p", { class: "notice info" }, message));
  setTimeout(() => notice.remove(), 4000);
}

/**
 * @param {string} message
 * @param {{label: string, run: () => unknown}[]} remedies
 */
export function warn(message, ...remedies) {
  /** @type {(label: string, run?: () => unknown) => HTMLElement} */
  const button = (label, run) => h("button", { class: "small", onclick: () => (notice.remove(), run?.()) }, label);
  const buttons = [...remedies.map(({ label, run }) => button(label, run)), button(t("Dismiss"))];
  const notice = list.appendChild(h("p", { class: "notice warning" }, h("span", {}, message), ...buttons));
  return notice;
}
