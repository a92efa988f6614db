"""Choosing problems for paper, on the skills in which one learner is weakest."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.showing import Showing, show
from tutor_app.domain.study.scope import Goal
from tutor_app.services.classroom.rosters import Rosters
from tutor_app.services.classroom.summary import Band, band_of
from tutor_app.services.mastery.goals import scope_of
from tutor_app.services.mastery.learner_state import LearnerState
from tutor_app.services.mastery.replay import state_of
from tutor_app.services.tutor import Tutor

PROBLEMS, MOST_SKILLS = 12, 3
_DRAWS = 8  # of one template, in search of values that are not yet on the sheet
NOTHING_TO_PRINT = Phrase(
    "There is nothing to practise on paper: every problem is out of use, or in a test that is not "
    "yet released."
)
_WEAK, _TO_COME, _REVISION = range(3)
_NEEDS = {Band.NEEDS_WORK: _WEAK, Band.CLOSE: _WEAK, Band.NOT_STARTED: _TO_COME}


class Worksheet(NamedTuple):
    learner: str
    bank_name: str  # of each that it draws on
    sections: dict[str, list[Showing]]  # by skill, the weakest first
    banks: dict[str, int]  # of each section


class _Candidate(NamedTuple):
    need: int
    rank: tuple[float, ...]
    skill: str
    state: LearnerState
    allowed: NDArray[np.bool_]


def worksheet(tutor: Tutor, bank: int, learner: int, any_bank: bool = True) -> Worksheet:
    """On the learner's open work, or with none on the whole of `bank`.

    It is the same until they answer again, so that a lost key can be printed anew.
    """
    with tutor.store.reading():
        chosen = _weakest(tutor, bank, learner, any_bank)
        rng = random.Random(f"{learner} {sum(each.state.steps for each in chosen[:1])}")
        used: dict[int, set[tuple[int, int]]] = defaultdict(set)
        supplies, banks, names = [], dict[str, int](), []
        for _, _, skill, state, allowed in chosen:
            own = state.bank_model.bank
            supplies.append(_askings(tutor, state, skill, allowed, used[own.id], rng))
            banks[f"{skill} ({own.name})" if skill in banks else skill] = own.id
            names.append(own.name)
        in_turn = (
            (title, showing)
            for turn in zip_longest(*supplies)
            for title, showing in zip(banks, turn, strict=True)
            if showing
        )
        sections: dict[str, list[Showing]] = {}
        for title, showing in islice(in_turn, PROBLEMS):
            sections.setdefault(title, []).append(showing)
        name = Rosters(tutor).names()[learner]
        return Worksheet(name, ", ".join(dict.fromkeys(names)), sections, banks)


def _weakest(tutor: Tutor, bank: int, learner: int, any_bank: bool) -> list[_Candidate]:
    """Those begun and not mastered; else those to come; else the least secure, for revision.

    Unfinished work comes before finished work.
    """
    store, now = tutor.store, tutor.clock()
    banks = {bank, *(tutor.shown_banks() if any_bank else ())}
    assigned = [each for each in store.assignments.of_learner(learner) if each.bank in banks]
    work = [each for each in assigned if each.is_open(now) and not each.is_test]
    # A test that has yet to start counts too, since paper is kept.
    unreleased = tuple(each.id for each in assigned if each.is_test and each.released is None)
    found: dict[bool, list[_Candidate]] = {False: [], True: []}
    for number in sorted({each.bank for each in work}) or [bank]:
        bank_model = tutor.bank_models.current(number)
        state = state_of(store, bank_model, learner, unreleased=unreleased)
        own = [each for each in work if each.bank == number]
        for finished, candidates in found.items():
            part = [each for each in own if (each.finished is not None) == finished]
            if part or not own:
                candidates += _candidates(state, scope_of(store, bank_model, part), now)
    ranked = sorted(found[False] or found[True], key=lambda each: (each.need, each.rank))
    return [each for each in ranked[:MOST_SKILLS] if each.need == ranked[0].need]


def _candidates(state: LearnerState, goal: Goal, now: float) -> Iterator[_Candidate]:
    """The skills that were set, and not others that their problems happen to need."""
    bank_model, allowed = state.bank_model, state.in_play(goal).problems
    uses = bank_model.options.uses
    offered = (goal.skills & (uses(allowed) > 0)) | (uses(goal.singly & allowed) > 0)
    for status in state.statuses(now):
        if offered[bank_model.skill_index[status.name]]:
            band = band_of(state.chart(status))
            need = _NEEDS.get(band, _REVISION)
            rank = () if need == _TO_COME else (band, status.probability)
            yield _Candidate(need, rank, status.name, state, allowed)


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
