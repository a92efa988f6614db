"""The parts of a skill: sets of its problems that a learner could fail while passing the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import reduce
from operator import attrgetter, or_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.study.profile import Feature, Profile

LARGE_SHARE = 0.25
HARDER_SHARE = 1 / 3


class PartKind(Enum):
    COMBINATION = Phrase("problems that also need {0}")
    TOPIC = Phrase("problems on “{0}”")
    LATER_TOPICS = Phrase("problems on other topics than “{0}”")
    FEATURE = "{0}"
    HARDER = Phrase("the harder problems")
    # To name the misconception would be to give the trick away.
    MISCONCEPTION = Phrase("problems with a common trap in them")
    TEMPLATE = Phrase("one that was missed before, with new numbers")


# Every skill has such parts, whatever it is about.
GENERAL = (PartKind.COMBINATION, PartKind.HARDER)
_OFTEN_MISSED = PartKind.HARDER, "often missed"


class Item(NamedTuple):
    """A problem, as far as parts care."""

    skills: tuple[int, ...]
    topic: str
    profile: Profile
    original: int  # the first of its copies
    variants: int  # 0 if it cannot be asked
    position: int
    often_missed: bool


@dataclass(eq=False, slots=True)
class Part:
    kind: PartKind
    name: str
    problems: NDArray[np.int64]
    large: bool
    # How many askings it has, by the other skills that they need, as the bits of a number.
    askings: dict[int, int]
    _partners: int = field(init=False)
    _all_askings: int = field(init=False)

    def __post_init__(self) -> None:
        self._partners, self._all_askings = reduce(or_, self.askings, 0), sum(self.askings.values())

    @property
    def words(self) -> str:
        if self.kind is PartKind.FEATURE:
            return Feature[self.name].value
        return self.kind.value.of(self.name) if "{0}" in self.kind.value else self.kind.value

    def askings_without(self, skills: int) -> int:
        if not skills & self._partners:
            return self._all_askings
        return sum(count for others, count in self.askings.items() if not others & skills)


class SkillParts:
    """Those of one skill. Copies of a question count once towards a part's size."""

    def __init__(
        self, skill: int, problems: Sequence[int], items: Sequence[Item], names: Sequence[str]
    ) -> None:
        self._skill, self._items = skill, items
        self._size = len({items[problem].original for problem in problems})
        members = defaultdict(list)
        harder_from = self._harder_from(problems)
        first = min(
            (items[problem] for problem in problems), key=attrgetter("position"), default=None
        )
        for problem in problems:
            for label in self._labels(items[problem], names, harder_from):
                members[label].append(problem)
            if first and first.topic and items[problem].topic != first.topic:
                members[PartKind.LATER_TOPICS, first.topic].append(problem)
        if len(members[_OFTEN_MISSED]) < LARGE_SHARE * self._size:
            del members[_OFTEN_MISSED]  # so few may well be chance
        self.whole = self._part(PartKind.HARDER, "", problems)
        # Labels that pick out the same problems are one part, under the plainest of their names.
        distinct: dict[tuple[int, ...], Part] = {}
        for label in sorted(members, key=lambda label: list(PartKind).index(label[0])):
            if len(own := tuple(members[label])) < len(problems) and own not in distinct:
                distinct[own] = self._part(*label, own)
        self.all = list(distinct.values())
        self.large = [part for part in self.all if part.large]
        self.sampled = [part for part in self.all if part.large or part.kind not in GENERAL]
        self.of: dict[int, list[Part]] = {problem: [] for problem in problems}
        templates = defaultdict(list)
        for problem in problems:
            if items[problem].variants > 1 and self._size > 1:
                templates[items[problem].original].append(problem)
        for copies in map(tuple, templates.values()):
            if copies not in distinct:
                distinct[copies] = self._part(PartKind.TEMPLATE, "", copies)
        for own, part in distinct.items():
            for problem in own:
                self.of[problem].append(part)

    def _labels(
        self, item: Item, names: Sequence[str], harder_from: int
    ) -> Iterator[tuple[PartKind, str]]:
        yield from ((PartKind.COMBINATION, names[k]) for k in item.skills if k != self._skill)
        yield from ((PartKind.FEATURE, name) for name in item.profile.features)
        yield from ((PartKind.MISCONCEPTION, name) for name in item.profile.misconceptions)
        if item.topic:
            yield PartKind.TOPIC, item.topic
        if self._items[item.original].position >= harder_from:
            yield PartKind.HARDER, ""
        if item.often_missed:
            yield _OFTEN_MISSED

    def _harder_from(self, problems: Sequence[int]) -> int:
        """Authors put easy problems first. Combinations often come last, and are parts already."""
        items = [self._items[problem] for problem in problems]
        fewest = min((len(item.skills) for item in items), default=0)
        plain = {
            self._items[item.original].position for item in items if len(item.skills) == fewest
        }
        return sorted(plain)[int(len(plain) * (1 - HARDER_SHARE))] if plain else 0

    def _part(self, kind: PartKind, name: str, problems: Sequence[int]) -> Part:
        distinct = {self._items[problem].original: self._items[problem] for problem in problems}
        askings: Counter[int] = Counter()
        for item in distinct.values():
            askings[sum(1 << k for k in item.skills if k != self._skill)] += item.variants
        large = kind is not PartKind.TEMPLATE and len(distinct) >= LARGE_SHARE * self._size
        large |= (kind, name) == (PartKind.HARDER, "")
        return Part(kind, name, np.array(problems, dtype=np.int64), large, askings)


class BankParts:
    """A skill's parts are worked out when they are first wanted, once for all learners."""

    def __init__(self, items: Sequence[Item], names: Sequence[str]) -> None:
        self.items, self._names = items, names
        self._problems: list[list[int]] = [[] for _ in names]
        self._parts: dict[int, SkillParts] = {}
        for problem, item in enumerate(items):
            for skill in item.skills if item.variants else ():
                self._problems[skill].append(problem)

    def __getitem__(self, skill: int) -> SkillParts:
        return self._parts.get(skill) or self._parts.setdefault(
            skill, SkillParts(skill, self._problems[skill], self.items, self._names)
        )
