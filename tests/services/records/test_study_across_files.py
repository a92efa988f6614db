"""What study leaves beside the answers, through hand-outs, new names and exports."""

import pytest

from tests.records import practise
from tests.studying import answer, sums_bank
from tutor_app import Tutor
from tutor_app.cli.main import main
from tutor_app.formats.results import read_results, write_results
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.records.hand_outs import HandOuts
from tutor_app.services.records.results import hand_in, merge_results

LEARNER = "Learner 1"


def handed_out(tutor, folder):
    tutor.session(LEARNER)
    return HandOuts(tutor).write_personal(folder / "out")[LEARNER]


def pass_the_test(tutor):
    session = tutor.session(LEARNER)
    session.take_placement()
    while session.placing():
        answer(session)
    assert session.placed_out() == {"adding", "times"}


def retag(tutor, old, new):
    editor = tutor.editor()
    editor.tag([p.number for p in editor.problems() if old in p.problem.skills], [new], [old])


def test_a_skill_stays_placed_out_when_its_problems_get_another_tag(tutor):
    pass_the_test(tutor)
    retag(tutor, "times", "products")
    assert tutor.session(LEARNER).mastered() == {"adding", "products"}


@pytest.mark.parametrize(
    ("renamings", "known"),
    [
        ([("adding", "sums"), ("sums", "addition")], {"addition", "times"}),
        ([("adding", "sums"), ("sums", "adding")], {"adding", "times"}),
        ([("adding", "both"), ("times", "both")], {"both"}),
    ],
)
def test_a_placement_at_home_follows_skills_renamed_meanwhile(tutor, tmp_path, renamings, known):
    with Tutor(path := handed_out(tutor, tmp_path)) as home:
        pass_the_test(home)
    for old, new in renamings:
        tutor.editor().rename_skills([old], new)
    merge_results(tutor, [path])
    session = tutor.session(LEARNER)
    assert session.placed_out() == session.mastered() == known


def seen(tutor):
    return [each.problem for each in tutor.store.sightings.of_learner(1, 1)]


def test_keys_seen_in_worked_examples_go_home_and_come_back(clock, tutor, tmp_path):
    tutor.session(LEARNER).lesson("adding")
    with Tutor(path := handed_out(tutor, tmp_path), clock=clock) as home:
        assert seen(home) == seen(tutor) != []
        home.session(LEARNER).lesson("times")
        at_home = practise(home, LEARNER, [True] * 6).mastery()
        both = seen(home)
    for _ in range(2):
        merge_results(tutor, [path])
        assert seen(tutor) == both and len(both) == 2
    assert tutor.session(LEARNER).mastery() == at_home


@pytest.mark.parametrize(("right", "finished"), [(True, 1), (False, 0)])
def test_results_of_format_1_finish_what_they_finished_at_home(tutor, tmp_path, right, finished):
    tutor.session(LEARNER)
    Assignments(tutor).assign(1, ChosenBy.SKILLS, ["times"])
    with Tutor(handed_out(tutor, tmp_path)) as home:
        practise(home, LEARNER, [right] * 3)
        hand_in(home, path := tmp_path / "old.tutorresults")
    results = read_results(path)
    results.learners[0].finishes = None
    write_results(results, path)
    merge_results(tutor, [path])
    assert tutor.store.value("SELECT count(*) FROM finishes") == finished


def test_an_export_puts_no_deleted_bank_into_one_that_remains(tutor, tmp_path):
    tutor.import_bank(sums_bank(tmp_path, "more"))
    for bank, count in (("sums", 5), ("more", 2)):
        session = tutor.session(LEARNER, bank)
        for _ in range(count):
            answer(session, False)
    file, log = str(tutor.path), str(tmp_path / "log.csv")
    assert main(["report", "--db", file, "--log", "--out", log]) == 0
    tutor.delete_bank("more")
    before = tutor.holdings("sums")
    for _ in range(2):
        assert main(["import", log, "--db", file]) == 0
        assert tutor.holdings("sums") == before and tutor.holdings("log").answers == 2
