/** Starts the editor. Each part draws itself when what it watches changes: see changes.js. */

import "./paint.js";
import "./dock.js";
import "./inspector.js";
import "./toolbar.js";
import "./timeline.js";
import "./history.js";
import "./help.js";
import { notify, watch } from "./changes.js";
import { loadComments } from "./comments.js";
import { loadOverview } from "./insight.js";
import { listenToKeys } from "./keyboard.js";
import { refresh, start } from "./outbox.js";
import { follow } from "./overlay.js";
import { page } from "./page.js";
import { listenToPointer } from "./pointer.js";
import { moveTo, select, update } from "./selection.js";
import { layOut, scroller } from "./sheet.js";
import { wordAt } from "./text.js";

/** What the adjudication panel may do with the editor. @typedef {typeof editor} Editor */
const editor = {
  select,
  refresh,
  /** @param {import("./types.js").Span[]} spans */
  reveal: (spans) => update({ outline: spans }),
  /** Called after each change that the server has stored. @param {() => unknown} callback */
  onChange: (callback) => watch(["saved"], callback),
};

layOut();
start();
listenToKeys();
listenToPointer();
watch(["selection"], follow); // the last to watch, as the dock may just have taken room from the text
scroller.focus();

const query = new URLSearchParams(location.search);
if (query.has("mark")) select(query.get("mark"));
else if (query.has("at")) moveTo(wordAt(Number(query.get("at"))));

// The text comes first: nothing else is asked for until it is on the screen.
requestAnimationFrame(() =>
  setTimeout(async () => {
    loadOverview();
    loadComments();
    notify("tab");
    const panel = document.getElementById("review-panel");
    if (panel) (await import(page.urls.review)).mount(panel, editor);
  }),
);
