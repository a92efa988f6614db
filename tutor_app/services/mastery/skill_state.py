"""A learner's state in a bank of skills: the tracer, spaced checks, and the patent's rules."""

import math
import random
from datetime import date

import numpy as np

from tutor_app.domain.study.practice import Practice
from tutor_app.domain.study.reasons import Reason
from tutor_app.domain.study.reviews import Reviews, start_of_day
from tutor_app.domain.study.scope import Goal, goal_of_skills, ready
from tutor_app.domain.study.selection import Mask, choose, plainest
from tutor_app.estimator.tracing.learner import LearnerTrace
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.services.mastery.completion import TRIED, Attainment
from tutor_app.services.mastery.learner_state import LearnerState, Next
from tutor_app.services.mastery.view import SkillChart, SkillStatus
from tutor_app.store.answers.log import Answer, AnswerSource

CHECKS_BEFORE_NEW_WORK = 5  # a day, so that a backlog of checks never crowds out what is set


class SkillState(LearnerState):
    def __init__(self, bank_model: BankModel, last_correction: int | None) -> None:
        super().__init__(bank_model, last_correction)
        self._trace = LearnerTrace(bank_model.mastery_model, bank_model.rules.threshold)
        self._start = self._probability = self._trace.probability
        self._practice = Practice(bank_model.needs)
        self._reviews = Reviews(len(bank_model.skills))
        self._mastered = np.zeros(len(bank_model.skills), dtype=np.bool_)
        self._reopened = np.zeros_like(self._mastered)
        self._tried = np.zeros(len(bank_model.outlines), TRIED)
        self._statuses: list[SkillStatus | None] = [None] * len(bank_model.skills)
        self._outdated = set(range(len(bank_model.skills)))
        self._check_times: list[float] = []
        self._sitting: float | None = None  # its time, if the last answer was in an imported test
        # Nothing shows that a problem belongs in its provisional group, so no other speaks for it.
        self._uncovered = bank_model.options.uses(bank_model.provisional & bank_model.askable)

    def reviews_first(self, now: float) -> bool:
        practice, today = self._practice, start_of_day(now)
        recent = self._check_times[-CHECKS_BEFORE_NEW_WORK:]
        room = sum(start_of_day(each) == today for each in recent) < CHECKS_BEFORE_NEW_WORK
        new_day = not today <= self.last_time < start_of_day(now, 1)
        return room and (new_day or (practice.last_right and not practice.just_skipped))

    def review(self, rng: random.Random, now: float, scope: Goal) -> Next | None:
        due = self._check_dates(now) <= now
        if not due.any():
            return None
        options = self.bank_model.options
        fair = self._fair_checks() & options.needing(due)
        in_scope = fair & scope.problems
        problem = self._plainest(rng, in_scope if in_scope.any() else fair)
        skills = self._named(np.flatnonzero(options.needs[problem] & due).tolist())
        return Next(problem, None, Reason.CHECK.about(skills), self._practice.just_skipped)

    def work(self, rng: random.Random, now: float, goal: Goal, due: date | None) -> Next | None:
        if (reopened := self._reopened & ~self._mastered).any():
            goal = goal.joined(goal_of_skills(self.bank_model.options, reopened))
        work = self._work(rng, goal)
        return work and work._replace(put_off=self._practice.put_off.item(work.problem))

    def practise(self, rng: random.Random, skill: int, goal: Goal) -> Next:
        work = self._work(rng, goal)
        problem = work.problem if work else self._plainest(rng, goal.problems)
        return Next(problem, None, Reason.CHOSEN.about([self.bank_model.skills[skill]]))

    def attainment(self) -> Attainment:
        return Attainment(self._mastered.copy(), self._tried[self._practice.times_answered > 0])

    def reviews_due(self, now: float) -> int:
        return int((self._check_dates(now) <= now).sum())

    def next_due(self, now: float, scope: Goal) -> float | None:
        earliest = float(self._check_dates(now).min(initial=np.inf))
        return earliest if math.isfinite(earliest) else None

    def statuses(self, now: float) -> list[SkillStatus]:
        if self._outdated:
            options, listed, dates = (
                self.bank_model.options,
                self.bank_model.listed,
                self._check_dates(now),
            )
            problems, solved = options.uses(listed), options.uses(listed & self._practice.solved)
            for skill in self._outdated:
                due = dates.item(skill) if math.isfinite(dates[skill]) else None
                self._statuses[skill] = self._status(
                    skill, problems.item(skill), solved.item(skill), due
                )
            self._outdated = set()
        return [status for status in self._statuses if status and status.problems]

    def chart(self, status: SkillStatus) -> SkillChart:
        skill = self.bank_model.skill_index[status.name]
        points, threshold = tuple(self.points[skill]), self.bank_model.rules.threshold
        acquired = self._trace.acquisition(skill) if points else None
        return SkillChart(status, float(self._start[skill]), points, threshold, acquired)

    def _work(self, rng: random.Random, goal: Goal) -> Next | None:
        bank_model, practice = self.bank_model, self._practice
        wanted = ready(bank_model.options, goal, self._mastered, practice, bank_model.waits_for)
        options = bank_model.options.within(goal.problems)
        pick = choose(options, practice, self._mastered, self._trace.worth, rng, wanted)
        if pick is None:
            return None
        if not pick.skills:
            return Next(pick.problem, None, Reason.SET.value)
        reason = pick.reason
        if self.answers and not practice.just_skipped:
            change = self.change_by(self.answers[-1].number)
            if any(bank_model.skills[skill] in change.reopened for skill in pick.skills):
                reason = Reason.REOPENED
        return Next(pick.problem, None, reason.about([bank_model.skills[k] for k in pick.skills]))

    def _fair_checks(self) -> Mask:
        """Failing a problem that also needs a missing skill would say nothing about the others."""
        return self.bank_model.askable & ~self.bank_model.options.needing(~self._mastered)

    def _check_dates(self, now: float) -> np.ndarray:
        checkable = self.bank_model.options.uses(self._fair_checks()) > 0
        return np.where(checkable, self._reviews.due_at(now), np.inf)

    def _plainest(self, rng: random.Random, problems: Mask) -> int:
        return plainest(self.bank_model.options, self._practice, problems, rng)

    def _holds(self, skill: int) -> bool:
        return self._mastered.item(skill)

    def _answered(self, problem: int, skills: list[int], answer: Answer) -> list[int]:
        right, hinted, bank_model = bool(answer.correct), answer.hints > 0, self.bank_model
        held = [skill for skill in skills if self._holds(skill)]
        due = [skill for skill in held if self._reviews.is_due(skill, answer.time)]
        failed = due if not right and held == skills else []
        passed = due if right and not hinted else []
        unsolved = not self._practice.solved[problem]
        tested = answer.source == AnswerSource.TEST
        if self._sitting not in (None, answer.time):
            self._trace.end_sitting()
        self._sitting = answer.time if tested else None
        self._trace.observe(problem, right, hinted, answer.variant, tested)
        self._practice.answered(problem, right, hinted, answer.place)
        worked_at = self._tried["worked_at"][problem] if held == skills else answer.time
        self._tried[problem] = problem, answer.place, self._practice.solved_at[problem], worked_at
        self._probability = self._trace.probability
        if unsolved and right and not hinted and bank_model.askable[problem]:
            self._uncovered[skills] -= int(bank_model.provisional[problem])
        for skill in failed:
            self._trace.reopen(skill)
        for skill in passed:
            self._reviews.passed(skill, answer.time)
        if failed or passed:
            self._check_times.append(answer.time)
        for skill in skills:
            self._decide(skill, answer.time)
        return passed

    def _decide(self, skill: int, moment: float) -> None:
        mastered = self._trace.has_mastered(skill) and not self._uncovered[skill]
        if mastered and not self._mastered[skill]:
            self._reviews.start(skill, moment)
        elif self._mastered[skill] and not mastered:
            self._reviews.stop(skill)
            self._reopened[skill] = True
        # Which checks are fair depends on every skill's mastery.
        changed = mastered != self._mastered[skill]
        self._outdated.update(range(len(self._statuses)) if changed else [skill])
        self._mastered[skill] = mastered

    def _skipped(self, problem: int, answer: Answer) -> None:
        self._practice.skipped(problem)

    def _charted(self, skill: int) -> float:
        return self._probability.item(skill)
