"""One learner in one bank, as one reading of the file found them, and what may be written of it."""

import random
from dataclasses import dataclass
from functools import cached_property
from typing import cast
from uuid import uuid4

from tutor_app.domain.showing import Showing, show
from tutor_app.domain.study.scope import Goal
from tutor_app.domain.verdict import Marked, Response, Verdict
from tutor_app.services.mastery.goals import scope_of
from tutor_app.services.mastery.learner_state import LearnerState, Next
from tutor_app.services.mastery.tasks import Task, tasks_of
from tutor_app.services.mastery.withdrawn import Withdrawn, announcement, lasting, withdrawn
from tutor_app.services.study.placement import Placement, suits_a_test
from tutor_app.services.study.view import Asked
from tutor_app.store.answers.log import NewAnswer
from tutor_app.store.banks import StoredBank
from tutor_app.store.store import Store
from tutor_app.store.study.announcements import Announcement
from tutor_app.store.study.bookmarks import Bookmark
from tutor_app.store.study.open_problems import OpenProblem
from tutor_app.store.study.placements import Span

DRAWS_FOR_A_NEW_VARIANT = 8


@dataclass
class Agenda:
    store: Store
    learner: int
    state: LearnerState
    bookmark: Bookmark  # follows what is written through this object
    now: float

    @property
    def bank(self) -> StoredBank:
        return self.state.bank_model.bank

    @cached_property
    def scope(self) -> Goal:
        return scope_of(self.store, self.state.bank_model, self.bookmark.assignments)

    @cached_property
    def practisable(self) -> list[str]:
        bank_model, scope = self.state.bank_model, self.scope
        offered = scope.skills | (bank_model.options.uses(scope.singly) > 0)
        return [name for name, on_offer in zip(bank_model.skills, offered, strict=True) if on_offer]

    def skills_of(self, number: int) -> tuple[str, ...]:
        bank_model = self.state.bank_model
        return bank_model.skills_of[bank_model.index[number]]

    def tasks(self) -> list[Task]:
        whose = self.state.bank_model, self.state.attainment(), self.learner
        return tasks_of(self.store, *whose, self.bookmark.assignments, self.now)

    def withdrawn(self) -> list[Withdrawn]:
        return withdrawn(self.bookmark.told, self.state)

    @property
    def open(self) -> OpenProblem | None:
        """None too if it has been changed or retired since it was chosen."""
        record = self.bookmark.open
        known = record and record.problem in self.state.bank_model.index
        return record if known and not self.bookmark.outdated else None

    def keep_open(self, record: OpenProblem | None) -> None:
        if record:
            self.store.open_problems.keep(self.learner, self.bank.id, record)
        elif self.bookmark.open:
            self.store.open_problems.close(self.learner, self.bank.id)
        self.bookmark = self.bookmark._replace(open=record, outdated=False)

    def draw(self, chosen: Next, rng: random.Random, stamp: str) -> Asked:
        """Open the problem, with values that are new to the learner."""
        stored = self.store.problems.get(self.state.bank_model.outlines[chosen.problem].number)
        problem = stored.problem
        for _ in range(DRAWS_FOR_A_NEW_VARIANT if problem.variables or problem.cards else 1):
            card = rng.randrange(1 + len(problem.cards)) if chosen.card is None else chosen.card
            showing = show(problem, rng.getrandbits(47), card)
            if (chosen.problem, showing.variant) not in self.state.met:
                break
        shown = stored.number, stored.version, showing.card, showing.seed
        self.keep_open(OpenProblem(*shown, chosen.reason, 0, uuid4().bytes, self.now, stamp))
        return self._as_asked(problem.id or stored.uuid, showing)

    def asked(self, last: Asked | None) -> Asked:
        """The open problem. `last` may have it drawn already."""
        record = cast(OpenProblem, self.bookmark.open)
        if last and last.token == record.uuid.hex():
            return self._as_asked(last.id, last.showing)
        label, problem = self.store.open_problems.content(record.problem, record.version)
        return self._as_asked(label, show(problem, record.seed, record.card))

    def _as_asked(self, label: str, showing: Showing) -> Asked:
        record = cast(OpenProblem, self.bookmark.open)
        skills, token = self.skills_of(record.problem), record.uuid.hex()
        return Asked(
            label, skills, record.reason, record.hints, showing, token, self.placing, self.bank.id
        )

    def record(
        self,
        showing: Showing,
        since: float,
        language: str,
        response: Response = "",
        marked: Marked | None = None,
    ) -> int:
        """Log an answer to the open problem, or without a mark a skip. Gives its number."""
        bookmark, state = self.bookmark, self.state
        assert bookmark.open
        before = lasting(bookmark.told, state)
        answer = self.store.log.append(
            NewAnswer(
                self.learner,
                self.bank.id,
                bookmark.open,
                showing.variant,
                showing.values,
                self.now,
                max(0.0, self.now - since),
                language,
                response,
                marked.verdict == Verdict.RIGHT if marked else None,
                marked.misconception if marked else "",
                max([state.last_place, *(each.place for each in bookmark.assignments)]),
            )
        )
        self.keep_open(None)
        state.observe(answer)
        self.note_results(before)
        return answer.number

    def note_results(self, before: Announcement) -> None:
        """What the learner is about to be told: of skills, and of work that is finished."""
        state, assignments = self.state, self.bookmark.assignments
        told = announcement(state, before)
        self.store.announcements.keep(self.learner, self.bank.id, told)
        if unfinished := [each for each in assignments if each.finished is None]:
            whose = state.bank_model, state.attainment(), self.learner
            tasks = tasks_of(self.store, *whose, unfinished, self.now, just_answered=True)
            now = {task.assignment.id: task.assignment for task in tasks}
            assignments = [now.get(each.id, each) for each in assignments]
        self.bookmark = self.bookmark._replace(told=told, assignments=assignments)

    @property
    def placing(self) -> bool:
        span = self.bookmark.placement
        return span is not None and span.until is None

    @property
    def may_take_placement(self) -> bool:
        begun = self.state.steps or self.placing
        return not begun and suits_a_test(self.state.bank_model, self.scope.problems)

    def placement(self) -> Placement | None:
        span = self.bookmark.placement
        return span and Placement(self.store, self.state.bank_model, self.learner, span)

    def set_placing(self, running: bool) -> None:
        if running != self.placing:
            span, place = self.bookmark.placement, self.state.last_place
            span = Span(span.after, place) if span and not running else Span(place, None)
            self.store.placements.keep(self.learner, self.bank.id, span)
            self.bookmark = self.bookmark._replace(placement=span)
