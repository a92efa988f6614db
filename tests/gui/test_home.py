import time
from datetime import datetime, timedelta

import pytest
from PySide6.QtWidgets import QApplication, QInputDialog, QLabel, QPushButton

from tests.counting import statements_of
from tests.gui.driving import CTRL, Key, answer, click, focused, go_on, press
from tests.studying import DAY, Clock, study_to_the_end, sums_bank
from tutor_app.domain.problem import Kind, Problem
from tutor_app.services.assignments import Assignments
from tutor_app.services.session import StudySettings
from tutor_app.services.study.view import Offer
from tutor_app.store.classes import Classes
from tutor_app.store.study.assignments import ChosenBy


@pytest.fixture
def workspace(window, tmp_path):
    window.workspace.tutor.import_bank(sums_bank(tmp_path))
    return window.workspace


@pytest.fixture
def page(workspace):
    workspace.study(1)
    return workspace.pages["study"]


def words_on(widget):
    QApplication.processEvents()
    return " ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def test_a_new_day_starts_at_home_and_a_failed_check_is_explained(window, workspace, launch):
    earlier = StudySettings(clock=Clock(time.time() - 4 * DAY))
    study_to_the_end(workspace.tutor.session("Learner 1", settings=earlier))
    window.close()
    workspace = launch().workspace
    assert "Skills due a quick check: 2" in words_on(workspace.pages["home"])
    press(Key.Key_Return)
    page = workspace.pages["study"]
    answer(page.asked.showing)
    assert "Check passed" in words_on(page)
    go_on(page)
    answer(page.asked.showing, right=False)
    assert f"Open again: {page.asked.skills[0]}" in words_on(page)


def test_the_days_goal_leads_to_a_summary_and_on_to_retrying_a_mistake(workspace, page):
    for step in range(10):
        go_on(page)
        assert not page.sheet.remarks.offers[Offer.SUMMARY].isVisible()
        missed = page.asked
        answer(missed.showing, right=step == 0)
    click(page.sheet.remarks.offers[Offer.SUMMARY].action)
    assert "Right today: 1 of 10." in words_on(workspace.pages["summary"])
    click(workspace.pages["summary"].mistakes)
    mistakes = workspace.pages["mistakes"]
    assert mistakes.question.markdown == missed.prompt
    assert mistakes.feedback.isVisible()
    press(Key.Key_Return)
    assert (workspace.screen_name, page.asked.id, page.answered) == ("study", missed.id, False)
    answer(page.asked.showing)
    assert missed.showing not in [each.showing for each in workspace.session.mistakes()]


def test_a_skill_is_chosen_from_the_keyboard_and_can_be_left(workspace, page):
    [other] = {"adding", "times"} - set(page.asked.skills)
    press(Key.Key_0, CTRL)
    home = workspace.pages["home"]
    for _ in range(2):
        press(Key.Key_Tab)
    assert focused() is home.skills
    if other == "times":
        press(Key.Key_Down)
    press(Key.Key_Return)
    assert page.asked.skills == (other,)
    click(page.sheet.remarks.offers[Offer.USUAL].action)
    assert Offer.USUAL not in [each.offer for each in workspace.session.view().remarks]


def test_a_pupil_sees_the_work_set_and_can_flag_but_not_overrule(workspace, monkeypatch):
    Assignments(workspace.tutor).assign(1, ChosenBy.SKILLS, ["times"], title="<b>Week 1</b>")
    workspace.learners.chosen.emit("Learner 1")
    Classes(workspace.tutor.store).add("7B")
    assert "<b>Week 1</b>" in words_on(workspace.pages["home"])
    press(Key.Key_Return)
    page = workspace.pages["study"]
    answer(page.asked.showing, right=False)
    assert not page.bar.overrule.isVisible()
    monkeypatch.setattr(QInputDialog, "getText", lambda *_: ("I was right", True))
    press(Key.Key_F4)
    [flag] = workspace.tutor.store.flags.of_bank(1)
    assert workspace.tutor.store.problems.get(flag.problem).problem.id == page.asked.id
    go_on(page)
    while page.asked:
        answer(page.asked.showing)
        go_on(page)
    assert page.notice.heading.text() == "You have finished the work that is set"
    assert "Mastered: times." in page.notice.detail.text()


def test_the_placement_test_reports_and_then_practice_begins(workspace, page):
    click(page.sheet.remarks.offers[Offer.PLACE].action)
    while workspace.screen_name == "study":
        assert not page.bar.hint.isVisible()
        if page.asked.skills == ("times",):
            answer(page.asked.showing)
            go_on(page)
        else:
            assert page.bar.skip.text() == "I don’t know"
            press(Key.Key_F2)
    placed = workspace.pages["placement"]
    assert placed.heading.text() == "You already know 1 of the 2 skills"
    shown = [each.text() for each in placed.findChildren(QLabel) if each.text()]
    assert shown[-4:] == ["What comes next", "adding", "What you know", "times"]
    press(Key.Key_Return)
    assert (page.asked.skills, page.bar.hint.isVisible()) == (("adding",), True)
    assert page.bar.skip.text() == "Skip"
    workspace.go("home")
    click(workspace.pages["home"].placed)
    assert workspace.screen_name == "placement"
    click(placed.again)
    assert (workspace.screen_name, page.asked.placing) == ("study", True)


def test_home_counts_the_answers_of_each_recent_day(window, study):
    study(*(Problem(f"{n} + 1", Kind.NUMBER, answer=f"{n + 1}") for n in range(20)))
    session, noon = window.workspace.session, datetime(2040, 3, 20, 12)
    for days_ago in (14, 13, 1, 1, 0):
        session.clock = (noon - timedelta(days_ago)).timestamp
        session.next_problem()
        session.submit("0")
    window.workspace.go("home")
    home = window.workspace.pages["home"]
    assert home.days.counts == [1, *[0] * 11, 2, 1]
    assert home.habit.text() == "You studied on 3 of the last 14 days"


def test_home_lists_what_is_due_in_other_banks_each_with_its_own_start(workspace, tmp_path):
    tutor = workspace.tutor
    tutor.import_bank(sums_bank(tmp_path, "more"))
    earlier = StudySettings(clock=Clock(time.time() - 4 * DAY))
    study_to_the_end(tutor.session("Learner 1", 2, earlier))
    workspace.study(1, "home")
    home, page = workspace.pages["home"], workspace.pages["study"]
    assert "Skills due a quick check: 2 more" in words_on(home)
    click(home.starts[2, 0])
    for bank in ("more", "more", "sums"):
        assert (workspace.screen_name, page.view.bank.name) == ("study", bank)
        answer(page.asked.showing)
        go_on(page)


def test_an_answer_and_the_next_problem_take_at_most_20_statements(workspace, page):
    for _ in range(5):
        with statements_of(workspace.tutor) as made:
            answer(page.asked.showing, right=False)
            go_on(page)
        assert 0 < len(made) <= 20


def test_another_banks_placement_result_opens_and_can_be_retaken(workspace, page, tmp_path):
    tutor = workspace.tutor
    tutor.import_bank(sums_bank(tmp_path, "more"))
    for bank in (1, 2):
        session = tutor.session(workspace.session.learner, bank)
        session.take_placement()
        while session.placing():
            session.skip()
    workspace.go("placement")
    placed = workspace.pages["placement"]
    [other] = (each for each in placed.findChildren(QPushButton) if "“more”" in each.text())
    other.click()
    assert placed.detail.text().startswith("This test was in “more”.")
    click(placed.again)
    assert (workspace.screen_name, page.asked.placing, page.asked.bank) == ("study", True, 2)
