"""BKT, for a bank whose teacher has chosen to judge mastery by it."""

from numpy.typing import NDArray

from tutor_app.domain.progress import Progress
from tutor_app.estimator.classic.interface import ProblemFacts
from tutor_app.estimator.histories import Histories
from tutor_app.services.mastery.bank_model import BankModel


def fitted_bkt(
    bank_model: BankModel, histories: Histories, progress: Progress
) -> dict[str, NDArray]:
    from tutor_app.estimator.classic.bkt_fit import fit_bkt

    problems = ProblemFacts(bank_model.needs, bank_model.guess_floor, bank_model.variants)
    return bank_model.labelled(fit_bkt(histories, problems, progress).for_study().to_arrays())
