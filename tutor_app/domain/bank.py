"""A bank of problems, as it is read from or written to a file."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from tutor_app.domain.problem import Problem
from tutor_app.domain.study.prerequisites import Prerequisites


class BankType(StrEnum):
    SKILLS = "skills"  # doing one problem says something about others
    FACTS = "facts"  # each card is learned by itself


@dataclass(frozen=True)
class Bank:
    name: str
    problems: tuple[Problem, ...]
    description: str = ""
    holds: BankType = BankType.SKILLS
    # A name includes a digest of the picture, so equal text means equal pictures.
    images: Mapping[str, bytes] = field(default_factory=dict)
    prerequisites: Prerequisites = field(default_factory=dict)
    lessons: Mapping[str, str] = field(default_factory=dict)  # Markdown, by skill


def labels_of(problems: Iterable[Problem]) -> set[str]:
    """What may stand for a skill: each problem's tags, else its topic."""
    return {name for each in problems for name in each.skills or [each.topic] if name}
