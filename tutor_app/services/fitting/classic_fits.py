"""The classic models that study uses beside the tracer: BKT for mastery, IRT for placement."""

from numpy.typing import NDArray

from tutor_app.domain.progress import Progress, part_of
from tutor_app.estimator.classic.interface import ProblemFacts
from tutor_app.estimator.histories import Histories
from tutor_app.services.mastery.bank_model import BKT, IRT, BankModel
from tutor_app.store.study.rules import MasteryModel

FEWEST_LEARNERS_TO_CALIBRATE = 8


def classic_fits(
    bank_model: BankModel, histories: Histories, progress: Progress
) -> dict[str, dict[str, NDArray]]:
    """The arrays of each model that the bank needs, by its name in the store."""
    from tutor_app.estimator.classic.irt_fit import fit_for_placement

    fits = {}
    if bank_model.rules.model is MasteryModel.BKT:
        fits[BKT] = fitted_bkt(bank_model, histories, part_of(progress, 0.0, 0.5))
    if histories.learner_count >= FEWEST_LEARNERS_TO_CALIBRATE:
        irt = fit_for_placement(histories, bank_model.unfitted_irt, part_of(progress, 0.5, 1.0))
        fits[IRT] = bank_model.labelled(irt.to_arrays())
    return fits


def fitted_bkt(
    bank_model: BankModel, histories: Histories, progress: Progress
) -> dict[str, NDArray]:
    from tutor_app.estimator.classic.bkt_fit import fit_bkt

    problems = ProblemFacts(bank_model.needs, bank_model.guess_floor, bank_model.variants)
    return bank_model.labelled(fit_bkt(histories, problems, progress).for_study().to_arrays())
