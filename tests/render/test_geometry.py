"""What every face draws of a chart."""

from itertools import accumulate

from hypothesis import given
from hypothesis import strategies as st

from tutor_app.render.geometry import SHARES, mastery_geometry
from tutor_app.services.mastery.view import Origin, Point, SkillChart, SkillStatus

POINTS = (
    Point(3, 10, 0.2, False, True),
    Point(4, 20, 0.5, True, True),
    Point(9, 30, 0.9, True, False),
)


def chart(points=POINTS, acquired=None, origin=Origin.TAGGED, problems=10):
    status = SkillStatus("adding", origin, 0.9, False, len(points), 0, problems, 0)
    return SkillChart(status, 0.0, tuple(points), 0.95, acquired)


def test_the_curve_is_level_between_a_skills_own_answers():
    drawn = mastery_geometry(chart(acquired=(4, 5)))
    assert list(dict.fromkeys(drawn.curve)) == [(2, 0), (3, 0.2), (4, 0.5), (8, 0.5), (9, 0.9)]
    assert [mark.sign for mark in drawn.marks] == ["wrong", "ring", "dot"]
    assert (drawn.marks[2].tip, drawn.marks[2].time) == ("Answer 9: 90%", 30)
    assert (drawn.span, drawn.band, drawn.threshold) == ((2, 9), (3.5, 5.5), 0.95)
    assert drawn.levels == SHARES
    assert list(drawn.legend) == ["dot", "ring", "wrong", "dashes", "band"]


def test_a_skill_held_from_the_start_is_shaded_before_its_first_answer():
    drawn = mastery_geometry(chart(acquired=(1, 1)))
    assert drawn.band[0] < drawn.span[0] < drawn.band[1] < drawn.marks[0].x


def test_cards_are_counted_and_have_no_mastery_line():
    drawn = mastery_geometry(chart([Point(1, 0, 0.03, True, False)], None, Origin.TOPIC, 400))
    assert drawn.levels == [(count / 400, str(count)) for count in (0, 5, 10, 15)]
    assert (drawn.threshold, list(drawn.legend)) == (None, ["dot", "ring", "wrong"])


@given(st.lists(st.integers(1, 10_000), min_size=1), st.integers(1, 5000), st.data())
def test_everything_lies_within_the_axes_which_have_room_for_their_ticks(gaps, cards, data):
    points = [
        Point(step, 0, data.draw(st.integers(0, cards)) / cards, True, False)
        for step in accumulate(gaps)
    ]
    drawn = mastery_geometry(chart(points, None, data.draw(st.sampled_from(Origin)), cards))
    first, last = drawn.span
    assert all(first <= x <= last and 0 <= y <= drawn.levels[-1][0] for x, y in drawn.curve)
    for ticks, most in ((drawn.ticks(wide=False), 7), (drawn.ticks(wide=True), 13)):
        assert 2 <= len(ticks) <= most
        assert first <= ticks[0] < ticks[-1] <= last
