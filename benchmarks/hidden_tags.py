"""Skills found with the tags hidden: their agreement with the experts', and how they predict."""

import csv
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.blocked_classes import answered, in_course_order, interleaved_skills
from benchmarks.prepare_logs import training_logs, with_data
from tutor_app.domain.progress import unwatched
from tutor_app.estimator.classic.catalogue import fitter
from tutor_app.estimator.classic.interface import ProblemFacts
from tutor_app.estimator.discovery import discover
from tutor_app.estimator.scores import adjusted_mutual_information, auc
from tutor_app.formats.logs.answer_log import AnswerLog, read_log
from tutor_app.services.research.log_model import fit_to_log

COURSES = [(1200, 250), (2000, 400), (3000, 600)]  # problems, learners


def agreement(needs: np.ndarray, others: np.ndarray) -> float:
    """Each distinct set of skills is one label."""
    labels = (np.unique(each, axis=0, return_inverse=True)[1].ravel() for each in (needs, others))
    return adjusted_mutual_information(*labels)


def tagged(log: AnswerLog, skill_of: dict[str, str]) -> AnswerLog:
    skills = sorted(set(";".join(skill_of.values()).split(";")))
    needs = np.zeros((len(log.problems), len(skills)), bool)
    for row, problem in zip(needs, log.problems, strict=True):
        row[[skills.index(name) for name in skill_of.get(problem, "").split(";") if name]] = True
    return replace(log, skills=skills, needs=needs)


def real(path: Path) -> None:
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "tutor_app", "estimate", path, "--ignore-tags", "--out"]
        began = time.perf_counter()
        subprocess.run([*command, out], check=True, capture_output=True)
        seconds = time.perf_counter() - began
        with Path(out, "problem_skills.csv").open(encoding="utf-8-sig", newline="") as file:
            skill_of = dict(list(csv.reader(file))[1:])
    experts = read_log(path), read_log(path.with_name("test.csv.gz"))
    found = [tagged(log, skill_of) for log in experts]
    print(
        f"{path.parent.name}: {len(found[0].skills)} skills (experts {len(experts[0].skills)}) in "
        f"{seconds:.1f} s, AMI {agreement(found[0].needs, experts[0].needs):.3f}"
    )
    for model in "bkt", "tutor":
        ours, theirs = (
            auc(test.correct, fit_to_log(train, model).predict(test)[test.file_row])
            for train, test in (found, experts)
        )
        print(f"  {model}: AUC {ours:.4f}; with the experts' skills {theirs:.4f}", flush=True)


def course(problems: int, learners: int, seed: int) -> None:
    rng = np.random.default_rng(seed)
    skill_of = interleaved_skills(problems, rng)
    histories = answered(in_course_order(problems, learners, rng), skill_of, rng, 0.7, 0.4)
    train, test = (histories.where((histories.learner % 5 == 0) == held) for held in (False, True))
    found, true = discover(train, problems).needs, skill_of[:, None] == np.unique(skill_of)
    ours, theirs = (
        auc(test.correct, fitter("bkt")(train, ProblemFacts(needs), unwatched).predict(test))
        for needs in (found, true)
    )
    print(
        f"simulated course, {problems} problems: {found.shape[1]} skills (truly {true.shape[1]}), "
        f"AMI {agreement(found, true):.3f}; bkt {ours:.3f}, with the true skills {theirs:.3f}"
    )


def main() -> None:
    parser = with_data(__doc__)
    parser.add_argument("--seed", type=int, default=7001)
    options = parser.parse_args()
    for path in training_logs(options.data):
        real(path)
    for size in COURSES:
        course(*size, options.seed)


if __name__ == "__main__":
    main()
