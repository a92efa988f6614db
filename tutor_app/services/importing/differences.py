"""How a file's question differs from the stored problem that it would replace."""

from dataclasses import fields
from difflib import SequenceMatcher

from tutor_app.domain.problem import Problem

_MOST_WORDS = 1000  # comparing takes time in the square of this


def changed_parts(old: Problem, new: Problem) -> list[str]:
    return [f.name for f in fields(Problem) if getattr(old, f.name) != getattr(new, f.name)]


def changed_words(old: str, new: str) -> list[tuple[str, str]]:
    """Each stretch of words that was replaced, and what took its place. Either may be empty."""
    before, after = old.split()[:_MOST_WORDS], new.split()[:_MOST_WORDS]
    return [
        (" ".join(before[start:end]), " ".join(after[new_start:new_end]))
        for change, start, end, new_start, new_end in SequenceMatcher(
            None, before, after
        ).get_opcodes()
        if change != "equal"
    ]
