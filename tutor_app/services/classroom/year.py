"""The end of a class's year: moving it up, archiving it, and bringing it back."""

from datetime import date
from typing import NamedTuple

from tutor_app.domain.errors import TutorError
from tutor_app.domain.names import MAX_NAME_LENGTH, unused_name
from tutor_app.domain.people import find_person
from tutor_app.domain.phrases import Phrase
from tutor_app.services.assignments import Assignments
from tutor_app.services.classroom.rosters import Rosters
from tutor_app.services.testing.paper import QuestionPaper
from tutor_app.services.tutor import Tutor
from tutor_app.store.classes import Classes
from tutor_app.store.study.assignments import Assignment


class MovedUp(NamedTuple):
    closed: int  # pieces of work
    withheld: int  # tests that its learners sat, whose marks are still to be released


class SchoolYear:
    def __init__(self, tutor: Tutor) -> None:
        self._tutor, self._store, self._rosters = tutor, tutor.store, Rosters(tutor)
        self._classes, self._work = Classes(tutor.store), tutor.store.assignments

    def move_up(self, class_id: int, name: str) -> MovedUp:
        """Its work is closed, but goes on for any other class that has it. Work that has yet to
        start is next year's."""
        with self._store.writing():
            self._rosters.require_in_use(class_id)
            self._rosters.rename(class_id, name)
            now, members = self._tutor.clock(), set(self._classes.members(class_id))
            everyone, closed = self._rosters.names(), 0
            work = self._work.belonging_to(class_id)
            for each in (each for each in work if each.is_open(now)):
                having = self._work.learners_of(each.id, everyone).keys()
                others = having - members - self._work.closed_for(each.id)
                if others or self._work.classes_of(each.id) - {class_id} - self._ended(each):
                    closed += self._close_for(each, having & members)
                else:
                    Assignments(self._tutor).close(each.id)
                    closed += 1
            unreleased = (each.id for each in work if each.is_test and each.released is None)
            sat = (members.intersection(self._store.sittings.written(t)) for t in unreleased)
            return MovedUp(closed, sum(map(bool, sat)))

    def archive(self, class_id: int) -> str:
        """Gives its name in the archive, which has the year, so that the old one is free."""
        with self._store.writing():
            self._rosters.require_in_use(class_id)
            year = date.fromtimestamp(self._tutor.clock()).year
            dated = f"{self._rosters.name(class_id)[: MAX_NAME_LENGTH - 14]} ({year})"
            name = unused_name(dated, (each.name for each in self._classes.all()))
            self._classes.archive(class_id, name)
            members, gone = self._classes.members(class_id), self._classes.archived_learners()
            for each in self._work.belonging_to(class_id):
                if each.closed is None:
                    # One who is in another class keeps all that was not set for this one alone.
                    classes = self._work.classes_of(each.id)
                    elsewhere = {w for c in classes - {class_id} for w in self._classes.members(c)}
                    having = self._work.learners_of(each.id, members).keys()
                    staying = (elsewhere if classes else having) - gone
                    self._close_for(each, having - staying, class_id)
            return name

    def bring_back(self, class_id: int) -> str:
        """With its work as it was. Gives its name: the old one, if that is still free."""
        with self._store.writing():
            name, former = self._rosters.name(class_id), self._classes.former_names()
            if class_id not in former:
                raise TutorError(Phrase("The class “{0}” is not archived.", name))
            if not find_person(former[class_id], [each.name for each in self._classes.all()]):
                name = former[class_id]
            self._classes.bring_back(class_id, name)
            return name

    def _ended(self, work: Assignment) -> set[int]:
        """The classes for which it is over."""
        archived, closed = self._classes.former_names(), self._work.closed_for(work.id)
        return {
            each
            for each in self._work.classes_of(work.id)
            if each in archived or closed.issuperset(self._classes.members(each) or [0])
        }

    def _close_for(self, work: Assignment, learners: set[int], archived: int | None = None) -> bool:
        now = self._tutor.clock()
        for learner in learners.intersection(self._store.sittings.under_way(work.id)):
            QuestionPaper(self._store, work).hand_in(learner, now)
        new = learners - self._work.closed_for(work.id)
        self._work.close_for(work.id, new, now, archived)
        return bool(new)
