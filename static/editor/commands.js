/** Everything that a key or a button does. */

import { writeComment } from "./comments.js";
import { byId, h, t } from "./dom.js";
import { nextFinding } from "./findings.js";
import { dismissQuestion, finish } from "./finish.js";
import { canEdit } from "./layer.js";
import * as linking from "./linking.js";
import * as marking from "./marking.js";
import { hint } from "./notices.js";
import { redo, undo } from "./outbox.js";
import { toggleAllLinks } from "./overlay.js";
import { page, rightToLeft } from "./page.js";
import { nextQuestion, startPass } from "./pass.js";
import { cancel, moveByWord, moveTo, moveToMark, selection, stretch } from "./selection.js";
import { wordOnNextLine } from "./sheet.js";
import { goToTab } from "./tabs.js";
import { toggleTree, treeShown } from "./tree.js";

/**
 * @typedef {object} Command
 * @property {string} label
 * @property {string[]} keys as KeyboardEvent.code, after any Ctrl+ and Shift+; the first is the one shown
 * @property {() => unknown} run
 * @property {boolean} [writes]
 */

/** @type {(label: string, keys: string, run: () => unknown) => Command} */
const look = (label, keys, run) => ({ label, keys: keys.split(" "), run });
/** @type {typeof look} */
const write = (label, keys, run) => ({ ...look(label, keys, run), writes: true });

const [FORWARD, BACK] = rightToLeft ? ["ArrowLeft", "ArrowRight"] : ["ArrowRight", "ArrowLeft"];
const [LATER, EARLIER] = rightToLeft ? ["BracketLeft", "BracketRight"] : ["BracketRight", "BracketLeft"];

/** @param {1 | -1} step */
const moveByLine = (step) => moveTo(selection.word === null ? 0 : wordOnNextLine(selection.word, step));
/** @param {number} step */
const moveByMark = (step) =>
  moveToMark(step, (mark) => !selection.pair || (mark.tag !== "SIGNAL" && mark.id !== selection.mark));
/** @param {() => unknown} run */
const ifLinking = (run) => () =>
  page.stage === "events" ? hint(t("Links come later, once the events are agreed.")) : run();
const focusFields = () => /** @type {HTMLElement | null} */ (byId("details").querySelector("input, select"))?.focus();

export const moving = {
  nextProposal: look(t("Next proposal"), "KeyN", () => marking.nextProposal()),
  previousProposal: look(t("Previous proposal"), "Shift+KeyN", () => marking.nextProposal(-1)),
  nextUnsure: look(t("Next unsure proposal"), "KeyU", marking.nextUnsure),
  nextMark: look(t("Next mark"), "KeyJ", () => moveByMark(1)),
  previousMark: look(t("Previous mark"), "KeyK", () => moveByMark(-1)),
  nextWord: look(t("Next word"), FORWARD, () => moveByWord(1)),
  previousWord: look(t("Previous word"), BACK, () => moveByWord(-1)),
  nextLine: look(t("Next line"), "ArrowDown", () => moveByLine(1)),
  previousLine: look(t("Previous line"), "ArrowUp", () => moveByLine(-1)),
  first: look(t("First word"), "Home", () => moveTo(0)),
  last: look(t("Last word"), "End", () => moveTo(Infinity)),
  stretchForward: look(t("Select the next word too"), `Shift+${FORWARD}`, () => stretch(1)),
  stretchBack: look(t("Select the previous word too"), `Shift+${BACK}`, () => stretch(-1)),
  cancel: look(
    t("Cancel"),
    "Escape",
    () => dismissQuestion() || (treeShown && !selection.pair ? toggleTree() : cancel()),
  ),
};

export const marks = {
  accept: write(t("Accept"), "KeyA Enter", marking.accept),
  reject: write(t("Reject or delete"), "KeyX Delete Backspace", marking.reject),
  acceptSentence: write(t("Accept the sentence's proposals"), "Shift+KeyA Shift+Enter", marking.acceptSentence),
  EVENT: write(page.tags.EVENT, "KeyE", () => marking.markAs("EVENT")),
  TIMEX3: write(page.tags.TIMEX3, "KeyT", () => marking.markAs("TIMEX3")),
  SIGNAL: write(page.tags.SIGNAL, "KeyS", () => marking.markAs("SIGNAL")),
  pick: write(t("Add or drop a word"), "Space", marking.pick),
  fields: write(t("Edit the attributes"), "KeyV", focusFields),
  endEarlier: write(t("End a letter earlier"), EARLIER, () => marking.nudge(1, -1)),
  endLater: write(t("End a letter later"), LATER, () => marking.nudge(1, 1)),
  startEarlier: write(t("Start a letter earlier"), `Shift+${EARLIER}`, () => marking.nudge(0, -1)),
  startLater: write(t("Start a letter later"), `Shift+${LATER}`, () => marking.nudge(0, 1)),
};

export const classes = Object.fromEntries(
  Object.entries(page.attributes.EVENT.class.values ?? {}).map(([name, label], index) => [
    name,
    write(label, `Digit${index + 1}`, () => marking.markAs("EVENT", { class: name })),
  ]),
);

export const links = {
  pass: write(t("Link pass"), "KeyP", ifLinking(startPass)),
  link: write(t("Link to…"), "KeyL", ifLinking(linking.linkTo)),
  creationTime: write(t("Link to the creation time"), "Shift+KeyL", ifLinking(linking.linkToCreationTime)),
  all: look(t("All links"), "KeyR", toggleAllLinks),
};

/** While a pair is open, these and the relations come before all others. */
export const pairs = {
  accept: write(t("Accept"), "KeyA Enter", linking.acceptRelation),
  signal: write(t("Attach a signal"), "KeyS", linking.attachNextSignal),
  unlink: write(t("Remove the link"), "KeyX Delete Backspace", linking.unlink),
  skip: look(t("Skip"), "KeyN", () => nextQuestion(1)),
  back: look(t("Previous pair"), "Shift+KeyN", () => nextQuestion(-1)),
};

const RELATION_KEYS = {
  BEFORE: "Digit1",
  AFTER: "Digit2",
  SIMULTANEOUS: "Digit3",
  INCLUDES: "Digit4",
  IS_INCLUDED: "Digit5",
  VAGUE: "Digit0",
  IBEFORE: "Digit6",
  IAFTER: "Digit7",
  BEGINS: "Digit8",
  BEGUN_BY: "Digit9",
  ENDS: "Minus",
  ENDED_BY: "Equal",
};
export const relations = Object.fromEntries(
  Object.entries(RELATION_KEYS).map(([name, key]) => [
    name,
    write(page.relations[name].label, key, () => linking.answer(name)),
  ]),
);

export const general = {
  undo: write(t("Undo"), "KeyZ Ctrl+KeyZ", undo),
  redo: write(t("Redo"), "Shift+KeyZ Ctrl+Shift+KeyZ Ctrl+KeyY", redo),
  tree: look(t("Dependency tree"), "KeyD", toggleTree),
  comment: look(t("Comment"), "KeyC", () => writeComment(false)),
  question: look(t("Ask the curator"), "KeyQ", () => writeComment(true)),
  finding: look(t("Next finding"), "KeyF", nextFinding),
  timeline: look(t("Timeline"), "KeyM", () => goToTab("timeline")),
  history: look(t("History"), "KeyH", () => goToTab("history")),
  guideline: look(t("Guideline"), "KeyG", () => goToTab("guideline")),
  keys: look(t("Keys"), "Shift+Slash Slash", () => goToTab("keys")),
  finish: write(t("Finish"), "Ctrl+Enter", finish),
};

/** @type {Record<string, string>} */
const KEY_CAPS = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  BracketLeft: "[",
  BracketRight: "]",
  Minus: "-",
  Equal: "=",
  Escape: "Esc",
  "Shift+Slash": "?",
};

/** @param {Command} command */
export const capOf = ({ keys: [key] }) =>
  KEY_CAPS[key] ??
  key.replace(/\w+$/, (code) => KEY_CAPS[code] ?? code.replace(/^(Key|Digit)/, "")).replace("Shift+", "⇧");

/**
 * @param {Command} command
 * @param {import("./dom.js").Properties} [properties]
 * @param {import("./dom.js").Child[]} content in place of its label
 */
export function button(command, properties = {}, ...content) {
  const own = {
    class: "small",
    name: command.keys[0],
    disabled: command.writes && !canEdit(),
    onclick: () => command.run(),
  };
  const cap = h("kbd", { "aria-hidden": "true" }, capOf(command));
  return h("button", { ...own, ...properties }, ...(content.length ? content : [command.label]), cap);
}
