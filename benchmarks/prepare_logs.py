"""Turns the publishers' files into the logs that the benchmarks read.

Download them into one folder first. Each keeps its publisher's terms, and any may be left out.

    git clone https://github.com/theophilegervet/learner-performance-prediction
    git clone https://github.com/chrispiech/DeepKnowledgeTracing
    git clone https://github.com/cran/CDM
    Rscript -e 'for (name in paste0("fraction.subtraction.", c("data", "qmatrix"))) {
      load(paste0("CDM/data/", name, ".rda"))
      write.csv(get(name), paste0(name, ".csv"), row.names = FALSE) }'

The figures were measured on commits a7ae193, 5973a6c and 78ecb25. Each log becomes a folder with
train.csv.gz and test.csv.gz, which share no learner.
"""

import argparse
import csv
import gzip
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from scipy import sparse

GERVET = Path("learner-performance-prediction/data")
PIECH = Path("DeepKnowledgeTracing/data/synthetic")
USUAL_FOLDER = Path("data")

# The training and test answers, as rows of learner, problem and correct; and problems x skills.
Split = tuple[np.ndarray, np.ndarray, np.ndarray]


def with_data(description: str | None) -> argparse.ArgumentParser:
    """A parser for a benchmark that reads the prepared logs."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, default=USUAL_FOLDER, help="the prepared public logs")
    return parser


def training_logs(data: Path, name: str = "*") -> list[Path]:
    """Exits, saying what to do, if there are none."""
    if not (found := sorted(data.glob(f"{name}/train.csv.gz"))):
        sys.exit(
            f"{data / name / 'train.csv.gz'} is missing. Give the logs' folder with --data, or see "
            "python -m benchmarks.prepare_logs --help"
        )
    return found


def _gervet_answers(folder: Path, part: str) -> np.ndarray:
    path = folder / f"preprocessed_data_{part}.csv"
    table = np.genfromtxt(path, dtype=np.int64, delimiter="\t", names=True)
    return np.column_stack([table[name] for name in ("user_id", "item_id", "correct")])


def _gervet_needs(folder: Path) -> np.ndarray:
    return sparse.load_npz(folder / "q_mat.npz").toarray() > 0


def _long(table: np.ndarray) -> np.ndarray:
    """From learners x problems, answered from left to right."""
    return np.column_stack((*np.indices(table.shape).reshape(2, -1), table.ravel()))


def _every_fifth_for_test(answers: np.ndarray, needs: np.ndarray) -> Split:
    tested = np.unique(answers[:, 0], return_inverse=True)[1] % 5 == 4
    return answers[~tested], answers[tested], needs


def _assistments09(downloads: Path) -> Split:
    folder = downloads / GERVET / "assistments09"
    return _gervet_answers(folder, "train"), _gervet_answers(folder, "test"), _gervet_needs(folder)


def _part(name: str, downloads: Path) -> Split:
    """Only Gervet's test learners, so figures cannot be set beside published ones."""
    folder = downloads / GERVET / name
    return _every_fifth_for_test(_gervet_answers(folder, "test"), _gervet_needs(folder))


def _synthetic5(downloads: Path) -> Split:
    folder, name = downloads / PIECH, "naive_c5_q50_s4000_v0"
    answers = _long(np.loadtxt(folder / f"{name}.csv", np.int64, delimiter=","))
    concept = np.loadtxt(folder / "info" / f"{name}_info.txt", np.int64, usecols=2)
    train, test = np.split(answers, 2)
    return train, test, concept[:, None] == np.arange(concept.max() + 1)


def _fraction_subtraction(downloads: Path) -> Split:
    answers, needs = (
        np.loadtxt(
            downloads / f"fraction.subtraction.{part}.csv", np.int64, delimiter=",", skiprows=1
        )
        for part in ("data", "qmatrix")
    )
    return _every_fifth_for_test(_long(answers), needs > 0)


LOGS: dict[str, Callable[[Path], Split]] = {
    "assistments09": _assistments09,
    "assistments15-part": partial(_part, "assistments15"),
    "spanish-part": partial(_part, "spanish"),
    "synthetic5": _synthetic5,
    "fraction-subtraction": _fraction_subtraction,
}


def _write(path: Path, answers: np.ndarray, needs: np.ndarray) -> None:
    tags = [";".join(f"s{skill}" for skill in np.flatnonzero(row)) for row in needs]
    path.parent.mkdir(parents=True, exist_ok=True)
    with gzip.open(path, "wt", newline="", encoding="ascii") as file:
        writer = csv.writer(file)
        writer.writerow(("learner", "problem", "correct", "skills"))
        writer.writerows((f"u{u}", f"p{m}", right, tags[m]) for u, m, right in answers.tolist())


def prepare(downloads: Path, data: Path) -> list[str]:
    """The names of the logs that could be made."""
    made = []
    for name, read in LOGS.items():
        try:
            train, test, needs = read(downloads)
        except (OSError, ValueError) as error:
            print(f"{name} is left out: {error}", file=sys.stderr)
            continue
        _write(data / name / "train.csv.gz", train, needs)
        _write(data / name / "test.csv.gz", test, needs)
        print(f"{name}: {len(train):,} training and {len(test):,} test answers")
        made.append(name)
    return made


def main() -> None:
    parser = with_data(__doc__)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("downloads", type=Path, help="the folder with the publishers' files")
    options = parser.parse_args()
    sys.exit(not prepare(options.downloads, options.data))


if __name__ == "__main__":
    main()
