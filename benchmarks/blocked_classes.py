"""Simulated logs in which problems are met in blocks or in a course's order, as real ones are.

The learners break the estimator's assumptions: skills are graded, problems differ in difficulty and
steepness, ability grows at each learner's own pace, and days may be good or bad.
"""

import numpy as np
from numpy.typing import NDArray

from tutor_app.estimator.chances import logistic
from tutor_app.estimator.histories import Histories

SITTING = 30  # answers, on average


def in_blocks(skill_of: NDArray, learners: int, rng: np.random.Generator) -> list[NDArray]:
    """Each learner takes two thirds of the skills, one at a time, and most of their problems."""
    blocks = [np.flatnonzero(skill_of == skill) for skill in np.unique(skill_of)]
    return [
        np.concatenate(
            [
                rng.permutation(blocks[skill])[: 2 * len(blocks[skill]) // 3]
                for skill in rng.permutation(len(blocks))[: 2 * len(blocks) // 3]
            ]
        )
        for _ in range(learners)
    ]


def in_course_order(problems: int, learners: int, rng: np.random.Generator) -> list[NDArray]:
    """Pages of about seven problems, of which a learner skips some, and puts off a few."""
    page = np.cumsum(rng.random(problems) < 1 / 7)
    pages, orders = np.arange(page[-1] + 1), []
    for _ in range(learners):
        done = (rng.random(len(pages)) < rng.beta(4, 1)) & (
            pages < len(pages) * rng.uniform(0.3, 2)
        )
        late = (rng.random(len(pages)) < 0.05) * rng.exponential(10, len(pages))
        order = np.argsort((pages + late)[page], kind="stable")
        orders.append(order[done[page[order]] & (rng.random(problems) < 0.93)])
    return orders


def interleaved_skills(problems: int, rng: np.random.Generator) -> NDArray:
    """Chapters of two to seven skills, mixed together, with some revision of earlier ones."""
    skill_of, skills = [0], 0
    while len(skill_of) < problems:
        chapter = skills + np.arange(rng.integers(2, 8))
        skills = chapter[-1] + 1
        for luck in rng.random(int(len(chapter) * rng.uniform(6, 22))):
            other = rng.integers(skills) if luck < 0.15 else rng.choice(chapter)
            skill_of.append(skill_of[-1] if luck > 0.65 else other)
    return np.unique(skill_of[:problems], return_inverse=True)[1]


def answered(
    orders: list[NDArray],
    skill_of: NDArray,
    rng: np.random.Generator,
    skill_spread: NDArray | float = 1.0,
    day_spread: float = 0.0,
) -> Histories:
    """With a `skill_spread` of 0 there is only general ability."""
    skills, correct = skill_of.max() + 1, []
    ease = rng.normal(0.5, 0.7, skills)[skill_of] + rng.normal(0, 0.8, len(skill_of))
    steepness = np.exp(rng.normal(0, 0.3, skills)[skill_of] + rng.normal(0, 0.2, len(skill_of)))
    for order in orders:
        days = rng.normal(0, day_spread, len(order))[
            np.cumsum(rng.random(len(order)) < 1 / SITTING) % len(order)
        ]
        ability = rng.normal() + np.linspace(0, rng.normal(0.5, 0.5), len(order)) + days
        standing = (rng.normal(size=skills) * skill_spread)[skill_of[order]]
        chance = logistic(ease[order] + steepness[order] * ability + standing)
        correct.append(rng.random(len(order)) < 0.15 + 0.83 * chance)
    learner = np.repeat(np.arange(len(orders)), list(map(len, orders)))
    return Histories.from_rows(learner, np.concatenate(orders), np.concatenate(correct))
