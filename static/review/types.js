/** What the adjudication endpoint answers. */

/**
 * @typedef {object} Version
 * @property {string[]} by
 * @property {string} words
 * @property {string | null} relation
 * @property {{name: string, value: string}[]} details
 * @property {boolean} in_gold
 * @property {boolean} contradicts
 * @property {boolean} implied
 */

/**
 * @typedef {object} Difference
 * @property {string} key
 * @property {string} tag
 * @property {string} title
 * @property {string[]} kinds
 * @property {[number, number][]} spans
 * @property {string[]} ends
 * @property {string | null} gold_id
 * @property {Version[]} versions
 * @property {string[]} absent
 * @property {{by: string, text: string}[]} comments
 * @property {{choice: Choice, reason: string, by: string} | null} decision
 */

/** @typedef {"version" | "none" | "own"} Choice */

/**
 * @typedef {object} Adjudication
 * @property {boolean} finished
 * @property {boolean} out_for_linking
 * @property {string[]} annotators
 * @property {{annotator: string, finished: boolean}[]} unmerged
 * @property {number} contradictions
 * @property {Difference[]} differences
 */

export {};
