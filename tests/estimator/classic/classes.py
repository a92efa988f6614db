"""Simulated answers whose parameters are known."""

import numpy as np

from tutor_app.estimator.classic.interface import ProblemFacts
from tutor_app.estimator.histories import Histories

PROBLEMS, SKILLS = 12, 3
ONE_SKILL = ProblemFacts(np.eye(SKILLS, dtype=bool)[np.arange(PROBLEMS) % SKILLS])
SOME_WITH_TWO = ProblemFacts(
    ONE_SKILL.needs | np.roll(ONE_SKILL.needs, 1, axis=1) & (np.arange(PROBLEMS) > 7)[:, None]
)


def learning_class(
    learners, problems=ONE_SKILL, seed=0, steps=24, prior=0.3, learn=0.15, forget=0.0
):
    """Guess 0.2 beyond luck, and slip 0.1. `prior` and `learn` may have a row for each learner."""
    rng = np.random.default_rng(seed)
    held = rng.random((learners, SKILLS)) < prior
    asked = rng.integers(PROBLEMS, size=(learners, steps))
    correct = np.empty_like(asked)
    for step in range(steps):
        needs = problems.needs[asked[:, step]]
        knows = np.where((held | ~needs).all(axis=1), 0.9, 0.2)
        luck = problems.guess_floor
        correct[:, step] = rng.random(learners) < luck + (1 - luck) * knows
        held = held ^ (needs & (rng.random(held.shape) < np.where(held, forget, learn)))
    return Histories.from_rows(
        np.repeat(np.arange(learners), steps), asked.ravel(), correct.ravel()
    )


def as_columns(histories, problems=ONE_SKILL):
    skills = [";".join(f"s{k}" for k in np.flatnonzero(row)) for row in problems.needs]
    return {
        "learner": [f"Learner {learner}" for learner in histories.learner],
        "problem": [f"p{problem}" for problem in histories.problem],
        "correct": histories.correct,
        "skills": [skills[problem] for problem in histories.problem],
    }
