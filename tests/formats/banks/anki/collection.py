"""Builds Anki collections."""

import json
import sqlite3
from contextlib import closing

FORWARD = ("{{Front}}", "{{FrontSide}}<hr id=answer>{{Back}}")
REVERSE = ("{{#Extra}}{{Back}}{{/Extra}}", "{{FrontSide}}<hr id=answer>{{Front}}")
CLOZE = ("{{cloze:Front}}", "{{cloze:Front}}<br>{{Extra}}")
CREATED = 1_700_000_000
FIELDS = ("Front", "Back", "Extra")


def field(number, content):
    """One length-delimited field of a protocol buffer, of up to 16,383 bytes."""
    content = content.encode() if isinstance(content, str) else content
    return bytes([number * 8 + 2, len(content) % 128 + 128, len(content) // 128]) + content


def collection(notes, templates=(FORWARD,), current=True, change="", css=""):
    """One note type, and the decks Zoo::Cats and Zoo::Dogs. The cards are new."""
    is_cloze, decks = templates[0] == CLOZE, {1: "Zoo::Cats", 2: "Zoo::Dogs", 3: "Cram"}
    with closing(sqlite3.connect(":memory:")) as db:
        db.create_collation("unicase", lambda a, b: (a > b) - (a < b))

        def table(name, columns, rows):
            db.execute(f"CREATE TABLE {name} ({columns})")
            for row in rows:
                db.execute(f"INSERT INTO {name} VALUES ({','.join('?' * len(row))})", row)

        rows = [
            (n, f"g{n}", 7, " leech pets::small Marked ", "\x1f".join(fields))
            for n, fields in enumerate(notes, 1)
        ]
        table("notes", "id, guid, mid, tags, flds", rows)
        ordinals = range(9 if is_cloze else len(templates))
        cards = [
            (10 * n + o, n, o, 3, 2 - n % 2, 0, 0, n, 0, 0, 0, "")
            for n, *_ in rows
            for o in ordinals
        ]
        table("cards", "id, nid, ord, did, odid, type, queue, due, odue, ivl, factor, data", cards)
        table("revlog", "id, cid, ease", [])
        if current:
            named = [(key, name.replace("::", "\x1f")) for key, name in decks.items()]
            table("decks", "id, name COLLATE unicase UNIQUE", named)
            table(
                "notetypes",
                "id, name, config",
                [(7, "Pet", b"\x08\x01" * is_cloze + field(3, css))],
            )
            table("col", "crt", [(CREATED,)])
            table("fields", "ntid, ord, name", [(7, *each) for each in enumerate(FIELDS)])
            sides = [(7, n, "One", field(1, q) + field(2, a)) for n, (q, a) in enumerate(templates)]
            table("templates", "ntid, ord, name, config", sides)
        else:
            sides = [{"name": "One", "qfmt": q, "afmt": a} for q, a in templates]
            model = {"type": int(is_cloze), "flds": [{"name": f} for f in FIELDS], "tmpls": sides}
            model |= {"name": "Pet", "css": css}
            named = {key: {"name": name} for key, name in decks.items()}
            table(
                "col", "crt, models, decks", [(CREATED, json.dumps({7: model}), json.dumps(named))]
            )
        db.executescript(change)
        data = db.serialize()
    return data[:18] + b"\2\2" + data[20:]  # as Anki leaves it, in WAL mode
