"""The whole `tutor-app import` command on 10,000 questions in each format, and on a tenth of that.

Times are processor time, with start-up and storing. Memory is the most that the command held.
"""

import argparse
import base64
import csv
import json
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path

import psutil
from openpyxl import Workbook
from zstandard import compress

from tests.formats.banks.anki.collection import FORWARD, REVERSE, collection
from tests.formats.banks.qti import items
from tutor_app.domain.bank import Bank
from tutor_app.formats.banks.native.to_toml import bank_to_toml
from tutor_app.formats.banks.read import read_bank

QUESTIONS, ALLOWED_FOR_QUESTIONS = 10_000, 5.0
PICTURE = b"\x89PNG\r\n\x1a\n" + random.Random(0).randbytes(20_000)
SHIPPED = Path(__file__).parents[1] / "problem_banks"

Files = dict[str, str | bytes]


def sums(count: int) -> Iterator[tuple[str, list[int], str]]:
    """A question, its choices with the right one first, and its commentary."""
    for number in range(count):
        a, b = 10 + number % 97, 10 + number // 97
        question = f"A shelf holds {a} books, and there are {b} shelves. How many books are there?"
        yield question, [a * b, a + b, a * b + 10, a * b - 1], f"Multiply: {a} × {b} = {a * b}."


def rows(count: int) -> Iterator[list[object]]:
    yield ["id", "question", "A", "B", "C", "D", "answer", "skills", "commentary"]
    for number, (question, choices, commentary) in enumerate(sums(count)):
        offered = choices if number % 2 else [None] * 4  # half are typed
        yield [f"q{number}", question, *offered, choices[0], f"skill {number % 20}", commentary]


def write_csv(path: Path, count: int) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows(count))


def write_xlsx(path: Path, count: int) -> None:
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows(count):
        sheet.append(row)
    book.save(path)


def write_gift(path: Path, count: int) -> None:
    blocks = (
        f"::q{number}::[html]<p>{question}</p>{{\n={right}#Yes.\n~{a}#No.\n~{b}\n~{c}\n"
        f"####{commentary}\n}}"
        for number, (question, (right, a, b, c), commentary) in enumerate(sums(count))
    )
    path.write_text("\n\n".join(blocks), encoding="utf-8")


def write_aiken(path: Path, count: int) -> None:
    blocks = ("{}\nA) {}\nB) {}\nC) {}\nD) {}\nANSWER: A".format(q, *c) for q, c, _ in sums(count))
    path.write_text("\n\n".join(blocks), encoding="utf-8")


def write_moodle_xml(path: Path, count: int) -> None:
    def text(tag: str, content: object, attributes: str = "", more: str = "") -> str:
        return (
            f'<{tag} format="html" {attributes}><text><![CDATA[{content}]]></text>{more}</{tag}>\n'
        )

    parts = ["<quiz>"]
    for number, (question, choices, commentary) in enumerate(sums(count)):
        stem, file = f"<p>{question.replace('books', '<b>books</b>')}</p>", ""
        if number % 20 == 0:
            encoded = base64.b64encode(PICTURE + str(number).encode()).decode()
            stem += '<p><img src="@@PLUGINFILE@@/shelf.png"></p>'
            file = f'<file name="shelf.png" path="/" encoding="base64">{encoded}</file>'
        parts += ['<question type="multichoice">', text("name", f"q{number}")]
        parts += [text("questiontext", stem, more=file), text("generalfeedback", commentary)]
        parts += ["<single>true</single><shuffleanswers>true</shuffleanswers>"]
        for place, choice in enumerate(choices):
            credit = f'fraction="{0 if place else 100}"'
            parts.append(text("answer", f"<p>{choice}</p>", credit, text("feedback", "")))
        parts.append("</question>")
    path.write_text("".join(parts) + "</quiz>", encoding="utf-8")


def stem(number: int) -> str:
    return f"<p>Which of these is the <b>capital</b> of région {number}?</p>"


def towns(number: int) -> list[str]:
    return [f"{name}{number}" for name in ("North", "South", "East", "West")]


def qti1(count: int) -> Files:
    questions = (
        items.item1(
            items.material(stem(n)) + items.lid("r", towns(n)),
            items.rule(items.var(towns(n)[0]), 100),
            items.feedback("general_fb", f"<p>See map {n}.</p>"),
            name=f"q{n}",
            question_type="multiple_choice_question",
        )
        for n in range(count)
    )
    return {"quiz.xml": items.quiz("".join(questions))}


def qti2(count: int) -> Files:
    return {
        f"q{n}.xml": items.item2(
            items.declared(towns(n)[0]),
            stem(n) + items.interaction("choice", items.options("simpleChoice", towns(n))),
            name=f"q{n}",
        )
        for n in range(count)
    }


def anki(count: int) -> Files:
    notes = [(stem(n), towns(n)[0], "y") for n in range(count)]
    return {"collection.anki21b": compress(collection(notes, (FORWARD, REVERSE)))}


def oatutor(count: int) -> Files:
    files: Files = {}
    for n in range(count):
        step = {
            "stepTitle": f"$$\\frac{{{2 * n}}}{{14}}$$",
            "stepAnswer": [f"$$\\frac{{{n}}}{{7}}$$"],
        }
        hints = [{"title": "Factor", "text": f"Divide $${2 * n}$$ by $${k}$$."} for k in (2, 3, 5)]
        files[f"p{n}/p{n}.json"] = json.dumps({"title": "Fractions", "body": "Simplify."})
        files[f"p{n}/steps/p{n}a/p{n}a.json"] = json.dumps(step)
        files[f"p{n}/steps/p{n}a/tutoring/p{n}aDefaultPathway.json"] = json.dumps(hints)
    return files


def write_zip(make: Callable[[int], Files], path: Path, count: int) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
        for name, content in make(count).items():
            package.writestr(name, content)


def write_templates(path: Path, count: int) -> None:
    """The shipped banks' templates over and over, with all their hints and misconceptions."""
    banks = (read_bank(file).bank for file in sorted(SHIPPED.glob("*.toml")))
    templates = cycle([each for bank in banks for each in bank.problems if each.variables])
    problems = tuple(replace(next(templates), id=f"q{number}") for number in range(count))
    path.write_text(bank_to_toml(Bank("Templates", problems)), encoding="utf-8")


def imported(write: Callable[[Path, int], None], count: int) -> tuple[float, float]:
    """Seconds and megabytes."""
    seconds = megabytes = 0.0
    with tempfile.TemporaryDirectory() as folder:
        bank, report = Path(folder, "bank"), Path(folder, "report.json")
        write(bank, count)
        words = ["import", str(bank), "--db", str(Path(folder, "class.tutor")), "--json"]
        with report.open("w") as output, suppress(psutil.NoSuchProcess):
            command = psutil.Popen(
                [sys.executable, "-m", "tutor_app", *words],
                stdout=output,
                stderr=subprocess.DEVNULL,
            )
            while command.poll() is None:
                seconds = sum(command.cpu_times()[:2])
                megabytes = max(megabytes, command.memory_info().rss / 1e6)
                time.sleep(0.02)
        if json.loads(report.read_text() or "{}").get("added") != count:
            raise SystemExit(f"Not all of {count:,} questions were added")
    return seconds, megabytes


def main() -> None:
    banks = {
        "CSV": write_csv,
        "XLSX": write_xlsx,
        "GIFT": write_gift,
        "Aiken": write_aiken,
        "Moodle XML": write_moodle_xml,
        "QTI 1.2": partial(write_zip, qti1),
        "QTI 2": partial(write_zip, qti2),
        "Anki": partial(write_zip, anki),
        "OATutor": partial(write_zip, oatutor),
        "Templates": write_templates,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--formats", nargs="+", choices=banks, default=list(banks))
    for name in parser.parse_args().formats:
        (tenth, _), (seconds, megabytes) = (
            imported(banks[name], count) for count in (QUESTIONS // 10, QUESTIONS)
        )
        print(
            f"{name:<12}{seconds:.1f} s, {seconds / ALLOWED_FOR_QUESTIONS:.0%} of that allowed, "
            f"{seconds / tenth:.1f}× a tenth, {megabytes:.0f} MB",
            flush=True,
        )


if __name__ == "__main__":
    main()
