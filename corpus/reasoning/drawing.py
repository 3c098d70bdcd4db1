"""A timeline as SVG. It has no style or script of its own, so a page can show it as it is, and restyle it."""

from collections.abc import Iterator
from textwrap import shorten
from xml.sax.saxutils import escape, quoteattr

from corpus.reasoning.timeline import Bar, Thread, Timeline
from corpus.translation import gettext as _

WIDTH, MARGIN, ROW, BAR, GAP, LEGEND = 320, 12, 30, 7, 10, 62
LONGEST_LABEL = 26
COLOURS = {"event": "#3b74d9", "time": "#c27a0e", "creation": "#d6456b"}
FONTS = "Vazirmatn, 'Noto Sans Arabic', Tahoma, sans-serif"


def svg(timeline: Timeline, rtl: bool) -> str:
    """Earlier is on the right if `rtl`."""
    pen = _Pen(rtl)
    parts, top = [*pen.legend()], LEGEND
    for thread in timeline.threads:
        height = ROW * len(thread.bars) + MARGIN
        parts += [f'<g class="thread" transform="translate(0 {top})">', *pen.thread(thread, height), "</g>"]
        top += height + GAP
    if timeline.unplaced:
        parts.append(
            pen.note(MARGIN, top + 10, _("Events in no order yet: {count}").format(count=len(timeline.unplaced)))
        )
        top += ROW
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="timeline" viewBox="0 0 {WIDTH} {top}" width="{WIDTH}" '
        f'height="{top}" role="group" aria-label={quoteattr(_("Timeline"))} direction="{"rtl" if rtl else "ltr"}" '
        f'font-family="{FONTS}" font-size="12" fill="currentColor">{"".join(parts)}</svg>'
    )


class _Pen:
    """Takes distances from the earlier side, whichever that is."""

    def __init__(self, rtl: bool) -> None:
        self.rtl = rtl

    def legend(self) -> Iterator[str]:
        yield self.note(MARGIN, 14, _("earlier"))
        yield self.note(WIDTH - MARGIN, 14, _("later"), "end")
        start, tip, back = self._x(80), self._x(WIDTH - 70), self._x(WIDTH - 76)
        arrow = f"M{start} 10H{tip}L{back} 6M{tip} 10L{back} 14"
        yield f'<path d="{arrow}" fill="none" stroke="currentColor" opacity=".5"/>'
        yield self._solid(MARGIN, 36, 25, COLOURS["event"]) + self.note(42, 32, _("holds here"))
        yield self._dashed(160, 184, 25, COLOURS["event"]) + self.note(190, 32, _("somewhere in here"))
        yield self.note(MARGIN, 51, _("Each box has its own scale."))

    def thread(self, thread: Thread, height: int) -> Iterator[str]:
        step = (WIDTH - 2 * MARGIN) / (thread.columns + 1)
        yield self._rect(
            0.5, WIDTH - 0.5, 0, height, 'rx="8" fill-opacity=".03" stroke="currentColor" stroke-opacity=".2"'
        )
        for bar in thread.bars:
            if bar.kind != "event" and bar.is_exact:
                start, end = (MARGIN + column * step for column in bar.reach)
                yield self._rect(start, end, 1, height - 2, f'class="anchor" fill="{COLOURS[bar.kind]}" opacity=".1"')
        for row, bar in enumerate(thread.bars):
            yield self._bar(bar, step, row * ROW + 4)

    def note(self, at: float, y: float, text: str, anchor: str = "start") -> str:
        return self._text(at, y, _isolated(text), anchor, 'font-size="11" opacity=".75"')

    def _bar(self, bar: Bar, step: float, top: int) -> str:
        colour, y = COLOURS[bar.kind], top + ROW - BAR - 2
        start, end = (MARGIN + column * step for column in bar.reach)
        shapes = "" if bar.is_exact else self._dashed(start, end, y, colour)
        if bar.holds:
            shapes += self._solid(MARGIN + bar.holds[0] * step, MARGIN + bar.holds[1] * step, y, colour)
        words = _("Creation time") if bar.kind == "creation" else bar.words
        short = shorten(words, LONGEST_LABEL, placeholder="…")
        label = _isolated(words[:LONGEST_LABEL] if short == "…" else short)
        if bar.value:
            label += f" \N{LEFT-TO-RIGHT ISOLATE}{bar.value[:LONGEST_LABEL]}\N{POP DIRECTIONAL ISOLATE}"
        # No font is at hand to measure with, so a label that may not fit after its bar's start is set back.
        room = 6 * len(label)
        at, anchor = (start, "start") if start + room < WIDTH else (max(end, min(room, WIDTH - MARGIN)), "end")
        return (
            f'<g class="bar {bar.kind}" data-id={quoteattr(bar.id)}><title>{escape(" ".join(words.split()))}</title>'
            + self._rect(4, WIDTH - 4, top + 1, ROW, 'class="row" rx="4" fill-opacity="0"')
            + shapes
            + self._text(at, y - 5, label, anchor)
            + "</g>"
        )

    def _solid(self, start: float, end: float, y: float, colour: str) -> str:
        return self._rect(start, end, y, BAR, f'class="holds" rx="3" fill="{colour}" stroke="{colour}"')

    def _dashed(self, start: float, end: float, y: float, colour: str) -> str:
        paint = f'class="reach" rx="3" fill="{colour}" fill-opacity=".1" stroke="{colour}" stroke-dasharray="3 3"'
        return self._rect(start, end, y, BAR, paint)

    def _rect(self, start: float, end: float, y: float, height: float, paint: str) -> str:
        left = min(self._x(start), self._x(end))
        return f'<rect x="{left}" y="{y}" width="{end - start:.1f}" height="{height}" {paint}/>'

    def _text(self, at: float, y: float, text: str, anchor: str, paint: str = "") -> str:
        return f'<text x="{self._x(at)}" y="{y}" text-anchor="{anchor}" {paint}>{escape(text)}</text>'

    def _x(self, at: float) -> float:
        return round(WIDTH - at if self.rtl else at, 1)


def _isolated(text: str) -> str:
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
