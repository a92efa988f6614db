"""Chooses the command, and turns its result or failure into output."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module, metadata
from pathlib import Path

from tutor_app.cli.output import progress_bar
from tutor_app.domain.errors import TutorError

# Each module has `add_arguments(parser)` and `run(options, progress) -> Report`. Only the chosen
# one is imported, so that no command pays for another's libraries.
COMMANDS = {
    "import": ("import_bank", "add a bank's problems, or a log's answers, to a tutor file"),
    "export": ("export_bank", "write a bank out as one file"),
    "report": ("report", "write a report, worksheets or the answer log"),
    "regrade": ("regrade", "mark past answers again, by the keys as they are now"),
    "hand-out": ("hand_out", "write files for learners to study at home"),
    "hand-in": ("hand_in", "write the results of study at home, for the teacher"),
    "merge": ("merge", "add the results that learners have handed in, or a colleague's class"),
    "class": ("school_year", "move a class up, archive it, or hand it to a colleague"),
    "reset-pin": ("reset_pin", "get a new recovery code for a forgotten PIN"),
    "serve": ("serve", "run a class for browsers, without a window"),
    "estimate": ("estimate", "find skills and mastery from an answer log"),
    "evaluate": ("evaluate", "measure how well the model predicts new learners' answers"),
    "compare": ("compare", "compare the learner models on the same answers"),
    "simulate": ("simulate", "compare ways of choosing problems, on simulated learners"),
}


def main(arguments: Sequence[str] | None = None) -> int:
    # Our matrices are small: a second thread would only spin, and take a core from the class.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        if words and words[0] in COMMANDS:
            return _run_command(words[0], words[1:])
        return _open_window(words)
    except TutorError as error:
        print(f"tutor-app: {error}", file=sys.stderr)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"tutor-app: {place}{error.strerror or error}", file=sys.stderr)
    except KeyboardInterrupt:
        print("tutor-app: stopped", file=sys.stderr)
        return 130
    except Exception as error:
        from tutor_app.services.error_log import log_file, start_logging

        start_logging()
        logging.getLogger("tutor_app").error("Unexpected error", exc_info=error)
        cause = f"this is a fault in Tutor ({type(error).__name__}); saved work is safe"
        print(f"tutor-app: {cause}. The details are in {log_file()}", file=sys.stderr)
    return 1


def command_parser(name: str) -> argparse.ArgumentParser:
    module_name, summary = COMMANDS[name]
    command = import_module(f"tutor_app.cli.{module_name}")
    parser = argparse.ArgumentParser(prog=f"tutor-app {name}", description=summary)
    command.add_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")
    parser.set_defaults(run=command.run)
    return parser


def _run_command(name: str, words: list[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Into a file or pipe, Windows would use a code page that lacks the letters of many names.
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)
    options = command_parser(name).parse_args(words)
    with progress_bar() as progress:
        report = options.run(options, progress)
    if report:  # `serve` shows its own, as it starts
        report.show(options.json)
    return 0


def _open_window(words: list[str]) -> int:
    listing = "\n".join(f"  {name:<10}{summary}" for name, (_, summary) in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="tutor-app",
        description="Opens the tutor's window, or runs a command.",
        epilog=f"commands (each has --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "file", nargs="?", type=Path, help="a tutor file (default: the last one used)"
    )
    parser.add_argument("--version", action="version", version=metadata.version("tutor-app"))
    if len(words) > 1 and not words[0].startswith("-"):
        parser.error(f"'{words[0]}' is not a command; choose from {', '.join(COMMANDS)}")
    path = parser.parse_args(words).file

    from tutor_app.gui.app import run

    return run(path)
