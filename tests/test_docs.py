"""Every example in the README and the manual is run or parsed, and every link leads somewhere."""

import re
import shlex
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.studying import sums_bank
from tutor_app import Tutor
from tutor_app.cli.main import COMMANDS, command_parser
from tutor_app.domain.marking import check
from tutor_app.formats.banks.read import read_bank

ROOT = Path(__file__).parent.parent
PAGES = {
    path.name: path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
}
FENCED = re.compile(r"```(\w*)\n(.*?\n)```\n", re.DOTALL)
BLOCKS = [(page, *block) for page, text in PAGES.items() for block in FENCED.findall(text)]
BANKS, PLAIN = ("csv", "toml", "gift"), ("sh", "text", "")


def examples(*kinds):
    return [pytest.param(*each, id=each[0]) for each in BLOCKS if each[1] in kinds]


def test_no_kind_of_example_goes_unchecked():
    assert {kind for _, kind, _ in BLOCKS} <= {"python", *BANKS, *PLAIN}


@pytest.mark.parametrize(("page", "kind", "text"), examples(*BANKS))
def test_a_bank_imports_whole(page, kind, text, tmp_path):
    (path := tmp_path / f"example.{kind}").write_text(text, encoding="utf-8")
    read = read_bank(path)
    assert read.bank.problems and read.skipped == read.warnings == ()
    assert not any(map(check, read.bank.problems))


@pytest.mark.parametrize(("page", "kind", "code"), examples("python"))
def test_a_script_runs(page, kind, code, tmp_path, monkeypatch):
    """Beside the files that its page gives, or else a class.tutor. A quoted comment is a result."""
    monkeypatch.chdir(tmp_path)
    keys = {}
    for name, text in re.findall(r"as `(\S+)`:\s+```\w+\n(.*?)```", PAGES[page], re.DOTALL):
        Path(name).write_text(text, encoding="utf-8")
        keys |= {each.question: each.answer for each in read_bank(Path(name)).bank.problems}
    if not keys:
        with Tutor("class.tutor") as tutor:
            tutor.import_bank(sums_bank(tmp_path))
    exec(re.sub(r'(?m)^(\w.*\))  # (".*")$', r"assert \1 == \2", code), {"input": keys.__getitem__})


@pytest.mark.parametrize("page", PAGES)
def test_commands_are_ones_that_exist(page):
    """A block has whole commands. One in a sentence or a table may be just a part."""
    lines = [line for _, text in FENCED.findall(PAGES[page]) for line in text.splitlines()]
    for line in lines:
        if line.startswith("tutor-app "):
            _, name, *words = shlex.split(line, comments=True)
            command_parser(name).parse_args(words)
    for line in (*lines, *re.findall(r"`([^`\n]+)`", FENCED.sub("", PAGES[page]))):
        if (name := line.removeprefix("tutor-app ").partition(" ")[0]) in COMMANDS:
            offered = options_in(command_parser(name).format_help())
            assert options_in(line) <= offered, line
        else:
            assert not re.match("tutor-app [a-z]", line), line
        assert all(map(find_spec, re.findall(r"python -m ([\w.]+)", line))), line
        assert all((ROOT / path).exists() for path in re.findall(r"packaging/\S*", line)), line


def options_in(text):
    return set(re.findall(r"--[a-z-]+", text))


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_is_listed(command):
    assert f"`{command}" in PAGES["commands-and-api.md"]


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    folder = ROOT if page == "README.md" else ROOT / "docs"
    prose = re.sub(r"`[^`\n]*`", "", FENCED.sub("", PAGES[page]))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        assert (folder / (path or page)).exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", PAGES[Path(path or page).name].lower())
            assert anchor in (re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings), path
    assert page == "README.md" or f"docs/{page}" in PAGES["README.md"]
