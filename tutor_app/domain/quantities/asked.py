"""The unit in which a question wants its answer."""

import re
from fractions import Fraction

from tutor_app.domain.notation.characters import plain_maths
from tutor_app.domain.quantities.unit_table import Unit
from tutor_app.domain.quantities.units import alike, converted, units_named

_MAX_WORDS = 5
_MAX_PLACES = 12
_WORDS = r"(?=((?:[^\W\d]|[£$€°])(?:[^\s,;:?!()]| (?![\d(])){0,45}))"
_AFTER_A_BLANK = re.compile(rf"(?:_|= ?\?|□|…|\.\.\.) ?{_WORDS}")
_HOW_MANY = re.compile(
    rf"(?i)\b(?:how many|wie ?viele|combien de|cu[aá]nt[oa]s|number of) "
    rf"(?:more |whole |fewer )?{_WORDS}"
)
_IN = re.compile(rf"(?i)(?:\b(?:in|into|to|as|using|en|em|nearest) |\((?=[^\d ]+\))){_WORDS}")
_MAY_NAME_ONE = re.compile(r"[_=□…(]|\.\.\.|many|viele|comb|nt[oa]s|of |(?:[ie]n|to|as|ng|em|st)\s")
_LATEX = re.compile(r"\\(?:text|mathrm)|[{}]|\$(?=[\\a-z])|(?<=[\w}])\$")
_FORMULA = re.compile(r"\$(?<!\\\$)(?! )[^$]+(?<![ \\])\$(?!\d)")
_MEASURE = re.compile(r"([£$€])(?=\d)|\d ?(°[CF]?|[^\W\d_]+(?:[²³]|\^\d|/\w+)?)")
_SENTENCE_END = re.compile(r"(?<=[.?!]) (?=[A-Z])|\n")
_INSTRUCTION = re.compile(
    r"(?i)\?|\b(?:answer|give|convert|change|express|write|find|calculate|work out|state|determine"
    r"|rewrite|round|what|how|estimate|berechne|calcule|gib|wandle|convierte|convertis)"
)
# Ordinary words and unknowns that are also units.
_NO_UNIT = re.compile(
    r"(?i)an?|in|as|at|us|am|is|real|won|mes|tags?|days?|second|bars?|bit|[bcdfhprt]|mi|pa|ha"
)
_NOT_A_MEASURE = re.compile(
    r"how many|times|ratio|fraction|percent|%|probabil|\bper\b|relative|molar"
)
# What is asked for, the unit in which its figures may be given, and the power of that unit.
_MEASURED = (
    (r"\barea\b", "m", "²"),
    (r"\bvolume\b", "m", "³"),
    (
        r"how (?:far|long|tall|high|wide|deep)|perimeter|length|width|height|distance"
        r"|circumference|radius|diameter|hypotenuse",
        "m",
        "",
    ),
    (r"\bmass\b|how heavy|weigh\b", "g", ""),
    *((r"\bcost|change|price|how much|\bpay|spen[dt]|profit", sign, "") for sign in "£$€"),
)
_ABOUT_A_PRICE = re.compile(r"^(?!.*\b(?:can|could|buy)\b).*(?:cost|price|\bpay)")
_UNITS_OF = {
    **dict.fromkeys(("speed", "velocity"), "m/s"),
    **dict.fromkeys(("length", "distance", "height", "width", "perimeter", "radius"), "m h"),
    **{"area": "m2", "volume": "L gal", "mass": "g", "time": "h year", "acceleration": "m/s2"},
    **{"force": "N", "energy": "J", "power": "W", "pressure": "Pa", "density": "g/L"},
    **{"current": "A", "voltage": "V", "resistance": "Ω", "frequency": "Hz", "angle": "°"},
}
_SOUGHT = re.compile(
    r"\b(?:what|find|calculate|work out)(?: is| was)?(?: the| its)?(?: total| average)? "
    rf"({'|'.join(_UNITS_OF)})(?=[.?,]| (?:of|on|in|is|does|at|[a-z])\b)"
)
_AMOUNT = re.compile(r"(\d+(?:[.,]\d+)?)? ?([A-Za-zÀ-ÿμА-я]+[²³]?)")
_MAY_BE_MEASURED = re.compile("|".join(dict.fromkeys(words for words, _, _ in _MEASURED)))


def _leading_unit(text: str, to_the_end: bool) -> str:
    """`to_the_end` leaves out a rate, as in "in miles an hour"."""
    words = text.partition(". ")[0].rstrip(". ").split()
    stop = next((n for n, w in enumerate(words) if w in ("in", "a", "an", "at", "as", "is")), 99)
    for count in range(min(len(words), stop, _MAX_WORDS), 0, -1):
        name, rest = " ".join(words[:count]), words[count : count + 1]
        is_word = _NO_UNIT.fullmatch(name) and name not in ("days", "A", "ha")
        if not is_word and (units := units_named(plain_maths(name))) and units[0].dimension:
            is_rate = rest in (["per"], ["an"], ["a"]) and to_the_end
            return "" if is_rate or rest in (["pieces"], ["coins"]) else name
    return ""


def unit_asked(question: str) -> str:
    """As the question spells it: "Convert 2.5 km to metres", "How many cm", "2 m = ___ cm"."""
    if not _MAY_NAME_ONE.search(question.lower()):
        return ""
    question = _LATEX.sub("", question) if "$" in question else question
    if "?_" in question:  # one of several gaps
        question = question[question.index("?_") :][:50]
        found = _AFTER_A_BLANK.match(question, 1)
        return _leading_unit(found[1], False) if found else ""
    asking = " ".join(filter(_INSTRUCTION.search, _SENTENCE_END.split(question)))
    for pattern, text in ((_AFTER_A_BLANK, question), (_HOW_MANY, asking), (_IN, asking)):
        places = pattern.findall(text)[-_MAX_PLACES:]
        if names := [name for words in places if (name := _leading_unit(words, pattern is _IN))]:
            return names[-1]
        if places and pattern is _HOW_MANY:
            return ""  # it counts something else
    return ""


def unit_converted_to(question: str, key: Fraction) -> str:
    """In any language: one that it names, in which an amount that it gives comes to `key`."""
    named = [(n, word, units_named(plain_maths(word))) for n, word in _AMOUNT.findall(question)]
    for number, _, given in named:
        for other, word, wanted in named if number and given else ():
            pair = None if other else alike(given, wanted)
            if pair and converted(Fraction(number.replace(",", ".")), *pair) == key:
                return word
    return ""


def measures_something_else(question: str, units: tuple[Unit, ...]) -> bool:
    """Whether it asks for what these units do not measure, such as a speed, or how many coins."""
    asking = _SENTENCE_END.split(question.strip())[-1]
    words = plain_maths(" ".join(re.findall(r"(?i)\bhow many((?: \S+){1,5})", asking))).split()
    if not words and (sought := _SOUGHT.search(asking.lower())):
        words = [] if _NOT_A_MEASURE.search(asking) else _UNITS_OF[sought[1]].split()
    names = (word.strip(".,?") for word in words if word not in ("in", "a"))
    is_measured = any(alike(units, units_named(name)) for name in names)
    return bool(words) and not is_measured and not unit_asked(question)


def units_used(question: str) -> set[Unit]:
    """The one that it asks for, or else those of its figures."""
    measures = _MEASURE.findall(re.sub(r"\\[ ,;]|~", " ", _LATEX.sub("", question)))[:_MAX_PLACES]
    names = [asked] if (asked := unit_asked(question)) else [word for _, word in measures]
    return {unit for name in names for unit in units_named(plain_maths(name))[:1]}


def unit_implied(question: str) -> str:
    """Of an area, a length or a cost whose figures are all given in one unit."""
    asking = _SENTENCE_END.split(question.strip())[-1].lower()
    if not _MAY_BE_MEASURED.search(asking) or _NOT_A_MEASURE.search(asking):
        return ""
    question = re.sub(r"(?<=\d) in\b(?=[.,?]| and| by)", " inches", _FORMULA.sub(" ", question))
    given: dict[Unit, str] = {}
    for sign, word in _MEASURE.findall(question)[:_MAX_PLACES]:
        if (word == "p" or not _NO_UNIT.fullmatch(word)) and (
            units := units_named(plain_maths(sign or word))
        ):
            given.setdefault(units[0], sign or word)
    if _ABOUT_A_PRICE.search(asking):  # whatever else is measured
        given = {
            unit: name for unit, name in given.items() if name in ("£", "$", "€", "p", "cents")
        }
    if len(given) != 1 or re.search(r"(?i)scale|\bmap", question):
        return ""
    ((unit, name),) = given.items()
    for words, base, power in _MEASURED:
        if re.search(words, asking) and unit.dimension == units_named(base)[0].dimension:
            return name + power
    return ""
