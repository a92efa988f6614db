"""Reading a bank from text, and asking its problems, for the tests of the readers."""

import base64
import tempfile
from pathlib import Path

from tutor_app.domain.marking import mark_response
from tutor_app.domain.showing import show
from tutor_app.formats.banks.read import read_bank
from tutor_app.formats.io.source import Source
from tutor_app.formats.tables.reading import read_tables

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


def read_text(text, name="bank.txt", encoding="utf-8", **options):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(text.encode(encoding))
        return read_bank(path, **options)


def only_problem(read):
    assert not read.skipped
    (problem,) = read.bank.problems
    return problem


def marked(problem, response):
    return mark_response(show(problem, 0), response)


def choices(problem):
    """The choices' texts, the right ones marked by a leading plus."""
    return [("+" if choice.right else "") + choice.text for choice in problem.choices]


def said(notes):
    return " ".join(f"{note.where}: {note.reason}" for note in notes)


def read_rows(path):
    """The rows of a text file, or of a workbook's first sheet."""
    with Source(path) as source:
        return read_tables(source)[0].rows
