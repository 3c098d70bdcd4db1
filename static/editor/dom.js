/** Building elements and messages. Strings always become text, never markup. */

/**
 * @typedef {Node | string | null | undefined | false} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Properties
 */

const language = document.documentElement.lang;
const numbers = new Intl.NumberFormat(language);
const moments = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} value */
export const number = (value) => numbers.format(value);

/** @param {string} iso */
export const moment = (iso) => moments.format(new Date(iso));

/**
 * A message in the interface's language, with its {placeholders} filled.
 * @param {string} message
 * @param {Record<string, string | number>} [values]
 */
export function t(message, values = {}) {
  return gettext(message).replace(/\{(\w+)\}/g, (whole, name) => {
    const value = values[name] ?? whole;
    return typeof value === "number" ? number(value) : value;
  });
}

/** @param {Child[]} children */
const present = (children) => children.flatMap((child) => (child ? [child] : []));

/** Each element's listeners, under names such as `onclick`. @type {WeakMap<Element, Record<string, unknown>>} */
const listeners = new WeakMap();

/**
 * @param {Element} element
 * @param {Record<string, unknown>} [wanted]
 */
function listen(element, wanted = {}) {
  for (const name in { ...listeners.get(element), ...wanted }) Reflect.set(element, name, wanted[name] ?? null);
  listeners.set(element, wanted);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Properties} properties
 * @param {Child[]} children
 */
function build(element, properties, children) {
  for (const [name, value] of Object.entries(properties)) {
    if (typeof value === "function") listen(element, { ...listeners.get(element), [name]: value });
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Properties} [properties] attributes, and listeners such as `onclick`
 * @param {Child[]} children
 */
export const h = (tag, properties = {}, ...children) => build(document.createElement(tag), properties, children);

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Properties} [properties]
 * @param {Child[]} children
 */
export const svg = (tag, properties = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), properties, children);

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** @param {(string | false | null | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** What a field was drawn with, whatever has been typed or chosen since. @param {Element} element */
const drawnValue = (element) =>
  element.getAttribute("value") ?? element.querySelector(":scope > [selected]")?.getAttribute("value");

/**
 * Makes a node the same as another, if they are of one kind and name, and says whether it did.
 * @param {Node} old
 * @param {Node} next
 */
function patch(old, next) {
  if (old instanceof Text && next instanceof Text) {
    if (old.data !== next.data) old.data = next.data;
    return true;
  }
  if (!(old instanceof Element && next instanceof Element)) return false;
  if (old.tagName !== next.tagName || old.getAttribute("name") !== next.getAttribute("name")) return false;
  const isField = old instanceof HTMLInputElement || old instanceof HTMLSelectElement;
  const before = isField && drawnValue(old);
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  listen(old, listeners.get(next));
  patchChildren(old, [...next.childNodes]);
  if (isField && drawnValue(old) !== before) old.value = drawnValue(old) ?? "";
  return true;
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function patchChildren(parent, wanted) {
  const shown = [...parent.childNodes];
  for (const [index, next] of wanted.entries()) {
    if (!shown[index]) parent.append(next);
    else if (shown[index] !== next && !patch(shown[index], next)) shown[index].replaceWith(next);
  }
  for (const spare of shown.slice(wanted.length)) spare.remove();
}

/**
 * Gives an element this content, by changing what differs. So a redraw in mid-click, or with a list open or a value
 * half typed, loses nothing. A control that has to move hands the focus to its successor of the same name.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  patchChildren(
    parent,
    present(children).map((child) => (typeof child === "string" ? new Text(child) : child)),
  );
  const name = !focused?.isConnected && focused?.getAttribute("name");
  const successor = name && parent.querySelector(`[name="${CSS.escape(name)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}
