"""A likely typing slip is asked about once, and not counted."""

from dataclasses import replace

import pytest

from tests.studying import write_csv
from tutor_app import Tutor
from tutor_app.domain.marking import with_asked_forms
from tutor_app.domain.problem import Kind
from tutor_app.formats.banks import collector


@pytest.fixture
def tutor(tmp_path):
    with Tutor(tmp_path / "own.tutor") as tutor:
        yield tutor


def asking(tutor, tmp_path, *rows):
    tutor.import_bank(write_csv(tmp_path / "bank.csv", "question,answer", rows))
    session = tutor.session("Learner 1")
    while session.next_problem().prompt != rows[0][0]:
        session.skip()
    return session


@pytest.mark.parametrize(
    ("second", "verdict"),
    [("photosynthesis", "right"), ("fotosynthesis", "wrong"), ("photosynthsis", "wrong")],
)
def test_a_slip_is_let_off_once(tutor, tmp_path, second, verdict):
    session = asking(tutor, tmp_path, ("Name the process in leaves.", "photosynthesis"))
    feedback = session.submit("photosynthsis")
    assert (feedback.verdict, feedback.commentary) == ("unreadable", "Check your spelling.")
    assert not feedback.closes and tutor.answer_count() == 0
    assert session.submit(second).verdict == verdict and tutor.answer_count() == 1


@pytest.mark.parametrize(("other", "verdict"), [("Copper", "unreadable"), ("Silver", "wrong")])
def test_a_word_of_the_bank_is_no_slip(tutor, tmp_path, other, verdict):
    session = asking(tutor, tmp_path, ("What is a thin slice?", "sliver"), ("Which metal?", other))
    assert session.submit("silver").verdict == verdict


def test_a_file_imported_before_forms_were_read_is_unchanged(tutor, tmp_path, monkeypatch):
    rows = [("Convert 2 km to metres.", "2000"), ("Why does ice float?", "It is less dense")]

    def as_formerly(problem):
        return replace(problem, kind=Kind.TEXT) if " " in problem.answer else problem

    with monkeypatch.context() as formerly:
        formerly.setattr(collector, "with_asked_forms", as_formerly)
        asking(tutor, tmp_path, *rows).submit("2000")
    tutor.import_bank(tmp_path / "bank.csv")
    converting, explaining = tutor.editor().problems()
    assert converting.version == 1 and with_asked_forms(converting.problem).form
    assert explaining.problem.kind == "self-graded" and tutor.answer_count() == 1
