"""Names for groups of bare sums, which have no words to go by."""

import re
from collections.abc import Sequence
from itertools import cycle

from tutor_app.estimator.wording.markup import NUMBER, SIGNS, plain

LONGEST_QUESTION = 100  # a longer one is about more than its sum
LONGEST_EXAMPLE = 30
_OPERATIONS = {"+": "Adding", "−": "Subtracting", "×": "Multiplying", "÷": "Dividing"}
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_FRACTION = re.compile(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}")
_SIGN = re.compile(r"\\[a-z]+|[-*·]")
_SUM = re.compile(r"(?:% of |[-+−×÷/^%√=<>()\d ]|[.,](?=\d)|(?<![^\W\d])[a-z](?![^\W\d]))+")
_BETWEEN = re.compile(r"(?<=[\d)]) *([+−×÷]|/(?= ))")
_KINDS = {
    "mixed numbers": re.compile(r"\d +\d+/\d"),
    "fractions": re.compile(r"\d/\d"),
    "decimals": re.compile(r"\d\.\d|\d,\d\d?(?!\d)"),
    "negative numbers": re.compile(r"(?:^|[(+−×÷] *)−\d"),
    "whole numbers": re.compile(r"\d"),
}
OPERATION_NAMES = frozenset(f"{verb} {kind}" for verb in _OPERATIONS.values() for kind in _KINDS)


def sum_in(question: str) -> str:
    """Its longest stretch of mathematics, in plain signs; empty if that has no operation."""
    text = re.sub(r"<<.*?>>", "<<>>", plain(question))
    if len(text) > LONGEST_QUESTION:
        return ""
    text = re.sub(r"\^\{(\w+)\}", r"^\1", text)
    while _FRACTION.search(text):
        text = _FRACTION.sub(lambda m: f" {_bracketed(m[1])}/{_bracketed(m[2])}", text)
    text = _SIGN.sub(lambda found: SIGNS.get(found[0], " "), text)
    text = text.translate(str.maketrans("{}", "()"))
    drawn = cycle("3254")
    stretches = _SUM.findall(re.sub("<<>>", lambda _: next(drawn), text))
    longest = " ".join(max(stretches, key=len, default="").split()).strip("= ")
    return longest if re.search(r"[+×÷^√=<>%]|[\d)] ?−|\d/\d| / ", longest) else ""


def operation_in(question: str) -> str:
    """Such as "Adding fractions", if it has a sum of one operation on numbers alone."""
    found = sum_in(question)
    signs = {sign.replace("/", "÷") for sign in _BETWEEN.findall(found)}
    if len(signs) != 1 or re.search(r"[a-z^√=<>]", found):
        return ""
    kind = next((kind for kind, shape in _KINDS.items() if shape.search(found)), "")
    return kind and f"{_OPERATIONS[signs.pop()]} {kind}"


def typical_sum(sums: Sequence[str]) -> str:
    """The first of the commonest shape."""
    short = [each for each in sums if 0 < len(each) <= LONGEST_EXAMPLE]
    shapes = [re.sub(NUMBER, "#", each) for each in short]
    example = short[shapes.index(max(shapes, key=shapes.count))] if short else ""
    example = re.sub(r"(?<=[\w)]) *([+−×÷=<>]) *", r" \1 ", example)
    example = re.sub(r"\^(\d+)", lambda power: power[1].translate(_RAISED), example)
    return re.sub(r"(?<=\() | (?=\))", "", example)


def _bracketed(part: str) -> str:
    return part if re.fullmatch(r"\w+|<<>>", part) else f"({part})"
