"""Whether the forecast keeps a struggling learner's success rate up, and at what cost in problems.

Learners study through real sessions, in banks whose problems differ in difficulty. Each bank is
fitted to a class of all abilities. Then the same weak learners meet each way of choosing.
"""

import argparse
from collections import defaultdict
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from itertools import groupby, islice
from unittest import mock

import numpy as np
from scipy.special import expit

from tutor_app.estimator.simulated import PROBLEMS, SKILLS, draw_needs
from tutor_app.estimator.tracing.learner import LearnerTrace
from tutor_app.services.research.simulate import SKILL_NAMES, bank_needing
from tutor_app.services.research.trust import SimulatedCourse

EARLIER_LEARNERS, MOST_PROBLEMS, WEAK = 40, 400, -1.2
# Only the first is what the tracer assumes.
WORLDS = ("as modelled", "gradual", "discouraged", "learns from hard ones")


@dataclass
class Learner:
    world: str
    ability: float
    rng: np.random.Generator
    spirits: float = 0.0  # each miss lowers them, if the learner can be discouraged

    def __post_init__(self) -> None:
        self.level = 1.0 * (self.rng.random(SKILLS) < 0.3 * expit(self.ability))
        # Drawn beforehand, so that a learner has the same luck under every policy.
        self.to_learn = self.rng.exponential(size=SKILLS)

    def attempt(self, needed: np.ndarray, easiness: float) -> bool:
        lacking = needed & (self.level < 1)
        logit = -1.2 + 3.8 * self.level[needed].min() + easiness + 0.5 * self.ability + self.spirits
        right = self.rng.random() < expit(logit)
        rate = 0.3 * expit(self.ability) * (1 if lacking.sum() == 1 else 0.3)
        if self.world == "discouraged":
            self.spirits = 0.7 * self.spirits - 0.3 * (not right)
            rate *= 1.5 * np.exp(self.spirits)
        elif self.world == "learns from hard ones":
            rate *= 2 * expit(-easiness)
        self.to_learn -= lacking * rate
        gain = rate if self.world == "gradual" else self.to_learn < 0
        self.level = np.minimum(self.level + lacking * gain, 1)
        return bool(right)


def policies() -> dict[str, AbstractContextManager]:
    def even(_: LearnerTrace, problems: np.ndarray) -> np.ndarray:
        return np.full(len(problems), 0.5)

    return {
        "no prediction": mock.patch.object(LearnerTrace, "chance_right", even),
        "forecast, no easing": mock.patch.object(LearnerTrace, "_easing", lambda _: 0.0),
        "filter only": mock.patch.object(LearnerTrace, "chance_right", LearnerTrace.filter_chance),
        "forecast (Tutor)": nullcontext(),
    }


def run(world: str, seed: int, learners: int) -> dict[str, list[tuple]]:
    """For each policy and learner: success, longest run of misses, problems, finished, held."""
    rng = np.random.default_rng(seed)
    needs, easiness = draw_needs(rng), rng.normal(size=PROBLEMS)
    course = SimulatedCourse(bank_needing(needs))

    def study(number: int, ability: float) -> tuple:
        learner = Learner(world, ability, np.random.default_rng([seed, number]))
        session, outcomes = course.enrol(number), []

        def answer(problem: int, *_: object) -> bool:
            outcomes.append(learner.attempt(needs[problem], easiness[problem]))
            return outcomes[-1]

        taken = sum(1 for _ in islice(course.study(session, answer), MOST_PROBLEMS))
        mastered = np.isin(SKILL_NAMES, list(session.mastered()))
        misses = max((len(list(run)) for right, run in groupby(outcomes) if not right), default=0)
        held = (learner.level[mastered] > 0.75).mean() if mastered.any() else np.nan
        return np.mean(outcomes), misses, taken, mastered.all(), held

    results = {}
    with course.tutor as tutor:
        for number in range(EARLIER_LEARNERS):
            study(number, rng.normal())
            if number + 1 in (EARLIER_LEARNERS // 2, EARLIER_LEARNERS):
                tutor.refit()
        for name, policy in policies().items():
            with policy:
                results[name] = [study(EARLIER_LEARNERS + n, WEAK) for n in range(learners)]
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3, help="banks in each world")
    parser.add_argument("--first-seed", type=int, default=7001, help="tuning used 0 to 9")
    parser.add_argument("--learners", type=int, default=15, help="on each bank, for each policy")
    parser.add_argument("--worlds", nargs="+", choices=WORLDS, default=WORLDS)
    options = parser.parse_args()
    print("Means ± standard errors: right; longest run of misses; problems; finished; truly held")
    for world in options.worlds:
        rows = defaultdict(list)
        for seed in range(options.first_seed, options.first_seed + options.seeds):
            for name, results in run(world, seed, options.learners).items():
                rows[name] += results
        for name, results in rows.items():
            right, misses, taken, finished, held = np.nanmean(results, axis=0)
            errors = np.std(results, axis=0) / np.sqrt(len(results))
            print(
                f"{world:<23}{name:<21}{right:.1%} ± {errors[0]:.1%}  {misses:4.1f}  "
                f"{taken:5.1f} ± {errors[2]:.1f}  {finished:.0%}  {held:.1%}",
                flush=True,
            )


if __name__ == "__main__":
    main()
