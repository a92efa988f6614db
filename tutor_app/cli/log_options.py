"""The options of every command that reads an answer log."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, _ArgumentGroup

from tutor_app.formats.logs.result import LogOptions, Use


def add_log_options(parser: ArgumentParser) -> _ArgumentGroup:
    group = parser.add_argument_group("answer logs")
    group.add_argument(
        "--column",
        type=_column,
        action="append",
        default=[],
        metavar="USE=HEADING",
        help=f"what a column holds: {', '.join(Use)}; may be repeated",
    )
    group.add_argument(
        "--in-order",
        action="store_true",
        help="a gradebook's problems were practice, done from left to right (default: one sitting)",
    )
    return group


def log_options(options: Namespace) -> LogOptions:
    return LogOptions(dict(options.column), options.in_order)


def _column(text: str) -> tuple[str, Use]:
    use, _, heading = (part.strip() for part in text.partition("="))
    if use.casefold() not in list(Use) or not heading:
        raise ArgumentTypeError(
            f"write '{text}' as USE=HEADING, such as learner=Pupil. USE is one of {', '.join(Use)}"
        )
    return heading, Use(use.casefold())
