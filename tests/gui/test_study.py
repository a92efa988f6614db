from dataclasses import replace

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.gui.driving import CTRL, Key, answer, click, focused, go_on, press, type_text
from tests.gui.kinds import PROBLEMS, choices
from tutor_app.domain.bank import BankType
from tutor_app.domain.problem import Kind, Problem

NUMBER = PROBLEMS[Kind.NUMBER]


def sums(count, skill="adding"):
    return [
        Problem(f"{skill} {n} + 1", Kind.NUMBER, answer=str(n + 1), skills=(skill,))
        for n in range(count)
    ]


def test_from_first_launch_to_a_mastered_skill_and_its_chart(window):
    workspace = window.workspace
    type_text("Learner 7")
    click(workspace.library.starts["Mathematics"])
    page = workspace.pages["study"]
    assert workspace.tutor.learners() == ["Learner 7"]
    answer(page.asked.showing, right=False)
    reason = page.bar.next_reason.text()
    assert "went wrong" in reason
    go_on(page)
    assert page.sheet.reason.text() == reason
    for _ in range(80):
        answer(page.asked.showing)
        if page.sheet.celebration.isVisible():
            break
        go_on(page)
    skill = min(workspace.session.mastered())
    assert skill in page.sheet.celebration.words.text()
    assert f"{skill}: Mastered" in [meter.accessibleName() for meter in page.sheet.glimpse.meters]

    click(page.sheet.celebration.chart)
    detail, chart = workspace.pages["progress"].detail, workspace.session.chart(skill)
    assert detail.plot.isVisible()
    assert detail.name.text() == skill
    for marks, right in ((detail.plot.right, True), (detail.plot.wrong, False)):
        expected = [(p.step, p.probability) for p in chart.points if p.right == right]
        assert list(zip(*marks.getData(), strict=True)) == expected
    assert detail.plot.mastery_line.value() == chart.threshold
    low, high = detail.plot.acquired.getRegion()
    assert low < chart.acquired[0] <= chart.acquired[1] < high
    press(Key.Key_Escape)
    assert focused() is page.bar.onward


def test_enter_twice_reaches_a_problem(window):
    press(Key.Key_Return)
    press(Key.Key_Return)
    assert window.workspace.pages["study"].sheet.problem.question.isVisible()
    assert window.workspace.tutor.learners() == ["Learner 1"]


def test_hints_come_in_steps_and_keep_what_was_typed(study):
    page = study(NUMBER)
    type_text("3/")
    for taken in (1, 2, 2):
        press(Key.Key_F1)
        assert page.asked.hints == NUMBER.hints[:taken]
    assert page.sheet.hints.isVisible()
    assert not page.bar.hint.isEnabled()
    assert focused().text() == "3/"


def test_skipping_counts_for_nothing(window, study):
    page = study(*sums(5))
    first = page.asked.id
    press(Key.Key_F2)
    assert page.asked.id != first
    assert window.workspace.session.skills()[0].answers == 0


def test_i_was_right(window, study):
    page = study(*sums(5))
    press(Key.Key_F3)  # nothing to overrule yet
    answer(page.asked.showing, right=False)
    press(Key.Key_F2)  # nor, now, anything to skip
    press(Key.Key_F3)
    assert page.sheet.feedback.heading.text() == "Right"
    assert not page.bar.overrule.isVisible()
    assert (window.workspace.session.skills()[0].right, window.workspace.tutor.answer_count()) == (
        1,
        1,
    )


def test_a_repeated_misconception_is_pointed_out(study):
    page = study(NUMBER)
    for repeated in (False, True):
        go_on(page)
        type_text("2/6")
        press(Key.Key_Return)
        assert page.sheet.feedback.commentary.markdown.startswith("You added the bottoms.")
        assert page.sheet.repeated.isVisible() == repeated


def test_holding_enter_does_not_skip_the_feedback(study):
    page = study(*sums(5))
    answer(page.asked.showing)
    held = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Return, Qt.KeyboardModifier.NoModifier, "", True)
    QApplication.sendEvent(focused(), held)
    assert page.sheet.feedback.isVisible()


def test_tab_goes_from_the_answer_to_the_buttons(study):
    page = study(NUMBER)
    for expected in (page.bar.onward, page.bar.hint, page.bar.skip):
        press(Key.Key_Tab)
        assert focused() is expected


def test_long_feedback_scrolls_into_view_and_by_keys(qtbot, study):
    page = study(replace(NUMBER, commentary="A line.\n" * 60))
    answer(page.asked.showing)
    bar = page.sheet.scroller.verticalScrollBar()
    qtbot.waitUntil(lambda: bar.value() > 0)
    assert bar.value() <= page.sheet.feedback.y()
    before = bar.value()
    press(Key.Key_PageDown)
    assert bar.value() > before


def test_typing_under_a_long_passage_brings_the_field_into_view(qtbot, study):
    page = study(replace(NUMBER, question="A line.\n" * 60))
    qtbot.waitUntil(lambda: page.sheet.scroller.verticalScrollBar().maximum() > 0)
    assert focused().visibleRegion().isEmpty()
    type_text("3")
    assert not focused().visibleRegion().isEmpty()


def test_study_resumes_where_it_stopped(window, study, launch):
    study(*sums(5), name="Other")
    page = study(*(replace(each, hints=("Count on.",)) for each in sums(9)))
    press(Key.Key_F1)
    asked = page.asked
    window.close()
    again = launch().workspace.pages["study"]
    assert again.asked == asked
    assert again.sheet.hints.isVisible()


def test_learners_are_kept_apart_and_asked_for_by_name(window, study, launch):
    answer(study(*sums(9)).asked.showing)
    press(Key.Key_L, CTRL)
    press(Key.Key_Tab)
    type_text("<b>R&D</b>")
    press(Key.Key_Return)
    assert window.workspace.screen_name == "study"
    assert window.workspace.session.skills()[0].answers == 0
    assert window.workspace.navigation.learner.text() == "<b>R&&D</b>"
    window.close()
    workspace = launch().workspace
    assert workspace.screen_name == "learners"
    assert workspace.learners.names.currentItem().text() == "<b>R&D</b>"
    press(Key.Key_Up)
    press(Key.Key_Return)
    assert (workspace.session.learner, workspace.session.skills()[0].answers) == ("Learner 1", 1)


def test_each_end_says_what_to_do_next(window, study):
    def finish(page):
        for _ in range(40):
            if page.asked:
                answer(page.asked.showing)
                go_on(page)
        assert page.notice.isVisible()
        return page.notice.heading.text()

    assert finish(study(*sums(9))) == "You have mastered every skill"
    press(Key.Key_Return)
    assert window.workspace.pages["progress"].total.text() == "1 of 1 skills mastered"
    assert finish(study(*sums(2), name="Facts", holds=BankType.FACTS)) == "No cards are due"
    press(Key.Key_Return)
    assert window.workspace.pages["progress"].total.text() == "2 of 2 cards learned"
    window.workspace.study(window.workspace.tutor.new_bank("Empty").id)
    assert "no problems" in finish(window.workspace.pages["study"])
    press(Key.Key_Return)
    assert window.workspace.screen_name == "editor"


def test_progress_with_many_skills(window, study):
    study(*(problem for n in range(200) for problem in sums(1, f"skill {n}")))
    press(Key.Key_2, CTRL)
    page = window.workspace.pages["progress"]
    assert "author" in page.origins.text()
    assert page.detail.notice.isVisible()
    press(Key.Key_Down)
    assert page.detail.name.text() == page.skills.statuses[1].name
    page.search.setText("SKILL 19")
    assert sum(not page.skills.isRowHidden(row) for row in range(200)) == 11
    click(page.strip)
    assert page.detail.name.text() in [each.name for each in page.skills.statuses[99:101]]


def test_groups_of_an_untagged_bank_are_called_provisional(window, study):
    study(*(replace(each, skills=(), topic="Sums") for each in sums(5)))
    press(Key.Key_2, CTRL)
    assert "provisional" in window.workspace.pages["progress"].origins.text()


def test_short_choices_share_a_row_and_the_old_reason_goes_with_the_answer(study, qtbot):
    page = study(Problem("Which is odd?", Kind.CHOICE, choices=choices("1", "2", "4", "6")))
    qtbot.wait(20)
    assert len({option.y() for option in page.sheet.problem.answer.list.options}) == 1
    answer(page.asked.showing, right=False)
    assert page.sheet.reason.text() == "Problem 1 today"


def test_a_large_deck_is_charted_in_cards(window, study, qtbot):
    cards = [Problem(f"Word {n}", Kind.SELF_GRADED, answer="Its meaning") for n in range(400)]
    answer(study(*cards, holds=BankType.FACTS).asked.showing)
    window.workspace.go("progress")
    qtbot.wait(20)
    detail = window.workspace.pages["progress"].detail
    assert detail.visibleRegion().boundingRect() == detail.rect()
    _, (_, top) = detail.plot.viewRange()
    assert 8 <= top * len(cards) < 10
