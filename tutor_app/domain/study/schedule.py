"""Where a card stood in another program, whose reviews had brought it there."""

from typing import NamedTuple


class CardSchedule(NamedTuple):
    suspended: bool = False
    reviewed: float | None = None  # the last time; None for a new card, of which no more is said
    due: float = 0.0
    learned: bool = False  # past its learning steps
    stability: float = 0.0  # in days, as FSRS has it
    difficulty: float = 0.0  # from 1 to 10
