"""How the class comes to hold each skill, and how fast."""

from tutor_app.domain.table import Table
from tutor_app.gui.support.theme import theme
from tutor_app.gui.teacher.following import FollowingTab
from tutor_app.gui.widgets.basics import STRETCH, Glyph, column, label, panel, row
from tutor_app.gui.widgets.focus import pass_focus
from tutor_app.gui.widgets.keys import Keys
from tutor_app.gui.widgets.listing import Lines, Listing
from tutor_app.render.bands import band_words
from tutor_app.render.chart import ProgressChart
from tutor_app.render.geometry import class_geometry
from tutor_app.services.classroom.curves import SkillCurve
from tutor_app.services.classroom.summary import Band
from tutor_app.services.classroom.tables import BANDS, skills_table
from tutor_app.services.classroom.view import ClassView
from tutor_app.services.tutor import Tutor


class CurvesTab(FollowingTab):
    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self.list, self.chart = Listing(self.tr("Skills"), self._describe), ProgressChart()
        self.name, self.bands, self.rate = label(role="heading"), label(role="muted"), label()
        self.line = label(role="small", wrap=False)
        dots = label(self.tr("answers right without a hint"), "small", wrap=False)
        key = row(
            STRETCH, Glyph("chart", "accent", 16), self.line, 12, Glyph("dot", "right", 16), dots,
            STRETCH, spacing=5,
        )  # fmt: skip
        detail = column(self.name, self.bands, (self.chart, 1), key, self.rate, spacing=6)
        content = row((self.list, 1), (panel("card", detail), 2), spacing=14)
        self.lay_out(self.tr("How the class is learning"), (content, 1))
        pass_focus(self, self.list)
        self.list.picked.connect(self._show_curve)
        theme().changed.connect(self._show_curve)

    def show_view(self, view: ClassView) -> None:
        self.line.setText(
            self.tr("cards learned") if view.facts else self.tr("learners likely to hold the skill")
        )
        self.list.renew(view.curves, lambda curve: curve.skill)
        self._show_curve()

    def tabulate(self, view: ClassView) -> Table:
        return skills_table(view)

    def keys(self) -> Keys:
        return [("↑ ↓", self.tr("choose a skill"))]

    def _describe(self, curve: SkillCurve) -> Lines:
        if not curve.started:
            return Lines(curve.skill, band_words(Band.NOT_STARTED))
        mastered = self.tr("{0} of {1} mastered")
        rate = "" if curve.learn_rate is None else self.tr("rate {0:.0%}").format(curve.learn_rate)
        learners = sum(curve.bands.values())
        return Lines(curve.skill, mastered.format(curve.bands[Band.MASTERED], learners), rate)

    def _show_curve(self) -> None:
        for curve in self.list.selected():
            self.name.setText(curve.skill)
            counts = (f"{band_words(band)} {curve.bands[band]}" for band in BANDS)
            self.bands.setText("  ·  ".join(counts))
            self.rate.setText(self._rate(curve))
            self.chart.show_geometry(class_geometry(curve), theme().colours, theme().font("small"))
            self.chart.setAccessibleName(self.tr("Chart. {0}").format(self.rate.text()))

    def _rate(self, curve: SkillCurve) -> str:
        if not curve.started:
            return self.tr("Nobody has started this yet. The curve appears with the first answer.")
        if curve.learn_rate is None:
            return self.tr("Too few problems have been done by those still learning it for a rate.")
        if not curve.learn_rate:
            return self.tr("Learning rate 0%: so far, nobody has picked this up by practice.")
        if self.view and self.view.facts:
            words = self.tr("Learning rate {0:.0%}: a card is learned for every {1:.1f} answers.")
        else:
            words = self.tr(
                "Learning rate {0:.0%}: someone who lacks this skill picks it up in about "
                "{1:.0f} problems."
            )
        return words.format(curve.learn_rate, 1 / curve.learn_rate)
