"""`tutor-app class`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tutor_app.cli.opening import add_file, class_named, existing
from tutor_app.cli.output import Report
from tutor_app.domain.errors import TutorError
from tutor_app.domain.progress import Progress
from tutor_app.services.classroom.rosters import Rosters
from tutor_app.services.classroom.year import SchoolYear
from tutor_app.services.records.hand_over import SUFFIX, hand_over
from tutor_app.services.tutor import Tutor


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", help="the class; without one, all are listed")
    add_file(parser)
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--move-up", metavar="NEW_NAME", help="rename it, and close its work")
    what.add_argument("--archive", action="store_true", help="put it away, losing nothing")
    what.add_argument("--bring-back", action="store_true", help="take it out of the archive")
    what.add_argument(
        "--hand-over", type=Path, metavar=f"NAME{SUFFIX}", help="for a colleague to `merge`"
    )


def run(options: Namespace, progress: Progress) -> Report:
    acts = options.move_up is not None or options.archive or options.bring_back or options.hand_over
    if bool(acts) != (options.name is not None):
        raise TutorError(
            "give a class's name with one of --move-up, --archive, --bring-back and --hand-over"
        )
    with existing(options.db) as tutor:
        if (class_id := class_named(tutor, options.name)) is None:
            return _listing(tutor)
        year = SchoolYear(tutor)
        if options.hand_over:
            count, path = hand_over(tutor, class_id, options.hand_over, progress), options.hand_over
            return Report(f"Wrote {path}", {"file": str(path), "learners": count})
        if options.archive:
            return Report(f"Archived as {(name := year.archive(class_id))}", {"name": name})
        if options.bring_back:
            return Report(f"Brought back as {(name := year.bring_back(class_id))}", {"name": name})
        moved, name = year.move_up(class_id, options.move_up), Rosters(tutor).name(class_id)
    lines = [f"Moved up to {name}. Pieces of work closed: {moved.closed}"]
    lines += [f"Tests whose marks are not yet released: {moved.withheld}"] * bool(moved.withheld)
    return Report("\n".join(lines), {"name": name, **moved._asdict()})


def _listing(tutor: Tutor) -> Report:
    rosters = Rosters(tutor)
    in_use, archived = ([c.name for c in each] for each in (rosters.classes(), rosters.archived()))
    lines = [*in_use, *(f"{name}: archived" for name in archived)]
    return Report("\n".join(lines) or "No classes.", {"classes": in_use, "archived": archived})
