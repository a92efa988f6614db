"""Putting together what a face draws."""

from dataclasses import replace

from tutor_app.domain.bank import BankType
from tutor_app.domain.phrases import Phrase
from tutor_app.services.mastery.withdrawn import praised_for
from tutor_app.services.mastery.words import Wording
from tutor_app.services.study import remarks
from tutor_app.services.study.agenda import Agenda
from tutor_app.services.study.choosing import Route
from tutor_app.services.study.exchange import Exchange
from tutor_app.services.study.reading import Agendas
from tutor_app.services.study.sitting import Sitting
from tutor_app.services.study.suspending import may_suspend
from tutor_app.services.study.today import Tally, tally_of, today_of
from tutor_app.services.study.view import Asked, Ending, Feedback, Gauge, StudyView


def ending_view(agendas: Agendas, route: Route, learner: str) -> StudyView:
    agenda, today = agendas[route.bank], today_of(agendas, route)
    ending = remarks.ending(agenda, today, learner)
    return replace(_frame(agenda, route, None, today.tally), ending=ending)


def paper_view(agendas: Agendas, route: Route, sitting: Sitting) -> StudyView:
    asked, tally = sitting.asked(sitting.position), tally_of(agendas.states.values(), agendas.now)
    return replace(
        _frame(sitting.agenda, route, None, tally),
        problem=asked,
        heading=asked.reason,
        given=sitting.saved(sitting.position),
        paper=sitting.view(),
        placed=False,
    )


def handed_in_view(agendas: Agendas, route: Route, bank: int, ending: Ending) -> StudyView:
    tally = tally_of(agendas.states.values(), agendas.now)
    return replace(_frame(agendas[bank], route, None, tally), ending=ending, placed=False)


def exchange_view(
    agendas: Agendas,
    route: Route,
    exchange: Exchange,
    narrator: remarks.Narrator,
    just_logged: bool = False,
) -> StudyView:
    agenda, asked, feedback = agendas[exchange.root.bank], exchange.asked, exchange.feedback
    tally, said = tally_of(agendas.states.values(), agendas.now), list(remarks.on_tries(exchange))
    if feedback and exchange.logged and (just_logged or exchange.closed) and not exchange.step:
        feedback = _with_its_effects(agenda, feedback, exchange.logged)
        said += narrator.after_answer(agenda, feedback, tally)
    elif exchange.logged is None and not (exchange.step or exchange.lines):
        said += narrator.before_answer(agenda, exchange, route.skill_in(agenda))
    if feedback and exchange.may_overrule and agenda.bookmark.alone:
        feedback = replace(feedback, can_overrule=True)
    taught = agenda.bank.holds is BankType.SKILLS and not asked.in_test
    return replace(
        _frame(agenda, route, asked, tally),
        heading=remarks.heading(exchange, asked.reason, tally),
        remarks=tuple(said),
        feedback=feedback,
        given=exchange.given,
        repeated=remarks.repeated(feedback) if feedback else "",
        celebration=remarks.celebration(agenda, feedback) if feedback else "",
        may_show=exchange.may_show,
        may_suspend=may_suspend(agenda, exchange.root.number),
        lesson="" if taught else None,
        next_reason=Phrase("Now the problem itself.") if exchange.leads_back else "",
        midway=exchange.moves > 0,
    )


def _with_its_effects(agenda: Agenda, feedback: Feedback, answer: int) -> Feedback:
    rule, change = feedback.misconception, agenda.state.change_by(answer)
    whose = agenda.learner, agenda.bank.id
    rules = agenda.store.log.misconceptions(*whose, agenda.state.withheld) if rule else {}
    return replace(
        feedback,
        misconception_count=rules.get(rule, 0),
        newly_mastered=praised_for(agenda.bookmark.told, answer),
        reopened=change.reopened,
        checked=change.checked,
    )


def _frame(agenda: Agenda, route: Route, asked: Asked | None, tally: Tally) -> StudyView:
    statuses = agenda.state.statuses(agenda.now)
    practised = tuple(each for each in statuses if asked and each.name in asked.skills)
    overall = Wording(statuses)
    total = Gauge(overall.total(), overall.done, overall.whole)
    return StudyView(agenda.bank, practised, total, tally.goal, asked, placed=route.placed)
