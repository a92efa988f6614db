"""A class whose true skills are known, written straight into the log."""

import random

from tests.studying import write_csv
from tutor_app.store.answers.log import NewAnswer
from tutor_app.store.study.open_problems import OpenProblem

SKILLS, PROBLEMS = 3, 30
WORDS = ["apples", "trains", "coins", "tiles", "ribbons", "marbles", "pages", "stamps"]


def load(tutor, folder, problems=PROBLEMS, tag=lambda n: ""):
    """Problem n needs skill n % 3, of which its wording says nothing."""
    rng = random.Random(0)
    rows = [
        (n, f"Count {' and '.join(rng.sample(WORDS, 2))}: {n} + 500", n + 500, tag(n))
        for n in range(problems)
    ]
    tutor.import_bank(write_csv(folder / "bank.csv", "id,question,answer,skills", rows))


def misplaced(n):
    """The true tags, but for problem 4's."""
    return f"skill {(n + (n == 4)) % SKILLS}"


def sit(tutor, learners, needs=lambda n: [n % SKILLS], chance=lambda held: 0.92 if held else 0.1):
    """Each answers every problem once, and then the bank is refitted."""
    store, problems = tutor.store, tutor.editor().problems()
    with store.writing():
        for number in learners:
            rng, learner = random.Random(number), store.learners.add(f"Learner {number}")
            held = [rng.random() < 0.5 for _ in range(SKILLS)]
            for step, n in enumerate(rng.sample(range(len(problems)), len(problems))):
                right = rng.random() < chance(all(held[k] for k in needs(n)))
                shown = OpenProblem(problems[n].number, problems[n].version, 0, 0, "")
                typed, time = str(n + 500 * right), 1.7e9 + 100 * number + step
                store.log.append(
                    NewAnswer(learner, 1, shown, 0, {}, time, 20, "en", typed, right, "")
                )
    tutor.refit()
