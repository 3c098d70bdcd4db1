import random

from corpus.comparison.merge import Merge
from corpus.comparison.scores import count
from corpus.document import Annotations
from corpus.edits import apply
from corpus.schema import OWN_RELATIONS
from tests.corpus.layers import document

TEXT = "پس از باران صدمه زیادی زد و سیل آمد"


class Curator:
    def __init__(self, *versions):
        self.layers, self.gold = [version.annotations for version in versions], Annotations()
        self.do(self.merge().take_agreed())

    def merge(self):
        return Merge(TEXT, self.layers, self.gold)

    def differences(self):
        return [position for position in self.merge().positions if position.is_disputed]

    def do(self, operations):
        self.gold, _ = apply(TEXT, self.gold, operations)

    def take(self, key, side):
        merge = self.merge()
        position = next(position for position in merge.positions if position.key == key)
        version = next((version for version in position.versions if side in version.sides), None)
        self.do(merge.take(position, version) + merge.follow(position))

    def claims(self):
        words = {id: document(TEXT, {}).words(mark) for id, mark in self.gold.marks.items()} | {None: None}
        return {(words[k.source], k.relation, words[k.target], words[k.signal]) for k in self.gold.links.values()}


def test_what_all_agree_on_is_merged_whatever_its_ids_and_direction():
    curator = Curator(
        document(TEXT, {"e1": "باران", "e2": "صدمه … زد", "s1": "پس از"}, "e1 BEFORE e2 s1"),
        document(TEXT, {"e2": "باران", "e9": "صدمه … زد", "s4": "پس از"}, "e9 AFTER e2 s4"),
    )
    assert curator.differences() == []
    assert curator.claims() == {("باران", "BEFORE", "صدمه زد", "پس از")}


def test_a_link_follows_its_event_through_an_extent_difference():
    curator = Curator(*(document(TEXT, {"e1": "باران", "e2": verb}, "e1 BEFORE e2") for verb in ("صدمه … زد", "زد")))
    [difference] = curator.differences()
    assert (difference.kinds, curator.claims()) == (["extent"], set())
    curator.take(difference.key, 1)
    assert curator.claims() == {("باران", "BEFORE", "زد", None)}
    curator.take(difference.key, 0)
    assert curator.claims() == {("باران", "BEFORE", "صدمه زد", None)}
    curator.take(difference.key, None)
    assert (list(curator.gold.marks), curator.claims()) == (["e1"], set())


def test_a_signal_that_is_settled_later_joins_its_link():
    versions = (document(TEXT, {"e1": "باران", "e2": "زد", "s1": s}, "e1 BEFORE e2 s1") for s in ("پس از", "پس"))
    curator = Curator(*versions)
    curator.take(curator.differences()[0].key, 0)
    assert curator.claims() == {("باران", "BEFORE", "زد", "پس از")}


def test_the_majority_is_offered_first_and_absence_is_told_from_another_label():
    state = document(TEXT, {"e1": ("سیل", {"class": "STATE"})})
    [difference] = Curator(document(TEXT, {"e1": "سیل"}), state, state, document(TEXT, {})).differences()
    assert [version.sides for version in difference.versions] == [[1, 2], [0]]
    assert difference.kinds == ["presence", "attributes"]


def test_always_taking_one_side_gives_that_side():
    rng = random.Random(4)

    def random_version():
        choices = [["باران"], ["صدمه … زد", "زد", "صدمه"], ["سیل"], ["آمد", "سیل آمد"], ["زیادی"]]
        extents = [rng.choice(words) for words in rng.sample(choices, rng.randint(2, 5))]
        if "سیل آمد" in extents and "سیل" in extents:
            extents = [words.removeprefix("سیل ") for words in extents]
        marks = {f"e{n}": (words, {"class": rng.choice(["STATE", "OCCURRENCE"])}) for n, words in enumerate(extents)}
        claims = (f"e{n} {rng.choice(list(OWN_RELATIONS)[:3])} e{rng.randrange(n)}" for n in range(1, len(marks)))
        return document(TEXT, marks, ",".join(claims))

    for _ in range(200):
        versions = [random_version() for _ in range(rng.randint(2, 3))]
        curator, side = Curator(*versions), rng.randrange(len(versions))
        for difference in curator.differences():
            curator.take(difference.key, side)
        figures = count(versions[side], versions[side].with_annotations(curator.gold)).figures()
        assert (figures["corrections_per_100_events"], figures["link_f1"]) == (0, 100)
