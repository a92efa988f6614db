from tutor_app.domain.marking import mark
from tutor_app.domain.problem import Choice, Gap, Kind, Problem
from tutor_app.services.authoring.composing import (
    gap_count,
    gap_for,
    linked_pictures,
    relinked,
    without_gap,
)


def test_gaps_are_counted_until_one_is_missing():
    assert [gap_count(text) for text in ("", "[[2]] [[1]] [[1]]", "[[1]] [[999]]")] == [0, 2, 1]


def test_a_removed_gap_gives_its_answer_back():
    gap = Gap(Kind.CHOICE, choices=(Choice("no"), Choice(r"\1", True)))
    assert without_gap("[[1]] [[2]] [[3]]", 2, gap) == r"[[1]] \1 [[2]]"


def test_selected_words_are_their_gaps_right_answer():
    for words, kind in (("12", Kind.NUMBER), ("a|b", Kind.TEXT), ("Paris ", Kind.TEXT)):
        gap = gap_for(words)
        assert (gap.kind, mark(gap.kind, gap.answer, words)) == (kind, "right")
    assert mark("text", gap_for("a|b").answer, "a") == "wrong"


def test_a_picture_is_relinked_wherever_it_shows():
    gaps = (Gap(Kind.CHOICE, choices=(Choice("x", True, "![](a.png)"),)),)
    problem = Problem("a.png ![A](a.png) ![](b.png)", Kind.GAPS, gaps=gaps)
    changed = relinked(problem, "a.png", "c.png")
    assert linked_pictures(changed) == ["c.png", "b.png"]
    assert changed.question.startswith("a.png") and changed.kind is Kind.GAPS
