"""Takes out what belongs to the page and not to any question."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tutor_app.formats.banks.text import vocabulary as words
from tutor_app.formats.banks.text.labels import starts_something
from tutor_app.formats.banks.text.lines import StyledLine

_MARGIN, _EDGE = 0.12, 0.07
_FURNITURE = re.compile(
    rf"(?:{words.PAGE}) ?\d+(?: ?(?:/|\w{{2,3}}) ?\d+)?|[-–—] \d+ [-–—]"
    r"|[_.…\s]{4,}+"  # a line to write on
    r"|(?:[^\W\d]{2,12}+ ?[:：]\s*+[_＿.…/]{3,}+\s*+){2,}+"  # "Name: ____ Date: ____"
    rf"|[(\[]?total\b.{{0,30}}\d+ (?:{words.POINTS})[)\]]?",
    re.IGNORECASE,
)
_BOX = re.compile(r"(?:_{2,}+|\(\s+\))\s*(?=\d+[.)]\s)")  # for the letter, before the number
_WORTH = re.compile(
    rf"[(\[（] ?\d+(?:[.,]5)? ?(?:{words.POINTS})\.? ?[)\]）]$|(?<=[.?_] )\[\d\]$", re.I
)


def without_furniture(lines: Iterable[StyledLine]) -> Iterator[StyledLine]:
    gap = 0
    for line in lines:
        if line.text[-1] in ")]）" and (worth := _WORTH.search(line.text)):
            line = line.cut(0, worth.start())
        if line.text[:1] in "_(" and (box := _BOX.match(line.text)):
            line = replace(line.cut(box.end()), gap=line.gap)
        if not line.text or _FURNITURE.fullmatch(line.text):
            gap = max(gap, line.gap)
        else:
            line.gap, gap = max(gap, line.gap), 0
            yield line


def without_running_lines(
    pages: Sequence[Sequence[tuple[StyledLine, float]]],
) -> Iterator[StyledLine]:
    """Headers and footers recur at one height in a margin, or stand apart at its very edge.

    Each line comes with its height, as a share of the page's.
    """

    def likeness(line: StyledLine, height: float) -> tuple[str, int]:
        return re.sub(r"\d+", "0", line.text), round(200 * height)

    seen = Counter(like for page in pages for like in {likeness(*each) for each in page})
    for page in pages:
        body = [height for _, height in page if _EDGE <= height <= 1 - _EDGE]
        for line, height in page:
            depth = min(height, 1 - height)
            is_labelled = starts_something(line.text.replace("\t", " "))
            if depth < _MARGIN and not is_labelled:
                recurs = seen[likeness(line, height)] >= max(2, len(pages) // 3)
                if recurs or (depth < _EDGE and all(abs(height - at) > 0.025 for at in body)):
                    continue
            yield line
