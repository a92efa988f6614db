"""Changing several problems at once."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from tutor_app.domain.progress import Progress
from tutor_app.gui.editor import words
from tutor_app.gui.editor.fields import Context
from tutor_app.gui.editor.open_bank import OpenBank
from tutor_app.gui.widgets.basics import STRETCH, button, centred, column, label, panel
from tutor_app.gui.widgets.controls import Callout, NameField, Picker
from tutor_app.services.authoring.catalogue import StoredProblem


class BulkPane(QWidget):
    def __init__(self, bank: OpenBank, context: Context, done: Callout) -> None:
        super().__init__()
        self._bank, self._done = bank, done
        self.numbers: list[int] = []
        self._retired = False
        self.heading = label(role="heading")
        either = self.tr("Choose one, or type a new one")
        self.skill = NameField(self.tr("Skill to add"), context.skills, either)
        self.old_skill = Picker(self.tr("Skill to remove"))
        self.topic = NameField(self.tr("Topic"), context.topics, either)
        self.add = button(self.tr("Add"), self._add)
        self.remove = button(self.tr("Remove"), self._remove)
        self.set_topic = button("", self._set_topic)
        self.retire = button("", self._retire)
        retiring = label(
            self.tr("A retired problem is not asked. Its answers still count."), "small"
        )
        grid = QGridLayout()
        grid.setSpacing(12)
        grid.setColumnStretch(1, 1)
        for line, (title, field, action) in enumerate(
            (
                (self.tr("Add a skill"), self.skill, self.add),
                (self.tr("Remove a skill"), self.old_skill, self.remove),
                (self.tr("Topic"), self.topic, self.set_topic),
                (self.tr("Retiring"), retiring, self.retire),
            )
        ):
            for place, widget in enumerate((label(title, "strong", wrap=False), field, action)):
                grid.addWidget(widget, line, place)
        for field, action in ((self.skill, self.add), (self.topic, self.set_topic)):
            field.textChanged.connect(self._offer)
            field.returnPressed.connect(action.click)
        card = panel("card", column(self.heading, grid, spacing=18), 24)
        self.setLayout(centred(column(card, STRETCH), 680))

    def show_problems(self, chosen: Sequence[StoredProblem]) -> None:
        self.numbers, self._retired = [stored.number for stored in chosen], chosen[0].retired
        self.heading.setText(self.tr("{0} selected").format(words.problems(len(chosen))))
        skills = sorted({skill for stored in chosen for skill in stored.problem.skills})
        self.old_skill.offer(zip(skills, skills, strict=True))
        self.old_skill.setEnabled(bool(skills))
        self.remove.setEnabled(bool(skills))
        self.retire.setText(self.tr("Restore") if self._retired else self.tr("Retire"))
        self._offer()

    def _offer(self) -> None:
        self.add.setEnabled(bool(self.skill.value()))
        self.set_topic.setText(
            self.tr("Set topic") if self.topic.value() else self.tr("Clear topic")
        )

    def _add(self) -> None:
        skill, numbers, editor = self.skill.value(), self.numbers, self._bank.editor
        done = self.tr("Added the skill “{1}” to {0}.")
        self._change(lambda progress: editor.tag(numbers, [skill], (), progress), done, skill)

    def _remove(self) -> None:
        skill, numbers, editor = self.old_skill.value(), self.numbers, self._bank.editor
        done = self.tr("Removed the skill “{1}” from {0}.")
        self._change(lambda progress: editor.tag(numbers, (), [skill], progress), done, skill)

    def _set_topic(self) -> None:
        topic, numbers, editor = self.topic.value(), self.numbers, self._bank.editor
        done = (
            self.tr("Put {0} in the topic “{1}”.")
            if topic
            else self.tr("Cleared the topic of {0}.")
        )
        self._change(lambda progress: editor.set_topic(numbers, topic, progress), done, topic)

    def _retire(self) -> None:
        retiring, numbers, editor = not self._retired, self.numbers, self._bank.editor
        done = self.tr("Retired {0}.") if retiring else self.tr("Restored {0}.")
        self._change(lambda _: editor.retire(numbers, retiring), done)

    def _change(self, work: Callable[[Progress], None], done: str, name: str = "") -> None:
        count = words.problems(len(self.numbers))
        if self._bank.change(self.tr("Changing {0}").format(count), work):
            self._done.say(done.format(count, name), "right")
