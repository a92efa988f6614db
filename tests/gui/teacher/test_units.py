"""A bank of many groups is shown unit by unit."""

import pytest

from tests.cli.test_report import pages_of
from tests.studying import answer
from tests.worded import course, written
from tutor_app import Tutor
from tutor_app.gui.progress.overview import SkillList
from tutor_app.gui.support.theme import theme
from tutor_app.gui.teacher.grid_tab import GridTab
from tutor_app.render.reports.files import write_class_report
from tutor_app.services.classroom.view import class_view


@pytest.fixture
def tutor(tmp_path):
    with Tutor(tmp_path / "class.tutor") as tutor:
        tutor.import_bank(written(tmp_path, course()))
        session = tutor.session("Learner 1")
        session.next_problem()
        answer(session)
        yield tutor


def test_progress_heads_the_first_skill_shown_of_each_unit(qtbot, tutor):
    theme().dress(skills := SkillList())
    qtbot.addWidget(skills)
    skills.show_skills(statuses := tutor.session("Learner 1").skills())
    units = [status.unit for status in statuses]
    skills.narrow_to("")
    headed = {row: unit for row, unit in skills.headings.items() if unit}
    assert headed == {units.index(unit): unit for unit in units}
    skills.narrow_to(statuses[-1].name)
    assert skills.headings == {len(units) - 1: units[-1]}
    skills.narrow_to(units[0])
    assert not any(skills.isRowHidden(row) for row in range(units.count(units[0])))


def test_the_grid_can_show_one_unit(qtbot, tutor):
    qtbot.addWidget(tab := GridTab(tutor))
    tab.show_view(view := class_view(tutor, tutor.bank().id))
    tab.unit.set_value(view.units[-1])
    tab.show_view(view)
    shown = [unit for at, unit in enumerate(view.units, 1) if not tab.grid.isColumnHidden(at)]
    assert shown == [view.units[-1]] * view.units.count(view.units[-1])
    assert "Not started 100%" in tab.counts.text()


def test_the_class_report_only_names_the_units_that_nobody_has_begun(qapp, tutor, tmp_path):
    write_class_report(tutor, tmp_path / "class.pdf", [1], None)
    words, view = " ".join("".join(pages_of(tmp_path / "class.pdf")).split()), class_view(tutor, 1)
    begun = {unit for unit, curve in zip(view.units, view.curves, strict=True) if curve.started}
    to_come = [unit for unit in dict.fromkeys(view.units) if unit not in begun]
    assert f"nobody has begun: {'; '.join(to_come)}" in words
    assert words.count(f"/{len(view.skills)}") == len(begun)
