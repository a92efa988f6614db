"""Reading a table with some of its columns' roles given by name, as `--column` gives them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress, part_of, unwatched
from tutor_app.formats.banks.result import Column, ReadBank, TableReading
from tutor_app.formats.banks.spreadsheet.roles import KEYS, Role
from tutor_app.formats.tables.names import plain_heading
from tutor_app.services.importing.banks import read_file

ROLE_NAMES = {role.replace(" ", "-") or "ignore": role for role in Role}
"""As one word each, so that a command needs no quotes."""

_NAME_OF = {role.value: name for name, role in ROLE_NAMES.items()}
_NUMBERS = re.compile(r"([0-9]{1,4})(?:-([0-9]{1,4}))?")
_NOT_AS_IT_IS = Phrase(
    "{0}, {1}: {2} Nothing is imported. Correct the file, or open it in the window, "
    "where you can check the reading and accept it."
)


def read_with_columns(
    path: Path, columns: Mapping[str, str | int], progress: Progress = unwatched
) -> ReadBank:
    """`columns` gives a role its heading, or its numbers from 1: {"answer": 6, "choice": "2-5"}."""
    if not columns:
        return read_file(path, progress=progress)
    read = read_file(path, progress=part_of(progress, 0.0, 0.5))
    if not read.columns:
        raise TutorError(Phrase("{0} is not a table, so it has no columns to choose.", path.name))
    chosen: dict[int, Role] = {}
    for name, which in columns.items():
        if (role := ROLE_NAMES.get(name.strip().casefold().replace(" ", "-"))) is None:
            known = ", ".join(ROLE_NAMES)
            raise TutorError(Phrase('A column cannot be "{0}". It can be: {1}.', name, known))
        chosen |= dict.fromkeys(_places(str(which), read.columns, path), role)
    moved = {*chosen.values(), *(KEYS if set(KEYS) & set(chosen.values()) else ())}
    kept = ("" if column.role in moved else column.role for column in read.columns)
    roles = [chosen.get(at, role) for at, role in enumerate(kept)]
    again = read_file(path, roles, part_of(progress, 0.5, 1.0))
    if read.readings and chosen.keys().isdisjoint(_disputed(read)):
        return replace(again, doubts=read.doubts, readings=read.readings, columns=read.columns)
    return again


def refuse_doubt(read: ReadBank, spelled: Callable[[dict[str, str]], str]) -> None:
    """Names the cause, and each likely reading with what `spelled` says to type for it."""
    for doubt in read.doubts if read.readings else ():
        name = read.path.name if read.path else ""
        if not read.columns:
            raise TutorError(_NOT_AS_IT_IS.of(name, doubt.where, doubt.reason))
        ways = (
            f"\n\n{each.label}\n  {spelled(_columns_for(each, read))}" for each in read.readings
        )
        cause = Phrase("{0}: {1} Nothing is imported. Choose one of these:", name, doubt.reason)
        raise TutorError(cause + "".join(ways))


def _columns_for(reading: TableReading, read: ReadBank) -> dict[str, str]:
    """What `read_with_columns` needs in order to read the file in this way."""
    disputed = _disputed(read)
    roles = {reading.roles[at] for at in disputed}
    places = [
        at for at, role in enumerate(reading.roles) if at in disputed or (role and role in roles)
    ]
    found: dict[str, list[str]] = {}
    for at in places:
        found.setdefault(_NAME_OF[reading.roles[at]], []).append(str(at + 1))
    return {name: ",".join(numbers) for name, numbers in found.items()}


def _disputed(read: ReadBank) -> set[int]:
    """If the one reading on offer only needs confirming, its choices, or else every column."""
    differing = {
        at
        for reading in read.readings
        for at, column in enumerate(read.columns)
        if reading.roles[at] != column.role
    }
    choices = {at for at, x in enumerate(read.columns) if x.role in (Role.CHOICE, Role.CHOICES)}
    return differing or choices or set(range(len(read.columns)))


def _places(which: str, columns: Sequence[Column], path: Path) -> list[int]:
    """A number is always a column's place, though another be headed with it."""
    if numbers := _NUMBERS.fullmatch(which.strip()):
        places = list(range(int(numbers[1]) - 1, int(numbers[2] or numbers[1])))
    else:
        wanted = plain_heading(which)
        places = [at for at, each in enumerate(columns) if plain_heading(each.heading) == wanted]
        if not places and "," in which:
            return [at for part in which.split(",") for at in _places(part, columns, path)]
    if not places or places[0] < 0 or places[-1] >= len(columns):
        names = (f"{at} {each.heading or each.sample}"[:30] for at, each in enumerate(columns, 1))
        raise TutorError(
            Phrase('{0} has no column "{1}". It has: {2}.', path.name, which, "; ".join(names))
        )
    return places
