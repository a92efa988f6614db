"""Choosing what to set, for whom, and by when."""

from datetime import date, timedelta
from functools import partial
from typing import cast

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QCheckBox, QDateEdit, QFormLayout, QLineEdit, QWidget

from tutor_app.domain.errors import TutorError
from tutor_app.domain.progress import Progress
from tutor_app.gui.editor.words import headline
from tutor_app.gui.support.jobs import commit, run_with_progress
from tutor_app.gui.teacher.assignments.ticks import Ticks
from tutor_app.gui.widgets.basics import STRETCH, button, label, row
from tutor_app.gui.widgets.controls import Callout, Picker, Tabs, compact
from tutor_app.gui.widgets.dialog import Dialog
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.authoring.catalogue import skill_summaries
from tutor_app.services.tutor import Tutor


class DueField(QWidget):
    def __init__(self, due: date | None) -> None:
        super().__init__()
        day = due or date.today() + timedelta(weeks=1)
        self.day = QDateEdit(QDate(day.year, day.month, day.day))
        self.day.setCalendarPopup(True)
        self.day.setDisplayFormat(self.tr("d MMM yyyy"))
        self.day.setAccessibleName(self.tr("Due date"))
        self.undated = QCheckBox(self.tr("No due date"))
        self.undated.toggled.connect(self.day.setDisabled)
        self.undated.setChecked(due is None)
        self.setLayout(row(self.day, self.undated, STRETCH))

    def value(self) -> date | None:
        return None if self.undated.isChecked() else cast(date, self.day.date().toPython())


class DueDialog(Dialog):
    def __init__(self, parent: QWidget, due: date | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Due date"))
        self.due, self.save = DueField(due), button(self.tr("Save"), self.accept, "primary")
        self.arrange(self.due, self.footer(STRETCH, go=self.save))


class AssignDialog(Dialog):
    def __init__(self, parent: QWidget, tutor: Tutor, bank: int, class_id: int | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Set work"))
        self._tutor, self._bank, self._class = tutor, bank, class_id
        self._assignments = Assignments(tutor)
        self.assigned: int | None = None
        names = {
            ChosenBy.SKILLS: (self.tr("Skills"), self.tr("Find a skill")),
            ChosenBy.TOPICS: (self.tr("Topics"), self.tr("Find a topic")),
            ChosenBy.PROBLEMS: (self.tr("Problems"), self.tr("Find by words, skill or topic")),
        }
        self.ticks = {by: Ticks(*words) for by, words in names.items()}
        self.tabs = Tabs([(names[by][0], ticks) for by, ticks in self.ticks.items()])
        whole = self.tr("Everyone") if class_id is None else self.tr("The whole class")
        learners = self._assignments.learners(class_id).values()
        self.whom = Picker(self.tr("For"), [(None, whole), *((name, name) for name in learners)])
        self.due = DueField(date.today() + timedelta(weeks=1))
        self.title = QLineEdit(placeholderText=self.tr("Optional, such as Week 3"))
        self.title.setAccessibleName(self.tr("Title"))
        self.meaning, self.fault = label(role="small"), Callout()
        self.count = label(role="muted", wrap=False)
        self.tick_all = compact(button(self.tr("Tick all listed"), self._tick_listed, "quiet"))
        self.save = button(self.tr("Set this work"), self._assign, "primary")
        form = QFormLayout()
        form.addRow(self.tr("For"), self.whom)
        form.addRow(self.tr("Due"), self.due)
        form.addRow(self.tr("Title"), self.title)
        top, foot = row(self.tabs, self.tick_all), self.footer(self.count, STRETCH, go=self.save)
        self.arrange(top, self.tabs.pages, self.meaning, form, self.fault, foot, size=(720, 600))
        self._offer_names()
        for ticks in self.ticks.values():
            ticks.changed.connect(self._count)
        self.tabs.pages.currentChanged.connect(self._tab_changed)
        self._tab_changed()

    @property
    def _by(self) -> ChosenBy:
        return list(self.ticks)[self.tabs.pages.currentIndex()]

    def _offer_names(self) -> None:
        bank_model, words = (
            self._tutor.bank_models.current(self._bank),
            self.tr("{0}  ·  problems: {1}"),
        )
        skills = skill_summaries(bank_model)
        self.ticks[ChosenBy.SKILLS].offer(
            (
                s.name,
                "  ·  ".join(
                    filter(None, (words.format(s.name, s.problems), bank_model.units[s.name]))
                ),
            )
            for s in skills
        )
        self.ticks[ChosenBy.TOPICS].offer((topic, topic) for topic in bank_model.topics)
        self.tabs.tabs[self.ticks[ChosenBy.TOPICS]].setEnabled(bool(bank_model.topics))
        if bank_model.topics and not bank_model.tagged.any():
            self.tabs.open(self.ticks[ChosenBy.TOPICS])

    def _tab_changed(self) -> None:
        ticks = self.ticks[self._by]
        if self._by is ChosenBy.PROBLEMS and not ticks.list.count():
            ticks.offer(run_with_progress(self, self.tr("Reading the bank"), self._problems) or ())
        meanings = {
            ChosenBy.SKILLS: self.tr("It is finished when each of these skills is mastered."),
            ChosenBy.TOPICS: self.tr("It is finished when what these topics teach is mastered."),
            ChosenBy.PROBLEMS: self.tr(
                "A problem is done once it is solved without a hint, or its skills are mastered."
            ),
        }
        self.meaning.setText(meanings[self._by])
        self._count()
        ticks.search.setFocus()

    def _problems(self, progress: Progress) -> list[tuple[int, str]]:
        listed, problems = [], self._assignments.problems_on_offer(self._bank)
        for place, stored in enumerate(problems):
            progress(place / len(problems), "")
            problem = stored.problem
            words = headline(problem), problem.topic, *(problem.skills or stored.groups)
            listed.append((stored.number, "  ·  ".join(filter(None, words))))
        return listed

    def _tick_listed(self) -> None:
        self.ticks[self._by].tick_listed()

    def _count(self) -> None:
        count = len(self.ticks[self._by].ticked())
        self.count.setText(self.tr("Ticked: {0}").format(count))
        self.save.setEnabled(count > 0)

    def _assign(self) -> None:
        assign = partial(
            self._assignments.assign,
            self._bank,
            self._by,
            self.ticks[self._by].ticked(),
            class_id=self._class,
            learner=self.whom.value(),
            due=self.due.value(),
            title=self.title.text(),
        )
        try:
            self.assigned = commit(self, self._tutor, assign)
        except TutorError as error:
            self.fault.say(str(error), "wrong")
        else:
            self.accept()
