"""Fits a learner model to one log, and measures its predictions on another."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.errors import TutorError
from tutor_app.domain.progress import Progress, part_of, unwatched
from tutor_app.estimator import scores
from tutor_app.formats.logs.answer_log import LogOptions, read_log
from tutor_app.services.research.log_model import fit_to_log


@dataclass(frozen=True)
class Evaluation:
    auc: float | None  # None when the answers are all right or all wrong
    rmse: float
    calibration_error: float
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
        scores.auc(test.correct, chance),
        scores.rmse(test.correct, chance),
        scores.calibration_error(test.correct, chance),
        scores.log_likelihood(test.correct, chance),
        scores.log_likelihood(train.correct, fitted.predict(train)[train.file_row]),
        fitted.seconds,
        len(train.correct),
        len(test.correct),
        len(fitted.skills),
        list(dict.fromkeys([*train.notes, *test.notes])),
        predictions,
    )


def write_predictions(path: Path, predictions: NDArray) -> None:
    try:
        np.savetxt(path, predictions, fmt="%.9f", header="probability", comments="")
    except OSError as error:
        raise TutorError(f"{path} cannot be written: {error.strerror or error}.") from error
