"""HTML's lists and tables as Markdown blocks, once their content has been converted."""

import re
from xml.etree.ElementTree import Element

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.io.xml_tree import tag_of

MAX_SPAN = 30  # of a table's cell, in rows or columns
MAX_COLUMNS = 200

_LETTERS = {
    "a": "abcdefghijklmnopqrstuvwxyz",
    "i": ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"),
}


def listing(items: list[str], element: Element) -> list[str]:
    is_ordered = tag_of(element) == "ol"
    start, style = _number(element.get("start"), 10**6), element.get("type", "")
    letters = _LETTERS.get(style.lower(), ())
    if is_ordered and 0 < start <= len(letters) - len(items) + 1:
        # Choices refer to such items by their letters, which a Markdown list would lose.
        labels = [label if style.islower() else label.upper() for label in letters[start - 1 :]]
        return [f"{label}. {item}" for label, item in zip(labels, items, strict=False)]
    lines = []
    for number, item in enumerate(items, start):
        bullet = f"{number}. " if is_ordered else "- "
        lines.append(bullet + re.sub(r"\n(?=.)", "\n" + " " * len(bullet), item))
    return ["\n".join(lines)] if lines else []


def table(cells: list[list[tuple[Element, list[str]]]]) -> list[str]:
    """`cells` has, row by row, each cell's element and blocks. The first row is the header."""
    rows: list[dict[int, list[str]]] = []
    taken_until: dict[int, int] = {}  # column: the first row that no cell above reaches into
    for row_of_cells in cells:
        placed, column = {}, 0
        for cell, blocks in row_of_cells:
            while taken_until.get(column, 0) > len(rows):
                column += 1
            if column >= MAX_COLUMNS:
                raise InvalidProblem(
                    Phrase("It has a table of more than {0} columns.", MAX_COLUMNS)
                )
            placed[column] = blocks
            for _ in range(_number(cell.get("colspan"), MAX_SPAN) or 1):
                taken_until[column] = len(rows) + _number(cell.get("rowspan"), MAX_SPAN)
                column += 1
        rows.append(placed)
    rows = [row for row in rows if any(row.values())]
    inside = [block for row in rows for blocks in row.values() for block in blocks]
    width = max((max(row) + 1 for row in rows), default=0)
    if width < 2 or len(inside) < 2 or any(block.startswith(("| ", "```")) for block in inside):
        return inside  # a table used for layout
    lines = [
        [_cell(row.get(column, [])) for column in range(max(row) + 1 if index else width)]
        for index, row in enumerate(rows)
    ]
    lines.insert(1, ["---"] * width)
    return ["\n".join(f"| {' | '.join(line)} |" for line in lines)]


def _cell(blocks: list[str]) -> str:
    inline = (block[1:-1] if block.startswith("$$") else block for block in blocks)
    return " ".join(" ".join(inline).split()).replace("|", r"\|")


def _number(text: str | None, highest: int) -> int:
    return min(int(text), highest) if text and re.fullmatch("[0-9]{1,9}", text) else 1
