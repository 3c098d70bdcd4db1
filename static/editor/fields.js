/** The attributes of a mark, and a time's value in each calendar. */

import { get } from "./api.js";
import { h, t } from "./dom.js";
import { insight } from "./insight.js";
import { canEdit, layer } from "./layer.js";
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
const options = (values, current) => values.map(([value, label]) => h("option", { value, selected: value === current }, label));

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

/**
 * @param {Mark} mark
 * @param {string} name
 */
function field(mark, name) {
  const { label, values } = page.attributes[mark.tag][name];
  const current = mark.attrs[name] ?? "";
  const shared = { name: `${mark.id} ${name}`, disabled: !canEdit() };
  // A typed value is Gregorian, so the numbers in another calendar no longer belong to it.
  const outdated = name === "value" ? { calendar: null, calendarValue: null } : undefined;
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => save(mark.id, { ...outdated, [name]: target.value.trim() || null });
  if (values) {
    const choices = Object.entries(current in values ? values : { [current]: current, ...values });
    return labelled(label, h("select", { ...shared, onchange }, ...options(choices, current)));
  }
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => event.key === "Enter" && scroller.focus();
  const typing = { value: current, dir: name === "value" ? "ltr" : "auto", autocomplete: "off", spellcheck: "false" };
  return labelled(label, h("input", { ...shared, ...typing, onchange, onkeydown }));
}

/** @param {string} calendar */
function monthNames(calendar) {
  const format = new Intl.DateTimeFormat(document.documentElement.lang, { month: "long", calendar: CALENDARS[calendar].intl });
  const middle = (/** @type {number} */ month) => Date.parse(NEW_YEARS[calendar]) + (30 * month + 12) * 86_400_000;
  return Array.from({ length: 12 }, (_, month) => format.format(middle(month)));
}

/** The form is kept while its time is selected, so that a redraw loses no choice. @type {{of: Mark, form: HTMLElement} | null} */
let picker = null;

/** @param {Mark} mark */
function datePicker(mark) {
  const own = mark.attrs.calendar in CALENDARS ? mark.attrs.calendar : "GREGORIAN";
  const names = /** @type {[string, string][]} */ (Object.entries(CALENDARS).map(([name, { label }]) => [name, label]));
  const calendar = h("select", { name: "calendar", onchange: () => prefill() }, ...options(names, own));
  const [year, day] = ["year", "day"].map((name) => h("input", { name, inputmode: "numeric", autocomplete: "off", dir: "ltr" }));
  const month = h("select", { name: "month" });
  year.required = true;

  function prefill() {
    const value = calendar.value === own ? mark.attrs.calendarValue || mark.attrs.value : insight().calendars?.[calendar.value];
    const [, years = "", months = "", days = ""] = value?.match(/^(\d{4})(?:-(\d\d)(?:-(\d\d))?)?/) ?? [];
    const choices = ["—", ...monthNames(calendar.value)].map((name, at) => [at ? String(at).padStart(2, "0") : "", name]);
    month.replaceChildren(...options(/** @type {[string, string][]} */ (choices), months));
    [year.value, day.value] = [years, days];
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const time = mark.attrs.value?.match(/^[\dX-]+T(.+)/)?.[1] ?? "";
    const query = { calendar: calendar.value, year: year.value, month: month.value, day: day.value, time };
    try {
      save(mark.id, { calendar: null, calendarValue: null, ...(await get(page.urls.date, query)) });
      scroller.focus();
    } catch (error) {
      hint(/** @type {Error} */ (error).message);
    }
  }

  prefill();
  const controls = [labelled(t("Calendar"), calendar), labelled(t("Year"), year), labelled(t("Month"), month), labelled(t("Day"), day)];
  const form = h("form", { class: "fields", onsubmit }, ...controls, h("button", { class: "small", name: "date" }, t("Set the date")));
  return h("details", { open: true }, h("summary", { name: "picker" }, t("Pick a date")), form);
}

/** @param {Mark} mark */
function timeFields(mark) {
  const rows = Object.entries(insight().calendars ?? {}).flatMap(([calendar, value]) => [
    h("dt", {}, CALENDARS[calendar].label),
    h("dd", {}, h("bdi", { dir: "ltr" }, value)),
  ]);
  const isDate = !["DURATION", "SET"].includes(mark.attrs.type);
  if (picker?.of !== mark) picker = { of: mark, form: datePicker(mark) };
  return h(
    "div",
    {},
    h("div", { class: "fields" }, field(mark, "value"), field(mark, "type")),
    isDate && h("dl", { class: "facts calendars" }, ...rows),
    isDate && canEdit() && picker.form,
  );
}

/** @param {Mark} mark */
export function attributeFields(mark) {
  if (mark.tag === "TIMEX3") return timeFields(mark);
  const names = Object.keys(page.attributes[mark.tag]).filter((name) => name !== "class");
  return h("div", { class: "fields" }, ...names.map((name) => field(mark, name)));
}
