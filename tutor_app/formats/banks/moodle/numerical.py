"""Numerical questions with their units, and calculated ones, which become templates."""

import ast
import re
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from xml.etree.ElementTree import Element

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.marking import kind_of_key, mark
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Kind, Problem, Variable
from tutor_app.domain.quantities.units import alike, units_named
from tutor_app.domain.verdict import Verdict
from tutor_app.formats.banks.decimals import within, written
from tutor_app.formats.banks.moodle.answers import ANYTHING, number, typed_problem
from tutor_app.formats.banks.moodle.xml_question import Question, plain
from tutor_app.formats.banks.problem_texts import with_texts

_NO_UNITS = "3"  # of <showunits>
_ABSOLUTE = "2"  # of <tolerancetype>; relative and geometric tolerances are both shares
_MAX_FORMULA = 350
_OPERATORS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.Pow: "^",
}
_EXACT = {name: name + "({})" for name in ("abs", "ceil", "floor", "max", "min", "pow", "round")}
_INEXACT = {name: name + "({})" for name in ("cos", "exp", "log10", "pi", "sin", "sqrt", "tan")}
_INEXACT |= {"log": "ln({})", "deg2rad": "({} * pi() / 180)", "rad2deg": "({} * 180 / pi())"}
_FUNCTIONS = _EXACT | _INEXACT
_INLINE = re.compile(r"\{=((?:[^{}]|\{[^{}]*+\})*+)\}|\{([^{}]*+)\}")


def numerical(question: Question) -> Problem:
    def key(answer: Element) -> str:
        return within(number(plain(answer)), number(plain(answer.find("tolerance")) or "0"))

    return question.with_feedback(_with_units(question, key))


def calculated(question: Question) -> Problem:
    names: dict[str, str] = {}
    variables: list[Variable] = []
    for wildcard in question.element.iterfind("dataset_definitions/dataset_definition"):
        name = plain(wildcard.find("name"))
        names[name] = name if re.fullmatch("[A-Za-z][0-9]?", name) else f"value{len(names) + 1}"
        variables.append(Variable(names[name], _range(wildcard)))
    if not names:
        raise InvalidProblem(
            Phrase("It is a calculated question with no values for its wildcards.")
        )

    def key(answer: Element) -> str:
        result = f"result{len(variables) - len(names) + 1}"
        variables.append(Variable(result, _formula(plain(answer), names)))
        tolerance = abs(number(plain(answer.find("tolerance")) or "0"))
        if not tolerance:
            is_exact = not any(name in plain(answer) for name in _INEXACT)
            return f"<<{result}>>" if is_exact else f"<<round({result}, 12)>>"
        if plain(answer.find("tolerancetype")) == _ABSOLUTE:
            return f"<<round({result}, {2 - tolerance.adjusted()})>> ± {written(tolerance)}"
        places = 2 - tolerance.adjusted()
        size = f"if(abs({result}) >= 1, {places}, if(abs({result}) >= 0.001, {places + 3}, 30))"
        return f"<<round({result}, {size})>> ± {written(100 * tolerance)}%"

    def placeholder(found: re.Match[str]) -> str:
        if found[1] is None:
            name = names.get(found[2].replace("\\", ""))
            return f"<<{name}>>" if name else found[0]
        value = _formula(found[1].replace("\\", ""), names)
        return f"<<round({value}, 6)>>"

    problem = question.with_feedback(_with_units(question, key))
    problem = with_texts(problem, lambda text: _INLINE.sub(placeholder, text))
    question.warn(
        Phrase("It becomes a template, which draws its own values within the same ranges.")
    )
    return replace(problem, variables=tuple(variables))


def _with_units(question: Question, key: Callable[[Element], str]) -> Problem:
    units = _units(question)

    def with_unit(answer: Element) -> str:
        if plain(answer) in ("", "*"):
            return ANYTHING
        bare = key(answer)
        value, sign, tolerance = bare.partition(" ± ")
        return "|".join(f"{value} {unit}{sign}{tolerance}" for unit in units) or bare

    answers = question.answers(with_unit)
    problem = typed_problem(question.stem(), Kind.NUMBER, answers, question.warn)
    is_required = units and question.setting("unitgradingtype", "0") != "0"
    return replace(problem, form=("unit",)) if is_required else problem


def _units(question: Question) -> list[str]:
    """The names of the key's own unit. Tutor converts other units by itself."""
    listed = [
        (name, number(plain(unit.find("multiplier")) or "1"))
        for unit in question.element.iterfind("units/unit")
        if (name := plain(unit.find("unit_name")))
    ]
    if not listed or question.setting("showunits") == _NO_UNITS:
        return []
    own = next((name for name, multiplier in listed if multiplier == 1), listed[0][0])
    if kind_of_key(f"1 {own}") is not Kind.NUMBER and not own.isalpha():
        question.warn(Phrase('Its unit "{0}" is not known, so only the number is asked for.', own))
        return []
    names = [own]
    for name, multiplier in listed:
        if alike(units_named(name), units_named(own)):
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
    return names


def _range(wildcard: Element) -> str:
    """Values that the author typed outside the stated range show that it was never set."""
    low, high = (number(plain(wildcard.find(tag)) or "0") for tag in ("minimum", "maximum"))
    places = min(10, max(0, int(number(plain(wildcard.find("decimals")) or "0"))))
    step = Decimal(10) ** -places
    values = sorted({number(plain(each)) for each in wildcard.iterfind("*/dataset_item/value")})
    if values and (values[0] < low or values[-1] > high or len(values) == 1):
        return "one of " + ", ".join(map(written, values[:50]))
    low = (low / step).to_integral_value("ROUND_CEILING") * step
    return f"{low.normalize():f}..{high.normalize():f}" + f" step {step:f}" * bool(places)


def _formula(source: str, names: dict[str, str]) -> str:
    """Moodle's formulas are PHP, whose arithmetic Python parses alike. Nothing is evaluated."""
    unknown = InvalidProblem(
        Phrase('Tutor cannot calculate its formula "{0}".', source.strip()[:60])
    )

    def translated(node: ast.expr) -> str:
        match node:
            case ast.Constant(value=int() | float() as value):
                return f"{Decimal(str(value)):f}"
            case ast.Name(id=name) if name in names.values():
                return name
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                return f"({'-' * isinstance(sign, ast.USub)}{translated(operand)})"
            case ast.BinOp(left=left, op=ast.Mod(), right=right):
                return f"mod({translated(left)}, {translated(right)})"
            case ast.BinOp(left=left, op=operator, right=right) if type(operator) in _OPERATORS:
                return f"({translated(left)} {_OPERATORS[type(operator)]} {translated(right)})"
            case ast.Call(func=ast.Name(id=name), args=arguments) if name in _FUNCTIONS:
                return _FUNCTIONS[name].format(", ".join(map(translated, arguments)))
        raise unknown

    python = re.sub(r"\{([^{}]*)\}", lambda found: f"({names.get(found[1], '?')})", source)
    if len(python) > _MAX_FORMULA or re.search("['\"]", python):
        raise unknown
    try:
        return translated(ast.parse(" ".join(python.split()), mode="eval").body)
    except (SyntaxError, ValueError):
        raise unknown from None
