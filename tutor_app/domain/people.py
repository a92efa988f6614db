"""The one rule for finding a learner: by id and e-mail address, then by class, then by name."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import count
from typing import NamedTuple

from tutor_app.domain.errors import TutorError
from tutor_app.domain.names import MAX_NAME_LENGTH, checked_name, name_key, tidy
from tutor_app.domain.phrases import Phrase

TOKEN_BYTES = 5
_NUMBERED = re.compile(r" \(\d{1,7}\)$")
_SURNAME_FIRST = re.compile(r"^([^,]+?) ?, ?([^,]+?)( \(\d+\))?$")
_PUNCTUATION = str.maketrans(dict.fromkeys("’‘‛ʼʻʹ′`´｀", "'") | dict.fromkeys("‐‑‒–—−", "-"))
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u180b-\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef]"
)
_SPACE = re.compile(r"(?<!\d) | (?!\d)")
_STROKED = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i"})
_SHORTEST_OWN_ID = 4  # a shorter one may be a place in a list, which every class has
_FEWEST_STRANGE_IDS = 3
_CLEAR_LEAD = 3  # times as many classmates in the file


def spelling(name: str) -> str:
    narrow = unicodedata.normalize("NFKC", name.translate(_PUNCTUATION))
    return name_key(_INVISIBLE.sub("", narrow))


def surname_last(name: str) -> str:
    """Turns "Lee, Ann" into "Ann Lee"."""
    return _SURNAME_FIRST.sub(r"\2 \1\3", name)


def person_key(name: str) -> str:
    """Equal whatever the case, spacing, width, style of apostrophe and invisible characters."""
    return _SPACE.sub("", surname_last(spelling(name)))


def joining_key(name: str) -> str:
    """Equal without accents, too."""
    letters = unicodedata.normalize("NFD", person_key(name))
    return re.sub("[\u0300-\u036f]", "", letters).translate(_STROKED)


def unnumbered(name: str) -> str:
    """What "Sam Lee (2)" calls themselves."""
    return _NUMBERED.sub("", name)


def name_token(name: str) -> bytes:
    """Stands for a name that is not to be kept."""
    return blake2b(person_key(name).encode(), digest_size=TOKEN_BYTES).digest()


def find_person(name: str, names: Collection[str], loosely: bool = False) -> str | None:
    """The closest spelling that `names` has. `loosely`, a namesake's number may be left off."""
    if name in names:
        return name
    key = person_key(name)
    alike = [each for each in names if person_key(each) == key]
    if loosely and not alike:
        alike = [each for each in names if person_key(unnumbered(each)) == key]
        return alike[0] if len(alike) == 1 else None
    return max(alike, key=lambda each: _likeness(each, name), default=None)


def answering_to(name: str, names: Iterable[str]) -> list[str]:
    """The likeliest first, for a personal code to choose from. Accents and numbers may be off."""
    key = joining_key(name)
    alike = (each for each in names if key in (joining_key(each), joining_key(unnumbered(each))))
    return sorted(alike, key=lambda each: _likeness(each, name), reverse=True)


def _likeness(one: str, other: str) -> int:
    return sum(form(one) == form(other) for form in (tidy, name_key, spelling, person_key))


class Who(NamedTuple):
    """What a file says of someone."""

    name: str
    ids: tuple[str, ...] = ()
    emails: tuple[str, ...] = ()
    class_name: str = ""

    def digests(self, kind: str) -> list[bytes]:
        """The first is the one to keep. Format 1 kept it in the width that it was written in."""
        # A spreadsheet drops an id's leading zeros.
        forms = (
            form(text).lstrip("0" if kind == "id" else "")
            for text in (self.ids if kind == "id" else self.emails)
            for form in (spelling, name_key)
        )
        return [
            blake2b(text.encode(), digest_size=8).digest()
            for text in dict.fromkeys(forms)
            if re.search(r"[\d@]|\w{4}", text)  # not "-" or "n/a"
        ]

    def tokens(self, kind: str) -> set[bytes]:
        return {digest[:TOKEN_BYTES] for digest in self.digests(kind)}

    def marks(self) -> dict[str, bytes]:
        return {kind: own[0] for kind in ("id", "email") if (own := self.digests(kind))}


@dataclass(eq=False)
class Person:
    """Of someone who was deleted for good there are tokens alone, and no name."""

    name: str = ""
    number: int = 0  # 0 until they are in the file
    names: set[bytes] = field(default_factory=set)  # former ones too, and the marks of a merge
    marks: dict[str, bytes] = field(default_factory=dict)
    classes: set[str] = field(default_factory=set)
    merged: bool = False  # so a list may have a row for each of those that they were
    deleted_at: int = 0
    last_learner: int = 0  # then: whoever has a higher number came later

    @property
    def deleted(self) -> bool:
        return not self.name

    def is_called(self, name: str) -> bool:
        return person_key(name) in (person_key(self.name), person_key(unnumbered(self.name)))

    def is_numbered(self, name: str) -> bool:
        """Whether they were not the first to have this name."""
        return self.is_called(name) and person_key(self.name) != person_key(name)

    def differs(self, who: Who, kind: str) -> bool:
        given = kind in self.marks and who.tokens(kind)
        return bool(given and given.isdisjoint({self.marks[kind][:TOKEN_BYTES], *self.names}))


def name_tokens(name: str) -> set[bytes]:
    return {name_token(name), name_token(unnumbered(name))}


class Namesakes(TutorError):
    """A file does not say which of them it means."""

    def __init__(self, name: str, people: Sequence[Person]) -> None:
        self.classes = sorted(set().union(*(each.classes for each in people)))
        if any(each.classes != people[0].classes for each in people):
            message = Phrase(
                "“{0}” could be more than one learner ({1}). Choose the class that the file is "
                "from (in a command, --class), or give ids or classes in the file.",
                name,
                ", ".join(self.classes),
            )
        else:
            self.classes = []
            message = Phrase(
                "“{0}” could be any of {1}. Give their ids in the file and the roster, or rename "
                "the one who is not meant.",
                name,
                ", ".join(each.name for each in people),
            )
        super().__init__(message)


class Directory:
    """Everyone in a file. `buried` knows the names of those deleted in format 1."""

    def __init__(
        self,
        people: Iterable[Person],
        classes: Iterable[str] = (),
        buried: Callable[[str], bool] = lambda _: False,
    ) -> None:
        self._buried, self._classes = buried, {person_key(name): name for name in classes}
        self._by_token: dict[bytes, list[Person]] = defaultdict(list)
        self._taken: set[str] = set()
        for person in people:
            self._enter(person)

    def class_called(self, name: str) -> str:
        """Empty if there is none."""
        return self._classes.get(person_key(name), "") if name else ""

    def add(self, who: Who, name: str = "") -> Person:
        """A namesake is numbered."""
        name = checked_name(name or who.name, "learner")
        if spelling(name) in self._taken:
            numbered = (f"{name[: MAX_NAME_LENGTH - 8]} ({number})" for number in count(2))
            name = next(each for each in numbered if spelling(each) not in self._taken)
        person = Person(name, 0, name_tokens(name) | {name_token(who.name)}, who.marks())
        self._enter(person)
        return person

    def mark(self, person: Person, marks: dict[str, bytes]) -> None:
        person.marks |= marks
        self._enter(person)

    def _enter(self, person: Person) -> None:
        self._taken.add(spelling(person.name))
        for token in person.names | {mark[:TOKEN_BYTES] for mark in person.marks.values()}:
            if person not in self._by_token[token]:
                self._by_token[token].append(person)

    def _with(self, tokens: Iterable[bytes]) -> list[Person]:
        found = (person for token in sorted(tokens) for person in self._by_token.get(token, ()))
        return list(dict.fromkeys(found))

    def _named(self, name: str) -> list[Person]:
        """A list that puts surnames first may have done so without the comma."""
        return self._with([name_token(name)]) or self._with([name_token(name.replace(",", " "))])

    def by_marks(self, who: Who) -> list[Person]:
        """The living, if there are any."""
        found = self._marked(who)
        return [each for each in found if not each.deleted] or found

    def _marked(self, who: Who) -> list[Person]:
        """Under another name, only an address will do, or an id that is too long to be shared."""
        name = name_token(who.name)
        if not (who.ids or who.emails):
            if self._named(who.name):
                return []
            who = Who(who.name, (who.name,), (who.name,) * ("@" in who.name))
        own = who._replace(ids=tuple(i for i in who.ids if len(i.lstrip("0")) >= _SHORTEST_OWN_ID))
        by_id, by_email = (
            [each for each in self._with(who.tokens(kind)) if kind in each.marks]
            for kind in ("id", "email")
        )
        named = [each for each in dict.fromkeys(by_id + by_email) if name in each.names]
        # Brothers and sisters may share a parent's address, and two schools an id.
        by_id = [each for each in by_id if each in self._with(own.tokens("id"))]
        renamed = [
            *(p for p in by_id if not p.differs(who, "email")),
            *(p for p in by_email if not p.differs(who, "id")),
        ]
        return list(dict.fromkeys(named or renamed))

    def by_name(self, who: Who) -> list[Person]:
        """Those who have or had the name, and no other id or address."""
        return [
            each
            for each in self._named(who.name)
            if not (each.differs(who, "id") or each.differs(who, "email"))
        ]

    def record_starts(self, who: Who, person: Person) -> int:
        """If they were deleted for good and have been added again, the time of that deletion."""
        own_id = person.marks.get("id", b"")[:TOKEN_BYTES]
        deletions = (
            each.deleted_at
            for each in (*self._marked(who), *self.by_name(who))
            if each.last_learner < person.number
            and (not own_id or each.marks.get("id", own_id) == own_id)
        )
        return max(deletions, default=0)

    def without_strange_ids(self, whos: Sequence[Who]) -> list[Who]:
        """Where most names are known but no id is, the ids are another system's."""
        given = [who for who in whos if who.ids]
        clashes = sum(
            any(each.differs(who, "id") for each in self._named(who.name)) for who in given
        )
        strange = clashes >= max(_FEWEST_STRANGE_IDS, len(given) / 2) and not any(
            name_token(who.name) in each.names
            for who in given
            for each in self._with(who.tokens("id"))
        )
        return [who._replace(ids=()) if strange else who for who in whos]

    def identify(
        self, whos: Sequence[Who], distinct: bool = False, as_stored: bool = False
    ) -> list[Person | None]:
        """Who each of a file's people is, or None for someone new. Raises `Namesakes`.

        `distinct`: nobody is listed twice, but for two who were merged.
        `as_stored`: Tutor wrote the names.
        """
        options = [self._options(who, as_stored) for who in whos]
        sure = {
            own[0]: name_token(who.name)
            for who, own in zip(whos, options, strict=True)
            if len(own) == 1
        }
        classmates = Counter(name for person in sure for name in person.classes)
        alike = Counter(map(tuple, options))
        found: list[Person | None] = []
        taken: set[tuple[Person, frozenset[bytes]]] = set()
        for who, own in zip(whos, options, strict=True):
            rows = alike[tuple(own)] if distinct else 1
            if len(own) > 1:  # one whom the file names in another way is not meant here
                token = name_token(who.name)
                left = [p for p in own if p not in sure or not (distinct or sure[p] != token)]
                own = _likeliest(who, left or own, classmates, rows)
            said = {name_token(who.name), *who.tokens("id"), *who.tokens("email")}
            seats = {p: frozenset(said & p.names if p.merged else ()) for p in own}
            person = next((each for each in own if (each, seats[each]) not in taken), None)
            if distinct and person and not person.deleted:
                taken.add((person, seats[person]))
            found.append(person)
        return found

    def _options(self, who: Who, as_stored: bool) -> list[Person]:
        marked = self.by_marks(who)
        people = marked or self.by_name(who)
        exact = [each for each in people if each.name == who.name]
        if not (marked or exact) and self._buried(who.name):
            people = [*people, Person()]
        if as_stored:  # so "Sam Lee" is not short for "Sam Lee (2)"
            people = exact or [each for each in people if not each.is_numbered(who.name)] or people
        if stated := self.class_called(who.class_name):
            inside = [each for each in people if stated in each.classes]
            people = inside or marked or [each for each in people if not each.classes]
        return people


def _likeliest(who: Who, people: list[Person], classmates: Counter[str], rows: int) -> list[Person]:
    """As many as the file has `rows` for them, at most."""
    shared = set.intersection(*(each.classes for each in people))
    company = {p: max((classmates[c] for c in p.classes - shared), default=0) for p in people}
    people = [each for each in people if _CLEAR_LEAD * company[each] >= max(company.values())]
    living = [each for each in people if not each.deleted]
    if not living:
        return people[:1]
    present = [each for each in living if each.is_called(who.name)] or living
    # Spellings that are alike now were different learners in format 1.
    likeness = {each: _likeness(unnumbered(each.name), who.name) for each in present}
    living = [each for each in present if likeness[each] == max(likeness.values())]
    if len(living) > 1 and (rows < len(living) or len({frozenset(p.classes) for p in living}) > 1):
        raise Namesakes(who.name, living)
    gone = [each for each in people if each.deleted]
    if elsewhere := [each for each in gone if each.classes - living[0].classes]:
        raise Namesakes(who.name, living + elsewhere)
    if gone and living[0].is_numbered(who.name) and rows == 1:
        if living[0].classes - gone[0].classes and not classmates:
            raise Namesakes(who.name, living + gone)
        return gone[:1]
    return living + gone[:1]  # in one class, namesakes are numbered in the order of the list
