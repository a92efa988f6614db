"""Writing a file so that one already there is replaced only by a complete new one."""

import os
import uuid
from collections.abc import Callable
from pathlib import Path

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.privacy import create_private


def write_whole(path: Path, write: Callable[[Path], object]) -> None:
    """Only its owner can read it."""
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        create_private(draft)
        try:
            write(draft)
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise TutorError(Phrase("{0} cannot be written: {1}.", path, error.strerror)) from error
