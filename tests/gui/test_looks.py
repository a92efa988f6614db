"""Dark mode, and problems that are written from right to left."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QStyleHints

from tests.gui.driving import answer
from tests.gui.kinds import choices
from tutor_app.domain.problem import Gap, Kind, Problem
from tutor_app.gui.problem.option import Option
from tutor_app.gui.support.theme import theme
from tutor_app.gui.widgets.rich_text import RichText
from tutor_app.render.colours import DARK, LIGHT

BLACK_ON_NOTHING = (
    b'<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60">'
    b'<rect x="20" y="20" width="20" height="20"/></svg>'
)


def inked(widget):
    """The columns that hold each colour."""
    image, columns = widget.grab().toImage(), {}
    for x in range(image.width()):
        for y in range(image.height()):
            columns.setdefault(QColor(image.pixel(x, y)).name(), []).append(x)
    return columns


def test_colours_follow_the_system_until_the_user_chooses(window, qapp, monkeypatch):
    def system_turns(scheme):
        monkeypatch.setattr(QStyleHints, "colorScheme", lambda _: scheme)
        qapp.styleHints().colorSchemeChanged.emit(scheme)

    system_turns(Qt.ColorScheme.Dark)
    assert theme().colours is DARK
    system_turns(Qt.ColorScheme.Light)
    assert theme().colours is LIGHT
    window.preferences.choose_scheme("dark")
    system_turns(Qt.ColorScheme.Light)
    assert theme().colours is DARK


def test_in_the_dark_formulas_are_light_and_pictures_keep_their_paper(window):
    formula = RichText(r"$\blacksquare$", size="title")
    picture = RichText("![square](square.svg)", lambda name: BLACK_ON_NOTHING)
    for each in (formula, picture):
        each.resize(100, 80)
    assert LIGHT.text in inked(formula)
    theme().choose("dark", 1.0)
    assert DARK.text in inked(formula)
    assert LIGHT.text not in inked(formula)
    assert {"#000000", "#ffffff"} <= inked(picture).keys()


@pytest.mark.parametrize(
    ("question", "from_the_right"),
    [("$x = 2$ ما هو الضعف؟", True), ("מה זה?", True), ("What is كلب in Hebrew?", False)],
)
def test_choices_start_at_the_side_where_the_question_does(study, qtbot, question, from_the_right):
    page = study(Problem(question, Kind.CHOICE, choices=choices("■ כלב", "■ cat", "■ 4")))
    qtbot.wait(20)
    view = page.sheet.problem
    for text in (view.question, *(option.content for option in view.findChildren(Option))):
        ground = max(colours := inked(text), key=lambda colour: len(colours[colour]))
        ink = [x for colour, columns in colours.items() if colour != ground for x in columns]
        assert (min(ink) > text.width() - max(ink)) == from_the_right, text.markdown


def test_gaps_run_from_right_to_left(study, qtbot):
    gaps = Gap(Kind.TEXT, "שלום"), Gap(Kind.TEXT, "עולם")
    page = study(Problem("כתבו [[1]] ואז [[2]].", Kind.GAPS, gaps=gaps))
    qtbot.wait(20)
    first, second = (gap.mapTo(page, QPoint()) for gap in page.sheet.problem.answer.tab_stops())
    assert first.x() > second.x()
    answer(page.asked.showing)
    assert page.sheet.feedback.accessibleName() == "Right"


def test_a_change_of_look_reads_no_picture_again(qtbot):
    """Its file may have closed by then."""
    read = []
    qtbot.addWidget(text := RichText("![A dot](dot.png)", read.append))
    theme().apply()
    assert (read, text.accessibleName()) == (["dot.png"], "A dot")
