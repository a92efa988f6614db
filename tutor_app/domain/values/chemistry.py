"""Chemical formulas and equations, however their small figures, charges and arrows are typed."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tutor_app.domain.notation.characters import plain_text
from tutor_app.domain.notation.elements import ABOUT_CHEMISTRY, is_another_formula, is_formula
from tutor_app.domain.notation.latex import without_delimiters
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.values.reader import ValueReader, mentions

_MARKUP = re.compile(r"\\(?:ce|mathrm|text)\b|[_{}]")
_ARROW = re.compile(r"<?[-=]{0,3}>|[→⟶⇒⇌⇄↔➔=]|\\(?:(?:long)?rightarrow|to|rightleftharpoons)\b")
_PLUS = re.compile(r"\+ ?(?!\((?:aq|[slg])\))(?=[\d./ ]*[A-Za-z(\[0])")
_SPECIES = re.compile(r"(\d+(?:[./]\d+)?)? ?([A-Za-z(\[0].*?) ?(?:\((aq|[slg])\))?\.?")
_CHARGES = (
    (re.compile(r"^\((\w+)\)(?=\^?\d?[+-]$)"), r"\1"),
    (re.compile(r"\(([\d+-]*[+-]\d?)\)$"), r" \1"),
    (re.compile(r"([+-])(\d)$"), r" \2\1"),
    (re.compile(r"([+-])\1+$"), lambda signs: f" {len(signs[0])}{signs[1]}"),
    (re.compile(r"(?:[ ^]|(?<=[A-Za-z)]))1(?=[+-]$)"), ""),
    (re.compile(r"[ ^]"), ""),
    (re.compile(r"[·•*]"), "."),
)
_LOOKALIKES = Phrase("Check for 0 in place of O, or I in place of l.")


class Species(NamedTuple):
    formula: str  # with its charge, as in SO42-
    amount: str
    state: str
    charge: str | None  # its size, where that is set apart: NO3^- is not NO^3-
    is_strict: bool = False  # of a key: about capitals
    needs_state: bool = False


def _plain(text: str) -> str:
    return _MARKUP.sub("", without_delimiters(plain_text(text))).replace("⁄", "/")


def _species(text: str) -> Species | None:
    if not (found := _SPECIES.fullmatch(text.strip())):
        return None
    count, formula, state = found.groups("")
    charge = re.search(r"(?:\^| (?=\d))1?(\d*)[+-]$", formula)
    for pattern, usual in _CHARGES:
        formula = pattern.sub(usual, formula)
    return Species(
        formula, {"1": "", "0.5": "1/2"}.get(count, count), state, charge[1] if charge else None
    )


def _as_key(species: Species | None, question: str, forms: Sequence[str]) -> Species | None:
    if not species or not (species.formula == "e-" or is_formula(species.formula)):
        return None
    needs_state = not question or mentions(question, "state|phase")
    return species._replace(is_strict="match case" in forms, needs_state=needs_state)


def _is_same(answer: Species, key: Species) -> bool:
    stated = key.state in ("", answer.state) or not (answer.state or key.needs_state)
    charged = len({answer.charge, key.charge} - {None}) < 2
    return (
        answer.formula.lower() == key.formula.lower()
        and stated
        and charged
        and answer.amount == key.amount
    )


def _of_capitals(answer: Sequence[Species], key: Sequence[Species]) -> str:
    """h2o can only be water, but Co is not CO."""
    wanted = {species.formula.lower(): species for species in key}
    for formula, *_ in answer:
        species = wanted.get(formula.lower())
        if not species or formula == species.formula:
            continue
        if species.is_strict or is_another_formula(formula, species.formula, about_chemistry=True):
            return Phrase("Check the capital letters.")
    return ""


def _with_letters(species: Species, key: Sequence[Species]) -> Species:
    lettered = species.formula.replace("0", "O").replace("CI", "Cl").replace("AI", "Al")
    return (
        species._replace(formula=lettered) if any(lettered == k.formula for k in key) else species
    )


class ChemicalFormulas(ValueReader[Species]):
    def read_key(self, text: str, question: str, forms: Sequence[str]) -> Species | None:
        if not re.search("[A-Z]", text) or re.search(r"[+-].*[A-Z]", text):
            return None
        # Capitals alone may be a name, as USB and NO are.
        is_plain = re.search(r"[A-Za-z][\d₀-₉+⁺⁻²³^_(]|[a-z][A-Z]|[A-Z]{2}[a-z]", text)
        if not (is_plain or mentions(question, ABOUT_CHEMISTRY)) or text == "No":
            return None
        return _as_key(_species(_plain(text)), question, forms)

    def read(self, typed: str, key: Species, language: str) -> Species | None:
        return _species(_plain(typed).strip("\"'"))

    def violation(self, answer: Species, key: Species, forms: Sequence[str]) -> str:
        return _of_capitals([answer], [key])

    def same(self, answer: Species, key: Species) -> bool:
        return _is_same(answer, key)

    def query(self, answer: Species, key: Species) -> str:
        lettered = _with_letters(answer, [key])
        return _LOOKALIKES if lettered != answer and _is_same(lettered, key) else ""


_Sides = list[list[Species]]


def _sides(text: str) -> _Sides | None:
    if len(halves := _ARROW.split(_plain(text))) != 2:
        return None
    sides = [[_species(term) for term in _PLUS.split(half)] for half in halves]
    return [list(filter(None, side)) for side in sides] if all(map(all, sides)) else None


class ChemicalEquations(ValueReader[_Sides]):
    def read_key(self, text: str, question: str, forms: Sequence[str]) -> _Sides | None:
        if not re.search("[A-Z]", text) or not (sides := _sides(text)):
            return None
        keys = [[_as_key(each, question, forms) for each in side] for side in sides]
        if not all(map(all, keys)):
            return None
        # Unlike P = IV, a reaction has the same elements on each side.
        left, right = (
            set(re.findall("[A-Z][a-z]?", " ".join(s.formula for s in side))) for side in sides
        )
        return [list(filter(None, side)) for side in keys] if left == right else None

    def read(self, typed: str, key: _Sides, language: str) -> _Sides | None:
        return _sides(typed)

    def same(self, answer: _Sides, key: _Sides) -> bool:
        return all(
            len(given) == len(wanted)
            and all(any(_is_same(each, species) for each in given) for species in wanted)
            for given, wanted in zip(answer, key, strict=True)
        )

    def violation(self, answer: _Sides, key: _Sides, forms: Sequence[str]) -> str:
        return _of_capitals(answer[0] + answer[1], key[0] + key[1])

    def query(self, answer: _Sides, key: _Sides) -> str:
        lettered = [[_with_letters(each, key[0] + key[1]) for each in side] for side in answer]
        return _LOOKALIKES if self.same(lettered, key) else ""
