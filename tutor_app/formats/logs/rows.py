"""Logs with one answer a row: our own, and those of ASSISTments, DataShop and pyBKT."""

import re
from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import chain

import numpy as np

from tutor_app.domain.people import Who
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.logs.cells import (
    Body,
    Cells,
    Coded,
    outcomes_in,
    read_cells,
    tags_in,
    who_in,
)
from tutor_app.formats.logs.headings import (
    DATASHOP,
    OWN,
    SKILL_ID,
    about_learners,
    in_naming_order,
    is_exported,
    kahoot_types,
    layout_of,
)
from tutor_app.formats.logs.marks import UNANSWERED, outcome_in
from tutor_app.formats.logs.order import Order, order_by_id, order_by_time
from tutor_app.formats.logs.result import AnswerLog, LineFault, Use
from tutor_app.formats.tables.names import Spellings, plain_heading

_NO_SKILL = ("", "na", "n/a", "nan", "null")
_NO_KEY = re.compile(r"(?i)poll|survey|word ?cloud|brainstorm|open.ended|scale|slide|drop pin")
_SEVERAL_IDS = re.compile(r"\d+(_\d+)+")


def read_rows(header: Sequence[str], uses: Mapping[int, Use], body: Body) -> AnswerLog:
    places = {use: [place for place in uses if uses[place] is use] for use in Use}
    texts = (places[Use.ORDER] or places[Use.TIME])[:2]
    coded = [place for place, use in uses.items() if use not in (Use.ORDER, Use.TIME)]
    about, layout, exported = about_learners(header, uses), layout_of(header), is_exported(header)
    cells = read_cells(body, len(header), [*coded, *chain(*about.values())], texts)
    correct = _outcomes(cells, places[Use.CORRECT][0], header, layout)
    # Where logs were joined the header comes again, and "correct" would read as a right answer.
    again = np.all([_is_heading(cells.coded[place], header[place]) for place in coded[:3]], axis=0)
    correct[again] = UNANSWERED
    if (types := kahoot_types(header)) is not None and types in cells.coded:
        correct[cells.coded[types].rows_where(lambda cell: bool(_NO_KEY.search(cell)))] = UNANSWERED
    tags = _skill_cells(cells, places[Use.SKILLS], header)
    who = _joined(cells, in_naming_order(header, places[Use.LEARNER]), " ")
    parts = in_naming_order(header, places[Use.PROBLEM])
    what = _joined(cells, parts, None if exported else " / ") if parts else None
    notes = []
    if what is None and tags and (bare := tags.rows_where(lambda cell: not cell)).any():
        notes.append(Phrase("Rows without a problem or a skill were left out: {0:,}.", bare.sum()))
        correct[bare] = UNANSWERED
    kept = np.flatnonzero(correct != UNANSWERED)
    lines, correct = cells.lines[kept], correct[kept]
    for missing, column in (
        (Phrase("the learner is missing."), who),
        (Phrase("the problem is missing."), what),
    ):
        if column and (empty := column.rows_where(lambda cell: not cell)[kept]).any():
            raise LineFault(lines[empty.argmax()], missing)

    learners, learner = who.named(kept)
    order = _order(cells, texts, kept, learner, bool(places[Use.ORDER]), layout)
    problems, problem = what.named(kept) if what else ([], np.zeros_like(learner))
    first = np.arange(len(kept))
    if order.identity is not None:
        first = _first_rows(learner, problem, order.identity)
        if (differs := correct != correct[first]).any():
            if what and layout != DATASHOP:
                row = differs.argmax()
                cause = Phrase(
                    "this is the same answer as line {0}, with another mark.", lines[first[row]]
                )
                raise LineFault(lines[row], cause)
            first = np.arange(len(kept))  # then it only sorts, as when it counts within each skill
    if what is None and tags:
        problems, problem = _skills_as_problems(tags, kept, first)
    skills, needs = list[str](), np.zeros((len(problems), 0), bool)
    if tags and len(kept):
        skills, needs = tags_in(*tags.named(kept), problem, len(problems), lines[-1])

    is_first = first == np.arange(len(kept))
    if repeats := len(kept) - int(is_first.sum()):
        notes.append(Phrase("Rows that repeat an answer, as for a further skill: {0:,}.", repeats))
    place = np.cumsum(is_first) - 1
    answer_of_row = np.full(len(again), -1)
    answer_of_row[kept] = place[first]
    answers = order.rows[is_first[order.rows]]
    people, person = _people(cells, about, kept, learners, learner)
    return AnswerLog(
        learners,
        problems,
        skills,
        needs,
        learner[answers],
        problem[answers],
        correct[answers],
        place[answers],
        time=None if order.time is None else order.time[answers],
        answer_of_row=answer_of_row[~again],
        names_problems=what is not None,
        layout=layout,
        notes=[*notes, *order.notes],
        stated_time=None if order.stated_time is None else order.stated_time[answers],
        zoneless=order.zoneless,
        exported=exported,
        people=people,
        person=person[answers] if people else None,
    )


def _people(
    cells: Cells,
    about: Mapping[str, Sequence[int]],
    kept: np.ndarray,
    names: Sequence[str],
    learner: np.ndarray,
) -> tuple[list[Who], np.ndarray]:
    """One for each different name, id, address and class; none if there are only names."""
    person, firsts, used = learner, learner[:0], {role: list[int]() for role in about}
    for role, place in ((key, each) for key in about for each in about[key]):
        column = cells.coded[place]
        codes = person * len(column.cells) + column.codes[kept]
        _, rows, codes = np.unique(codes, return_index=True, return_inverse=True)
        # What differs in every one of a learner's rows is about the row.
        if role != "id" or len(rows) < len(kept) or len(rows) <= len(names) + 1:
            firsts, person = rows, codes
            used[role].append(place)
    return [who_in(cells, names[learner[row]], kept[row], used) for row in firsts], person


def _is_heading(column: Coded, heading: str) -> np.ndarray:
    return column.rows_where(lambda cell: cell.lstrip("\ufeff").casefold() == heading.casefold())


def _joined(cells: Cells, places: Sequence[int], between: str | None) -> Coded:
    """Without `between`, the first that is filled."""

    def join(first: str, second: str) -> str:
        return f"{first}{between}{second}" if first and second and between else first or second

    return reduce(
        lambda one, other: one.joined(other, join), (cells.coded[place].whole() for place in places)
    )


def _outcomes(cells: Cells, place: int, header: Sequence[str], layout: str) -> np.ndarray:
    no_response = ["-1", "-1.0"] if layout != OWN else []  # as pyBKT has it
    if outcome_in(header[place]) is None:
        no_response.append(header[place])
    return outcomes_in(cells.coded[place], cells.lines, no_response)


def _order(
    cells: Cells,
    places: Sequence[int],
    kept: np.ndarray,
    learner: np.ndarray,
    by_id: bool,
    layout: str,
) -> Order:
    columns = [cells.texts[place] for place in places]
    if len(kept) < len(cells.lines):
        columns = [list(map(column.__getitem__, kept.tolist())) for column in columns]
    # DataShop leaves out a time that it cannot tell, and keeps its rows in order.
    enough = all if layout == DATASHOP and not by_id else any
    if not len(kept) or not columns or not enough(map(str.strip, columns[0])):
        return Order(np.arange(len(kept)))
    if by_id:
        return order_by_id(columns[0], cells.lines[kept])
    times = columns[0] if len(columns) == 1 else list(map("{} {}".format, *columns))
    order = order_by_time(times, cells.lines[kept], learner)
    return order if layout == DATASHOP else order._replace(identity=None)


def _first_rows(*keys: np.ndarray) -> np.ndarray:
    """For each row, the first that is the same in all of `keys`."""
    if np.diff(np.sort(keys[-1])).all():
        return np.arange(len(keys[-1]))
    order = np.lexsort(keys)
    starts = np.append(True, np.any([np.diff(key[order]) != 0 for key in keys], axis=0))
    first = np.empty_like(order)
    first[order] = order[starts][np.cumsum(starts) - 1]
    return first


def _skill_cells(cells: Cells, places: Sequence[int], header: Sequence[str]) -> Coded | None:
    """Each row's skills, joined by semicolons."""
    names, ids = None, None
    for place in places:
        column = cells.coded[place]
        tidied = ["" if c.casefold() in _NO_SKILL else c.replace("~~", ";") for c in column.cells]
        column = Coded(tidied, column.codes)
        if plain_heading(header[place]) == SKILL_ID:
            ids = column
        else:
            names = names.joined(column, "{};{}".format) if names else column
    return _named_ids(ids, names or Coded([""], np.zeros_like(ids.codes))) if ids else names


def _named_ids(ids: Coded, names: Coded) -> Coded:
    """ASSISTments leaves some unnamed, and writes several as `2_37` with the first's name."""
    pairs = ids.joined(names, "{}\0{}".format)
    rows = []
    for pair in pairs.cells:
        cell, _, name = pair.partition("\0")
        own = cell.split("_") if _SEVERAL_IDS.fullmatch(cell) else [cell.removesuffix(".0")]
        rows.append((own, name))
    known = {own[0]: name for own, name in sorted(rows, key=lambda row: -len(row[0])) if name}
    return Coded(
        [";".join(known.get(each, each) for each in own) if own[0] else name for own, name in rows],
        pairs.codes,
    )


def _skills_as_problems(
    tags: Coded, kept: np.ndarray, first: np.ndarray
) -> tuple[list[str], np.ndarray]:
    """Each set of skills that an answer has is one problem."""
    cells, codes = tags.named(kept)
    sets: dict[int, set[int]] = {}
    further = np.flatnonzero(codes != codes[first])
    for row, code in zip(first[further].tolist(), codes[further].tolist(), strict=True):
        sets.setdefault(row, {codes.item(row)}).add(code)
    combined: dict[frozenset[int], int] = {}
    for row, own in sets.items():
        codes[row] = len(cells) + combined.setdefault(frozenset(own), len(combined))
    cells += [";".join(cells[code] for code in own) for own in combined]
    spellings = Spellings()
    names = [" + ".join(sorted(spellings.of_all(cell.split(";")))) for cell in cells]
    return Coded(names, codes).named(first)
