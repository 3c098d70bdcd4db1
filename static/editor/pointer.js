/** The mouse on the text. */

import { canEdit, layer } from "./layer.js";
import { linkTo } from "./linking.js";
import { markAs, pick, toggleWords } from "./marking.js";
import { moveTo, select, selectedMark, selection, takeRun, underCursor, update } from "./selection.js";
import { offsetAt, scroller, sheet, wordNear } from "./sheet.js";
import { overlap, tidy, wordAt, wordSpan, wordsOf } from "./text.js";

/** Where a drag began. @type {{offset: number, word: number} | null} */
let pressed = null;
let dragged = false;

/** @param {MouseEvent} event */
function placeOf(event) {
  const near = wordNear(event.clientX, event.clientY);
  return (
    near && {
      word: near.word,
      onWord: near.distance < 6,
      offset: offsetAt(event.clientX, event.clientY) ?? wordSpan(near.word)[0],
    }
  );
}

/**
 * The id that the topmost drawing under the pointer has in an attribute.
 * @param {MouseEvent} event
 * @param {string} attribute
 */
const idAt = (event, attribute) =>
  document
    .elementsFromPoint(event.clientX, event.clientY)
    .map((element) => element.closest(`[${attribute}]`)?.getAttribute(attribute))
    .find(Boolean);

/** @param {MouseEvent} event */
const markAt = (event) => layer.marks.get(idAt(event, "data-id") ?? "");

/** @param {MouseEvent} event */
function click(event) {
  const [place, mark, link] = [placeOf(event), markAt(event), idAt(event, "data-link")];
  if (link) return select(link);
  if (!place || !(place.onWord || mark)) return select(null);
  const adding = (event.ctrlKey || event.metaKey) && canEdit();
  if (event.shiftKey && mark && selection.mark) return linkTo(mark);
  if (selection.mode === "extent" || (adding && selectedMark())) return toggleWords(wordSpan(place.word));
  const current = underCursor();
  if (adding && current && !overlap(selection.held, [current])) pick();
  const onMark = !mark || overlap(mark.spans, [wordSpan(place.word)]);
  return moveTo(onMark ? place.word : wordAt(mark.spans[0][0]), mark);
}

/** A drag takes whole words; with Alt, single letters. @param {MouseEvent} event */
function drag(event) {
  const place = placeOf(event);
  if (
    !pressed ||
    !place ||
    (!dragged && (event.altKey ? place.offset === pressed.offset : place.word === pressed.word))
  )
    return;
  const edges = event.altKey ? [pressed.offset, place.offset] : [pressed.word, place.word].flatMap(wordSpan);
  const [run] = tidy([[Math.min(...edges), Math.max(...edges)]]);
  if (!run) return;
  dragged = true;
  update({ anchor: pressed.word, word: place.word });
  takeRun(run);
}

/** Lights up all the parts of the mark under the pointer. @param {MouseEvent} event */
function hover(event) {
  const id = idAt(event, "data-id");
  for (const group of sheet.querySelectorAll(".mark"))
    group.classList.toggle("lit", group.getAttribute("data-id") === id);
}

/** Text can't be selected the browser's way, so copying takes the editor's selection. @param {ClipboardEvent} event */
function copy(event) {
  const cursor = underCursor();
  if (document.activeElement !== scroller || !cursor) return;
  event.clipboardData?.setData("text/plain", wordsOf(selectedMark()?.spans ?? [cursor]));
  event.preventDefault();
}

export function listenToPointer() {
  sheet.addEventListener("mousedown", (event) => {
    event.preventDefault();
    scroller.focus({ preventScroll: true });
    [pressed, dragged] = [event.button === 0 ? placeOf(event) : null, false];
  });
  sheet.addEventListener("mousemove", (event) => (event.buttons === 1 ? drag(event) : hover(event)));
  sheet.addEventListener("click", (event) => {
    if (!dragged) click(event);
    else if (selection.mode === "extent") pick();
    pressed = null;
  });
  sheet.addEventListener("dblclick", () => canEdit() && !selection.mark && markAs("EVENT"));
  sheet.addEventListener("contextmenu", (event) => {
    const mark = markAt(event);
    if (!mark || !selection.mark) return;
    event.preventDefault();
    linkTo(mark);
  });
  document.addEventListener("copy", copy);
}
