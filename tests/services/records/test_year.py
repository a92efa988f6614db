import json
from datetime import date

import pytest

from tests.studying import DAY, Clock, answer, study_to_the_end, sums_bank, write_csv
from tutor_app import Tutor
from tutor_app.cli.main import main
from tutor_app.domain.bank import BankType
from tutor_app.domain.errors import TutorError
from tutor_app.domain.marking import right_response
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.classroom.rosters import Pupil, Rosters
from tutor_app.services.classroom.view import class_view
from tutor_app.services.classroom.year import SchoolYear
from tutor_app.services.importing.plan import ImportChoices
from tutor_app.services.joining.admission import Admission, Refused
from tutor_app.services.joining.codes import PersonalCodes
from tutor_app.services.joining.passes import SignedOut
from tutor_app.services.markbook.book import markbook
from tutor_app.services.records.hand_outs import HandOuts
from tutor_app.services.records.hand_over import hand_over
from tutor_app.services.records.learners import LearnerRecords
from tutor_app.services.records.pin import TeacherPin
from tutor_app.services.records.results import Found, merge_results
from tutor_app.services.reports.growth import growth_of

OURS, OTHERS = ["Ann Ash", "Bob Birch", "Sam Lee"], ["Yuri Yew", "Zoe Zelkova"]


def enrol(tutor, class_name, names):
    return Rosters(tutor).add(class_name, [*map(Pupil, names)])


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def tutor(tmp_path, clock):
    """7A has work of its own, work that it shares with 7B, and a test that is not released."""
    with Tutor(tmp_path / "school.tutor", clock) as tutor:
        tutor.import_bank(sums_bank(tmp_path))
        rows = [(f"Secret {n}?", n) for n in range(5)]
        tutor.import_bank(write_csv(tmp_path / "other.csv", "question,answer", rows))
        enrol(tutor, "7A", OURS), enrol(tutor, "Seven B", OTHERS)
        due, assign = date.fromtimestamp(clock.now + DAY), Assignments(tutor).assign
        assign(1, ChosenBy.SKILLS, ["adding"], class_id=1, due=due, title="Own")
        assign(1, ChosenBy.SKILLS, ["times"], classes=[1, 2], due=due, title="Shared")
        assign(1, ChosenBy.PROBLEMS, ["a1"], learners=[OURS[1], OTHERS[0]], title="Named")
        assign(1, ChosenBy.SKILLS, ["adding"], class_id=2, title="Not ours")
        clock.now += 60
        study_to_the_end(tutor.session(OURS[0], 1))
        answer(tutor.session(OURS[1], 1), right=False)
        answer(tutor.session(OTHERS[0], 2))
        assign(1, ChosenBy.PROBLEMS, ["a2", "t2"], class_id=1, test=True, title="Quiz")
        session = tutor.session(OURS[2], 1)
        for _ in range(2):
            session.submit(right_response(session.next_problem().showing))
        tutor.store.log.correct(1, False, "key", clock.now)
        clock.now += 30 * DAY
        yield tutor


@pytest.fixture
def colleague(tmp_path, clock):
    with Tutor(tmp_path / "colleague.tutor", clock) as colleague:
        yield colleague


@pytest.fixture
def handed(tutor, tmp_path):
    TeacherPin(tutor).set("2468")
    PersonalCodes(tutor).slips(None)
    assert hand_over(tutor, 1, tmp_path / "7A.tutorclass") == len(OURS)
    return tmp_path / "7A.tutorclass"


def book(tutor, class_id):
    return sorted(markbook(tutor, class_id).table().rows)


def overdue(tutor, class_id):
    columns = markbook(tutor, class_id).columns
    return {c.title for c in columns if any(e.task.overdue for e in c.entries.values())}


def test_moving_up_closes_the_work_for_that_class_alone(tutor, tmp_path):
    before, other = book(tutor, 1), book(tutor, 2)
    assert overdue(tutor, 1) == {"Own", "Shared"}
    assert SchoolYear(tutor).move_up(1, "8A") == (4, 1)
    assert Rosters(tutor).name(1) == "8A" and not overdue(tutor, 1)
    assert [row[:6] for row in book(tutor, 1)] == [row[:6] for row in before]
    assert book(tutor, 2) == other and overdue(tutor, 2) == {"Shared"}
    assert not class_view(tutor, 1, 1).needing_help
    paths = HandOuts(tutor, 1, 1).write_personal(tmp_path / "home")
    with Tutor(paths[OURS[1]], tutor.clock) as home:
        assert not overdue(home, None)
    SchoolYear(tutor).move_up(2, "8B")
    assert all(each.closed for each in tutor.store.assignments.of_bank(1))


def test_a_name_that_is_taken_moves_nothing(tutor):
    with pytest.raises(TutorError, match="already a class"):
        SchoolYear(tutor).move_up(1, "seven b")
    assert overdue(tutor, 1)


def test_an_archived_class_is_out_of_the_way_and_comes_back_whole(tutor):
    year, rosters, before = SchoolYear(tutor), Rosters(tutor), book(tutor, 1)
    doors = [Admission(tutor, each, False) for each in (1, None)]
    code = PersonalCodes(tutor).of(1)
    passes = [door.join("here", door.code, OURS[0], code).given for door in doors]
    assert year.archive(1) == "7A (2027)"
    assert [each.name for each in rosters.classes()] == ["Seven B"]
    assert [each.name for each in class_view(tutor, 1).learners] == OTHERS
    assert tutor.learners(archived=False) == OTHERS and not overdue(tutor, 1)
    assert {each.title for each in markbook(tutor).columns} == {"Shared", "Named", "Not ours"}
    for door, given in zip(doors, passes, strict=True):
        with pytest.raises(Refused):
            door.join("here", door.code, OURS[0], code)
        with pytest.raises(SignedOut):
            door.passes.holder(given)
    with pytest.raises(TutorError, match="archived"):
        Admission(tutor, 1, False)
    assert year.bring_back(rosters.find("7a")) == "7A" and book(tutor, 1) == before


def test_a_new_class_can_take_an_archived_ones_name_but_not_its_learners(tutor):
    SchoolYear(tutor).archive(1)
    new = enrol(tutor, "7A", ["Sam Lee"])
    assert list(Rosters(tutor).members(new).values()) == ["Sam Lee (2)"]
    assert SchoolYear(tutor).bring_back(1) == "7A (2027)"


def test_the_file_holds_nothing_of_other_classes_and_no_secret(tutor, handed):
    codes = [slip.code for slip in PersonalCodes(tutor).slips(None)]
    held, pin = handed.read_bytes(), tutor.setting("teacher pin")
    for word in (*OTHERS, "Seven B", "Not ours", "Secret", pin, *codes):
        assert word.encode() not in held


@pytest.mark.parametrize("has_the_bank", [False, True])
def test_a_colleague_gets_the_same_record_once(tutor, handed, colleague, tmp_path, has_the_bank):
    colleague.import_bank(tmp_path / "other.csv")
    if has_the_bank:
        colleague.import_bank(sums_bank(tmp_path))
    enrol(colleague, "9C", ["Sam Lee", "Tom Teak"])
    assert merge_results(colleague, [handed], dry_run=True).added and not colleague.answer_count()
    report = merge_results(colleague, [handed])
    assert report.added == tutor.answer_count() - 1 == colleague.answer_count()
    assert [each.name for each in colleague.banks()] == ["other", "sums"]
    assert len(colleague.store.problems.of_bank(2)) == 24
    assert report.arrivals[2].learner == "Sam Lee (2)"
    theirs = [(row[0].removesuffix(" (2)"), *row[1:]) for row in book(colleague, report.class_id)]
    assert theirs == book(tutor, 1) and not book(colleague, 1)
    for ours, name in enumerate([*OURS[:2], "Sam Lee (2)"], 1):
        there, here = growth_of(colleague, colleague.learner_id(name)), growth_of(tutor, ours)
        assert there[2:14] == here[2:14]
    assert there.withheld
    written = colleague.store.rows_changed
    assert merge_results(colleague, [handed]).added == 0
    assert colleague.store.rows_changed == written


def test_a_later_file_adds_only_what_is_new_and_can_go_back(tutor, handed, colleague):
    merge_results(colleague, [handed])
    Rosters(colleague).rename(1, "Mine")
    LearnerRecords(colleague).delete(OURS[0])
    for each in (tutor, colleague):
        Assignments(each).close(each.store.assignments.of_bank(1)[-1].id)  # the test
    answer(tutor.session(OURS[1], 1))
    hand_over(tutor, 1, handed)
    report = merge_results(colleague, [handed])
    assert report.added == 1 and report.arrivals[0].found is Found.DELETED
    assert (len(Rosters(colleague).classes()), colleague.learners()) == (1, OURS[1:])
    answer(colleague.session(OURS[1]))
    hand_over(colleague, 1, handed)
    other = book(tutor, 2)
    assert merge_results(tutor, [handed]).added == 1 and book(tutor, 2) == other


def test_two_classes_bring_their_shared_work_once(tutor, handed, colleague, tmp_path):
    hand_over(tutor, 2, tmp_path / "7B.tutorclass")
    merge_results(colleague, [handed, tmp_path / "7B.tutorclass"])
    assert [book(colleague, n) for n in (1, 2)] == [book(tutor, n) for n in (1, 2)]
    assert len(colleague.store.assignments.of_bank(1)) == 5


@pytest.mark.parametrize(
    "class_name, names, matched, classes",
    [
        ("7A", OURS, 3, ["7A"]),
        ("Science", OURS, 3, ["Science", "7A"]),
        ("7A", ["Sam Lee", "Tom Teak", "Una Elm"], 0, ["7A", "7A (2)"]),
    ],
)
def test_a_name_is_enough_only_among_the_same_classmates(
    handed, colleague, class_name, names, matched, classes
):
    enrol(colleague, class_name, names)
    report = merge_results(colleague, [handed])
    assert sum(each.found is Found.BY_NAME for each in report.arrivals) == matched
    assert [each.name for each in Rosters(colleague).classes()] == classes


def test_a_placement_and_cards_go_along(colleague, tmp_path, clock):
    with Tutor(tmp_path / "own.tutor", clock) as tutor:
        tutor.import_bank(sums_bank(tmp_path, tagged=False))
        cards = write_csv(tmp_path / "cards.csv", "question,answer", [("One?", 1), ("Two?", 2)])
        tutor.import_bank(cards, ImportChoices(holds=BankType.FACTS))
        enrol(tutor, "7A", ["Ann"])
        (session := tutor.session("Ann", 1)).take_placement()
        while session.placing():
            answer(session)
        study_to_the_end(tutor.session("Ann", 2))
        hand_over(tutor, 1, tmp_path / "7A.tutorclass")
        here = growth_of(tutor, 1)
    colleague.import_bank(write_csv(tmp_path / "x.csv", "question,answer", [("Three?", 3)]))
    merge_results(colleague, [tmp_path / "7A.tutorclass"])
    assert growth_of(colleague, 1) == here
    assert here.subjects[0].placed_out and here.subjects[1][1:5] == (True, 2, 2, 2)


def test_another_bank_of_the_same_name_is_kept_apart(handed, colleague, tmp_path):
    rows = [(f"a{n}", f"Spell {n}.", "x") for n in range(1, 13)]
    colleague.import_bank(write_csv(tmp_path / "sums.csv", "id,question,answer", rows))
    merge_results(colleague, [handed])
    assert [each.name for each in colleague.banks()] == ["sums", "sums (2)"]


def test_a_damaged_file_is_named_and_changes_nothing(handed, colleague):
    for content in (b"", b"words", handed.read_bytes()[:9000]):
        handed.write_bytes(content)
        [cause] = merge_results(colleague, [handed]).refused
        assert cause.startswith(str(handed)) and not colleague.learners()


def test_the_commands(tutor, colleague, tmp_path, capsys):
    def run(*words, db=tutor.path):
        assert main([*map(str, words), "--db", str(db), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    assert run("class", "7a", "--move-up", "8A")["name"] == "8A"
    archived = run("class", "8A", "--archive")["name"]
    assert run("class") == {"classes": ["Seven B"], "archived": [archived]}
    path = run("class", "8A", "--hand-over", tmp_path / "8A.tutorclass")["file"]
    assert run("merge", path, db=colleague.path)["added"]
    assert run("class", db=colleague.path)["classes"] == ["8A"]
    assert run("class", "8A", "--bring-back")["name"] == "8A"
    assert main(["class", "8A", "--db", str(tutor.path)]) == 1
