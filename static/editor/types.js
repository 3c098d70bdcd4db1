/**
 * The shapes that the server sends. Offsets count code points.
 *
 * @typedef {[number, number]} Span
 * @typedef {"EVENT" | "TIMEX3" | "SIGNAL"} Tag
 * @typedef {Record<string, string>} Attrs
 *
 * @typedef {object} Item
 * @property {string} id
 * @property {Attrs} attrs
 * @property {"person" | "rule" | "model" | "import"} origin
 * @property {boolean} confirmed
 * @property {boolean} [edited]
 * @property {number} [confidence]
 * @property {string} [reason]
 *
 * @typedef {Item & {tag: Tag, spans: Span[]}} Mark
 * @typedef {Item & {tag: string, source: string, target: string, relation: string, signal?: string | null}} Link
 * @typedef {{marks: Map<string, Mark>, links: Map<string, Link>}} Annotations
 *
 * @typedef {object} Fields
 * @property {Record<string, string | null>} [attrs]
 * @property {Span[]} [spans]
 * @property {string} [source]
 * @property {string} [target]
 * @property {string} [relation]
 * @property {string | null} [signal]
 * @property {boolean} [confirmed]
 * @property {boolean} [edited]
 *
 * @typedef {{op: "change", id: string} & Fields} Change
 * @typedef {{op: "add_mark", mark: Mark} | {op: "add_link", link: Link} | {op: "remove", id: string} | Change} Operation
 *
 * @typedef {{version: number, finished: boolean, marks: Mark[], links: Link[]}} Snapshot
 * @typedef {{id: string, kind: string, message: string, ids: string[]}} Finding
 * @typedef {{source: string, target: string, relation?: string | null, signal?: string | null, reason?: string}} Question
 * @typedef {{label: string, values: Record<string, string> | null}} Attribute
 *
 * @typedef {object} Page
 * @property {string} text
 * @property {"fa" | "en"} lang
 * @property {number[]} bounds each token's start and end, one after the other
 * @property {number[]} sentences each sentence's first token
 * @property {Snapshot} layer
 * @property {boolean} writable
 * @property {boolean} gold
 * @property {"all" | "events" | "links"} stage
 * @property {string} api
 * @property {string} outbox where this user's unsent edits of this layer are stored
 * @property {Record<string, string>} urls
 * @property {Record<string, string>} reasons
 * @property {Record<string, string>} tags
 * @property {Record<string, string>} prefixes
 * @property {Record<Tag, Record<string, Attribute>>} attributes
 * @property {Record<string, {label: string, inverse: string}>} relations
 */

export {};
