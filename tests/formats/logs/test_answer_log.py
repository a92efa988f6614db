import gzip
from datetime import datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor_app.domain.errors import TutorError
from tutor_app.formats.logs.answer_log import read_log
from tutor_app.formats.logs.times import readings


@pytest.fixture
def log_of(tmp_path):
    def read(text):
        (tmp_path / "log.csv").write_text(text, encoding="utf-8")
        return read_log(tmp_path / "log.csv")

    return read


def answers(log):
    rows = zip(log.learner, log.problem, log.correct, strict=True)
    return [(log.learners[who], log.problems[what], int(right)) for who, what, right in rows]


def timed(*times, learners="A" * 9):
    rows = (f'{learners[row]},p{row},1,"{time}"\n' for row, time in enumerate(times))
    return "learner,problem,correct,time\n" + "".join(rows)


def test_gzipped_log_with_tags(tmp_path):
    text = "learner,problem,correct,skills\nA,p,1,add\nB,q,0,\nA,p,0,Add ; carry\n"
    (tmp_path / "log.csv.gz").write_bytes(gzip.compress(text.encode()))
    log = read_log(tmp_path / "log.csv.gz")
    assert answers(log) == [("A", "p", 1), ("B", "q", 0), ("A", "p", 0)]
    assert log.skills == ["add", "carry"]
    assert log.needs.tolist() == [[True, True], [False, False]]


def test_log_as_a_spreadsheet_saves_it(log_of):
    log = log_of(
        "Week 1;;\n;;\nCorrect;Problem;Learner\nWAHR;p;A\n;;\n;q;C\nfalsch; p ;A \n"
        "Correct;Problem;Learner\n1,0;q;B"
    )
    assert answers(log) == [("A", "p", 1), ("A", "p", 0), ("B", "q", 1)]
    assert log.learners == ["A", "B"]


def test_right_and_wrong_as_people_write_them(log_of):
    words = ["1", "TRUE", "Correct", "yes", "100%", "0", "false", "incorrect", "0.0", "0.5"]
    log = log_of("learner,problem,correct\n" + "".join(f"A,p,{word}\n" for word in words))
    assert log.correct.tolist() == [1] * 5 + [0] * 5


@pytest.mark.parametrize(
    "times",
    [
        ("100", "9", "20.5"),
        ("2026-09-02 08:00", "2026-09-01T09:00:05", "2026-09-01 10:00"),
        ("2026-09-01T08:00Z", "2026-09-01T08:30+02:00", "2026-09-01T07:00+00:00"),
        ("01/10/2026 9:00", "30/09/2026 9:00", "30/09/2026 10:00"),
        ("10/1/26 1:00 PM", "9/30/26 12:10 AM", "9/30/26 12:05 PM"),
        ("01.03.2026", "03.01.2026", "02.02.2026"),
        ("1 October 2026, 9:00", "Sep 30, 2026 9:00 am", "30-Sep-26 10:00"),
        ("2026/10/1 9:00", "2026年9月3日 9:00", "2026-9-3 10:00"),
        ("10:00", "9:05", "9:30"),
    ],
)
def test_time_gives_the_order(log_of, times):
    log = log_of(timed(*times))
    assert log.file_row.tolist() == [1, 2, 0]
    assert [problem for _, problem, _ in answers(log)] == ["p1", "p2", "p0"]


def test_equal_times_keep_the_order_of_the_rows(log_of):
    assert log_of(timed("5", "1", "5", "1")).file_row.tolist() == [1, 3, 0, 2]


def test_ambiguous_dates_stop_only_if_they_change_a_learners_order(log_of):
    with pytest.raises(TutorError, match=r'line 3: "02/01/2026" may have the day or the month'):
        log_of(timed("01/02/2026", "02/01/2026"))
    assert len(log_of(timed("01/02/2026", "02/01/2026", learners="AB")).correct) == 2


@given(
    st.lists(st.datetimes(datetime(2001, 1, 1), datetime(2060, 1, 1)), min_size=1, max_size=5),
    st.sampled_from(["%d.%m.%Y %H:%M:%S", "%b %d, %Y %I:%M:%S %p", "%m/%d/%y %H:%M:%S"]),
)
def test_spelled_times_equal_the_true_ones(moments, spelling):
    true = [(each - datetime(1970, 1, 1)) // timedelta(seconds=1) for each in moments]
    assert readings([each.strftime(spelling) for each in moments])[-1].tolist() == true


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("learner,problem\nA,p\n", 'no column headed "correct"'),
        ("learner,problem,correct\n", "no answers"),
        ("learner,problem,correct\nA,p,1\n\nA,p,maybe\n", 'line 4: "maybe" is neither'),
        ("learner,problem,correct\nA,p,2\n", 'line 2: "2" is neither'),
        ("learner,problem,correct\nA,p,1\n,p,1\n", "line 3: the learner is missing"),
        ("learner,problem,correct\nOne, Learner,p,1\n", "line 2: there are more cells"),
        (timed("2026-01-01", "soon"), 'line 3: "soon" cannot be read'),
        (timed("2026-01-01", ""), "line 3: the time is missing"),
        (timed("13/01/2026", "01/13/2026"), "line 3"),
    ],
)
def test_faults_name_their_cause_and_line(log_of, text, cause):
    with pytest.raises(TutorError, match=cause):
        log_of(text)


def test_public_log(shared):
    log = read_log(shared / "data" / "fraction-subtraction" / "train.csv.gz")
    assert (len(log.correct), log.needs.shape) == (8580, (20, 8))
