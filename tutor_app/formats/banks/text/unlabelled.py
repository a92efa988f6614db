"""Questions with no labels at all: a line for the question, for each choice, and for the key."""

from collections.abc import Iterator, Sequence
from statistics import mean

from tutor_app.formats.banks.spreadsheet.finding import find_layout
from tutor_app.formats.banks.spreadsheet.roles import Role
from tutor_app.formats.banks.text.items import TextItem
from tutor_app.formats.banks.text.labels import LineSign, label_of, without_name
from tutor_app.formats.banks.text.lines import StyledLine, markdown_of
from tutor_app.formats.tables.reading import ReadTable

Blocks = list[Sequence[StyledLine]]

_LONGEST = 10  # lines to a question
_SAMPLE = 300  # lines


def keyed_table(lines: Sequence[StyledLine]) -> tuple[ReadTable, list[StyledLine]] | None:
    """Each question's lines as a row, if a column then names a choice. Also the other lines."""
    lines = list(map(without_name, lines))
    for blocks in (*_of_one_length(lines), _asked(lines)):
        roles = find_layout(_table(blocks[:60])).roles if blocks[1:] else []
        if Role.ANSWER in roles and Role.CHOICE in roles:
            return _table(blocks), _others(lines, blocks)
    return None


def unlabelled_items(lines: Sequence[StyledLine]) -> tuple[list[TextItem], list[StyledLine]]:
    """Also the other lines. There are no items unless most of the text is of this shape."""
    blocks = _asked(lines)
    items = [TextItem(block[0], stem=[_unnumbered(block[0]), *block[1:]]) for block in blocks]
    return items, _others(lines, blocks)


def _table(blocks: Blocks) -> ReadTable:
    rows = ((x[0].number, [markdown_of([y]) for y in (_unnumbered(x[0]), *x[1:])]) for x in blocks)
    return ReadTable(rows, separator="\n")


def _unnumbered(line: StyledLine) -> StyledLine:
    label = label_of(line.text)
    return line.cut(label.end) if label.sign is LineSign.NUMBER else line


def _others(lines: Sequence[StyledLine], blocks: Blocks) -> list[StyledLine]:
    taken = {(line.page, line.number) for block in blocks for line in block}
    return [line for line in _unwrapped(lines) if (line.page, line.number) not in taken]


def _unwrapped(lines: Sequence[StyledLine]) -> list[StyledLine]:
    """The start of a wrapped question is longer than its end, and far longer than any choice."""
    joined: list[StyledLine] = []
    for line in lines:
        *before, last = [len(each.text) for each in joined[-3:]] or [0]
        is_end = (
            line.asks and not line.gap and last > max(30, len(line.text), 2 * max(before or [0]))
        )
        joined.append(joined.pop().followed_by(line) if is_end and not joined[-1].asks else line)
    return joined


def _asks(line: StyledLine) -> bool:
    return line.asks or "___" in line.text


def _of_one_length(lines: Sequence[StyledLine]) -> Iterator[Blocks]:
    """Every so many lines comes a key of one character. Questions are long, or stand out."""
    for size in range(4, min(_LONGEST, len(lines) // 2) + 1):
        columns = [lines[at::size] for at in range(size)]
        if any(all(len(line.text) == 1 for line in column[1:]) for column in columns):
            merits = [mean(map(_merit, column[:_SAMPLE])) for column in columns]
            merits[0] *= 2
            padded = [*lines, *[StyledLine("")] * size]
            starts = range(merits.index(max(merits)), len(lines), size)
            yield [padded[at : at + size] for at in starts]


def _merit(line: StyledLine) -> int:
    return len(line.text) + 200 * (_asks(line) or line.gap > 0 or line.text[-1] in ":…")


def _asked(lines: Sequence[StyledLine]) -> Blocks:
    """Set apart by blank lines, or else each from a question to the next."""
    blocks: list[list[StyledLine]] = []
    for line in _unwrapped(lines):
        if not blocks or _asks(line) or (line.gap and len(blocks[-1]) > 1):
            blocks.append([])
        blocks[-1].append(line)
    short = [block for block in blocks if len(block) < _LONGEST]
    size = max((len(block) for block in short if _asks(block[0])), default=0)
    asked: Blocks = [block for block in short if _asks(block[0]) or len(block) == size > 3]
    return asked if len(asked) > 1 and 4 * sum(map(len, asked)) >= 3 * len(lines) else []
