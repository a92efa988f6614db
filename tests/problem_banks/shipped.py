"""The shipped banks, and many askings of each of their problems."""

import os
from functools import cache
from pathlib import Path

from tutor_app.domain.showing import show
from tutor_app.formats.banks.read import read_bank

FOLDER = Path(__file__).parents[2] / "problem_banks"
NAMES = sorted(path.stem for path in FOLDER.glob("*.toml"))
DRAWS = int(os.environ.get("TUTOR_TEST_DRAWS", "40"))  # raise it after changing a template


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


def faults(name, check):
    """What `check` yields for the askings of a bank: the first for each problem."""
    found = {}
    for showing in askings(name):
        if showing.problem.id not in found and (fault := next(check(showing), None)):
            found[showing.problem.id] = f"{fault} (with {dict(showing.values)})"
    return found
