"""Brings the catalogues in resources/translations up to date: `python packaging/translate.py`.

It takes every string of the window and the classroom page, and every `Phrase`, keeps the
translations that still apply, compiles each catalogue, and lists what has no translation yet.
"""

import ast
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
SOURCE, CATALOGUES = ROOT / "tutor_app", ROOT / "resources" / "translations"
PAGE = ROOT / "resources" / "web"


class Message(NamedTuple):
    context: str
    source: str
    comment: str
    translation: str  # empty until it is finished


def phrase_templates() -> Iterator[str]:
    for path in sorted(SOURCE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("Phrase"), [ast.Constant(str(template)), *_]):
                    if re.search("[A-Za-z.,“]", template):
                        yield template


def page_templates() -> Iterator[str]:
    for path in sorted(PAGE.rglob("*.js")):
        yield from re.findall(r'\bt\(\s*"([^"]+)"', path.read_text(encoding="utf-8"))
    yield from re.findall("{{(.+?)}}", (PAGE / "index.html").read_text(encoding="utf-8"))


def extract(catalogue: Path) -> None:
    """Qt's extractor knows neither phrases nor the page, so it is given a file that lists them."""
    calls = (
        f'QT_TRANSLATE_NOOP("{context}", {json.dumps(template, ensure_ascii=False)})\n'
        for context, templates in (("phrases", phrase_templates()), ("page", page_templates()))
        for template in templates
    )
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "phrases.py").write_text("".join(calls), encoding="utf-8")
        options = "-extensions", "py", "-locations", "none", "-no-obsolete", "-sort-messages"
        _qt_tool("lupdate", *options, SOURCE, folder, "-ts", catalogue)


def messages(catalogue: Path) -> list[Message]:
    return [
        Message(
            context.findtext("name", ""),
            message.findtext("source", ""),
            message.findtext("comment", ""),
            "" if message.findall("translation[@type]") else message.findtext("translation", ""),
        )
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
    ]


def _qt_tool(name: str, *arguments: object) -> None:
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([str(tool), "-silent", *map(str, arguments)], check=True)


def main() -> int:
    missing = 0
    for catalogue in sorted(CATALOGUES.glob("*.ts")):
        extract(catalogue)
        _qt_tool("lrelease", "-nounfinished", catalogue)
        for message in messages(catalogue):
            if not message.translation:
                missing += 1
                print(f"{catalogue.name}: {message.context}: {message.source!r}")
    print(f"{missing} without a translation")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
