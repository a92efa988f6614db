"""A QTI 2 item's template processing, in our template language."""

import re
from xml.etree.ElementTree import Element

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.notation.latex import MAX_CHARACTERS
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Variable
from tutor_app.domain.templates.rules import MAX_VARIABLES
from tutor_app.formats.banks.decimals import number, written
from tutor_app.formats.banks.qti.page import text_of
from tutor_app.formats.banks.qti.v2_processing import texts_in
from tutor_app.formats.banks.value_sets import literal

_INFIX = {"sum": "+", "subtract": "-", "product": "*", "divide": "/", "power": "^"}
_INFIX |= {"lt": "<", "gt": ">", "lte": "<=", "gte": ">=", "match": "=", "equal": "="}
_INFIX |= {"and": "and", "or": "or"}
_FORMS = {
    "integerDivide": "floor({} / {})",
    "integerModulus": "mod({}, {})",
    "integerToFloat": "{}",
    "not": "(not {})",
    "round": "floor({} + 1/2)",
    "truncate": "if({0} < 0, ceil({0}), floor({0}))",
}
_FUNCTIONS = {"gcd", "lcm", "min", "max", "abs", "floor", "ceil"}
_PLACES = re.compile(r"%\d*\.(\d)f")


class Template:
    """QTI assigns to a name many times and under conditions; here each assignment is a variable."""

    def __init__(self, item: Element) -> None:
        self.variables: list[Variable] = []
        self.conditions: list[str] = []
        self._current: dict[str, str] = {}
        self._floats = set()
        for declaration in item:
            name, base_type = declaration.get("identifier", ""), declaration.get("baseType", "")
            if base_type == "float":
                self._floats.add(name)
            if declaration.tag == "templateDeclaration":
                for text in texts_in(declaration, "defaultValue")[:1]:
                    self._current[name] = self._define(_constant(text, base_type))
        for rules in item.iterfind("templateProcessing"):
            self._run(list(rules), "")

    def __contains__(self, name: str) -> bool:
        return name in self._current

    def key(self, name: str) -> str:
        return f"<<{self._current[name]}>>" if name in self._current else ""

    def printed(self, name: str, style: str = "") -> str:
        """What shows the variable in a text. `style` is a format as in C's printf."""
        value = self._variable(name)
        if places := _PLACES.search(style):
            return f"<<decimal({value}, {places[1]})>>"
        return f"<<round({value}, 6)>>" if name in self._floats else f"<<{value}>>"

    def _define(self, rule: str) -> str:
        if len(self.variables) == MAX_VARIABLES or len(rule) > MAX_CHARACTERS:
            raise InvalidProblem(Phrase("Its template is too long to follow."))
        self.variables.append(Variable(f"v{len(self.variables) + 1}", rule))
        return self.variables[-1].name

    def _variable(self, name: str) -> str:
        if name not in self._current:
            raise InvalidProblem(
                Phrase('It uses the value "{0}", which its template never sets.', name)
            )
        return self._current[name]

    def _run(self, rules: list[Element], when: str) -> None:
        for rule in rules:
            if rule.tag in ("setTemplateValue", "setCorrectResponse") and len(rule):
                name, value = rule.get("identifier", ""), self._expression(rule[0])
                if when and name in self._current:
                    value = f"if({when}, {value}, {self._current[name]})"
                self._current[name] = value if re.fullmatch(r"v\d+", value) else self._define(value)
            elif rule.tag == "templateCondition":
                self._branch(rule, when)
            elif rule.tag == "templateConstraint" and len(rule):
                self.conditions.append(self._expression(rule[0]))
            elif rule.tag != "setDefaultValue":
                raise _unsupported(rule.tag)

    def _branch(self, condition: Element, when: str) -> None:
        earlier = [when] if when else []
        # Every test sees the values from before any branch.
        tests = [self._expression(b[0]) for b in condition if b.tag != "templateElse" and len(b)]
        for branch, test in zip(condition, [*tests, ""], strict=False):
            self._run(
                branch[1:] if test else list(branch), " and ".join(filter(None, [*earlier, test]))
            )
            earlier.append(f"(not {test})")

    def _expression(self, element: Element) -> str:
        tag = element.get("name", "") if element.tag == "mathOperator" else element.tag
        if tag == "baseValue":
            return _constant(text_of(element), element.get("baseType", ""))
        if tag in ("variable", "correct"):
            return self._variable(element.get("identifier", ""))
        if tag in ("randomInteger", "randomFloat"):
            low, high = self._setting(element, "min", "0"), self._setting(element, "max", "")
            step = self._setting(element, "step", "1" if tag == "randomInteger" else "0.01")
            return self._define(f"{low}..{high}" + (f" step {step}" if step != "1" else ""))
        if tag == "random" and len(element) == 1 and element[0].tag in ("multiple", "ordered"):
            return self._define("one of " + ", ".join(map(self._expression, element[0])))
        operands = [self._expression(operand) for operand in element]
        if sum(map(len, operands)) > MAX_CHARACTERS:
            raise InvalidProblem(Phrase("Its template is too long to follow."))
        if tag in _INFIX and operands:
            return "(" + f" {_INFIX[tag]} ".join(operands) + ")"
        if tag in _FUNCTIONS:
            return f"{tag}({', '.join(operands)})"
        if tag in _FORMS and len(operands) == (
            2 if tag in ("integerDivide", "integerModulus") else 1
        ):
            return _FORMS[tag].format(*operands)
        if tag == "roundTo" and operands and element.get("roundingMode") == "decimalPlaces":
            return f"round({operands[0]}, {self._setting(element, 'figures', '')})"
        raise _unsupported(tag)

    def _setting(self, element: Element, name: str, default: str) -> str:
        text = element.get(name, default)
        value = number(text)
        return self._variable(text.strip("{}")) if value is None else written(value)


def _constant(text: str, base_type: str) -> str:
    value = number(text) if base_type in ("float", "integer") else None
    if value is None:
        return literal(text)
    return f"({written(value)})" if value < 0 else written(value)


def _unsupported(tag: str) -> InvalidProblem:
    return InvalidProblem(
        Phrase('Its template uses "{0}", which Tutor\'s templates do not have.', tag)
    )
