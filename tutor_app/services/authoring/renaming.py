"""Skills are known by name, so a new name must reach everything that knew the old one."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping

import numpy as np
from rapidfuzz.fuzz import ratio

from tutor_app.domain.study.prerequisites import Heirs, all_before
from tutor_app.services.fitting.found_skills import DISCOVERY
from tutor_app.services.mastery.bank_model import BKT, TRACER, BankModel
from tutor_app.store.store import Store


def follow_renaming(store: Store, bank: int, old: Collection[str], new: str) -> None:
    """In assignments, order, lessons and the models: a new name must not change any mastery."""
    store.rename_skills(bank, old, new)
    first = next(iter(old))
    for model in (TRACER, BKT, DISCOVERY):
        arrays = store.models.arrays(bank, model)
        if arrays and new not in (names := arrays["skill_names"].tolist()):
            arrays["skill_names"] = np.array([new if name == first else name for name in names])
            store.models.save(bank, model, store.models.place(bank, model), arrays)


def keep_order(
    store: Store, before: BankModel, after: BankModel, renamed: Mapping[str, str]
) -> Heirs:
    """Skills that took over another's problems take its place in the order, its lesson, and what
    placement tests found of it.

    Gives the splits of skills that have a place in the order.
    """
    order = before.rules.prerequisites
    ordered = {name for skill, earlier in order.items() if earlier for name in (skill, *earlier)}
    named = store.placements.skills(before.bank.id).union(store.lessons.of_bank(before.bank.id))
    had, has = _problems_of(before), _problems_of(after)
    splits = {}
    for old in sorted((ordered | named) & had.keys() - renamed.keys()):
        left = had[old] - has[old]
        takers = Counter(name for n in left for name in after.skills_of[after.index[n]])
        # A part is new, or was put on some of the skill's problems before the skill was taken off.
        parts = [
            name
            for name in sorted(takers.keys() - renamed.values() - all_before(old, order))
            if had[name] <= left and old not in all_before(name, order)
        ]
        if not has[old] and not parts:  # merged into others
            gained = {name: len(left & has[name] - had[name]) for name in sorted(takers)}
            parts = sorted(filter(gained.get, gained), key=lambda name: -gained[name])[:1]
        if parts:
            splits[old] = [old, *parts] if has[old] else parts
    heirs = {**splits, **{old: [new] for old, new in renamed.items()}}
    store.rules.hand_down(before.bank.id, heirs)
    store.lessons.hand_down(before.bank.id, heirs)
    store.placements.hand_down(before.bank.id, heirs)
    return {old: parts for old, parts in splits.items() if old in ordered}


def _problems_of(bank_model: BankModel) -> dict[str, set[int]]:
    problems = defaultdict(set)
    for outline, names in zip(bank_model.outlines, bank_model.skills_of, strict=True):
        for name in names:
            problems[name].add(outline.number)
    return problems


def renamed_skills(before: BankModel, after: BankModel, in_file: Collection[int]) -> dict[str, str]:
    """Skills that a file no longer names, and most of whose problems gained one other name."""
    named = {name for number in in_file for name in after.skills_of[after.index[number]]}
    size = Counter(name for i in np.flatnonzero(before.listed) for name in before.skills_of[i])
    gains: dict[str, list[set[str]]] = defaultdict(list)
    for number in before.index.keys() & in_file:
        then, now = (set(each.skills_of[each.index[number]]) for each in (before, after))
        for name in then - named:
            gains[name].append(now - then)
    size_now = Counter(name for names in after.skills_of for name in names)
    renamed = {}
    for old, gained in gains.items():
        counts = Counter(name for names in gained for name in sorted(names))
        ranks = {new: (n, -size_now[new], ratio(old, new)) for new, n in counts.items()}
        new = max(ranks, key=ranks.__getitem__, default="")
        rest = (names for names in gained if new not in names)
        split = any(name not in before.skill_index for names in rest for name in names)
        if 2 * counts[new] > size[old] and not split and new:
            renamed[old] = new
    return renamed
