"""Reads a `.toml` bank, or the `.tutorbank` package that holds one with its images."""

import re
from functools import partial
from typing import Any

from tutor_app.domain.bank import labels_of
from tutor_app.domain.errors import TutorError
from tutor_app.domain.names import name_key
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.banks.collector import MAX_QUESTIONS, Collector
from tutor_app.formats.banks.native.from_toml import problem_of, table_of
from tutor_app.formats.banks.native.heading import heading_of
from tutor_app.formats.banks.native.skill_order import usable_order
from tutor_app.formats.banks.native.syntax import Fault, Section, split
from tutor_app.formats.io.source import Source

PACKAGED_NAME = "bank.toml"

_FIRST_PROBLEM = re.compile(r"^[ \t]*\[\[problem\]\][ \t]*\n\s*\w+[ \t]*=", re.M | re.I)


def recognises(source: Source) -> bool:
    if source.is_package:
        return PACKAGED_NAME in source.names()
    # Notepad adds ".txt" to a name, so the content counts as well.
    is_text = source.suffix in (".txt", "")
    return source.suffix == ".toml" or bool(is_text and _FIRST_PROBLEM.search(source.text[:20_000]))


def read(source: Source, collector: Collector) -> None:
    file_name = source.name
    if source.is_package:
        source = source.member(PACKAGED_NAME)
    top, sections = split(source.text, MAX_QUESTIONS + 1)
    ignored: list[Fault] = []
    heading = heading_of(top, file_name, ignored)
    if not (sections or heading.problems or heading.holds):
        raise TutorError(
            Phrase("{0} has no problems. Each starts with the line [[problem]].", file_name)
        )
    collector.name = heading.name or collector.name
    collector.description = heading.description
    collector.holds = heading.holds
    _warn(collector, top, ignored)

    take = partial(_take, source, collector)
    for number, table in enumerate(collector.each(heading.problems), start=1):
        take(table, Phrase("problem {0}", number))
    for section in collector.each(sections):
        take(section, Phrase("line {0}", section.line))
    skills = labels_of(collector.problems)
    collector.prerequisites, unusable = usable_order(heading.order, skills)
    spellings = {name_key(skill): skill for skill in skills}
    for name, text in heading.lessons.items():
        unknown = Fault(Phrase("The bank has no skill called “{0}”.", name), name)
        if skill := spellings.get(name_key(name)):
            collector.add_lesson(unknown.where(top), skill, text, source)
        else:
            unusable.append(unknown)
    _warn(collector, top, unusable)


def _warn(collector: Collector, top: Section, faults: list[Fault]) -> None:
    for fault in faults:
        collector.warn(fault.where(top), str(fault))


def _take(source: Source, collector: Collector, written: Section | Any, where: str) -> None:
    def place(fault: Fault) -> str:
        return fault.where(written) if isinstance(written, Section) else where

    ignored: list[Fault] = []
    try:
        problem = problem_of(
            table_of(written) if isinstance(written, Section) else written, ignored
        )
    except Fault as fault:
        collector.skip(place(fault), str(fault))
    else:
        collector.add(where, problem, source)
    for unknown in ignored:
        collector.warn(place(unknown), str(unknown))
