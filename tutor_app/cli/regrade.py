"""`tutor-app regrade`."""

from argparse import ArgumentParser, Namespace

from tutor_app.cli.opening import add_file, existing
from tutor_app.cli.output import Report
from tutor_app.domain.progress import Progress
from tutor_app.services.records.regrading import Regrading
from tutor_app.services.tutor import Tutor


def add_arguments(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("--bank", help="its name, where the file has several")
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--dry-run", action="store_true", help="only say what would change")
    either.add_argument("--undo", action="store_true", help="undo the last regrade")


def run(options: Namespace, progress: Progress) -> Report:
    with existing(options.db) as tutor:
        regrading = Regrading(tutor, options.bank)
        if options.undo:
            count = regrading.undo().answers
            return Report(f"Undone: a regrade of {count} answers", {"undone": count})
        plan = regrading.plan(progress=progress)
        if not options.dry_run:
            regrading.apply(plan)
    right = plan.count(mark for mark in plan.certain if mark.right)
    wrong = plan.count(plan.certain) - right
    doubtful = plan.count(plan.marks) - right - wrong
    lines = [
        f"{' '.join(mark.question.split())[:60]}: {mark.response!r} is now "
        f"{'right' if mark.right else 'wrong'} ({plan.count([mark])})"
        for mark in plan.certain
    ]
    lines.append(f"{right} now right, {wrong} now wrong, {plan.left.total()} left as they were")
    if doubtful:
        lines.append(
            f"{doubtful} were asked slightly differently, or are unfinished working: "
            "judge those in the window."
        )
    if options.dry_run:
        lines.append("Dry run: nothing was written.")
    data = {"now_right": right, "now_wrong": wrong, "doubtful": doubtful, "left": dict(plan.left)}
    return Report("\n".join(lines), data)


def advice(tutor: Tutor, bank: int) -> list[str]:
    """For a command that may have left answers marked by an old key."""
    plan = Regrading(tutor, bank).plan()
    count = plan.count(plan.marks)
    return [f"{count} past answers were marked by an old key: see `tutor-app regrade`."] * (
        count > 0
    )
