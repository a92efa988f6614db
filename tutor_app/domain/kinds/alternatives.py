"""The notation that all typed keys share: `a|b` for alternatives, `{*}` for anything."""

import re

WILDCARD = "{*}"
_BAR = re.compile(r"\|(?<![\\|]\|)(?!\|)")  # "||" is an operator, and \| a literal bar
# As in P(A|B) and {x | x > 3}.
_BAR_IN_BRACKETS = re.compile(r"(\bPr?\([^()|\\]+|\{ ?[a-z](?: ?∈ ?\w)? ?)\|(?=[^()|]+[)}])")
_WILDCARD = re.compile(r"\{(?<!\\\{)\*\}")


def escape_key(text: str) -> str:
    """A text key that stands for exactly `text`."""
    escaped = text.replace("|", r"\|").replace(WILDCARD, "\\" + WILDCARD)
    # The space keeps these from taking in a bar that is joined on after them.
    return escaped + " " if escaped.endswith(("\\", "|")) else escaped


def alternatives(key: str) -> list[str]:
    if "|" not in key:
        return [key.strip()]
    key = _BAR_IN_BRACKETS.sub(r"\1\\|", key)
    found = [part.strip() for part in _BAR.split(key) if part.strip()]
    return [part.replace(r"\|", "|") for part in found] or [key.strip()]


def between_wildcards(alternative: str) -> list[str]:
    return [part.replace("\\" + WILDCARD, WILDCARD) for part in _WILDCARD.split(alternative)]
