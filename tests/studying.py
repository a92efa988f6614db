"""Small banks, and learners who answer them, for tests of the services."""

import csv
import random

from tutor_app.domain.marking import right_response, wrong_response

DAY = 24 * 3600


def write_csv(path, header, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header.split(","), *rows])
    return path


def sums_bank(folder, name="sums", each=12, tagged=True):
    rows = [
        row
        for n in range(1, each + 1)
        for row in (
            (f"a{n}", f"Add {n} and 20 together.", n + 20, "adding", "Count on.", "Adding joins."),
            (f"t{n}", f"Work out {n} times 3.", n * 3, "times", "Treble it.", "Three equal lots."),
        )
    ]
    if not tagged:
        rows = [(*row[:3], "", *row[4:]) for row in rows]
    return write_csv(folder / f"{name}.csv", "id,question,answer,skills,hint,commentary", rows)


def next_or_chosen(session):
    """When nothing more can count today, a learner can still choose a skill to practise."""
    return session.next_problem() or session.practise(session.today().practisable[0].name).problem


def answer(session, right=True):
    """Answer the next problem, and give it with its feedback."""
    asked = next_or_chosen(session)
    showing = asked.showing
    response = right_response(showing) if right else wrong_response(showing, random.Random(0))
    return asked, session.submit(response)


def study_to_the_end(session, most=400):
    """The ids asked of a learner who is always right."""
    asked = []
    while session.next_problem() is not None:
        asked.append(answer(session)[0].id)
        assert len(asked) <= most
    return asked


class Clock:
    def __init__(self, now=1_800_000_000.0):
        self.now = now

    def __call__(self):
        return self.now
