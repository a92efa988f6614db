"""The app's own tracer, behind the interface that the classic models share."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.progress import Progress, unwatched
from tutor_app.estimator.classic.interface import Parameters, ProblemFacts
from tutor_app.estimator.histories import Histories
from tutor_app.estimator.tracing.learner import LearnerTrace
from tutor_app.estimator.tracing.model import TracerModel


@dataclass(frozen=True)
class TutorModel:
    tracer: TracerModel

    @property
    def needs(self) -> NDArray[np.bool_]:
        return self.tracer.needs

    def predict(self, histories: Histories) -> NDArray[np.float64]:
        from tutor_app.estimator.tracing.fit import predict

        return predict(self.tracer, histories)

    def predict_by_filter(self, histories: Histories) -> NDArray[np.float64]:
        from tutor_app.estimator.tracing.fit import predict_by_filter

        return predict_by_filter(self.tracer, histories)

    def follow(self) -> LearnerTrace:
        return LearnerTrace(self.tracer)

    def extended(self, needs: NDArray[np.bool_]) -> "TutorModel":
        return TutorModel(extended_tracer(self.tracer, needs))

    def parameters(self) -> Parameters:
        return Parameters({"prior": self.tracer.prior, "learn_rate": self.tracer.learn_rate}, {})


def fit(histories: Histories, problems: ProblemFacts, progress: Progress = unwatched) -> TutorModel:
    from tutor_app.estimator.tracing.fit import fit_tracer

    needs, floor = problems.needs, problems.guess_floor
    return TutorModel(fit_tracer(histories, needs, floor, problems.variants, progress=progress))


def extended_tracer(tracer: TracerModel, needs: NDArray[np.bool_]) -> TracerModel:
    more_problems, more_skills = np.subtract(needs.shape, tracer.needs.shape)
    problems, skills = tracer.needs.shape
    return tracer.adapted(
        needs,
        np.pad(tracer.guess_floor, (0, more_problems)),
        np.pad(np.arange(problems), (0, more_problems), constant_values=-1),
        np.pad(np.arange(skills), (0, more_skills), constant_values=-1),
        np.pad(tracer.variants, (0, more_problems), constant_values=1),
    )
