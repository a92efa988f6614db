"""Starting a shipped bank, and taking up a new edition of one. Both are the teacher's."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from tutor_app.domain.phrases import translated
from tutor_app.domain.progress import Progress
from tutor_app.gui.support.jobs import Job, run_with_progress
from tutor_app.gui.widgets.basics import button, label, panel, row
from tutor_app.gui.widgets.messages import confirm
from tutor_app.services.shipped import ShippedBank
from tutor_app.services.tutor import Tutor

if TYPE_CHECKING:
    from tutor_app.gui.shell.workspace import Workspace
    from tutor_app.services.importing.editions import NewEdition
    from tutor_app.services.importing.plan import ImportPlan


class Editions(QObject):
    def __init__(self, workspace: "Workspace") -> None:
        super().__init__(workspace)
        self._workspace, self._tutor = workspace, workspace.tutor
        self._news = label()
        # A strip, as a dialog would take the keys from someone who has begun to answer.
        self.see = button(self.tr("See it on Banks"), self._show_banks)
        later = button(self.tr("Not now"), lambda: self.strip.hide(), "quiet")
        self.strip = panel("accent", row((self._news, 1), self.see, later), 8)
        self.strip.hide()
        self._search = Job(self)
        self._search.succeeded.connect(self._offer)

    def look(self) -> None:
        if self._tutor.banks():
            self._search.start(partial(_new_editions, self._tutor))

    def start(self, shipped: ShippedBank) -> None:
        from tutor_app.services.importing.editions import plan_shipped

        workspace, title = self._workspace, self.tr("Getting the bank ready")
        with workspace.as_teacher() as allowed:
            if not allowed:
                return
            plan = run_with_progress(workspace, title, partial(plan_shipped, self._tutor, shipped))
            if plan is None or (plan.bank and not self._agreed(plan)):
                return
            bank = run_with_progress(workspace, title, partial(self._apply, shipped, plan))
            if not bank:
                return
            if plan.bank:
                workspace.note_bank_changed()
                self._tutor.background.request(bank)
                workspace.intake.offer_regrade(bank)
        self.strip.hide()
        workspace.library.offers.pop(shipped.name, None)
        workspace.use_bank(bank)

    def _apply(self, shipped: ShippedBank, plan: "ImportPlan", progress: Progress) -> int | None:
        from tutor_app.services.importing.editions import note_current

        bank = self._tutor.apply_import(plan, progress).bank_id
        note_current(self._tutor, shipped)
        return bank

    def _agreed(self, plan: "ImportPlan") -> bool:
        from tutor_app.services.importing.plan import Change
        from tutor_app.services.importing.units import taking_in

        counts = self.tr("New problems: {0:,}. Changed problems: {1:,}.").format(
            plan.count(Change.ADDED), plan.count(Change.UPDATED)
        )
        kept = self.tr("Answers, work set and your own edits are kept.")
        if plan.held_units:
            kept = translated(taking_in(plan.name, plan.held_units))
        heading = self.tr("Update to the new “{0}”?").format(plan.name)
        return confirm(self._workspace, heading, f"{counts}\n\n{kept}", self.tr("Update"))

    def _offer(self, editions: "list[NewEdition]") -> None:
        library = self._workspace.library
        library.offer({each.shipped.name: each.replaces for each in editions})
        if new := [each.shipped.name for each in editions if each.first_time]:
            words = self.tr("New with this version of Tutor: {0}. Your history carries over.")
            self._news.setText(words.format(", ".join(new)))
            self.strip.setVisible(not library.isVisible())

    def _show_banks(self) -> None:
        self.strip.hide()
        self._workspace.go("banks")


def _new_editions(tutor: Tutor, progress: Progress) -> "list[NewEdition]":
    from tutor_app.services.importing.editions import new_editions

    return new_editions(tutor, progress)
