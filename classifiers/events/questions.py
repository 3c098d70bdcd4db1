"""The questions that the tagger answers about a document, each with its labels and its features."""

import re
from functools import cache
from itertools import pairwise

import numpy as np

from classifiers.events.clues import Clues, codes, meaning
from classifiers.events.linear import Examples
from classifiers.rules import describe_event, event_lemma
from corpus.document import Language, MarkTag
from corpus.schema import ATTRIBUTES

REACH = 5  # the next token of an event is among this many event tokens
FORM = ("pos", "tense", "aspect", "mood")
PLACED_TAGS: tuple[MarkTag, ...] = ("TIMEX3", "SIGNAL")


def _templates(text: str) -> list[str]:
    return [template.strip() for template in text.split(",")]


TOKEN = _templates("""
    word, lemma, xpos feats, upos shape, upos end2, end3, upos start2, start3, start2 end2 shape, upos senses,
    upos usage, synset, field, kind1, kind2, kind3, ruled, reason, reason ruled_class, reason deprel, compound,
    ruled lemma, ruled upos deprel, ruled next.ruled prev.ruled, TIMEX3 SIGNAL upos,
    upos next.TIMEX3 next.next.TIMEX3 prev.SIGNAL, upos prev.word, upos next.word, upos prev.prev.lemma,
    upos next.next.lemma, prev.word word, word next.word, prev.upos lemma, lemma next.upos, prev.xpos xpos next.xpos,
    upos next.upos next.next.upos, prev.prev.upos prev.upos upos, upos next.field, upos next.usage next.upos,
    upos prev.reason, upos next.reason, lemma deprel, upos deprel head.upos, deprel head.lemma, lemma head.lemma,
    deprel head.reason, deprel head.ruled_class, deprel head.compound, upos deprel head.deprel, deprel head.field,
    upos dependents, upos case.word, lemma case.word, case.word head.lemma, upos child.lemma, lemma verb.lemma,
    upos next.upos verb.lemma
""")
JOIN = _templates("""
    together, together gap, together between, together tree, together reason b.reason, ruled b.ruled together,
    tree deprel b.deprel, tree upos b.upos gap, upos b.upos between, xpos b.xpos gap, tree b.lemma, between verbs gap,
    lemma b.lemma, word gap, b.word gap, lemma b.upos between, upos b.lemma between, upos b.word gap,
    deprel b.lemma between, upos next.word between, b.upos b.prev.word between, upos prev.word b.lemma,
    b.upos b.next.word upos between, feats b.word between, usage b.upos between, upos b.upos next.upos b.prev.upos,
    upos b.usage b.upos gap, end2 upos b.upos gap
""")
CLASS = _templates("""
    said, said pos, said clauses, said governs, said whole, whole, whole governs, whole clauses, whole case.word,
    lemma, word, core.lemma, core.word, core.lemma lemma, core.end3, core.start3, core.end2 pos, core.lemma governs,
    own_synset, own_field, own_kind1, own_kind2, core.synset, core.field, core.kind1, core.kind2, core.kind3,
    core.senses pos, pos, pos form, pos governs, pos clauses, pos deprel, pos dependents, pos reason,
    pos last.next.word, pos last.next.word last.next.next.upos, whole last.next.word, whole last.next.upos,
    pos first.prev.word, deprel head.lemma, object.lemma lemma, whole object.field, whole subject.field,
    subject.lemma, pos case.word, child.lemma
""")
# These all include what the rules said, so that where a corpus says nothing, the rules stand.
ATTRIBUTE = _templates("""
    form, form reason, form word, form lemma, form xpos feats, form deprel, form last.word, form first.word,
    form size, form last.start2 last.end2, form first.prev.word, form last.next.word, form case.word,
    form deprel head.lemma, form dependents, form deprel head.feats
""")
PLACE = _templates("""
    said, said word, said lemma deprel, said word prev.word, said word next.word, said word next.upos,
    said word prev.upos, said prev.word next.said_there, said word prev.said_there next.said_there,
    said word next.TIMEX3 next.ruled, said word head.ruled head.TIMEX3, said shape prev.said_there next.said_there,
    said head.lemma deprel, said field deprel
""")


def labels_of(lang: Language) -> dict[str, list[str]]:
    """Each question's possible answers."""
    attributes = ATTRIBUTES[lang]["EVENT"]
    return {
        "token": ["no", "yes"],
        "join": ["no", "yes"],
        **{name: list(attributes[name].values or ()) for name in ("class", *FORM) if name in attributes},
        "TIMEX3": ["outside", "first", "inside"],
        "SIGNAL": ["outside", "first", "inside"],
    }


@cache
def own_opinion(question: str) -> np.ndarray:
    """Which of its features don't depend on the rules' word lists."""
    templates = {"token": TOKEN, "join": JOIN, "class": CLASS}.get(question, [""])
    return np.array([not re.search("ruled|reason|said|compound|together", text) for text in templates])


def tokens(clues: Clues) -> Examples:
    """Is this token part of an event?"""
    keys = clues.keys(TOKEN, {"token": np.arange(clues.size)})
    return Examples(keys, (clues.ruled_event >= 0).astype(int), clues.vectors)


def joins(clues: Clues, members: np.ndarray) -> tuple[np.ndarray, Examples]:
    """Pairs of the event tokens `members`. Is the second the next token of the first one's event?"""
    pairs = np.concatenate(
        [
            np.column_stack([members[:-skip], members[skip:], np.full_like(members[skip:], skip)])
            for skip in range(1, REACH + 1)
        ]
    )
    a, b, between = pairs[clues.sentence[pairs[:, 0]] == clues.sentence[pairs[:, 1]]].T
    ruled, head = clues.ruled_event, clues.steps["head"]
    following = np.full(clues.size, -1)
    for earlier, later in pairwise(sorted(members[ruled[members] >= 0], key=lambda index: ruled[index])):
        if ruled[earlier] == ruled[later]:
            following[earlier] = later
    keys = clues.keys(
        JOIN,
        {"a": a, "b": b},
        together=1 * (following[a] == b) + ((ruled[a] == ruled[b]) & (ruled[a] >= 0)),
        between=between,
        gap=np.digitize(b - a, [2, 3, 4, 6, 10]),
        verbs=1 * (clues.steps["verb"][a] < b) + 2 * (clues.steps["verb"][a] == b),
        tree=1 * (head[a] == b) + 2 * (head[b] == a) + 3 * (head[a] == head[b]) + 4 * (head[head[a]] == b),
    )
    return np.column_stack([a, b]), Examples(
        keys, 1 * (following[a] == b), np.hstack([clues.vectors[a], clues.vectors[b]])
    )


def attributes(clues: Clues, events: list[list[int]]) -> tuple[list[dict[str, str]], dict[str, Examples]]:
    """What the rules say of each event, given by its tokens, and the examples for each attribute."""
    document, parse = clues.document, clues.document.parse
    extents = [parse.spans(event) for event in events]
    said = [
        mark.attrs if (mark := clues.ruled_by_extent.get(("EVENT", spans))) else describe_event(document, spans)
        for spans in extents
    ]
    heads = [parse.head_of(spans) or 0 for spans in extents]
    cores = [next((i for i in event if parse.tokens[i].upos not in {"ADP", "AUX"}), event[0]) for event in events]
    places = {
        "own": heads,
        "core": cores,
        "first": [event[0] for event in events],
        "last": [event[-1] for event in events],
    }
    at = {name: np.array(indexes, int) for name, indexes in places.items()}
    wholes = [event_lemma(document, spans) for spans in extents]
    meanings = [meaning(whole, document.lang, attrs.get("pos", "")) for whole, attrs in zip(wholes, said, strict=True)]
    members = {index for event in events for index in event}
    governed = [
        {
            parse.tokens[child].deprel
            for i in event
            for child in parse.children[i]
            if child in members and child not in event
        }
        for event in events
    ]
    own = {
        "said": codes(attrs.get("class") for attrs in said),
        "pos": codes(attrs.get("pos") for attrs in said),
        "form": codes(tuple(map(attrs.get, FORM)) for attrs in said),
        "size": codes(map(len, events)),
        "whole": codes(wholes),
        "governs": codes(" ".join(sorted(deprels - {"conj", "advcl"})) for deprels in governed),
        **{
            f"own_{name}": codes(row[n] for row in meanings)
            for n, name in enumerate(("synset", "field", "kind1", "kind2"))
        },
    }
    labels = labels_of(document.lang)

    def hints(name: str) -> np.ndarray:
        return np.array([labels[name].index(attrs[name]) for attrs in said], int)

    vectors = np.hstack([clues.vectors[at["core"]], clues.vectors[at["own"]]])
    form_keys = clues.keys(ATTRIBUTE, at, **own)
    examples = {name: Examples(form_keys, hints(name), vectors[:, :0]) for name in FORM if name in labels}
    return said, {"class": Examples(clues.keys(CLASS, at, **own), hints("class"), vectors), **examples}


def places(clues: Clues, tag: MarkTag) -> Examples:
    """Does this token begin a time (or a signal), go on with one, or neither?"""
    said = clues.columns[tag][:-1]
    templates = [template.replace("said_there", tag) for template in PLACE]
    keys = clues.keys(templates, {"token": np.arange(clues.size)}, said=said)
    return Examples(keys, said.astype(int), clues.vectors[:, :0])
