"""A learner's skills in one bank, with the chart of one."""

from tutor_app.services.study.agenda import Agenda
from tutor_app.services.study.phrasing import next_review
from tutor_app.services.study.view import ProgressView, Remark
from tutor_app.store.banks import StoredBank


def progress_of(agenda: Agenda, banks: tuple[StoredBank, ...], skill: str | None) -> ProgressView:
    statuses = tuple(agenda.state.statuses(agenda.now))
    if not statuses:
        return ProgressView(agenda.bank, banks, statuses, None)
    chosen = max(statuses, key=lambda status: (status.name == skill, status.answers))
    remark = None
    if explanation := dict(agenda.withdrawn()).get(chosen.name):
        remark = Remark("info", "notice", explanation)
    elif check := next_review(chosen.check_due, agenda.now):
        remark = Remark("info", "accent", check)
    chart, practisable = agenda.state.chart(chosen), chosen.name in agenda.practisable
    return ProgressView(agenda.bank, banks, statuses, chart, remark, practisable)
