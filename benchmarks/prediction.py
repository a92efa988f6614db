"""How well the tracer predicts the next answer on public logs, and how fast it fits and runs."""

import time
import tracemalloc
from pathlib import Path

import numpy as np

from benchmarks.prepare_logs import training_logs, with_data
from tutor_app.estimator.histories import Histories
from tutor_app.estimator.tracing.fit import fit_tracer
from tutor_app.estimator.tracing.learner import LearnerTrace
from tutor_app.formats.logs.answer_log import read_log
from tutor_app.services.research.evaluate import evaluate


def accuracy(data: Path) -> None:
    figures = f"{'AUC':>8}{'RMSE':>8}{'calibration':>13}"
    print(f"{'':<22}{'forecast':>29}{'skill filter':>29}\n{'log':<22}{figures * 2}{'fit, s':>8}")
    for train in training_logs(data):
        result = evaluate(train, train.with_name("test.csv.gz"))
        print(
            f"{train.parent.name:<22}{result.auc:>8.4f}{result.rmse:>8.4f}"
            f"{result.calibration_error:>13.4f}{result.filter_auc:>8.4f}{result.filter_rmse:>8.4f}"
            f"{result.filter_calibration_error:>13.4f}{result.fit_seconds:>8.2f}"
        )


def speed(train: Path) -> None:
    log = read_log(train)

    def copies(count: int) -> Histories:
        learner = log.learner + len(log.learners) * np.arange(count)[:, None]
        return Histories.from_rows(learner.ravel(), *np.tile([log.problem, log.correct], count))

    seconds = []
    for histories in copies(1), copies(10):
        began, cpu = time.perf_counter(), time.process_time()
        model = fit_tracer(histories, log.needs, 0.0)
        seconds.append(time.perf_counter() - began)
        cpu = time.process_time() - cpu
        print(f"fit to {len(histories):,} answers: {seconds[-1]:.2f} s ({cpu:.2f} s of CPU)")
    tracemalloc.start()
    fit_tracer(histories, log.needs, 0.0)
    peak = tracemalloc.get_traced_memory()[1] / 1e9
    tracemalloc.stop()
    print(
        f"ten times the log: {seconds[1] / seconds[0]:.1f} times the time, {peak:.2f} GB of arrays"
    )

    trace, began = LearnerTrace(model), time.process_time()
    for problem, right in zip(log.problem[:5000].tolist(), log.correct.tolist(), strict=False):
        trace.observe(problem, right)
    print(f"counting one answer: {(time.process_time() - began) / 5000 * 1e3:.3f} ms")
    began = time.perf_counter()
    trace.worth(np.arange(len(log.needs)))
    print(f"ranking {len(log.needs):,} problems: {(time.perf_counter() - began) * 1e3:.0f} ms")


def main() -> None:
    data = with_data(__doc__).parse_args().data
    accuracy(data)
    speed(*training_logs(data, "assistments09"))


if __name__ == "__main__":
    main()
