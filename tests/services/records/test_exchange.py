import gzip
import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.records import add_class, files_holding, give, log_of, marks, practise
from tests.studying import Clock, answer, sums_bank
from tutor_app import Tutor, TutorError
from tutor_app.cli.main import main
from tutor_app.services.records.hand_outs import HandOuts
from tutor_app.services.records.learners import LearnerRecords
from tutor_app.services.records.pin import TeacherPin
from tutor_app.services.records.regrading import Regrading
from tutor_app.services.records.results import Found, hand_in, merge_results
from tutor_app.services.session import StudySettings
from tutor_app.store.models import LogPlace
from tutor_app.store.study.assignments import Assignment, ChosenBy


def assign(tutor, skill, class_id=None, learner=None):
    work = Assignment(0, 1, class_id, learner, f"Do {skill}", ChosenBy.SKILLS, (skill,), None, 0.0)
    tutor.store.assignments.add(work, [])


def work_at_home(path, learner, rights):
    with Tutor(path) as home:
        practise(home, learner, rights)
        hand_in(home, path.with_suffix(".tutorresults"))
    return path.with_suffix(".tutorresults")


@pytest.fixture
def common(tutor, tmp_path):
    HandOuts(tutor).write_common(tmp_path / "home.tutor")
    return tmp_path / "home.tutor"


def test_a_hand_out_has_the_bank_scope_and_model_and_nobody_else(tutor, tmp_path):
    own = practise(tutor, "Learner 1", [True, False, True])
    give(tutor, "Learner 2", "987654321")
    class_id = add_class(tutor, "Learner 1")
    assign(tutor, "times", class_id)
    assign(tutor, "adding", learner=2)
    TeacherPin(tutor).set("2468")
    bank_model = tutor.bank_models.current(1)
    fitted = replace(bank_model.model, skill_table=bank_model.model.skill_table * 0.9)
    tutor.store.models.save(1, "tracer", LogPlace(), bank_model.labelled(fitted.to_arrays()))
    tutor.store.banks.touch(1)

    [path] = HandOuts(tutor, class_id=class_id).write_personal(tmp_path / "out").values()
    HandOuts(tutor, class_id=class_id).write_common(tmp_path / "out" / "all.tutor")
    for secret in ("Learner 2", "987654321", "Do adding", "Class 1", tutor.setting("teacher pin")):
        assert files_holding(tmp_path / "out", secret) == []
    assert files_holding(tmp_path / "out", "Learner 1") == [path.name]
    with Tutor(path) as home:
        session = home.session("Learner 1")
        assert session.mastery() == own.mastery()
        assert {answer(session, False)[0].skills for _ in range(6)} == {("times",)}
        assert not answer(session, False)[1].can_overrule
        assert hand_in(home, tmp_path / "own.tutorresults") == 7
        home.refit()
        assert np.array_equal(home.bank_models.current(1).model.skill_table, fitted.skill_table)


def test_no_file_is_ever_replaced_and_any_name_makes_a_file(tutor, tmp_path, common):
    for name in ("../a", "..\\a", "名" * 200):
        tutor.session(name)
    for _ in range(2):
        HandOuts(tutor).write_personal(tmp_path / "out")
    assert len(list((tmp_path / "out").iterdir())) == 6
    with pytest.raises(TutorError, match="already"):
        HandOuts(tutor).write_common(common)
    with Tutor(common) as home, pytest.raises(TutorError, match="ends in"):
        hand_in(home, tutor.path)


ACTS = st.sampled_from(["right", "wrong", "overrule", "hint", "skip", "flag", "hand in", "copy"])
STEPS = st.lists(st.tuples(st.integers(0, 3), ACTS, st.integers(-50, 50)), min_size=4, max_size=16)


def act_at_home(home, name, act, clock):
    session = home.session(name, settings=StudySettings(seed=1, clock=clock))
    if session.next_problem() is None:
        return
    if act in ("right", "wrong", "overrule"):
        answer(session, act == "right")
    if act in ("overrule", "hint", "skip"):
        getattr(session, act)()
    if act == "flag":
        session.flag("unclear")
        session.skip()


@settings(max_examples=15)
@given(STEPS, st.randoms(use_true_random=False))
def test_merging_is_idempotent_independent_of_order_and_loses_nothing(steps, rng):
    """Learner 1 has a personal file and a common one; Learner 2, new to the teacher, has two."""
    with tempfile.TemporaryDirectory() as name:
        folder, clock = Path(name), Clock()
        before, after = Clock(clock.now - 10_000), Clock(clock.now + 10_000)
        with Tutor(folder / "class.tutor", before) as tutor:
            tutor.import_bank(sums_bank(folder))
            answer(tutor.session("Learner 1", settings=StudySettings(clock=before)), False)
            homes = list(HandOuts(tutor).write_personal(folder).values())
            for number in range(3):
                homes.append(folder / f"home {number}.tutor")
                HandOuts(tutor).write_common(homes[-1])
        names, files = ["Learner 1"] * 2 + ["Learner 2"] * 2, []

        def hand_back(path):
            with Tutor(path) as home:
                files.append(folder / f"{len(files)}.tutorresults")
                hand_in(home, files[-1])
                return log_of(home), home.store.rows("SELECT uuid FROM flags")

        for step, (who, act, shift) in enumerate(steps):
            clock.now += shift
            with Tutor(homes[who]) as home:
                act_at_home(home, names[who], act, clock)
            if act == "hand in":
                hand_back(homes[who])
            if act == "copy":  # with a problem open, which both copies then answer
                homes.append(shutil.copy(homes[who], folder / f"copy {step}.tutor"))
                with Tutor(homes[-1]) as home:
                    act_at_home(home, names[who], "wrong", clock)
        logs, flags = zip(*map(hand_back, homes), strict=True)

        outcomes = []
        for copy, order in enumerate([files, rng.sample(files * 2, 2 * len(files))]):
            school = shutil.copy(folder / "class.tutor", folder / f"{copy}.tutor")
            with Tutor(school, after) as tutor:
                for file in order:
                    merge_results(tutor, [file])
                assert merge_results(tutor, files).added == 0
                assert set(tutor.store.rows("SELECT uuid FROM flags")) == set().union(*flags)
                mastery = {name: tutor.session(name).mastery() for name in tutor.learners()}
                outcomes.append((log_of(tutor), mastery))
        assert outcomes[0] == outcomes[1]
        # The personal file's log has the one answer that was given at school, too.
        assert sorted(outcomes[0][0], key=repr) == sorted(set().union(*logs), key=repr)


def test_earlier_answers_make_an_open_session_rebuild(tutor, common):
    results = work_at_home(common, "Learner 1", [True] * 4)
    session = practise(tutor, "Learner 1", [False] * 3)
    assert merge_results(tutor, [results], dry_run=True).added == 4
    assert marks(tutor) == [0] * 3
    [arrival] = merge_results(tutor, [results]).arrivals
    assert arrival.found is Found.BY_NAME
    assert marks(tutor) == [1] * 4 + [0] * 3
    assert session.mastery() == tutor.session("Learner 1").mastery()


def test_results_follow_a_learner_through_renaming_and_merging(tutor, common):
    merge_results(tutor, [work_at_home(common, "Learner 1", [True])])
    tutor.session("Learner 3")
    LearnerRecords(tutor).rename("Learner 1", "Learner 2")
    LearnerRecords(tutor).merge("Learner 2", into="Learner 3")
    merge_results(tutor, [work_at_home(common, "Learner 1", [True])])
    assert LearnerRecords(tutor).answer_counts() == {"Learner 3": 2}


def test_no_results_bring_back_a_deleted_learner(tutor, tmp_path, common):
    tutor.session("Learner 1")
    personal = HandOuts(tutor).write_personal(tmp_path / "out")["Learner 1"]
    files = [work_at_home(path, "learner 1", [True]) for path in (personal, common)]
    LearnerRecords(tutor).delete("Learner 1")
    assert {a.found for a in merge_results(tutor, files).arrivals} == {Found.DELETED}
    assert (tutor.learners(), tutor.answer_count()) == ([], 0)


def test_answers_to_problems_that_the_teacher_lacks_are_kept(tutor, common):
    before = [stored.problem for stored in tutor.editor().problems()]
    with Tutor(common) as home:
        home.editor().retire(range(2, 25))
        home.editor().save(replace(before[0], answer="1"), 1)
        give(home, "Learner 1", "1")
        home.editor().retire([1])
        home.editor().save(replace(before[0], id="own", question="Mine?"))
        give(home, "Learner 1", "21")
        expected = log_of(home)
    studied_in = common.read_bytes()
    for _ in range(2):
        merge_results(tutor, [common])
    assert log_of(tutor) == expected
    assert common.read_bytes() == studied_in
    assert [s.problem for s in tutor.editor().problems() if not s.retired] == before
    assert [(m.response, m.right) for m in Regrading(tutor).plan().marks] == [("1", False)]


def test_a_cleared_flag_does_not_come_back(tutor, common):
    with Tutor(common) as home:
        act_at_home(home, "Learner 1", "flag", Clock())
    merge_results(tutor, [common])
    [flag] = tutor.store.flags.of_bank(1)
    tutor.store.flags.clear(flag.problem)
    merge_results(tutor, [common])
    assert tutor.store.flags.of_bank(1) == []


def rewritten(old, new):
    return lambda packed: gzip.compress(gzip.decompress(packed).replace(old, new))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda packed: packed[:-9], "damaged"),
        (lambda packed: b"", "not a results file"),
        (lambda packed: b"question,answer", "not a results file"),
        (rewritten(b"results 1", b"results 2"), "newer Tutor"),
        (rewritten(b'"correct":1', b'"correct":7'), "damaged"),
        (rewritten(b'"card":0', b'"card":3'), "damaged"),
        (rewritten(b'"problem":0', b'"problem":9'), "damaged"),
        (rewritten(b'"Learner 1"', b'"\xff"'), "damaged"),
        (rewritten(b'"Learner 1"', b'" "'), "needs a name"),
        (rewritten(b'"kind":"number"', b'"kind":"choice"'), "problems is damaged"),
        (rewritten(b'{"bank"', b" " * 64_000_000 + b'{"bank"'), "more than 64 MB"),
    ],
)
def test_a_bad_file_is_named_and_the_others_are_merged(tutor, tmp_path, common, spoil, cause):
    good, bad = work_at_home(common, "Learner 1", [True]), tmp_path / "bad.tutorresults"
    bad.write_bytes(spoil(good.read_bytes()))
    report = merge_results(tutor, [bad, good])
    [refusal] = report.refused
    assert cause in refusal and bad.name in refusal
    assert marks(tutor) == [1]


def test_a_hand_out_with_altered_rows_is_named_and_the_others_are_merged(tutor, common):
    good = work_at_home(common, "Learner 1", [True])
    with closing(sqlite3.connect(common)) as file, file:
        file.execute("UPDATE settings SET value = 'x'")
    [refusal] = merge_results(tutor, [common, good]).refused
    assert "home.tutor" in refusal and "damaged" in refusal
    assert marks(tutor) == [1]


def test_results_for_another_file_are_refused(tutor, tmp_path, common):
    with Tutor(tmp_path / "other.tutor") as other:
        other.import_bank(sums_bank(tmp_path))
        refused = merge_results(other, [work_at_home(common, "Learner 1", [1]), tutor.path]).refused
    assert "not handed out" in refused[0] and "another tutor file" in refused[1]


def test_the_round_trip_by_commands(tutor, tmp_path, capsys):
    def run(*words):
        assert main([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    add_class(tutor, "Learner 1", "Learner 2")
    out = run("hand-out", "--db", tutor.path, "--class", "class 1", "--out", tmp_path / "out")
    (tmp_path / "in").mkdir()
    for number, file in enumerate(out["files"], 1):
        with Tutor(file) as home:
            practise(home, f"Learner {number}", [True] * number)
        results = tmp_path / "in" / f"{number}.tutorresults"
        assert run("hand-in", "--db", file, "--out", results) == {"answers": number}
    assert [run("merge", tmp_path / "in", "--db", tutor.path)["added"] for _ in "12"] == [3, 0]
    assert main(["merge", str(tmp_path / "none"), "--db", str(tutor.path)]) == 1
