"""The styled line, which is all that the later stages know of a document."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from tutor_app.formats.markup.html import text_to_markdown
from tutor_app.formats.markup.paragraph import Is, Run, document, fence, paragraphs, with_formulas

OBJECT = "\ufffc"  # stands in a line's text for a picture, formula, table or piece of code
BOLD, ITALIC = "**", "*"  # highlighting and colour count as bold, and underlining as italic

_CODE = re.compile(r"[;{}]$|^[a-z].*(?::$|\w\(.*\)$| [-+]?= )")
_WORDS = re.compile(r"[^\W_]|\ufffc")


@dataclass(slots=True)
class StyledLine:
    text: str
    runs: tuple[Run, ...] = ()  # none for a line without style
    number: int = 0
    page: int = 0
    gap: int = 0  # above it: 1 for a blank line, 2 for a rule
    indent: int = 0
    is_heading: bool = False
    is_block: bool = False  # its one run is finished Markdown
    rows: Sequence[Sequence[Sequence["StyledLine"]]] = ()  # a table's cells, each with its lines

    @classmethod
    def of(cls, runs: Iterable[Run]) -> "StyledLine":
        """Without the space at its ends."""
        kept = tuple(run for run in runs if run.text)
        line = cls("".join(run.text if run.what is Is.TEXT else OBJECT for run in kept), kept)
        return line.cut(0)

    @classmethod
    def block(cls, markdown: str) -> "StyledLine":
        return cls(OBJECT, (Run(markdown, Is.MARKDOWN),), is_block=True)

    @property
    def pieces(self) -> tuple[Run, ...]:
        return self.runs or (Run(self.text),)

    @property
    def words(self) -> str:
        """As it would be typed, a formula as its LaTeX."""
        if not self.runs and "$" not in self.text and "\\" not in self.text:
            return self.text
        runs = with_formulas(list(self.pieces))
        return "".join(run.text for run in runs if run.what is not Is.MARKDOWN)

    @property
    def asks(self) -> bool:
        return self.text.endswith(("?", "？"))

    @property
    def has_figure(self) -> bool:
        return self.is_block or any(run.text.startswith("![") for run in self.runs)

    def cut(self, start: int, end: int | None = None) -> "StyledLine":
        """A part of the line, without the space at its ends."""
        if start and not self.runs and not self.is_heading:
            return StyledLine(
                self.text[start:end].strip(), (), self.number, self.page, 0, self.indent
            )
        part = self.text[start:end].lstrip()
        runs: list[Run] = []
        text = part.rstrip()
        if self.runs:
            at = len(part) - (len(self.text) if end is None else end)
            for run in self.runs:
                length = len(run.text) if run.what is Is.TEXT else 1
                if run.what is not Is.TEXT:
                    runs += [run] if 0 <= at < len(text) else []
                elif at < len(text) and (kept := run.text[max(0, -at) : len(text) - at]):
                    runs.append(run._replace(text=kept))
                at += length
        gap, is_block = 0 if start else self.gap, self.is_block and bool(text)
        return StyledLine(
            text, tuple(runs), self.number, self.page, gap, self.indent, self.is_heading, is_block
        )

    def followed_by(self, other: "StyledLine", space: str = " ") -> "StyledLine":
        runs = (*self.pieces, Run(space), *other.pieces) if self.runs or other.runs else ()
        return replace(self, text=self.text + space + other.text, runs=runs)

    def is_all(self, style: str) -> bool:
        worded = [run for run in self.runs if run.what is not Is.TEXT or _WORDS.search(run.text)]
        texts = [run for run in worded if run.what is Is.TEXT] or worded
        return bool(texts) and all(_has(run, style) for run in texts)

    def without(self, style: str) -> "StyledLine":
        runs = (
            run._replace(emphasis=run.emphasis.replace(style, "", 1)) if _has(run, style) else run
            for run in self.runs
        )
        return replace(self, runs=tuple(runs))


def _has(run: Run, style: str) -> bool:
    return BOLD in run.emphasis if style == BOLD else run.emphasis.count("*") % 2 == 1


def markdown_of(lines: Sequence[StyledLine]) -> str:
    """A line that is bold throughout is so only to stand out on the page."""
    if len(lines) == 1 and not lines[0].runs:
        return text_to_markdown(lines[0].text)
    lines = _with_code(lines)
    blocks: list[str] = []
    for is_block, alike in groupby((line for line in lines if line.text), lambda x: x.is_block):
        if is_block:
            blocks += (line.runs[0].text for line in alike)
            continue
        runs: list[Run] = []
        for line in alike:
            plain = line.without(BOLD) if line.is_all(BOLD) else line
            runs += (Run("\n\n" if line.gap else "\n"), *plain.pieces)
        blocks += paragraphs(runs[1:])
    return document(blocks)


def _with_code(lines: Sequence[StyledLine]) -> Sequence[StyledLine]:
    """A program in plain text keeps its indentation, on which its meaning may rest."""
    coded = [at for at, line in enumerate(lines) if at and _CODE.search(line.text)]
    code = lines[coded[0] : coded[-1] + 1] if coded else []
    if len({line.indent for line in code}) < 2 or any(line.runs for line in code):
        return lines
    margin = min(line.indent for line in code)
    text = "\n".join(" " * (line.indent - margin) + line.text for line in code)
    block = StyledLine.block(f"{fence(text, 3)}\n{text}\n{fence(text, 3)}")
    return [*lines[: coded[0]], block, *lines[coded[-1] + 1 :]]
