"""Ratios: 3:4, 3 to 4 and 1:2.5."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple

from tutor_app.domain.notation.latex import keyboard_maths
from tutor_app.domain.notation.numerals import as_decimal_if_exact
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.quantities.reading import read_quantity
from tutor_app.domain.values.reader import ValueReader, mentions

ABOUT_RATIOS = r"\bratios?\b|simpl|lowest terms|\bscale|1 ?: ?n|n ?: ?1|verhältnis|razón|rapport|比"
_SIMPLEST, _TO_ONE = "simplest ratio", "unit ratio"
_MAX_TERMS = 6
_BETWEEN = re.compile(r"[:∶]| to ")


class Ratio(NamedTuple):
    terms: tuple[Fraction, ...]
    is_amounts: bool = False  # as in a score, or the 8:12 of a share: no multiple of it will do
    is_reduced_here: bool = False


def _terms(text: str, language: str) -> tuple[Fraction, ...] | None:
    parts = _BETWEEN.split(keyboard_maths(text).rpartition("=")[2])
    if not 1 < len(parts) <= _MAX_TERMS:
        return None
    amounts = [read_quantity(part.strip(), language) for part in parts]
    in_one_unit = len({amount.units for amount in amounts if amount.units}) < 2
    terms = tuple(amount.value for amount in amounts)
    return terms if in_one_unit and min(terms) > 0 else None


def _simplest(terms: Sequence[Fraction]) -> tuple[Fraction, ...]:
    above, below = zip(*(term.as_integer_ratio() for term in terms), strict=True)
    return tuple(term * math.lcm(*below) / math.gcd(*above) for term in terms)


class Ratios(ValueReader[Ratio]):
    forms = MappingProxyType(
        {
            _TO_ONE: r"\b1 ?: ?[a-z]\b|\b[a-z] ?: ?1\b|unit ratio|unitary",
            _SIMPLEST: r"simpl|lowest terms|reduce|vereinfach|kürze|簡単",
        }
    )

    def read_key(self, text: str, question: str, forms: Sequence[str]) -> Ratio | None:
        is_asked = bool(self.forms.keys() & set(forms)) or mentions(question, ABOUT_RATIOS)
        if not re.search(r"\d ?[:∶] ?[£$€]?\d" + r"|\d to \d" * is_asked, text):
            return None
        if not (terms := _terms(text, "en")):
            return None
        if _SIMPLEST in forms:
            return Ratio(_simplest(terms), is_reduced_here=terms != _simplest(terms))
        return Ratio(terms, not is_asked or not (terms == _simplest(terms) or 1 in terms))

    def read(self, typed: str, key: Ratio, language: str) -> Ratio | None:
        typed = re.sub(" and |, ", ":", typed) if key.is_amounts else typed
        terms = _terms(typed, language)
        return Ratio(terms) if terms else None

    def same(self, answer: Ratio, key: Ratio) -> bool:
        if key.is_amounts:
            return answer.terms == key.terms
        return _simplest(answer.terms) == _simplest(key.terms)

    def violation(self, answer: Ratio, key: Ratio, forms: Sequence[str]) -> str:
        if answer.terms != key.terms and _SIMPLEST in forms:
            return Phrase("Write the ratio in its simplest form.")
        if answer.terms != key.terms and _TO_ONE in forms:
            return Phrase("Write the ratio with a 1 where the question has it.")
        return ""

    def written(self, key: Ratio) -> str:
        return ":".join(map(as_decimal_if_exact, key.terms)) if key.is_reduced_here else ""
