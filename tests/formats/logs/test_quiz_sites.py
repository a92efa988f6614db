import pytest

from tests.formats.logs.test_answer_log import answers
from tutor_app.domain.errors import TutorError
from tutor_app.formats.logs.answer_log import is_log, read_log
from tutor_app.formats.people.score_table import read_scores

EXPORTS = {
    "Google Forms": """\
Timestamp,Total score,Name,Name [Score],Q1,Q1 [Score],Q1 [Feedback],Q2,Q2 [Score],Q2 [Feedback]
2025/09/30 9:15:02 AM GMT+1,1.00 / 3,Ann,-- / 0,4,1.00 / 1,,6,0.00 / 2,
2025/09/30 9:16:02 AM GMT+1,2.00 / 3,Min,-- / 0,,-- / 1,,9,2.00 / 2,
""",
    "Microsoft Forms": """\
ID,Start time,Email,Name,Total points,Q1,Points - Q1,Feedback - Q1,Q2,Points - Q2,Feedback - Q2
1,9/30/25 9:15,a@school.test,Ann,1,4,1,,6,0,
2,9/30/25 9:16,m@school.test,Min,1,,,,9,1,
""",
    "Canvas analysis": """\
name,id,section,submitted,attempt,71: Q1,1.0,72: Q2,2.0,n correct,n incorrect,score
Ann,11,7A,2025-09-30 09:15:02 UTC,1,4,1.0,6,1.0,1,1,2.0
Min,12,7A,2025-09-30 09:16:02 UTC,1,,,9,2.0,1,0,2.0
""",
    "Canvas gradebook": """\
Student,ID,Section,Q1,Q2,Quizzes Current Score,Unposted Final Score
,,,Manual Posting,,,
    Points Possible,,,10.00,5.00,(read only),(read only)
Ann,11,7A,10.00,4.00,93.33,93.33
Min,12,7A,EX,5.00,100,100
""",
    "ZipGrade": """\
QuizName,FirstName,LastName,Earned Points,Stu1,PriKey1,Points1,Stu2,PriKey2,Points2
T,Ann,,1,A,A,1,C,B,0
T,Min,,1,,A,,B,B,1
""",
    "circles": "氏名,Q1,Q2\nAnn,〇,△\nMin,,○\n",
}


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "export.csv").write_text(text, encoding="utf-8")
        return tmp_path / "export.csv"

    return save


@pytest.mark.parametrize("tool", EXPORTS)
def test_only_the_marks_are_taken(saved, tool):
    path = saved(EXPORTS[tool])
    assert is_log(path)
    found = [(who, what.rpartition(": ")[2], right) for who, what, right in answers(read_log(path))]
    assert found == [("Ann", "Q1", 1), ("Ann", "Q2", 0), ("Min", "Q2", 1)]


@pytest.mark.parametrize(
    "text",
    [
        "Score,Name,Twice two?,Three threes?\n2 / 2,Ann,4,9\n0 / 2,Bo,5,6\n",
        "Last name,First name,Grade/2.00,Response 1,Response 2\nA,Ann,2.00,4,9\nB,Bo,0.00,5,6\n",
    ],
)
def test_typed_numbers_are_not_taken_for_marks(saved, text):
    with pytest.raises(TutorError, match=r"line 2: .* what was typed"):
        read_log(saved(text))


def test_a_total_may_be_on_another_scale(saved):
    log = read_log(saved("Name,Q1,Q2,Grade /10\nAnn,8,12,10\nBo,8,2,5\nMean,8,7,\nMin,8,2,\n"))
    assert log.correct.tolist() == [1, 1, 1, 0]


@pytest.mark.parametrize(
    "text",
    [
        'Nachname,Vorname,"Bewertung/20,00","F 1 /1,00"\nLee,Ann,"17,50",1\nKim,Bo,-,-\n',
        "ID,Student name,Test score (%)\n1,Ann Lee,17.5\n2,Bo Kim,abs\n",
        "Name,Mark out of 20\nAnn Lee,17.5\n",
    ],
)
def test_scores_are_found_as_in_a_gradebook(saved, text):
    assert read_scores(saved(text)) == {"Ann Lee": 17.5}


def test_a_score_that_reads_two_ways_is_refused(saved):
    with pytest.raises(TutorError, match=r"line 2: .* decimal or thousands"):
        read_scores(saved('Name,Score\nAnn,"1,200"\nBo,950\n'))
