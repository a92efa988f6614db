"""How well and how fast skills are found, on simulated classes with known skills and on real logs.

Classes have 60 problems, each answered once by everyone, and come from both simulated worlds.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.prepare_logs import training_logs, with_data
from benchmarks.simulate_class import WORLDS, histories_of, simulate
from tutor_app.estimator.chances import logistic
from tutor_app.estimator.discovery import Discovery, discover
from tutor_app.estimator.discovery.matching import order_like
from tutor_app.estimator.discovery.warm import warm_up
from tutor_app.estimator.histories import Histories
from tutor_app.formats.logs.answer_log import read_log

PROBLEMS = 60


class Bench:
    def __init__(self, data: Path, first_seed: int, seeds: int) -> None:
        self.data, self.seeds = data, range(first_seed, first_seed + seeds)

    def classes(
        self, learners: int, skills: int = 5, problems: int = PROBLEMS, share: int = 1
    ) -> Iterator[tuple[Any, Histories]]:
        for seed in self.seeds[::share]:
            for world in WORLDS:
                made = simulate(world, learners, problems, skills, problems, seed)
                yield made, histories_of(made.problems, made.correct)

    def recovery(self) -> None:
        for learners, wanted in (30, 0.92), (100, 0.985):
            right, confidence, truth, covered, widths = [], [], [], [], []
            for made, histories in self.classes(learners):
                found = discover(histories, PROBLEMS, 5)
                order = matched(found, made.needs)
                right.append((found.needs[:, order] == made.needs).mean())
                confidence += found.confidence[:, order].ravel().tolist()
                truth += made.needs.ravel().tolist()
                first, last = found.acquired[:, order].transpose(2, 0, 1)
                step = np.where(made.held[:, -1], made.held.argmax(1) + 1, -1)
                covered.append(
                    [((first <= step) & (step <= last))[last > x].mean() for x in (0, 1)]
                )
                widths += (last - first + 1)[last > 1].tolist()
            print(
                f"{learners} learners, {len(right)} classes: {np.mean(right):.4f} of cells "
                f"(wanted {wanted}; worlds {np.mean(right[::2]):.4f}, {np.mean(right[1::2]):.4f}), "
                f"calibration error {calibration_error(np.array(confidence), np.array(truth)):.4f}"
            )
            every, later = np.mean(covered, 0)
            print(
                f"  80% ranges cover {every:.3f}; {later:.3f} of those that go past step 1, "
                f"whose median width is {np.median(widths):.0f} steps"
            )

    def skill_count(self) -> None:
        for skills in 3, 4, 5, 6:
            chosen = [
                discover(h, PROBLEMS).skill_count for _, h in self.classes(100, skills, share=2)
            ]
            print(
                f"{skills} skills, 100 learners: right in {chosen.count(skills)} of {len(chosen)}"
            )

    def no_structure(self) -> None:
        for kind in "coin flips", "one ability":
            invented = []
            for seed in self.seeds:
                rng = np.random.default_rng(seed)
                for learners in 30, 100:
                    order = rng.permuted(np.tile(np.arange(PROBLEMS), (learners, 1)), axis=1)
                    slope, difficulty = rng.uniform(0.7, 2.5, PROBLEMS), rng.normal(size=PROBLEMS)
                    gap = rng.normal(size=(learners, 1)) - difficulty[order]
                    chance = 0.5 if kind == "coin flips" else logistic(slope[order] * gap)
                    found = discover(
                        histories_of(order, rng.random(order.shape) < chance), PROBLEMS
                    )
                    invented.append(found.structure_found or found.skill_count > 1)
            print(f"{kind}: skills invented in {sum(invented)} of {len(invented)} classes")

    def tags(self) -> None:
        rng = np.random.default_rng(self.seeds[0])
        for mistake in "any other set", "one skill changed", "one skill added or dropped":
            flagged, wrong, mended = [], [], []
            for made, histories in self.classes(100, share=2):
                tags = made.needs.copy()
                for problem in rng.choice(PROBLEMS, PROBLEMS // 10, replace=False):
                    tags[problem] = mistagged(tags[problem], mistake, rng)
                suggestions = discover(histories, PROBLEMS, tags=tags).suggestions
                flagged += np.isin(range(PROBLEMS), [each.problem for each in suggestions]).tolist()
                wrong += (tags != made.needs).any(1).tolist()
                mended += [
                    each.suggested == tuple(np.flatnonzero(made.needs[each.problem]))
                    for each in suggestions
                ]
            hits, is_wrong = np.array(flagged), np.array(wrong)
            print(
                f"{mistake}: flagged {hits[is_wrong].mean():.3f} of wrong tags (wanted 0.8) and "
                f"{hits[~is_wrong].mean():.4f} of right ones (0.05); "
                f"{np.mean(mended):.3f} of suggestions are the true set"
            )

    def many_skills(self) -> None:
        for skills, learners in (12, 100), (20, 200):
            rows, seconds = [], []
            for made, histories in self.classes(learners, skills, 10 * skills, len(self.seeds)):
                found, took = timed(histories, 10 * skills, skills)
                rows.append(
                    (found.needs[:, matched(found, made.needs)] == made.needs).all(1).mean()
                )
                seconds.append(took)
            print(
                f"{skills} skills, {10 * skills} problems, {learners} learners: "
                f"{np.mean(rows):.3f} of problems wholly right, in {np.mean(seconds):.1f} s"
            )

    def speed(self) -> None:
        fresh, refit = [], []
        for _, histories in self.classes(30, share=2):
            fresh.append(timed(histories, PROBLEMS)[1])
            step = np.arange(len(histories)) % PROBLEMS
            earlier = discover(histories.where((step < 50) & (histories.problem < 55)), 55, 5)
            refit.append(timed(histories, PROBLEMS, start=earlier)[1])
        for name, seconds, wanted in ("automatic K", fresh, 3), ("refit", refit, 0.5):
            print(
                f"30 learners, {name}: median {statistics.median(seconds):.2f} s, "
                f"longest {max(seconds):.2f} s (wanted {wanted})"
            )

    def real_logs(self) -> None:
        for name, *options in (
            ("synthetic5", "--ignore-tags", "--skills", "5"),
            ("synthetic5", "--ignore-tags"),
            ("fraction-subtraction",),
            ("fraction-subtraction", "--ignore-tags"),
            ("assistments09",),
            ("assistments09", "--ignore-tags"),
        ):
            (path,) = training_logs(self.data, name)
            with tempfile.TemporaryDirectory() as out:
                command = [sys.executable, "-m", "tutor_app", "estimate", str(path), "--out", out]
                began = time.perf_counter()
                said = subprocess.run(
                    [*command, *options], capture_output=True, text=True, check=True
                )
                took = time.perf_counter() - began
            print(f"{name} {' '.join(options)}: {took:.1f} s. {said.stdout.splitlines()[1]}")
        log = read_log(self.data / "synthetic5" / "train.csv.gz")
        found = discover(Histories.from_rows(log.learner, log.problem, log.correct), 50, 5)
        placed = (found.needs[:, matched(found, log.needs)] == log.needs).all(1).sum()
        print(f"synthetic5: {placed} of 50 problems have exactly their true concept (wanted 48)")


def matched(found: Discovery, truth: np.ndarray) -> np.ndarray:
    return order_like(found.needs, truth, np.zeros(truth.shape[1], bool))


def timed(*arguments: Any, **options: Any) -> tuple[Discovery, float]:
    began = time.perf_counter()
    return discover(*arguments, **options), time.perf_counter() - began


def calibration_error(confidence: np.ndarray, truth: np.ndarray) -> float:
    tenth = np.minimum(confidence * 10, 9).astype(int)
    return np.abs(np.bincount(tenth, confidence - truth)).sum() / len(truth)


def mistagged(needs: np.ndarray, mistake: str, rng: np.random.Generator) -> np.ndarray:
    while True:
        tags = np.isin(range(len(needs)), rng.choice(len(needs), rng.integers(1, 4), replace=False))
        changes = (tags != needs).sum()
        fitting = {
            "any other set": changes > 0,
            "one skill changed": changes == 2 and tags.sum() == needs.sum(),
            "one skill added or dropped": changes == 1,
        }
        if fitting[mistake]:
            return tags


def main() -> None:
    parts = ["recovery", "skill_count", "no_structure", "tags", "many_skills", "speed", "real_logs"]
    parser = with_data(__doc__)
    parser.add_argument("parts", nargs="*", default=parts, help=f"any of {', '.join(parts)}")
    parser.add_argument("--first-seed", type=int, default=1000, help="tuning used 0 to 99")
    parser.add_argument("--seeds", type=int, default=20)
    options = parser.parse_args()
    bench = Bench(options.data, options.first_seed, options.seeds)
    warm_up()
    for part in options.parts:
        getattr(bench, part)()


if __name__ == "__main__":
    main()
