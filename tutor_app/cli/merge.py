"""`tutor-app merge`."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path

from tutor_app.cli.opening import add_file, class_named, existing
from tutor_app.cli.output import Report
from tutor_app.cli.regrade import advice
from tutor_app.domain.errors import TutorError
from tutor_app.domain.progress import Progress
from tutor_app.services.records.results import Found, merge_results

_NOTES = {
    Found.KNOWN: "",
    Found.BY_NAME: " (matched by name)",
    Found.NEW: " (a new learner)",
    Found.WITH_CLASS: " (a new learner)",
    Found.DELETED: " (deleted for good, so left out)",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "results", type=Path, nargs="+", help="results, folders of them, or a class"
    )
    add_file(parser)
    parser.add_argument(
        "--class", dest="class_name", help="whose they are, where namesakes leave a doubt"
    )
    parser.add_argument("--dry-run", action="store_true", help="only say what would be added")


def run(options: Namespace, progress: Progress) -> Report:
    with existing(options.db) as tutor:
        class_named(tutor, options.class_name)
        report = merge_results(
            tutor, options.results, options.dry_run, progress, options.class_name or ""
        )
        if not (report.banks or report.class_id):
            raise TutorError("\n".join(report.refused) or "there are no results files there")
        lines = report.notes + [
            f"{a.file}: {a.learner}{_NOTES[a.found]}: "
            f"{a.added} added, {a.already_here} already here"
            for a in report.arrivals
        ]
        lines += [f"Not merged: {cause}" for cause in report.refused]
        if options.dry_run:
            lines.append("Dry run: nothing was written.")
        else:
            lines += [line for bank in report.banks for line in advice(tutor, bank)]
    learners = [asdict(arrival) for arrival in report.arrivals]
    data = {"added": report.added, "learners": learners, "refused": report.refused}
    return Report("\n".join(lines) or "The files hold no answers.", data)
