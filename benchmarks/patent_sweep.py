"""30 sweeps of the patent's method from a random start, against the algorithm as it is written.

Ours is the whole call: it also draws the paths and rates, and traces the learners at the end. The
literal program does only the weighing, of 12 problems, and scales that to all 60.
"""

import statistics
import time

from benchmarks.literal_patent import seconds_per_sweep
from benchmarks.simulate_class import simulate
from tutor_app.estimator import threads
from tutor_app.estimator.discovery import discover
from tutor_app.estimator.discovery.warm import warm_up

SKILLS, LEARNERS, PROBLEMS, SWEEPS = 7, 100, 60, 30
WANTED = 300


def main() -> None:
    histories = simulate("patent", LEARNERS, PROBLEMS, SKILLS, PROBLEMS, 1).histories
    warm_up()
    literal = seconds_per_sweep(SKILLS, LEARNERS)

    wall, processor = [], []
    for seed in range(5):
        began = time.perf_counter(), time.process_time()
        discover(histories, PROBLEMS, SKILLS, method="patent", sweeps=SWEEPS, seed=seed)
        wall.append((time.perf_counter() - began[0]) / SWEEPS)
        processor.append((time.process_time() - began[1]) / SWEEPS)
    ours = statistics.median(wall)
    print(f"literal: {literal:.2f} s a sweep")
    print(
        f"ours:    {ours * 1e3:.1f} ms a sweep on {threads.thread_count()} threads "
        f"({statistics.median(processor) * 1e3:.1f} ms of processor time), median of 5 seeds"
    )
    print(f"ratio:   {literal / ours:.0f} (wanted: {WANTED})")


if __name__ == "__main__":
    main()
