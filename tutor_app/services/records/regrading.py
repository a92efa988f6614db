"""Marking past answers by the keys as they are now: a preview, one event, and its undoing."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from tutor_app.domain.errors import TutorError
from tutor_app.domain.marking import key_text
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Kind, Problem
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.domain.verdict import Response, Verdict
from tutor_app.services.importing.differences import changed_parts
from tutor_app.services.records.remarking import Likeness, accepting, askings, key_of
from tutor_app.services.tutor import BankName, Tutor
from tutor_app.store.answers.given import read_response
from tutor_app.store.answers.regrades import Cause, PastAnswer, Regrades
from tutor_app.store.answers.regrades import PastRegrade as PastRegrade
from tutor_app.store.file.backup_folder import Occasion


class Left(StrEnum):
    """Why an answer keeps a mark that an old key gave it."""

    DIFFERENT = "different"  # the problem has become another question
    SETTLED = "settled"  # by the learner's overrule, or by the teacher's accepting it
    UNREADABLE = "unreadable"  # by the new key, such as a choice that has gone


class NewMark(NamedTuple):
    problem: int
    question: str  # Markdown, as it was asked
    question_now: str
    key: str
    response: Response
    right: bool
    cause: Cause
    doubtful: bool  # it is regraded only if the teacher says so


@dataclass
class RegradePlan:
    bank: int
    versions: dict[int, int]  # of the problems, when it was made
    last_regrade: PastRegrade | None
    widened: tuple[int, Problem] | None = None  # a problem, with the accepted answer in its key
    just_rekeyed: set[int] = field(default_factory=set)  # problems whose last change was to a key
    marks: dict[NewMark, list[PastAnswer]] = field(default_factory=dict)
    left: Counter[Left] = field(default_factory=Counter)

    @property
    def certain(self) -> list[NewMark]:
        return [mark for mark in self.marks if not mark.doubtful]

    def follows_a_new_key(self) -> bool:
        return any(mark.problem in self.just_rekeyed for mark in self.marks)

    def reaches_past(self, answer: int) -> bool:
        """Whether it changes an answer that came into the file after this one."""
        return any(each.number > answer for given in self.marks.values() for each in given)

    def count(self, marks: Iterable[NewMark]) -> int:
        return sum(len(self.marks[mark]) for mark in marks)


class Regrading:
    def __init__(self, tutor: Tutor, bank: BankName = None) -> None:
        self._tutor, self._store, self._bank = tutor, tutor.store, tutor.bank(bank).id
        self._regrades = Regrades(tutor.store)

    def plan(
        self,
        problem: int | None = None,
        accept: Response | None = None,
        progress: Progress = unwatched,
    ) -> RegradePlan:
        """For one problem by its number, or for the whole bank. Nothing is written."""
        progress(0.0, Phrase("Reading answers"))
        with self._store.reading():
            plan = self._blank_plan()
            versions = self._regrades.versions(self._bank, problem)
            now = {number: own[plan.versions[number]] for number, own in versions.items()}
            changed = [
                number
                for number, own in versions.items()
                if accept is not None or len(set(map(key_of, own.values()))) > 1
            ]
            answers = list(self._regrades.answers(self._bank, changed))
        for number in changed:
            last = versions[number].get(plan.versions[number] - 1, now[number])
            if key_of(last) != key_of(now[number]):
                plan.just_rekeyed.add(number)
        accepted = {a for a in answers if not a.correct and a.response == json.dumps(accept)}
        if problem is not None and accept is not None:
            accepted, plan.widened = _acceptance(now[problem], accept, accepted)
            now.update([plan.widened] if plan.widened else [])
        marker = _Marker(versions, now, accepted)
        for done, answer in enumerate(answers):
            progress(done / len(answers), Phrase("Marking answers again"))
            if isinstance(outcome := marker.reconsider(answer), NewMark):
                plan.marks.setdefault(outcome, []).append(answer)
            elif outcome:
                plan.left[outcome] += 1
        return plan

    def apply(self, plan: RegradePlan, marks: Sequence[NewMark] | None = None) -> int:
        """By default, all but the doubtful marks. Gives the number of answers that changed."""
        chosen = plan.certain if marks is None else marks
        changes = {a.number: (mark.right, mark.cause) for mark in chosen for a in plan.marks[mark]}
        if not changes and not plan.widened:
            return 0
        self._tutor.backups.make(Occasion.REGRADE)
        with self._store.writing():
            fresh = self._blank_plan()
            if (fresh.versions, fresh.last_regrade) != (plan.versions, plan.last_regrade):
                raise TutorError(
                    Phrase("The bank or its marks changed after the preview. Regrade again.")
                )
            revised = {}
            if plan.widened:
                number, problem = plan.widened
                self._tutor.editor(self._bank).save(problem, number)
                revised = {"problem": number, "version": self._store.problems.get(number).version}
            self._regrades.add(self._bank, changes, **revised)
        return len(changes)

    def history(self) -> list[PastRegrade]:
        return self._regrades.of_bank(self._bank)

    def undo(self, regrade: int | None = None) -> PastRegrade:
        """By default the last. What it added to a key goes too, unless that was edited since."""
        with self._store.writing():
            standing = (past for past in self.history() if not past.undone)
            past = next((past for past in standing if regrade in (None, past.number)), None)
            if past is None:
                raise TutorError(Phrase("There is no such regrade to undo."))
            if past.problem and past.version:
                versions = self._regrades.versions(self._bank, past.problem)[past.problem]
                before, after, now = (
                    versions[each] for each in (past.version - 1, past.version, max(versions))
                )
                key = {part: getattr(before, part) for part in changed_parts(before, after)}
                if key.keys().isdisjoint(changed_parts(after, now)):
                    self._tutor.editor(self._bank).save(replace(now, **key), past.problem)
            self._regrades.undo(past)
        return past

    def _blank_plan(self) -> RegradePlan:
        versions = self._store.problems.versions(self._bank)
        return RegradePlan(self._bank, versions, next(iter(self.history()), None))


class _Marker:
    def __init__(
        self,
        versions: Mapping[int, Mapping[int, Problem]],
        now: Mapping[int, Problem],
        accepted: set[PastAnswer],
    ) -> None:
        self._accepted = accepted
        # The same response may be fair for one draw of a template, and not for another.
        self._ambiguous = len({(answer.card, answer.drawn) for answer in accepted}) > 1
        self._rekeyed = cache(lambda n, version: key_of(versions[n][version]) != key_of(now[n]))
        self._askings = cache(
            lambda n, version, card, drawn: askings(
                versions[n][version], now[n], card, json.loads(drawn)
            )
        )

    def reconsider(self, answer: PastAnswer) -> NewMark | Left | None:
        """None where its mark is as it should be."""
        accepted = answer in self._accepted
        if not (accepted or answer.corrected or self._rekeyed(answer.problem, answer.version)):
            return None
        both = self._askings(answer.problem, answer.version, answer.card, answer.drawn)
        if both is None:
            return Left.DIFFERENT
        if both.new.problem.kind is Kind.SELF_GRADED:
            return None
        response = read_response(answer.response)
        verdict = Verdict.RIGHT if accepted else both.mark(response, answer.language)
        right = verdict is Verdict.RIGHT
        if cut_short := not right and both.was_on_the_way(response, answer.language):
            right, verdict = True, Verdict.RIGHT
        if right == answer.correct:
            return None
        if answer.settled:
            return Left.SETTLED
        if verdict is Verdict.UNREADABLE:
            return Left.UNREADABLE
        unfair = cut_short or (both.misled and not right)
        return NewMark(
            answer.problem,
            both.old.problem.question,
            both.new.problem.question,
            key_text(both.new),
            response,
            right,
            Cause.ACCEPTED if accepted else Cause.KEY,
            both.likeness is Likeness.DOUBTFUL or unfair or (accepted and self._ambiguous),
        )


def _acceptance(
    problem: Problem, response: Response, given: set[PastAnswer]
) -> tuple[set[PastAnswer], tuple[int, Problem] | None]:
    """The answers to accept one by one, or else the problem with a key that accepts them."""
    if len({answer.card for answer in given}) == 1:
        answer = max(given)
        if widened := accepting(problem, answer.card, response, answer.language):
            return set(), (answer.problem, widened)
    return given, None
