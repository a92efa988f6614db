"""A test in the window."""

from PySide6.QtWidgets import QLabel

from tests.gui.driving import Key, click, fill_in, press, response_to
from tests.gui.kinds import PROBLEMS
from tutor_app.domain.problem import Kind
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.testing.class_tests import ClassTests

MARKABLE = [each for kind, each in PROBLEMS.items() if kind is not Kind.SELF_GRADED]


def set_test(window, **how):
    tutor = window.workspace.tutor
    numbers = [each.number for each in tutor.editor().problems()]
    return Assignments(tutor).assign(1, ChosenBy.PROBLEMS, numbers, test=True, title="Exit", **how)


def test_every_kind_is_saved_on_leaving_and_shown_again(window, study, monkeypatch, qtbot):
    page = study(*MARKABLE)
    test, given = set_test(window, minutes=10), []
    window.workspace.go("study")
    assert page.paper.clock.text() == "Time left: 10:00"
    for at in range(len(MARKABLE)):
        given.append(response_to(page.asked.showing, right=at > 0))
        fill_in(page.asked.showing, given[-1])
        press(Key.Key_PageDown if at % 2 and page.paper.later.isEnabled() else Key.Key_Return)
    for at, response in enumerate(given):
        click(page.paper.numbers[at])
        assert sorted(page.paper.problem.answer.response()) == sorted(response)
        assert page.paper.problem.answer.response() == page.view.given
    window.workspace.go("mistakes")
    assert window.workspace.screen_name == "study"
    monkeypatch.setattr("tutor_app.gui.study.paper.confirm", lambda *_: True)
    click(page.paper.hand_in)
    assert page.notice.heading.text() == "Your test is handed in"
    ClassTests(window.workspace.tutor).release(test)
    window.workspace.go("home")
    qtbot.waitUntil((see := window.workspace.pages["home"].starts[1, test]).isVisible)
    click(see)
    result = window.workspace.pages["result"]
    assert result.score.text() == f"You got {len(given) - 1} of {len(given)} right."
    assert [each.text() for each in result.findChildren(QLabel)].count("Not right") == 1


def test_what_is_typed_is_saved_before_time_runs_out(window, study, qtbot):
    page = study(PROBLEMS[Kind.NUMBER])
    test, session = set_test(window, minutes=1), window.workspace.session
    now = [session.clock()]
    session.clock = lambda: now[0]
    window.workspace.go("study")
    fill_in(page.asked.showing, response_to(page.asked.showing, right=True))
    now[0] += 59
    qtbot.waitUntil(lambda: page.view.paper.answered == (True,))
    now[0] += 1
    qtbot.waitUntil(lambda: page.notice.heading.text() == "Time is up")
    assert ClassTests(window.workspace.tutor).result(test).mean == 1
