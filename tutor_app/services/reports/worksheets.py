"""Choosing problems for paper, on the skills in which one learner is weakest."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.showing import Showing, show
from tutor_app.services.classroom.rosters import Rosters
from tutor_app.services.classroom.summary import Band, band_of
from tutor_app.services.mastery.goals import scope_of
from tutor_app.services.mastery.learner_state import LearnerState
from tutor_app.services.mastery.replay import state_of
from tutor_app.services.tutor import Tutor

PROBLEMS, MOST_SKILLS = 12, 3
_DRAWS = 8  # of one template, in search of values that are not yet on the sheet


class Worksheet(NamedTuple):
    learner: str
    bank_id: int
    bank_name: str
    sections: dict[str, list[Showing]]  # by skill, the weakest first


def worksheet(tutor: Tutor, bank: int, learner: int) -> Worksheet:
    """The same until the learner answers again, so that a lost key can be printed anew."""
    store = tutor.store
    with store.reading():
        bank_model = tutor.bank_models.current(bank)
        state = state_of(store, bank_model, learner)
        in_scope = scope_of(store, bank_model, store.assignments.of_learner(learner, bank)).problems
        if not (allowed := in_scope if in_scope.any() else bank_model.askable).any():
            raise TutorError(
                Phrase("“{0}” has no problems to put on a worksheet.", bank_model.bank.name)
            )
        rng, used = random.Random(f"{learner} {state.steps}"), set[tuple[int, int]]()
        skills = _weakest(state, allowed, tutor.clock())
        supplies = [_askings(tutor, state, skill, allowed, used, rng) for skill in skills]
        in_turn = (
            (skill, showing)
            for turn in zip_longest(*supplies)
            for skill, showing in zip(skills, turn, strict=True)
            if showing
        )
        sections: dict[str, list[Showing]] = {}
        for skill, showing in islice(in_turn, PROBLEMS):
            sections.setdefault(skill, []).append(showing)
        return Worksheet(
            Rosters(tutor).members(None)[learner], bank, bank_model.bank.name, sections
        )


def _weakest(state: LearnerState, allowed: NDArray[np.bool_], now: float) -> list[str]:
    """Those begun and not mastered; else those to come; else the least secure, for revision."""
    bank_model = state.bank_model
    offered = bank_model.options.uses(allowed) > 0
    statuses = [s for s in state.statuses(now) if offered[bank_model.skill_index[s.name]]]
    bands = {status.name: band_of(state.chart(status)) for status in statuses}
    by_need = sorted(statuses, key=lambda status: (bands[status.name], status.probability))
    weak = [s for s in by_need if bands[s.name] in (Band.NEEDS_WORK, Band.CLOSE)]
    to_come = [s for s in statuses if bands[s.name] is Band.NOT_STARTED]
    return [status.name for status in (weak or to_come or by_need)[:MOST_SKILLS]]


def _askings(
    tutor: Tutor,
    state: LearnerState,
    skill: str,
    allowed: NDArray[np.bool_],
    used: set[tuple[int, int]],
    rng: random.Random,
) -> Iterator[Showing]:
    """First those that need no other missing skill; of these, past mistakes, then the least met."""
    bank_model, mastered = state.bank_model, state.mastered()
    times = Counter(answer.problem for answer in state.answers)
    missed = dict(state.mistakes.keys())  # the card, by problem

    def obstacles(index: int) -> int:
        return len(set(bank_model.skills_of[index]) - mastered - {skill})

    own = np.flatnonzero(allowed & bank_model.needs[:, bank_model.skill_index[skill]]).tolist()
    rng.shuffle(own)
    own.sort(key=lambda i: (obstacles(i), i not in missed, times[bank_model.outlines[i].number]))
    for draw in range(_DRAWS):
        for index in own:
            if draw and bank_model.variants[index] <= bank_model.cards[index]:
                continue  # a card's reverse would give its answer away
            problem = tutor.store.problems.get(bank_model.outlines[index].number).problem
            showing = show(
                problem, rng.getrandbits(32), missed.get(index, 0) if problem.cards else 0
            )
            if (index, showing.variant) not in used:
                used.add((index, showing.variant))
                yield showing
