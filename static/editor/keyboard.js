/** Keys go by their place on the keyboard, so every layout works. */

import { notify, watch } from "./changes.js";
import { classes, general, links, marks, moving, pairs, relations } from "./commands.js";
import { t } from "./dom.js";
import { hasInsight } from "./insight.js";
import { canEdit } from "./layer.js";
import { hint } from "./notices.js";
import { outbox } from "./outbox.js";
import { page } from "./page.js";
import { isStarting } from "./pass.js";
import { selection } from "./selection.js";
import { scroller } from "./sheet.js";

const PATIENCE_MILLISECONDS = 8000;

/**
 * Keys that were pressed ahead of the server. They wait, so that quick typing does just what slow typing does.
 * @type {string[]}
 */
export const typedAhead = [];
let patience = 0;

/** @param {KeyboardEvent} event */
function keyOf({ code, ctrlKey, metaKey, shiftKey }) {
  const place = code.replace(/^Numpad(\d)$/, "Digit$1").replace("NumpadEnter", "Enter");
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${shiftKey ? "Shift+" : ""}${place}`;
}

/** @param {string} key */
function commandFor(key, onPair = Boolean(selection.pair)) {
  const groups = [...(onPair ? [pairs, relations] : [marks, classes]), moving, links, general];
  return groups.flatMap((group) => Object.values(group)).find((command) => command.keys.includes(key));
}

/** What a key means can hang on what an undo brings back, or on which pair comes first. */
const isMeaningUnknown = () =>
  !outbox.trouble && (isStarting || outbox.entries.some(({ action }) => action !== "edit"));

/** An answer also waits to hear whether its pair is implied already, and what is ruled out. @param {string} key */
function mustWait(key) {
  const command = commandFor(key);
  const isAboutPair = [pairs, relations].some((group) => command && Object.values(group).includes(command));
  return isMeaningUnknown() || (isAboutPair && Boolean(selection.pair?.target) && !hasInsight() && !outbox.trouble);
}

/** @param {string} key */
function perform(key) {
  const command = commandFor(key);
  if (!command?.writes || canEdit()) command?.run();
  else hint(page.writable ? t("Reopen the document to change it.") : t("You can only view this layer."));
}

/** One key at a time, each after the redraw of the one before. */
function catchUp() {
  if (!typedAhead.length || (patience && mustWait(typedAhead[0]))) return;
  if (isMeaningUnknown()) hint(t("The server is slow. Keys ignored: {count}", { count: typedAhead.splice(0).length }));
  else perform(typedAhead.shift() ?? "");
  if (patience) bePatient();
  notify("keys");
}

/** Neither a silent server nor a click, which would change what the keys are about, can wait. */
function stopWaiting() {
  clearTimeout(patience);
  patience = 0;
  notify("keys");
}

function bePatient() {
  clearTimeout(patience);
  patience = setTimeout(stopWaiting, PATIENCE_MILLISECONDS);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const [target, key] = [/** @type {HTMLElement} */ (event.target), keyOf(event)];
  if (event.altKey || event.defaultPrevented) return;
  if (target.closest("input, select, textarea, #review-panel, .site-tools")) {
    if (key === "Escape") scroller.focus();
    return;
  }
  const operatesControl = ["Enter", "Space"].includes(key) && target.closest("a, button, summary");
  const scrollsPanel = /^(Arrow|Home|End|Space)/.test(event.code) && target.closest("#panels, #dock [tabindex]");
  const waits = typedAhead.length > 0 || mustWait(key);
  if (operatesControl || scrollsPanel || !(commandFor(key) ?? (waits && commandFor(key, !selection.pair)))) return;
  event.preventDefault();
  scroller.focus({ preventScroll: true });
  if (!waits) return perform(key);
  if (event.repeat) return;
  if (typedAhead.push(key) === 1) bePatient();
  notify("keys");
}

export function listenToKeys() {
  document.addEventListener("keydown", onKey);
  watch(["keys", "outbox", "insight", "overview", "selection"], () => queueMicrotask(catchUp));
  document.addEventListener("pointerdown", stopWaiting, { capture: true });
  addEventListener("beforeunload", (event) => typedAhead.length && event.preventDefault());
  // After a click on a button, Space and Enter belong to the text again.
  document.addEventListener("click", ({ target, detail }) => {
    const clicked = target instanceof Element && target.closest("button:not(#review-panel *)");
    const focused = document.activeElement;
    if (clicked && (focused === document.body || (detail && focused?.matches("button"))))
      scroller.focus({ preventScroll: true });
  });
}
