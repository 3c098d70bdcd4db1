import pytest
from msgspec.structs import replace

from corpus.checks import findings
from tests.corpus.layers import document, graph

TEXT = "دیروز پس از باران صدمه زیادی زد"


def found(checked):
    return [(finding.kind, finding.ids) for finding in findings(checked)]


def test_a_sound_layer_has_no_findings():
    marks = {"t1": ("دیروز", {"value": "2018-09-29"}), "s1": "پس از", "e1": "باران", "e2": "صدمه … زد", "e3": "زیادی"}
    assert found(document(TEXT, marks, "e2 AFTER e1 s1, e2 IS_INCLUDED t1, e2 BEFORE t0", "2018-09-30")) == []


@pytest.mark.parametrize(
    ("marks", "claims", "expected"),
    [
        ({"e1": ("زد", {"class": ""})}, "", ("missing-attribute", ["e1"])),
        ({"t1": "دیروز"}, "", ("missing-attribute", ["t1"])),
        ({"e1": ("زد", {"tense": "INFINITIVE"})}, "", ("unknown-value", ["e1"])),
        ({"t1": ("دیروز", {"value": "2018-02-30"})}, "", ("bad-time-value", ["t1"])),
        ({"s1": "پس از"}, "", ("unlinked-signal", ["s1"])),
        ({"e1": "صدمه … زد", "e2": "زد"}, "", ("overlapping-events", ["e1", "e2"])),
        ({"e1": "باران", "e2": "زد"}, "e1 BEFORE e2, e2 AFTER e1", ("repeated-link", ["l1", "l2"])),
        ({"e1": "باران", "e2": "زد"}, "e1 SOON e2", ("unknown-value", ["l1"])),
        ({"e1": "باران"}, "e1 SIMULTANEOUS e1", ("self-link", ["l1"])),
    ],
)
def test_each_fault_is_found_with_its_place(marks, claims, expected):
    assert found(document(TEXT, marks, claims)) == [expected]


def test_a_contradiction_names_its_links_and_the_dates_in_it():
    checked = graph("e1 IS_INCLUDED t1, e1 AFTER t0", "2018-09-30", t1="2018-09-29")
    [finding] = findings(checked)
    assert (finding.kind, set(finding.ids)) == ("contradiction", {"l1", "l2", "t0", "t1"})
    assert "«e1.» AFTER the creation time" in finding.message
    assert "«t1.» = 2018-09-29" in finding.message


def test_a_finding_keeps_its_id_when_another_is_mended():
    checked = document(TEXT, {"t1": "دیروز", "s1": "پس از"})
    mended = checked.with_annotations(replace(checked.annotations, marks={"s1": checked.annotations.marks["s1"]}))
    assert [finding.id for finding in findings(mended)] == [findings(checked)[1].id]
