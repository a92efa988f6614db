"""The options of every command that reads an answer log."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, _ArgumentGroup
from collections.abc import Collection
from functools import partial

from tutor_app.formats.logs.result import LogOptions, Use


def add_log_options(parser: ArgumentParser, of_banks: Collection[str] = ()) -> _ArgumentGroup:
    """`of_banks` are the further uses of a column, for a command that reads banks too."""
    banks = f". In a bank, by heading or number: {', '.join(of_banks)}" if of_banks else ""
    group = parser.add_argument_group("answer logs")
    group.add_argument(
        "--column",
        type=partial(_column, of_banks),
        action="append",
        default=[],
        metavar="USE=HEADING",
        help=f"what a column holds: {', '.join(Use)}; may be repeated{banks}",
    )
    group.add_argument(
        "--in-order",
        action="store_true",
        help="a gradebook's problems were practice, done from left to right (default: one sitting)",
    )
    return group


def log_options(options: Namespace) -> LogOptions:
    return LogOptions({heading: Use(use) for heading, use in options.column}, options.in_order)


def _column(of_banks: Collection[str], text: str) -> tuple[str, str]:
    uses = dict.fromkeys([*Use, *of_banks])
    use, _, heading = (part.strip() for part in text.partition("="))
    if use.casefold() not in uses or not heading:
        raise ArgumentTypeError(
            f"write '{text}' as USE=HEADING, such as learner=Pupil. USE is one of {', '.join(uses)}"
        )
    return heading, use.casefold()
