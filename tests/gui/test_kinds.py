"""Every kind of problem, answered in the real window."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QToolButton

from tests.gui.driving import Key, answer, click, focused, press, press_letter, type_text
from tests.gui.kinds import PROBLEMS, choices
from tutor_app.domain.problem import Gap, Kind, Problem
from tutor_app.domain.showing import show
from tutor_app.gui.problem.view import ProblemView
from tutor_app.gui.support.theme import theme
from tutor_app.gui.widgets.controls import Picker
from tutor_app.gui.widgets.rich_text import RichText


def record(window):
    (status,) = window.workspace.session.skills()
    return status.right, status.answers


@pytest.mark.parametrize("kind", Kind)
def test_wrong_then_right_by_keyboard_alone(window, study, kind):
    page = study(replace(PROBLEMS[kind], commentary="Because."))
    answer(page.asked.showing, right=False)
    assert record(window) == (0, 1)
    assert page.sheet.feedback.heading.text() == "Not right"
    assert page.sheet.feedback.right_answer.isVisible() == (kind is not Kind.SELF_GRADED)
    press(Key.Key_Return)
    assert not page.sheet.feedback.isVisible()
    answer(page.asked.showing)
    assert record(window) == (1, 2)
    assert page.sheet.feedback.heading.text() == "Right"
    assert "Because." in page.sheet.feedback.commentary.markdown


@pytest.mark.parametrize("kind", sorted(set(Kind) - {Kind.ORDERING, Kind.SELF_GRADED}))
def test_an_unfinished_answer_is_not_handed_in(window, study, kind):
    page = study(PROBLEMS[kind])
    press(Key.Key_Return)
    assert page.sheet.problem.reminder.isVisible()
    assert window.workspace.tutor.answer_count() == 0


def test_a_wrong_choice_and_the_right_one_are_both_marked(study):
    page = study(replace(PROBLEMS[Kind.CHOICE], shuffle=False))
    options = page.sheet.problem.answer.list.options
    click(options[1])
    click(options[2])
    click(page.bar.onward)
    click(options[0])
    assert [option.badge for option in options] == list("ABCD")
    assert [option.mark for option in options] == ["right", "", "wrong", ""]
    assert [option.isChecked() for option in options] == [False, False, True, False]


def test_choices_sit_side_by_side_only_where_they_fit(qtbot):
    view = ProblemView()
    qtbot.addWidget(view)
    view.show_problem(show(Problem("?", Kind.CHOICE, choices=choices("entombed", "b", "c")), 0))
    view.show()
    for width, rows in ((900, 1), (340, 3), (900, 1)):
        view.resize(width, 400)
        qtbot.waitUntil(lambda rows=rows: len({o.y() for o in view.answer.list.options}) == rows)
        assert view.width() == width


def test_arrows_and_space_tick_and_untick(study):
    page = study(replace(PROBLEMS[Kind.MULTIPLE], shuffle=False))
    press_letter(3)
    for key in (Key.Key_Space, Key.Key_Down, Key.Key_Down, Key.Key_Space):
        press(key)
    assert page.sheet.problem.answer.response() == ("Bat",)


def test_matching_by_mouse_can_be_corrected(window, study):
    page = study(PROBLEMS[Kind.MATCHING])
    widget = page.sheet.problem.answer
    partners = {pair.left: pair.right for pair in PROBLEMS[Kind.MATCHING].pairs}
    rights = {option.markdown: option for option in widget.rights}
    click(rights["ammonia"])
    for left in reversed(widget.lefts):
        click(left)
        click(rights[partners[left.markdown]])
    click(page.bar.onward)
    assert record(window) == (1, 1)


def test_ordering_by_dragging_and_by_arrows(qtbot, study):
    widget = study(PROBLEMS[Kind.ORDERING]).sheet.problem.answer
    qtbot.waitUntil(lambda: widget.items[3].y() > widget.items[2].y() > 0)
    a, b, c, d = widget.response()
    item, left = widget.items[0], Qt.MouseButton.LeftButton
    QTest.mousePress(item, left, pos=QPoint(99, 9))
    QTest.mouseMove(item, QPoint(99, widget.items[3].y() - item.y()))
    QTest.mouseRelease(item, left)
    assert widget.response() == (b, c, a, d)
    click(widget.items[3].findChildren(QToolButton)[0])
    assert widget.response() == (b, c, d, a)


def test_gaps_sit_in_the_text_and_are_marked_one_by_one(qtbot, study):
    page = study(PROBLEMS[Kind.GAPS])
    question, inputs = page.sheet.problem.question, page.sheet.problem.answer.inputs
    qtbot.waitUntil(lambda: 0 < inputs[0].geometry().right() < inputs[1].x())
    assert [question.isAncestorOf(each) for each in inputs] == [True, True, False]
    inputs[0].setText("2")
    inputs[1].setCurrentText("smaller")
    inputs[2].setText("5")
    click(page.bar.onward)
    assert [each.property("mark") for each in inputs] == ["right", "wrong", "right"]


def test_gaps_in_a_wide_table_do_not_overlap(qtbot, study):
    table = "|a" * 10 + "|\n" + "|-" * 10 + "|\n" + "".join(f"|[[{n + 1}]]" for n in range(10))
    view = study(Problem(table, Kind.GAPS, gaps=(Gap(Kind.NUMBER, "1"),) * 10)).sheet.problem
    qtbot.waitUntil(lambda: view.question.width() > 700)
    edges = [edge for each in view.answer.inputs for edge in (each.x(), each.geometry().right())]
    assert edges == sorted(set(edges))
    assert edges[-1] < view.question.width()


def test_a_tall_picture_can_be_enlarged(qtbot):
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg" width="300" height="900"></svg>'
    text = RichText("![](map)", lambda name: drawing)
    qtbot.addWidget(text)
    assert text.heightForWidth(600) < 300
    QTest.mouseDClick(text, Qt.MouseButton.LeftButton)
    assert text.heightForWidth(600) >= 900


def test_a_gap_whose_choices_are_formulas_lists_them(window, study):
    gap = Gap(Kind.CHOICE, choices=choices("$x^2$", "$x^3$"))
    answer(study(Problem("Square: [[1]]", Kind.GAPS, gaps=(gap,))).asked.showing)
    assert record(window) == (1, 1)


def test_typing_is_read_back_and_help_waits_for_a_pause(qtbot, study):
    reading = study(PROBLEMS[Kind.NUMBER]).sheet.problem.answer.reading
    type_text("3/")
    assert reading.markdown == ""
    qtbot.waitUntil(lambda: bool(reading.markdown))
    type_text("4")
    assert reading.accessibleName() == "Read as 3/4"


def test_an_unreadable_answer_costs_nothing(window, study):
    page = study(PROBLEMS[Kind.NUMBER])
    type_text("3//4")
    press(Key.Key_Return)
    assert page.sheet.feedback.heading.text().startswith("Not counted")
    assert window.workspace.tutor.answer_count() == 0
    assert focused().text() == "3//4"


def test_a_card_cannot_be_graded_before_it_is_turned(window, study):
    page = study(PROBLEMS[Kind.SELF_GRADED])
    type_text("2")
    assert window.workspace.tutor.answer_count() == 0
    click(page.sheet.problem.answer.turn)
    click(page.sheet.problem.answer.knew)
    assert record(window) == (1, 1)


def test_many_formulas_are_set_between_events(qtbot):
    text = RichText(" ".join(rf"$\frac{{{n}}}{{{n + 7001}}}$" for n in range(80)))
    qtbot.addWidget(text)
    as_source = text.heightForWidth(400)
    qtbot.waitUntil(lambda: text.heightForWidth(400) < as_source)


@pytest.mark.parametrize("zoom", [1.0, 1.5])
@pytest.mark.parametrize(
    "texts", [("larger", "smaller"), ("W" * 20, "光合成と呼吸", "c"), tuple("abcdefghijkl")]
)
def test_a_drop_down_list_shows_each_entry_whole(window, study, texts, zoom):
    theme().choose("system", zoom)
    page = study(
        Problem("It is [[1]].", Kind.GAPS, gaps=(Gap(Kind.CHOICE, choices=choices(*texts)),))
    )
    picker = Picker("Any other list", enumerate(texts))
    picker.setParent(window)
    picker.adjustSize()
    for box in (page.findChild(QComboBox), picker):
        box.showPopup()
        view = box.view()
        shown = view.viewport().rect()
        for row in range(min(box.count(), box.maxVisibleItems())):
            assert shown.contains(view.visualRect(box.model().index(row, 0)))
            assert view.fontMetrics().horizontalAdvance(box.itemText(row)) < shown.width()
        box.hidePopup()
