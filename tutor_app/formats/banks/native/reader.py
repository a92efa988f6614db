"""Reads a `.toml` bank, or the `.tutorbank` package that holds one with its images."""

import re
from dataclasses import replace
from functools import cache
from typing import Any

from tutor_app.domain.bank import labels_of
from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.figures.source import check_figures
from tutor_app.domain.names import name_key
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.banks.collector import Collector
from tutor_app.formats.banks.native.from_toml import problem_of, table_of
from tutor_app.formats.banks.native.skill_order import extend_order
from tutor_app.formats.banks.native.syntax import Fault, Section
from tutor_app.formats.banks.native.units import BankFile, id_in_course, is_a_unit, units_of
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
    main = BankFile.of(source.member(PACKAGED_NAME) if source.is_package else source, source.name)
    files = [*units_of(main), main]
    collector.name = main.heading.name or collector.name
    collector.description = main.heading.description
    collector.holds = main.heading.holds

    written: list[tuple[BankFile, Section | Any, str]] = []
    for file in files:
        _warn(collector, file, file.ignored)
        tables = enumerate(file.heading.problems, start=1)
        written += [(file, table, Phrase("problem {0}", number)) for number, table in tables]
        written += [(file, each, Phrase("line {0}", each.line)) for each in file.sections]
    for each in collector.each(written):
        _take(collector, *each)

    skills = labels_of(collector.problems)
    spellings = {name_key(skill): skill for skill in skills}
    has_other_units = cache(lambda: not main.heading.units and is_a_unit(main.source))
    order: dict[str, list[str]] = {}
    for file in files:
        unusable = extend_order(order, file.heading.order, skills, has_other_units)
        for name, text in file.heading.lessons.items():
            unknown = Fault(Phrase("The bank has no skill called “{0}”.", name), name)
            if skill := spellings.get(name_key(name)):
                collector.add_lesson(file.place(unknown.where(file.top)), skill, text, file.source)
                try:
                    check_figures(text)
                except InvalidProblem as fault:
                    unusable.append(Fault(str(fault), name))
            else:
                unusable.append(unknown)
        _warn(collector, file, unusable)
    collector.prerequisites = order


def _warn(collector: Collector, file: BankFile, faults: list[Fault]) -> None:
    for fault in faults:
        collector.warn(file.place(fault.where(file.top)), str(fault))


def _take(collector: Collector, file: BankFile, written: Section | Any, where: str) -> None:
    def place(fault: Fault) -> str:
        return file.place(fault.where(written) if isinstance(written, Section) else where)

    ignored: list[Fault] = []
    try:
        problem = problem_of(
            table_of(written) if isinstance(written, Section) else written, ignored
        )
    except Fault as fault:
        collector.skip(place(fault), str(fault))
    else:
        if file.unit:
            problem = replace(problem, unit=file.unit, id=id_in_course(file.unit_file, problem.id))
        collector.add(file.place(where), problem, file.source)
    for unknown in ignored:
        collector.warn(place(unknown), str(unknown))
