"""How well each number of skills predicts, and the teacher's own choice of it."""

import math
from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor_app.domain.progress import Progress
from tutor_app.domain.table import Table
from tutor_app.gui.support.theme import theme
from tutor_app.gui.teacher.skill_map.part import Part
from tutor_app.gui.widgets.basics import button, column, label, panel, row
from tutor_app.gui.widgets.controls import Picker
from tutor_app.gui.widgets.focus import pass_focus
from tutor_app.render.plot import Axes, Plot, whole_steps
from tutor_app.services.mastery.view import Origin
from tutor_app.services.skill_map.decisions import Decisions
from tutor_app.services.skill_map.tables import MapTables
from tutor_app.services.skill_map.view import SkillMap
from tutor_app.services.tutor import Tutor


class _Curve(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.points: list[tuple[float, float]] = []
        self._in_use = 0

    def show_curve(self, scores: Mapping[int, float], in_use: int) -> None:
        self.points = [(count, math.exp(score)) for count, score in sorted(scores.items())]
        self._in_use = in_use
        heights = "; ".join(f"{count}: {chance:.1%}" for count, chance in self.points)
        self.setAccessibleName(self.tr("Chart. {0}").format(heights))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.points:
            return
        percents = [100 * chance for _, chance in self.points]
        # At least ten points tall, so that noise does not look like a slope.
        high = 5 * math.ceil(max(percents) / 5)
        low = min(5 * math.floor(min(percents) / 5), high - 10)
        levels = {percent / 100: f"{percent}%" for percent in range(low, high + 1, 5)}
        last = max(int(self.points[-1][0]), self._in_use)
        axes = Axes(
            self.tr("Number of skills"), (0.5, last + 0.5), whole_steps(1, last, 20), levels
        )
        colours = theme().colours
        with QPainter(self) as painter:
            plot = Plot(painter, QRectF(self.rect()), axes, colours, theme().font("small"))
            plot.shade(self._in_use - 0.25, self._in_use + 0.25)
            plot.line(self.points)
            plot.marks(self.points, "dot", colours.accent)


class Count(Part):
    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self.curve, self.heading = _Curve(), label(role="heading")
        self.about, self.why = label(role="muted"), label(role="muted")
        self.count = Picker(self.tr("Number of skills"))
        self.count.setMinimumWidth(theme().scaled(220))
        self.use = button(self.tr("Find skills again"), self._use, "primary")
        choice = row(self.why, self.count, self.use)
        choice.setStretch(0, 1)
        content = column(self.heading, self.about, self.curve, choice, spacing=8)
        content.setStretch(2, 1)
        self.setLayout(column(panel("card", content, 16)))
        pass_focus(self, self.count)

    def show_map(self, view: SkillMap) -> None:
        before, self.view, offered = self.view, view, view.counts_on_offer
        asked, in_use = (
            view.choices.skill_count,
            sum(skill.origin is not Origin.PROVISIONAL for skill in view.skills),
        )
        heading = (
            self.tr("Skills in use: {0}").format(in_use)
            if in_use
            else self.tr("No skills found yet")
        )
        self.heading.setText(
            heading + self.tr("  ·  you asked for {0}").format(asked) * bool(asked)
        )
        self.curve.show_curve(view.curve, in_use)
        self.about.setText(
            self.tr(
                "Each dot is the chance given to a typical answer by learners who were left out "
                "of the fit. Higher is better. Tutor takes the fewest skills that do as well as "
                "any. One skill stands for general ability; the shading marks the number in use."
            )
            if view.curve
            else self.tr("The curve appears once enough learners have answered the same problems.")
        )
        self.count.offer([(0, self.tr("As the answers suggest")), *((n, str(n)) for n in offered)])
        if before is None or before.choices.skill_count != asked:
            self.count.set_value(asked)
        for control in (self.count, self.use):
            control.setVisible(bool(offered or asked))
        if view.regrouping:
            self.why.setText(self.tr("A change in the number waits for you under Suggestions."))
        elif view.unused_skills:
            words = self.tr(
                "Tutor looked for {0} skills, but no problem seems to need {1} of them."
            )
            self.why.setText(words.format(asked, view.unused_skills))
        elif offered:
            self.why.setText(
                self.tr("If you know better, choose the number. Tags count among them.")
            )
        elif set(view.problems_by_origin) == {Origin.TAGGED}:
            self.why.setText(
                self.tr(
                    "Every problem is tagged, so the tags settle the number. To change it, merge "
                    "skills, or change or remove tags in the bank’s editor."
                )
            )
        else:
            self.why.setText(self.tr("You can choose the number once there are enough answers."))

    def tabulate(self, tables: MapTables, progress: Progress) -> Table:
        return tables.curve()

    def _use(self) -> None:
        if self.view:
            decisions = Decisions(self.tutor, self.view.bank_model.bank.id)
            done = self.tr("Tutor is looking again. The map changes when it has finished.")
            work = partial(decisions.set_skill_count, self.count.value())
            self.decide(self.tr("Saving"), work, done)
