"""The work that is set, and who has finished it."""

from datetime import date
from functools import partial

from tutor_app.domain.phrases import translated
from tutor_app.domain.table import Table
from tutor_app.gui.home.wording import due_in_words, state_of
from tutor_app.gui.support.jobs import Job
from tutor_app.gui.teacher.assignments.dialog import AssignDialog, DueDialog
from tutor_app.gui.teacher.following import FollowingTab
from tutor_app.gui.widgets.basics import STRETCH, button, column, holder, label, row
from tutor_app.gui.widgets.controls import Callout
from tutor_app.gui.widgets.focus import pass_focus
from tutor_app.gui.widgets.listing import Lines, Listing
from tutor_app.gui.widgets.messages import confirm, explain
from tutor_app.services.assignments import Assignments, Followed, completion_table
from tutor_app.services.classroom.view import ClassView
from tutor_app.services.mastery.tasks import Task
from tutor_app.services.mastery.words import completion_in_words
from tutor_app.services.study.phrasing import listed
from tutor_app.services.tutor import Tutor


class AssignmentsTab(FollowingTab):
    needs_learners = False

    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self._assignments = Assignments(tutor)
        self._place: tuple[int, int | None] = 0, None
        self._wanted: int | None = None  # the assignment to select
        self.job = Job(self, succeeded=self._show, failed=self._explain)
        self.new = button(self.tr("Set work…"), self._set_work, "primary")
        self.list = Listing(self.tr("Assignments"), self._describe)
        self.learners = Listing(self.tr("Who has finished"), _describe_learner)
        self.learners.when_empty = self.tr("There are no learners yet. Add them under Roster.")
        self.heading, self.about = label(role="heading"), label(role="muted")
        self.change_due = button(self.tr("Change the date…"), self._change_due)
        self.remove = button(self.tr("Remove"), self._remove)
        self._fault = Callout()
        actions = row(self.change_due, self.remove, STRETCH)
        self._detail = holder(column(self.heading, self.about, self.learners, actions, spacing=6))
        both = row((self.list, 1), (self._detail, 1), spacing=16)
        lead = label(self.tr("Learners work only on what is set, the earliest due first."), "muted")
        top = row((lead, 1), self.new)
        self.lay_out(self.tr("Assignments"), top, self._fault, (both, 1))
        pass_focus(self, self.new)
        self.list.picked.connect(self._show_picked)

    def show_view(self, view: ClassView) -> None:
        if self._place != (view.bank_id, self.class_id):
            self._place = view.bank_id, self.class_id
            self.list.when_empty = ""
            self.list.show_items([])
            self._show_picked()
        self.job.start(partial(self._assignments.followed, *self._place, within=0))

    def tabulate(self, view: ClassView) -> Table:
        return completion_table(
            self.commit(self._assignments.followed, view.bank_id, self.class_id)
        )

    def _explain(self, error: Exception) -> None:
        self._fault.say(explain(error), "wrong")

    def _show(self, followed: list[Followed]) -> None:
        ids = [each.assignment.id for each in followed]
        self._fault.say("")
        self.list.when_empty = self.tr(
            "No work is set, so the whole bank is open. Press “Set work” to choose skills, topics "
            "or problems."
        )
        self.list.show_items(followed)
        self.list.select([ids.index(self._wanted) if self._wanted in ids else 0] if ids else [])
        self._show_picked()

    def _picked(self) -> Followed | None:
        return next(iter(self.list.selected()), None)

    def _show_picked(self) -> None:
        picked = self._picked()
        self._detail.setVisible(picked is not None)
        if picked:
            self._wanted, names = picked.assignment.id, picked.assignment.names
            self.heading.setText(self.tr("{0} of {1} finished").format(*_count(picked)))
            self.about.setText(translated(listed(names)) if names else self.tr("Chosen problems"))
            self.learners.show_items(sorted(picked.tasks.items(), key=_furthest_behind))

    def _describe(self, each: Followed) -> Lines:
        finished, learners = _count(each)
        overdue = any(task.overdue for task in each.tasks.values())
        tone = "wrong" if overdue else "right" if 0 < finished == learners else "accent"
        detail = (
            f"{translated(each.audience)}  ·  {due_in_words(each.assignment.due, date.today())}"
        )
        return Lines(each.title, detail, self.tr("{0} of {1}").format(finished, learners), tone)

    def _set_work(self) -> None:
        dialog = AssignDialog(self, self.tutor, *self._place)
        if dialog.ask():
            self._wanted = dialog.assigned
            self.refresh()

    def _change_due(self) -> None:
        if picked := self._picked():
            dialog = DueDialog(self, picked.assignment.due)
            if dialog.ask():
                self.commit(self._assignments.set_due, picked.assignment.id, dialog.due.value())
                self.refresh()

    def _remove(self) -> None:
        if (picked := self._picked()) and confirm(
            self,
            self.tr("Remove “{0}”?").format(picked.title),
            self.tr("Its answers are kept. A learner with nothing set may study the whole bank."),
            self.tr("Remove"),
        ):
            self.commit(self._assignments.remove, picked.assignment.id)
            self.refresh()


def _count(followed: Followed) -> tuple[int, int]:
    return followed.finished, len(followed.tasks)


def _furthest_behind(entry: tuple[str, Task]) -> tuple[bool, bool, int]:
    completion = entry[1].completion
    return completion.finished, completion.started, completion.done


def _describe_learner(entry: tuple[str, Task]) -> Lines:
    name, task = entry
    return Lines(name, completion_in_words(task.completion), *state_of(task))
