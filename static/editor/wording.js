/** How marks and links are named on the page. */

import { classes, h, t } from "./dom.js";
import { creationTime, isCreationTime, layer } from "./layer.js";
import { inTextLanguage, page } from "./page.js";
import { wordsOf } from "./text.js";

/** @import { Link, Mark } from "./types.js" */

/** Those that fit under a short word. @type {Record<string, string>} */
const SHORT_CLASSES = {
  OCCURRENCE: t("occur"),
  STATE: t("state"),
  REPORTING: t("report"),
  I_ACTION: t("i-action"),
  I_STATE: t("i-state"),
  ASPECTUAL: t("aspect"),
  PERCEPTION: t("perceive"),
};

/** @param {Mark} mark */
export const toneOf = (mark) =>
  mark.tag === "EVENT" && mark.attrs.class in SHORT_CLASSES ? mark.attrs.class : mark.tag;

const solarDays = new Intl.DateTimeFormat("en", {
  calendar: "persian",
  timeZone: "UTC",
  year: "numeric",
  month: "2-digit",
  day: "2-digit",
});

/** A time's value in its own calendar. A day with none is shown in Solar Hijri if the creation time is. @param {Mark} mark */
function valueOf({ attrs }) {
  const day = Date.parse(attrs.value?.match(/^\d{4}-\d\d-\d\d/)?.[0] ?? "");
  if (attrs.calendarValue || Number.isNaN(day) || creationTime()?.attrs.calendar !== "JALALI")
    return attrs.calendarValue || attrs.value;
  const parts = Object.fromEntries(solarDays.formatToParts(day).map(({ type, value }) => [type, value]));
  return `${parts.year}-${parts.month}-${parts.day}${attrs.value.slice(10)}`;
}

/** @param {Mark} mark */
export function labelOf(mark) {
  const label = mark.tag === "TIMEX3" ? valueOf(mark) : SHORT_CLASSES[mark.attrs.class];
  return label || page.tags[mark.tag].toLowerCase();
}

/** @param {Mark} mark */
export const nameOf = (mark) => wordsOf(mark.spans) || (isCreationTime(mark) ? t("the creation time") : mark.id);

/** @param {string} relation */
export const relationName = (relation) => page.relations[relation]?.label ?? relation;

/** A mark's words in its colour. @param {Mark | undefined} mark */
export const token = (mark) =>
  mark &&
  h("bdi", { class: "token", "data-tone": toneOf(mark), ...(mark.spans.length ? inTextLanguage : {}) }, nameOf(mark));

/**
 * A link as a plain sentence: an arrow would be ambiguous in right-to-left text.
 * @param {{source: string, target: string, relation?: string | null}} link
 */
export const statement = ({ source, target, relation }) =>
  h(
    "span",
    { class: "statement" },
    token(layer.marks.get(source)),
    " ",
    h("span", { class: classes("relation", !relation && "muted") }, relation ? relationName(relation) : "…"),
    " ",
    token(layer.marks.get(target)),
  );

/** Where an item came from, and why it was proposed. @param {Mark | Link} item */
export function provenance(item) {
  const origins = {
    person: "",
    rule: t("Proposed by a rule"),
    model: t("Proposed by the model"),
    import: t("Imported"),
  };
  const confidence = item.confidence != null && t("{percent}% sure", { percent: Math.round(100 * item.confidence) });
  const reason = item.reason && (page.reasons[item.reason] ?? item.reason);
  return [origins[item.origin], confidence, reason].filter(Boolean).join(" · ");
}

/** An item's name in a message, set apart so that it keeps its own direction. @param {Mark | Link | undefined} item */
export function quoted(item) {
  if (!item) return "";
  const marks = "spans" in item ? [item] : [layer.marks.get(item.source), layer.marks.get(item.target)];
  return marks.map((mark) => t("“{words}”", { words: `\u2068${mark ? nameOf(mark) : "…"}\u2069` })).join(" – ");
}
