"""Each part of the skill map as a table to export. `plain` turns Markdown into a cell's text."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from tutor_app.domain.phrases import Phrase, joined
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.domain.table import Cell, Table
from tutor_app.services.skill_map.reopened import Reopened
from tutor_app.services.skill_map.view import SkillMap
from tutor_app.services.tutor import Tutor


class MapTables:
    def __init__(self, tutor: Tutor, view: SkillMap, plain: Callable[[str], str] = str) -> None:
        self._problems, self._view, self._plain = tutor.store.problems, view, plain

    def matrix(self, progress: Progress = unwatched) -> Table:
        """A cell is the chance that the problem needs the skill, or None if answers have no say."""
        view, rows = self._view, list[list[Cell]]()
        bank_model, names = view.bank_model, [skill.name for skill in view.skills]
        columns = [bank_model.skill_index[name] for name in names]
        for block in view.blocks:
            for index in block.problems:
                progress(len(rows) / len(bank_model.outlines), Phrase("Reading problems"))
                chances = view.confidence[index, columns].astype(float).round(3)
                cells = np.where(np.isnan(chances), None, chances).tolist()  # type: ignore[call-overload]
                source = "provisional" if bank_model.provisional[index] else "found"
                about = ";".join(block.skills), "tagged" if bank_model.tagged[index] else source
                rows.append([*self._named(bank_model.outlines[index].number), *about, *cells])
        return self._table(
            Phrase("Skill map"),
            [Phrase("Problem"), Phrase("Question"), Phrase("Skills"), Phrase("Source"), *names],
            rows,
        )

    def skills(self) -> Table:
        header = [
            Phrase("Skill"),
            Phrase("Source"),
            Phrase("Problems"),
            Phrase("Confidence"),
            Phrase("Held at the start"),
            Phrase("Learning rate"),
        ]
        rows = [
            [
                each.name,
                each.origin.value,
                each.problems,
                *(None if figure is None else round(figure, 3) for figure in each[3:6]),
                " | ".join(self._named(number)[1] for number in each.typical),
            ]
            for each in self._view.skills
        ]
        return self._table(Phrase("Skills"), [*header, Phrase("Typical problems")], rows)

    def suggestions(self) -> Table:
        moves = self._view.regrouping.moves if self._view.regrouping else []
        rows: list[list[Cell]] = [
            [*self._named(number), ";".join(move.before), ";".join(move.after), None, None, None]
            for move in moves
            for number in move.problems
        ]
        for each in self._view.suggestions:
            figures = round(each.doubt, 3), round(min(each.evidence, 1e9), 1), each.answers
            skills = ";".join(each.tagged), ";".join(each.suggested)
            rows.append([*self._named(each.problem), *skills, *figures])
        header = [
            Phrase("Problem"),
            Phrase("Question"),
            Phrase("Now"),
            Phrase("Suggested"),
            Phrase("Doubt"),
            Phrase("Times likelier"),
            Phrase("Answers"),
        ]
        return self._table(Phrase("Suggestions"), header, rows)

    def curve(self) -> Table:
        rows = [[count, round(math.exp(score), 4)] for count, score in self._view.curve.items()]
        return self._table(
            Phrase("Number of skills"),
            [Phrase("Skills"), Phrase("Chance given to an unseen answer")],
            rows,
        )

    def reopened(self, lost: Sequence[Reopened]) -> Table:
        return self._table(
            Phrase("Reopened"), [Phrase("Learner"), Phrase("Skill"), Phrase("Why")], lost
        )

    def _named(self, number: int) -> tuple[str, str]:
        problem = self._problems.get(number).problem
        return problem.id, self._plain(problem.question)

    def _table(self, title: str, header: Sequence[str], rows: Sequence[Sequence[Cell]]) -> Table:
        return Table(joined(": ", (title, self._view.bank_model.bank.name)), header, rows)
