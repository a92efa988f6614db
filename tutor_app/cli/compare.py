"""`tutor-app compare`."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path

from tutor_app.cli.log_options import add_log_options, log_options
from tutor_app.cli.opening import existing
from tutor_app.cli.output import Report
from tutor_app.domain.progress import Progress
from tutor_app.estimator.classic.catalogue import MODELS
from tutor_app.estimator.classic.contest import Interval
from tutor_app.formats.people.score_table import read_scores
from tutor_app.services.research.compare import ComparedLog, bank_answers, compare, log_answers
from tutor_app.services.research.comparison_view import Comparison


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("log", type=Path, nargs="?", help="an answer log")
    source.add_argument("--db", type=Path, help="a tutor file, in place of a log")
    parser.add_argument("--bank", help="which of the tutor file's banks, if it has several")
    parser.add_argument("--models", help=f"some of {','.join(MODELS)} (default: all)")
    parser.add_argument("--scores", type=Path, help="a separate test: a table of learner and score")
    add_log_options(parser)


def run(options: Namespace, progress: Progress) -> Report:
    progress(0.0, "Reading the answers")
    models = options.models and options.models.replace(",", " ").casefold().split()
    scores = read_scores(options.scores) if options.scores else None
    result = compare(_answers(options), models, scores, progress)
    return Report(_in_words(result), asdict(result))


def _answers(options: Namespace) -> ComparedLog:
    if options.log:
        return log_answers(options.log, log_options(options))
    with existing(options.db) as tutor:
        return bank_answers(tutor, options.bank)


def _in_words(result: Comparison) -> str:
    test = result.separate_test
    rows = [["model", "AUC", "RMSE", "calibration error", "fit", "agreement" if test else ""]]
    rows += [
        [
            model.name,
            _written(model.auc),
            _written(model.rmse),
            f"{model.calibration_error:.3f}",
            f"{model.fit_seconds:.2f} s",
            _written(model.agreement) if test else "",
        ]
        for model in result.models
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        f"{result.answers:,} answers of {result.learners:,} learners, in {result.folds} folds by "
        "learner, with 95% intervals.\n",
        *("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows),
        f"\n{result.verdict}",
    ]
    if result.filter_note:
        lines.append(result.filter_note)
    if test:
        lines.append(
            f"Agreement is the rank correlation of mastery with the scores of {test.learners:,} "
            f"learners. For their plain share of right answers it is {_written(test.share_right)}."
        )
    if test and (unknown := test.unknown_names):
        lines.append(f"Scores without any answers: {len(unknown):,}, such as {unknown[0]}'s.")
    return "\n".join([*lines, *result.left_out.values()])


def _written(interval: Interval | None) -> str:
    if interval is None:
        return "undefined"
    return f"{interval.value:.3f} ({interval.low:.3f} to {interval.high:.3f})"
