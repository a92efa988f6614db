"""A file's corrections to a problem, together with what has been done to it in the app."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.marking import check
from tutor_app.domain.problem import Problem
from tutor_app.formats.banks.flattening import flattened, restored, with_commentary
from tutor_app.services.importing.differences import changed_parts
from tutor_app.services.importing.matching import ASKED

_FITTED_TO_THE_KEY = ("conditions", "misconceptions", "form")


def merged(imported: Problem, current: Problem, incoming: Problem) -> Problem:
    """The file's changes since `imported`, keeping whatever else was edited in the app."""
    if current in (imported, incoming):
        return incoming
    changed = changed_parts(imported, incoming)
    if not changed:
        return current
    if set(changed).isdisjoint(ASKED):
        kept = _taking(current, incoming, changed)
    else:
        kept = _taking(current, incoming, [*changed, *ASKED])
        if not any(choice.commentary for choice in imported.choices):
            kept = replace(kept, choices=with_commentary(incoming.choices, current.choices))
        if (current.kind, current.variables) != (incoming.kind, incoming.variables):
            kept = _taking(kept, incoming, _FITTED_TO_THE_KEY)
    try:
        check(kept)
    except InvalidProblem:  # such as a form that the new key cannot have
        return _taking(kept, incoming, [*ASKED, *_FITTED_TO_THE_KEY])
    return kept


def merged_rows(
    imported: Problem, current: Problem, rows: Mapping[int, Problem]
) -> tuple[Problem, Problem]:
    """The same for a table, with a row for each card. What a table cannot hold is kept.

    Gives the problem, and what its files now say of it. Raises `InvalidProblem`.
    """
    if rows == {0: imported}:
        return current, imported
    then, now = dict(enumerate(flattened(imported))), flattened(current)
    if 0 in rows and any(choice.commentary for choice in rows[0].choices):
        then[0] = replace(then[0], choices=imported.choices)  # this table has columns for it
    changed = {
        card: merged(then.get(card, now[card]), now[card], row) for card, row in rows.items()
    }
    problem = restored(current, changed)
    try:
        return problem, restored(imported, {card: rows[card] for card in rows if card in then})
    except InvalidProblem:  # the table was exported after the app had changed it
        return problem, problem


def _taking(problem: Problem, source: Problem, parts: Sequence[str]) -> Problem:
    return replace(problem, **{name: getattr(source, name) for name in parts})
