"""Skills in order: for each, those that come directly before it."""

from collections.abc import Iterable, Mapping, Sequence

from tutor_app.domain.names import name_key

Prerequisites = Mapping[str, Sequence[str]]
Heirs = Mapping[str, Sequence[str]]  # what a skill has become, itself included if it remains


def all_before(skill: str, prerequisites: Prerequisites) -> set[str]:
    found: set[str] = set()
    waiting = [skill]
    while waiting:
        new = set(prerequisites.get(waiting.pop(), ())) - found
        found |= new
        waiting += new
    return found


def inherited(prerequisites: Prerequisites, heirs: Heirs) -> Prerequisites:
    """After renaming, merging or splitting: each heir stands where its skill stood."""
    order: dict[str, list[str]] = {}
    for name, earlier in prerequisites.items():
        before = {heir for each in earlier for heir in heirs.get(each, [each])}
        for skill in heirs.get(name, [name]):
            order[skill] = sorted({*order.get(skill, ()), *before} - {skill})
    return order


def among(skills: Iterable[str], prerequisites: Prerequisites) -> Prerequisites:
    """Without other names than these, and in their spelling."""
    spelling = {name_key(skill): skill for skill in skills}

    def known(names: Iterable[str]) -> list[str]:
        return sorted({spelling[key] for key in map(name_key, names) if key in spelling})

    return {
        skill: known(earlier) for name, earlier in prerequisites.items() for skill in known([name])
    }
