"""A test, from setting to release."""

import gzip
import random
from datetime import date, timedelta

import pytest

from tests.server.classroom import add_bank
from tests.studying import DAY, answer, study_to_the_end, sums_bank
from tutor_app import Tutor
from tutor_app.domain.bank import BankType
from tutor_app.domain.errors import TutorError
from tutor_app.domain.marking import right_response, wrong_response
from tutor_app.domain.problem import Kind, Problem, Variable
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.classroom.summary import Band
from tutor_app.services.markbook.book import markbook
from tutor_app.services.records.hand_outs import HandOuts
from tutor_app.services.records.learners import LearnerRecords
from tutor_app.services.records.results import hand_in, merge_results
from tutor_app.services.session import StudySettings
from tutor_app.services.testing.class_tests import ClassTests

IDS = ["t5", "a2", "a9"]


def set_test(tutor, ids=IDS, bank=1, **how):
    return Assignments(tutor).assign(bank, ChosenBy.PROBLEMS, ids, test=True, **how)


def sit(session, *marks):
    return [answer(session, right) for right in marks]


def marks(tutor, test):
    return {each.name: each.marks for each in ClassTests(tutor).result(test).scripts}


def test_everyone_has_the_same_questions_in_order_with_no_help_and_no_verdict(tutor):
    test = set_test(tutor)
    for name in "AB":
        session = tutor.session(name)
        assert session.next_problem().hints_left == 0
        assert (session.hint(), session.lesson("adding")) == (None, None)
        assert session.take_hint().problem.hints == ()
        sat = sit(session, True, name == "A", False)
        assert [asked.id for asked, _ in sat] == IDS
        assert len({feedback for _, feedback in sat}) == 1
        assert (sat[0][1].verdict, sat[0][1].right_answer) == ("withheld", "")
        assert session.next_problem() is None
    assert marks(tutor, test) == {"A": (True, True, False), "B": (True, False, False)}
    assert tutor.answer_count() == 6


def test_until_release_no_screen_differs_between_all_right_and_all_wrong(tutor, clock):
    ids = [f"a{n}" for n in range(1, 10)]
    Assignments(tutor).assign(1, ChosenBy.SKILLS, ["adding"])
    test, sessions = set_test(tutor, ids), [tutor.session(name) for name in "AB"]
    for session, right in zip(sessions, (True, False), strict=True):
        sit(session, *[right] * len(ids))
    markbook(tutor)  # the teacher's looking finishes no homework
    sessions = [tutor.session(name) for name in "AB"]
    seen = [(s.today(), s.progress(), s.mistakes(), s.skills()) for s in sessions]
    assert seen[0] == seen[1]
    assert [s.mastered() for s in sessions] == [{"adding"}, set()]  # as the teacher sees it
    with pytest.raises(TutorError, match="not released"):
        sessions[0].marked(test)
    ClassTests(tutor).release(test)
    assert [s.mastered() for s in sessions] == [{"adding"}, set()]
    assert [len(s.mistakes()) for s in sessions] == [0, 9]
    first = (paper := sessions[1].marked(test)).questions[0]
    assert paper.score == "You got 0 of 9 right."
    assert (first.feedback.right_answer.strip("$"), first.feedback.commentary) == (
        "21",
        "Adding joins.",
    )


@pytest.mark.parametrize("seed", range(4))
def test_practice_keeps_off_its_problems_until_release(tutor, clock, seed):
    session, rng = tutor.session("A", settings=StudySettings(seed=seed)), random.Random(seed)
    missed = answer(session, right=False)[0]
    ids = {missed.id, *(f"a{n}" for n in range(1, 11)), "t1", "t2"}
    test = set_test(tutor, sorted(ids))
    session.next_problem()
    session.hand_in()
    assert session.mistakes() == []
    with pytest.raises(TutorError, match="no longer open"):
        session.answer("0", missed.token)
    for _ in range(60):
        clock.now += DAY / 4
        assert answer(session, rng.random() < 0.7)[0].id not in ids
    ClassTests(tutor).release(test)
    assert missed.id in {each.showing.problem.id for each in session.mistakes()}


def test_it_comes_after_the_problem_in_hand_and_then_practice_goes_on(tutor):
    session = tutor.session("A")
    asked = session.next_problem()
    set_test(tutor, [each for each in IDS if each != asked.id], title="Exit")
    view = session.answer(right_response(asked.showing))
    assert (view.feedback.verdict, view.next_reason) == ("right", "Next comes a test: Exit")
    assert session.go_on().paper.title == "Exit"
    assert session.practise("adding").paper
    assert session.hand_in().ending.handed_in
    assert session.view().paper is None
    assert session.next_problem()


def test_a_question_can_be_left_and_changed_but_only_the_last_answer_is_logged(tutor):
    test, session = set_test(tutor), tutor.session("A")
    session.view()
    assert session.skip().problem.id == "a2"
    assert session.answer("what?").feedback.verdict == "unreadable"
    assert session.answer("1").problem.id == "a9"
    assert session.turn_to(1, response="29").given == "1"
    view = session.answer("22")
    assert (view.problem.id, view.paper.answered) == ("t5", (False, True, True))
    assert tutor.answer_count() == 0
    for _ in range(2):
        session.hand_in(view.problem.token)
    session.answer("15", view.problem.token)
    assert (marks(tutor, test)["A"], tutor.answer_count()) == ((None, True, True), 2)


def test_the_time_limit_survives_a_restart_and_takes_no_late_answer(tmp_path, clock):
    with Tutor(tmp_path / "t.tutor", clock=clock) as tutor:
        tutor.import_bank(sums_bank(tmp_path))
        test = set_test(tutor, minutes=5)
        for name in "AB":
            sit(tutor.session(name), True)
    clock.now += 200
    with Tutor(tmp_path / "t.tutor", clock=clock) as tutor:
        session = tutor.session("A")
        assert session.view().paper[3:] == (1, 100)
        clock.now += DAY
        assert session.answer("22").ending.heading == "Time is up"
        assert marks(tutor, test) == dict.fromkeys("AB", (True, None, None))
        assert tutor.session("B").today().tasks[0].assignment.finished == clock.now - DAY + 100


def test_a_further_part_does_not_recall_the_answer_before_it(empty):
    second = Problem("Double it.", Kind.NUMBER, answer="<<2*n*7>>")
    whole = Problem(
        "What is <<n>> sevens?",
        Kind.NUMBER,
        "p",
        "<<n*7>>",
        variables=(Variable("n", "101..140"),),
        steps=(second,),
        in_parts=True,
    )
    test = set_test(empty, ["p"], add_bank(empty, [whole]))
    (first, _), (further, _) = sit(empty.session("A"), True, True)
    assert right_response(first.showing) not in further.prompt
    assert first.showing.values["n"] in further.prompt
    assert marks(empty, test)["A"] == (True, True)
    printed = ClassTests(empty).printed(test)
    assert [each.label for each in printed] == ["1(a)", "1(b)"]
    assert printed == ClassTests(empty).printed(test)


def test_the_result_has_wrong_answers_and_where_it_differs_from_mastery(tutor, clock):
    strong, weak = tutor.session("A"), tutor.session("B")
    study_to_the_end(strong)
    weak.practise("times")
    sit(weak, False, False)
    clock.now += 60
    test = set_test(tutor)
    for session, given in ((strong, ["15", "7", "7"]), (weak, ["15", "7", "29"])):
        for each in given:
            session.next_problem()
            session.submit(each)
    tutor.session("C")
    tests = ClassTests(tutor)
    result = tests.result(test)
    assert [each.score for each in result.scripts] == [1, 2, None]
    assert [(w.example.text, w.learners) for w in result.questions[1].commonest] == [("7", 2)]
    compared = tests.against_mastery(result)
    assert compared.surprises == [
        ("A", "adding", Band.MASTERED, 0, 2),
        ("B", "times", Band.NEEDS_WORK, 1, 1),
    ]
    assert compared[1:] == ((1, 3), (2, 3))


def test_marks_from_paper_count_once_and_can_be_corrected(tutor, clock):
    session, tests = tutor.session("A"), ClassTests(tutor)
    test = set_test(tutor, due=date.fromtimestamp(clock.now))
    clock.now += 3 * DAY
    for typed in ({0: True, 1: False}, {0: True, 1: False}, {1: True, 2: False}):
        tests.enter_marks(test, session.learner_id, typed)
    assert (marks(tutor, test)["A"], tutor.answer_count()) == ((True, True, False), 3)
    assert tests.result(test).scripts[0].status == "Finished"
    assert session.view().paper is None
    with pytest.raises(TutorError, match="no question 4"):
        tests.enter_marks(test, session.learner_id, {3: True})
    tests.release(test)
    assert session.marked(test).right == 2
    with pytest.raises(TutorError, match="released"):
        Assignments(tutor).reopen(test)


def test_marks_typed_by_mistake_are_taken_away_everywhere(tutor):
    session, tests, test = tutor.session("A"), ClassTests(tutor), set_test(tutor)
    who, untouched = session.learner_id, session.mastery()
    tests.enter_marks(test, who, {0: True, 1: True})
    assert session.mastery() != untouched
    tests.enter_marks(test, who, {0: None, 1: None, 2: False})
    assert (marks(tutor, test)["A"], tutor.answer_count()) == ((None, None, False), 1)
    tests.enter_marks(test, who, {2: None})
    assert (tests.result(test).scripts[0].score, session.mastery()) == (None, untouched)
    log = tutor.store.log
    assert (log.of_learner(who, 1), list(log.marked()), len(log.snapshot(1))) == ([], [], 0)
    for _ in range(3):
        answer(session)
    with pytest.raises(TutorError, match="answered on screen"):
        tests.enter_marks(test, who, {0: None})
    assert (marks(tutor, test)["A"], tutor.answer_count()) == ((True,) * 3, 3)


def test_a_proposed_paper_shares_its_questions_among_the_skills(tutor):
    numbers = ClassTests(tutor).propose(1, ["adding", "times"], 6, seed=1)
    assert sorted(tutor.problem(n).id[0] for n in set(numbers)) == list("aaattt")
    assert len(ClassTests(tutor).propose(1, ["times"], 50)) == 12


@pytest.mark.parametrize(
    ("ids", "how", "words"),
    [
        (["a1", "zz"], {}, "id “zz”"),
        (IDS, {"minutes": 0}, "time limit"),
        (IDS, {"learners": []}, "at least one class"),
        (IDS, {"starts": date(2030, 1, 2), "due": date(2030, 1, 1)}, "before it starts"),
    ],
)
def test_a_faulty_test_is_refused(tutor, ids, how, words):
    with pytest.raises(TutorError, match=words):
        set_test(tutor, ids, **how)
    assert tutor.store.assignments.of_bank(1) == []


def test_an_overdue_test_waits_for_todays_work(tutor, clock):
    today = date.fromtimestamp(clock.now)
    test = set_test(tutor, due=today - timedelta(30))
    Assignments(tutor).assign(1, ChosenBy.SKILLS, ["times"], due=today)
    session = tutor.session("A")
    assert session.view().paper is None
    assert session.start((1, test)).paper


def test_a_test_sat_at_home_comes_back_unmarked_and_is_taken_once(tutor, tmp_path):
    sessions = [tutor.session(name) for name in "AB"]
    test = set_test(tutor, learners=["A", "B"])
    sit(sessions[1], False, False, False)
    assert sessions[0].view().paper  # begun in class
    paths = HandOuts(tutor).write_personal(tmp_path / "out")
    with Tutor(paths["B"]) as home:
        assert (home.answer_count(), home.session("B").view().paper) == (0, None)
    with Tutor(paths["A"]) as home:
        sit(home.session("A"), True, False, True)
        assert (home.answer_count(), hand_in(home, back := tmp_path / "a.tutorresults")) == (0, 3)
    assert b"correct" not in gzip.decompress(back.read_bytes())
    assert [merge_results(tutor, [back]).added for _ in range(2)] == [3, 0]
    assert marks(tutor, test)["A"] == (True, False, True)
    assert sessions[0].today().tally.answers == 0
    ClassTests(tutor).release(test)
    with Tutor(HandOuts(tutor).write_personal(tmp_path / "later")["A"]) as home:
        assert home.session("A").marked(test).right == 2


def test_a_paper_follows_a_merge_and_goes_with_its_learner_or_bank(tutor):
    test = set_test(tutor)
    for name in "AC":
        asked = (session := tutor.session(name)).next_problem()
        session.hand_in(response=wrong_response(asked.showing, random.Random(0)))
    tutor.session("B")
    LearnerRecords(tutor).merge("A", "B")
    LearnerRecords(tutor).delete("C")
    assert marks(tutor, test) == {"B": (False, None, None)}
    tutor.delete_bank(1)
    for table in ("test_answers", "sittings", "test_questions"):
        assert tutor.store.rows(f"SELECT * FROM {table}") == []


def test_a_bank_of_facts_keeps_a_tests_cards_out_of_its_reviews(empty, clock):
    cards = [Problem(f"Word {n}?", Kind.TEXT, f"w{n}", f"word{'s' * n}") for n in range(4)]
    bank = add_bank(empty, cards, holds=BankType.FACTS)
    study_to_the_end(session := empty.session("A"))
    test = set_test(empty, ["w1", "w2"], bank)
    sit(session, True, False)
    clock.now += 30 * DAY
    assert set(study_to_the_end(session)) == {"w0", "w3"}
    ClassTests(empty).release(test)
    assert set(study_to_the_end(session)) == {"w1", "w2"}


def test_in_the_window_a_pin_or_a_test_reaches_a_learner_in_another_bank(tutor, tmp_path):
    other = tutor.import_bank(sums_bank(tmp_path, "more")).bank_id
    answer(session := tutor.visit("A", 1, StudySettings()))
    Assignments(tutor).assign(other, ChosenBy.SKILLS, ["times"], pinned=True)
    assert session.next_problem().bank == other
    set_test(tutor, bank=other)
    assert tutor.visit("A", 1, StudySettings()).view().paper


def test_homework_can_be_finished_while_a_test_waits_to_be_released(tutor):
    set_test(tutor, ["t5"])
    sit(tutor.session("A"), True)
    homework = Assignments(tutor).assign(1, ChosenBy.SKILLS, ["adding"])
    study_to_the_end(tutor.session("A"))
    [column] = [each for each in markbook(tutor).columns if each.assignment.id == homework]
    assert [entry.status.is_finished for entry in column.entries.values()] == [True]
