"""A bank's problems and skills as its author looks through them."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from unicodedata import normalize

from tutor_app.domain.problem import Gap, Kind, Problem
from tutor_app.services.authoring.composing import texts_of
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.services.mastery.view import Origin
from tutor_app.store.problems import StoredProblem as StoredProblem

ENOUGH_ASKINGS = 8  # mastery takes several right answers; with fewer askings they are repeats


@dataclass(frozen=True)
class SkillSummary:
    name: str
    origin: Origin
    problems: int  # those that can be asked
    too_few: bool


class State(StrEnum):
    IN_USE = "in use"
    RETIRED = "retired"
    LACKS_IMAGE = "lacks image"
    UNTAGGED = "untagged"


@dataclass(frozen=True)
class Query:
    words: str = ""  # each must occur somewhere in the problem
    skill: str | None = None
    topic: str | None = None
    kind: Kind | None = None
    state: State = State.IN_USE


class Listed:
    """A problem, with its words made ready for searching."""

    __slots__ = ("mistakes", "stored", "words")

    def __init__(self, stored: StoredProblem) -> None:
        self.stored = stored
        self.words = _folded("\n".join(texts_of(stored.problem)))
        asked = (stored.problem, *stored.problem.steps)
        parts: list[Problem | Gap] = [*asked, *(gap for each in asked for gap in each.gaps)]
        names = [choice.misconception for part in parts for choice in part.choices]
        names += [mistake.name for part in parts for mistake in part.misconceptions]
        self.mistakes = tuple(filter(None, names))


class Catalogue:
    """Never changes, so it can be built in one thread and searched in another."""

    def __init__(self, bank_model: BankModel, listed: dict[int, Listed]) -> None:
        self._bank_model, self.listed = bank_model, listed
        self.bank = bank_model.bank
        self.skills = skill_summaries(bank_model)
        self.topics = sorted({outline.topic for outline in bank_model.outlines} - {""})
        self.tags = sorted({skill for outline in bank_model.outlines for skill in outline.skills})
        self.misconceptions = sorted({name for each in listed.values() for name in each.mistakes})

    def skills_of(self, number: int) -> tuple[str, ...]:
        """Its tags, or the groups that stand in for them."""
        return self._bank_model.skills_of[self._bank_model.index[number]]

    def find(self, query: Query) -> list[StoredProblem]:
        """In the bank's order."""
        matching = list(self.listed.values())
        for word in _folded(query.words).split():
            matching = [each for each in matching if word in each.words]
        retired = query.state is State.RETIRED
        found = [each.stored for each in matching if each.stored.retired == retired]
        if query.state is State.LACKS_IMAGE:
            found = [stored for stored in found if stored.lacks_image]
        if query.state is State.UNTAGGED:
            found = [stored for stored in found if not stored.problem.skills]
        if query.skill is not None:
            found = [stored for stored in found if query.skill in self.skills_of(stored.number)]
        if query.topic is not None:
            found = [stored for stored in found if stored.problem.topic == query.topic]
        if query.kind is not None:
            found = [stored for stored in found if stored.problem.kind == query.kind]
        return found


def skill_summaries(bank_model: BankModel) -> list[SkillSummary]:
    problems: Counter[str] = Counter()
    askings: Counter[str] = Counter()
    for outline, names in zip(bank_model.outlines, bank_model.skills_of, strict=True):
        if outline.askable:
            for name in names:
                problems[name] += 1
                askings[name] += outline.variants
    return [
        SkillSummary(
            name, origin, problems[name], origin is Origin.TAGGED and askings[name] < ENOUGH_ASKINGS
        )
        for name, origin in zip(bank_model.skills, bank_model.origins, strict=True)
        if problems[name]
    ]


def _folded(text: str) -> str:
    return normalize("NFKC", text).casefold()
