"""Reads a problem off the screen, as a learner would, with none of the product's own parsing."""

import ast
import cmath
import operator
import re
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from string import ascii_letters
from xml.etree import ElementTree

SHADED = "#5b9be6"
PICTURE = re.compile(r"!\[[^\]]*\]\(([^)]*)\)")
FIGURE = re.compile(r"```([^`]+)```")
RELATION = re.compile(r"(=|<|>|\\(?:ne|le|ge)q?(?![a-z])|\\approx)")

_FORMULA = re.compile(r"(?<!\\)\$\$?((?:\\\$|[^$])+)\$\$?")
_NUMBER = re.compile(r"\d*\\frac\{\d+\}\{\d+\}|\d+(?:\.\d+)?")
_SIGNED = re.compile(rf"(?:(?<![\w)}}])[-−])?(?:{_NUMBER.pattern})")
_IN_WORDS = re.compile(r"\\text|\\[lc]?dots|\?|^\s*$")
_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}
_SPELLINGS = (
    (r"(?<=\d)(\\,|\{,\})(?=\d{3})|\\left|\\right|\\[,;! $]|£|€|\^\{?\\circ\}?", ""),
    (r"(?<=[\d}])\s*\\text\{ [^{}]*\}(\^\d)?", ""),  # a unit
    (r"\\times|\\cdot", "*"),
    (r"\\div", "/"),
    (r"\\square", "x"),
    ("−", "-"),
    (r"\\[dt]frac", r"\\frac"),
    (r"(\d+)\\frac\{(\d+)\}\{(\d+)\}", r"(\1+\2/\3)"),
    (r"^(-?)(\d+) (\d+/\d+)$", r"\1(\2+\3)"),
    (r"([\d.]+|\([^()]*\))\\?%", r"(\1/100)"),
    (r"(?<![\d.])0+(?=\d)", ""),
)
_INNERMOST = (
    (r"\^\{([^{}]*)\}", r"^(\1)"),
    (r"\\sqrt\[(\d)\]\{([^{}]*)\}", r"([\2,\1])"),
    (r"\\sqrt\{([^{}]*)\}", r"([\1,2])"),
    (r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
)
# Two school expressions that agree at all of these agree everywhere.
_TRIALS = [
    {
        letter: Fraction(sign * (11 + pow(place, power, 101)), divisor)
        for place, letter in enumerate(ascii_letters, 2)
    }
    for power, sign, divisor in ((1, 1, 3), (3, -1, 1), (7, 1, 1), (9, 1, 113))
]


def formulas(text):
    return _FORMULA.findall(FIGURE.sub("", text))


@cache
def _tree(tex):
    text = tex.strip("$ ")
    for pattern, plain in _SPELLINGS:
        text = re.sub(pattern, plain, text)
    for _ in range(text.count("{")):
        for pattern, plain in _INNERMOST:
            text = re.sub(pattern, plain, text)
    text = re.sub(r"(?<=[\da-zA-Z)]) *(?=[a-zA-Z(])", "*", text).replace("^", "**")
    return ast.parse(text.strip(), mode="eval").body


def _root(number, degree):
    size = abs(number) ** (1 / int(degree))
    near = Fraction(size).limit_denominator(10_000)
    if number < 0 and degree % 2 == 0:
        raise ArithmeticError("no real root")
    return (near if near**degree == abs(number) else size) * (-1 if number < 0 else 1)


def value(tex, **letters):
    """The exact value of a formula or a typed answer. A box counts as the letter x.

    A point or a list gives a tuple, and so does a ratio, scaled to start with 1.
    """

    def of(node):
        match node:
            case ast.Constant():
                return Fraction(str(node.value))
            case ast.Name():
                return Fraction(letters[node.id])
            case ast.Tuple():
                return tuple(map(of, node.elts))
            case ast.List():
                return _root(*map(of, node.elts))
            case ast.UnaryOp():
                return -of(node.operand) if isinstance(node.op, ast.USub) else of(node.operand)
        return _OPERATORS[type(node.op)](of(node.left), of(node.right))

    if ":" in tex:
        shares = [value(share, **letters) for share in tex.split(":")]
        return tuple(share / shares[0] for share in shares)
    return of(_tree(tex))


def letters_in(tex):
    bare = re.sub(r"\\text\{[^{}]*\}|\\[a-z]+", "", tex.replace(r"\square", "x"))
    return set(re.findall("[a-z]", bare))


def _equal(first, second):
    inexact = {type(first), type(second)} & {float, complex}
    return cmath.isclose(first, second) if inexact else first == second


def _close(exact, rough, written):
    """A numeral must be rightly rounded. A sum that stands in for another need only be near."""
    if not (numeral := re.fullmatch(r"\s*-?\d+?(0*)(?:\.(\d+))?\s*", written)):
        return abs(exact - rough) <= abs(exact) / 3
    place = -len(numeral[2]) if numeral[2] else len(numeral[1])
    return abs(exact - rough) <= Fraction(10) ** place / 2


def _link_holds(left, sign, right, letters):
    if _IN_WORDS.search(re.sub(_SPELLINGS[1][0], "", left)) or _IN_WORDS.search(
        re.sub(_SPELLINGS[1][0], "", right)
    ):
        return True
    a, b = value(left, **letters), value(right, **letters)
    match sign.removesuffix("q"):
        case "=" | r"\ne":
            return _equal(a, b) == (sign == "=")
        case r"\approx":
            return _close(a, b, right)
    return {"<": a < b, ">": a > b, r"\l": a <= b, r"\g": a >= b}[sign[:2]]


def holds(statement, **letters):
    """Whether every link of a chain such as `a = b < c` is true. One in words is passed over."""
    if r"\pm" in statement:
        return any(holds(statement.replace(r"\pm", sign), **letters) for sign in "+-")
    parts = RELATION.split(statement.strip("$").replace("<=", r"\le ").replace(">=", r"\ge "))
    links = zip(parts[::2], parts[1::2], parts[2::2], strict=False)
    return all(_link_holds(*link, letters) for link in links)


def always_holds(statement):
    verdicts = []
    for trial in _TRIALS if re.search("[a-zA-Z]", statement) else [{}]:
        with suppress(ArithmeticError):
            verdicts.append(holds(statement, **trial))
    return bool(verdicts) and all(verdicts)


def same_solutions(first, second):
    """Of two statements in one letter, tried at and beside every half from -60 to 60."""
    return _solutions(first) == _solutions(second)


@cache
def _solutions(statement):
    (letter,) = letters_in(statement)
    return [holds(statement, **{letter: Fraction(n, 4)}) for n in range(-240, 241)]


def alike(first, second):
    return always_holds(f"{first.strip('$')} = {second.strip('$')}")


def root(equation):
    """The one solution of a linear equation, confirmed by substitution; None if it has none."""
    (letter,) = letters_in(equation)
    left, *_, right = equation.strip("$").split("=")
    at_0, at_1 = (value(f"{left} - ({right})", **{letter: Fraction(x)}) for x in (0, 1))
    if at_0 == at_1:
        return None
    solution = at_0 / (at_0 - at_1)
    assert holds(equation, **{letter: solution}), equation
    return solution


def written(tex):
    """The numerator and denominator of a fraction as it is written, not reduced."""
    return tuple(map(int, re.findall(r"\d+", tex)[-2:]))


@dataclass(frozen=True)
class FigureLine:
    """One line of a figure, such as `point (2, 3) "A"`."""

    name: str
    text: str  # after the name, without the labels
    labels: tuple[str, ...]

    @property
    def numbers(self):
        return [Fraction(n) for n in re.findall(r"-?\d+(?:[./]\d+)?", self.text)]


def figure_lines(text, name=None):
    """Of all the figures in a text, or only the lines that start with `name`."""
    lines = []
    for line in re.findall(r'(?:"[^"]*"|[^;\n])+', ";".join(FIGURE.findall(text))):
        first, _, rest = re.sub(r'"[^"]*"', "", line).strip().partition(" ")
        if first and name in (None, first):
            lines.append(FigureLine(first, rest.strip(), tuple(re.findall(r'"([^"]*)"', line))))
    return lines


@dataclass(frozen=True)
class Shown:
    text: str  # without the pictures' descriptions, the figures and the gaps' numbers
    choices: tuple[str, ...]
    shapes: tuple[ElementTree.Element, ...]
    question: str

    @classmethod
    def of(cls, showing, images):
        question = showing.problem.question
        drawings = [ElementTree.fromstring(images[name]) for name in PICTURE.findall(question)]
        text = re.sub(r"\[\[\d\]\]", "?", FIGURE.sub("", PICTURE.sub("", question)))
        shapes = tuple(shape for each in drawings for shape in each.iter())
        return cls(text, showing.choices, shapes, question)

    def figure(self, name=None):
        return figure_lines(self.question, name)

    @property
    def signed(self):
        """Like `numbers`, with each minus sign that touches its number and follows no term."""
        return [value(number) for number in _SIGNED.findall(self.text)]

    @property
    def formulas(self):
        return formulas(self.text)

    @property
    def words(self):
        return _FORMULA.sub("", self.text)

    @property
    def numbers(self):
        """In order of appearance, without signs. A fraction or mixed number is one number."""
        return [value(number) for number in _NUMBER.findall(self.text)]

    def drawn(self, *tags):
        return [shape for shape in self.shapes if shape.tag.rpartition("}")[2] in tags]

    @property
    def parts(self):
        """Whether each part of the picture is shaded."""
        return [shape.get("fill") == SHADED for shape in self.drawn("rect", "circle", "path")]


def from_numbers(solve):
    """A solver that needs only the question's first few numbers."""
    return lambda shown: solve(*shown.numbers[: solve.__code__.co_argcount])


def from_signed(solve):
    return lambda shown: solve(*shown.signed[: solve.__code__.co_argcount])
