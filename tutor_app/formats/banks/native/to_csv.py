"""A bank as a table with one question a row, and notes on what a table cannot hold."""

from collections import defaultdict
from collections.abc import Iterator

from tutor_app.domain.bank import Bank, BankType
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Gap, Kind, Problem
from tutor_app.formats.banks.flattening import flattened
from tutor_app.formats.banks.result import Note

_COLUMNS = (
    *("id", "question", "answer", "kind", "form", "choice"),
    *("skills", "topic", "hint", "commentary", "if right", "if wrong"),
)
_ALWAYS = ("question", "answer")
_NUMBERED = ("choice", "hint")
_ROWS_NAMED = 5

Row = dict[str, list[str]]


def bank_to_table(bank: Bank) -> tuple[list[str], list[list[str]]]:
    """The header and the rows. A column that no problem uses is left out."""
    rows = [_row(asking) for problem in bank.problems for asking in flattened(problem)]
    widths = {
        column: max([column in _ALWAYS, *(len(row[column]) for row in rows if any(row[column]))])
        for column in _COLUMNS
    }
    header = [
        f"{column} {number + 1}" if column in _NUMBERED and width > 1 else column
        for column, width in widths.items()
        for number in range(width)
    ]
    cells = [
        [cell for column, width in widths.items() for cell in (row[column] + [""] * width)[:width]]
        for row in rows
    ]
    return header, cells


def lost_in_table(bank: Bank, read_back: Bank) -> list[Note]:
    """What the table lacks. Odd text can be misread, so keys are checked by reading it back."""
    keys = set(map(_question_and_key, read_back.problems))
    lost: defaultdict[str, list[int]] = defaultdict(list)
    row = 2
    for problem in bank.problems:
        askings = flattened(problem)
        for reason in _losses(problem):
            lost[reason].append(row)
        if not keys.issuperset(map(_question_and_key, askings)):
            lost[
                Phrase("It does not read back the same from a table. Check it if you import this.")
            ].append(row)
        row += len(askings)
    notes = [Note(_rows_named(rows), reason) for reason, rows in lost.items()]
    return [Note(Phrase("the bank"), reason) for reason in _bank_losses(bank)] + notes


def _question_and_key(problem: Problem) -> tuple[object, ...]:
    texts = (
        *(problem.question, problem.answer, *problem.items, *(gap.answer for gap in problem.gaps)),
        *(side for pair in problem.pairs for side in (pair.left, pair.right)),
        *(choice.text for choice in problem.choices),
    )
    return problem.kind, *map(str.strip, texts), *(choice.right for choice in problem.choices)


def _row(problem: Problem) -> Row:
    right = [choice.text for choice in problem.choices if choice.right]
    parts = [
        *(choice.text for choice in problem.choices),
        *(f"{pair.left} -> {pair.right}" for pair in problem.pairs),
        *problem.items,
        *(gap.answer for gap in problem.gaps),
    ]
    row: Row = {
        "id": [problem.id],
        "question": [problem.question],
        "answer": ["\n".join(right) or problem.answer],
        "kind": [problem.kind],
        "form": ["; ".join(problem.form)],
        "choice": parts,
        "skills": ["; ".join(problem.skills)],
        "topic": [problem.topic],
        "hint": list(problem.hints),
        "commentary": [problem.commentary],
        "if right": [problem.if_right],
        "if wrong": [problem.if_wrong],
    }
    return row


def _losses(problem: Problem) -> Iterator[str]:
    parts: list[Problem | Gap] = [problem, *problem.gaps]
    choices = [choice for part in parts for choice in part.choices]
    if problem.variables:
        yield Phrase("A template is written as one example, with fixed numbers.")
    if problem.cards:
        yield Phrase("Each further card of a question is written as a question of its own.")
    if problem.steps:
        yield Phrase("Steps, and parts after the first, are left out.")
    if any(part.misconceptions for part in parts):
        yield Phrase("Misconceptions are left out.")
    if any(choice.commentary or choice.misconception for choice in choices):
        yield Phrase("The commentary and misconception of each choice are left out.")
    if any(gap.kind is Kind.CHOICE for gap in problem.gaps):
        yield Phrase("A gap with choices becomes a gap to type in.")
    if any(gap.form for gap in problem.gaps):
        yield Phrase("The form demanded of a gap is left out.")
    if problem.credit:
        yield Phrase("The credit is left out. Its licence may ask you to give it.")
    if not problem.shuffle or any(choice.fixed for choice in choices):
        yield Phrase("Choices that kept their order will be shuffled.")
    if any(";" in skill for skill in problem.skills):
        yield Phrase("A skill with a semicolon in its name will be read as two skills.")


def _bank_losses(bank: Bank) -> Iterator[str]:
    if bank.description:
        yield Phrase("The description is left out.")
    if bank.holds is BankType.FACTS:
        yield Phrase(
            "A table does not say that it holds facts. Choose that again when you import it."
        )
    if any(bank.prerequisites.values()):
        yield Phrase("The order of skills is left out.")
    if bank.lessons:
        yield Phrase("The lessons are left out.")
    if bank.images:
        yield Phrase("The pictures are saved as files beside the table. Keep them together.")


def _rows_named(numbers: list[int]) -> str:
    named = ", ".join(map(str, numbers[:_ROWS_NAMED]))
    if len(numbers) > _ROWS_NAMED:
        return Phrase("rows {0} and {1:,} more", named, len(numbers) - _ROWS_NAMED)
    return Phrase("rows {0}", named) if len(numbers) > 1 else Phrase("row {0}", named)
