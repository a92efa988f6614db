"""A learner's skills in one bank, with the chart of one."""

from tutor_app.services.study.agenda import Agenda
from tutor_app.services.study.course_map import course_map
from tutor_app.services.study.phrasing import next_review
from tutor_app.services.study.view import MapStage, ProgressView, Remark
from tutor_app.store.banks import StoredBank


def progress_of(
    agenda: Agenda, banks: tuple[StoredBank, ...], skill: str | None, testing: bool
) -> ProgressView:
    """Without a skill: in a course the one that they have reached, else the most practised."""
    statuses = tuple(agenda.state.statuses(agenda.now))
    if not statuses:
        return ProgressView(agenda.bank, banks, statuses, None)
    units = course_map(agenda, statuses)
    if testing or agenda.placing:
        units = tuple(unit._replace(test="", test_due=False) for unit in units)
    at_hand = (unit.next_skill for unit in units)
    reached = next((e.status for e in at_hand if e.stage in (MapStage.BEGUN, MapStage.READY)), None)
    chosen = max(statuses, key=lambda each: (each.name == skill, each is reached, each.answers))
    waits = (each.waits for unit in units for each in unit.skills if each.status is chosen)
    remark = None
    if explanation := dict(agenda.withdrawn()).get(chosen.name):
        remark = Remark("info", "notice", explanation)
    elif words := next(waits, "") or next_review(chosen.check_due, agenda.now):
        remark = Remark("info", "accent", words)
    chart, practisable = agenda.state.chart(chosen), chosen.name in agenda.practisable
    lessons = {} if testing or agenda.in_test else agenda.state.bank_model.lessons
    lesson = lessons.get(chosen.name, "")
    return ProgressView(agenda.bank, banks, statuses, chart, remark, practisable, units, lesson)
