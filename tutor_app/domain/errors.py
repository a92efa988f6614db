"""Failures that a user can understand and act on."""

from pathlib import Path


class TutorError(Exception):
    """The message names the cause and the place, and is shown to the user as it is."""


class InvalidProblem(TutorError):
    """One problem cannot be asked or marked. The rest of its bank is unaffected."""


class MovedFile(TutorError):
    """The open file is no longer at its path, so nothing more is saved to it."""

    def __init__(self, words: str, found: Path | None = None, kept: Path | None = None) -> None:
        super().__init__(words)
        self.found = found  # where it is now, or the file that has replaced it
        self.kept = kept  # a backup of it, made because the file itself is no more


class DamagedFile(TutorError):
    """A tutor file can no longer be trusted. A backup may take its place."""
