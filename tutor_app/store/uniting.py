"""Making banks into units of one course. Use it inside one transaction."""

import json
from collections.abc import Mapping
from dataclasses import replace

from tutor_app.store.lessons import BETWEEN_LESSONS
from tutor_app.store.store import Store

_REFERRING = """SELECT tables.name, "from" FROM sqlite_schema AS tables,
    pragma_foreign_key_list(tables.name) WHERE tables.type = 'table' AND "table" = 'banks'"""
_AS_UNIT = """json_set(content, '$.unit', ?2,
    '$.id', coalesce(?3 || nullif(content ->> 'id', ''), ''))"""


def make_unit(store: Store, bank: int, unit: str, id_prefix: str) -> None:
    """In a new version of each problem, since hand-outs hold the earlier ones."""
    store.execute(
        f"""INSERT INTO problem_versions (problem, version, content, from_file)
            SELECT number, own.version + 1, {_AS_UNIT}, 1 FROM problems JOIN problem_versions AS own
            ON problem = number AND own.version = problems.version WHERE bank = ?1""",
        *(bank, unit, id_prefix),
    )
    store.execute(
        "UPDATE problems SET version = version + 1, given_unit = ? WHERE bank = ?", unit, bank
    )
    for table in ("imported_problems", "overruled_problems"):
        store.execute(
            f"""UPDATE {table} SET content = {_AS_UNIT}
                WHERE problem IN (SELECT number FROM problems WHERE bank = ?1)""",
            *(bank, unit, id_prefix),
        )
    store.execute("DELETE FROM bank_files WHERE bank = ?", bank)
    store.execute("UPDATE banks SET file_description = description WHERE number = ?", bank)


def move_teaching(store: Store, bank: int, course: int) -> None:
    """Its problems, lessons and rules: all that an import compares with its file."""
    if own := store.rules.get(bank):
        rules = store.rules.get(course) or own
        order = {**own.prerequisites, **rules.prerequisites}
        # The lower, so that nobody loses a mastery.
        threshold = min(own.threshold, rules.threshold)
        store.rules.save(course, replace(rules, prerequisites=order, threshold=threshold))
    written, known = store.bank_files.order(bank), store.bank_files.order(course)
    store.execute(
        "INSERT OR REPLACE INTO written_orders (bank, taken, seen) VALUES (?, ?, ?)",
        course,
        *(json.dumps({**theirs, **ours}) for theirs, ours in zip(written, known, strict=True)),
    )
    store.execute(
        """INSERT INTO lessons (bank, skill, text, from_file, seen)
           SELECT ?, skill, text, from_file, seen FROM lessons WHERE bank = ? ORDER BY rowid
           ON CONFLICT DO UPDATE SET text = text || ? || excluded.text, from_file = 0
           WHERE excluded.text NOT IN ('', text)""",
        *(course, bank, BETWEEN_LESSONS),
    )
    for table in ("problems", "images"):
        store.execute(f"UPDATE OR IGNORE {table} SET bank = ? WHERE bank = ?", course, bank)


def move_the_rest(store: Store, bank: int, course: int) -> None:
    """Of what a bank has only one of, such as a learner's open problem, the course's stays."""
    for (learner,) in store.rows("SELECT learner FROM announcements WHERE bank = ?", bank):
        own, told = (store.announcements.get(learner, each) for each in (bank, course))
        if own and told:
            both = max(own, told, key=lambda each: each.place)._replace(
                correction=max(own.correction or 0, told.correction or 0) or None,
                skills=own.skills | told.skills,
                praised=own.praised | told.praised,
            )
            store.announcements.keep(learner, course, both)
    # The answers change in nothing but their bank, and the guard is back before anyone can see.
    guard = store.value("SELECT sql FROM sqlite_schema WHERE name = 'answers_refuse_update'")
    store.execute("DROP TRIGGER answers_refuse_update")
    store.execute("INSERT INTO former_banks SELECT uuid, number FROM banks WHERE number = ?", bank)
    for table, column in store.rows(_REFERRING):
        store.execute(f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?", course, bank)
        store.execute(f"DELETE FROM {table} WHERE {column} = ?", bank)
    store.execute(guard)
    store.execute("DELETE FROM summaries WHERE bank = ?", course)
    store.execute("INSERT INTO deleted_banks (number) VALUES (?)", bank)
    store.execute("DELETE FROM banks WHERE number = ?", bank)


def follow_topics(store: Store, course: int, renamed: Mapping[int, tuple[str, str]]) -> None:
    """Work set by topic follows its problems, given with their old and new topics."""
    sql = "SELECT number, names, problems FROM assignments WHERE bank = ? AND chosen_by = 'topics'"
    for number, *stored in store.rows(sql, course):
        names, problems = map(json.loads, stored)
        moves = [renamed[each] for each in problems if each in renamed]
        heirs = ([new for old, new in moves if old == name] or [name] for name in names)
        now = json.dumps(list(dict.fromkeys(name for each in heirs for name in each)))
        store.execute("UPDATE assignments SET names = ? WHERE number = ?", now, number)
