"""The learner models, from Python: `fit`, then `predict` a table or `update` one learner.

A table of answers is a data frame, a dict of lists or arrays, or a record array. It has the columns
`learner`, `problem` and `correct`, and perhaps `skills`, with its rows in answer order or with a
`time` column. The path of a log file will do too.
"""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.errors import TutorError
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.estimator.classic import bkt as _bkt
from tutor_app.estimator.classic import catalogue
from tutor_app.formats.logs.answer_log import AnswerLog, read_log
from tutor_app.formats.logs.answer_table import log_from_table, name_of, skill_names
from tutor_app.services.research.log_model import LogModel, fit_to_log

__all__ = ["MODELS", "Learner", "LearnerModel", "bkt", "fit"]

MODELS = tuple(catalogue.MODELS)

Skills = str | Iterable[str] | None  # several in one string are joined by ";"


def fit(
    model: str, answers: Any, *, forgetting: bool = False, progress: Progress = unwatched
) -> "LearnerModel":
    """`model` is one of `MODELS`. `forgetting` is for `bkt`."""
    return LearnerModel(fit_to_log(_log_of(answers), model, forgetting, progress))


def bkt(
    prior: float, learn_rate: float, slip: float, guess: float, forget_rate: float = 0.0
) -> "LearnerModel":
    """BKT with these parameters for every skill. Its first skill and problem are called "skill"."""
    inside = min(prior, learn_rate, slip, guess) > 0 and prior < 1 and forget_rate >= 0
    if not (inside and slip + guess < 1 and learn_rate + forget_rate < 1):
        raise TutorError(
            "BKT's parameters lie between 0 and 1, and so must slip + guess and "
            "learn_rate + forget_rate."
        )
    model = _bkt.BktModel.default([[True]]).with_rates(
        [prior, learn_rate, forget_rate, guess, slip]
    )
    return LearnerModel(LogModel(model, ["skill"], ["skill"], 0.0))


class LearnerModel:
    def __init__(self, fitted: LogModel) -> None:
        self._fitted = fitted
        self.fit_seconds = fitted.seconds

    def predict(self, answers: Any) -> NDArray[np.float64]:
        """For each row, the chance of a right answer, from that learner's earlier rows alone."""
        return self._fitted.predict(_log_of(answers))

    def learner(self) -> "Learner":
        """Someone who has not answered anything yet."""
        return Learner(self._fitted)

    @property
    def skill_parameters(self) -> dict[str, dict[str, float]]:
        return _by_name(self._fitted.skills, self._fitted.model.parameters().by_skill)

    @property
    def problem_parameters(self) -> dict[str, dict[str, float]]:
        return _by_name(self._fitted.problems, self._fitted.model.parameters().by_problem)


class Learner:
    """`skills` are only looked at for a problem that the model has not met."""

    def __init__(self, fitted: LogModel) -> None:
        self._fitted, self._follower = fitted, fitted.model.follow()
        self._answers: list[tuple[int, bool]] = []

    def predict(self, problem: object, skills: Skills = None) -> float:
        """The chance of a right answer, were this problem asked next."""
        index = self._index(problem, skills)
        return self._follower.chance_right([index]).item()

    def update(self, problem: object, correct: bool, skills: Skills = None) -> None:
        if correct not in (0, 1):
            raise TutorError(f"{correct!r} is neither right nor wrong. Give True or False.")
        self._answers.append((self._index(problem, skills), bool(correct)))
        self._follower.observe(*self._answers[-1])

    def mastery(self) -> dict[str, float]:
        """The chance that each skill is held; for pfa, irt and dkt, of a right answer on it."""
        return dict(zip(self._fitted.skills, self._follower.probability.tolist(), strict=True))

    def _index(self, problem: object, skills: Skills) -> int:
        name = name_of(problem)
        if name not in self._fitted.problem_index:
            names = skill_names(skills)
            self._fitted = self._fitted.knowing([name], names, np.ones((1, len(names)), np.bool_))
            self._follower = self._fitted.model.follow()
            for answer in self._answers:
                self._follower.observe(*answer)
        return self._fitted.problem_index[name]


def _log_of(answers: Any) -> AnswerLog:
    is_path = isinstance(answers, str | os.PathLike)
    return read_log(Path(answers)) if is_path else log_from_table(answers)


def _by_name(names: list[str], columns: Mapping[str, NDArray]) -> dict[str, dict[str, float]]:
    return {
        name: {parameter: column.item(index) for parameter, column in columns.items()}
        for index, name in enumerate(names if columns else ())
    }
