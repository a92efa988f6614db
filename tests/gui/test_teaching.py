from PySide6.QtWidgets import QApplication

from tests.gui.driving import Key, click, focused, press, type_text
from tests.records import marks
from tests.teaching import EQUATION, LESSONS
from tutor_app.services.study.view import Offer


def give(text):
    focused().clear()
    type_text(text)
    press(Key.Key_Return)
    QApplication.processEvents()


def test_working_a_miss_steps_and_the_lesson_by_keyboard(window, study):
    page = study(EQUATION, second_tries=True, lessons=LESSONS)
    feedback = page.sheet.feedback
    type_text("3t")
    press(Key.Key_F8)
    assert (page.sheet.lesson_text.markdown, focused().text()) == (LESSONS["equations"], "3t")
    give("3t = 33")
    assert (feedback.heading.text(), focused().text()) == ("Right so far", "")
    give("25/3")
    assert "You added the 5" in feedback.commentary.markdown
    assert (feedback.right_answer.isVisible(), focused().text()) == (False, "25/3")
    window.workspace.go("progress"), window.workspace.go("study")
    click(page.sheet.remarks.offers[Offer.STEPS].action)
    for step, response in ((1, "33"), (2, "3")):
        assert page.sheet.reason.text() == f"Step {step} of 2"
        give(response)
        press(Key.Key_Return)
    assert page.bar.hint.text() == "Show me how"
    press(Key.Key_F1)
    assert feedback.heading.text() == "Here is how" and page.sheet.hints.isVisible()
    assert (page.answered, marks(window.workspace.tutor)) == (True, [0])


def test_the_teacher_turns_second_tries_off(window, study):
    study(EQUATION, second_tries=True)
    teaching = window.workspace.teach(1)
    teaching.open("rules")
    teaching.tab.second_tries.click()
    window.workspace.go("study")
    give("7")
    assert window.workspace.pages["study"].answered
