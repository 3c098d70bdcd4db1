/** The server's drawing of the order that the links give. It shares the selection with the text. */

import { ask } from "./api.js";
import { afterPause, watch } from "./changes.js";
import { byId } from "./dom.js";
import { restMilliseconds, whenSaved } from "./insight.js";
import { layer } from "./layer.js";
import { outbox } from "./outbox.js";
import { select, selection } from "./selection.js";
import { visible } from "./sheet.js";
import { currentTab } from "./tabs.js";
import { sentenceCount, sentenceSpan } from "./text.js";
import { toneOf } from "./wording.js";

const STRETCH = 20; // sentences; a long document's timeline shows three such stretches around the screen
const frame = byId("timeline-drawing");
let shown = "";

const load = whenSaved(async () => {
  if (currentTab !== "timeline" || !sentenceCount) return;
  const stretch = sentenceCount > 3 * STRETCH && visible.size ? Math.floor(Math.min(...visible) / STRETCH) : 1;
  const [first, last] = [Math.max(stretch - 1, 0) * STRETCH, Math.min((stretch + 2) * STRETCH, sentenceCount) - 1];
  const wanted = `${outbox.version} ${first} ${last}`;
  if (wanted === shown) return;
  const answer = await ask("timeline/", { start: String(sentenceSpan(first)[0]), end: String(sentenceSpan(last)[1]) });
  if (!answer) return;
  shown = wanted;
  frame.innerHTML = answer; // the server escapes the words in it
  for (const bar of frame.querySelectorAll(".bar.event")) {
    const mark = layer.marks.get(bar.getAttribute("data-id") ?? "");
    if (mark) bar.setAttribute("data-tone", toneOf(mark));
  }
  highlight();
});

function highlight() {
  if (currentTab !== "timeline") return;
  const chosen = [selection.mark, selection.pair?.target];
  for (const bar of frame.querySelectorAll(".bar"))
    bar.classList.toggle("selected", chosen.includes(bar.getAttribute("data-id")));
  const [selected, screen] = [[...frame.querySelectorAll(".selected")], byId("timeline").getBoundingClientRect()];
  const isInSight = selected
    .map((bar) => bar.getBoundingClientRect())
    .some(({ top, bottom }) => top > screen.top && bottom < screen.bottom);
  if (!isInSight) selected[0]?.scrollIntoView({ block: "center" });
}

frame.addEventListener("click", ({ target }) => {
  const id = target instanceof Element && target.closest(".bar")?.getAttribute("data-id");
  if (id) select(id);
});
watch(["saved", "layout"], afterPause(restMilliseconds, load));
watch(["tab"], load);
watch(["selection"], highlight);
