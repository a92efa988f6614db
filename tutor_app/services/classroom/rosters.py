"""Classes and their rosters. Adding a list of names never removes anyone, or merges namesakes."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from hashlib import blake2b
from itertools import count
from typing import NamedTuple

from tutor_app.domain.errors import TutorError
from tutor_app.domain.names import MAX_NAME_LENGTH, checked_name, find_name, name_key
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.people.roster import Pupil as Pupil
from tutor_app.formats.people.roster import parse_roster as parse_roster
from tutor_app.formats.people.roster import read_roster as read_roster
from tutor_app.formats.people.roster import roster_text as roster_text
from tutor_app.services.tutor import Tutor
from tutor_app.store.classes import Classes, StoredClass
from tutor_app.store.file.backup_folder import Occasion

EVERYONE = Phrase("Everyone")
_NUMBERED = re.compile(r" \(\d+\)$")


class Enrolment(NamedTuple):
    """What adding one pupil would do."""

    pupil: Pupil
    class_name: str
    name: str  # in the file: a namesake's is numbered
    known: bool  # the file has them, or will from an earlier line
    enrolled: bool  # and in this class
    namesake: str  # who they may or may not be, where nothing but the name says
    namesake_classes: tuple[str, ...]


class _Person(NamedTuple):
    name: str
    marks: dict[str, bytes]
    classes: list[str]


class Rosters:
    def __init__(self, tutor: Tutor) -> None:
        self._tutor, self._store, self._classes = tutor, tutor.store, Classes(tutor.store)

    def classes(self) -> list[StoredClass]:
        return self._classes.all()

    def name(self, class_id: int | None) -> str:
        names = dict(self.classes())
        if class_id is not None and class_id not in names:
            raise TutorError(Phrase("That class is no longer in the file."))
        return EVERYONE if class_id is None else names[class_id]

    def members(self, class_id: int | None) -> dict[int, str]:
        """No class means everyone."""
        with self._store.reading():
            names = {learner: name for name, learner in self._store.learners.all().items()}
            if class_id is None:
                return names
            return {learner: names[learner] for learner in self._classes.members(class_id)}

    def classes_of_learners(self) -> dict[int, list[str]]:
        classes = defaultdict(list)
        for stored in self.classes():
            for learner in self._classes.members(stored.id):
                classes[learner].append(stored.name)
        return classes

    def create(self, name: str) -> int:
        with self._store.writing():
            return self._classes.add(self._free(name))

    def rename(self, class_id: int, name: str) -> None:
        with self._store.writing():
            self._classes.rename(class_id, self._free(name, class_id))

    def delete(self, class_id: int) -> None:
        self._tutor.backups.make(Occasion.DELETE)
        self._classes.delete(class_id)

    def withdraw(self, class_id: int, learners: Iterable[int]) -> None:
        """They and their answers stay in the file."""
        self._classes.withdraw(class_id, learners)

    def plan(
        self, class_name: str, pupils: Sequence[Pupil], otherwise: Collection[int] = ()
    ) -> list[Enrolment]:
        """A pupil with a `class_name` of their own goes there.

        A namesake is taken for the same person in this class or in none, and for someone else in
        another class. `otherwise` has the places in `pupils` at which the teacher knows better.
        """
        people = self._people()
        taken = {name_key(person.name) for group in people.values() for person in group}
        claimed: set[str] = set()
        plan = []
        for place, pupil in enumerate(pupils):
            marks, group = _marks(pupil), people[_stem(pupil.name)]
            into = pupil.class_name or class_name
            person = next((each for each in group if marks.items() & each.marks.items()), None)
            namesake = None if person else _namesake(pupil, into, group, claimed)
            where = tuple(namesake.classes) if namesake else ()
            if namesake and (not where or bool(find_name(into, where))) != (place in otherwise):
                person = namesake
            known = person is not None
            if person is None:
                person = _Person(_unused(pupil.name, taken), {}, [])
                group.append(person)
            enrolled = bool(find_name(into, person.classes))
            doubt = namesake.name if namesake else ""
            plan.append(Enrolment(pupil, into, person.name, known, enrolled, doubt, where))
            person.marks.update(marks)
            person.classes.append(into)
            claimed.add(person.name)
            taken.add(name_key(person.name))
        return plan

    def add(self, class_name: str, pupils: Sequence[Pupil], otherwise: Collection[int] = ()) -> int:
        """Do as `plan` says, making any class that is new. Gives the first pupil's class."""
        with self._store.writing():
            plan = self.plan(class_name, pupils, otherwise)
            if self._tutor.simulated and not all(each.known for each in plan):
                raise TutorError(
                    Phrase("The demonstration class is simulated, and takes no new learners.")
                )
            learners = self._store.learners.all()
            wanted = dict.fromkeys([each.class_name for each in plan] or [class_name])
            classes = {name: self._class_called(name) for name in wanted}
            for each in plan:
                if not each.known:
                    learners[each.name] = self._store.learners.add(each.name)
                self._classes.enrol(classes[each.class_name], [learners[each.name]])
                self._classes.mark(learners[each.name], _marks(each.pupil))
        return next(iter(classes.values()))

    def _class_called(self, name: str) -> int:
        known = {name_key(each.name): each.id for each in self.classes()}
        return known.get(name_key(name)) or self.create(name)

    def _free(self, name: str, own: int | None = None) -> str:
        name = checked_name(name, "class")
        if find_name(name, (each.name for each in self.classes() if each.id != own)):
            raise TutorError(Phrase("There is already a class called “{0}”.", name))
        return name

    def _people(self) -> dict[str, list[_Person]]:
        """By name, with "Sam Lee (2)" under "sam lee"."""
        people = defaultdict(list)
        with self._store.reading():
            marks, classes = self._classes.marks(), self.classes_of_learners()
            for learner, name in self.members(None).items():
                people[_stem(name)].append(_Person(name, marks.get(learner, {}), classes[learner]))
        return people


def _namesake(pupil: Pupil, into: str, group: list[_Person], claimed: set[str]) -> _Person | None:
    """The likeliest of those whom no earlier line, id or address rules out."""
    key, marks = name_key(pupil.name), _marks(pupil)
    possible = [
        person
        for person in group
        if person.name not in claimed
        and key in (name_key(person.name), _stem(person.name))
        and not marks.keys() & person.marks.keys()
    ]
    return min(
        possible, key=lambda each: (not find_name(into, each.classes), each.classes), default=None
    )


def _marks(pupil: Pupil) -> dict[str, bytes]:
    # A spreadsheet drops an id's leading zeros.
    given = {"id": pupil.id.lstrip("0"), "email": pupil.email}
    return {
        kind: blake2b(name_key(text).encode(), digest_size=8).digest()
        for kind, text in given.items()
        if re.search(r"[\d@]|\w{4}", text)  # not "-" or "n/a"
    }


def _stem(name: str) -> str:
    return _NUMBERED.sub("", name_key(name))


def _unused(name: str, taken: Collection[str]) -> str:
    name = checked_name(name, "learner")
    if name_key(name) not in taken:
        return name
    numbered = (f"{name[: MAX_NAME_LENGTH - 8]} ({number})" for number in count(2))
    return next(each for each in numbered if name_key(each) not in taken)
