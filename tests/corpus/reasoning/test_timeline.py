import random
from itertools import product

from lxml import etree

from corpus.reasoning import Reasoner
from corpus.reasoning.drawing import svg
from corpus.reasoning.relations import EARLIER, NOT_LATER
from corpus.reasoning.timeline import layout
from corpus.schema import RELATIONS
from tests.corpus.layers import document, graph


def bars(timeline):
    return [{bar.id: bar for bar in thread.bars} for thread in timeline.threads]


def test_all_that_is_drawn_follows_from_the_links():
    rng = random.Random(3)
    ends = ["t0", "t1", "t2", *(f"e{n}" for n in range(9))]
    for _ in range(300):
        relations = rng.choices([*RELATIONS, *["BEFORE", "IS_INCLUDED"] * 6], k=rng.randint(1, 16))
        claims = ",".join(f" {relation} ".join(rng.sample(ends, 2)) for relation in relations)
        drawn = graph(claims, "2018-10-01", t1="2018-10-01", t2=rng.choice(["2018-09-30", "2018", "P1D"]))
        reasoner, timeline = Reasoner(drawn.annotations), layout(drawn)
        for thread in timeline.threads:
            for a, b in product(thread.bars, repeat=2):
                start_a, start_b = reasoner.starts[a.id], reasoner.starts[b.id]
                if a.reach[1] <= b.reach[0]:
                    assert reasoner.points.order(start_a + 1, start_b) >= NOT_LATER
                if a.holds and a.holds[0] <= b.reach[0] and b.reach[1] <= a.holds[1]:
                    assert reasoner.points.order(start_a, start_b) and reasoner.points.order(start_b + 1, start_a + 1)
                for i, j in product((0, 1), repeat=2) if a.is_exact and b.is_exact else ():
                    assert bool(reasoner.points.order(start_a + i, start_b + j)) == (a.reach[i] <= b.reach[j])
                    if a.reach[i] < b.reach[j] and not any(
                        id[0] == "t" for id in bars(timeline)[timeline.threads.index(thread)]
                    ):
                        assert reasoner.points.order(start_a + i, start_b + j) == EARLIER
        shown = {id for thread in bars(timeline) for id in thread}
        assert {mark.id for mark in drawn.annotations.tagged("EVENT")} <= shown | set(timeline.unplaced)


def test_two_events_before_a_third_are_in_no_order_between_them():
    [thread] = bars(layout(graph("e1 BEFORE e3, e2 BEFORE e3")))
    assert thread["e1"].is_exact and thread["e3"].is_exact
    assert (thread["e2"].reach, thread["e2"].holds) == ((0, thread["e3"].reach[0]), None)


def test_unrelated_stories_have_their_own_axes_and_vague_orders_nothing():
    timeline = layout(graph("e1 BEFORE e2, e3 BEFORE e4, e4 VAGUE e5"))
    assert [set(thread) for thread in bars(timeline)] == [{"e1", "e2"}, {"e3", "e4"}]
    assert timeline.unplaced == ["e5"]


def test_a_long_story_goes_on_from_where_it_broke_off():
    first, second = bars(layout(graph(",".join(f"e{n} BEFORE e{n + 1}" for n in range(10, 29)))))
    assert len(first | second) == 20
    assert len(first.keys() & second.keys()) == 1


def test_dates_anchor_events():
    story = graph("e1 IS_INCLUDED t1, e1 BEFORE t0", "2018-10-01", t1="2018-10-01")
    [thread] = bars(layout(story))
    assert thread["t1"].holds[0] < thread["e1"].reach[0] < thread["t0"].reach[0] < thread["t1"].holds[1]


def test_earlier_is_on_the_right_in_persian_and_words_stay_text():
    story = document("<script>&]]> بارید", {"e1": "<script>&]]>", "e2": "بارید"}, "e1 BEFORE e2")
    for rtl in (True, False):
        picture = etree.fromstring(svg(layout(story), rtl))
        first, second = (picture.xpath(f"//*[@data-id='{id}']/*[@class='holds']/@x")[0] for id in ("e1", "e2"))
        assert (float(first) > float(second)) == rtl
        assert "<script>&]]>" in "".join(picture.itertext())
        assert not picture.xpath("//@style | //*[local-name()='script' or local-name()='style']")
