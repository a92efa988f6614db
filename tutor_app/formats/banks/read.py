"""Reads a bank in any format, which it finds from the file's content."""

import re
from collections.abc import Sequence
from importlib import import_module
from itertools import islice
from pathlib import Path
from typing import Protocol, cast

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.formats.banks.collector import Collector
from tutor_app.formats.banks.result import ReadBank
from tutor_app.formats.banks.spreadsheet.reader import has_header
from tutor_app.formats.io.source import Source

# Each format's name and its module in this package. The first to recognise a file reads it, so
# those with the surest signs come first.
FORMATS = (
    (Phrase("Tutor bank"), "native.reader"),
    (Phrase("Anki package"), "anki.package"),
    (Phrase("OATutor content"), "oatutor"),
    ("Moodle XML", "moodle.xml_quiz"),
    ("QTI", "qti.reader"),
    ("Cloze", "moodle.cloze"),
    ("GIFT", "moodle.gift"),
    ("Aiken", "moodle.aiken"),
    (Phrase("Anki text"), "anki.text"),
    ("Table", "spreadsheet.reader"),
)
MAX_LINES = 3_000_000
_MAX_LOOKED_AT = 50  # files in a package of no known format
_NOT_BANKS = re.compile(r"(?i)\.(png|jpe?g|gif|webp|bmp|svg|mp[34]|ogg|wav|pdf|zip|xlsx|ods)$")
_UNKNOWN = Phrase(
    "{0} is not a question bank that Tutor can read. It reads tables (CSV, XLSX, ODS), GIFT, "
    "Aiken, Cloze, Moodle XML, QTI, Anki, OATutor content and its own banks."
)
_NO_ANSWERS = Phrase(
    "No question with an answer was found: there are no answers in braces (GIFT, Cloze), no "
    "ANSWER: lines (Aiken) and no columns."
)


class Reader(Protocol):
    """What the module of a format defines."""

    def recognises(self, source: Source) -> bool:
        """A quick look at `source.text`, or at `source.names()` for a package."""

    def read(self, source: Source, collector: Collector) -> None:
        """Raises `TutorError` only if the whole file is unreadable."""


def read_bank(
    path: Path, roles: Sequence[str] | None = None, progress: Progress = unwatched
) -> ReadBank:
    """`roles` gives each column of a table its role, in place of what the headings suggest."""
    progress(0.0, Phrase("Opening the file"))
    with Source(path) as source:
        if source.data.count(b"\n") > MAX_LINES:
            raise TutorError(
                Phrase("{0} has more than {1:,} lines. Split it up.", source.name, MAX_LINES)
            )
        if source.is_empty:
            raise TutorError(Phrase("{0} is empty.", source.name))
        if found := _format_of(source) or _format_of_only_bank(source):
            name, reader, file = found
            collector = Collector(file, progress, roles)
            reader.read(file, collector)
            return collector.finish(name)
        if source.suffix != ".txt" or not source.text:
            raise TutorError(_UNKNOWN.of(source.name))
        # Plain text may be a question in any of three formats, with its answers left out.
        collector = Collector(source, progress)
        collector.skip(Phrase("line {0}", 1), _NO_ANSWERS)
        return collector.finish("Text")


def _format_of(source: Source) -> tuple[str, Reader, Source] | None:
    # The cells of a table may hold anything, even what looks like another format.
    is_table = not source.is_package and has_header(source)
    for name, module in FORMATS[-1:] if is_table else FORMATS:
        reader = cast(Reader, import_module(f"{__package__}.{module}"))
        if reader.recognises(source):
            return name, reader, source
    return None


def _format_of_only_bank(source: Source) -> tuple[str, Reader, Source] | None:
    """A bank and its pictures, zipped or in a folder."""
    if {"[Content_Types].xml", "mimetype"} & set(source.names()):  # a document
        return None
    names = [name for name in source.names() if not _NOT_BANKS.search(name)][:_MAX_LOOKED_AT]
    banks = list(islice(filter(None, (_format_of(source.member(name)) for name in names)), 2))
    if len(banks) > 1:
        first, second = (file.name for _, _, file in banks)
        raise TutorError(
            Phrase(
                "{0} holds several banks, such as {1} and {2}. Import them one at a time.",
                source.name,
                first,
                second,
            )
        )
    return banks[0] if banks else None
