"""Canvas's formula questions as templates. Like Canvas, they draw from stored sets of values."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from xml.etree.ElementTree import Element

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Kind, Problem
from tutor_app.formats.banks.decimals import number, written
from tutor_app.formats.banks.qti import parts
from tutor_app.formats.banks.qti.page import text_of
from tutor_app.formats.banks.value_sets import variables_for

_NAMED = re.compile(r"\[([^\[\]]{1,100})\]|\\?`([^`\\]{1,100})\\?`")


def as_template(shared: Problem, calculated: Element) -> Problem:
    values: dict[str, list[str]] = defaultdict(list)
    answers = []
    for value_set in calculated.iter("var_set"):
        answers.append(_written(text_of(value_set.find("answer"))))
        for variable in value_set.iter("var"):
            values[variable.get("name", "")].append(_written(text_of(variable)))
    if not answers or any(len(column) != len(answers) for column in values.values()):
        raise InvalidProblem(Phrase("It is a formula question without complete sets of values."))
    names = {name: f"v{place}" for place, name in enumerate(values, 1)}
    columns: dict[str, Sequence[str]] = {names[name]: column for name, column in values.items()}

    def filled(text: str) -> str:
        return _NAMED.sub(
            lambda m: f"<<{names[m[1] or m[2]]}>>" if (m[1] or m[2]) in names else m[0], text
        )

    template = replace(
        shared,
        question=filled(shared.question),
        commentary=filled(shared.commentary),
        variables=variables_for({**columns, "answer": answers}),
    )
    key = Problem("", Kind.NUMBER, answer="<<answer>>" + _margin(calculated))
    return parts.assembled(template, [key])[0]


def _written(text: str) -> str:
    value = number(re.sub(r" ?\* ?10\^", "e", text).replace(",", ""))
    if value is None:
        raise InvalidProblem(Phrase('One of its stored values, "{0}", is not a number.', text[:40]))
    return written(value)


def _margin(calculated: Element) -> str:
    tolerance = calculated.find("answer_tolerance")
    text = text_of(tolerance)
    if size := number(text.rstrip("%")):
        assert tolerance is not None
        is_share = text.endswith("%") or "percent" in tolerance.attrib.values()
        return f" ± {written(size)}{'%' * is_share}"
    # The stored answers are rounded, and an answer with more decimals is no less right.
    formulas = calculated.find("formulas")
    settings = {} if formulas is None else formulas.attrib
    places = number(settings.get("decimal_places"))
    if not places or not 0 < places < 30 or settings.get("scientific_notation") == "true":
        return ""
    return f" ± {written(Decimal(5).scaleb(-int(places) - 1))}"
