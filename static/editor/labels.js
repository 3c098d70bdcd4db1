/** Room for the small labels between the lines. */

const canvas = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** @param {string} label */
export function widthOf(label) {
  canvas.font = "500 12px Vazirmatn";
  return canvas.measureText(label).width;
}

/**
 * Moves the labels of each line apart until none overlaps or leaves the sheet.
 * @template {{x: number, y: number, width: number}} T
 * @param {T[]} labels x is the middle of each
 * @param {number} sheetWidth
 */
export function spread(labels, sheetWidth) {
  const sorted = labels.toSorted((a, b) => a.y - b.y || a.x - b.x);
  /** @type {(one: T, other: T) => number} */
  const apart = (one, other) => (one.width + other.width) / 2 + 4;
  for (const [index, label] of sorted.entries()) {
    const before = sorted[index - 1];
    label.x = Math.max(label.x, before?.y === label.y ? before.x + apart(before, label) : label.width / 2);
  }
  for (const [index, label] of [...sorted.entries()].reverse()) {
    const after = sorted[index + 1];
    label.x = Math.min(label.x, after?.y === label.y ? after.x - apart(after, label) : sheetWidth - label.width / 2);
  }
  return labels;
}
