from dataclasses import replace

from tests.gui.editor.working import click, click_row, named, replying, write
from tutor_app.domain.problem import Kind, Problem
from tutor_app.gui.editor.lesson_pane import LessonPane


def test_adding_ordering_and_removing_steps(qtbot, tutor, pane):
    form, number = pane.form, pane.stored.number
    steps = form.fields["steps"]
    click(named(form, "Steps or parts"))
    for card, (question, answer) in enumerate([("Tens?", "2"), ("Ones?", "7")], 1):
        click(steps.add_button)
        write(named(form, f"Step {card}: question"), question)
        write(named(steps.fields[-1], "Right answer"), answer)
    assert pane.save()
    tens, ones = (
        Problem("Tens?", Kind.NUMBER, answer="2"),
        Problem("Ones?", Kind.NUMBER, answer="7"),
    )
    assert tutor.editor().problem(number).problem.steps == (tens, ones)

    steps.shift(0, 1)
    assert pane.save_button.isEnabled()
    click(form.fields["in_parts"])
    assert named(form, "Part (b): question").value() == "Ones?"
    assert pane.save()
    stored = tutor.editor().problem(number).problem
    assert (stored.steps, stored.in_parts) == ((ones, tens), True)
    assert [pane.trial.cards.itemText(n) for n in range(3)] == ["Part (a)", "Part (b)", "Part (c)"]

    steps.remove(1)
    steps.remove(0)
    assert pane.save()
    assert tutor.editor().problem(number).problem == replace(stored, steps=(), in_parts=False)


def test_a_steps_fault_is_shown_with_the_steps(pane):
    pane.form.fields["steps"].add(Problem("Tens?", Kind.NUMBER))
    assert not pane.save()
    assert pane.form.faults["steps"].isVisible()


def test_writing_a_lesson(qtbot, tutor, page):
    page.tabs.open(page.skills)
    lesson: LessonPane = page.skills.lesson
    skill = lesson.skill
    write(lesson.text, "Count **on**.")
    qtbot.waitUntil(lambda: "Count on." in lesson.shown.accessibleName())
    assert page.has_unsaved_work()
    with replying("Keep editing"):
        click_row(page.skills.list, 1)
    assert [each.name for each in page.skills.list.selected()] == [skill]
    assert lesson.text.value() == "Count **on**."
    with replying("Save"):
        click_row(page.skills.list, 1)
    assert tutor.editor().lessons() == {skill: "Count **on**."}
    assert lesson.skill != skill
    assert lesson.text.value() == ""
