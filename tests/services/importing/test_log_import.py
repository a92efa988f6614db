import numpy as np
import pytest

from tests.gradebooks import SKILLS, write_test
from tests.studying import answer
from tutor_app import Tutor
from tutor_app.domain.errors import TutorError
from tutor_app.domain.progress import Cancelled
from tutor_app.formats.logs.answer_log import read_log
from tutor_app.services.classroom.answers import learner_record
from tutor_app.services.classroom.view import class_view
from tutor_app.services.importing.logs import apply_log, plan_log, suggested_bank
from tutor_app.store.answers.regrades import Regrades

BANK = "id,question,answer,skills\nsum-a,1 + 1,2,add\ntimes-b,2 x 3,6,multiply\n"


def take_in(tutor, path):
    log = read_log(path)
    return apply_log(tutor, plan_log(tutor, log, suggested_bank(tutor, log, path)))


@pytest.fixture
def tutor(tmp_path):
    with Tutor(tmp_path / "empty.tutor") as opened:
        yield opened


@pytest.fixture
def add(tutor, tmp_path):
    def added(text, name="log.csv"):
        before = tutor.answer_count()
        (tmp_path / name).write_text(text)
        take_in(tutor, tmp_path / name)
        return tutor.answer_count() - before

    return added


@pytest.fixture
def sums(tutor, tmp_path):
    (tmp_path / "sums.csv").write_text(BANK)
    return lambda: tutor.import_bank(tmp_path / "sums.csv").bank_id


def test_a_gradebook_gives_skills_and_a_grid_in_any_column_order(tmp_path):
    views = []
    for seed in (1, 2):
        held = write_test(tmp_path / "test.csv", column_seed=seed)
        with Tutor(tmp_path / f"{seed}.tutor") as tutor:
            bank = take_in(tutor, tmp_path / "test.csv")
            tutor.refit()
            views.append(class_view(tutor, bank))
            charts = learner_record(tutor, bank, 1, 0.0).charts.values()
            assert all(chart.points and chart.acquired is None for chart in charts)
            assert tutor.session("Learner 1").next_problem() is None
    assert views[0].skills == views[1].skills
    assert views[0].skills == tuple(f"Q{n}, Q{n + SKILLS}" for n in (1, 2, 3))
    assert views[0].cells.tobytes() == views[1].cells.tobytes()
    assert np.mean((views[0].cells["probability"] > 0.5) == held) > 0.95


def test_nothing_is_learned_in_a_sitting(tutor, add):
    add("Name,a,b,c,d\nEarly,1,1,0,0\nLate,0,0,1,1\n")
    early, late = class_view(tutor, 1).cells["probability"][:, 0]
    assert early == pytest.approx(late)


def test_only_what_is_new_is_added(add):
    dated = "learner,problem,correct,time\nA,p,1,2024-01-01 09:00\nA,p,1,2024-01-02 09:00\n"
    assert [add(dated), add(dated), add(dated + "A,p,1,2024-01-03 09:00\n")] == [2, 0, 1]
    plain = "learner,problem,correct\nB,p,1\nB,q,0\n"
    assert [add(plain), add(plain), add(plain + "B,q,1\n"), add(plain)] == [2, 0, 1, 0]
    assert add("learner,problem,correct\nB,p,1\nB,q,1\n") == 2  # another day, which starts alike
    book = "Name,p,q\nC,1,0\n"
    assert [add(book), add("Name,q,p\nc,0,1\nD,1,1\n"), add("Name,p,q\nC,1,1\n")] == [2, 2, 2]


def test_learners_without_names_are_not_taken_for_anyone_else(tutor, add):
    first, second = "2\n4,7\n1,0\n", "2\n7,4\n1,1\n"
    assert [add("Name,4,7\nLearner 1,1,0\n"), add(first), add(first), add(second)] == [2, 2, 0, 2]
    assert len(tutor.learners()) == 3


def test_a_copy_under_another_name_adds_nothing_but_another_quiz_is_a_new_bank(tutor, add):
    assert add("Name,Q1,Q2\nA,1,0\nB,1,1\n", "first.csv") == 4
    assert add("Name,Q1,Q2\nA,1,0\nB,1,1\n", "first (1).csv") == 0
    assert add("Name,Q1,Q2\nA,0,0\nB,1,0\n", "second.csv") == 4
    assert [bank.name for bank in tutor.banks()] == ["first", "second"]


def test_answers_join_the_bank_with_their_ids_and_are_never_regraded(tutor, add, sums):
    bank = sums()
    add("learner,problem,correct\n" + "A,sum-a,1\nA,times-b,0\n" * 3)
    mastery = tutor.session("A").mastery()
    assert mastery["add"] > 0.5 > mastery["multiply"]
    assert not list(Regrades(tutor.store).answers(bank, [1, 2]))


def test_problems_without_text_are_never_asked(tutor, add, sums):
    sums()
    add("learner,problem,correct,skills\nA,sum-a,0,\nA,lost,0,add\nA,gone,0,divide\n", "sums.tsv")
    session = tutor.session("A")
    assert "divide" in session.mastery()
    assert {answer(session, right=False)[0].id for _ in range(2)} == {"sum-a", "times-b"}
    assert session.next_problem().id in {"sum-a", "times-b"}
    with pytest.raises(TutorError):
        session.practise("divide")


def test_the_bank_can_come_after_its_log(tutor, add, sums):
    add("learner,problem,correct\nA,sum-a,1\nA,times-b,0\n", "sums.tsv")
    sums()
    assert (tutor.problem_count(), tutor.answer_count()) == (2, 2)
    assert tutor.session("A").next_problem().id in ("sum-a", "times-b")


def test_a_cancelled_import_leaves_nothing(tutor, cases):
    def cancel(share, stage):
        raise Cancelled

    with pytest.raises(Cancelled):
        apply_log(tutor, plan_log(tutor, read_log(cases / "log-gradebook.csv"), "Test"), cancel)
    assert (tutor.banks(), tutor.learners()) == ([], [])
