"""Whose work it is, however it arrives."""

from hashlib import blake2b
from uuid import uuid4

import pytest

from tests.records import practise
from tutor_app import Tutor, TutorError
from tutor_app.cli.main import main
from tutor_app.formats.logs.answer_log import read_log
from tutor_app.services.classroom.rosters import Pupil, Rosters
from tutor_app.services.importing.logs import apply_log, plan_log
from tutor_app.services.records.hand_outs import HandOuts
from tutor_app.services.records.learners import LearnerRecords
from tutor_app.services.records.results import Found, merge_results
from tutor_app.store.learners import Tombstone

FIRST, SECOND = "Sam Lee", "Sam Lee (2)"
LOG = "learner,problem,correct\n"


@pytest.fixture
def school(tutor):
    Rosters(tutor).add("7A", [Pupil("Sam Lee", "1001", "a@x.org"), Pupil("Al Poe", "1002")])
    Rosters(tutor).add("7B", [Pupil("Sam Lee", "2002", "b@x.org"), Pupil("Bo Ray", "2003")])
    return tutor


@pytest.fixture
def take(tutor, tmp_path):
    """Imports into a bank of its own, and gives whoever gained answers."""

    def taken(text, class_name=""):
        before = LearnerRecords(tutor).answer_counts()
        (tmp_path / "marks.csv").write_text(text, encoding="utf-8")
        log = read_log(tmp_path / "marks.csv")
        apply_log(tutor, plan_log(tutor, log, uuid4().hex, class_name=class_name))
        after = LearnerRecords(tutor).answer_counts()
        return {name for name, count in after.items() if count > before.get(name, 0)}

    return taken


def homework(tutor, folder, name, class_id=None):
    path = HandOuts(tutor, 1, class_id).write_common(folder / f"{uuid4().hex}.tutor")
    with Tutor(path) as home:
        practise(home, name, [True])
    return path


@pytest.mark.parametrize(
    ("text", "learners"),
    [
        ("Name,ID,Q1,Q2\nSam Lee,2002,1,0\n", {SECOND}),
        ("Name,ID,Q1,Q2\nSamuel Lee,０2002,1,0\n", {SECOND}),
        ("Name,Email,Q1,Q2\nSam Lee,B@x.org,1,0\n", {SECOND}),
        ("Name,Class,Q1,Q2\nSam Lee,7b,1,0\n", {SECOND}),
        (
            "Name,Class,Q1,Q2\nSam Lee,7B,1,0\nSam Lee,7A,1,1\nBo Ray,7B,0,0\nAl Poe,7A,0,1\n",
            {FIRST, SECOND, "Bo Ray", "Al Poe"},
        ),
        ("Name,Q1,Q2\nSam Lee,1,0\nBo Ray,1,1\n", {SECOND, "Bo Ray"}),
        ("Name,Q1,Q2\nSam Lee,1,0\nAl Poe,1,1\n", {FIRST, "Al Poe"}),
        ("Name,ID,Q1,Q2\nSam Lee,3003,1,0\n", {"Sam Lee (3)"}),
        (
            "Name,ID,Q1,Q2\nSam Lee,71,1,0\nBo Ray,72,1,1\nAl Poe,73,0,0\nCy Doe,74,0,1\n",
            None,  # another system's ids say nothing, and both classes are here
        ),
        (LOG + "Sam Lee,p,1\nBo Ray,p,1\n", {SECOND, "Bo Ray"}),
        (LOG + "2002,p,1\n", {SECOND}),
        (LOG + "Sam Lee,p,1\nSam Lee (2),p,1\n", {FIRST, SECOND}),
        ("learner,email,problem,correct\nSam Lee,b@x.org,p,1\n", {SECOND}),
        ("learner,id,problem,correct\nSam Lee,2002,p,1\nSam Lee,1001,p,0\n", {FIRST, SECOND}),
        ("learner,class,problem,correct\nSam Lee,7B,p,1\nSam Lee,7B,q,1\n", {SECOND}),
        (LOG + "Sam Lee,p,1\n", None),
        ("Name,Q1,Q2\nSam Lee,1,0\nSam Lee,1,1\nBo Ray,0,0\nAl Poe,0,1\n", None),
    ],
)
def test_a_log_finds_the_right_namesake_or_is_refused(school, take, text, learners):
    if learners:
        assert take(text) == learners
    else:
        with pytest.raises(TutorError, match=r"Sam Lee.*7A, 7B.*--class"):
            take(text)
        assert school.answer_count() == 0


def test_the_class_can_be_given_to_the_commands(school, tmp_path):
    (tmp_path / "log.csv").write_text(LOG + "Sam Lee,p,1\n")
    work = homework(school, tmp_path, "Sam Lee")
    for words in (["import", str(tmp_path / "log.csv")], ["merge", str(work)]):
        assert main([*words, "--db", str(school.path)]) == 1
        assert main([*words, "--db", str(school.path), "--class", "7b"]) == 0
    counts = LearnerRecords(school).answer_counts()
    assert (counts[FIRST], counts[SECOND]) == (0, 2)


def test_homework_goes_to_the_namesake_in_the_class_that_it_was_made_for(school, tmp_path):
    for class_id, name in ((2, SECOND), (1, FIRST)):
        [arrival] = merge_results(
            school, [homework(school, tmp_path, "sam lee", class_id)]
        ).arrivals
        assert (arrival.learner, arrival.added) == (name, 1)


def test_a_roster_of_two_subjects_makes_each_pupil_once(empty):
    pupils = [Pupil(f"Pupil {n}", class_name=c) for c in ("Maths", "Science") for n in range(26)]
    for _ in range(2):
        Rosters(empty).add("", pupils)
        assert len(empty.learners()) == 26
    assert [len(Rosters(empty).members(each)) for each in (1, 2)] == [26, 26]


def test_one_shared_name_in_a_roster_of_two_classes_is_two_pupils(empty):
    names = {"7A": ["Sam Lee", "Al Poe"], "7B": ["Sam Lee", "Bo Ray"]}
    for _ in range(2):
        Rosters(empty).add("", [Pupil(name, class_name=c) for c in names for name in names[c]])
        assert empty.learners() == [FIRST, "Al Poe", SECOND, "Bo Ray"]


def test_a_deleted_learner_stays_deleted_under_every_name_and_id(school, take, tmp_path):
    records, work = LearnerRecords(school), homework(school, tmp_path, "Al Poe")
    school.session("Ally P")
    records.merge("Ally P", into="Al Poe")
    records.rename("Al Poe", "Alex O'Poe")
    assert take(LOG + "Al Poe,p,1\nAlly P,p,1\n") == {"Alex O'Poe"}
    records.delete("Alex O'Poe")
    for name in ("Al Poe", "Ally P", "alex o’poe", "1002"):
        assert take(f"{LOG}{name},p,1\nBo Ray,p,1\n") == {"Bo Ray"}
    assert take("Name,ID,Q1,Q2\nA. Poe,1002,1,0\n") == set()
    assert [each.found for each in merge_results(school, [work]).arrivals] == [Found.DELETED]
    Rosters(school).add("7A", [Pupil("Al Poe", "1002")])
    assert records.answer_counts()["Al Poe"] == 0
    assert take(LOG + "Al Poe,p,1\n") == {"Al Poe"}


@pytest.mark.parametrize("gone", [0, 1])
def test_a_living_namesake_keeps_their_own_work_and_gains_none(school, take, gone):
    pupils = [(FIRST, "Al Poe", 1001, "7A"), (SECOND, "Bo Ray", 2002, "7B")]
    LearnerRecords(school).delete(pupils[gone][0])
    for index, (name, classmate, own_id, class_name) in enumerate(pupils):
        own = set() if index == gone else {name}
        assert take(f"{LOG}Sam Lee,p,1\n{classmate},p,1\n") == {classmate, *own}
        assert take(f"Name,ID,Q1,Q2\nSam Lee,{own_id},1,0\n") == own
        assert take(LOG + "Sam Lee,p,1\n", class_name) == own


def test_the_digests_of_format_1_still_work(school, take):
    uuid = uuid4().bytes
    check = blake2b("di o’neil".encode(), digest_size=3, salt=uuid).digest()
    school.store.learners.bury([Tombstone(uuid, check)])
    assert take(LOG + "Di O’Neil,p,1\nDI O'NEIL,p,1\nCy Doe,p,1\n") == {"Cy Doe"}
    wide = blake2b("２００２".encode(), digest_size=8).digest()
    school.store.execute(
        "UPDATE roster_marks SET digest = ? WHERE learner = 3 AND kind = 'id'", wide
    )
    assert take("Name,ID,Q1,Q2\nSam Lee,２００２,1,0\n") == {SECOND}


def test_learners_of_format_1_whose_names_are_now_equal_stay_apart(tutor, take):
    for name in ("Di O'Neil", "Di O’Neil"):
        tutor.store.learners.add(name)
    for name in tutor.learners():
        assert take(f"{LOG}{name},p,1\n") == {name}


@pytest.mark.parametrize(
    ("listed", "marked"),
    [("Ann Lee", "Lee, Ann"), ("Lee, Ann", "ann lee"), ("Lee Ann", "Lee,Ann")],
)
def test_a_surname_may_come_first(tutor, take, listed, marked):
    Rosters(tutor).add("7A", [Pupil(listed)])
    book = f'Name,Q1,Q2\n"{marked}",1,0\n'
    assert take(book) == {listed}
    LearnerRecords(tutor).delete(listed)
    assert take(book) == set()


def test_deleting_a_learner_costs_no_namesake_their_earlier_work(tutor, take):
    for class_name in ("7A", "7B"):
        Rosters(tutor).add(class_name, [Pupil("Sam Lee", "1001" * (class_name == "7A"))])
    LearnerRecords(tutor).delete(FIRST)
    Rosters(tutor).add("7C", [Pupil("Sam Lee", "3003")])
    log = "learner,problem,correct,time\nSam Lee,p,1,2020-03-01 09:00\n"
    assert [take(log, "7B"), take(log, "7C")] == [{SECOND}, {FIRST}]
