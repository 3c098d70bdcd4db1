/** Fitting an unsent edit onto a layer that was changed elsewhere in the meantime. */

import { itemOf, subjectOf } from "./operations.js";

/** @import { Annotations, Change, Link, Mark, Operation } from "./types.js" */

/**
 * @typedef {Record<string, Mark | Link | undefined>} Seen the items that an edit touches, as its author saw them
 * @typedef {{kind: "gone" | "changed" | "doubled", item: Mark | Link | undefined, operation: Operation}} Clash
 */

/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

/**
 * @param {Operation} operation
 * @param {string} from
 * @param {string} to
 * @returns {Operation}
 */
export function renamed(operation, from, to) {
  const references = ["id", "source", "target", "signal"];
  return JSON.parse(
    JSON.stringify(operation, (key, value) => (value === from && references.includes(key) ? to : value)),
  );
}

/**
 * The mark that was made elsewhere on the same words, unless the edit itself removes it.
 * @param {Mark} mark
 * @param {Operation[]} operations
 * @param {Annotations} now
 */
export function twinOf({ tag, spans }, operations, now) {
  const twin = [...now.marks.values()].find((other) => other.tag === tag && String(other.spans) === String(spans));
  return operations.some((operation) => operation.op === "remove" && operation.id === twin?.id) ? undefined : twin;
}

/**
 * Whether both sides gave one field different new values.
 * @param {Change} change
 * @param {Mark | Link} seen
 * @param {Mark | Link} now
 */
function disagrees(change, seen, now) {
  /** @type {(mine: object, before: any, theirs: any) => boolean} */
  const differ = (mine, before, theirs) =>
    Object.entries(mine).some(([name, value]) => !same(theirs[name], before[name]) && !same(theirs[name], value));
  const { attrs = {}, ...fields } = change;
  return differ(attrs, seen.attrs, now.attrs) || differ(fields, seen, now);
}

/**
 * The operations that still apply, and those that clash.
 * @param {Operation[]} operations
 * @param {Seen} seen
 * @param {Annotations} now
 */
export function merged(operations, seen, now) {
  const added = new Set(operations.filter(({ op }) => op.startsWith("add")).map(subjectOf));
  const removed = new Set(operations.filter(({ op }) => op === "remove").map(subjectOf));
  /** @param {string | null | undefined} id */
  const exists = (id) => !id || added.has(id) || Boolean(itemOf(now, id));
  /** @type {(operation: Operation) => Omit<Clash, "operation"> | undefined} */
  const clashOf = (operation) => {
    if (operation.op === "add_mark") return undefined;
    const id = subjectOf(operation);
    const [before, item] = [seen[id], itemOf(now, id)];
    if (operation.op === "remove") return before && item && !same(before, item) ? { kind: "changed", item } : undefined;
    const fields = operation.op === "add_link" ? operation.link : operation;
    if (![id, fields.source, fields.target, fields.signal].every(exists)) {
      return { kind: "gone", item: operation.op === "add_link" ? operation.link : before };
    }
    if (operation.op === "change") {
      return before && item && disagrees(operation, before, item) ? { kind: "changed", item } : undefined;
    }
    const ends = [fields.source, fields.target];
    const twin = [...now.links.values()].find(
      (link) =>
        link.tag === "TLINK" && !removed.has(link.id) && ends.includes(link.source) && ends.includes(link.target),
    );
    return twin && { kind: "doubled", item: twin };
  };

  /** @type {{kept: Operation[], clashes: Clash[]}} */
  const result = { kept: [], clashes: [] };
  for (const operation of operations) {
    const clash = clashOf(operation);
    if (clash) result.clashes.push({ ...clash, operation });
    else if (exists(subjectOf(operation))) result.kept.push(operation);
  }
  return result;
}
