"""Numerical questions with their units."""

from collections.abc import Callable
from dataclasses import replace
from xml.etree.ElementTree import Element

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.marking import kind_of_key, mark
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Kind, Problem
from tutor_app.domain.quantities.units import alike, units_named
from tutor_app.domain.verdict import Verdict
from tutor_app.formats.banks.decimals import within, written
from tutor_app.formats.banks.moodle.answers import ANYTHING, number, typed_problem
from tutor_app.formats.banks.moodle.xml_question import Question, plain

_NO_UNITS = "3"  # of <showunits>


def numerical(question: Question) -> Problem:
    def key(answer: Element) -> str:
        return within(number(plain(answer)), number(plain(answer.find("tolerance")) or "0"))

    return question.with_feedback(with_units(question, key))


def with_units(question: Question, key: Callable[[Element], str]) -> Problem:
    units, convertible = _units(question)

    def with_unit(answer: Element) -> str:
        if plain(answer) in ("", "*"):
            return ANYTHING
        bare = key(answer)
        ways = (each.partition(" ± ") for each in bare.split("|"))
        keys = (f"{value} {unit}{sign}{margin}" for value, sign, margin in ways for unit in units)
        return "|".join(keys) or bare

    answers = question.answers(with_unit)
    problem = typed_problem(question.stem(), Kind.NUMBER, answers, question.warn)
    is_required = units and question.setting("unitgradingtype", "0") != "0"
    if convertible:  # Moodle takes no unit but those listed
        form = (
            f"{'unit' if is_required else 'in'} {' or '.join(dict.fromkeys(units + convertible))}"
        )
        return replace(problem, form=(form,))
    return replace(problem, form=("unit",)) if is_required else problem


def _units(question: Question) -> tuple[list[str], list[str]]:
    """The names of the key's own unit, and the listed units that Tutor converts by itself."""
    listed = [
        (name, number(plain(unit.find("multiplier")) or "1"))
        for unit in question.element.iterfind("units/unit")
        if (name := plain(unit.find("unit_name")))
    ]
    if not listed or question.setting("showunits") == _NO_UNITS:
        return [], []
    own = next((name for name, multiplier in listed if multiplier == 1), listed[0][0])
    if kind_of_key(f"1 {own}") is not Kind.NUMBER and not own.isalpha():
        question.warn(Phrase('Its unit "{0}" is not known, so only the number is asked for.', own))
        return [], []
    names, convertible = [own], []
    for name, multiplier in listed:
        if alike(units_named(name), units_named(own)):
            convertible.append(name)
            if mark("number", f"1 {own} ± 5%", f"{written(multiplier)} {name}") != Verdict.RIGHT:
                raise InvalidProblem(
                    Phrase(
                        "It says that 1 {0} is {1} {2}, which is not so.",
                        own,
                        written(multiplier),
                        name,
                    )
                )
        elif name != own and multiplier == 1 and name.isalpha():
            names.append(name)
        elif name != own:
            question.warn(
                Phrase('Answers in "{0}" cannot be converted, and are not accepted.', name)
            )
    return names, convertible
