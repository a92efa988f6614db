"""Fitting a bank's model to a snapshot of the log. Nothing is stored until all of it has worked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.bank import BankType
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Problem
from tutor_app.domain.progress import Progress, part_of
from tutor_app.estimator.histories import Histories
from tutor_app.services.fitting.classic_fits import fitted_bkt
from tutor_app.services.fitting.found_skills import PROPOSAL, FoundSkills
from tutor_app.services.mastery.bank_model import BKT, TRACER, BankModel
from tutor_app.services.skill_map.regrouping import Commitments, propose, put_in_use
from tutor_app.store.answers.log import AnswerSource
from tutor_app.store.models import LogPlace, pack
from tutor_app.store.store import Store
from tutor_app.store.study.rules import MasteryModel


class Settled(NamedTuple):
    bank_model: BankModel  # with the groups to use from now on
    skills: bytes | None  # packed `FoundSkills`; None leaves what is stored
    proposal: FoundSkills | None = None


@dataclass(frozen=True)
class Fit:
    before: BankModel
    commitments: Commitments
    place: LogPlace
    models: dict[str, bytes]  # packed, by name
    settled: Settled
    searched: bool  # from scratch, which overtakes any earlier proposal


def fit_bank(store: Store, bank: int, progress: Progress) -> Fit | None:
    """None when there is nothing to fit: no answers, or a bank of facts."""
    progress(0.0, Phrase("Reading answers"))
    with store.reading():
        before = BankModel.load(store, bank)
        if before.bank.holds is BankType.FACTS or not len(log := store.log.snapshot(bank)):
            return None
        commitments = Commitments.of(store, before)
        stored = [] if before.tagged.all() else store.problems.of_bank(bank)
        place = LogPlace(int(log["number"].max()), len(log))
        histories = histories_of(to_fit(log), before)
        del log  # like all that a stage has done with: it would add to the next one's memory
        last = FoundSkills.load(store, bank)
    from tutor_app.estimator.tracing.fit import fit_tracer
    from tutor_app.services.fitting.skill_search import find_skills

    problems = [each.problem for each in sorted(stored, key=lambda each: each.number)]
    count, share = commitments.skill_count, part_of(progress, 0.05, 0.7)
    skills = find_skills(before, problems, histories, last, count, share)
    searched = skills is not None and (last is None or _search(skills) != _search(last))
    settled = _settle(before, problems, last, skills, commitments)
    del last, skills, stored, problems
    bank_model = settled.bank_model
    model = fit_tracer(
        histories,
        bank_model.needs,
        bank_model.guess_floor,
        variants=bank_model.variants,
        start=bank_model.model,
        progress=part_of(progress, 0.7, 0.95),
    )
    if histories.one_sitting:
        model = model.with_usual_learning()
    models = {TRACER: bank_model.labelled(model.to_arrays())}
    if bank_model.rules.model is MasteryModel.BKT:
        models[BKT] = fitted_bkt(bank_model, histories, part_of(progress, 0.95, 1.0))
    packed = {name: pack(arrays) for name, arrays in models.items()}
    return Fit(before, commitments, place, packed, settled, searched)


def to_fit(log: NDArray) -> NDArray:
    """No one model suits both tests and practice, so it is fitted to whichever there is more of.

    Of several tests, the first answer to each problem counts.
    """
    tested = log["source"] == AnswerSource.TEST
    if 2 * tested.sum() <= len(log):
        return log[~tested] if tested.any() else log
    log = log[tested]
    pairs = log["learner"] * (log["problem"].max() + 1) + log["problem"]
    return log[np.sort(np.unique(pairs, return_index=True)[1])]


def histories_of(log: NDArray, bank_model: BankModel) -> Histories:
    """From `Log.snapshot`. Learners are numbered in the order of their numbers in the file."""
    return Histories.from_rows(
        np.unique(log["learner"], return_inverse=True)[1],
        np.searchsorted(bank_model.numbers, log["problem"]),
        log["correct"],
        log["hints"] > 0,
        log["variant"],
        one_sitting=bool(len(log) and (log["source"] == AnswerSource.TEST).all()),
        steered=log["source"] == AnswerSource.TUTOR,
    )


def store_fit(store: Store, result: Fit) -> None:
    bank, (bank_model, skills, proposal) = result.before.bank.id, result.settled
    with store.writing():
        if _overtaken(store, result):
            return
        for name, packed in result.models.items():
            store.models.save_packed(bank, name, result.place, packed)
        if skills:
            put_in_use(store, result.before, bank_model, skills, result.place)
        if proposal:
            propose(store, bank_model, proposal, result.place)
        elif result.searched:
            store.models.drop(bank, PROPOSAL)
        store.banks.touch(bank)


def _settle(
    bank_model: BankModel,
    problems: Sequence[Problem],
    last: FoundSkills | None,
    skills: FoundSkills | None,
    commitments: Commitments,
) -> Settled:
    from tutor_app.services.fitting.skill_search import worded_groups

    if skills is None:
        return Settled(bank_model, None)
    applied = skills.applied_to(bank_model)
    lapsed = not applied and (bank_model.found & ~bank_model.tagged).any()
    if lapsed:
        worded = zip(bank_model.outlines, worded_groups(bank_model, problems), strict=True)
        regrouped = bank_model.regrouped({o.number: own for o, own in worded if not o.skills}, ())
    else:
        regrouped = applied or bank_model.regrouped({}, ())
    if not (commitments.forbid(bank_model, regrouped) or (lapsed and commitments.binding)):
        return Settled(regrouped, pack(skills.to_arrays()))
    # The present skills stay, marked as searched, so that the next refits only update them.
    if last and last.discovery:
        searched_at, asked_count = _search(skills)
        kept = replace(last, searched_at=searched_at, asked_count=asked_count, curve=skills.curve)
    else:
        kept = replace(skills, discovery=None, names=skills.names[: skills.tag_count])
    return Settled(bank_model, pack(kept.to_arrays()), None if lapsed else skills)


def _search(skills: FoundSkills) -> tuple[int, int]:
    return skills.searched_at, skills.asked_count


def _overtaken(store: Store, result: Fit) -> bool:
    """Whether the teacher named, regrouped or assigned skills while it ran."""
    before = now = result.before
    if store.banks.get(before.bank.id).revision != before.bank.revision:
        now = BankModel.load(store, before.bank.id)
    pairs = zip(before.outlines, now.outlines, strict=False)
    commitments = Commitments.of(store, now)
    return (
        not set(before.skills) <= set(now.skills)
        or any(old.groups != new.groups for old, new in pairs)
        or commitments.skill_count != result.commitments.skill_count
        or (
            commitments != result.commitments
            and commitments.forbid(before, result.settled.bank_model)
        )
    )
