/** The cursor, and the arcs of links. An arc keeps to the space between lines and to the margins. */

import { notify, watch } from "./changes.js";
import { byId, classes, svg } from "./dom.js";
import { insight } from "./insight.js";
import { spread, widthOf } from "./labels.js";
import { layer, linksOf, relationFrom, sentenceOf } from "./layer.js";
import { pairLink, pairMarks, pairRelation } from "./linking.js";
import { rightToLeft } from "./page.js";
import { BOX, middleOf, rectangle } from "./paint.js";
import { draft, selectedMark, selection, underCursor } from "./selection.js";
import { PITCH, boxesOf, bringIntoView, sheet, visible } from "./sheet.js";
import { nameOf, relationName } from "./wording.js";

/** @import { Box } from "./sheet.js" */
/** @import { Mark, Span } from "./types.js" */

/** @typedef {{from: Mark, to: Mark, label: string, style: string, link?: string}} Arc read from `from` */

const LANE = 30; // above the middle of a line
const MOST_CHIPS = 3;
const MOST_INFERRED = 4;
const overlay = byId("overlay");
export let allLinksShown = false;

export function toggleAllLinks() {
  allLinksShown = !allLinksShown;
  notify("panel");
}

/** @type {(one: Mark, other: Mark) => boolean} */
const areNear = (one, other) => Math.abs((sentenceOf(one) ?? NaN) - (sentenceOf(other) ?? NaN)) <= 1;

/**
 * @param {{id?: string, source: string, target: string, relation: string}} link
 * @param {string} end
 * @param {string} style
 * @returns {Arc[]}
 */
function arcOf(link, end, style) {
  const [from, to] = [end, link.source === end ? link.target : link.source].map((id) => layer.marks.get(id));
  if (!from || !to || from === to) return [];
  if (!from.spans.length) return to.spans.length ? arcOf(link, to.id, style) : [];
  return [{ from, to, label: relationName(relationFrom(link, end)), style, link: link.id }];
}

function arcs() {
  const { pair } = selection;
  const mark = selectedMark();
  if (pair?.target) {
    const link = { source: pair.source, target: pair.target, relation: pairRelation() ?? "…" };
    return arcOf(link, pair.source, pairLink()?.confirmed ? "own" : "own proposed");
  }
  const own = mark ? linksOf(mark.id) : [];
  const others = allLinksShown ? [...layer.links.values()].filter((link) => !own.includes(link)) : [];
  const inferred = (insight().inferred ?? []).flatMap((link) => arcOf(link, link.source, "inferred"));
  return [
    ...others
      .flatMap((link) => arcOf(link, link.source, link.confirmed ? "" : "proposed"))
      .filter(({ from }) => visible.has(sentenceOf(from) ?? -1)),
    ...inferred.filter(({ from, to }) => areNear(from, to)).slice(0, MOST_INFERRED),
    ...own
      .sort((a, b) => Number(a.confirmed) - Number(b.confirmed))
      .flatMap((link) =>
        arcOf(link, link.target === mark?.id ? link.target : link.source, link.confirmed ? "own" : "own proposed"),
      ),
  ];
}

/**
 * A line through points, with round corners.
 * @param {number[][]} points
 */
function rounded(points) {
  const corners = points.slice(1, -1).map(([x, y], index) => {
    /** @param {number[]} other */
    const towards = ([otherX, otherY]) => {
      const share = Math.min(0.5, 7 / (Math.hypot(otherX - x, otherY - y) || 1));
      return `${x + (otherX - x) * share} ${y + (otherY - y) * share}`;
    };
    return `L${towards(points[index])}Q${x} ${y} ${towards(points[index + 2])}`;
  });
  return `M${points[0].join(" ")}${corners.join("")}L${points[points.length - 1].join(" ")}`;
}

/**
 * @param {Box} from
 * @param {Box} to
 * @param {number} shift off the middle of the lane
 */
function route(from, to, shift) {
  const [start, end] = [middleOf(from), middleOf(to)];
  if (from.y < to.y && to.y - from.y < 2 * PITCH) {
    // The next line's lane is just below, and is reached from a corner, clear of the mark's label.
    const [corner, lane] = [end < start ? from.left + 3 : from.right - 3, to.y - LANE + shift];
    return rounded([
      [corner, from.y + BOX],
      [corner, lane],
      [end, lane],
      [end, to.y - BOX],
    ]);
  }
  const margin = rightToLeft ? sheet.clientWidth - 42 : 42;
  const [out, back] = [from.y - LANE + shift, to.y - LANE + shift];
  const around =
    from.y === to.y
      ? []
      : [
          [margin + shift, out],
          [margin + shift, back],
        ];
  return rounded([[start, from.y - BOX], [start, out], ...around, [end, back], [end, to.y - BOX]]);
}

/** @param {Mark} mark */
const anchorOf = (mark) => boxesOf(mark.spans.slice(-1))[0];

/** @param {Arc[]} shown */
function drawArcs(shown) {
  const paths = [];
  const labels = [];
  const [chips, trunks] = [new Map(), new Map()];
  for (const arc of shown) {
    const from = anchorOf(arc.from);
    const to = areNear(arc.from, arc.to) ? anchorOf(arc.to) : undefined;
    if (!from) continue;
    // The arcs of one mark share a trunk; those of different marks keep apart.
    if (!trunks.has(arc.from)) trunks.set(arc.from, [0, -3, 3][trunks.size % 3]);
    if (to) paths.push(svg("path", { class: classes("arc", arc.style), d: route(from, to, trunks.get(arc.from)) }));
    else if (chips.set(arc.from, (chips.get(arc.from) ?? 0) + 1).get(arc.from) > MOST_CHIPS) continue;
    const name = nameOf(arc.to);
    const text = to ? arc.label : `${arc.label} \u2068${name.length > 24 ? `${name.slice(0, 22)}…` : name}\u2069`;
    labels.push({
      arc,
      text,
      far: !to,
      x: middleOf(to ?? from),
      y: (to ?? from).y - LANE,
      width: widthOf(text) + 14,
    });
  }
  const pills = spread(labels, sheet.clientWidth).map(({ arc, text, far, x, y, width }) =>
    svg(
      "g",
      { class: classes("pill", far && "chip", arc.style), "data-link": arc.link },
      svg("rect", { x: x - width / 2, y: y - 8.5, width, height: 17, rx: 8.5 }),
      svg("text", { x, y: y + 4, direction: document.dir }, text),
    ),
  );
  return [...paths, ...pills];
}

/**
 * @param {string} kind
 * @param {Span[]} spans
 * @param {number} [margin]
 */
const frames = (kind, spans, margin) =>
  svg("g", { class: kind }, ...boxesOf(spans).map((box) => rectangle(box, margin)));

function draw() {
  const cursor = underCursor();
  const underline = boxesOf(cursor && selection.mode !== "pass" ? [cursor] : []).map(({ left, right, y }) =>
    svg("path", { class: "cursor", d: `M${left + 1} ${y + BOX - 2}H${right - 1}` }),
  );
  overlay.replaceChildren(
    frames("draft", selection.mode === "extent" && cursor ? [cursor] : draft()),
    frames("held", selection.held),
    frames("outline", selection.outline, 3),
    ...underline,
    ...drawArcs(arcs()),
  );
}

/** Keeps in sight what is being worked on. */
export function follow() {
  const cursor = underCursor();
  const pair = selection.mode === "pass" ? pairMarks().flatMap((mark) => mark.spans) : [];
  bringIntoView([selection.outline, pair].find((spans) => spans.length) ?? (cursor ? [cursor] : []));
}

watch(["layer", "layout", "selection", "insight", "panel"], draw);
