"""Small documents, written in a line."""

from corpus.document import Annotations, Document, Link, Mark, creation_time

EVENT = {
    "class": "OCCURRENCE",
    "pos": "VERB",
    "tense": "PAST",
    "aspect": "NONE",
    "mood": "INDICATIVE",
    "polarity": "POS",
}
TAGS = {"e": "EVENT", "t": "TIMEX3", "s": "SIGNAL"}


def mark(text, id, words, origin="person", **attrs):
    """The parts of a split mark are set apart by " … "."""
    spans = tuple((text.index(part), text.index(part) + len(part)) for part in words.split(" … "))
    usual = {"e": EVENT, "t": {"type": "DATE"}, "s": {}}[id[0]]
    return Mark(id, TAGS[id[0]], spans, attrs=usual | attrs, origin=origin)


def links(claims):
    """ "e1 BEFORE e2, e2 AFTER t0 s1": a fourth word is the signal."""
    rows = (claim.split() for claim in claims.split(",") if claim)
    return [Link(f"l{n}", a, b, relation, *signal) for n, (a, relation, b, *signal) in enumerate(rows, 1)]


def document(text, marks, claims="", created=None, lang="fa"):
    """Each mark is its words, or its words and a dict of attributes."""
    specs = ((id, *((spec, {}) if isinstance(spec, str) else spec)) for id, spec in marks.items())
    made = [mark(text, id, words, **attrs) for id, words, attrs in specs]
    return Document(
        "doc", text, lang, Annotations.of([*made, creation_time(created)] if created else made, links(claims))
    )


def graph(claims, created=None, **times):
    """A document whose words are the ids in the claims. A time is given as its value, or as its attributes."""
    ids = sorted({end for link in links(claims) for end in (link.source, link.target)} - {"t0"} | set(times))
    attrs = {id: {"value": value} if isinstance(value, str) else value for id, value in times.items()}
    return document(
        "".join(f"{id}. " for id in ids), {id: (f"{id}.", attrs.get(id, {})) for id in ids}, claims, created
    )
