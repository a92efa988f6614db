"""What the placement test found."""

from functools import partial

from tutor_app.domain.phrases import translated
from tutor_app.gui.shell.page import LearnersOwnPage
from tutor_app.gui.widgets.basics import button, centred, column, label, row
from tutor_app.gui.widgets.listing import Lines, Listing
from tutor_app.services.mastery.words import placed_level, placed_score, placed_skill
from tutor_app.services.session import StudySession
from tutor_app.services.study.placement import PlacedSkill
from tutor_app.services.tutor import Tutor

_STRONG, _SOME = 0.75, 0.45  # chances of a right answer


class PlacedPage(LearnersOwnPage):
    def __init__(self, tutor: Tutor, session: StudySession) -> None:
        super().__init__(tutor, session)
        self.level, self.detail = label(role="title"), label(role="muted")
        self.skills = Listing(self.tr("Skills"), self._describe)
        self.start = button(
            self.tr("Start practising"), partial(self.screen_wanted.emit, "study"), "primary"
        )
        onward = label(self.tr("These answers already count towards your skills."), "muted")
        key = self.tr("How much of each skill you would get right, allowing for how hard it is:")
        foot = row(onward, self.start)
        foot.setStretch(0, 1)
        self.setLayout(
            centred(column(self.level, self.detail, label(key, "strong"), self.skills, foot), 760)
        )

    def enter(self) -> None:
        if placed := self._do(self._session.placed):
            self.level.setText(translated(placed_level(placed)))
            self.detail.setText(translated(placed_score(placed)))
            self.skills.show_items(placed.skills)
        self.start.setFocus()

    def _describe(self, skill: PlacedSkill) -> Lines:
        tone = (
            "right" if skill.chance >= _STRONG else "accent" if skill.chance >= _SOME else "notice"
        )
        return Lines(skill.name, *placed_skill(skill), tone)
