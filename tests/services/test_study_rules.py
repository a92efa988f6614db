import random

import pytest

from tests.studying import answer, study_to_the_end
from tutor_app import Tutor, TutorError
from tutor_app.services.assignments import Assignments
from tutor_app.services.session import StudySettings
from tutor_app.services.study_rules import BankRules
from tutor_app.store.study.assignments import ChosenBy
from tutor_app.store.study.rules import MasteryModel


@pytest.fixture
def rules(tutor):
    return BankRules(tutor, 1)


@pytest.mark.parametrize(("first", "second"), [("adding", "times"), ("times", "adding")])
def test_a_skill_waits_until_its_prerequisite_is_mastered(tutor, rules, first, second):
    rules.set_prerequisites(second, [first])
    session = tutor.session("Learner 1")
    for right in [False] * 9 + [True] * 40:
        if asked := session.next_problem():
            assert asked.skills == (second if first in session.mastered() else first,)
            answer(session, right)
    assert session.mastered() == {first, second}


def test_the_order_of_skills_travels_with_an_exported_bank(tutor, rules, tmp_path):
    rules.set_prerequisites("adding", ["times"])
    tutor.editor().export(tmp_path / "sums.tutorbank")
    with Tutor(tmp_path / "other.tutor") as other:
        other.import_bank(tmp_path / "sums.tutorbank")
        assert other.session("Learner 1").next_problem().skills == ("times",)
    assert any("order" in note.reason for note in tutor.editor().export(tmp_path / "out.csv"))


def test_a_files_order_takes_the_banks_spellings_and_its_faults_are_placed(empty, tmp_path):
    order = 'B = "a"\nc = ["b", "typo"]\na = ["c"]'
    problems = (f'[[problem]]\nquestion = "{s}?"\nanswer = 1\nskills = "{s}"' for s in "abc")
    (tmp_path / "b.toml").write_text("\n".join(["[comes_after]", order, *problems]))
    report = empty.import_bank(tmp_path / "b.toml")
    assert [(note.where, note.reason) for note in report.warnings] == [
        ("line 3", "The bank has no skill called “typo”."),
        ("line 4", "“c” cannot come before “a”: it comes after it."),
    ]
    assert BankRules(empty, 1).current.prerequisites == {"a": [], "b": ["a"], "c": ["b"]}


def test_a_prerequisite_that_is_not_set_is_not_waited_for(tutor, rules):
    rules.set_prerequisites("times", ["adding"])
    Assignments(tutor).assign(1, ChosenBy.SKILLS, ["times"])
    session = tutor.session("Learner 1")
    study_to_the_end(session)
    assert session.mastered() == {"times"}


def test_a_circle_of_prerequisites_is_refused(tutor, rules):
    tutor.editor().tag([1], add=["counting"])
    rules.set_prerequisites("times", ["adding"])
    rules.set_prerequisites("adding", ["counting"])
    for earlier, cause in (("times", "comes after"), ("counting", "itself"), ("x", "no skill")):
        with pytest.raises(TutorError, match=cause):
            rules.set_prerequisites("counting", [earlier])
    assert "counting" not in rules.current.prerequisites


@pytest.mark.parametrize("threshold", [0.2, 1.0, 95, float("nan")])
def test_a_threshold_out_of_range_is_refused(rules, threshold):
    with pytest.raises(TutorError, match="from 70% to 99%"):
        rules.set_threshold(threshold)


def test_the_threshold_applies_to_past_answers_and_a_rise_is_explained(tutor, rules):
    rules.set_prerequisites("times", ["adding"])
    rules.set_threshold(0.8)
    session = tutor.session("Learner 1")
    for right in (True, True, False, True):
        answer(session, right)
    assert session.mastered() == {"adding"}
    rules.set_threshold(0.99)
    assert (session.mastered(), session.chart("adding").threshold) == (set(), 0.99)
    assert "“adding” is open again, because the teacher has changed" in session.today().withdrawn[0]


def test_bkt_is_fitted_shown_and_used_for_mastery(tutor, rules):
    rng = random.Random(0)
    for learner in range(20):
        session = tutor.session(f"Learner {learner}", settings=StudySettings(seed=learner))
        for _ in range(14):
            if asked := session.next_problem():
                answer(session, rng.random() < (0.9 if asked.skills == ("adding",) else 0.2))
    own = session.mastery()
    rules.set_model(MasteryModel.BKT)
    parameters = {skill.name: skill.bkt for skill in rules.skills()}
    assert parameters["adding"][0] > 0.6 > 0.3 > parameters["times"][0]
    assert rules.table().header[2:] == ("Prior", "Learning rate", "Guess", "Slip")
    assert rules.fitted == tutor.answer_count()

    newcomer = tutor.session("Newcomer")
    [skill] = answer(newcomer)[0].skills
    prior, learning, guess, slip = parameters[skill]
    posterior = prior * (1 - slip) / (prior * (1 - slip) + (1 - prior) * guess)
    assert newcomer.mastery()[skill] == pytest.approx(posterior + (1 - posterior) * learning)

    tutor.editor().rename_skills(["times"], "products")
    assert rules.skills()[1].bkt == parameters["times"]
    rules.set_model(MasteryModel.TUTOR)
    assert list(session.mastery().values()) == list(own.values())
    rules.set_model(MasteryModel.BKT)
    answer(newcomer)
    tutor.refit()
    assert rules.fitted == tutor.answer_count()
