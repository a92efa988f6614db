"""Reading and planning for the preview. All of it runs away from the window's thread."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from tutor_app.domain.problem import Problem
from tutor_app.domain.progress import Progress, part_of
from tutor_app.formats.banks.result import ReadBank
from tutor_app.services.importing.banks import read_file, read_pasted
from tutor_app.services.importing.courses import read_courses
from tutor_app.services.importing.keyless import Key, with_keys
from tutor_app.services.importing.plan import ImportChoices, ImportPlan
from tutor_app.services.importing.preview import Preview
from tutor_app.services.tutor import Tutor


class Pasted(NamedTuple):
    text: str = ""
    html: str = ""  # the same, with its bold, tables and pictures


@dataclass(frozen=True)
class ImportSource:
    """What is to be read, and how."""

    source: Path | Pasted
    courses: tuple[str, ...] = ()  # none means the whole file
    roles: Sequence[str] | None = None  # of a table's columns

    def read(self, progress: Progress) -> ReadBank:
        if isinstance(self.source, Pasted):
            return read_pasted(*self.source, self.roles, progress)
        if self.courses:
            return read_courses(self.source, self.courses, progress)
        return read_file(self.source, self.roles, progress)


class ReadOrigin(NamedTuple):
    origin: ImportSource
    read: ReadBank  # without the keys that the teacher has given
    examples: Sequence[Problem | None]  # one question, as each of `read.readings` would take it


class OriginPreview(Preview):
    def __init__(self, plan: ImportPlan, found: ReadOrigin) -> None:
        super().__init__(plan)
        self.found = found
        drafts = {id(draft.note) for draft in self.drafts}
        self.unusable = [note for note in plan.read.skipped if id(note) not in drafts]


def preview_file(tutor: Tutor, path: Path, progress: Progress) -> OriginPreview:
    return preview_of(tutor, ImportSource(path), ImportChoices(), {}, progress)


def preview_of(
    tutor: Tutor,
    found: ImportSource | ReadOrigin,
    choices: ImportChoices,
    keys: Mapping[Problem, Key],
    progress: Progress,
) -> OriginPreview:
    """`keys` goes by the drafts' problems, so that it outlasts another reading."""
    if isinstance(found, ImportSource):
        read = found.read(part_of(progress, 0.0, 0.7))
        found = ReadOrigin(found, read, _examples(found, read, part_of(progress, 0.7, 0.8)))
    read = found.read
    if given := {at: keys[d.problem] for at, d in enumerate(read.drafts) if d.problem in keys}:
        read = with_keys(read, given)
    progress(0.8, QCoreApplication.translate("import", "Comparing with your banks"))
    preview = OriginPreview(tutor.plan_import(read, choices), found)
    progress(1.0, "")
    return preview


def _examples(origin: ImportSource, read: ReadBank, progress: Progress) -> list[Problem | None]:
    """The first of the questions on which the readings differ the most."""
    ways = []
    for reading in read.readings:
        other = replace(origin, roles=reading.roles).read(progress)
        ways.append(dict(zip(other.places[:50], other.bank.problems, strict=False)))
    rows = ([way.get(place) for way in ways] for each in ways for place in each)
    return max(rows, key=lambda row: len(set(row) - {None}), default=[None] * len(ways))
