/**
 * Edits on their way to the server. Each shows at once, is kept in localStorage until the server has it, and carries a
 * request id, so that sending it twice does no harm.
 */

import { RequestError, get, post } from "./api.js";
import { notify } from "./changes.js";
import { t } from "./dom.js";
import { canEdit, layer, show } from "./layer.js";
import { merged, renamed, twinOf } from "./merge.js";
import { hint, warn } from "./notices.js";
import { annotationsOf, applied, freeId, itemOf, subjectOf } from "./operations.js";
import { page } from "./page.js";
import { quoted } from "./wording.js";

/** @import { Clash, Seen } from "./merge.js" */
/** @import { Link, Mark, Operation, Snapshot } from "./types.js" */

/**
 * @typedef {object} Entry
 * @property {string} id the request id; ids sort in the order in which they were made
 * @property {"edit" | "undo" | "redo" | "restore"} action
 * @property {Operation[]} operations
 * @property {Seen} seen
 * @property {number} loaded the version that the page had last loaded whole
 * @property {number} [base] the version that it was sent against, once it has been
 * @property {number} [version] the one to restore
 */

const RETRY_MILLISECONDS = 3000;
const otherTabs = new BroadcastChannel(page.outbox);

export const outbox = {
  version: page.layer.version,
  /** @type {Entry[]} */
  entries: [],
  /** @type {"offline" | "signed-out" | "finished" | null} */
  trouble: null,
  /** False while some edit is in this page's memory alone. */
  stored: true,
  /**
   * What the last undo or redo changed, as it is now or last was, for the selection to follow.
   * @type {(Mark | Link)[]}
   */
  stepped: [],
  /** New items that had to take another id, likewise. @type {[string, string][]} */
  renamed: [],
};
let saved = annotationsOf(page.layer);
let loaded = page.layer.version;
let stale = false;
let lastMade = 0;
let retry = 0;
/** @type {Promise<void> | null} */
let sending = null;
/** Edits undone before they could be sent. @type {Entry[]} */
let withdrawn = [];

/** @param {Entry} entry */
function store(entry) {
  try {
    localStorage.setItem(page.outbox + entry.id, JSON.stringify(entry));
  } catch {
    outbox.stored = false;
  }
}

/** @param {Entry} entry */
function drop(entry) {
  outbox.entries = outbox.entries.filter((other) => other !== entry);
  outbox.stored ||= !outbox.entries.length;
  localStorage.removeItem(page.outbox + entry.id);
}

function redraw() {
  const unsent = outbox.entries.flatMap((entry) => entry.operations);
  show(applied(saved, unsent));
  notify("outbox");
}

/** @param {Pick<Entry, "action"> & Partial<Entry>} entry */
function enqueue(entry) {
  lastMade = Math.max(Date.now(), lastMade + 1);
  const id = `${lastMade}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  const whole = { operations: [], seen: {}, loaded, ...entry, id };
  outbox.entries.push(whole);
  store(whole);
  redraw();
  send();
}

/** @param {Operation[]} operations */
export function edit(operations) {
  if (!operations.length || !canEdit()) return;
  withdrawn = [];
  const seen = Object.fromEntries(operations.map(subjectOf).map((id) => [id, itemOf(layer, id)]));
  enqueue({ action: "edit", operations, seen });
}

export function undo() {
  const last = outbox.entries.at(-1);
  if (!outbox.trouble || last?.action !== "edit" || last.base !== undefined) return enqueue({ action: "undo" });
  withdrawn.push(last);
  outbox.stepped = last.operations.map(subjectOf).flatMap((id) => itemOf(layer, id) ?? last.seen[id] ?? []);
  drop(last);
  redraw();
}

export const redo = () => enqueue(withdrawn.pop() ?? { action: "redo" });

/** @param {number} version */
export const restore = (version) => enqueue({ action: "restore", version });

/** Sends what is waiting, then takes in what changed elsewhere. */
export function refresh() {
  stale = true;
  return send();
}

/** Resolves when all is saved, or when that has failed for now. */
export function send() {
  sending ??= sendAll().finally(() => {
    sending = null;
    if (!outbox.trouble && (outbox.entries.length || stale)) send();
  });
  return sending;
}

async function sendAll() {
  clearTimeout(retry);
  try {
    while (outbox.entries.length || stale) {
      if (outbox.entries.length) await sendFirst();
      else {
        stale = false;
        await load();
      }
      outbox.trouble = null;
      redraw();
    }
    outbox.trouble = null;
  } catch (error) {
    const status = error instanceof RequestError ? error.status : 0;
    outbox.trouble = [401, 403, 404].includes(status) ? "signed-out" : status === 400 ? "finished" : "offline";
    retry = setTimeout(refresh, RETRY_MILLISECONDS);
    if (!(error instanceof RequestError)) throw error;
  } finally {
    if (outbox.trouble) redraw();
    notify("outbox");
  }
}

async function load() {
  /** @type {Snapshot} */
  const snapshot = await get("");
  layer.finished = snapshot.finished;
  if (snapshot.version === outbox.version) return;
  saved = annotationsOf(snapshot);
  outbox.version = loaded = snapshot.version;
  notify("saved");
}

async function sendFirst() {
  const [entry] = outbox.entries;
  if (entry.base === undefined) {
    fit(entry);
    if (entry.action === "edit" && !entry.operations.length) return drop(entry);
    entry.base = outbox.version;
    store(entry);
  }
  try {
    const { id, base, operations, version } = entry;
    const before = saved;
    const reply = await post(`${entry.action}/`, { request_id: id, base_version: base, operations, version });
    if (reply.version === outbox.version + 1) {
      saved = applied(saved, reply.operations);
      outbox.version = reply.version;
    } else if (reply.version !== outbox.version) await load();
    if (entry.action === "undo" || entry.action === "redo") {
      outbox.stepped = /** @type {Operation[]} */ (reply.operations)
        .map(subjectOf)
        .flatMap((id) => itemOf(saved, id) ?? itemOf(before, id) ?? []);
    }
    otherTabs.postMessage(null);
    notify("saved");
  } catch (error) {
    if (!(error instanceof RequestError) || ![400, 409, 413].includes(error.status)) throw error;
    await load();
    if (layer.finished && entry.action === "edit") throw error;
    if (entry.base !== outbox.version) return void delete entry.base; // it has yet to be fitted to what is new
    if (entry.action === "edit") warn(t("An edit was not saved. {reason}", { reason: error.message }));
    else hint(error.message);
  }
  drop(entry);
}

/**
 * @param {string} id
 * @param {string} other
 */
function rename(id, other) {
  for (const entry of outbox.entries) {
    entry.operations = entry.operations.map((operation) => renamed(operation, id, other));
    delete entry.seen[id];
    store(entry);
  }
  outbox.renamed.push([id, other]);
}

/**
 * Fits an edit to what was saved meanwhile: ids that were taken, the same mark made twice, and clashes.
 * @param {Entry} entry
 */
function fit(entry) {
  const isBehind = entry.loaded !== loaded;
  for (const [index, operation] of entry.operations.entries()) {
    const id = subjectOf(operation);
    const twin = isBehind && operation.op === "add_mark" && twinOf(operation.mark, entry.operations, saved);
    if (twin) {
      rename(id, twin.id);
      entry.operations[index] = { op: "change", id: twin.id, attrs: operation.mark.attrs };
      entry.seen[twin.id] = { ...twin, attrs: {} };
    } else if (operation.op.startsWith("add") && itemOf(saved, id)) {
      const unsent = outbox.entries.flatMap((other) => other.operations);
      rename(
        id,
        freeId(
          id[0],
          applied(
            saved,
            unsent.filter(({ op }) => op !== "remove"),
          ),
        ),
      );
    }
  }
  const { kept, clashes } = merged(entry.operations, isBehind ? entry.seen : {}, saved);
  entry.operations = kept;
  if (outbox.renamed.length) redraw();
  clashes.forEach(report);
}

/** @param {Clash} clash */
function report({ kind, item, operation }) {
  const name = quoted(item);
  if (kind === "gone") return warn(t("Your edit of {name} was not saved: it was deleted in another tab.", { name }));
  /** @type {Operation[]} */
  const mine = kind === "doubled" && item ? [{ op: "remove", id: item.id }, operation] : [operation];
  const message = t("{name} was also changed in another tab. That change stands, and yours was not saved.", { name });
  return warn(message, { label: t("Use mine"), run: () => edit(mine) });
}

/** Shows the layer, and sends whatever an earlier visit left unsent. */
export function start() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(page.outbox));
  outbox.entries = keys.sort().map((key) => JSON.parse(localStorage.getItem(key) ?? ""));
  redraw();
  send();
  otherTabs.addEventListener("message", refresh);
  addEventListener("online", send);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("beforeunload", (event) => outbox.stored || event.preventDefault());
}
