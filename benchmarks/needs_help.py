"""How often each needs-help reason is given to simulated learners with and without the habit.

Learners study the shipped banks through real sessions. One with a habit takes it up after 10
problems. The list is read after 50 problems, as a teacher might at any moment; those who have
finished by then are counted too. A wrong key is then planted in banks studied by classes of 30.
"""

import argparse
import random
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import cycle

from tutor_app.domain.problem import Kind
from tutor_app.domain.study.signals import Sign
from tutor_app.services.classroom.simulated import SimulatedPupil
from tutor_app.services.classroom.view import class_view
from tutor_app.services.shipped import shipped_parts
from tutor_app.services.tutor import IN_MEMORY, Tutor

BEFORE_THE_HABIT, WITH_THE_HABIT = 10, 40
ORDINARY_TIMES = 3  # as many ordinary learners as there are with each habit
CLASS, CLASS_PROBLEMS, WRONG_KEYS = 30, 70, 4
START = 1_800_000_000.0


def signs(rng: random.Random, each: int) -> None:
    given, learners = defaultdict(Counter), Counter()
    banks = shipped_parts()
    for bank in banks:
        with Tutor(IN_MEMORY) as tutor:
            bank_id, habits = tutor.import_bank(bank.path).bank_id, {}
            for habit in [*Sign, *[None] * ORDINARY_TIMES] * (each // len(banks)):
                name = f"Learner {len(habits) + 1}"
                learner = SimulatedPupil(tutor, name, rng.getrandbits(32), START)
                learner.study(BEFORE_THE_HABIT)
                learner.habit = habits[name] = habit
                learner.study(WITH_THE_HABIT)
            for row in class_view(tutor, bank_id).learners:
                learners[habits[row.name]] += 1
                given[habits[row.name]].update({seen.sign for seen in row.observations})
                given[habits[row.name]]["any"] += bool(row.observations)
    print(f"{learners[Sign.STUCK]} learners with each habit, {learners[None]} with none")
    print(f"{'':26}{'hits':>6}{'listed at all':>15}{'false alarms':>14}")
    for sign in Sign:
        hits, listed = (given[sign][key] / learners[sign] for key in (sign, "any"))
        print(f"{sign:26}{hits:6.0%}{listed:15.0%}{given[None][sign] / learners[None]:14.1%}")
    print(f"{'Any reason':47}{given[None]['any'] / learners[None]:14.1%}")


def keys(rng: random.Random, classes: int) -> None:
    planted = found = tried = found_tried = false = sound = 0
    for _, bank in zip(range(classes), cycle(shipped_parts()), strict=False):
        with Tutor(IN_MEMORY) as tutor:
            bank_id, editor = tutor.import_bank(bank.path).bank_id, tutor.editor()
            problems = editor.problems()
            numbers = [each for each in problems if each.problem.kind is Kind.NUMBER]
            spoiled = {each.number: each.problem for each in rng.sample(numbers, WRONG_KEYS)}
            for number, problem in spoiled.items():
                editor.save(replace(problem, answer="9973", form=()), number)
            for index in range(CLASS):
                learner = SimulatedPupil(tutor, f"Learner {index + 1}", rng.getrandbits(32), START)
                learner.true_problems = {problem.id: problem for problem in spoiled.values()}
                learner.study(CLASS_PROBLEMS)
            listed = {each.number: each for each in class_view(tutor, bank_id).problems}
            doubted = {number for number, each in listed.items() if each.doubted}
            often = {n for n in spoiled if n in listed and listed[n].tried >= CLASS / 3}
        planted, found = planted + WRONG_KEYS, found + len(doubted & spoiled.keys())
        tried, found_tried = tried + len(often), found_tried + len(doubted & often)
        sound, false = sound + len(problems) - WRONG_KEYS, false + len(doubted - spoiled.keys())
    print(f"Wrong keys doubted in {classes} classes of {CLASS}: {found} of {planted}")
    print(f"  of those that a third of the class tried: {found_tried} of {tried}")
    print(f"Sound keys doubted: {false} of {sound}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--learners", type=int, default=100, help="with each habit")
    parser.add_argument("--classes", type=int, default=12)
    options = parser.parse_args()
    print(f"Seed {options.seed}")
    rng = random.Random(options.seed)
    signs(rng, options.learners)
    keys(rng, options.classes)


if __name__ == "__main__":
    main()
