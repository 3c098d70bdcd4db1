/** The queue of differences, beside the gold in the editor. */

import { get, post, RequestError } from "../editor/api.js";
import { fill, h, t } from "../editor/dom.js";
import { finish } from "../editor/finish.js";
import { hint, warn } from "../editor/notices.js";
import { outbox, undo } from "../editor/outbox.js";
import { scroller } from "../editor/sheet.js";
import { differenceCard, warnings } from "./cards.js";

/** @import { Editor } from "../editor/main.js" */
/** @import { Adjudication, Choice } from "./types.js" */

const SETTLE_MS = 400; // edits in the text come in bursts

class Panel {
  /** @type {Adjudication} */
  state = { finished: false, out_for_linking: false, annotators: [], unmerged: [], contradictions: 0, differences: [] };
  /** The key of the difference on show. @type {string | null} */
  shown = null;
  /** Requests go one at a time, so that keys pressed ahead of the server answer the differences in turn. */
  turn = Promise.resolve();
  /** The answers given since the text last had the keys. @type {{key: string, changedGold: boolean}[]} */
  answers = [];
  reason = h("input", { type: "text", dir: "auto", maxlength: 2000, "aria-label": t("Reason (optional)") });

  /**
   * @param {HTMLElement} section
   * @param {Editor} editor
   */
  constructor(section, editor) {
    this.section = section;
    this.editor = editor;
    this.url = section.dataset.url ?? "";
    this.reason.placeholder = t("Reason (optional)");
    this.head = h("header");
    this.body = h("div", { "aria-live": "polite" });
    this.foot = h(
      "footer",
      { hidden: true },
      h("label", {}, h("kbd", {}, "R"), this.reason),
      this.button("E", t("Edit"), () => this.edit()),
      this.button("Z", t("Undo"), () => this.takeBack()),
      this.button("↑", t("Previous"), () => this.step(-1)),
      this.button("↓", t("Next"), () => this.step(1)),
    );
    section.append(this.head, this.body, this.foot);
  }

  /** @type {(key: string, label: string, run: () => unknown) => HTMLElement} */
  button = (key, label, run) => h("button", { class: "small quiet", onclick: run }, h("kbd", {}, key), " ", label);

  get current() {
    return this.state.differences.find(({ key }) => key === this.shown);
  }

  /** @param {() => Promise<unknown> | void} work */
  inTurn(work) {
    const asked = this.turn.then(work).then(() => {});
    this.turn = asked;
    // Keys that were waiting behind a failure were meant for later differences, so they are dropped with it.
    asked.catch((error) => {
      if (this.turn !== asked) return;
      this.turn = Promise.resolve();
      if (!(error instanceof RequestError)) throw error;
      warn((error.status && error.message) || t("That was not saved: the server can't be reached."));
    });
  }

  /** @param {boolean} [reveal] */
  load(reveal = false) {
    this.inTurn(async () => {
      const before = this.state;
      this.state = await get(this.url).catch(() => before);
      const wasSettled = new Set(before.differences.filter(({ decision }) => decision).map(({ key }) => key));
      const undone = this.state.differences.find(({ key, decision }) => !decision && wasSettled.has(key));
      if (undone || reveal) this.goTo(undone?.key ?? this.nextOpen());
      else if (this.current) this.draw();
      else this.goTo(this.nextOpen(), false);
    });
  }

  merge() {
    this.inTurn(async () => {
      await this.write(this.url, {});
      this.goTo(this.nextOpen());
    });
  }

  /**
   * @param {Choice} choice
   * @param {number} [version]
   * @param {string} [only] the difference that was clicked; a key answers whichever is next
   */
  decide(choice, version = 0, only) {
    this.inTurn(async () => {
      if (only && only !== this.shown) return;
      if (await this.settle(choice, version)) this.goTo(this.nextOpen());
    });
  }

  /** Puts a version in the gold if it has none, and hands it to the editor. */
  edit() {
    this.inTurn(async () => {
      if (!(await this.settle(this.current?.gold_id ? "own" : "version", 0))) return;
      this.draw();
      scroller.focus({ preventScroll: true });
      this.editor.select(this.current?.gold_id ?? null);
      hint(t("Change it in the text, then press B to go back to the differences."));
    });
  }

  /** An answer that left the gold as it was has no place in the editor's undo, so it is taken back here. */
  takeBack() {
    this.inTurn(async () => {
      const last = this.answers.pop();
      if (!last || last.changedGold) undo();
      if (!last) return;
      await this.write(`${this.url}decisions/`, { key: last.key, choice: null });
      this.goTo(last.key);
    });
  }

  /** @param {number} by */
  step(by) {
    this.inTurn(() => {
      const { differences } = this.state;
      const at = differences.findIndex(({ key }) => key === this.shown);
      this.goTo(differences.at((at < 0 ? Math.min(by, 0) : at + by) % differences.length)?.key ?? null);
    });
  }

  /** Takes the keys back from the editor. */
  enter() {
    this.section.focus();
    this.inTurn(() => this.goTo(this.current?.decision === null ? this.shown : this.nextOpen()));
  }

  /**
   * @param {Choice} choice
   * @param {number} version
   */
  async settle(choice, version) {
    const difference = this.current;
    if (!difference || (choice === "version" && version >= difference.versions.length)) return false;
    const { key } = difference;
    const changedGold = await this.write(`${this.url}decisions/`, { key, choice, version, reason: this.reason.value });
    this.answers.push({ key, changedGold });
    return true;
  }

  /**
   * @param {string} url
   * @param {object} body
   */
  async write(url, body) {
    await this.editor.refresh();
    const { version } = outbox;
    this.state = await post(url, body);
    await this.editor.refresh();
    return outbox.version !== version;
  }

  /** The first open difference after the one on show, round the end of the queue. */
  nextOpen() {
    const { differences } = this.state;
    const after = differences.findIndex(({ key }) => key === this.shown) + 1;
    return [...differences.slice(after), ...differences].find(({ decision }) => !decision)?.key ?? null;
  }

  /**
   * @param {string | null} key
   * @param {boolean} [reveal]
   */
  goTo(key, reveal = true) {
    this.shown = key;
    this.reason.value = this.current?.decision?.reason ?? "";
    this.draw();
    if (reveal) this.editor.reveal(this.current?.spans ?? []);
  }

  draw() {
    const { current, state } = this;
    const [total, settled] = [state.differences.length, state.differences.filter(({ decision }) => decision).length];
    const hadFocus = this.section.contains(document.activeElement);
    fill(
      this.head,
      h("h2", {}, t("Differences"), " ", h("kbd", {}, "B")),
      h("span", { class: "muted small", role: "status" }, t("{settled} of {total} settled", { settled, total })),
      h("progress", { max: total || 1, value: total ? settled : 1, "aria-label": t("Differences") }),
    );
    const isDone = !current && !state.out_for_linking && !state.finished && state.annotators.length > 0;
    fill(
      this.body,
      ...warnings(state, () => this.merge()),
      current && differenceCard(current, (choice, version) => this.decide(choice, version, current.key)),
      isDone && h("p", { class: "notice success" }, t("No difference is open. Finish the gold when it looks right.")),
    );
    this.foot.hidden = total === 0;
    this.reason.disabled = !current;
    if (hadFocus && !this.section.contains(document.activeElement)) this.section.focus({ preventScroll: true });
  }

  /** By position, so that any keyboard layout works. @param {KeyboardEvent} event */
  action(event) {
    const { code, target } = event;
    if (target === this.reason) return /^(Enter|NumpadEnter|Escape)$/.test(code) ? () => this.section.focus() : undefined;
    if (code === "KeyZ" && !event.shiftKey && !event.altKey) return () => this.takeBack();
    if (code === "Enter" && (event.ctrlKey || event.metaKey)) return () => this.inTurn(() => void finish());
    if (!isPlain(event)) return undefined;
    const digit = code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
    if (digit) return () => (digit === "0" ? this.decide("none") : this.decide("version", Number(digit) - 1));
    return {
      KeyK: () => this.decide("own"),
      KeyE: () => this.edit(),
      KeyR: () => this.inTurn(() => this.reason.focus()),
      ArrowUp: () => this.step(-1),
      ArrowDown: () => this.step(1),
    }[code];
  }
}

/** @param {KeyboardEvent} event */
const isPlain = (event) => !(event.ctrlKey || event.metaKey || event.altKey);

/**
 * @param {HTMLElement} section
 * @param {Editor} editor
 */
export function mount(section, editor) {
  const panel = new Panel(section, editor);
  section.tabIndex = -1;
  section.setAttribute("aria-label", t("Differences"));
  section.addEventListener("keydown", (event) => {
    const action = panel.action(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || event.code.startsWith("Arrow")) action();
  });
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
    if (event.code === "KeyB" && isPlain(event) && !isTyping) panel.enter();
  });
  scroller.addEventListener("focus", () => (panel.answers = []));
  let timer = 0;
  editor.onChange(() => {
    clearTimeout(timer);
    timer = setTimeout(() => panel.load(), SETTLE_MS);
  });
  const isSentToAPlace = ["mark", "at"].some((name) => new URLSearchParams(location.search).has(name));
  if (!isSentToAPlace) section.focus({ preventScroll: true });
  panel.load(!isSentToAPlace);
}
