"""Input just past each limit of docs/limits.md, and what Tutor should say to it.

A case writes its file, if it has one, into the current folder, and gives what tries it.
"""

import gzip
import json
import random
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor_app.domain import marking
from tutor_app.domain.problem import Kind, Problem
from tutor_app.domain.showing import show
from tutor_app.formats import results
from tutor_app.formats.banks.read import read_bank
from tutor_app.formats.logs.answer_log import read_log
from tutor_app.formats.people.roster import read_roster

Trial = Callable[[], object]
MB = 1_000_000
HEADINGS = "question,answer\n"


def saved(name: str, content: str | bytes) -> Path:
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return Path(name)


def notes_on(path: Path) -> str:
    read = read_bank(path)
    return " ".join(note.reason for note in (*read.skipped, *read.warnings))


def bank(name: str, content: str | bytes) -> Trial:
    return partial(notes_on, saved(name, content))


def package(files: dict[str, str | bytes], packing: int = zipfile.ZIP_STORED) -> Trial:
    with zipfile.ZipFile("bank.zip", "w", packing, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return partial(notes_on, Path("bank.zip"))


def problem(lines: str, question: str = "Which?") -> Trial:
    return bank("bank.toml", f'[[problem]]\nquestion = "{question}"\n{lines}\n')


def template(rules: str, more: str = "") -> Trial:
    return problem(f'answer = "<<a>>"\nvariables = {{ {rules} }}\n{more}', "Type <<a>>")


def words(count: int) -> str:
    return json.dumps([f"word {n}" for n in range(count)])


def large_file(megabytes: int) -> Trial:
    with saved("bank.csv", HEADINGS).open("r+b") as file:
        file.truncate(megabytes * MB + 1)
    return partial(notes_on, Path("bank.csv"))


def large_package() -> Trial:
    """Packed about 100 to 1, so that it is the size that is refused, and not the ratio."""
    piece = random.Random(0).randbytes(MB // 4) + bytes(20 * MB)
    return package({f"{n}.gift": piece for n in range(100)}, zipfile.ZIP_DEFLATED)


def large_picture() -> Trial:
    saved("a.png", b"\x89PNG\r\n\x1a\n" + bytes(20 * MB))
    return problem('answer = "1"', "![a](a.png)")


def wide_workbook() -> Trial:
    from openpyxl import Workbook

    book = Workbook()
    book.active.append(["question", "answer"])
    for row in range(2, 630):
        book.active.cell(row, 16_000, "far")
    book.save("bank.xlsx")
    return partial(notes_on, Path("bank.xlsx"))


def html(text: str) -> Trial:
    return bank("bank.gift", f"::q::[html]{text} {{=a ~b}}")


def qti(body: str) -> Trial:
    from tests.formats.banks.qti.items import plain2

    return bank("item.xml", plain2(body))


def cloze(text: str) -> Trial:
    from tests.formats.banks.anki.collection import CLOZE, collection

    notes = collection([(text, "", "")], (CLOZE,), current=False, change="DELETE FROM cards")
    return package({"collection.anki21": notes})


def log(text: str) -> Trial:
    return partial(read_log, saved("log.csv", text))


def large_results() -> Trial:
    content = results._FORMAT + results._VERSION + b" " * 64_000_001
    return partial(results.read_results, saved("a.tutorresults", gzip.compress(content, 1)))


def typed(kind: str, key: str, answer: str) -> Trial:
    showing = show(Problem("Which?", Kind(kind), answer=key), 0)

    def trial() -> str:
        marked = marking.mark_response(showing, answer)
        return f"{marked.verdict}: {marked.commentary}"

    return trial


def formula(tex: str) -> Trial:
    from PySide6.QtWidgets import QApplication

    from tutor_app.render.formula import typeset

    QApplication(["", "-platform", "offscreen"])
    typeset("x")
    return lambda: "typeset" if typeset(tex) else "its source is shown"


def picture(side: int) -> Trial:
    from PySide6.QtGui import QImage

    from tutor_app.render.pictures import decode

    image = QImage(side, side, QImage.Format.Format_Mono)
    image.fill(0)
    image.save("a.png")
    return lambda: "shown" if decode(Path("a.png").read_bytes()) else "a missing picture"


def command(line: str, problems: int = 400, learners: int = 10) -> Trial:
    from tutor_app.cli.main import main

    rows = (f"u{n % learners},p{n % problems},{n % 3 % 2}\n" for n in range(4 * problems))
    saved("log.csv", "learner,problem,correct\n" + "".join(rows))
    return partial(main, line.split())


def in_a_file(act: Callable) -> Trial:
    from tutor_app import Tutor

    tutor = Tutor("a.tutor")
    tutor.import_bank(saved("bank.csv", HEADINGS + "1 + 1?,2\n"))
    return partial(act, tutor)


def long_note(tutor) -> None:
    session = tutor.session("Learner 1")
    session.flag("x" * 501, session.next_problem().token)


ESTIMATE = "estimate log.csv --out out"
# By name: words that the reply must have, and the case.
CASES: dict[str, tuple[str, Callable[[], Trial]]] = {
    "file size": ("400 MB", lambda: large_file(400)),
    "package size": ("would unpack to 2,0", large_package),
    "package files": ("100,000 files", lambda: package({f"{n}.gift": "" for n in range(100_001)})),
    "packing ratio": ("unpack", lambda: package({"a.gift": bytes(21 * MB)}, zipfile.ZIP_DEFLATED)),
    "questions, table": (
        "200,000",
        lambda: bank("a.csv", HEADINGS + "".join(f"{n} + 0?,{n}\n" for n in range(200_001))),
    ),
    "questions, GIFT": (
        "200,000",
        lambda: bank("a.gift", "".join(f"{n} + 0? {{#{n}}}\n\n" for n in range(200_001))),
    ),
    "questions, Aiken": (
        "200,000",
        lambda: bank("a.txt", "".join(f"{n}?\nA) a\nB) b\nANSWER: A\n\n" for n in range(200_001))),
    ),
    "questions, TOML": (
        "200,000",
        lambda: bank(
            "a.toml",
            "".join(f'[[problem]]\nquestion = "{n}?"\nanswer = "1"\n' for n in range(200_001)),
        ),
    ),
    "one text": ("100,000 characters", lambda: problem('answer = "1"', "word " * 20_001)),
    "picture size": ("20 MB", large_picture),
    "workbook cells": ("cells", wide_workbook),
    "XML depth": ("100 levels", lambda: bank("a.xml", f"<quiz>{'<a>' * 100}{'</a>' * 100}</quiz>")),
    "XML elements": ("3,000,000", lambda: bank("a.xml", f"<quiz>{'<a/>' * 3_000_000}</quiz>")),
    "XML entities": ("entit", lambda: bank("a.xml", '<!DOCTYPE q [<!ENTITY a "b">]><quiz/>')),
    "TOML nesting": ("20 deep", lambda: problem(f"answer = {'[' * 21}{']' * 21}")),
    "HTML nesting": ("100 deep", lambda: html("<div>" * 101 + "x" + "</div>" * 101)),
    "HTML table": (
        "200 columns",
        lambda: html(f"<table>{('<tr>' + '<td>x</td>' * 201) * 2}</table>"),
    ),
    "QTI item": ("20,000", lambda: qti("<p>x</p>" * 20_001)),
    "Anki cards": (
        "500 cards",
        lambda: cloze(" ".join(f"{{{{c{n + 1}::x}}}}" for n in range(501))),
    ),
    "Anki nesting": ("10 deep", lambda: cloze("{{c1::" * 11 + "x" + "}}" * 11)),
    "choices": ("200", lambda: problem(f'answer = "word 0"\nchoices = {words(201)}')),
    "alternatives": ("100 alternatives", lambda: problem(f"answer = {words(101)}")),
    "gaps": ("100 gaps", lambda: bank("a.txt", "Fill in " + "{1:SHORTANSWER:=a} " * 101)),
    "variables": (
        "50 variables",
        lambda: template(", ".join(f'{"a" * n} = "1..2"' for n in range(1, 52))),
    ),
    "template expression": ("too long", lambda: template(f'a = "{"1 + " * 100}1"')),
    "template number": ("too large", lambda: template('a = "10^121"')),
    "template range": ("too wide", lambda: template('a = "0..10^15"')),
    "template tries": ("a > 9", lambda: template('a = "1..9"', 'conditions = ["a > 9"]')),
    "typed number": ("unreadable", lambda: typed("number", "1", "1" * 401)),
    "typed expression": ("unreadable", lambda: typed("expression", "x", "x+" * 75 + "x")),
    "typed brackets": ("unreadable", lambda: typed("expression", "x", "(" * 21 + "x" + ")" * 21)),
    "power of ten": ("unreadable", lambda: typed("number", "1", "1e1000")),
    "solutions": (
        "8 parts",
        lambda: typed("expression", "x=1 or x=2", " or ".join(f"x={n}" for n in range(9))),
    ),
    "typed text": ("unreadable", lambda: typed("text", "a", "a" * 1001)),
    "formula length": ("source", lambda: formula("x" + " " * 4000)),
    "formula width": ("source", lambda: formula("m" * 300)),
    "formula effort": ("source", lambda: formula(r"\newcommand{\a}{\a\a}\a")),
    "picture pixels": ("missing", lambda: picture(8001)),
    "log columns": (
        "20,000 columns",
        lambda: log("learner" + "".join(f",q{n}" for n in range(20_000)) + "\nu" + ",1" * 20_000),
    ),
    "log tags": (
        "too many",
        lambda: log(
            "learner,problem,correct,skills\n" + "".join(f"u,p{n},1,s{n}\n" for n in range(22_361))
        ),
    ),
    "roster": (
        "5,000",
        lambda: partial(
            read_roster, saved("a.csv", "".join(f"Learner {n}\n" for n in range(5001)))
        ),
    ),
    "results file": ("64 MB", large_results),
    "name": ("200 characters", lambda: in_a_file(lambda tutor: tutor.session("x" * 201))),
    "flag note": ("500 characters", lambda: in_a_file(long_note)),
    "skills to find": ("300", lambda: command(f"{ESTIMATE} --skills 301")),
    "skills times problems": (
        "30,000,000",
        lambda: command(f"{ESTIMATE} --skills 300", problems=100_001),
    ),
    "patent skills": ("12", lambda: command(f"{ESTIMATE} --method patent --skills 13")),
    "sweeps": ("1,000,000", lambda: command(f"{ESTIMATE} --sweeps 1000001")),
    "learners to compare": ("5 learners", lambda: command("compare log.csv", learners=4)),
    "simulated learners": ("10,000", lambda: command("simulate --learners 10001")),
}
