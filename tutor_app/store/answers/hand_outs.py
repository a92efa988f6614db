"""Filling a new file for study at home. Only what is named here leaves the teacher's file.

Rows keep their numbers, by which models and assignments refer to problems.
"""

import json
from collections.abc import Collection

import msgspec

from tutor_app.domain.results import Origin
from tutor_app.store.answers.log import PLACE
from tutor_app.store.classes import Classes
from tutor_app.store.models import stored_name
from tutor_app.store.store import Store

FROM_A_CLASS = "from a class"  # a setting: at home too, only the teacher accepts an answer
LAST_HANDED_OUT = "last answer handed out"  # a setting: the teacher has those up to it
ORIGIN = "origin of the hand-out"  # a setting
_UNRELEASED = "assignment IN (SELECT number FROM assignments WHERE released IS NULL)"
_OWN = f"""bank = ?1 AND learner = ?2 AND number NOT IN (
    SELECT answer FROM test_answers WHERE learner = ?2 AND answer IS NOT NULL AND {_UNRELEASED})"""
_OWN_ANSWERS = f"FROM answers WHERE {_OWN}"


def copy_bank(source: Store, copy: Store, bank: int, models: Collection[str]) -> None:
    if Classes(source).exist():
        copy.set_setting(FROM_A_CLASS, "yes")
    _copy(source, copy, "banks", "number = ?", bank)
    for table in ("problems", "images", "lessons", "study_rules"):
        _copy(source, copy, table, "bank = ?", bank)
    current = "(problem, version) IN (SELECT number, version FROM problems WHERE bank = ?)"
    _copy(source, copy, "problem_versions", current, bank)
    named = "bank = ? AND name IN (SELECT value FROM json_each(?))"
    _copy(source, copy, "models", named, bank, json.dumps(list(map(stored_name, models))))


def copy_learner(source: Store, copy: Store, bank: int, learner: int) -> None:
    """Their own past, so that they go on from where they are, less any mark that is withheld."""
    _copy(source, copy, "learners", "number = ?", learner, blank=("last_bank",))
    answered = f"(problem, version) IN (SELECT problem, version {_OWN_ANSWERS})"
    _copy(source, copy, "problem_versions", answered, bank, learner)
    _copy(source, copy, "answers", _OWN, bank, learner, blank=("author",))
    corrected = f"answer IN (SELECT number {_OWN_ANSWERS})"
    _copy(source, copy, "corrections", corrected, bank, learner, blank=("regrade",))
    _copy(source, copy, "placement_results", corrected, bank, learner)
    _copy(source, copy, "sightings", "bank = ? AND learner = ?", bank, learner)
    _copy(source, copy, "card_states", "bank = ? AND learner = ?", bank, learner)
    held = json.dumps([number for (number,) in copy.rows("SELECT number FROM assignments")])
    finished = "learner = ? AND assignment IN (SELECT value FROM json_each(?))"
    for table in ("finishes", "sittings"):
        _copy(source, copy, table, finished, learner, held)
    _copy(source, copy, "test_answers", f"{finished} AND NOT {_UNRELEASED}", learner, held)
    withheld = f"{finished} AND {_UNRELEASED}"
    _copy(source, copy, "test_answers", withheld, learner, held, blank=("answer",))
    copy.set_setting(LAST_HANDED_OUT, str(copy.log.last_number()))


def note_origin(source: Store, copy: Store, class_id: int | None) -> None:
    """Last of all, as work done at home comes after everything in the copy."""
    now = source.clock()
    last = copy.value(
        f"""SELECT max(place) FROM (SELECT {PLACE} AS place FROM answers
            UNION ALL SELECT coalesce(place, set_at) FROM assignments)"""
    )
    class_uuid = source.value("SELECT uuid FROM classes WHERE number = ?", class_id)
    origin = Origin(now, max(now, last or 0.0), class_uuid)
    copy.set_setting(ORIGIN, msgspec.json.encode(origin).decode())


def origin_of(store: Store) -> Origin:
    return msgspec.json.decode(store.setting(ORIGIN) or "{}", type=Origin)


def copy_assignments(source: Store, copy: Store, assignments: Collection[int]) -> None:
    """They become assignments for everyone who uses the copy."""
    chosen = "number IN (SELECT value FROM json_each(?))"
    numbers = json.dumps(list(assignments))
    _copy(source, copy, "assignments", chosen, numbers, blank=("class", "learner", "listed"))
    asked = "assignment IN (SELECT value FROM json_each(?))"
    as_set = f"(problem, version) IN (SELECT problem, version FROM test_questions WHERE {asked})"
    _copy(source, copy, "problem_versions", as_set, numbers)
    _copy(source, copy, "test_questions", asked, numbers)


def _copy(
    source: Store, copy: Store, table: str, where: str, *values: object, blank: Collection[str] = ()
) -> None:
    columns = [name for (name,) in source.rows("SELECT name FROM pragma_table_info(?)", table)]
    selected = ", ".join("NULL" if name in blank else name for name in columns)
    copy.execute_many(
        f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))}) ON CONFLICT DO NOTHING",
        source.stream(f"SELECT {selected} FROM {table} WHERE {where}", *values),
    )
