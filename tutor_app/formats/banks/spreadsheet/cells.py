"""Keys as a spreadsheet leaves them: with its decimal mark, or turned into dates or errors."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from fractions import Fraction

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.notation.numerals import as_decimal_if_exact
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.quantities.units import units_named
from tutor_app.formats.banks.reasons import TWO_WAYS

_MONTHS = "January February March April May June July August September October November December"
_MONTH = (
    r"(?:jan|ene|gen|feb|f[eé]vr?|m[aä]r|mrz|apr|a[bv]r|ma[yig]|mei|jun|juin|giu|jul|juil|lug|aug"
    r"|ago|août|sept?|set|o[ck]t|o[ut]t|nov|d[eéi][cz])\.?"
)
_WAS_FRACTION = re.compile(rf"\d\d?-{_MONTH}|\d\d\. {_MONTH}|{_MONTH}-\d\d", re.IGNORECASE)
_WAS_RATIO = re.compile(r"0\d:\d\d(?::\d\d)?|\d\d?:0\d(?::\d\d)?|\d\d?:\d\d:00(?: [AP]M)?")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]20\d\d")
_ERROR = re.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|ERROR!|WERT!)|Err:5\d\d")
_AS_TEXT = Phrase("Format the column as text and type it again")
_RATIO_LOST = Phrase('A spreadsheet seems to have turned a ratio into the time "{0}". {1}.')
_FRACTION_LOST = Phrase(
    'A spreadsheet seems to have turned a fraction into the date "{0}". {1}; or, '
    'if a date is meant, write "text" or "choice" under "kind".'
)

_CUT_OFF = re.compile(r"-?\d{1,9}\.\d{9,17}")
_MEANINGS = re.compile(r"[;,] | ?/ ?")

_NUMERAL = re.compile(r"(?<![\w.,])\d+(?:[.,]\d+)+")
_EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_COMMA_DECIMAL = re.compile(r"(?:\d+|\d{1,3}(?:\.\d{3})+),\d+")
_POINT_DECIMAL = re.compile(r"(?:\d+|\d{1,3}(?:,\d{3})+)\.\d+|\d{1,3}(?:,\d{3}){2,}")


def refuse_mangled(question: str, answers: Iterable[str]) -> None:
    """3/4 and 4/3 become the same date in different countries, so what was typed is lost."""
    for answer in answers:
        if _WAS_RATIO.fullmatch(answer) and re.search(r"(?i)\bratio\b", question):
            raise InvalidProblem(_RATIO_LOST.of(answer, _AS_TEXT))
        is_date = _DATE.fullmatch(answer) and re.search(r"\d/\d|frac", question)
        if (is_date and not _DATE.search(question)) or _WAS_FRACTION.fullmatch(answer):
            raise InvalidProblem(_FRACTION_LOST.of(answer, _AS_TEXT))


def refuse_errors(cells: Iterable[str]) -> None:
    if error := next(filter(_ERROR.fullmatch, cells), None):
        raise InvalidProblem(
            Phrase("A cell holds the spreadsheet error {0}. {1}.", error, _AS_TEXT)
        )


def date_spellings(key: str) -> str | None:
    """A date cell keeps no spelling, so its key accepts each that has only one meaning."""
    try:
        day = date.fromisoformat(key) if _DATE.fullmatch(key) else None
    except ValueError:
        return None
    if day is None:
        return None
    month = _MONTHS.split()[day.month - 1]
    return f"{key}|{day.day} {month} {day.year}|{month} {day.day}, {day.year}"


def as_calculated(key: str) -> str:
    """A spreadsheet saves =1/3 as 0.333333333, and =0.1*3 as 0.30000000000000004."""
    if not _CUT_OFF.fullmatch(key):
        return key
    saved, places = Fraction(key), len(key.partition(".")[2])
    meant = saved.limit_denominator(1000)
    error = max(Fraction(1, 10**places), abs(saved) / 10**14)
    if not meant or meant == saved or abs(meant - saved) >= error:
        return key
    return f"{as_decimal_if_exact(meant)}|{key}"


def with_meanings(key: str) -> str:
    """On a card, "big; large" and "colour/color" offer either word. "Yes, please" is a phrase."""
    words = _MEANINGS.split(key)
    are_words = all(re.fullmatch(r"(?:(?:to|the|an?) )?[^\W\d]{2,}", word) for word in words)
    is_phrase = "," in key and not key.islower()
    is_unit = "/" in key and all(map(units_named, words))
    if len(words) < 2 or not are_words or is_phrase or is_unit:
        return key
    return "|".join([*words, key])


@dataclass(frozen=True)
class DecimalMark:
    """The mark that a table's numbers use. Keys are stored with a point."""

    is_comma: bool
    is_sure: bool

    @classmethod
    def of(cls, keys: Iterable[str], separator: str) -> "DecimalMark":
        numerals = [n for key in keys for n in _NUMERAL.findall(key) if not _EITHER.fullmatch(n)]
        comma = any(map(_COMMA_DECIMAL.fullmatch, numerals))
        point = any(map(_POINT_DECIMAL.fullmatch, numerals))
        if not separator or comma == point:
            # Spreadsheets part cells with semicolons in the countries that write decimal commas.
            return cls(separator == ";", separator in ("", ",") and not comma)
        return cls(comma, comma == (separator == ";") or separator not in ",;")

    def with_point(self, key: str, warn: Callable[[str], None]) -> str:
        def rewritten(found: re.Match[str]) -> str:
            numeral = found[0]
            if _EITHER.fullmatch(numeral):
                is_decimal = (
                    self.is_comma if "," in numeral else not (self.is_comma and self.is_sure)
                )
                plain = re.sub("[.,]", "." if is_decimal else "", numeral)
                if (not self.is_sure and "," in numeral) or ("." in numeral and self.is_comma):
                    warn(TWO_WAYS.of(numeral, f"{float(plain):g}"))
                return plain
            if _COMMA_DECIMAL.fullmatch(numeral) or re.fullmatch(r"\d{1,3}(\.\d{3}){2,}", numeral):
                plain = numeral.replace(".", "").replace(",", ".")
                if not self.is_comma:
                    warn(Phrase('"{0}" is read as the one number {1}.', numeral, plain))
                return plain
            return numeral

        return _NUMERAL.sub(rewritten, key)
