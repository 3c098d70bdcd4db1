"""Inline TimeML as TempEval-3's schema has it, where a mark is one stretch of text and holds no other."""

import re
from collections.abc import Iterator

from corpus.analysis import Span
from corpus.document import Document, Link, Mark, tidy_spans
from corpus.formats import losses
from corpus.formats.draft import numbered_ids, unused_ids
from corpus.formats.kept import Kept, Section
from corpus.formats.markup import DECLARATION, attributes, escaped
from corpus.formats.report import Report
from corpus.formats.timeml_reader import ID_NAMES, IS_TEXT
from corpus.formats.timeml_values import ALLOWED, LINK_RELATIONS, allowed_attributes
from corpus.schema import ID_PREFIXES
from corpus.text import is_xml_name
from corpus.translation import gettext_noop

_REFERENCES = dict.fromkeys(("anchorTimeID", "beginPoint", "endPoint", "magnitude"), "TIMEX3") | {"signalID": "SIGNAL"}
_OF_INSTANCES = {*ALLOWED["MAKEINSTANCE"], "eiid"}
_FREE_RUN = re.compile(b"\0+")


def write(document: Document, report: Report) -> bytes:
    losses.report_extras(document, report, meta=["title"], has_instances=True)
    return _Writer(document, report).file().encode()


def _of_instance(event: Mark) -> dict[str, str]:
    return {name: value for name, value in event.attrs.items() if name in _OF_INSTANCES}


class _Writer:
    def __init__(self, document: Document, report: Report) -> None:
        self.document, self.report = document, report
        self.marks, self.links = document.annotations.marks, document.annotations.links
        self.kept = Kept.of(document.annotations.kept)
        self.ids = numbered_ids("l", self.links)
        for tag in ID_NAMES:
            self.ids |= numbered_ids(ID_PREFIXES[tag], (id for id, m in self.marks.items() if m.tag == tag))
        report.changed(losses.NEW_ID, count=sum(old != new for old, new in self.ids.items()))
        self.linked = {end for link in self.links.values() for end in (link.source, link.target)}
        self.unwritten = dict(self.marks)
        self.instances: dict[tuple[str, str | None], str] = {}  # by event and stated id; None for its first

    def file(self) -> str:
        sections = self._sections()
        places = self._places([section.stretch for section in sections if section.stretch])
        parts = [self._section(section, places) for section in sections]
        parts += [self._mark(id, "") for id in list(self.unwritten)]
        parts += self._instances()
        parts += filter(None, map(self._link, self.links.values()))
        return f'{DECLARATION}<TimeML xml:lang="{self.document.lang}">\n' + "\n".join(parts) + "\n</TimeML>\n"

    def _sections(self) -> list[Section]:
        """Those that the document came with, if they still make up its text, and what they lack."""
        document, sections = self.document, list(self.kept.sections)
        stretches = [section.stretch for section in sections if section.stretch]
        starts = [0, *(end + 2 for _start, end in stretches)]
        is_whole = starts == [*(start for start, _end in stretches), len(document.text) + 2] == sorted(starts)
        is_whole &= all(document.text.startswith("\n\n", end) for _start, end in stretches[:-1])
        is_whole &= any(section.tag == "TEXT" and section.stretch for section in sections)
        names = [name for section in sections for name in (section.tag, *section.attrs)]
        if not is_whole or not all(is_xml_name(name) and name not in {*ALLOWED, "TimeML", "xmlns"} for name in names):
            sections = [Section("DOCID", text=document.name), Section("TEXT", stretch=(0, len(document.text)))]
        if (title := document.meta.get("title")) and not any(s.tag in {"TITLE", "HL", "HEADLINE"} for s in sections):
            sections.insert(1 if len(sections) > 1 else 0, Section("TITLE", text=title))
        time = document.annotations.creation_time
        if time and not time.spans and not any(time.id in section.marks for section in sections):
            value = time.attrs.get("value", "")
            sections.insert(1 if len(sections) > 1 else 0, Section("DCT", text=value, marks={time.id: (0, len(value))}))
        return sections

    def _places(self, stretches: list[Span]) -> list[tuple[Span, str]]:
        """Shorter marks choose first. A split mark is written on its verb: the last piece in Persian."""
        text, places = self.document.text, []
        taken = bytearray(len(text) + 2)
        for _start, end in stretches:
            taken[end : end + 2] = b"\1\1"
        for mark in sorted((m for m in self.marks.values() if m.spans), key=lambda m: sum(e - s for s, e in m.spans)):
            start, end = mark.spans[-1 if self.document.lang == "fa" else 0]
            if len(mark.spans) > 1:
                self.report.changed(gettext_noop("a split mark, now on one of its pieces"), self.document.words(mark))
            if taken.find(1, start, end) >= 0:
                message = gettext_noop("a mark that overlaps another, now on the words that are left")
                self.report.changed(message, self.document.words(mark))
                free = [s for run in _FREE_RUN.finditer(taken, start, end) for s in tidy_spans(text, [run.span()])]
                if not free:
                    continue
                start, end = max(free, key=lambda span: span[1] - span[0])
            taken[start:end] = b"\1" * (end - start)
            places.append(((start, end), mark.id))
        return sorted(places, reverse=True)

    def _section(self, section: Section, places: list[tuple[Span, str]]) -> str:
        if section.stretch:
            text, (position, stop) = self.document.text, section.stretch
        else:
            text, position, stop = section.text, 0, len(section.text)
            own = ((span, id) for id, span in section.marks.items() if id in self.unwritten)
            places = sorted(((span, id) for span, id in own if not self.marks[id].spans), reverse=True)
        pieces = []
        while places and places[-1][0][0] <= stop:
            (start, end), id = places.pop()
            if start >= position:
                pieces += [escaped(text[position:start]), self._mark(id, text[start:end])]
                position = max(start, end)
        attrs = section.attrs | ({IS_TEXT: "true"} if section.stretch and section.tag != "TEXT" else {})
        return f"<{section.tag}{attributes(attrs)}>{''.join(pieces)}{escaped(text[position:stop])}</{section.tag}>"

    def _mark(self, id: str, words: str) -> str:
        mark = self.unwritten.pop(id)
        attrs, form = mark.attrs, ""
        if mark.tag == "EVENT":
            attrs = {name: value for name, value in attrs.items() if name not in _OF_INSTANCES}
            if attrs != mark.attrs and not self._has_instance(mark):
                form = self._attributes("MAKEINSTANCE", _of_instance(mark))
        elif id == self.kept.publication_time and mark.is_creation_time:
            attrs = attrs | {"functionInDocument": "PUBLICATION_TIME"}
        written = self._attributes(mark.tag, attrs) + form
        return f'<{mark.tag} {ID_NAMES[mark.tag]}="{self.ids[id]}"{written}>{escaped(words)}</{mark.tag}>'

    def _attributes(self, tag: str, attrs: dict[str, str]) -> str:
        fit = allowed_attributes(tag, attrs, self.report)
        for name in _REFERENCES.keys() & fit.keys():
            if fit[name] in self.marks and self.marks[fit[name]].tag == _REFERENCES[name]:
                fit[name] = self.ids[fit[name]]
            else:
                self.report.left_out(gettext_noop("an attribute that points to nothing"), f"{name}={fit.pop(name)}")
        return attributes(fit)

    def _has_instance(self, event: Mark) -> bool:
        """An event that came in inline TimeML with no instance, and needs none, gets none."""
        if event.id in self.linked or event.id in self.kept.instances or event.origin != "import":
            return True
        return not self.kept.sections or not event.attrs.keys().isdisjoint(("eiid", "cardinality", "signalID"))

    def _instances(self) -> Iterator[str]:
        wanted = []
        for event in (mark for mark in self.marks.values() if mark.tag == "EVENT"):
            if self._has_instance(event):
                wanted += [(event.id, dict(a)) for a in (_of_instance(event), *self.kept.instances.get(event.id, ()))]
        stated = {attrs.get("eiid", "") for _event, attrs in wanted}
        fresh, used = unused_ids("ei", stated), set()
        for event_id, attrs in wanted:
            old = attrs.pop("eiid", "")
            id = old if old not in used and re.fullmatch("ei[0-9]+", old) else next(fresh)
            used.add(id)
            self.instances.setdefault((event_id, None), id)
            self.instances[event_id, old] = id
            written = self._attributes("MAKEINSTANCE", attrs)
            yield f'<MAKEINSTANCE eiid="{id}" eventID="{self.ids[event_id]}"{written}/>'

    def _link(self, link: Link) -> str | None:
        source, target, relation = self.marks[link.source], self.marks[link.target], link.relation
        ends = {"EVENT", "TIMEX3"} if link.tag == "TLINK" else {"EVENT"}
        is_known = relation in LINK_RELATIONS[link.tag]
        if not {source.tag, target.tag} <= ends or (not is_known and link.tag != "TLINK"):
            self.report.left_out(losses.NO_SUCH_LINK, f"{link.tag} {relation}")
            return None
        if not is_known:
            self.report.changed(gettext_noop("a relation that the format does not have"), f"{relation} → VAGUE")
            relation = "VAGUE"
        attrs = dict(link.attrs)
        to_event = "subordinatedEventInstance" if link.tag == "SLINK" else "relatedToEventInstance"
        written = self._end(source, attrs.pop("sourceInstance", None), "eventInstanceID", "timeID")
        written += self._end(target, attrs.pop("targetInstance", None), to_event, "relatedToTime")
        if link.signal and self.marks[link.signal].tag == "SIGNAL":
            written += f' signalID="{self.ids[link.signal]}"'
        elif link.signal:
            self.report.left_out(losses.NO_SIGNAL, link.id)
        written += self._attributes(link.tag, attrs) if attrs else ""
        return f'<{link.tag} lid="{self.ids[link.id]}" relType="{relation}"{written}/>'

    def _end(self, mark: Mark, instance: str | None, for_event: str, for_time: str) -> str:
        if mark.tag == "TIMEX3":
            return f' {for_time}="{self.ids[mark.id]}"'
        return f' {for_event}="{self.instances.get((mark.id, instance)) or self.instances[mark.id, None]}"'
