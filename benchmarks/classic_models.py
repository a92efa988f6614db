"""The classic models on public logs, beside pyBKT and girth.

The peers run in an environment of their own, with pyBKT's C++ build, girth and scikit-learn<1.6.
Times are processor time, summed over threads.
"""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks.prepare_logs import LOGS, training_logs, with_data
from tests.formats.reading import read_rows
from tutor_app.estimator import scores
from tutor_app.estimator.classic import catalogue
from tutor_app.estimator.warm import compile_here
from tutor_app.formats.logs.answer_log import AnswerLog, read_log
from tutor_app.formats.tables.reading import write_csv
from tutor_app.services.research.log_model import fit_to_log

PEERS = Path(__file__).with_name("classic_peers.py")
PARTS = ("accuracy", "dkt", "pybkt", "girth")


def split(folder: Path, ending: str = ".csv.gz") -> tuple[AnswerLog, AnswerLog]:
    return read_log(folder / f"train{ending}"), read_log(folder / f"test{ending}")


def measured(name: str, train: AnswerLog, test: AnswerLog, **options: bool) -> dict[str, float]:
    catalogue.fitter(name)  # so that importing is not timed
    began = time.process_time()
    model = fit_to_log(train, name, **options)
    seconds = time.process_time() - began
    return {
        "auc": scores.auc(test.correct, model.predict(test)[test.file_row]),
        "likelihood": scores.log_likelihood(train.correct, model.predict(train)[train.file_row]),
        "seconds": seconds,
    }


def show(label: str, figures: dict[str, float]) -> None:
    text = "AUC {auc:.4f}  training log likelihood {likelihood:,.1f}  fit {seconds:.3f} s"
    print(f"{label:<44}{text.format(**figures)}", flush=True)


def ask_peer(python: Path, *arguments: object) -> dict:
    command = [python, "-P", PEERS, *map(str, arguments)]
    one_thread = {**os.environ, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(command, stdout=subprocess.PIPE, check=True, env=one_thread)
    return json.loads(done.stdout.splitlines()[-1])


def against_pybkt(data: Path, python: Path) -> None:
    for log in ("assistments09", "spanish-part"):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            for part in ("train", "test"):
                header, *rows = (cells for _, cells in read_rows(data / log / f"{part}.csv.gz"))
                first_skill = ([*row[:3], row[3].split(";")[0]] for row in rows if len(row) > 3)
                write_csv(folder / f"{part}.csv", header, first_skill)
            ours, theirs = (
                measured("bkt", *split(folder, ".csv")),
                ask_peer(python, "pybkt", folder),
            )
        show(f"{log}, first skill, bkt", ours)
        show(f"{log}, first skill, pyBKT", theirs)
        print(f"  {theirs['seconds'] / ours['seconds']:.0f} times as fast")


def against_girth(data: Path, python: Path) -> None:
    path = data / "fraction-subtraction" / "train.csv.gz"
    ours, theirs = fit_to_log(read_log(path), "irt"), ask_peer(python, "girth", path)
    for name, values in ours.model.parameters().by_problem.items():
        other = np.array([theirs[name][problem] for problem in ours.problems])
        print(
            f"{name} against girth: correlation {np.corrcoef(values, other)[0, 1]:.4f}, mean gap "
            f"{np.abs(values - other).mean():.3f}, largest {np.abs(values - other).max():.3f}"
        )


def main() -> None:
    parser = with_data(__doc__)
    parser.add_argument("--peer-python", type=Path, help="the peers' interpreter")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    options = parser.parse_args()
    data, python = options.data, options.peer_python
    for log in LOGS:
        training_logs(data, log)
    compile_here()
    if "accuracy" in options.only:
        for log in LOGS:
            logs = split(data / log)
            for name in ("bkt", "ibkt", "pfa", "irt"):
                show(f"{log}, {name}", measured(name, *logs))
            show(f"{log}, bkt with forgetting", measured("bkt", *logs, forgetting=True))
    if "dkt" in options.only and not catalogue.why_unavailable("dkt"):
        for log in ("assistments09", "synthetic5"):
            show(f"{log}, dkt", measured("dkt", *split(data / log)))
    if "pybkt" in options.only and python:
        against_pybkt(data, python)
    if "girth" in options.only and python:
        against_girth(data, python)


if __name__ == "__main__":
    main()
