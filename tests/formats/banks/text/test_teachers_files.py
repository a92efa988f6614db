from pathlib import Path

import pytest

from tutor_app.domain.problem import Kind
from tutor_app.formats.banks.read import read_bank

FOLDER = Path(__file__).parent / "teachers_files"
WORKSHEET = "12;29;10 cm;6a;7/20"
KEYS = {
    "chatbot-markdown.txt": WORKSHEET,
    "chatbot-plain.txt": WORKSHEET,
    "checkbox-quiz.md": "whale;iron",
    "gap-sentence-second.txt": "rain;sun;wind",
    "numbered-with-key.txt": "whale;iron",
    "quizlet-custom-separator.txt": "very happy;ill",
    "short-answer-list.txt": "x = 4;12;3x + 6",
    "short-worksheet-key-at-end.txt": "x = 4;12;3x + 6;3.5",
    "text2qti-commas.txt": "Columbus, Christopher;Iron, Fe",
    "text2qti.txt": "whale;5",
    "word-quiz.docx": "whale",
    "worksheet-saved-as-text.txt": WORKSHEET,
    "worksheet-word-autonumber.txt": WORKSHEET,
    "worksheet.docx": WORKSHEET,
    "worksheet.pdf": WORKSHEET,
}


@pytest.mark.parametrize("name", KEYS)
def test_each_gives_its_keys(name):
    read = read_bank(FOLDER / name)
    keys = [p.answer or next(c.text for c in p.choices if c.right) for p in read.bank.problems]
    assert (";".join(keys), read.skipped) == (KEYS[name], ())
    if KEYS[name] == WORKSHEET:
        first, *_, last = read.bank.problems
        assert first.question == "What is 15% of 80?"
        assert (last.question, len(last.choices)) == ("Write 0.35 as a fraction.", 4)


def test_explanations_become_commentary_and_chatter_does_not():
    problems = read_bank(FOLDER / "chatbot-markdown.txt").bank.problems
    assert {problem.commentary for problem in problems} == {"because."}


def test_word_keeps_its_picture_and_equation():
    bank = read_bank(FOLDER / "worksheet.docx").bank
    (picture,) = bank.images
    assert picture in bank.problems[2].question
    assert r"$\frac{a}{2}$" in bank.problems[3].question


def test_a_definition_is_self_graded_and_its_term_is_typed():
    problems = read_bank(FOLDER / "quizlet.txt").bank.problems
    assert [(p.kind, p.cards[0].kind) for p in problems] == [(Kind.SELF_GRADED, Kind.TEXT)] * 6
