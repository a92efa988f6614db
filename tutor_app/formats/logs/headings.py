"""The headings of logs with one answer a row, as each tool writes them."""

import re
from collections.abc import Mapping, Sequence

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.logs.result import Use
from tutor_app.formats.people.pupil_columns import pupil_role
from tutor_app.formats.tables.names import plain_heading

OWN, ASSISTMENTS, DATASHOP, PYBKT = "Answer log", "ASSISTments", "DataShop", "pyBKT"
SURE_LEARNER = (
    *("learner", "learner id", "anon student id", "user id", "student", "student id"),
    *("user", "pupil", "learner name", "student name", "player"),
)
SKILL_ID = "skill id"

# The first that a table has is the one used.
_HEADINGS = {
    Use.LEARNER: (*SURE_LEARNER, "username", "name"),
    Use.PROBLEM: (
        *("problem", "problem id", "problem name", "question", "question id", "item", "item id"),
        *("exercise", "exercise id"),
    ),
    Use.CORRECT: ("correct", "correct first attempt", "first attempt", "is correct"),
    Use.SKILLS: ("skills", "skill", "skill name", "kc default", "kc", SKILL_ID),
    Use.ORDER: ("order id", "log id"),
    Use.TIME: (
        *("time", "timestamp", "date time", "datetime", "first transaction time", "start time"),
        *("step start time", "date"),
    ),
}
_KNOWN = {heading for headings in _HEADINGS.values() for heading in headings}
_EXPORTED = {"learner", "problem", "skills", "hints", "seconds"}
FIRST_MARK = "first mark"  # in the export of one learner's answers
_KAHOOT_NUMBER = "question number"  # and its type, as in "3 Poll"
_STEP_PARTS = ("problem hierarchy", "problem name", "step name")
_SKILL_MODEL = re.compile(r"KC ?\((?!Single-KC|Unique-step)", re.IGNORECASE)


def is_known(cell: str) -> bool:
    return plain_heading(cell) in _KNOWN


def is_exported(header: Sequence[str]) -> bool:
    """Whether Tutor wrote it."""
    return _EXPORTED.issubset(map(plain_heading, header))


def _is_kahoot(header: Sequence[str]) -> bool:
    return {"player", _KAHOOT_NUMBER}.issubset(map(plain_heading, header))


def kahoot_types(header: Sequence[str]) -> int | None:
    """The column that tells Kahoot's questions from its polls."""
    return list(map(plain_heading, header)).index(_KAHOOT_NUMBER) if _is_kahoot(header) else None


def about_learners(header: Sequence[str], uses: Mapping[int, Use]) -> dict[str, list[int]]:
    """The further columns that say who a row is about. A bare "ID" is the row's own, unless it
    follows the name."""
    found: dict[str, list[int]] = {"id": [], "email": [], "class": []}
    for place, cell in enumerate(header if layout_of(header) == OWN else ()):
        is_bare = plain_heading(cell) == "id" and uses.get(place - 1) is not Use.LEARNER
        if (role := pupil_role(cell) or "") in found and place not in uses and not is_bare:
            found[role].append(place)
    return found


def chosen_uses(header: Sequence[str], uses: Mapping[str | int, Use]) -> dict[int, Use]:
    """The user's own choices, by place."""
    plain, chosen = [plain_heading(cell) for cell in header], {}
    for key, use in uses.items():
        if isinstance(key, int):
            chosen[key] = use
        elif key in header:
            chosen[header.index(key)] = use
        elif plain_heading(key) in plain:
            chosen[plain.index(plain_heading(key))] = use
        else:
            listed = ", ".join(filter(None, header))[:300]
            raise TutorError(
                Phrase('there is no column headed "{0}". The headings are: {1}.', key, listed)
            )
    return chosen


def uses_of(header: Sequence[str], chosen: Mapping[int, Use]) -> dict[int, Use]:
    """By place, for the columns that are used."""
    plain = ["" if place in chosen else plain_heading(cell) for place, cell in enumerate(header)]
    found = {
        use: [plain.index(heading) for heading in headings if heading in plain][:1]
        for use, headings in _HEADINGS.items()
    }
    if "step name" in plain:
        found[Use.PROBLEM] = [plain.index(part) for part in _STEP_PARTS if part in plain]
    if _is_kahoot(header) and {_KAHOOT_NUMBER, "question"} <= set(plain):  # two may read alike
        found[Use.PROBLEM] = [plain.index(_KAHOOT_NUMBER), plain.index("question")]
    if is_exported(header) and {FIRST_MARK, "mark", "question"} <= set(plain):
        found[Use.CORRECT] = [plain.index("mark")]
        found[Use.PROBLEM].append(plain.index("question"))  # for those without an id
    if "log id" in plain and "sequence id" in plain and not found[Use.SKILLS]:
        found[Use.SKILLS] = [plain.index("sequence id")]  # ASSISTments 2015 has only these
    if not found[Use.SKILLS]:
        models = (place for place, cell in enumerate(header) if _SKILL_MODEL.match(cell))
        found[Use.SKILLS] = [place for place in models if plain[place]][:1]
    elif SKILL_ID in plain:
        found[Use.SKILLS].append(plain.index(SKILL_ID))
    if found[Use.ORDER] or Use.ORDER in chosen.values():
        found[Use.TIME] = []
    elif not found[Use.TIME] and "row" in plain and "anon student id" in plain:
        found[Use.ORDER] = [plain.index("row")]
    if Use.TIME in chosen.values():
        found[Use.ORDER] = []
    uses = {p: use for use, places in found.items() if use not in chosen.values() for p in places}
    return {place: use for place, use in sorted((uses | dict(chosen)).items()) if use != Use.IGNORE}


def in_naming_order(header: Sequence[str], places: Sequence[int]) -> list[int]:
    """The columns that make up one name, whatever their order in the file."""
    leading = (*_STEP_PARTS, "first name", _KAHOOT_NUMBER)
    plain = {place: plain_heading(header[place]) for place in places}
    return sorted(places, key=lambda p: ((*leading, plain[p]).index(plain[p]), plain[p]))


def missing_from(uses: Mapping[int, Use]) -> list[Use]:
    """Skills can stand in for problems."""
    present = {*uses.values(), *[Use.PROBLEM] * (Use.SKILLS in uses.values())}
    return [use for use in (Use.LEARNER, Use.PROBLEM, Use.CORRECT) if use not in present]


def layout_of(header: Sequence[str]) -> str:
    plain = set(map(plain_heading, header))
    if "anon student id" in plain:
        return DATASHOP
    if "user id" not in plain:
        return OWN
    return ASSISTMENTS if plain & {"problem id", "sequence id"} else PYBKT
