"""What the commands that work on a tutor file share."""

from argparse import ArgumentParser
from pathlib import Path

from tutor_app.domain.errors import TutorError
from tutor_app.services.classroom.rosters import Rosters
from tutor_app.services.tutor import Tutor


def add_file(parser: ArgumentParser) -> None:
    parser.add_argument("--db", type=Path, required=True, help="the tutor file")


def existing(path: Path) -> Tutor:
    """A mistyped name must not make a new, empty file."""
    if not path.is_file():
        raise TutorError(f"{path}: there is no such file")
    return Tutor(path)


def class_named(tutor: Tutor, name: str | None) -> int | None:
    if name is None:
        return None
    if (found := Rosters(tutor).find(name)) is None:
        classes = [each.name for each in Rosters(tutor).classes()]
        known = f"; choose from {', '.join(classes)}" if classes else ""
        raise TutorError(f"{tutor.path}: there is no class “{name}”{known}")
    return found
