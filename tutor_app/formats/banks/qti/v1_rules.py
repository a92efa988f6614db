"""QTI 1.2's response processing, read for what each rule asks of a response and what it gives.

The rules are not run, since exporters disagree with the specification and with each other on
whether a rule stops those after it, and on whether tests side by side mean "and" or "or".
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import chain, islice, product
from typing import NamedTuple
from xml.etree.ElementTree import Element

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.banks.collector import MAX_PARTS
from tutor_app.formats.banks.decimals import between, number, written
from tutor_app.formats.banks.qti.page import text_of

_EQUALITIES = ("varequal", "varsubstring", "varsubset")
_LOWER, _UPPER = ("vargte", "vargt"), ("varlte", "varlt")
_FULL_MARKS = Decimal(100)

End = tuple[Decimal, bool]  # of a range, and whether it is left out


class Test(NamedTuple):
    element: Element
    response: str
    value: str
    negated: bool
    among: Element  # the tests that it is joined with


@dataclass(frozen=True)
class Rule:
    tests: list[Test]
    score: Decimal
    feedback: list[str]
    goes_on: bool
    condition: Element

    def wanted(self) -> list[str]:
        equalities = (test for test in self.tests if test.element.tag in _EQUALITIES)
        return [test.value for test in equalities if not test.negated]

    def ways(self) -> list[list[Test]]:
        """Each set of tests that is enough. Side by side, equalities can only be alternatives."""
        own = {test.element: test for test in self.tests}

        def within(group: Element, negated: bool) -> list[list[Test]]:
            if group in own:
                return [[own[group]]]
            negated ^= group.tag == "not"
            inner = [ways for child in group if (ways := within(child, negated))]
            only_equal = not negated and all(child.tag == "varequal" for child in group)
            if len(inner) < 2 or only_equal or (group.tag == "or") != negated:
                return [way for ways in inner for way in ways]
            return [list(chain(*each)) for each in islice(product(*inner), MAX_PARTS)]

        return within(self.condition, False)

    def open_ends(self) -> list[tuple[str, list[Decimal]]]:
        """Each range's key, and those of its ends that are not in it."""
        named = set(map(number, self.wanted()))
        return [
            (
                between(low[0], high[0]),
                [e for e, is_open in (low, high) if is_open and e not in named],
            )
            for low, high in self._ranges()
        ]

    def _ranges(self) -> list[tuple[End, End]]:
        lows: dict[Element, End] = {}
        highs: dict[Element, End] = {}
        for test in self.tests:
            if test.element.tag in _LOWER + _UPPER and (bound := number(test.value)) is not None:
                is_lower = (test.element.tag in _LOWER) != test.negated
                is_open = test.element.tag.endswith("e") == test.negated
                (lows if is_lower else highs)[test.among] = bound, is_open
        if lows.keys() != highs.keys() and self.score > 0:
            raise InvalidProblem(
                Phrase("Its key is a range with only one end, which Tutor cannot mark.")
            )
        return [(lows[among], highs[among]) for among in lows if among in highs]

    def numbers(self) -> list[str]:
        """The keys of the numbers and ranges that meet the rule."""
        ranges = [(low[0], high[0]) for low, high in self._ranges()]
        keys = [between(*ends) for ends in ranges]
        for text in self.wanted():
            if (value := number(text)) is None:
                keys.append(text)
            elif not any(low <= value <= high for low, high in ranges):
                keys.append(written(value))
        return keys


def read_rules(item: Element) -> list[Rule]:
    conditions = list(item.iter("respcondition"))
    rules = [_rule(condition) for condition in conditions]
    if any(rule.score > 0 and rule.tests for rule in rules):
        return rules
    # Blackboard gives no marks in the rule, and only calls it the correct one.
    return [
        replace(rule, score=_FULL_MARKS) if _is_called_correct(condition, rule) else rule
        for condition, rule in zip(conditions, rules, strict=True)
    ]


def by_response(rules: list[Rule]) -> dict[str, list[Rule]]:
    """For each response, the rules that test it, with those tests alone."""
    found = defaultdict(list)
    for rule in rules:
        tests = defaultdict(list)
        for test in rule.tests:
            tests[test.response].append(test)
        for response, own in tests.items():
            whole = len(tests) == 1
            found[response].append(
                rule if whole else Rule(own, rule.score, [], rule.goes_on, rule.condition)
            )
    return found


def best(rules: list[Rule]) -> list[Rule]:
    """Those that give the most marks for an answer. Part marks do not count as right."""
    asking = [rule for rule in rules if not all(test.negated for test in rule.tests)]
    highest = max((rule.score for rule in asking), default=0)
    return [rule for rule in asking if rule.score == highest > 0]


def to_tick(rules: list[Rule]) -> list[str]:
    """The labels of a multiple response: from a rule for the whole, or from their own marks."""
    for rule in best(rules):
        if len(rule.tests) > 1:
            return rule.wanted()
    marks: dict[str, Decimal] = defaultdict(Decimal)
    for rule in rules:
        if len(rule.tests) == 1:
            test = rule.tests[0]
            marks[test.value] += -rule.score if test.negated else rule.score
    return [label for label, mark in marks.items() if mark > 0]


def _rule(condition: Element) -> Rule:
    tests: list[Test] = []
    score = Decimal(0)
    feedback = []
    for child in condition:
        if child.tag == "conditionvar":
            tests += _tests(child, False, child)
        elif child.tag == "setvar":
            score += _marks(child)
        elif child.tag == "displayfeedback":
            feedback.append(child.get("linkrefid", ""))
    return Rule(tests, score, feedback, condition.get("continue", "").lower() == "yes", condition)


def _tests(group: Element, negated: bool, among: Element) -> Iterator[Test]:
    for child in group:
        inner = child if group.tag == "or" else among
        if child.tag in ("and", "or", "not"):
            yield from _tests(child, negated != (child.tag == "not"), inner)
        elif child.tag != "other":
            is_negated = negated != (child.tag == "unanswered")
            yield Test(child, child.get("respident", ""), text_of(child), is_negated, inner)


def _marks(setvar: Element) -> Decimal:
    text = text_of(setvar)
    is_full = text.lower() in ("score.max", "true", "d2l_correct")
    marks = _FULL_MARKS if is_full else number(text) or Decimal(0)
    name = (setvar.get("varname") or setvar.get("variablename") or "").lower()
    is_penalty = setvar.get("action", "").lower() == "subtract" or "incorrect" in name
    return -marks if is_penalty else marks


def _is_called_correct(condition: Element, rule: Rule) -> bool:
    names = {name.lower() for name in (condition.get("title", ""), *rule.feedback)}
    return bool(names & {"correct", "correct_fb"}) or len(condition) == 1
