"""What the import check cannot see: `tutor.store`, and imports that are only for types."""

import re
from pathlib import Path

import pytest

SOURCE = Path(__file__).parent.parent / "tutor_app"


@pytest.mark.parametrize("face", ["gui", "cli", "server", "render"])
def test_no_face_mentions_the_store(face):
    modules = list((SOURCE / face).rglob("*.py"))
    assert modules
    mention = re.compile(r"\._?store\b")
    assert [path for path in modules if mention.search(path.read_text(encoding="utf-8"))] == []
