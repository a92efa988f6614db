"""Building a learner's state from the log, and keeping it up to date."""

from collections.abc import Callable, Sequence
from heapq import merge
from itertools import takewhile
from operator import attrgetter

import numpy as np

from tutor_app.domain.bank import BankType
from tutor_app.domain.study.placement import PlacementResult
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.services.mastery.learner_state import LearnerState
from tutor_app.services.mastery.skill_state import SkillState
from tutor_app.services.writer import give_way
from tutor_app.store.answers.log import Answer
from tutor_app.store.answers.sightings import Sighting
from tutor_app.store.store import Store


def state_of(
    store: Store,
    bank_model: BankModel,
    learner: int,
    pause: Callable[[], object] = bool,
    of_skills: type[SkillState] = SkillState,
    unreleased: tuple[int, ...] = (),
) -> LearnerState:
    """The one source of "mastered", for the learner's screens and the teacher's alike.

    The learner's own leaves out the `unreleased` tests, so that no screen can betray a mark.
    """
    with store.reading():
        state = _blank(store, bank_model, learner, of_skills)
        state.tested, state.unreleased = store.sittings.logged(learner), unreleased
        if unreleased:
            asked = np.isin(bank_model.numbers, store.sittings.problems(unreleased))
            state.reserved = np.isin(bank_model.originals, bank_model.originals[asked])
        state.corrections_read_to = store.log.last_correction_of_any()
        answers = store.log.of_learner(learner, bank_model.bank.id)
        seen = store.sightings.of_learner(learner, bank_model.bank.id)
        results = store.placements.results(learner, bank_model.bank.id)
    return _observing(state, answers, seen, results, pause)


def state_before(
    store: Store, bank_model: BankModel, learner: int, answer: int, time: float
) -> LearnerState:
    """From the answers that precede this one, and were given by this time."""
    bank = bank_model.bank.id
    with store.reading():
        earlier = takewhile(lambda each: each.number != answer, store.log.of_learner(learner, bank))
        seen = [each for each in store.sightings.of_learner(learner, bank) if each.time <= time]
        results = store.placements.results(learner, bank)
    answers = [each for each in earlier if each.time <= time]
    return _observing(_blank(store, bank_model, learner, SkillState), answers, seen, results, bool)


def state_from(
    store: Store,
    bank_model: BankModel,
    learner: int,
    answers: list[Answer],
    unreleased: tuple[int, ...],
) -> LearnerState:
    """From just these of their answers, as for a report on earlier days."""
    with store.reading():
        state = _blank(store, bank_model, learner, SkillState)
        state.tested, state.unreleased = store.sittings.logged(learner), unreleased
        seen = store.sightings.of_learner(learner, bank_model.bank.id)
        results = store.placements.results(learner, bank_model.bank.id)
    last = answers[-1].place if answers else -1.0
    return _observing(state, answers, [s for s in seen if s.place <= last], results, give_way)


def _blank(
    store: Store, bank_model: BankModel, learner: int, of_skills: type[SkillState]
) -> LearnerState:
    correction = store.log.last_correction(learner, bank_model.bank.id)
    if bank_model.bank.holds is BankType.SKILLS:
        return of_skills(bank_model, correction)
    from tutor_app.services.mastery.fact_state import FactState

    state = FactState(bank_model, correction)
    state.carry(store.card_states.schedules(learner, bank_model.bank.id))
    return state


def caught_up(
    store: Store, state: LearnerState, learner: int, pause: Callable[[], object] = bool
) -> LearnerState:
    """With later answers added; built afresh if earlier ones were corrected or merged in."""
    bank_model = state.bank_model
    with store.reading():
        later = store.log.of_learner(learner, bank_model.bank.id, state.last_answer)
        seen = store.sightings.of_learner(learner, bank_model.bank.id, state.last_sighting)
        results = store.placements.results(learner, bank_model.bank.id, state.last_answer)
        newest = store.log.last_correction_of_any()
        corrected = (
            newest != state.corrections_read_to
            and store.log.last_correction(learner, bank_model.bank.id) != state.last_correction
        )
        if corrected or (later and later[0].place < state.last_place):
            return state_of(store, bank_model, learner, pause, unreleased=state.unreleased)
        if later:
            state.tested = store.sittings.logged(learner)
    state.corrections_read_to = newest
    return _observing(state, later, seen, results, pause)


def note_seen(
    store: Store, state: LearnerState, learner: int, problem: int, variant: int, now: float
) -> None:
    """The key or hints of this asking were shown other than by answering it."""
    bank = state.bank_model.bank.id
    store.sightings.add(learner, bank, problem, variant, now)
    _observing(state, [], store.sightings.of_learner(learner, bank, state.last_sighting), {}, bool)


def _observing(
    state: LearnerState,
    answers: list[Answer],
    seen: list[Sighting],
    results: dict[int, PlacementResult],
    pause: Callable[[], object],
) -> LearnerState:
    logs: list[Sequence[Answer | Sighting]] = [answers, seen]
    withheld = state.withheld
    for event in merge(*logs, key=attrgetter("place")):
        pause()
        # A problem added since the bank model was built waits for the next one.
        if event.problem not in state.bank_model.index:
            continue
        if isinstance(event, Answer) and event.number in withheld:
            state.last_answer, state.last_place = max(state.last_answer, event.number), event.place
        elif isinstance(event, Answer):
            state.observe(event)
            if event.number in results:
                state.place(results[event.number])
        else:
            state.saw(event)
    return state
