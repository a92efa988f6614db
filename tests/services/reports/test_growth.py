import random
from datetime import date, datetime, timedelta

import pytest

from tests.cli.test_report import pages_of
from tests.studying import DAY, Clock, answer, study_to_the_end, sums_bank, write_csv
from tutor_app import Tutor
from tutor_app.cli.main import main
from tutor_app.domain.errors import TutorError
from tutor_app.domain.marking import right_response
from tutor_app.render.growth_words import passages, summary
from tutor_app.render.reports.files import write_learner_reports
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.markbook.book import markbook
from tutor_app.services.reports.growth import MOST_BARS, Period, growth_of
from tutor_app.services.testing.class_tests import ClassTests

MONDAY = date(2026, 9, 7)


def day(number):
    return MONDAY + timedelta(number)


@pytest.fixture
def clock():
    return Clock(datetime(2026, 9, 7, 10).timestamp())


@pytest.fixture
def tutor(tmp_path, clock):
    with Tutor(tmp_path / "class.tutor", clock) as tutor:
        tutor.import_bank(sums_bank(tmp_path))
        yield tutor


def told(growth):
    lines = (f"{about}: {words}" for each in passages(growth) for words, about in each.statements)
    return "\n".join([summary(growth), *lines])


def test_every_count_agrees_with_the_log_for_any_dates(tutor, clock, tmp_path):
    tutor.import_bank(sums_bank(tmp_path, "more"))
    rng, given = random.Random(4), []
    for _ in range(12):
        session = tutor.session("Ann", rng.choice(["sums", "more"]))
        for _ in range(rng.randrange(1, 7)):
            if session.next_problem():
                clock.now += (seconds := rng.choice([20, 45, 4000]))
                answer(session, right := rng.random() < 0.85)
                given.append((date.fromtimestamp(clock.now), right, min(seconds, 600)))
        clock.now += rng.randrange(1, 6) * DAY
    for _ in range(15):
        first, last = sorted(day(rng.randrange(-3, 30)) for _ in range(2))
        growth = growth_of(tutor, 1, Period(first, last))
        own = [each for each in given if first <= each[0] <= last]
        assert (growth.tried, growth.right) == (len(own), sum(each[1] for each in own))
        assert growth.days == len({each[0] for each in own})
        assert growth.seconds == pytest.approx(sum(each[2] for each in own))
        assert growth.last_active == max((e[0] for e in given if e[0] <= last), default=None)
        assert sum(week.seconds for week in growth.weeks) == pytest.approx(growth.seconds)
        gained = sum(each.gained for each in growth.subjects)
        assert sum(week.mastered for week in growth.weeks) == len(growth.gains) == gained
    held = sum(len(tutor.session("Ann", bank).mastered()) for bank in ("sums", "more"))
    assert len(growth_of(tutor, 1).gains) == held > 0


def test_growth_and_work_are_as_they_stood_on_the_last_day(tutor, clock):
    Assignments(tutor).assign(1, ChosenBy.SKILLS, ["adding"], due=day(2), title="Week 1")
    answer(tutor.session("Ann"), right=False)
    clock.now += 8 * DAY
    study_to_the_end(tutor.session("Ann"))
    clock.now += 14 * DAY
    early, whole = growth_of(tutor, 1, Period(last=day(6))), growth_of(tutor, 1)
    assert not early.gains and early.work[0].task.overdue
    assert "Catching up on “Week 1”" in told(early) and "0 right out of 1." in told(early)
    assert [week.mastered for week in whole.weeks] == [0, 1, 0, 0]
    entry = markbook(tutor).columns[0].entries[1]
    assert whole.work[0].effort[:2] == (entry.tried, entry.right)
    assert "Finished late" in told(whole) and "%" not in told(whole)
    late = growth_of(tutor, 1, Period(day(14)))
    assert (late.gains, late.work, late.subjects[0].held) == ([], [], 1)
    assert "did no work" in told(late) and late.last_active == day(8)


def test_one_who_has_stopped_is_not_told_to_carry_on(tutor, clock):
    study_to_the_end(session := tutor.session("A"))
    assert "Carrying on" in str(passages(growth_of(tutor, session.learner_id)))
    clock.now += 60 * DAY
    assert "Carrying on" not in str(passages(growth_of(tutor, session.learner_id)))


def test_work_that_was_not_reached_is_not_taken_for_idleness(tutor):
    session = tutor.session("A")
    for skill, pinned in (("adding", False), ("times", True)):
        Assignments(tutor).assign(1, ChosenBy.SKILLS, [skill], pinned=pinned)
    answer(session)
    words = str(passages(growth_of(tutor, session.learner_id)))
    assert words.count("Not started. Other questions answered meanwhile: 1.") == 1


def test_placing_out_is_not_growth(tutor):
    session = tutor.session("Ann")
    session.take_placement()
    while session.placing():
        answer(session)
    growth = growth_of(tutor, 1)
    assert growth.subjects[0].placed_out == len(session.placed_out()) > 0
    assert not {each.skill for each in growth.gains} & session.placed_out()


def test_an_undated_import_is_not_this_weeks_work(tutor, tmp_path):
    rows = [("Ann", f"a{n}", 1) for n in range(1, 13)]
    log = write_csv(tmp_path / "log.csv", "learner,problem,correct", rows)
    assert main(["import", str(log), "--db", str(tutor.path), "--name", "sums"]) == 0
    with Tutor(tutor.path) as today:
        growth = growth_of(today, 1)
    assert (growth.tried, growth.days, growth.gains, growth.last_active) == (0, 0, [], None)
    assert growth.subjects[0].held == 1


def test_a_tests_marks_wait_for_its_release(tutor):
    ids = [f"a{n}" for n in range(1, 13)]
    test = Assignments(tutor).assign(1, ChosenBy.PROBLEMS, ids, test=True)
    session = tutor.session("Ann")
    for _ in ids:
        session.submit(right_response(session.next_problem().showing))
    growth = growth_of(tutor, 1)
    assert (growth.right, growth.gains, growth.learning, growth.subjects[0].held) == (0, [], [], 0)
    assert "not been given out" in told(growth) and "12" not in told(growth)
    ClassTests(tutor).release(test)
    growth = growth_of(tutor, 1)
    assert "12 right out of 12" in told(growth) and len(growth.gains) == 1


def test_dates_that_make_no_period_are_refused(tutor):
    tutor.session("Ann")
    with pytest.raises(TutorError, match="before the first"):
        Period(day(1), day(0))
    with pytest.raises(TutorError, match="later than today"):
        growth_of(tutor, 1, Period(day(1)))
    growth = growth_of(tutor, 1, Period(date(1990, 1, 1), date.max))
    assert growth.last == MONDAY and len(growth.weeks) <= MOST_BARS


def test_a_crowded_record_takes_one_page(tmp_path, clock, qapp):
    long = "with a name that goes on and on " * 2
    with Tutor(tmp_path / "big.tutor", clock) as tutor:
        for bank in range(6):
            rows = [(f"{bank}: {n} + 1?", n + 1, f"Skill {n % 6} {long}") for n in range(60)]
            tutor.import_bank(write_csv(tmp_path / f"{bank}.csv", "question,answer,skills", rows))
            for skill in range(6):
                chosen = ChosenBy.SKILLS, [f"Skill {skill} {long}".strip()]
                Assignments(tutor).assign(bank + 1, *chosen, due=day(skill))
            session = tutor.session("W" * 60, bank + 1)
            for count in range(30):
                clock.now += 30
                answer(session, count < 20)
            clock.now += 50 * DAY
        tutor.session("Idle", 1)
        write_learner_reports(tutor, path := tmp_path / "pages.pdf", range(1, 7), [1, 2])
    busy, idle = pages_of(path)
    assert "more." in busy and "What would help" in busy and "left open" in busy
    assert "Idle did no work" in idle


def test_the_command_takes_dates(tutor, clock, tmp_path, qapp, capsys):
    for _ in range(3):
        answer(tutor.session("Ann"))
        clock.now += DAY
    words = ["report", "--db", str(tutor.path), "--from", "2026-09-08", "--to", "2026-09-08"]
    assert main([*words, "--each", "--out", str(tmp_path / "a.pdf")]) == 0
    assert "answered 1 question" in " ".join(pages_of(tmp_path / "a.pdf")[0].split())
    assert main([*words, "--each", "--out", str(tmp_path / "a.csv")]) == 1
    assert main([*words, "--out", str(tmp_path / "b.pdf")]) == 1
    assert "must be a PDF" in (errors := capsys.readouterr().err) and "--each" in errors
