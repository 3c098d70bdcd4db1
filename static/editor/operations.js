/**
 * The server's operations, applied here too so that an edit shows before it is saved. Items are never changed in
 * place.
 */

/** @import { Annotations, Change, Link, Mark, Operation, Snapshot } from "./types.js" */

/** The server leaves out what has its default value. */
const DEFAULTS = /** @type {const} */ ({ attrs: {}, origin: "person", confirmed: true, tag: "TLINK" });

/** @type {(snapshot: Snapshot) => Annotations} */
export const annotationsOf = ({ marks, links }) => ({
  marks: new Map(marks.map((mark) => [mark.id, { ...DEFAULTS, ...mark }])),
  links: new Map(links.map((link) => [link.id, { ...DEFAULTS, ...link }])),
});

/** @type {(annotations: Annotations, id: string) => Mark | Link | undefined} */
export const itemOf = ({ marks, links }, id) => marks.get(id) ?? links.get(id);

/** @param {Operation} operation */
export const subjectOf = (operation) =>
  operation.op === "add_mark" ? operation.mark.id : operation.op === "add_link" ? operation.link.id : operation.id;

/**
 * @template {Mark | Link} T
 * @param {T} item
 * @param {Change} change
 * @returns {T}
 */
function changed(item, { op: _op, attrs, ...fields }) {
  const kept = Object.entries({ ...item.attrs, ...attrs }).filter(([, value]) => value !== null);
  return { ...item, ...fields, attrs: Object.fromEntries(kept) };
}

/**
 * A copy with the operations applied. One whose subject is gone does nothing.
 * @param {Annotations} annotations
 * @param {Operation[]} operations
 * @returns {Annotations}
 */
export function applied(annotations, operations) {
  const [marks, links] = [new Map(annotations.marks), new Map(annotations.links)];
  for (const operation of operations) {
    const id = subjectOf(operation);
    const [mark, link] = [marks.get(id), links.get(id)];
    if (operation.op === "add_mark") marks.set(id, { ...DEFAULTS, ...operation.mark });
    else if (operation.op === "add_link") {
      const { source, target } = operation.link;
      if (marks.has(source) && marks.has(target)) links.set(id, { ...DEFAULTS, ...operation.link });
    } else if (operation.op === "change") {
      if (mark) marks.set(id, changed(mark, operation));
      if (link) links.set(id, changed(link, operation));
    } else if (!links.delete(id) && marks.delete(id)) {
      for (const other of links.values()) {
        if (other.source === id || other.target === id) links.delete(other.id);
        else if (other.signal === id) links.set(other.id, { ...other, signal: null });
      }
    }
  }
  return { marks, links };
}

/**
 * The next id of a kind: e41 after e40.
 * @param {string} prefix
 * @param {Annotations} annotations
 */
export function freeId(prefix, annotations) {
  let last = 0;
  for (const id of [...annotations.marks.keys(), ...annotations.links.keys()]) {
    if (id.startsWith(prefix) && id.length < 12)
      last = Math.max(last, Math.floor(Number(id.slice(prefix.length))) || 0);
  }
  while (itemOf(annotations, `${prefix}${last + 1}`)) last++;
  return `${prefix}${last + 1}`;
}
