/** The attributes of a mark, and a time's value in each calendar. */

import { get } from "./api.js";
import { notify } from "./changes.js";
import { h, t } from "./dom.js";
import { insight } from "./insight.js";
import { canMark, layer } from "./layer.js";
import { setAttributes } from "./marking.js";
import { hint } from "./notices.js";
import { page } from "./page.js";
import { scroller } from "./sheet.js";

/** @import { Mark } from "./types.js" */

/** @type {Record<string, {label: string, intl: string}>} */
const CALENDARS = {
  JALALI: { label: t("Solar Hijri"), intl: "persian" },
  GREGORIAN: { label: t("Gregorian"), intl: "gregory" },
  HIJRI: { label: t("Lunar Hijri"), intl: "islamic-civil" },
};
/** Each calendar's first day of some year, from which its months are named. @type {Record<string, string>} */
const NEW_YEARS = { JALALI: "2023-03-21", GREGORIAN: "2023-01-01", HIJRI: "2023-07-19" };

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
const labelled = (label, control) => h("label", {}, h("span", {}, label), control);

/** @type {(values: [string, string][], current: string) => HTMLOptionElement[]} */
const options = (values, current) =>
  values.map(([value, label]) => h("option", { value, selected: value === current }, label));

/**
 * Later than the event, as removing a control that has the focus makes the browser report its change in mid-drawing.
 * @param {string} id
 * @param {Record<string, string | null>} attrs
 */
const save = (id, attrs) =>
  queueMicrotask(() => {
    const mark = layer.marks.get(id);
    if (mark) setAttributes(mark, attrs);
  });

/** @param {KeyboardEvent} event */
function leaveOnEnter(event) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  scroller.focus();
}

/**
 * @param {Mark} mark
 * @param {string} name
 */
function field(mark, name) {
  const { label, values } = page.attributes[mark.tag][name];
  const current = mark.attrs[name] ?? "";
  const shared = { name: `${mark.id} ${name}`, disabled: !canMark(mark.tag), onkeydown: leaveOnEnter };
  // A typed value is Gregorian, so the numbers in another calendar no longer belong to it.
  const outdated = name === "value" ? { calendar: null, calendarValue: null } : undefined;
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => save(mark.id, { ...outdated, [name]: target.value.trim() || null });
  if (values) {
    const choices = Object.entries(current in values ? values : { [current]: current, ...values });
    return labelled(label, h("select", { ...shared, onchange, title: values[current] }, ...options(choices, current)));
  }
  const typing = { value: current, dir: name === "value" ? "ltr" : "auto", autocomplete: "off", spellcheck: "false" };
  return labelled(label, h("input", { ...shared, ...typing, onchange }));
}

/** @param {string} calendar */
function monthNames(calendar) {
  const format = new Intl.DateTimeFormat(document.documentElement.lang, {
    month: "long",
    calendar: CALENDARS[calendar].intl,
  });
  const middle = (/** @type {number} */ month) => Date.parse(NEW_YEARS[calendar]) + (30 * month + 12) * 86_400_000;
  return Array.from({ length: 12 }, (_, month) => format.format(middle(month)));
}

/** The calendar that was last chosen in the picker. It stays chosen, as a text tends to keep to one. */
let chosenCalendar = "";

/**
 * @param {Mark} mark
 * @param {HTMLFormElement} form
 */
async function setDate(mark, form) {
  const fields = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  const time = mark.attrs.value?.match(/^[\dX-]+T(.+)/)?.[1] ?? "";
  try {
    save(mark.id, { calendar: null, calendarValue: null, ...(await get(page.urls.date, { ...fields, time })) });
    scroller.focus();
  } catch (error) {
    hint(/** @type {Error} */ (error).message);
  }
}

/** @param {Mark} mark */
function datePicker(mark) {
  const own = mark.attrs.calendar in CALENDARS ? mark.attrs.calendar : "GREGORIAN";
  const calendar = chosenCalendar || own;
  const value = calendar === own ? mark.attrs.calendarValue || mark.attrs.value : insight().calendars?.[calendar];
  const [, year = "", month = "", day = ""] = value?.match(/^(\d{4})(?:-(\d\d)(?:-(\d\d))?)?/) ?? [];
  /** @type {[string, string][][]} */
  const [calendars, months] = [
    Object.entries(CALENDARS).map(([name, { label }]) => [name, label]),
    ["—", ...monthNames(calendar)].map((name, at) => [at ? String(at).padStart(2, "0") : "", name]),
  ];
  const digits = { inputmode: "numeric", autocomplete: "off", dir: "ltr" };
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => {
    chosenCalendar = target.value;
    notify("panel");
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    setDate(mark, /** @type {HTMLFormElement} */ (event.target));
  };
  return h(
    "form",
    { class: "fields picker", name: `${mark.id} date`, "aria-label": t("Pick a date"), onsubmit },
    labelled(t("Day"), h("input", { name: "day", value: day, ...digits })),
    labelled(t("Month"), h("select", { name: "month" }, ...options(months, month))),
    labelled(t("Year"), h("input", { name: "year", value: year, required: true, ...digits })),
    labelled(t("Calendar"), h("select", { name: "calendar", onchange }, ...options(calendars, calendar))),
    h("button", { class: "small", name: "date" }, t("Set the date")),
  );
}

/** @param {Mark} mark */
function timeFields(mark) {
  const rows = Object.entries(insight().calendars ?? {}).flatMap(([calendar, value]) => [
    h("dt", {}, CALENDARS[calendar].label),
    h("dd", {}, h("bdi", { dir: "ltr" }, value)),
  ]);
  const isDate = !["DURATION", "SET"].includes(mark.attrs.type);
  return h(
    "div",
    {},
    h("div", { class: "fields time" }, field(mark, "value"), field(mark, "type")),
    isDate && h("dl", { class: "facts calendars" }, ...rows),
    isDate && canMark(mark.tag) && datePicker(mark),
  );
}

/** What an imported file said of the mark beyond the schema. It is kept, but not edited. @param {Mark} mark */
function otherAttributes({ tag, attrs }) {
  const others = Object.entries(attrs).filter(([name]) => !(name in page.attributes[tag]));
  const line = others.map((pair) => pair.join("=")).join(" · ");
  return line && h("p", { class: "other-attributes" }, h("bdi", { dir: "ltr" }, line));
}

/** @param {Mark} mark */
export function attributeFields(mark) {
  const names = Object.keys(page.attributes[mark.tag]).filter((name) => name !== "class");
  const own =
    mark.tag === "TIMEX3" ? timeFields(mark) : h("div", { class: "fields" }, ...names.map((name) => field(mark, name)));
  return [own, otherAttributes(mark)];
}
