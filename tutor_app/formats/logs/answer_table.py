"""An answer log from columns in memory: a data frame, a dict of arrays, or a record array."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.errors import TutorError
from tutor_app.formats.logs.answer_log import AnswerLog
from tutor_app.formats.logs.times import UnreadableTime, readings
from tutor_app.formats.tables.names import Spellings

_REQUIRED = ("learner", "problem", "correct")
_MISSING = ("", "nan", "None", "<NA>", "NaT")  # as numpy and the data frame libraries write it


def log_from_table(table: Any) -> AnswerLog:
    columns = _columns(table)
    correct = _outcomes(columns["correct"])
    learners, learner = _coded(columns["learner"], "learner")
    problems, problem = _coded(columns["problem"], "problem")
    spellings, skills, cells = Spellings(), dict[str, int](), []
    tags = (
        tuple(tag) if isinstance(tag, list | np.ndarray | set) else tag
        for tag in columns.get("skills", ())
    )
    for index, cell in dict.fromkeys(zip(problem.tolist(), tags, strict=False)):
        names = spellings.of_all(skill_names(cell))
        cells += [(index, skills.setdefault(name, len(skills))) for name in names]
    needs = np.zeros((len(problems), len(skills)), dtype=np.bool_)
    needs[tuple(np.array(cells, dtype=np.int64).reshape(-1, 2).T)] = True
    order = _answer_order(columns["time"]) if "time" in columns else np.arange(len(correct))
    in_order = (learner[order], problem[order], correct[order])
    return AnswerLog(learners, problems, list(skills), needs, *in_order, order)


def name_of(value: object) -> str:
    """Empty for a missing value. 7 and 7.0 are the same, as a column with gaps holds floats."""
    whole = isinstance(value, float) and value.is_integer()
    name = str(value).strip().removesuffix(".0" if whole else "")
    return "" if name in _MISSING else name


def skill_names(cell: object) -> list[str]:
    several = isinstance(cell, Iterable) and not isinstance(cell, str)
    parts = cell if several else name_of(cell).split(";")
    return list(Spellings().of_all(map(name_of, parts)))  # type: ignore[call-overload]


def _columns(table: Any) -> dict[str, list]:
    names = getattr(table, "columns", None)
    if names is None:
        names = (
            table if isinstance(table, dict) else getattr(getattr(table, "dtype", 0), "names", 0)
        )
    spelling = {
        str(name).strip().casefold(): name for name in (names if np.iterable(names) else ())
    }
    if "skill" in spelling:
        spelling.setdefault("skills", spelling["skill"])
    if missing := [role for role in _REQUIRED if role not in spelling]:
        raise TutorError(
            f"The answers have no column {' or '.join(missing)}. Give a data frame or a dict with "
            "the columns learner, problem and correct."
        )
    roles = [role for role in (*_REQUIRED, "skills", "time") if role in spelling]
    columns = {role: _as_list(table[spelling[role]]) for role in roles}
    if len({len(column) for column in columns.values()}) > 1:
        lengths = ", ".join(f"{role} {len(column):,}" for role, column in columns.items())
        raise TutorError(f"The columns differ in length: {lengths}.")
    if not columns["correct"]:
        raise TutorError("There are no answers.")
    return columns


def _as_list(column: Any) -> list:
    return column.tolist() if hasattr(column, "tolist") else list(column)


def _outcomes(column: list) -> NDArray[np.int8]:
    words = {"1": 1, "0": 0, "True": 1, "False": 0}
    names, codes = _coded(column, "outcome")
    for code, name in enumerate(names):
        if name not in words:
            row = (codes == code).argmax()
            raise TutorError(f'Row {row}: "{name[:40]}" is neither right nor wrong. Give 1 or 0.')
    return np.array([words[name] for name in names], dtype=np.int8)[codes]


def _coded(column: list, role: str) -> tuple[list[str], NDArray[np.int64]]:
    """The names in order of appearance, and each row's index into them."""
    names: dict[str, int] = {}
    code = {cell: names.setdefault(name_of(cell), len(names)) for cell in dict.fromkeys(column)}
    codes = np.array([code[cell] for cell in column], dtype=np.int64)
    if "" in names:
        raise TutorError(f"Row {(codes == names['']).argmax()}: the {role} is missing.")
    return list(names), codes


def _answer_order(times: list) -> NDArray[np.int64]:
    _coded(times, "time")
    if not any(isinstance(time, str) for time in times):
        return np.array(sorted(range(len(times)), key=times.__getitem__))
    try:
        orders = [np.argsort(each, kind="stable") for each in readings(list(map(str, times)))]
    except UnreadableTime as failure:
        raise TutorError(f"Row {failure.index}: the time cannot be read.") from None
    if not np.array_equal(orders[0], orders[-1]):
        raise TutorError("The times may have the day or the month first. Write them as 2026-09-30.")
    return orders[0]
