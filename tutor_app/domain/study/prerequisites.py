"""Skills in order: for each, those that come directly before it."""

from collections.abc import Iterable, Mapping, Sequence

from tutor_app.domain.names import name_key

Prerequisites = Mapping[str, Sequence[str]]


def all_before(skill: str, prerequisites: Prerequisites) -> set[str]:
    found: set[str] = set()
    waiting = [skill]
    while waiting:
        new = set(prerequisites.get(waiting.pop(), ())) - found
        found |= new
        waiting += new
    return found


def among(skills: Iterable[str], prerequisites: Prerequisites) -> Prerequisites:
    """Without other names than these, and in their spelling."""
    spelling = {name_key(skill): skill for skill in skills}

    def known(names: Iterable[str]) -> list[str]:
        return sorted({spelling[key] for key in map(name_key, names) if key in spelling})

    return {
        skill: known(earlier) for name, earlier in prerequisites.items() for skill in known([name])
    }
