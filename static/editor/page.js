/** What the server put in the page. */

import { byId } from "./dom.js";

/** @type {import("./types.js").Page} */
export const page = JSON.parse(byId("editor-data").textContent ?? "");

export const rightToLeft = page.lang === "fa";

/** The attributes of an element that holds the document's words. */
export const inTextLanguage = { lang: page.lang, dir: rightToLeft ? "rtl" : "ltr" };
