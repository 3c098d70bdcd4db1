"""A project's own word lists, which have the last word over rules and models alike."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from classifiers.rules.events import describe_event, event_lemma
from corpus.document import Document, Mark
from corpus.spelling import fold
from corpus.translation import gettext_noop

LISTED = gettext_noop("The project lists it as an event")
LONGEST_PHRASE = 6  # words


class WordLists(Struct, frozen=True):
    """Words and phrases, in any spelling. A dictionary form («صحبت کردن», "attack") stands for all its forms."""

    always: list[str] = []
    never: list[str] = []
    classes: dict[str, str] = {}  # the event class of each word

    def apply(self, document: Document, marks: list[Mark]) -> list[Mark]:
        """The proposals with these lists' events added, dropped and reclassed. "Never" outweighs "always"."""
        if not (self.always or self.never or self.classes):
            return marks
        never = set(map(fold, self.never))
        classes = {fold(word): name for word, name in self.classes.items()}
        kept = []
        for mark in [*marks, *self._additions(document, marks)]:
            names = _names(document, mark) if mark.tag == "EVENT" else []
            if never.isdisjoint(names):
                listed = [classes[name] for name in names if name in classes]
                kept.append(replace(mark, attrs=mark.attrs | {"class": listed[0]}) if listed else mark)
        return sorted(kept, key=lambda mark: mark.spans)

    def _additions(self, document: Document, marks: list[Mark]) -> Iterator[Mark]:
        """The longest listed phrase at each place. What is already part of a mark stays there."""
        always, analysis = set(map(fold, self.always)), document.parse
        taken = {index for mark in marks for index in analysis.indexes(mark.spans)}
        for first, stop in analysis.sentences if always else ():
            for start in range(first, stop):
                before, longest = "", range(0)
                for at in range(start, min(start + LONGEST_PHRASE, stop)):
                    if at in taken:
                        break
                    token = analysis.tokens[at]
                    forms = (token.norm, token.base, event_lemma(document, [(token.start, token.end)]))
                    if any(before + form in always for form in forms):
                        longest = range(start, at + 1)
                    before += token.norm
                    if not any(entry.startswith(before) for entry in always):
                        break
                if spans := analysis.spans(longest):
                    taken.update(longest)
                    attrs = describe_event(document, spans)
                    yield Mark("", "EVENT", spans, attrs=attrs, origin="rule", confirmed=False, reason=LISTED)


def _names(document: Document, mark: Mark) -> list[str]:
    """What a list may call an event: its words as they stand, its dictionary form, or a verb's past stem."""
    lemma = event_lemma(document, mark.spans)
    is_persian_verb = document.lang == "fa" and mark.attrs.get("pos") == "VERB"
    return [fold(document.words(mark)), lemma, *([lemma.removesuffix("ن")] if is_persian_verb else [])]
