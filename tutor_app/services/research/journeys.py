"""Simulated learners who go through a whole course, by real sessions, a day at a time."""

import random
from collections.abc import Collection
from dataclasses import dataclass, field

from tutor_app.domain.marking import guess_chance, right_response, wrong_response
from tutor_app.domain.study.prerequisites import all_before
from tutor_app.services.research.trust import SimulatedCourse
from tutor_app.services.study.view import Asked, Offer

SLIP, LEARNS = 0.1, 0.35
PROBLEMS_A_DAY, MOST_PROBLEMS_A_SKILL = 60, 80


@dataclass
class Journey:
    placement_questions: int = 0
    placed_out: set[str] = field(default_factory=set)
    asked: list[tuple[str, ...]] = field(default_factory=list)  # each later problem's skills
    most_units_open: int = 0  # with a skill that is begun, and was never mastered
    unit_tests: int = 0
    days: int = 1
    finished: bool = False


class Traveller:
    """Can do, or learn, a skill only while they have all that comes before it. They may slip."""

    def __init__(
        self, course: SimulatedCourse, knows: Collection[str], seed: int, slip: float = SLIP
    ) -> None:
        self._course, self._rng, self._slip = course, random.Random(seed), slip
        self.knows, self.session, self.journey = set(knows), course.enrol(seed), Journey()
        bank = course.bank_model
        self._before = {name: all_before(name, bank.rules.prerequisites) for name in bank.skills}
        self._begun: set[str] = set()
        self._once_mastered: set[str] = set()

    def take_placement(self) -> None:
        asked = self.session.take_placement().problem
        while asked and asked.placing:
            self._answer(asked)
            self.journey.placement_questions += 1
            asked = self.session.next_problem()
        self.journey.placed_out = self.session.placed_out()

    def study(self, most: int | None = None) -> Journey:
        """Until all is mastered, or for so many problems, or a new day brings nothing to do."""
        journey, units, today = self.journey, self._course.bank_model.units, 0
        for _ in range(most or MOST_PROBLEMS_A_SKILL * len(units)):
            mastered = self.session.mastered()
            self._once_mastered |= mastered
            journey.finished = len(mastered) == len(units)
            asked = self.session.next_problem()
            if journey.finished and not (asked and asked.in_test):
                break
            if asked is None or not asked.counts or today >= PROBLEMS_A_DAY:
                if not today:
                    break
                self._course.next_day()
                journey.days, today = journey.days + 1, 0
                continue
            today += 1
            journey.asked.append(asked.skills)
            self._begun.update(asked.skills)
            open_units = {units[name] for name in self._begun - self._once_mastered}
            journey.most_units_open = max(journey.most_units_open, len(open_units))
            self._answer(asked)
        return journey

    def _answer(self, asked: Asked) -> None:
        rng, showing = self._rng, asked.showing
        ready = [name for name in asked.skills if self._before[name] <= self.knows]
        able = self.knows.issuperset(asked.skills) and len(ready) == len(asked.skills)
        right = rng.random() < (1 - self._slip if able else guess_chance(showing.problem))
        given = right_response(showing) if right else wrong_response(showing, rng)
        view = self.session.answer(given, retry=False)
        if not asked.in_test:
            self.knows.update(name for name in ready if rng.random() < LEARNS)
        if any(remark.offer is Offer.UNIT_TEST for remark in view.remarks):
            self.session.take_unit_test()
            self.journey.unit_tests += 1
