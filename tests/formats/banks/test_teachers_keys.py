"""Keys as teachers type them into a table, against answers as learners type them."""

import pytest

from tests.studying import write_csv
from tutor_app.domain.marking import mark_response
from tutor_app.domain.showing import show
from tutor_app.formats.banks.read import read_bank


def verdicts(tmp_path, header, rows, answers):
    problem = read_bank(write_csv(tmp_path / "bank.csv", header, rows)).bank.problems[0]
    return [mark_response(show(problem, 0), answer).verdict for answer in answers]


@pytest.mark.parametrize(
    ("question", "key", "right", "wrong"),
    [
        ("A lawn is 2m by 3m. What's its perimeter?", "10m", "10|1000 cm|10 metres", "10 cm"),
        ("How far does it go at 2 m/s in 4 s?", "8m", "8", "8 s"),
        ("What is the change from £1?", "50p", "50|£0.50", "£50"),
        ("What is 2m + 3m?", "5m", "m*5", "5"),
        ("Tom has m sweets. What is five times that?", "5m", "m*5", "5"),
        ("How many came?", "5 people", "5|5 people", "6"),
        ("How many legs has a spider?", "Eight", "8|eight", "6"),
        ("Spell 8.", "eight", "Eight", "8"),
        ("Solve 2x = 6.", "x=3", "x is 3|=3", "x is 4"),
        ("Halve 1.", "½", "0.5|1/2", "2"),
        ("Divide 1 by 3.", "0.333333333", "1/3|0.333333333", "0.3"),
        ("Triple 0.1.", "0.30000000000000004", "0.3", "0.31"),
        ("What is 23 ÷ 3?", "7 R2", "7r2|7 r 2", "72"),
        ("When does it start?", "9 am", "9am|9 a.m.", "9 pm"),
        ("Give the prime factors of 12.", "2 x 2 x 3", "2×2×3|2*2*3", "12"),
        ("List the first three primes.", "2, 3, 5", "2 3 5|2, 3 and 5", "235|2, 3"),
        ("Which river is longest?", "Nile", "the Nile", "the Amazon"),
        ("Which river is longest?", "The Nile", "Nile", "the"),
        ("What is 'le chat' in English?", "the cat", "The cat|cat", "a cat"),
        ("Where is the Louvre?", "Paris (France)", "Paris|paris(france)", "France"),
        ("Name CuO.", "copper (II) oxide", "copper(II) oxide", "copper oxide"),
        ("Where is the arch?", "St. Louis", "St Louis", "Louis"),
        ("Who wrote it?", "J. K. Rowling", "JK Rowling|J.K. Rowling", "J Rowling"),
        ("Write 21 in words.", "twenty-one", "twenty one", "twentyone"),
        ("Which sign means at least?", ">=", "≥", ">"),
        ("Add the capital letters: i like rome", "I like Rome", "I like Rome.", "i like rome"),
        ("Which two gases fill the air?", "oxygen and nitrogen", "nitrogen and oxygen", "oxygen"),
        ("Which two come first, in order?", "red and orange", "Red and orange", "orange and red"),
        ("The ___ is ___.", "sky; blue", "sky, blue|sky;blue", "blue; sky"),
        ("Capital of Peru?\nA) Quito\nB) Lima", "B", "Lima", "Quito"),
        ("Capital of Peru? (a) Quito (b) Lima", "b", "Lima", "Quito"),
        ("Is 7 a prime?", "yes", "Yes|y", "no|N"),
    ],
)
def test_a_key_is_marked_as_its_author_would(tmp_path, question, key, right, wrong):
    right, wrong = right.split("|"), wrong.split("|")
    marks = verdicts(tmp_path, "question,answer", [(question, key)], right + wrong)
    assert marks == ["right"] * len(right) + ["wrong"] * len(wrong)


def test_t_and_f_are_true_and_false_unless_other_letters_are_keys(tmp_path):
    rows = [("Ice floats on water", "T"), ("Lead floats on water", "F")]
    marks = verdicts(tmp_path, "question,answer", rows, ["True", "T", "false"])
    assert marks == ["right", "right", "wrong"]
    rows = [("After S comes", "T"), ("After E comes", "F"), ("After A comes", "B")]
    assert verdicts(tmp_path, "question,answer", rows, ["t", "True"]) == ["right", "wrong"]


@pytest.mark.parametrize(
    ("key", "answer", "verdict"),
    [
        ("big; large", "large", "right"),
        ("big, large", "big, large", "right"),
        ("colour/color", "color", "right"),
        ("(to) run", "run", "right"),
        ("Yes, please", "please", "wrong"),
        ("km/hr", "km", "wrong"),
    ],
)
def test_a_card_takes_any_of_its_meanings(tmp_path, key, answer, verdict):
    assert verdicts(tmp_path, "word,translation", [("Wort", key)], [answer]) == [verdict]


def read(tmp_path, text):
    (tmp_path / "bank.csv").write_text(text)
    return read_bank(tmp_path / "bank.csv")


def ticked(problem):
    return ["*" * choice.right + choice.text for choice in problem.choices]


def test_a_key_that_is_the_choice_a_and_b_is_not_two_letters(tmp_path):
    text = "question,answer,A,B,C\nOne?,A,x,y,z\nTwo?,C,x,y,z\nThree?,A and B,x,y,A and B"
    assert ticked(read(tmp_path, text).bank.problems[2]) == ["x", "y", "*A and B"]


@pytest.mark.parametrize("cell", ["['Al', 'Cy', 'Di']", '[""Al"",""Cy"",""Di""]', "Al, Cy, Di"])
def test_wrong_choices_may_be_listed_in_one_cell(tmp_path, cell):
    text = f'question,correct_answer,incorrect_answers\nWho?,Bo,"{cell}"'
    assert ticked(read(tmp_path, text).bank.problems[0]) == ["*Bo", "Al", "Cy", "Di"]


def test_rows_pasted_into_one_column_are_split(tmp_path):
    found = read(tmp_path, '"question,answer"\n\n"What is 2+2?,4"\n"What is 3+3?,6"')
    assert [problem.answer for problem in found.bank.problems] == ["4", "6"]
    assert found.places == ("line 3", "line 4")


def test_a_row_that_a_comma_or_a_spreadsheet_has_spoilt_is_listed(tmp_path):
    text = "question,answer,skills\nHalf of 3?,1,5\nThe ratio 6:8?,3:04,ratio\n3+3?,6,add"
    assert [note.where for note in read(tmp_path, text).skipped] == ["line 2", "line 3"]


def test_a_comma_joins_only_skills_that_also_stand_alone(tmp_path):
    cells = ["add", "count", "Add, count", "add, then count", "N/A"]
    text = "question,answer,skills\n" + "\n".join(f'Why?,1,"{cell}"' for cell in cells)
    skills = [problem.skills for problem in read(tmp_path, text).bank.problems]
    assert skills[2:] == [("add", "count"), ("add, then count",), ()]
