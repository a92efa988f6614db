"""What a bank says about itself, above its first problem."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tutor_app.domain.bank import BankType
from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.study.prerequisites import Prerequisites
from tutor_app.formats.banks.native.entries import Entries, as_text
from tutor_app.formats.banks.native.skill_order import (
    LESSONS_KEY,
    MOST_NAMES,
    ORDER_KEY,
    written_order,
)
from tutor_app.formats.banks.native.syntax import Fault, Section, parse, split

UNITS_KEY = "units"
BANK_KEYS = ("name", "description", "holds", UNITS_KEY, ORDER_KEY, LESSONS_KEY, "problems")


@dataclass(frozen=True)
class Heading:
    name: str
    description: str
    holds: BankType | None
    order: Prerequisites
    lessons: dict[str, str]
    problems: list[Any]  # programs that write TOML may put them here, as `problem = [{…}]`
    units: tuple[str, ...]  # the files of a course


def read_heading(path: Path) -> Heading:
    """Of a `.toml` bank in UTF-8, without reading its problems."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise TutorError(Phrase("{0} cannot be read: {1}.", path, error)) from error
    heading = heading_of(split(text, 1)[0], path.name, [])
    return replace(heading, name=heading.name or path.stem)


def heading_of(section: Section, file_name: str, ignored: list[Fault]) -> Heading:
    try:
        table = parse(section)
        if any(key.lower() == "question" for key in table):
            raise Fault(Phrase("Put the line [[problem]] above each problem."), "question")
        entries = Entries(table, BANK_KEYS, Phrase("a bank"), ignored)
        return Heading(
            entries.text("name"),
            entries.text("description"),
            entries.option("holds", BankType),
            written_order(entries.get(ORDER_KEY) or {}),
            _lessons(entries.get(LESSONS_KEY) or {}),
            entries.each("problems"),
            entries.texts(UNITS_KEY),
        )
    except Fault as fault:
        raise TutorError(Phrase("{0}, {1}: {2}", file_name, fault.where(section), fault)) from None


def _lessons(table: Any) -> dict[str, str]:
    if not isinstance(table, dict):
        example = '"dividing" = "Share it out equally…"'
        advice = Phrase("Write [{0}] on a line, then lines such as: {1}", LESSONS_KEY, example)
        raise Fault(advice, LESSONS_KEY)
    if len(table) > MOST_NAMES:
        raise Fault(Phrase("[{0}] can hold at most {1:,} names.", LESSONS_KEY, MOST_NAMES))
    return {skill: as_text(text, skill) for skill, text in table.items()}
