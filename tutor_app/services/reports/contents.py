"""What a report says of a class or of one learner, in one bank."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tutor_app.domain.phrases import Phrase, joined
from tutor_app.domain.progress import Progress, part_of, unwatched
from tutor_app.domain.table import Cell, Table
from tutor_app.services.assignments import Assignments, Followed, completion_table
from tutor_app.services.classroom.answers import LearnerRecord, learner_record
from tutor_app.services.classroom.rosters import Rosters
from tutor_app.services.classroom.summary import band_of
from tutor_app.services.classroom.tables import (
    grid_table,
    needs_table,
    problems_table,
    skills_table,
)
from tutor_app.services.classroom.view import ClassView, class_view
from tutor_app.services.mastery.replay import state_of
from tutor_app.services.mastery.tasks import Task, tasks_of
from tutor_app.services.tutor import Tutor


class ClassReport(NamedTuple):
    view: ClassView
    assignments: list[Followed]


class LearnerReport(NamedTuple):
    """It says nothing of anyone else, so that it can go home."""

    name: str
    bank_name: str
    record: LearnerRecord
    answers: int
    tasks: list[Task]
    misconceptions: dict[str, int]


def class_report(
    tutor: Tutor, bank: int, class_id: int | None, progress: Progress = unwatched
) -> ClassReport:
    view = class_view(tutor, bank, class_id, part_of(progress, 0, 0.9))
    return ClassReport(view, Assignments(tutor).followed(bank, class_id, part_of(progress, 0.9, 1)))


def learner_report(tutor: Tutor, bank: int, learner: int) -> LearnerReport:
    store, now = tutor.store, tutor.clock()
    with store.reading():
        bank_model = tutor.bank_models.current(bank)
        state = state_of(store, bank_model, learner)
        assignments = store.assignments.of_learner(learner, bank)
        return LearnerReport(
            Rosters(tutor).members(None)[learner],
            bank_model.bank.name,
            learner_record(tutor, bank, learner, now),
            state.steps,
            tasks_of(store, bank_model, state.attainment(), learner, assignments, now),
            store.log.misconceptions(learner, bank),
        )


def mastery_table(reports: Sequence[ClassReport]) -> Table:
    """A row for each learner. Several banks stand side by side."""
    grids = [grid_table(report.view) for report in reports]
    if len(grids) == 1:
        return grids[0]
    header: list[str] = [Phrase("Learner")]
    rows: dict[int, list[Cell]] = {}
    for (view, _), grid in zip(reports, grids, strict=True):
        for learner, (name, *cells) in zip(view.learners, grid.rows, strict=True):
            row = rows.setdefault(learner.id, [name])
            row += [None] * (len(header) - len(row)) + cells
        header += [joined(": ", (view.bank_name, heading)) for heading in grid.header[1:]]
    return Table(
        Phrase("Mastery"), header, [r + [None] * (len(header) - len(r)) for r in rows.values()]
    )


def class_tables(
    tutor: Tutor, reports: Sequence[ClassReport], plain: Callable[[str], str]
) -> list[Table]:
    """`plain` turns the bank's Markdown into what a cell should hold."""
    parts = {
        view.bank_name: (
            needs_table(view),
            skills_table(view),
            problems_table(tutor, view, plain),
            completion_table(assignments),
        )
        for view, assignments in reports
    }
    alike = zip(*parts.values(), strict=True)
    return [mastery_table(reports), *(_stacked(dict(zip(parts, t, strict=True))) for t in alike)]


def learners_table(reports: Iterable[LearnerReport]) -> Table:
    """A row for each skill. One that is not started has no figures, which is not zero."""
    rows: list[list[Cell]] = []
    for report in reports:
        for skill, chart in report.record.charts.items():
            status = chart.status
            figures = round(status.probability, 3), status.answers, status.right
            shown = figures if chart.points else (None, None, None)
            rows.append([report.name, report.bank_name, skill, band_of(chart).words, *shown])
    header = (
        Phrase("Learner"),
        Phrase("Bank"),
        Phrase("Skill"),
        Phrase("Band"),
        Phrase("Probability"),
        Phrase("Answers"),
        Phrase("Right"),
    )
    return Table(Phrase("Mastery"), header, rows)


def _stacked(of_banks: dict[str, Table]) -> Table:
    """One under another. Their headers differ only in how far they go."""
    widest = max(of_banks.values(), key=lambda table: len(table.header))
    if len(of_banks) == 1:
        return widest
    rows = [
        [bank, *row, *[None] * (len(widest.header) - len(row))]
        for bank, table in of_banks.items()
        for row in table.rows
    ]
    return Table(widest.title, [Phrase("Bank"), *widest.header], rows)
