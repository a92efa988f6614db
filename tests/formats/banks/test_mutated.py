"""Files with a few pieces changed at random. Each is refused plainly, or else works throughout."""

import random
import re
from contextlib import suppress

import pytest

from tests.formats.banks.test_read import PIECES, SAMPLES
from tests.formats.logs.test_quiz_sites import EXPORTS
from tutor_app.domain.errors import TutorError
from tutor_app.domain.marking import mark_response, right_response
from tutor_app.domain.showing import show
from tutor_app.formats.banks.native.write import write_bank
from tutor_app.formats.banks.read import read_bank
from tutor_app.formats.logs.answer_log import is_log, read_log
from tutor_app.formats.people.roster import read_roster
from tutor_app.formats.people.score_table import read_scores

LOG = 'learner,problem,correct,skills,time\nA,p1,1,"a;b",2025-09-13 10:00\nB,p2,0,a,13/09/2025\n'


def mutations(samples, path, count):
    rng = random.Random(0)
    for _ in range(count):
        words = re.findall(r"(?s)\w+|.", rng.choice(samples))
        for _ in range(rng.randint(1, 3)):
            words[rng.randrange(len(words))] = rng.choice(["", *rng.choice((PIECES, words))])
        path.write_text("".join(words), encoding="utf-8")
        yield path


def test_what_imports_meets_its_own_key_and_survives_exporting(tmp_path):
    taken = []
    for path in mutations(list(SAMPLES.values()), tmp_path / "bank.txt", 150):
        with suppress(TutorError):
            taken.append(read_bank(path).bank)
    taken = [bank for bank in taken if bank.problems]
    assert len(taken) > 20
    for bank in taken:
        for showing in (show(problem, 0) for problem in bank.problems):
            assert mark_response(showing, right_response(showing)).verdict == "right"
        write_bank(bank, tmp_path / "again.toml")
        assert read_bank(tmp_path / "again.toml").bank.problems == bank.problems


@pytest.mark.parametrize("read", [is_log, read_log, read_roster, read_scores])
def test_tables_of_learners_are_read_or_refused_by_name(tmp_path, read):
    refusals, count = [], 60
    for path in mutations([LOG, *EXPORTS.values()], tmp_path / "marks.csv", count):
        try:
            read(path)
        except TutorError as error:
            refusals.append(str(error))
    assert len(refusals) < count and all("marks.csv" in each for each in refusals)
