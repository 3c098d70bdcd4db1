"""Marks as runs of tokens, for the formats that point at tokens."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import accumulate, chain, pairwise

from corpus.analysis import Span
from corpus.document import Document, Segmentation, tidy_spans
from corpus.tokens import segmentation_of

_NOT_SPACE = re.compile(r"\S+")


class Tokens:
    """A document's tokens, cut where a mark begins or ends inside one, so that each mark is whole tokens."""

    def __init__(self, document: Document) -> None:
        self._take(segmentation_of(document))
        spans = [span for mark in document.annotations.marks.values() for span in mark.spans]
        starts, ends = set(self._starts), set(self._ends)
        cuts = {start for start, _ in spans if start not in starts} | {end for _, end in spans if end not in ends}
        missed = self._between_tokens(document.text, spans)
        if cuts or missed:
            self._take(_recut(document.text, self.sentences, missed, sorted({*chain.from_iterable(spans)})))

    def _take(self, sentences: Segmentation) -> None:
        self.sentences = sentences
        self.spans = list(chain.from_iterable(sentences))
        self._starts = [start for start, _ in self.spans]
        self._ends = [end for _, end in self.spans]

    def _between_tokens(self, text: str, spans: Iterable[Span]) -> set[Span]:
        """Marked characters that belong to no token, such as a direction mark."""
        gaps: set[int] = set()
        for start, end in spans:
            first, stop = bisect_right(self._starts, start), bisect_left(self._starts, end)
            is_covered_to_end = stop > 0 and self._ends[stop - 1] >= end
            is_covered_at_start = first > 0 and self._ends[first - 1] > start
            gaps.update(range(first, stop + (not is_covered_to_end or not is_covered_at_start)))
        ends, starts = [0, *self._ends], [*self._starts, len(text)]
        return {match.span() for gap in gaps for match in _NOT_SPACE.finditer(text, ends[gap], starts[gap])}

    def under(self, spans: Iterable[Span]) -> list[int]:
        starts, ends = self._starts, self._ends
        return [i for start, end in spans for i in range(bisect_right(ends, start), bisect_left(starts, end))]

    def numbered(self) -> Iterable[tuple[int, list[Span]]]:
        """Each sentence, after the index of its first token."""
        return zip(accumulate(map(len, self.sentences), initial=0), self.sentences, strict=False)


def _recut(text: str, sentences: Segmentation, missed: set[Span], cuts: list[int]) -> Segmentation:
    grown = [list(sentence) for sentence in sentences if sentence] or [[]]
    openings = [sentence[0][0] for sentence in grown[1:]]
    for span in missed:
        grown[bisect_right(openings, span[0])].append(span)

    def pieces(start: int, end: int) -> list[Span]:
        inside = cuts[bisect_right(cuts, start) : bisect_left(cuts, end)]
        if not inside:
            return [(start, end)]
        return [tidy for piece in pairwise([start, *inside, end]) for tidy in tidy_spans(text, [piece])]

    return [[piece for token in sorted(sentence) for piece in pieces(*token)] for sentence in grown]
