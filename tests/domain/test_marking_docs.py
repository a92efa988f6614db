"""The examples in the manual's pages on marking and templates are true."""

import re
from pathlib import Path

from tests.domain.asking import typed, variables
from tutor_app.domain.marking import mark
from tutor_app.domain.showing import show
from tutor_app.domain.working.steps import mark_step

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def rows(name):
    """Each row of each table, as its headings paired with the code spans under them."""
    for table in re.findall(r"(?:^\|.*\n)+", page(name), re.MULTILINE):
        header, _, *body = (line.strip("|").split("|") for line in table.splitlines())
        for cells in body:
            yield {h.strip(): re.findall("`(.+?)`", c) for h, c in zip(header, cells, strict=False)}


def test_the_verdicts_in_the_tables():
    cases = [
        (kind, row[f"{kind} key"][0], answer, verdict)
        for row in rows("marking.md")
        for kind in ("number", "text", "expression")
        if f"{kind} key" in row
        for verdict in ("right", "wrong", "unreadable")
        for answer in row.get(verdict, ())
    ]
    assert len(cases) > 80
    assert [case for case in cases if mark(*case[:3]) != case[3]] == []


def test_the_lines_of_working():
    examples = [row for row in rows("marking.md") if "line before" in row]
    assert examples
    for row in examples:
        for verdict in ("right", "wrong"):
            assert {mark_step(row["line before"][0], line) for line in row[verdict]} == {verdict}


def test_what_the_placeholders_give():
    examples = [row for row in rows("bank-format.md") if "placeholder" in row]
    assert examples
    for row in examples:
        problem = typed("text", "x", row["placeholder"][0], variables=variables(a="-3", b="4"))
        assert show(problem, 0).problem.question == row["gives"][0]
