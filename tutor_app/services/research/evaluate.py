"""Fits a learner model to one log, and measures its predictions on another."""

from dataclasses import dataclass
from pathlib import Path
from typing import cast

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.errors import TutorError
from tutor_app.domain.progress import Progress, part_of, unwatched
from tutor_app.estimator import scores
from tutor_app.estimator.classic.tutor import TutorModel
from tutor_app.formats.logs.answer_log import AnswerLog, LogOptions, read_log
from tutor_app.services.research.log_model import LogModel, fit_to_log


@dataclass(frozen=True)
class Evaluation:
    auc: float | None  # None when the answers are all right or all wrong
    rmse: float
    calibration_error: float
    # The same of the skill filter alone, whose probability is charted. Only Tutor's model has one.
    filter_auc: float | None
    filter_rmse: float | None
    filter_calibration_error: float | None
    log_likelihood: float
    train_log_likelihood: float
    fit_seconds: float
    train_answers: int
    test_answers: int
    skills: int
    notes: list[str]  # on reading the logs
    predictions: NDArray[np.float64]  # for each row of the test file; NaN if it is unanswered


def evaluate(
    train_path: Path,
    test_path: Path,
    progress: Progress = unwatched,
    model: str = "tutor",
    forgetting: bool = False,
    options: LogOptions | None = None,
) -> Evaluation:
    """Each test answer is predicted from that learner's earlier answers in the test log."""
    progress(0.0, "Reading the logs")
    train, test = read_log(train_path, options), read_log(test_path, options)
    progress(0.05, "Loading the estimator")
    fitted = fit_to_log(train, model, forgetting, part_of(progress, 0.1, 0.9))
    progress(0.9, "Predicting")
    predictions = fitted.predict(test)
    chance = predictions[test.file_row]
    if test.answer_of_row is not None:
        predictions = np.append(predictions, np.nan)[test.answer_of_row]
    return Evaluation(
        *_scored(test.correct, chance),
        *_filter_scores(fitted, test),
        scores.log_likelihood(test.correct, chance),
        scores.log_likelihood(train.correct, fitted.predict(train)[train.file_row]),
        fitted.seconds,
        len(train.correct),
        len(test.correct),
        len(fitted.skills),
        list(dict.fromkeys([*train.notes, *test.notes])),
        predictions,
    )


def _scored(correct: NDArray, chance: NDArray) -> tuple[float | None, float, float]:
    error = scores.calibration_error(correct, chance)
    return scores.auc(correct, chance), scores.rmse(correct, chance), error


def _filter_scores(
    fitted: LogModel, test: AnswerLog
) -> tuple[float | None, float | None, float | None]:
    if not isinstance(fitted.model, TutorModel):
        return None, None, None
    known, histories = fitted.carried_over(test)
    return _scored(histories.correct, cast(TutorModel, known.model).predict_by_filter(histories))


def write_predictions(path: Path, predictions: NDArray) -> None:
    try:
        np.savetxt(path, predictions, fmt="%.9f", header="probability", comments="")
    except OSError as error:
        raise TutorError(f"{path} cannot be written: {error.strerror or error}.") from error
