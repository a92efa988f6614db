"""What marking says about an answer."""

from dataclasses import dataclass
from enum import StrEnum

Response = str | tuple[str, ...]
"""What a learner gave, by identity and never by position.

| kind               | response                              |
| ------------------ | ------------------------------------- |
| typed kinds        | the text as typed                     |
| choice, true-false | the choice's text                     |
| multiple           | the texts of the ticked choices       |
| matching           | for each shown left, the right's text |
| ordering           | the items, in the learner's order     |
| gaps               | one string for each gap               |
| self-graded        | "right" or "wrong"                    |
"""


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNREADABLE = "unreadable"  # not counted: the problem stays open
    WITHHELD = "withheld"  # in a test, until the teacher releases it; marking never gives it

    @classmethod
    def of(cls, right: bool) -> "Verdict":
        return cls.RIGHT if right else cls.WRONG


@dataclass(frozen=True, slots=True)
class Marked:
    verdict: Verdict
    commentary: str = ""  # Markdown aimed at this very answer, or help with the format
    misconception: str = ""  # the name of the wrong rule that gives this answer
    parts: tuple[bool, ...] = ()  # for each gap, left, place in the order, or shown tick box
    query: str = ""  # about a likely slip: study asks this once, before it counts the answer
    mistyped: str = ""  # the word that is queried, unless it proves to be a real one


@dataclass(frozen=True, slots=True)
class Reading:
    """How a half-typed answer is understood. It says nothing of whether that is right."""

    readable: bool
    markdown: str  # the answer as it is read, or help with the format


class Unreadable(Exception):
    """Text is not in the notation expected. The message is Markdown that says what would be."""
