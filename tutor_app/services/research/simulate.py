"""Compares ways of choosing problems, on simulated learners who study through real sessions."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from tutor_app.domain.bank import Bank
from tutor_app.domain.errors import TutorError
from tutor_app.domain.marking import right_response, wrong_response
from tutor_app.domain.problem import Kind, Problem
from tutor_app.domain.progress import Progress, part_of, unwatched
from tutor_app.estimator.simulated import (
    SKILLS,
    IdealJudge,
    Mask,
    SimulatedLearner,
    World,
    draw_needs,
)
from tutor_app.estimator.tracing.mastery import MASTERY_THRESHOLD
from tutor_app.formats.banks.result import ReadBank
from tutor_app.services.session import StudySettings
from tutor_app.services.tutor import IN_MEMORY, Tutor

RANDOM_ORDER = "random order, ideal judge"
BEFORE_REFIT = "tutor, before any refit"
AFTER_REFIT = "tutor, after a refit"

EARLIER_LEARNERS = 30
RANDOM_ORDER_MULTIPLE = 5  # the yardstick is cheap to run, so it gets more learners
MOST_LEARNERS = 10_000
MOST_PROBLEMS_EACH = 1000

_SKILL_NAMES = [f"skill {number + 1}" for number in range(SKILLS)]

Study = Callable[[SimulatedLearner], tuple[int, Mask]]
"""Has a learner study to the end. Gives the problems taken, and the skills declared mastered."""


@dataclass(frozen=True)
class PolicyResult:
    world: World
    policy: str
    learners: int
    problems: float  # the mean taken to finish
    problems_error: float  # its standard error
    share_of_random: float
    truly_held: float  # the share of declared skills
    unfinished: int  # learners stopped at `MOST_PROBLEMS_EACH`


def simulate(learners: int, seed: int = 0, progress: Progress = unwatched) -> list[PolicyResult]:
    if not 1 <= learners <= MOST_LEARNERS:
        raise TutorError(f"The learners must number from 1 to {MOST_LEARNERS:,}, not {learners:,}.")
    if seed < 0:
        raise TutorError(f"The seed must be 0 or more, not {seed}.")
    results = []
    for index, world in enumerate(World):
        share = part_of(progress, index / len(World), (index + 1) / len(World))
        results += _compare(world, learners, np.random.default_rng(seed), share)
    return results


def _compare(
    world: World, learners: int, rng: np.random.Generator, progress: Progress
) -> list[PolicyResult]:
    needs = draw_needs(rng)
    results: list[PolicyResult] = []

    def run(policy: str, study: Study, count: int, start: float, end: float) -> None:
        taken, declared, held = np.empty(count), 0, 0
        for number in range(count):
            progress(start + (end - start) * number / count, f"Simulating: {world}")
            learner = SimulatedLearner.drawn(world, rng)
            taken[number], mastered = study(learner)
            declared += int(mastered.sum())
            held += int(learner.held[mastered].sum())
        mean, error = float(taken.mean()), float(taken.std() / np.sqrt(count))
        share = mean / results[0].problems if results else 1.0
        unfinished = int((taken >= MOST_PROBLEMS_EACH).sum())
        truly_held = held / max(declared, 1)
        results.append(
            PolicyResult(world, policy, count, mean, error, share, truly_held, unfinished)
        )

    run(RANDOM_ORDER, partial(_in_random_order, needs), RANDOM_ORDER_MULTIPLE * learners, 0.0, 0.15)
    with Tutor(IN_MEMORY) as tutor:
        tutor.apply_import(tutor.plan_import(_bank(needs)))
        run(BEFORE_REFIT, partial(_with_tutor, tutor), EARLIER_LEARNERS, 0.15, 0.35)
        tutor.refit(progress=part_of(progress, 0.35, 0.4))
        run(AFTER_REFIT, partial(_with_tutor, tutor), learners, 0.4, 1.0)
    return results


def _bank(needs: Mask) -> ReadBank:
    problems = tuple(
        Problem(
            f"What is {number} + 1?",
            Kind.NUMBER,
            id=str(number),
            answer=str(number + 1),
            skills=tuple(_SKILL_NAMES[skill] for skill in np.flatnonzero(needed)),
        )
        for number, needed in enumerate(needs)
    )
    places = tuple(f"problem {problem.id}" for problem in problems)
    return ReadBank(Bank("Simulated", problems), "simulated", places)


def _in_random_order(needs: Mask, learner: SimulatedLearner) -> tuple[int, Mask]:
    judge, taken = IdealJudge(learner.world), 0
    while (judge.probability < MASTERY_THRESHOLD).any() and taken < MOST_PROBLEMS_EACH:
        needed = needs[learner.rng.integers(len(needs))]
        judge.observe(needed, learner.attempt(needed))
        taken += 1
    return taken, judge.probability >= MASTERY_THRESHOLD


def _with_tutor(tutor: Tutor, learner: SimulatedLearner) -> tuple[int, Mask]:
    seed = int(learner.rng.integers(2**32))
    name = f"Simulated learner {len(tutor.learners()) + 1}"
    session, rng, taken = (
        tutor.session(name, settings=StudySettings(seed=seed)),
        random.Random(0),
        0,
    )
    while taken < MOST_PROBLEMS_EACH and (asked := session.next_problem()) is not None:
        right = learner.attempt(np.isin(_SKILL_NAMES, asked.skills))
        showing = asked.showing
        session.submit(right_response(showing) if right else wrong_response(showing, rng))
        taken += 1
    return taken, np.isin(_SKILL_NAMES, list(session.mastered()))
