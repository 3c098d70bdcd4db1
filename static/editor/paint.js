/** Marks, drawn behind the text of each visible sentence. The words themselves stay whole, so nothing can move them. */

import { watch } from "./changes.js";
import { classes, svg, t } from "./dom.js";
import { spread, widthOf } from "./labels.js";
import { creationTime, isUnsure, marksIn } from "./layer.js";
import { rightToLeft } from "./page.js";
import { selection } from "./selection.js";
import { blocks, boxesIn, layoutVersion, sheet, visible } from "./sheet.js";
import { labelOf, toneOf } from "./wording.js";

/** @import { Box } from "./sheet.js" */
/** @import { Mark } from "./types.js" */

// From the middle of a line, in pixels.
export const BOX = 16;
const TIE = 23;
const LABEL = 28;

/** @type {Map<number, {marks: Mark[], layout: string, drawing: SVGElement}>} */
const drawn = new Map();

/** @param {Box} box */
export const middleOf = (box) => (box.left + box.right) / 2;

/**
 * @param {Box} box
 * @param {number} [margin]
 */
export function rectangle({ left, right, y }, margin = 0) {
  const [x, width] = [left - 1.5 - margin, right - left + 3 + 2 * margin];
  return svg("rect", { x, width, y: y - BOX - margin, height: 2 * (BOX + margin), rx: 6 + margin });
}

/**
 * A bracket under the words, from one part to the next. Over a line's end it trails off and comes in again.
 * @param {Box} from
 * @param {Box} to
 */
function tie(from, to) {
  const onward = rightToLeft ? -1 : 1;
  const [start, end] = rightToLeft ? [from.left + 4, to.right - 4] : [from.right - 4, to.left + 4];
  const leave = `M${start} ${from.y + BOX}v2q0 ${TIE - BOX - 2} ${5 * onward} ${TIE - BOX - 2}`;
  const arrive = `H${end - 5 * onward}q${5 * onward} 0 ${5 * onward} ${BOX + 2 - TIE}v-2`;
  const [lineStart, lineEnd] = onward > 0 ? [44, sheet.clientWidth - 20] : [sheet.clientWidth - 44, 20];
  const across = from.y === to.y ? "" : `H${lineEnd}M${lineStart} ${to.y + TIE}`;
  return svg("path", { class: "tie", d: leave + across + arrive });
}

/**
 * @param {number} sentence
 * @param {Mark[]} marks
 */
function drawing(sentence, marks) {
  const placed = marks.map((mark) => {
    const parts = mark.spans.map((span) => boxesIn(sentence, [span])).filter((boxes) => boxes.length);
    const text = isUnsure(mark) ? t("{label}?", { label: `\u2068${labelOf(mark)}\u2069` }) : labelOf(mark);
    const narrowFirst = parts.flat().sort((a, b) => a.right - a.left - (b.right - b.left));
    const widestOfEachLine = [...new Map(narrowFirst.map((box) => [box.y, box])).values()];
    const labels = widestOfEachLine.map((box) => ({ text, x: middleOf(box), y: box.y, width: widthOf(text) }));
    return { mark, parts, labels };
  });
  spread(
    placed.flatMap(({ labels }) => labels),
    sheet.clientWidth,
  );
  // The split ones first, so that their ties pass under the labels of the marks between.
  placed.sort((a, b) => b.parts.length - a.parts.length);
  const groups = placed.map(({ mark, parts, labels }) => {
    const state = classes("mark", !mark.confirmed && "proposed", isUnsure(mark) && "unsure");
    const direction = mark.tag === "TIMEX3" ? "ltr" : document.dir;
    return svg(
      "g",
      { class: state, "data-id": mark.id, "data-tone": toneOf(mark) },
      ...parts.slice(1).map(([to], index) => tie(parts[index][parts[index].length - 1], to)),
      ...parts.flat().map((box) => rectangle(box)),
      ...labels.map(({ text, x, y }) => svg("text", { x, y: y + LABEL, direction }, text)),
    );
  });
  return svg("svg", { class: "marks", "aria-hidden": "true" }, ...groups);
}

function paint() {
  const layout = `${layoutVersion} ${creationTime()?.attrs.calendar}`; // the labels of times follow its calendar
  // All measuring comes before all changing, so that the browser lays out once.
  const fresh = [...visible].flatMap((sentence) => {
    const [marks, old] = [marksIn(sentence), drawn.get(sentence)];
    if (old?.marks === marks && old.layout === layout) return [];
    return [{ sentence, marks, layout, drawing: drawing(sentence, marks) }];
  });
  for (const { sentence, ...next } of fresh) {
    drawn.get(sentence)?.drawing.remove();
    blocks[sentence].append(next.drawing);
    drawn.set(sentence, next);
  }
  const ends = [selection.mark, selection.pair?.target];
  for (const [sentence, { drawing }] of drawn) {
    if (visible.has(sentence)) {
      for (const group of drawing.children) {
        const end = ends.indexOf(group.getAttribute("data-id") ?? "");
        group.classList.toggle("selected", end >= 0);
        group.classList.toggle("first", end === 0 && Boolean(selection.pair));
        group.classList.toggle("second", end === 1);
      }
    } else {
      drawing.remove();
      drawn.delete(sentence);
    }
  }
}

watch(["layer", "layout", "selection"], paint);
