"""What every bank reader gives back."""

from dataclasses import dataclass
from pathlib import Path

from tutor_app.domain.bank import Bank


@dataclass(frozen=True)
class Note:
    where: str  # such as "line 3" or "quiz.xml, question 4"
    reason: str


@dataclass(frozen=True)
class Column:
    """One column of a table, and what the reader took it for."""

    heading: str
    sample: str
    role: str  # empty when it is ignored


@dataclass(frozen=True)
class ReadBank:
    bank: Bank
    format: str  # for people: "GIFT", "Anki package"
    places: tuple[str, ...]  # where each of `bank.problems` stands in the file
    skipped: tuple[Note, ...] = ()  # questions that could not be taken
    warnings: tuple[Note, ...] = ()
    columns: tuple[Column, ...] = ()  # tables only
    path: Path | None = None
