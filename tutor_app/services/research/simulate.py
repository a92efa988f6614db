"""Compares ways of choosing problems, on simulated learners who study through real sessions."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

import numpy as np

from tutor_app.domain.bank import Bank
from tutor_app.domain.errors import TutorError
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
from tutor_app.services.research.trust import SimulatedCourse

MASTERY_PRACTICE = "mastery practice, ideal judge"
RANDOM_ORDER = "random order, ideal judge"
BEFORE_REFIT = "tutor, before any refit"
AFTER_REFIT = "tutor, after a refit"

EARLIER_LEARNERS = 30
YARDSTICK_MULTIPLE = 5  # the yardsticks are cheap to run, so they get more learners
MOST_LEARNERS = 10_000
MOST_PROBLEMS_EACH = 1000

SKILL_NAMES = [f"skill {number + 1}" for number in range(SKILLS)]

Study = Callable[[SimulatedLearner], tuple[int, Mask]]
"""Has a learner study to the end. Gives the problems taken, and the skills declared mastered."""


@dataclass(frozen=True)
class PolicyResult:
    world: World
    policy: str
    learners: int
    problems: float  # the mean taken to finish
    problems_error: float  # its standard error
    share_of_mastery_practice: float
    share_of_random: float
    truly_held: float  # the share of declared skills
    unfinished: int  # learners who were stopped before mastering every skill


def check_request(learners: int, seed: int) -> None:
    if not 1 <= learners <= MOST_LEARNERS:
        raise TutorError(f"The learners must number from 1 to {MOST_LEARNERS:,}, not {learners:,}.")
    if seed < 0:
        raise TutorError(f"The seed must be 0 or more, not {seed}.")


def simulate(learners: int, seed: int = 0, progress: Progress = unwatched) -> list[PolicyResult]:
    check_request(learners, seed)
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
        taken, declared, held, unfinished = np.empty(count), 0, 0, 0
        for number in range(count):
            progress(start + (end - start) * number / count, f"Simulating: {world}")
            learner = SimulatedLearner.drawn(world, rng)
            taken[number], mastered = study(learner)
            declared += int(mastered.sum())
            held += int(learner.held[mastered].sum())
            unfinished += not mastered.all()
        mean, error = float(taken.mean()), float(taken.std() / np.sqrt(count))
        truly_held = held / max(declared, 1)
        results.append(
            PolicyResult(world, policy, count, mean, error, 1, 1, truly_held, unfinished)
        )

    many = YARDSTICK_MULTIPLE * learners
    run(MASTERY_PRACTICE, partial(_by_ideal_judge, needs, True), many, 0.0, 0.05)
    run(RANDOM_ORDER, partial(_by_ideal_judge, needs, False), many, 0.05, 0.15)
    course = SimulatedCourse(bank_needing(needs))
    with course.tutor as tutor:
        run(BEFORE_REFIT, partial(_with_tutor, course, needs), EARLIER_LEARNERS, 0.15, 0.35)
        tutor.refit(progress=part_of(progress, 0.35, 0.4))
        run(AFTER_REFIT, partial(_with_tutor, course, needs), learners, 0.4, 1.0)
    fair, in_random_order = (result.problems for result in results[:2])
    return [
        replace(
            result,
            share_of_mastery_practice=result.problems / fair,
            share_of_random=result.problems / in_random_order,
        )
        for result in results
    ]


def bank_needing(needs: Mask) -> ReadBank:
    problems = tuple(
        Problem(
            f"What is {number} + 1?",
            Kind.NUMBER,
            id=str(number),
            answer=str(number + 1),
            skills=tuple(SKILL_NAMES[skill] for skill in np.flatnonzero(needed)),
        )
        for number, needed in enumerate(needs)
    )
    places = tuple(f"problem {problem.id}" for problem in problems)
    return ReadBank(Bank("Simulated", problems), "simulated", places)


def _by_ideal_judge(
    needs: Mask, only_unmastered: bool, learner: SimulatedLearner
) -> tuple[int, Mask]:
    """Any problem at random, or any with a skill that is not yet mastered."""
    judge, taken = IdealJudge(learner.world), 0
    while (left := judge.probability < MASTERY_THRESHOLD).any() and taken < MOST_PROBLEMS_EACH:
        offered = needs[needs[:, left].any(axis=1)] if only_unmastered else needs
        needed = offered[learner.rng.integers(len(offered))]
        judge.observe(needed, learner.attempt(needed))
        taken += 1
    return taken, ~left


def _with_tutor(
    course: SimulatedCourse, needs: Mask, learner: SimulatedLearner
) -> tuple[int, Mask]:
    session = course.enrol(int(learner.rng.integers(2**32)))
    answers = course.study(session, lambda problem, *_: learner.attempt(needs[problem]))
    taken = sum(1 for _ in islice(answers, MOST_PROBLEMS_EACH))
    return taken, np.isin(SKILL_NAMES, list(session.mastered()))
