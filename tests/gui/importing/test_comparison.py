from dataclasses import fields, replace

from tutor_app.domain.problem import Kind, Problem
from tutor_app.gui.importing import comparison

OLD = Problem("1 + 1?", Kind.NUMBER, answer="2")


def test_every_part_of_a_problem_has_a_name(qapp):
    assert set(comparison.part_names()) == {field.name for field in fields(Problem)}
    new = replace(OLD, unit="Sums", credit="CC BY")
    assert comparison.what_changes(OLD, new) == "Changed: the course unit, the credit."


def test_a_part_without_a_name_is_still_told(qapp, monkeypatch):
    monkeypatch.setattr(comparison, "part_names", dict)
    assert comparison.what_changes(OLD, replace(OLD, credit="CC BY")) == "Changed: credit."
