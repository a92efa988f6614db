"""The shipped banks, and many askings of each of their problems."""

import os
from functools import cache
from importlib import import_module
from pathlib import Path

from tutor_app.domain.showing import show
from tutor_app.formats.banks.read import read_bank

FOLDER = Path(__file__).parents[2] / "problem_banks"
COURSE = "mathematics"
NAMES = sorted(path.stem for path in FOLDER.glob("*.toml") if path.stem != COURSE)
DRAWS = int(os.environ.get("TUTOR_TEST_DRAWS", "12"))  # raise it after changing a template


@cache
def read(name):
    return read_bank(FOLDER / f"{name}.toml")


@cache
def askings(name):
    """Each different asking among the first draws of every problem."""
    found = {}
    for problem in read(name).bank.problems:
        for seed in range(DRAWS if problem.variables else 1):
            showing = show(problem, seed)
            found[problem.id, showing.variant] = showing
    return list(found.values())


def plugged(name, table, key):
    """The entry of a table in the bank's solver module whose name `key` starts with, or None."""
    module = import_module(f"tests.problem_banks.solvers.{name.replace('-', '_')}")
    entries = getattr(module, table, {})
    fitting = [start for start in entries if not start or f"{key}-".startswith(f"{start}-")]
    return entries[max(fitting, key=len)] if fitting else None


def faults(name, check):
    """What `check` yields for the askings of a bank: the first for each problem."""
    found = {}
    for showing in askings(name):
        if showing.problem.id in found:
            continue
        try:
            fault = next(check(showing), None)
        except (SyntaxError, LookupError, ValueError, TypeError, ArithmeticError) as error:
            fault = f"could not be checked: {error!r}"
        if fault:
            found[showing.problem.id] = f"{fault} (with {dict(showing.values)})"
    return found
