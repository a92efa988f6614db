"""Whether "mastered" can be trusted, and how much practice the tutor saves simulated learners."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

import numpy as np

from benchmarks import simulate_class
from benchmarks.prepare_logs import training_logs, with_data
from tutor_app.domain.problem import Problem
from tutor_app.domain.showing import show
from tutor_app.estimator.tracing.fit import fit_tracer
from tutor_app.estimator.tracing.learner import LearnerTrace
from tutor_app.estimator.tracing.model import TracerModel
from tutor_app.formats.logs.answer_log import read_log
from tutor_app.services.importing.banks import read_file
from tutor_app.services.research.log_model import fit_to_log
from tutor_app.services.research.simulate import simulate
from tutor_app.services.research.trust import SimulatedCourse
from tutor_app.services.shipped import shipped_parts

GUESSERS, PROBLEMS, BLIND = 2000, 100, 0.25


def guessers() -> None:
    rng = np.random.default_rng(0)
    made = simulate_class.simulate("all-or-nothing", 30, PROBLEMS, 5, PROBLEMS, 1)

    def fitted(correct: np.ndarray) -> TracerModel:
        return fit_tracer(simulate_class.histories_of(made.problems, correct), made.needs, BLIND)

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
    for path in training_logs(data):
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


def teaching(seeds: range) -> None:
    print(f"{len(seeds)} simulated banks: problems, share of mastery practice (range), truly held")
    runs = defaultdict(list)
    for seed in seeds:
        for row in simulate(100, seed):
            share = row.share_of_mastery_practice
            runs[row.world, row.policy].append((row.problems, share, row.truly_held))
    for (world, policy), rows in runs.items():
        problems, share, held = np.array(rows).T
        print(
            f"  {world:<23}{policy:<31}{problems.mean():5.1f}  {share.mean():.2f} "
            f"({share.min():.2f} to {share.max():.2f})  {held.mean():.1%}"
        )


def _unlike_sum(problem: Problem) -> bool:
    denominators = set(re.findall(r"frac\{\d+\}\{(\d+)\}", problem.question))
    return len(denominators) > 1 and "adding and subtracting" in problem.skills


def _negative(problem: Problem) -> bool:
    return problem.answer.startswith(("-", "−"))


def _loses_minus(problem: Problem) -> bool:
    return any(each.name == "losing a minus sign" for each in problem.misconceptions)


def _brackets(problem: Problem) -> bool:
    return bool(re.search(r"\)_?\d", problem.question + problem.answer))


def _story(problem: Problem) -> bool:
    return len(re.sub(r"\$.*?\$|!\[.*", "", problem.question).split()) > 20


BLIND_SPOTS = (
    ("fractions", "sums with unlike denominators", _unlike_sum),
    ("linear-equations", "a minus sign to lose", _loses_minus),
    ("linear-equations", "a negative answer", _negative),
    ("linear-equations", "two-step equations", lambda p: "two-step equations" in p.skills),
    ("chemical-formulas", "brackets in a formula", _brackets),
    ("fractions", "a story of over 20 words", _story),
    ("arithmetic", "a story of over 20 words", _story),
)


def blind_spots(learners: int, seed: int) -> None:
    print(f"{learners} learners who miss just the problems with a certain content")
    paths = {bank.path.stem: bank.path for bank in shipped_parts()}
    for bank, name, is_blind in BLIND_SPOTS:
        course = SimulatedCourse(read := read_file(paths[bank]))
        drawn = [show(problem, 1).problem for problem in read.bank.problems]
        whole = Counter(skill for problem in drawn for skill in problem.skills)
        blind = Counter(skill for problem in filter(is_blind, drawn) for skill in problem.skills)
        declared, finished = Counter[str](), 0
        for number in range(learners):
            session = course.enrol(seed * learners + number)
            days = course.study(session, lambda _, s, __, b=is_blind: not b(s.problem), 3, 50)
            declared.update({skill for _, mastered in days for skill in mastered})
            finished += session.mastered() == set(whole)
        print(f"  {bank}, {name}: {finished} mastered every skill")
        for skill, count in blind.items():
            print(f"    {skill:<30}{count / whole[skill]:>4.0%} of it, {declared[skill]} masters")


def main() -> None:
    parser = with_data(__doc__)
    parser.add_argument("--seeds", type=int, default=8, help="banks to simulate teaching on")
    parser.add_argument("--first-seed", type=int, default=100)
    parser.add_argument("--only", choices=("guessers", "logs", "blind-spots", "teaching"))
    options = parser.parse_args()
    first = options.first_seed
    for name, measure in {
        "guessers": guessers,
        "blind-spots": lambda: blind_spots(10, first),
        "teaching": lambda: teaching(range(first, first + options.seeds)),
        "logs": lambda: real_logs(options.data),
    }.items():
        if options.only in (None, name):
            measure()


if __name__ == "__main__":
    main()
