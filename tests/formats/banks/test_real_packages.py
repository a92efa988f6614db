"""Other people's QTI, Anki and OATutor files."""

import csv

import pytest

from tutor_app.domain.marking import mark_response, right_response
from tutor_app.domain.showing import show
from tutor_app.formats.banks.read import read_bank


@pytest.mark.parametrize("folder", ["qti12/", "qti2/", "anki/", "oatutor/"])
def test_every_question_is_taken_or_listed_and_every_key_is_right(shared, folder):
    with (shared / "formats" / "expected.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["file"].startswith(folder)]
    assert rows
    for row in rows:
        read = read_bank(shared / "formats" / row["file"])
        problems = read.bank.problems
        # The published counts leave out formula questions, which become templates here.
        assert sum(not problem.variables for problem in problems) == int(row["markable"]), row
        assert len(problems) + len(read.skipped) == int(row["questions"]), row
        for problem in problems:
            for card in range(1 + len(problem.cards)):
                showing = show(problem, 0, card)
                assert mark_response(showing, right_response(showing)).verdict == "right", problem
