"""What a merge found, and what it added."""

from dataclasses import dataclass, field
from enum import StrEnum


class Found(StrEnum):
    KNOWN = "known"
    BY_NAME = "by name"
    NEW = "new"
    WITH_CLASS = "new with their class"
    DELETED = "deleted"  # for good, so their results are left out


@dataclass(frozen=True)
class Arrival:
    file: str
    learner: str
    found: Found
    added: int
    already_here: int


@dataclass
class MergeReport:
    arrivals: list[Arrival] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)  # each names its file and the cause
    banks: set[int] = field(default_factory=set)
    classes: set[str] = field(default_factory=set)  # that a file refused for a namesake may be from
    notes: list[str] = field(default_factory=list)  # where a handed-over class and its banks go
    class_id: int = 0  # of the last such class

    @property
    def added(self) -> int:
        return sum(arrival.added for arrival in self.arrivals)
