"""`tutor-app report`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date
from pathlib import Path

from tutor_app.cli.opening import add_file, class_named, existing
from tutor_app.cli.output import Report
from tutor_app.domain.errors import TutorError
from tutor_app.domain.progress import Progress
from tutor_app.render.reports import files
from tutor_app.services.assignments import Assignments
from tutor_app.services.records.learners import LearnerRecords
from tutor_app.services.reports.growth import WHOLE_RECORD, Period
from tutor_app.services.testing.class_tests import ClassTests


def add_arguments(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("--out", type=Path, required=True, help="NAME.csv, NAME.xlsx or NAME.pdf")
    parser.add_argument("--bank", help="default: every bank")
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--class", dest="class_name", metavar="CLASS", help="default: every learner")
    who.add_argument("--learner", help="this learner alone")
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--each", action="store_true", help="a page for each learner")
    what.add_argument("--worksheet", action="store_true", help="practice on weak skills, with keys")
    what.add_argument("--test", metavar="TITLE", help="a test's paper, and its key")
    what.add_argument("--markbook", action="store_true", help="each learner and assignment")
    what.add_argument("--log", action="store_true", help="every answer, as `estimate` reads them")
    for option, day, default in (("--from", "first", "the start"), ("--to", "last", "today")):
        about = f"the {day} day of a learner's page (default: {default})"
        parser.add_argument(option, dest=day, type=_day, metavar="YYYY-MM-DD", help=about)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"“{text}” is not a date such as 2026-09-01") from None


def run(options: Namespace, progress: Progress) -> Report:
    path, period = options.out, Period(options.first, options.last)
    pages = options.each or options.learner
    if period != WHOLE_RECORD and (
        not pages or options.test or options.worksheet or options.markbook or options.log
    ):
        raise TutorError("--from and --to are for learners' pages: use --each or --learner alone")
    with existing(options.db) as tutor:
        every = options.bank is None and tutor.banks()
        banks = every or [tutor.bank(options.bank)]
        ids, class_id = [bank.id for bank in banks], class_named(tutor, options.class_name)
        if options.learner is None:
            learners = list(Assignments(tutor).learners(class_id))
        else:
            learners = [LearnerRecords(tutor).number(options.learner)]
        if options.worksheet:
            usual = Assignments(tutor).first_bank(class_id) or next(iter(tutor.shown_banks()), None)
            bank = usual if every and usual else ids[0]
            files.write_worksheets(tutor, path, bank, learners, progress, any_bank=bool(every))
        elif options.test is not None:
            test = ClassTests(tutor).titled(options.test, ids, class_id)
            files.write_test(tutor, path, test, progress)
        elif options.markbook:
            files.write_markbook(tutor, path, ids, class_id, learners, progress)
        elif options.log:
            files.write_log(tutor, path, ids, learners, progress)
        elif pages:
            files.write_learner_reports(tutor, path, ids, learners, progress, period)
        else:
            files.write_class_report(tutor, path, ids, class_id, progress)
    data = {"file": str(path), "banks": [bank.name for bank in banks], "learners": len(learners)}
    return Report(f"Wrote {path}", data)
