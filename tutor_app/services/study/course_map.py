"""Where a learner is in a course: what is mastered, what is ready, and what lies beyond."""

from collections.abc import Sequence
from itertools import groupby

from tutor_app.domain.phrases import Phrase, joined
from tutor_app.services.mastery.skill_state import SkillState
from tutor_app.services.mastery.view import SkillStatus
from tutor_app.services.mastery.words import in_words, unit_headings
from tutor_app.services.study.agenda import Agenda
from tutor_app.services.study.phrasing import listed
from tutor_app.services.study.unit_tests import UnitTest
from tutor_app.services.study.view import MapSkill, MapStage, MapUnit


def course_map(agenda: Agenda, statuses: Sequence[SkillStatus]) -> tuple[MapUnit, ...]:
    """Empty for a bank without units. Its skills are in the order of `statuses`."""
    state, bank_model = agenda.state, agenda.state.bank_model
    if not (isinstance(state, SkillState) and any(status.unit for status in statuses)):
        return ()
    missing = bank_model.skill_mask({status.name for status in statuses if not status.mastered})
    begun = state.begun()

    def on_the_map(status: SkillStatus) -> MapSkill:
        skill = bank_model.skill_index[status.name]
        awaited = bank_model.waits_for[skill] & missing
        if status.mastered or (begun[skill] and not awaited.any()):
            stage = MapStage.MASTERED if status.mastered else MapStage.BEGUN
            return MapSkill(status, stage, in_words(status))
        if not awaited.any():
            words = in_words(status) if status.back_tomorrow else MapStage.READY.value
            return MapSkill(status, MapStage.READY, words)
        nearest = awaited & ~bank_model.waits_for[awaited].any(axis=0)
        names = [Phrase("“{0}”", bank_model.skills[each]) for each in nearest.nonzero()[0]]
        waits = Phrase("First master {0}.", listed(names))
        if begun[skill]:
            return MapSkill(status, MapStage.BEGUN, in_words(status), waits)
        return MapSkill(status, MapStage.LATER, MapStage.LATER.value, waits)

    grouped = [(unit, [*map(on_the_map, own)]) for unit, own in groupby(statuses, lambda s: s.unit)]
    headings = unit_headings([unit for unit, _ in grouped])
    return tuple(
        _unit(heading, skills, UnitTest(agenda, unit))
        for heading, (unit, skills) in zip(headings, grouped, strict=True)
    )


def _unit(heading: str, skills: list[MapSkill], test: UnitTest) -> MapUnit:
    stages = [each.stage for each in skills]
    counts = [
        Phrase("{0}: {1}", each.value, stages.count(each)) for each in MapStage if each in stages
    ]
    questions, due, about = test.questions, test.is_due, ""
    if score := test.score:
        about = Phrase("Unit test: {0} of {1} right.", *score)
    elif questions:
        about = Phrase("Unit test: {0} questions, with no hints.", questions)
    unit = test.unit if questions else ""
    return MapUnit(heading, tuple(skills), joined("  ·  ", counts), about, unit, due)
