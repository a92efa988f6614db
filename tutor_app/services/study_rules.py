"""The teacher's rules for a bank. Every learner's mastery follows from the log under them."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, NamedTuple

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.domain.study.prerequisites import all_before
from tutor_app.domain.table import Cell, Table
from tutor_app.estimator.classic.bkt import skill_parameters
from tutor_app.services.fitting.classic_fits import fitted_bkt
from tutor_app.services.fitting.refit import histories_of
from tutor_app.services.mastery.bank_model import BKT, rules_of
from tutor_app.services.tutor import Tutor
from tutor_app.store.models import LogPlace
from tutor_app.store.study.rules import MasteryModel as MasteryModel
from tutor_app.store.study.rules import StudyRules

LOWEST_THRESHOLD, HIGHEST_THRESHOLD = 0.7, 0.99
_BKT_PARAMETERS = {
    "prior": Phrase("Prior"),
    "learn_rate": Phrase("Learning rate"),
    "guess": Phrase("Guess"),
    "slip": Phrase("Slip"),
}


class SkillRule(NamedTuple):
    name: str
    after: tuple[str, ...]
    bkt: tuple[float, ...]  # prior, learning rate, guess and slip, where BKT is the model


class BankRules:
    def __init__(self, tutor: Tutor, bank_id: int) -> None:
        self._tutor, self._store, self._bank = tutor, tutor.store, bank_id

    @property
    def current(self) -> StudyRules:
        return rules_of(self._store, self._bank)

    @property
    def fitted(self) -> int:
        """How many answers BKT's parameters rest on."""
        return self._store.models.place(self._bank, BKT).answer_count

    def skills(self) -> list[SkillRule]:
        bank_model = self._tutor.bank_models.current(self._bank)
        order, in_use = bank_model.rules.prerequisites, bank_model.everything.skills
        bkt = bank_model.rules.model is MasteryModel.BKT
        columns = skill_parameters(bank_model.mastery_model) if bkt and bank_model.skills else {}
        return [
            SkillRule(
                name,
                tuple(each for each in order.get(name, ()) if each in bank_model.skill_index),
                tuple(float(columns[column][skill]) for column in _BKT_PARAMETERS if bkt),
            )
            for skill, name in enumerate(bank_model.skills)
            if in_use[skill]
        ]

    def table(self) -> Table:
        bkt = _BKT_PARAMETERS.values() if self.current.model is MasteryModel.BKT else ()
        rows: list[list[Cell]] = [
            [each.name, "; ".join(each.after), *each.bkt] for each in self.skills()
        ]
        return Table(Phrase("Rules"), (Phrase("Skill"), Phrase("Comes after"), *bkt), rows)

    def set_model(self, model: MasteryModel, progress: Progress = unwatched) -> None:
        """BKT is fitted at once, and from then on at every refit."""
        store = self._store
        if model is MasteryModel.BKT:
            with store.reading():
                bank_model = self._tutor.bank_models.current(self._bank)
                log = store.log.snapshot(self._bank)
            if len(log):
                arrays = fitted_bkt(bank_model, histories_of(log, bank_model), progress)
                place = LogPlace(int(log["number"].max()), len(log))
                store.models.save(self._bank, BKT, place, arrays)
        self._change(model=model)

    def set_threshold(self, threshold: float) -> None:
        if not LOWEST_THRESHOLD <= threshold <= HIGHEST_THRESHOLD:
            raise TutorError(
                Phrase(
                    "The mastery threshold must be from {0:.0%} to {1:.0%}.",
                    LOWEST_THRESHOLD,
                    HIGHEST_THRESHOLD,
                )
            )
        self._change(threshold=threshold)

    def set_second_tries(self, allowed: bool) -> None:
        self._change(second_tries=allowed)

    def set_prerequisites(self, skill: str, earlier: Collection[str]) -> None:
        known = self._tutor.bank_models.current(self._bank)
        known.require_skills([skill, *earlier])
        # Skills that have left the bank hold nothing back.
        kept = {k: v for k, v in self.current.prerequisites.items() if k in known.skill_index}
        for other in earlier:
            if other == skill:
                raise TutorError(Phrase("“{0}” cannot come before itself.", skill))
            if skill in all_before(other, kept):
                raise TutorError(
                    Phrase("“{0}” cannot come before “{1}”: it comes after it.", other, skill)
                )
        self._change(prerequisites=kept | {skill: sorted(set(earlier))})

    def _change(self, **changes: Any) -> None:
        with self._tutor.remodelling(self._bank), self._store.writing():
            self._store.rules.save(self._bank, replace(self.current, **changes))
            self._store.banks.touch(self._bank)
