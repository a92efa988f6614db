"""A simulated learner who studies through a real session, perhaps with one unhelpful habit."""

import random

from tutor_app.domain.marking import guess_chance, mark_response, right_response, wrong_response
from tutor_app.domain.problem import Problem
from tutor_app.domain.showing import Showing, show
from tutor_app.domain.study.signals import Sign
from tutor_app.domain.verdict import Response, Verdict
from tutor_app.services.session import StudySettings
from tutor_app.services.study.view import Asked
from tutor_app.services.tutor import Tutor

PRIOR, SLIP, LEAST_GUESS = 0.25, 0.08, 0.1
LEARN_RATES, HINT_RATES, PACES = (0.12, 0.4), (0.15, 0.5), (8.0, 40.0)  # from and to, by learner
HABIT_SHARE = 0.7  # of the occasions for a habit, those on which it shows
_HASTY_SECONDS = 1.8
_DRAWS_FOR_A_MISTAKE = 8


class SimulatedPupil:
    """Holds each skill or not, and may learn one that is missing from any problem that needs it."""

    def __init__(self, tutor: Tutor, name: str, seed: int, now: float) -> None:
        self._rng = rng = random.Random(seed)
        self.now = now
        settings = StudySettings(seed=rng.getrandbits(32), clock=lambda: self.now)
        self.session = tutor.session(name, settings=settings)
        self.learn_rate, self._hint_rate = rng.uniform(*LEARN_RATES), rng.uniform(*HINT_RATES)
        self._pace = rng.uniform(*PACES)
        self.held = {skill for skill in self.session.mastery() if rng.random() < PRIOR}
        self.habit: Sign | None = None
        self.true_problems: dict[str, Problem] = {}  # by id, where the bank's key is wrong
        self.wronged = ""  # the token of a right answer that was marked wrong
        self._blocked: set[str] = set()
        self._rule = ""

    def study(self, problems: int) -> bool:
        """False if the session ran out of problems first."""
        for _ in range(problems):
            if (asked := self.session.next_problem()) is None:
                return False
            self._answer(asked)
        return True

    def _answer(self, asked: Asked) -> None:
        rng, showing = self._rng, asked.showing
        missing = [skill for skill in asked.skills if skill not in self.held]
        habit = self.habit if rng.random() < HABIT_SHARE else None
        self._meet(missing, showing)
        lost = self.habit is Sign.CONFUSION
        chance = max(guess_chance(showing.problem), LEAST_GUESS) if missing or lost else 1 - SLIP
        hints, pace = 0, self._pace
        if habit is Sign.GUESSING:
            chance, pace = guess_chance(showing.problem), _HASTY_SECONDS
        elif habit is Sign.RUSHING_HINTS:
            hints, pace = asked.hints_left, _HASTY_SECONDS
        elif missing and self.habit is not Sign.AVOIDING_HELP and rng.random() < self._hint_rate:
            hints = rng.randint(0, asked.hints_left) or min(asked.hints_left, 1)
            chance += (1 - chance) / 4
        for _ in range(hints):
            self.session.hint()
        self.now += pace * (1 + hints / 2) * rng.lognormvariate(0, 0.5)
        if rng.random() < chance:
            if self.session.submit(self._right(asked)).verdict != Verdict.RIGHT:
                self.wronged = asked.token
        else:
            self.session.submit(self._wrong(showing, habit is Sign.MISCONCEPTION))
        # Who will not take help is only worth noticing while they fail, so they learn slowly.
        rate = self.learn_rate / (5 if self.habit is Sign.AVOIDING_HELP else 1)
        learnable = [skill for skill in missing if skill not in self._blocked]
        if learnable and not lost and pace > _HASTY_SECONDS and rng.random() < rate:
            self.held.add(rng.choice(learnable))

    def _meet(self, missing: list[str], showing: Showing) -> None:
        """The first skill found missing is the one to be stuck on, or to have a wrong rule for."""
        if self._blocked or len(missing) != 1:
            return
        problem = showing.problem
        rules = [each.name for each in problem.misconceptions]
        rules += [each.misconception for each in problem.choices]
        self._rule = next(filter(None, rules), "")
        if self.habit is Sign.STUCK or (self.habit is Sign.MISCONCEPTION and self._rule):
            self._blocked = set(missing)

    def _right(self, asked: Asked) -> Response:
        true = self.true_problems.get(asked.id)
        return right_response(show(true, asked.showing.seed) if true else asked.showing)

    def _wrong(self, showing: Showing, by_rule: bool) -> Response:
        for _ in range(_DRAWS_FOR_A_MISTAKE if by_rule else 1):
            response = wrong_response(showing, self._rng)
            if by_rule and mark_response(showing, response).misconception == self._rule:
                break
        return response
