"""Builds small packages, reads them, and answers their problems."""

import zipfile

from tutor_app.domain.marking import mark_response
from tutor_app.domain.showing import show
from tutor_app.formats.banks.read import read_bank


def picture(name):
    """Enough of a PNG to be stored as one, and to be told from any other."""
    return b"\x89PNG\r\n\x1a\n" + name.encode()


def read_zip(folder, files, name="bank.zip"):
    with zipfile.ZipFile(folder / name, "w", zipfile.ZIP_DEFLATED) as package:
        for member, content in files.items():
            package.writestr(member, content)
    return read_bank(folder / name)


def read_text(folder, text, name):
    (folder / name).write_text(text, encoding="utf-8")
    return read_bank(folder / name)


def only(read):
    assert not read.skipped
    (problem,) = read.bank.problems
    return problem


def why_skipped(read):
    assert not read.bank.problems
    (note,) = read.skipped
    return note.reason


def verdicts(problem, *responses):
    return [mark_response(show(problem, 0), response).verdict for response in responses]


def right_choices(problem):
    return [choice.text for choice in problem.choices if choice.right]


def pairs(problem):
    return [(pair.left, pair.right) for pair in problem.pairs]


def shown_picture(read, markdown):
    (data,) = (data for name, data in read.bank.images.items() if f"]({name})" in markdown)
    return data
