"""Questions with no labels at all: a question mark, then bare choices, then perhaps the key."""

from collections.abc import Callable, Sequence

from tutor_app.domain.phrases import Phrase
from tutor_app.formats.banks.text.items import TextItem
from tutor_app.formats.banks.text.labels import LETTERS, label_of
from tutor_app.formats.banks.text.lines import StyledLine


def unlabelled_items(
    lines: Sequence[StyledLine], tell: Callable[[str], None]
) -> tuple[list[TextItem], list[StyledLine]] | None:
    """Also the lines before the first. None unless most of the text is of this shape."""
    blocks = _blocks(lines)
    asked = [block for block in blocks if _asks(block[0]) and len(block) <= 9]
    size = max((len(block) for block in asked), default=0)
    asked = [
        block for block in blocks if (_asks(block[0]) and len(block) <= 9) or len(block) == size > 3
    ]
    if len(asked) < 2 or 4 * sum(map(len, asked)) < 3 * len(lines):
        return None
    items = [TextItem(b[0], stem=[b[0].cut(label_of(b[0].text).end), *b[1:]]) for b in asked]
    listed = [item for item in items if len(item.stem) > 3]
    for extra in (1, 2, 3):  # such as the points, after a lettered key
        if listed and all(
            len(x.stem) > 3 + extra and x.stem[-1 - extra].text in "ABCD" for x in listed
        ):
            for item in listed:
                del item.stem[-extra:]
            break
    lasts = [item.stem[-1].text for item in listed]
    repeats = [
        x.stem[-1].text.casefold() in [y.text.casefold() for y in x.stem[1:-1]] for x in listed
    ]
    places = [
        int(x) if x.isdecimal() and len(x) == 1 else LETTERS.get(x, ("", -1))[1] for x in lasts
    ]
    if 4 * sum(repeats) > 3 * len(listed):
        for item in listed:
            item.key = [item.stem.pop()]
    elif listed and all(0 <= at < len(x.stem) - 1 for at, x in zip(places, listed, strict=True)):
        first = min(1, *places)
        tell(
            Phrase(
                "The line after the choices is taken as the place of the right one, from {0}.",
                first,
            )
        )
        for place, item in zip(places, listed, strict=True):
            item.stem.pop()
            item.key = item.stem[1 + place - first :][:1]
    taken = set(map(id, asked))
    return items, [line for block in blocks if id(block) not in taken for line in block]


def _asks(line: StyledLine) -> bool:
    return line.asks or "___" in line.text


def _blocks(lines: Sequence[StyledLine]) -> list[list[StyledLine]]:
    """Set apart by blank lines, or of one length, or else each from a question to the next."""
    for size in range(4, 9):
        if (
            lines
            and len(lines) % size == 0
            and 2 * sum(map(_asks, lines[::size])) > len(lines) / size
        ):
            if sum(map(_asks, lines)) == sum(map(_asks, lines[::size])):
                return [list(lines[at : at + size]) for at in range(0, len(lines), size)]
    blocks: list[list[StyledLine]] = []
    for line in lines:
        if not blocks or _asks(line) or (line.gap and len(blocks[-1]) > 1):
            blocks.append([])
        blocks[-1].append(line)
    return blocks
