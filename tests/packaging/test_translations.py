"""After changing any wording, run `python packaging/translate.py`, and translate what it lists."""

import ast
import re
import runpy
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QTranslator

from tutor_app.gui.support.language import CATALOGUES, ENGLISH, LANGUAGES

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translate.py"))
extract, messages = SCRIPT["extract"], SCRIPT["messages"]
# Values to fill in, shortcut letters, file patterns and bold marks.
KEPT = re.compile(r"\{[^{}]*\}|[{}]|&\w|\*\.\w+|;;|\*\*")


@pytest.fixture(params=sorted(LANGUAGES.keys() - {ENGLISH}))
def catalogue(request):
    return CATALOGUES / f"tutor_{request.param}.ts"


def test_it_translates_just_the_strings_that_the_source_has(catalogue, tmp_path):
    fresh = Path(shutil.copy(catalogue, tmp_path))
    extract(fresh)
    assert [each for each in messages(fresh) if not each.translation] == []
    assert sorted(messages(fresh)) == sorted(messages(catalogue))


def test_the_extractor_overlooks_nothing(catalogue):
    """It does not look inside an f-string, nor does it know every escape."""
    known, overlooked = {each.source for each in messages(catalogue)}, []
    for path in SCRIPT["SOURCE"].rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Attribute(attr="tr"), [ast.Constant(text), *_]) | ast.Call(
                    ast.Attribute(attr="translate") | ast.Name("translate"),
                    [ast.Constant(), ast.Constant(text), *_],
                ) if text not in known:
                    overlooked.append(f"{path.name}:{node.lineno}: {text}")
    assert not overlooked, "\n".join(overlooked)


def test_each_translation_keeps_its_placeholders(catalogue):
    def kept(text):
        return {each.upper() if each[0] == "&" else each for each in KEPT.findall(text)}

    finished = [each for each in messages(catalogue) if each.translation]
    assert finished
    assert [each for each in finished if kept(each.source) != kept(each.translation)] == []


def test_the_compiled_catalogue_says_the_same(catalogue):
    compiled = QTranslator()
    assert compiled.load(str(catalogue.with_suffix(".qm")))
    for context, source, comment, translation in messages(catalogue):
        assert compiled.translate(context, source, comment) == translation
