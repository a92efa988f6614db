"""Working the window as a learner does: by keys sent to whatever has the focus, and by clicks."""

import random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tutor_app.domain.marking import right_response, wrong_response
from tutor_app.domain.problem import Kind
from tutor_app.gui.access import lock
from tutor_app.gui.problem.choices import ChoiceList
from tutor_app.gui.problem.typed import Field
from tutor_app.gui.study.page import StudyPage
from tutor_app.services.records.pin import TeacherPin

Key = Qt.Key
SHIFT, CTRL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


def focused():
    """With no window manager, nothing gives the keys back to the window after a dialog."""
    if QApplication.focusWidget() is None:
        windows = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
        window = QApplication.activeModalWidget() or windows[-1]
        window.activateWindow()
        assert QTest.qWaitForWindowActive(window)
    assert QApplication.focusWidget(), "the keys would go nowhere"
    return QApplication.focusWidget()


def press(key, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(focused(), key, modifier)


def type_text(text):
    for character in text:
        if character.isascii():
            QTest.keyClicks(focused(), character)
        else:  # QTest has no key for it
            focused().insert(character)


def click(widget):
    assert widget.isVisible()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def press_letter(index):
    press(Key(Key.Key_A + index))


def fill_in(showing, response):
    """Give the response by keyboard alone, up to the key that hands it in."""
    kind = showing.problem.kind
    if kind is Kind.SELF_GRADED:
        press(Key.Key_Space)
    elif kind is Kind.ORDERING:
        _put_in_order(list(showing.choices), response)
    elif kind is Kind.GAPS:
        _fill_gaps(showing, response)
    elif showing.choices:
        for text in [response] if isinstance(response, str) else response:
            press_letter(showing.choices.index(text))
    else:
        type_text(response)


def hand_in(showing, response):
    if showing.problem.kind is Kind.SELF_GRADED:
        type_text("2" if response == "right" else "1")
    else:
        press(Key.Key_Return)


def response_to(showing, right):
    return right_response(showing) if right else wrong_response(showing, random.Random(1))


def answer(showing, right=True):
    response = response_to(showing, right)
    fill_in(showing, response)
    hand_in(showing, response)
    forgo_a_second_try()


def forgo_a_second_try():
    page = QApplication.focusWidget()
    while page is not None and not isinstance(page, StudyPage):
        page = page.parentWidget()
    if page and page.view and page.view.may_show:
        press(Key.Key_F1)


def go_on(page):
    forgo_a_second_try()
    if page.answered:
        press(Key.Key_Return)


def _put_in_order(items, wanted):
    at = 0
    for place, item in enumerate(wanted):
        source = items.index(item, place)
        for _ in range((source - at) % len(items)):
            press(Key.Key_Down)
        for _ in range(source - place):
            press(Key.Key_Up, SHIFT)
        items.insert(place, items.pop(source))
        at = place


def _fill_gaps(showing, response):
    for index, (text, options) in enumerate(zip(response, showing.gap_choices, strict=True)):
        if index:
            press(Key.Key_Tab)
        widget = focused()
        if isinstance(widget, Field):
            type_text(text)
        elif isinstance(widget, ChoiceList):
            press_letter(options.index(text))
        else:
            for _ in range(options.index(text) + 1):
                press(Key.Key_Down)


def sign_in_as_teacher(tutor):
    TeacherPin(tutor).set("2468")
    lock._teacher_present.add(tutor)
