import random
from dataclasses import replace

import pytest

from tests.studying import DAY, Clock, answer, study_to_the_end, write_csv
from tutor_app import Tutor
from tutor_app.domain.bank import BankType
from tutor_app.domain.study.signals import STUCK_ANSWERS, Sign
from tutor_app.services.classroom import summaries
from tutor_app.services.classroom.answers import learner_record, shown
from tutor_app.services.classroom.problems import wrong_answers
from tutor_app.services.classroom.rosters import Pupil, Rosters
from tutor_app.services.classroom.simulated import SimulatedPupil
from tutor_app.services.classroom.summary import CLOSE_FROM, Band
from tutor_app.services.classroom.tables import (
    grid_table,
    needs_table,
    problems_table,
    skills_table,
)
from tutor_app.services.classroom.view import class_view, pulse
from tutor_app.services.session import StudySettings


def simulate(tutor, count, problems=20, prefix="Learner", **traits):
    learners = [SimulatedPupil(tutor, f"{prefix} {n}", n, 1.8e9) for n in range(1, count + 1)]
    for learner in learners:
        vars(learner).update(traits)
        learner.study(problems)
    return learners


def assert_agrees_with_the_sessions(tutor):
    view = class_view(tutor, 1)
    assert view.learners and not view.behind
    for learner, cells in zip(view.learners, view.cells, strict=True):
        own = [
            (each.name, each.probability, each.mastered, each.answers, each.right)
            for each in tutor.session(learner.name).skills()
        ]
        columns = cells["probability"], cells["band"] == Band.MASTERED, cells["answers"]
        assert list(zip(view.skills, *columns, cells["right"], strict=True)) == own


def test_the_grid_agrees_with_each_session_through_every_kind_of_change(tutor):
    learners = simulate(tutor, 5, problems=6)
    assert_agrees_with_the_sessions(tutor)
    for _ in range(3):
        learners[0].study(3)
        assert_agrees_with_the_sessions(tutor)
    answer(learners[0].session, right=False)
    assert_agrees_with_the_sessions(tutor)
    learners[0].session.overrule()
    assert_agrees_with_the_sessions(tutor)
    tutor.editor().rename_skills(["adding"], "sums")
    assert_agrees_with_the_sessions(tutor)
    tutor.store.learners.merge(2, 1)
    assert_agrees_with_the_sessions(tutor)
    tutor.refit()
    assert_agrees_with_the_sessions(tutor)


def test_only_those_who_changed_are_replayed_even_by_another_program(tutor, monkeypatch):
    learners = simulate(tutor, 4, problems=5)
    class_view(tutor, 1)
    replayed, summarise = [], summaries.summarise
    monkeypatch.setattr(summaries, "summarise", lambda *a: replayed.append(a[1]) or summarise(*a))
    with Tutor(tutor.path) as other:
        before = pulse(other)
        class_view(other, 1)
        assert (replayed, pulse(other)) == ([], before)
        learners[2].study(1)
        assert pulse(other) != before
        assert class_view(other, 1).learners[2].answers == 6
        assert [state.steps for state in replayed] == [6]


def test_short_of_time_it_shows_what_it_has_and_says_how_much_is_behind(tutor):
    simulate(tutor, 3, problems=5)
    first = class_view(tutor, 1, within=0)
    assert (first.behind, [each.answers for each in first.learners]) == (2, [5, None, None])
    assert (first.cells["band"][1:] == Band.UNKNOWN).all()
    whole = class_view(tutor, 1)
    tutor.editor().rename_skills(["adding"], "sums")
    stale = class_view(tutor, 1, within=0)
    assert stale.behind == 2
    assert stale.cells["band"][2].tolist() == [Band.UNKNOWN, whole.cells["band"][2, 1]]


def test_a_class_has_just_its_own_learners_and_not_started_is_not_zero(tutor):
    study_to_the_end(tutor.session("Learner 10"))
    answer(tutor.session("Outsider"))
    class_id = Rosters(tutor).add("7B", [Pupil("Learner 10"), Pupil("Learner 2")])
    view = class_view(tutor, 1, class_id)
    idle, done = grid_table(view).rows
    assert idle == ["Learner 2", 0, 0, None, None, "not started", "not started"]
    assert (done[0], done[1], done[-1]) == ("Learner 10", 2, "mastered")
    assert skills_table(view).rows[0][:5] == ["adding", 1, 0, 0, 1]


def test_one_success_after_a_long_struggle_leaves_a_learner_stuck_and_not_close(tutor):
    clock = Clock()
    session = tutor.session("Learner 1", settings=StudySettings(clock=clock))
    for hinted in [True] * STUCK_ANSWERS + [False]:
        session.practise("adding")
        session.next_problem()
        if hinted:
            session.hint()
        clock.now += 40
        answer(session)
    view = class_view(tutor, 1)
    assert Sign.STUCK in {seen.sign for seen in view.needing_help[0].observations}
    assert view.cells["probability"].max() >= CLOSE_FROM
    assert view.cells["band"].max() == Band.NEEDS_WORK


def test_hints_alone_never_make_a_learner_close(tutor, clock):
    session = tutor.session("Learner 1")
    for _ in range(3):
        while (asked := session.next_problem()) and asked.counts:
            session.hint()
            answer(session)
        clock.now += DAY
    view = class_view(tutor, 1)
    assert view.cells["probability"].max() > 0.9
    assert view.cells["band"].max() == Band.NEEDS_WORK


@pytest.mark.parametrize("habit", [Sign.GUESSING, Sign.RUSHING_HINTS, Sign.AVOIDING_HELP])
def test_a_habit_reaches_the_teacher_and_the_learner(tutor, habit):
    (learner,) = simulate(tutor, 1, problems=0, habit=habit, learn_rate=0, held=set())
    nudges, answer_one = [], learner.session.answer

    def heard(*values, **named):
        view = answer_one(*values, **named)
        nudges.extend(remark.words for remark in view.remarks)
        return view

    learner.session.answer = heard
    learner.study(24)
    view = class_view(tutor, 1)
    (seen,) = (each for each in view.needing_help[0].observations if each.sign is habit)
    assert seen.nudge in nudges
    assert ["Learner 1", habit] in [row[:2] for row in needs_table(view).rows]


def test_the_learning_rate_is_the_class_s_own(tutor, keys_forgotten):
    rates = {}
    for rate in (0.08, 0.35):
        learners = simulate(tutor, 25, 30, f"At {rate}", learn_rate=rate)
        class_id = Rosters(tutor).add(str(rate), [Pupil(each.session.learner) for each in learners])
        curves = class_view(tutor, 1, class_id).curves
        assert all(curve.held[-1] > curve.held[0] + 0.2 for curve in curves)
        rates[rate] = sum(curve.learn_rate for curve in curves) / 2
    assert list(rates.values()) == pytest.approx(list(rates), rel=0.35)


def test_a_wrong_key_is_doubted_until_it_is_regraded(empty, tmp_path):
    rows = [(f"p{n}", f"Double {n}.", 2 * n, "doubling") for n in range(1, 9)]
    empty.import_bank(write_csv(tmp_path / "bank.csv", "id,question,answer,skills", rows))
    editor = empty.editor()
    stored = editor.problems()[3]
    editor.save(replace(stored.problem, answer="9"), stored.number)
    simulate(empty, 16, held={"doubling"}, true_problems={"p4": stored.problem})
    view = class_view(empty, 1)
    (doubted,) = (each for each in view.problems if each.doubted)
    commonest = wrong_answers(empty, doubted)[0]
    assert (doubted.problem.id, commonest.example.text) == ("p4", "8")
    assert problems_table(empty, view).rows[0][8].startswith(f"8 ({commonest.learners})")
    for number in doubted.wrong:
        empty.store.log.correct(number, True, "key", 2e9)
    assert not class_view(empty, 1).problems


def test_overrules_and_flags_list_a_problem(empty, tmp_path):
    empty.import_bank(write_csv(tmp_path / "one.csv", "question,answer", [("A pet?", "dog")]))
    for name, typed in (("Learner 1", "Cat"), ("Learner 2", " cat")):
        session = empty.session(name)
        session.next_problem()
        session.flag("Which pet?")
        session.submit(typed)
        session.overrule()
    (listed,) = class_view(empty, 1).problems
    assert (listed.doubted, listed.overruled, len(listed.flags)) == (True, 2, 2)
    assert [each.learners for each in wrong_answers(empty, listed)] == [2]
    class_id = Rosters(empty).add("7B", [Pupil("Learner 3")])
    assert not class_view(empty, 1, class_id).problems


def test_an_answer_is_shown_with_the_problem_as_it_then_was(tutor):
    session = tutor.session("Learner 1")
    asked = session.next_problem()
    session.submit("1 000")
    editor = tutor.editor()
    for stored in editor.problems():
        editor.save(replace(stored.problem, question="Changed"), stored.number)
    (given,) = learner_record(tutor, 1, 1, 0).answers[asked.skills[0]]
    then = shown(tutor, given.number)
    assert (then.showing.problem.question, then.text) == (asked.prompt, "1 000")


def test_facts_are_shown_by_topic_and_a_new_card_is_no_failure(empty, tmp_path):
    rows = [(f"word {n}", f"mot{n}", "ab"[n % 2]) for n in range(30)]
    empty.import_bank(write_csv(tmp_path / "words.csv", "question,answer,topic", rows))
    empty.editor().describe("words", "", BankType.FACTS, 20)
    clock, rng = Clock(), random.Random(0)
    session = empty.session("Learner 1", settings=StudySettings(clock=clock))
    for _ in range(20):
        answer(session, right=False)
    assert not class_view(empty, 1).needing_help
    for _ in range(60):
        clock.now += 200
        if session.next_problem():
            answer(session, rng.random() < 0.9)
    view = class_view(empty, 1)
    assert (view.facts, view.skills) == (True, ("a", "b"))
    assert view.curves[0].learn_rate > 0
    assert_agrees_with_the_sessions(empty)
