"""An answer is stored once, however it arrives."""

import random
import time
from datetime import datetime

import pytest

from tests.records import give, marks
from tests.studying import Clock, answer, write_csv
from tutor_app import Tutor
from tutor_app.formats.logs.answer_log import is_log, read_log
from tutor_app.formats.tables.writing import write_tables
from tutor_app.services.classroom.rosters import Pupil, Rosters
from tutor_app.services.importing.logs import apply_log, plan_log, suggested_bank
from tutor_app.services.records.learners import LearnerRecords
from tutor_app.services.records.regrading import Regrading
from tutor_app.services.reports.raw_log import log_table

DATED = "learner,problem,correct,time\n"


@pytest.fixture
def tutor(tmp_path):
    with Tutor(tmp_path / "class.tutor", Clock()) as opened:
        yield opened


@pytest.fixture
def take(tutor, tmp_path):
    """Gives how many answers were added and how many corrected."""

    def taken(text=None, name="log.csv"):
        path, before = tmp_path / name, tutor.answer_count()
        if text:
            path.write_text(text, encoding="utf-8")
        assert is_log(path)
        log = read_log(path)
        plan = plan_log(tutor, log, suggested_bank(tutor, log, path))
        apply_log(tutor, plan)
        assert tutor.answer_count() - before == len(plan.fresh)
        return len(plan.fresh), len(plan.corrections)

    return taken


@pytest.fixture
def move_to(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be changed here")

    def move(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    yield move
    monkeypatch.undo()
    time.tzset()


def book(rows):
    lines = [["Name", *(f"Q{n + 1}" for n in range(len(rows[0])))]]
    lines += [[f"Pupil {n}", *row] for n, row in enumerate(rows)]
    return "".join(",".join(map(str, line)) + "\n" for line in lines)


def sat(seed, pupils=12, questions=5, chance=0.6):
    rng = random.Random(seed)
    return [[int(rng.random() < chance) for _ in range(questions)] for _ in range(pupils)]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.parametrize("ids", [("", ""), ("1/2", "=A1")])
def test_tutors_own_exports_add_nothing(tutor, take, tmp_path, move_to, ids, suffix):
    for bank in ("sums", "more"):
        (tmp_path / f"{bank}.csv").write_text(
            f"id,question,answer\n{ids[0]},{bank} 1 + 1,2\n{ids[1]},{bank} 2 + 2,4\n"
        )
        tutor.import_bank(tmp_path / f"{bank}.csv")
        for name, right in (("Ann", True), ("007", False), ("Ann", False), ("-Bo", True)):
            tutor.clock.now += 0.7
            answer(tutor.session(name, bank), right)
    take(book(sat(1, 2, 2)), "test.csv")
    records, everyone = LearnerRecords(tutor), range(9)
    tables = [log_table(tutor, banks, everyone) for banks in ([1], [2], [1, 2, 3])]
    for number, table in enumerate([*tables, records.export("Ann")]):
        write_tables(tmp_path / f"{number}{suffix}", [table])
    records.rename("Ann", "Anna")
    tutor.store.execute("UPDATE banks SET name = 'renamed' WHERE number = 1")
    tutor.store.log.correct(1, False, "key", tutor.clock())
    move_to("Asia/Tokyo")
    assert [take(name=f"{number}{suffix}") for number in range(4)] == [(0, 0)] * 4
    assert (len(tutor.banks()), len(tutor.learners()), tutor.problem_count(1)) == (3, 5, 2)


@pytest.mark.parametrize("format_1", [False, True])
@pytest.mark.parametrize("zone", ["Europe/Paris", "Asia/Kathmandu", "America/Los_Angeles", "UTC"])
def test_a_log_is_known_in_another_time_zone(tutor, take, move_to, zone, format_1):
    days = ("03-01", "03-02", "03-15", "07-01")
    text = DATED + "".join(f"{who},p,1,2026-{day} 16:00\n" for who in "AB" for day in days)
    move_to("Europe/London")
    take(text)
    if format_1:
        tutor.store.execute("DROP TRIGGER answers_refuse_update")
        tutor.store.execute("UPDATE answers SET stated_time = NULL")
    move_to(zone)
    assert take(text) == (0, 0)
    assert take(text + "A,p,1,2026-07-02 16:00\n") == (1, 0)


def test_the_same_marks_an_hour_later_are_new(take):
    logs = [f"{DATED}A,p,1,2026-03-01 {hour}:00\nB,p,0,2026-03-01 {hour}:00\n" for hour in (15, 16)]
    assert [take(text) for text in logs] == [(2, 0), (2, 0)]


def test_a_changed_mark_in_a_log_is_a_correction(tutor, take):
    for header, when in ((DATED, ",2026-03-01"), ("learner,problem,correct\n", "")):
        rest = "".join(f"{row}{when}\n" for row in ("A,q,0", "B,p,1", "B,q,1"))
        texts = [f"{header}A,p,{mark}{when}\n{rest}" for mark in (0, 1, 1, 0, 1)]
        outcomes = [take(text.replace("q", f"q{when[1:5]}"), f"{len(when)}.csv") for text in texts]
        assert outcomes == [(4, 0), (0, 1), (0, 0), (0, 1), (0, 1)]
    assert marks(tutor) == [1, 0, 1, 1] * 2


def test_a_log_from_the_future_is_dated_on_arrival_and_known_again(tutor, take):
    text = DATED + "A,p,1,2040-01-02 09:00\nA,q,0,2040-01-01 09:00\nA,r,0,2026-01-01 09:00\n"
    assert take(text) == (3, 0)
    assert tutor.store.value("SELECT max(time) FROM answers") == tutor.clock()
    tutor.clock.now += 1000
    assert (take(text), marks(tutor)) == ((0, 0), [0, 0, 1])


@pytest.mark.parametrize("renamed", [False, True])
def test_a_mark_book_grows_and_is_corrected(tutor, take, renamed):
    rows, names = sat(1), (f"marks{n * renamed}.csv" for n in range(9))
    assert take(book([row[:4] for row in rows[:10]]), next(names)) == (40, 0)
    assert take(book(rows[:10]), next(names)) == (10, 0)
    assert take(book(rows), next(names)) == (10, 0)
    rows[0][0] ^= 1
    rows[11][4] ^= 1
    assert [take(book(rows), next(names)) for _ in range(2)] == [(0, 2), (0, 0)]
    assert sum(marks(tutor)) == sum(map(sum, rows))
    assert tutor.store.value("SELECT count(DISTINCT place) FROM answers") == len(tutor.banks()) == 1


@pytest.mark.parametrize("chance", [0.6, 0.9])
def test_other_tests_with_the_same_headings_are_not_corrections(take, chance):
    books = [book(sat(seed, chance=chance)) for seed in range(8)]
    assert [take(text) for text in books] == [(60, 0)] * 8
    assert [take(text) for text in books] == [(0, 0)] * 8


def test_serial_dates_are_dates(tutor, take):
    assert take(DATED + "A,p,1,46085.375\nB,p,0,46096.4\n") == (2, 0)
    assert tutor.store.value("SELECT min(time) FROM answers") == datetime(2026, 3, 4, 9).timestamp()
    assert take(DATED + "A,p,1,2026-03-04 09:00\nB,p,0,2026-03-15 09:36\n") == (0, 0)


@pytest.mark.parametrize("most", [" （2 points）", "（２点）", "／２", "【配点2】", "［2 marks］"])
def test_a_full_width_maximum_is_read(tutor, take, most):
    take(f"Name,Q1{most},Q2{most}\nAnn,1,2\nBob,0,1\n")
    assert marks(tutor) == [0, 1, 0, 0]


def numbered_bank(tutor, folder, numbers):
    rows = [(place, f"What is {n} + 3?", n + 3) for place, n in enumerate(numbers, 1)]
    tutor.import_bank(write_csv(folder / "log.csv", "id,question,answer", rows))


@pytest.mark.parametrize(
    "text",
    [
        DATED + "".join(f"Ann,{n},{n % 2},2026-03-01 09:0{n}\n" for n in range(1, 5)),
        "Name,1,2,3,4\nAnn,1,0,1,0\nBo,0,1,0,1\n",
    ],
)
def test_a_log_is_known_again_after_the_bank_is_renumbered(tutor, take, tmp_path, text):
    numbered_bank(tutor, tmp_path, range(1, 7))
    assert take(text)[0] > 0
    numbered_bank(tutor, tmp_path, range(7))
    assert take(text) == (0, 0)
    assert take(DATED + "Cy,1,1,2026-03-02 09:00\n") == (1, 0)
    assert list(tutor.store.log.marked())[-1 if "time" in text else 0][1] == 7


def test_an_export_does_not_bring_back_a_regrade_that_was_undone(tutor, take, tmp_path):
    numbered_bank(tutor, tmp_path, [1])
    give(tutor, "Ann", "99")
    regrading = Regrading(tutor)
    regrading.apply(regrading.plan(1, accept="99"))
    table = log_table(tutor, [1], [1])
    write_csv(tmp_path / "export.csv", ",".join(table.header), table.rows)
    regrading.undo()
    assert (take(name="export.csv"), marks(tutor)) == ((0, 0), [0])


@pytest.mark.parametrize("ids", [("", "", ""), ("1001", "1002", "1003")])
def test_two_rows_of_a_mark_book_may_have_been_merged(tutor, take, ids):
    lines = "Ann,{},1,0,1\n", "Anne,{},0,1,0\n", "Cy,{},1,1,0\n"
    rows = list(map(str.format, lines, ids))
    take("Name,ID,Q1,Q2,Q3\n" + "".join(rows))
    LearnerRecords(tutor).merge("Ann", into="Anne")
    for order in (rows, rows[::-1]):
        assert take("Name,ID,Q1,Q2,Q3\n" + "".join(order)) == (0, 0)
    assert tutor.learners() == ["Anne", "Cy"]


@pytest.mark.parametrize("regraded", [1, 2, 3])
def test_an_export_of_one_second_is_known_after_a_regrade_and_renumbering(
    tutor, take, tmp_path, regraded
):
    numbered_bank(tutor, tmp_path, [1, 2, 3])
    rows = (f"Ann,{n},{int(n != regraded)},2026-03-01 09:00\n" for n in (1, 2, 3))
    take(DATED + "".join(rows))
    table = log_table(tutor, [1], [1])
    write_csv(tmp_path / "export.csv", ",".join(table.header), table.rows)
    assert take(DATED + f"Ann,{regraded},1,2026-03-01 09:00\n") == (0, 1)
    numbered_bank(tutor, tmp_path, [0, 1, 2, 3])
    assert take(name="export.csv") == (0, 0)


@pytest.mark.parametrize("seed", range(6))
def test_two_marks_of_a_small_book_are_corrected(tutor, take, seed):
    rows = sat(seed, 3, 4)
    take(book(rows))
    for cell in random.Random(seed).sample(range(12), 2):
        rows[cell // 4][cell % 4] ^= 1
    assert (take(book(rows)), marks(tutor)) == ((0, 2), [mark for row in rows for mark in row])


@pytest.mark.parametrize("pupils", [3, 12])
@pytest.mark.parametrize("heading", [("Q2", "Fractions"), ("Q", "Task ")])
def test_a_renamed_column_is_the_same_column(tutor, take, pupils, heading):
    rows = sat(3, pupils + 1)
    take(book(rows[:-1]))
    assert take(book(rows[:-1]).replace(*heading)) == (0, 0)
    assert take(book(rows).replace(*heading)) == (5, 0)
    assert (take(book(rows)), tutor.problem_count()) == ((0, 0), 5)


def test_a_new_column_is_no_renamed_one(take):
    rows = sat(3)
    take(book(rows))
    assert take(book([[*row, row[0]] for row in rows])) == (12, 0)
    assert take(book([[1 - row[0], *row[1:]] for row in rows]).replace("Q1", "Q9")) == (12, 0)


@pytest.mark.parametrize("pupils", [1, 3, 12])
def test_tests_with_other_headings_are_not_renamed_ones(take, pupils):
    books = [book(sat(n, pupils, 8)).replace("Q", f"W{n}Q") for n in range(8)]
    assert [take(text) for text in books] == [(8 * pupils, 0)] * 8


def test_an_export_without_its_times_is_known(tutor, take, tmp_path):
    def export(rows):
        header = "learner,problem,correct,skills,hints,seconds"
        write_csv(tmp_path / "export.csv", header, [(*row[:4], *row[5:]) for row in rows])
        return take(name="export.csv")

    numbered_bank(tutor, tmp_path, range(1, 4))
    for name, right in [("Ann", False), ("Bo", False), ("Ann", True), ("Bo", False)] * 2:
        answer(tutor.session(name), right)
    rows = list(log_table(tutor, [1], [1, 2]).rows)
    assert export(rows) == (0, 0)
    tutor.store.log.correct(1, True, "key", tutor.clock())
    answer(tutor.session("Ann"), False)
    assert [export(rows), export(sorted(rows)), export(rows[:3])] == [(0, 0)] * 3
    others = [("Cy", *row[1:]) for row in rows]
    assert [export(others), export(others)] == [(8, 0), (0, 0)]


def test_a_deleted_learner_who_is_added_again_gets_no_old_answer(tutor, take):
    def rejoin():
        tutor.clock.now += 60
        LearnerRecords(tutor).delete("Pupil 0")
        Rosters(tutor).add("7A", [Pupil("Pupil 0")])

    log, rows = DATED + "Pupil 0,p,1,2026-03-01 09:00\nPupil 1,p,0,2026-03-01 09:00\n", sat(1)
    take(log)
    take(book([row[:4] for row in rows]), "marks.csv")
    rejoin()
    assert [take(log), take(book([row[:4] for row in rows]), "marks.csv")] == [(0, 0)] * 2
    tutor.clock.now += 60
    later = f"{log}Pupil 0,p,0,{datetime.fromtimestamp(tutor.clock())}\n"
    assert [take(later), take(book(rows), "marks.csv")] == [(1, 0), (12, 0)]
    assert LearnerRecords(tutor).answer_counts()["Pupil 0"] == 2
    rejoin()
    assert take(later) == (0, 0)
