"""How slow work reports its progress, and how it is stopped."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")

Progress = Callable[[float, str], None]
"""Takes the share done (0 to 1) and the stage in plain words. It raises `Cancelled` to stop."""


class Cancelled(Exception):
    """The user stopped the work."""


def unwatched(share: float, stage: str) -> None:
    """The `Progress` of work that nobody is watching."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """A `Progress` for one stage that fills `start` to `end` of the whole."""
    return lambda share, stage: progress(start + share * (end - start), stage)


def in_stages(items: Sequence[Item], progress: Progress) -> Iterator[tuple[Item, Progress]]:
    """Each item, with an equal part of the progress."""
    for done, item in enumerate(items):
        yield item, part_of(progress, done / len(items), (done + 1) / len(items))
