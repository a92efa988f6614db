"""A learner's state in a bank of facts: each card is scheduled by itself, with FSRS."""

import random
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, date, datetime

import numpy as np
from fsrs import Card, Rating, Scheduler, State

from tutor_app.domain.study.reasons import Reason
from tutor_app.domain.study.reviews import after_today, start_of_day
from tutor_app.domain.study.scope import Goal
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.services.mastery.completion import TRIED, Attainment
from tutor_app.services.mastery.learner_state import LearnerState, Next
from tutor_app.services.mastery.view import SkillChart, SkillStatus
from tutor_app.store.answers.log import Answer

CardKey = tuple[int, int]  # problem index, card

LEARN_AHEAD_SECONDS = 20 * 60  # with nothing else to do, a card being learned comes back early

# Without fuzz, replaying the log always gives the same schedule.
_scheduler = Scheduler(enable_fuzzing=False)


class FactState(LearnerState):
    """A topic's progress is the share of its cards that have left the learning steps."""

    def __init__(self, bank_model: BankModel, last_correction: int | None) -> None:
        super().__init__(bank_model, last_correction)
        self._cards: dict[CardKey, Card] = {}
        self._new_on: Counter[date] = Counter()
        self._seen_on: dict[int, date] = {}
        self._skipped_on: dict[CardKey, date] = {}
        self._last: CardKey | None = None
        self._learned: Counter[int] = Counter()
        self._tried: dict[CardKey, tuple[int, float, float, float]] = {}  # as in `TRIED`
        self._all = [
            (problem, card)
            for problem in bank_model.in_order
            if bank_model.askable[problem]
            for card in range(bank_model.outlines[problem].cards)
        ]
        self._totals = Counter(topic for key in self._all for topic in self._topics(key))

    def choose(self, rng: random.Random, now: float, goals: Sequence[Goal]) -> Next | None:
        today = date.fromtimestamp(now)
        waiting = sorted(
            (self._due(card, now), key)
            for key, card in self._cards.items()
            if self._askable(key) and self._skipped_on.get(key) != today
        )
        if waiting and waiting[0][0] <= now:
            return self._again(waiting[0][1])
        for goal in goals:
            for key, (problem, place, *_) in self._tried.items():
                put_off = self._skipped_on.get(key) == today
                if place < goal.solve_after[problem] and self._askable(key) and not put_off:
                    return Next(*key, Reason.SET.value)
        if self._new_on[today] < self.bank_model.bank.new_cards_per_day:
            for key in (key for goal in goals for key in self._within(goal)):
                # A card's reverse would be given away by having just seen the card.
                put_off = today in (self._seen_on.get(key[0]), self._skipped_on.get(key))
                if key not in self._cards and not put_off:
                    return Next(*key, Reason.NEW_CARD.about(self.bank_model.skills_of[key[0]]))
        soon = [
            key
            for due, key in waiting
            if due <= now + LEARN_AHEAD_SECONDS and self._cards[key].state != State.Review
        ]
        return self._again(min(soon, key=lambda key: key == self._last)) if soon else None

    def practise(self, rng: random.Random, skill: int, goal: Goal) -> Next:
        """Cards being learned, then new ones, then the rest, whatever the day's limit."""

        def turn(key: CardKey) -> tuple[bool, float, float]:
            card = self._cards.get(key)
            put_off = key == self._last or self._skipped_on.get(key) == today
            if card is None:
                return put_off, self.last_time, 0.0
            return put_off, card.due.timestamp(), self._tried[key][1]

        today = date.fromtimestamp(self.last_time) if self.last_time else None
        return Next(*min(self._within(goal), key=turn), Reason.CHOSEN.about(self._named([skill])))

    def attainment(self) -> Attainment:
        tried = [row for key, row in self._tried.items() if self._askable(key)]
        return Attainment(np.zeros(len(self.bank_model.skills), np.bool_), np.array(tried, TRIED))

    def reviews_due(self, now: float) -> int:
        return sum(
            self._due(card, now) <= now for key, card in self._cards.items() if self._askable(key)
        )

    def next_due(self, now: float, scope: Goal) -> float | None:
        dues = [self._due(card, now) for key, card in self._cards.items() if self._askable(key)]
        dues += [now for key in self._within(scope) if key not in self._cards]
        tomorrow = start_of_day(now, 1)
        return min((due if due > now else tomorrow for due in dues), default=None)

    def statuses(self, now: float) -> list[SkillStatus]:
        return [self._status(k, n, self._learned[k]) for k, n in sorted(self._totals.items())]

    def chart(self, status: SkillStatus) -> SkillChart:
        points = tuple(self.points[self.bank_model.skill_index[status.name]])
        return SkillChart(status, 0.0, points, 1.0, None)

    def _holds(self, skill: int) -> bool:
        return 0 < self._totals[skill] == self._learned[skill]

    def _answered(self, problem: int, skills: list[int], answer: Answer) -> list[int]:
        key, day = (problem, answer.card), date.fromtimestamp(answer.time)
        moment = datetime.fromtimestamp(answer.time, UTC)
        self._new_on[day] += key not in self._cards
        before = self._cards.get(key) or Card(card_id=answer.number, due=moment)
        rating = Rating.Good if answer.correct and not answer.hints else Rating.Again
        after = self._cards[key] = _scheduler.review_card(before, rating, moment)[0]
        self._seen_on[problem], self._last = day, key
        if self._askable(key):
            gain = (after.state == State.Review) - (before.state == State.Review)
            self._learned.update(dict.fromkeys(skills, gain))
        *_, learned_until, worked_at = self._tried.get(key, (-np.inf, 0.0))
        if State.Review in (before.state, after.state):
            learned_until = np.inf if after.state == State.Review else answer.place
        worked_at = worked_at if before.state == State.Review else answer.time
        self._tried[key] = problem, answer.place, learned_until, worked_at
        return []

    def _skipped(self, problem: int, answer: Answer) -> None:
        self._skipped_on[problem, answer.card] = date.fromtimestamp(answer.time)

    def _charted(self, skill: int) -> float:
        return self._learned[skill] / max(self._totals[skill], 1)

    def _again(self, key: CardKey) -> Next:
        learned = self._cards[key].state == State.Review
        return Next(*key, (Reason.DUE_CARD if learned else Reason.LEARNING_CARD).value)

    def _within(self, goal: Goal) -> list[CardKey]:
        allowed = goal.problems.tolist()
        return [key for key in self._all if allowed[key[0]]]

    def _askable(self, key: CardKey) -> bool:
        outline = self.bank_model.outlines[key[0]]
        return outline.askable and key[1] < outline.cards

    def _topics(self, key: CardKey) -> list[int]:
        return [self.bank_model.skill_index[name] for name in self.bank_model.skills_of[key[0]]]

    @staticmethod
    def _due(card: Card, now: float) -> float:
        """A learned card is due for the whole of its day, so one sitting clears the day's work."""
        if card.last_review and after_today(card.last_review.timestamp(), now):
            return 0.0
        due = card.due.timestamp()
        return start_of_day(due) if card.state == State.Review else due
