"""Files and folders that only their owner can read."""

from contextlib import suppress
from pathlib import Path


def keep_private(*paths: Path) -> None:
    """As far as can be: a stick has no permissions, and another's file is theirs to set."""
    for path in paths:
        with suppress(OSError):
            if (mode := path.stat().st_mode) & 0o077:
                path.chmod(mode & 0o700)


def create_private(path: Path) -> None:
    """An empty file, unless there is one. It is private before anything is written to it."""
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)
    keep_private(path)
