"""The result in an answer that comes with its working, or in a sentence."""

import re

_THEN = re.compile(r"(?:[,;⇒→∴]|=>|->|\b(?:so|therefore|then)\b) ?(?=[^\W\d]\w* ?=)")
_CONCLUSION = re.compile(r"(?i)^(?:.*=.*\d,? )?(?:so|therefore|hence),? (?=[^=]*$)")
_LEAD_IN = re.compile(
    r"(?i)^(?:so,? |(?:it's|(?:it|they|the|he|she|we|i)(?: (?!not |no |never )[a-z']+){0,4}"
    r" (?:is|are|was|were|it's|at|on))(?: called)? )"
)
_REASON = re.compile(r" \([\d .]+[-+*/x][-+*/x\d .]+\)$")  # 42 (6 x 7)
_LABEL = re.compile(
    r"[^\W\d][\w']*(?: [^\W\d]{2,})*(?:(?<=\w\w\w) \w)?(?: ?\(\w+\))?|∠ ?\w+"
    r"|d\^?\(?2?\)?\w/d\w(?:\^\(?2\)?)?"
)
_X_FOR_TIMES = re.compile(r"(?<=[\w)%]) [xX] (?=[\d(£$€]|-\d)|(?<=[\d)])[xX](?=[\d(])")
_LONE_LETTER = re.compile(r"(?<![^\W\d])[^\W\dπ](?![^\W\d])")
_HEDGED = re.compile(r"[<!]|(?<![-=])>|\b(?:or|and)\b|=.*\d [a-z] ?= ?-?[\d.]+$")
_AN_ANSWER = re.compile(r" ?\w ?= ?-?[\d./]+ ?")  # so that x = 2, x = 3 is two answers
_SENTENCE = re.compile(
    r"(?i)in (?=\d)|(?:(?!not |no )[a-z']{1,12} ){0,5}?"
    r"(?:is|are|was|were|has|have|had|be|it'?s|costs?|gets?|needs?"
    r"|takes?|equals|weighs|pays|spends|(?:answer|ans|total)[:.]?)(?: equal to)?:? (?=-?[£$€]?\d)"
)


def is_label(text: str) -> bool:
    """Such as the x, Area, f'(x) or dy/dx before an equals sign."""
    return bool(_LABEL.fullmatch(text.strip()))


def without_lead_in(text: str) -> str:
    """Such as "It is" or "The film ends at"."""
    return _LEAD_IN.sub("", text)


def final_number(text: str) -> str:
    """Of `3/15 + 10/15 = 13/15`, `3t = 33, t = 11` or `It is 12`, but not of `3t = 33`."""
    text = re.sub(r"(?<=\d) (?:is|equals|makes) (?=-?\d)", " = ", _REASON.sub("", text))
    if said := _CONCLUSION.match(text) or _SENTENCE.match(text):
        return text[said.end() :]
    if "=" not in text or _HEDGED.search(text):
        return text
    *before, clause = _THEN.split(text)
    *sides, last = (side.strip() for side in re.split("[=≈]", clause))
    if not sides or any(map(_AN_ANSWER.fullmatch, before)) or not re.search(r"\d", last):
        return text
    if last.isdecimal() and any(side.isdecimal() and side != last for side in sides):
        return text
    unknowns = set(_LONE_LETTER.findall(_X_FOR_TIMES.sub("*", sides[0]))) - set(last) - {"p"}
    is_arithmetic = not unknowns and re.search(r"\d", sides[0])
    return last if is_arithmetic or is_label(sides[0]) else text
