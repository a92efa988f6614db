"""A course: a bank whose `units` are other banks' files, in or below its folder."""

import posixpath
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.banks.collector import MAX_QUESTIONS
from tutor_app.formats.banks.native.heading import UNITS_KEY, Heading, heading_of
from tutor_app.formats.banks.native.syntax import Fault, Section, split
from tutor_app.formats.io.source import MEGABYTE, MissingFile, Source, decode

MAX_UNITS = 200


class BankFile(NamedTuple):
    source: Source
    top: Section
    heading: Heading
    sections: list[Section]
    ignored: list[Fault]
    unit_file: str = ""  # as the course names it

    @classmethod
    def of(cls, source: Source, shown_name: str, unit_file: str = "") -> "BankFile":
        top, sections = split(source.text, MAX_QUESTIONS + 1)
        ignored: list[Fault] = []
        heading = heading_of(top, shown_name, ignored)
        if not (sections or heading.problems or heading.holds or heading.units):
            raise TutorError(
                Phrase("{0} has no problems. Each starts with the line [[problem]].", shown_name)
            )
        return cls(source, top, heading, sections, ignored, unit_file)

    @property
    def unit(self) -> str:
        return self.unit_file and (self.heading.name or self.source.stem)

    def place(self, where: str) -> str:
        return Phrase("{0}, {1}", self.unit_file, where) if self.unit_file else where


def id_in_course(unit_file: str, own_id: str) -> str:
    """Units are written apart, so their ids may be the same."""
    return own_id and f"{unit_file.removesuffix('.toml')}/{own_id}"


def units_of(course: BankFile) -> list[BankFile]:
    """A unit that cannot be read stops the import, or all its problems would seem withdrawn."""

    def refusal(reason: str) -> TutorError:
        where = Fault(reason, UNITS_KEY).where(course.top)
        return TutorError(Phrase("{0}, {1}: {2}", course.source.name, where, reason))

    if len(course.heading.units) > MAX_UNITS:
        raise refusal(Phrase("A course can have at most {0} units.", MAX_UNITS))
    units: dict[str, BankFile] = {}
    for name in map(_plain, course.heading.units):
        try:
            unit = BankFile.of(course.source.neighbour(name), name, name)
        except MissingFile as fault:
            raise refusal(str(fault)) from None
        if unit.heading.units:
            raise refusal(Phrase("{0} has units of its own, so it cannot be a unit.", name))
        if units.setdefault(unit.unit.casefold(), unit) is not unit:
            raise refusal(Phrase('"{0}" is given twice.', unit.unit))
    return list(units.values())


def is_a_unit(source: Source) -> bool:
    """Whether a course beside this file names it."""
    for path in islice(source.path.parent.glob("*.toml"), 2 * MAX_UNITS):
        with suppress(TutorError):
            if UNITS_KEY.encode() in (data := source.read(path.name, 10 * MEGABYTE)):
                heading = heading_of(split(decode(data), 1)[0], path.name, [])
                if source.name in map(_plain, heading.units):
                    return True
    return False


def _plain(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/"))
