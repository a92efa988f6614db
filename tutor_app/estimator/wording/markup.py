"""How a problem's text is laid out, and what counts as a word, a number or a sign in it."""

import re

SECTION = "\f"  # parts a text into the question, what teaches it, and what merely goes with it
MAX_CHARACTERS = 1500  # of each section

# Scripts written without spaces are read a character at a time; pairs then stand for words.
UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
_MARKS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0971-\u0dff"  # not in \w
WORD = rf"(?:[^\W\d_{UNSPACED}]++|[{_MARKS}]++)++"
PICTURE = re.compile(r"!\[[^\]]*\]\([^)]*\)")
NUMBER = r"<<.*?>>|\d+"
SIGNS = {sign: sign for sign in "+−×÷/^%√=<>"} | {"-": "−", "*": "×", "·": "×", r"\times": "×"}
SIGNS |= {r"\cdot": "×", r"\div": "÷", r"\frac": "/", r"\dfrac": "/", r"\sqrt": "√"}
_LAYOUT = re.compile(r"\*\*|\\left\b|\\right\b|\[\[\d+\]\]|-(?<=[^\W\d]{2}-)(?=[^\W\d])")
_LETTER_AS_TIMES = re.compile(r"x(?:(?<=\d x)|(?<=\dx))(?= ?\d)")


def plain(text: str) -> str:
    text = PICTURE.sub(" picture ", text[:MAX_CHARACTERS])
    return _LETTER_AS_TIMES.sub("×", _LAYOUT.sub(" ", text))
