"""`tutor-app evaluate`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from tutor_app.cli.log_options import add_log_options, log_options
from tutor_app.cli.output import Report
from tutor_app.domain.errors import TutorError
from tutor_app.domain.progress import Progress
from tutor_app.estimator.classic.catalogue import MODELS
from tutor_app.services.research.evaluate import Evaluation, evaluate, write_predictions


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("train", type=Path, help="the answer log to fit on")
    parser.add_argument("--test", type=Path, required=True, help="a log of other learners")
    parser.add_argument("--model", choices=MODELS, default="tutor", help="default: the app's own")
    parser.add_argument("--forgetting", action="store_true", help="let bkt's skills be forgotten")
    parser.add_argument("--predictions", type=Path, help="write each test answer's chance here")
    add_log_options(parser)


def run(options: Namespace, progress: Progress) -> Report:
    target = options.predictions
    if target and target.exists() and any(map(target.samefile, (options.train, options.test))):
        raise TutorError(f"{target} is one of the logs; choose another file for the predictions.")
    result = evaluate(
        options.train,
        options.test,
        progress,
        options.model,
        options.forgetting,
        log_options(options),
    )
    data = {"model": options.model, **asdict(result)}
    predictions = data.pop("predictions")
    if target:
        write_predictions(target, predictions)
    return Report("\n".join([*result.notes, _in_words(result)]), data)


def _in_words(result: Evaluation) -> str:
    lines = [
        f"Fitted to {result.train_answers:,} answers in {result.fit_seconds:.1f} s "
        f"(skills: {result.skills}; log likelihood: {result.train_log_likelihood:,.1f}).",
        f"On {result.test_answers:,} test answers:",
        *_figures(result.auc, result.rmse, result.calibration_error),
    ]
    if result.filter_rmse is not None:
        lines.append("By the skill filter alone, whose probability is charted and decides mastery:")
        lines += _figures(result.filter_auc, result.filter_rmse, result.filter_calibration_error)
    return "\n".join(lines)


def _figures(*values: float | None) -> Iterator[str]:
    for name, value in zip(("AUC", "RMSE", "calibration error"), values, strict=True):
        written = "none: it needs right and wrong answers" if value is None else f"{value:.4f}"
        yield f"  {name:<19}{written}"
