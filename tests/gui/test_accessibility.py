"""Every screen, for someone who has only the keyboard, a screen reader, or large text."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QRadioButton,
    QScrollArea,
    QWidget,
)

from tests.gui.screens import every_screen
from tutor_app.gui.problem.option import Option
from tutor_app.gui.support.language import LANGUAGES
from tutor_app.gui.support.preferences import TEXT_SCALES
from tutor_app.gui.support.theme import theme
from tutor_app.gui.widgets.basics import button, column, holder, row

CONTROLS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
)
SMALL_SCREEN = QSize(1366, 688)  # what the title and task bars leave of 768


def ancestors(widget):
    while widget := widget.parentWidget():
        yield widget


def showing(window, kind=QWidget):
    return [w for w in window.findChildren(kind) if w.isVisible() and w.window() is window]


def controls(window):
    """Without the parts of a control, such as a table's headers or a field's icon."""
    return [
        each
        for each in showing(window)
        if isinstance(each, CONTROLS) or each.focusPolicy() & Qt.FocusPolicy.TabFocus
        if each.isEnabled() and not isinstance(each, QHeaderView)
        if not any(isinstance(outer, CONTROLS) for outer in ancestors(each))
    ]


def name_of(widget):
    spoken = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
    if isinstance(widget, QComboBox):  # on Linux, Qt gives its value in place of its name
        labels = widget.window().findChildren(QLabel)
        return widget.accessibleName() or "".join(w.text() for w in labels if w.buddy() is widget)
    return spoken


def told(widget):
    return f"{type(widget).__name__} {name_of(widget)!r} in {type(widget.parentWidget()).__name__}"


def tab_stops(window):
    """Once round. It ends early where the Tab key is trapped."""
    stops = []
    while True:
        for _ in range(3):  # a date has a stop for each of its parts
            QTest.keyClick(window.focusWidget() or window, Qt.Key.Key_Tab)
            if stops[-1:] != [window.focusWidget()]:
                break
        if window.focusWidget() in (None, *stops):
            return stops
        stops.append(window.focusWidget())


def is_reached(control, stops):
    """The arrow keys lead on to the others of a group."""
    if isinstance(control, QRadioButton | Option):
        owner = control.parentWidget()
        return any(owner is stop or owner is stop.parentWidget() for stop in stops)
    if isinstance(control, QLineEdit) and control.isReadOnly():
        return True
    stand_ins = [outer for outer in ancestors(control) if name_of(outer) == name_of(control) != ""]
    return any(each in stops for each in (control, *stand_ins))


def leaps_back(earlier, later):
    """Upwards, without starting a column further right. Scrolled areas cannot be compared."""
    first, second = (QRect(w.mapTo(w.window(), QPoint()), w.size()) for w in (earlier, later))
    areas = [[a for a in ancestors(w) if isinstance(a, QScrollArea)] for w in (earlier, later)]
    return areas[0] == areas[1] and second.bottom() < first.top() and second.left() <= first.left()


def hindrances(window):
    stops = tab_stops(window)
    for control in controls(window):
        if not name_of(control).strip():
            yield f"nameless: {told(control)}"
        if not is_reached(control, stops):
            yield f"unreachable: {told(control)}"
    leaps = [pair for pair in pairwise([*stops, *stops[:1]]) if leaps_back(*pair)]
    if len(leaps) > 1:  # one leads from the end back to the start
        yield "out of order: " + "; ".join(f"{told(a)} to {told(b)}" for a, b in leaps)


def overflows(window):
    if (least := window.minimumSizeHint()).boundedTo(SMALL_SCREEN) != least:
        yield f"needs {least.width()} by {least.height()}"
    for area in showing(window, QScrollArea):
        if area.widget().width() > area.viewport().width():
            yield f"scrolls sideways: {told(area)}"
    for each in (*showing(window, QPushButton), *showing(window, QLabel)):
        wraps = isinstance(each, QLabel) and each.wordWrap()
        if each.text() and not wraps and each.width() < each.minimumSizeHint().width():
            yield f"cut short: {told(each)}"
        if each.text() and wraps and each.height() < each.heightForWidth(each.width()):
            yield f"cut off: {told(each)}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_can_be_worked_and_read_with_the_largest_text(
    window, study, tmp_path, language
):
    window.choose_language(language)
    theme().choose("light", max(TEXT_SCALES))
    faults = [
        f"{name}: {fault}"
        for name, shown in every_screen(window, study, tmp_path)
        for fault in (*overflows(shown), *hindrances(shown))
    ]
    assert not faults, "\n".join(faults)


def test_the_walk_notices_faults(qtbot):
    stops = [button(name) for name in "ABCD"]
    hidden, squeezed = button("Mouse only"), button("Too long for its room")
    hidden.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    squeezed.setFixedWidth(30)
    window = holder(column(*stops, row(QLineEdit(), hidden, squeezed)))
    qtbot.addWidget(window)
    window.setTabOrder(stops[2], stops[1])
    with qtbot.waitActive(window):
        window.show()
    found = {fault.partition(":")[0] for fault in (*hindrances(window), *overflows(window))}
    assert found == {"nameless", "unreachable", "out of order", "cut short"}
