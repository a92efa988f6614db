"""Whether "mastered" can be trusted, and how much practice the tutor saves simulated learners."""

from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import numpy as np

from benchmarks.simulated import histories_of, tool, with_shared
from tutor_app.estimator.tracing.fit import fit_tracer
from tutor_app.estimator.tracing.learner import LearnerTrace
from tutor_app.estimator.tracing.model import TracerModel
from tutor_app.formats.logs.answer_log import read_log
from tutor_app.services.research.log_model import fit_to_log
from tutor_app.services.research.simulate import simulate

GUESSERS, PROBLEMS, BLIND = 2000, 100, 0.25


def guessers(shared: Path) -> None:
    rng = np.random.default_rng(0)
    made = tool(shared, "simulate_class").simulate("all-or-nothing", 30, PROBLEMS, 5, PROBLEMS, 1)

    def fitted(correct: np.ndarray) -> TracerModel:
        return fit_tracer(histories_of(made.problems, correct), made.needs, BLIND)

    models = {
        "defaults, one skill": TracerModel.default(np.ones((PROBLEMS, 1)), BLIND),
        "defaults, five skills": TracerModel.default(made.needs, BLIND),
        "fitted to a class that learns": fitted(made.correct),
        "fitted to guessers": fitted(rng.random(made.correct.shape) < BLIND),
        "fitted to a class that is always right": fitted(np.ones_like(made.correct)),
    }
    print(f"Skills ever declared mastered for {GUESSERS:,} learners who guess {PROBLEMS} problems")
    for name, model in models.items():
        ever = np.zeros((GUESSERS, model.needs.shape[1]), dtype=bool)
        for declared in ever:
            trace = LearnerTrace(model)
            for problem in rng.permutation(PROBLEMS).tolist():
                trace.observe(problem, rng.random() < BLIND)
                declared |= trace.mastered
        print(f"  {name:<40}{ever.mean():.2%}")


def real_logs(data: Path) -> None:
    print("Test answers given when all of the problem's skills were mastered")
    for path in sorted(data.glob("*/train.csv.gz")):
        train, test = read_log(path), read_log(path.with_name("test.csv.gz"))
        known, tested = fit_to_log(train, "tutor").carried_over(test)
        model = known.model.tracer
        answers = list(zip(tested.problem.tolist(), tested.correct.tolist(), strict=True))
        outcomes = []
        for first, last in pairwise(tested.starts):
            trace = LearnerTrace(model)
            for problem, right in answers[first:last]:
                if trace.mastered[model.needs[problem]].all():
                    outcomes.append(right)
                trace.observe(problem, right)
        share = len(outcomes) / len(answers)
        print(f"  {path.parent.name:<22}{np.mean(outcomes):.1%} right ({share:.0%} of all answers)")


def teaching(seeds: int) -> None:
    print(f"Simulated learners, {seeds} banks: problems, share of random order (range), truly held")
    runs = defaultdict(list)
    for seed in range(seeds):
        for row in simulate(100, seed):
            runs[row.world, row.policy].append((row.problems, row.share_of_random, row.truly_held))
    for (world, policy), rows in runs.items():
        problems, share, held = np.array(rows).T
        print(
            f"  {world:<23}{policy:<27}{problems.mean():5.1f}  {share.mean():.2f} "
            f"({share.min():.2f} to {share.max():.2f})  {held.mean():.1%}"
        )


def main() -> None:
    parser = with_shared(__doc__)
    parser.add_argument("--seeds", type=int, default=8, help="banks to simulate teaching on")
    options = parser.parse_args()
    guessers(options.shared)
    real_logs(options.shared / "data")
    teaching(options.seeds)


if __name__ == "__main__":
    main()
