"""LaTeX, as banks write their keys, turned into what one would type."""

import re
from functools import lru_cache

from tutor_app.domain.notation.characters import FRACTION_SLASH, is_longer, plain_maths
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.verdict import Unreadable

MAX_CHARACTERS = 400
MAX_NESTING = 20
TOO_LONG = Phrase("That is too long to read.")
TOO_DEEP = Phrase("That has too many brackets inside one another.")

_GREEK_NAMES = """alpha beta gamma delta epsilon eta theta lambda mu nu pi rho sigma tau phi chi psi
    omega Delta Sigma Omega"""
GREEK = dict(zip(_GREEK_NAMES.split(), "αβγδεηθλμνπρστφχψωΔΣΩ", strict=True))
_SIGNS = {
    **GREEK,
    **dict.fromkeys(["left", "right", "big", "Big", "displaystyle", "!"], ""),
    **dict.fromkeys([",", ";", ":", " ", "quad", "qquad"], " "),
    **dict.fromkeys(["cdot", "times", "ast"], "*"),
    **dict.fromkeys(["le", "leq", "leqslant"], "<="),
    **dict.fromkeys(["ge", "geq", "geqslant"], ">="),
    **dict.fromkeys(["ne", "neq"], "≠"),
    **dict.fromkeys(["vert", "lvert", "rvert", "|"], "|"),
    **dict.fromkeys(["circ", "degree"], "°"),
    **dict.fromkeys(["dots", "ldots"], "..."),
    **{"div": "/", "pm": "±", "lt": "<", "gt": ">", "infty": "∞", "approx": "≈", "euro": "€"},
    **{sign: sign for sign in "%${}"},
}
_FRACTIONS = {"frac", "dfrac", "tfrac"}
_STYLES = {"text", "textrm", "mathrm", "mathit", "mathbf", "mbox", "operatorname", "boxed"}
_LATEX = re.compile(r"\\|[\^_]\{|\{,\}")
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.")
_DELIMITED = re.compile(r"\$\$(.+)\$\$|\$([^$]+)\$|\\\((.+)\\\)|\\\[(.+)\\\]")
_DEGREE = re.compile(r"\^\(?°\)?")


def without_delimiters(text: str) -> str:
    """The inside of `$...$` and its like, where that is the whole text."""
    found = _DELIMITED.fullmatch(text)
    return found[found.lastindex or 0].strip() if found else text


@lru_cache(maxsize=64)
def keyboard_maths(text: str) -> str:
    """Typed or LaTeX mathematics in one plain spelling, of bounded length."""
    text = text.strip()
    if is_longer(text, MAX_CHARACTERS):
        raise Unreadable(TOO_LONG)
    text = without_delimiters(plain_maths(text))
    if not _LATEX.search(text):
        return text
    tokens = _TOKEN.findall(text.replace("{,}", ",").replace("~", " "))[::-1]
    return " ".join(_DEGREE.sub("°", _until("", tokens, 0)).split())


def _until(closer: str, tokens: list[str], depth: int) -> str:
    pieces = []
    while tokens and tokens[-1] != closer:
        pieces.append(_piece(tokens, depth))
    if closer:
        if not tokens:
            raise Unreadable(Phrase("A bracket is not closed."))
        tokens.pop()
    return "".join(pieces)


def _argument(tokens: list[str], depth: int) -> str:
    while tokens and tokens[-1] == " ":
        tokens.pop()
    if not tokens:
        raise Unreadable(Phrase("Something is missing at the end."))
    if tokens[-1] != "{":
        return _piece(tokens, depth + 1)
    tokens.pop()
    return _until("}", tokens, depth + 1).strip()


def _piece(tokens: list[str], depth: int) -> str:
    if depth > MAX_NESTING:
        raise Unreadable(TOO_DEEP)
    token = tokens.pop()
    if token == "{":
        inside = _until("}", tokens, depth + 1)
        return f"({inside})" if inside else ""
    if not token.startswith("\\"):
        return token
    command = token[1:]
    if command in _FRACTIONS:
        top, bottom = _argument(tokens, depth), _argument(tokens, depth)
        if top.isdecimal() and bottom.isdecimal():
            return f" {top}{FRACTION_SLASH}{bottom} "
        return f"(({top})/({bottom}))"
    if command == "sqrt":
        if tokens[-1:] != ["["]:
            return f" sqrt({_argument(tokens, depth)})"
        tokens.pop()
        index = _until("]", tokens, depth + 1)
        return f" root_({index})({_argument(tokens, depth)})"
    if command in ("overline", "bar"):
        return f"({_argument(tokens, depth)})"  # recurring digits, as in 0.1(6)
    if command in _STYLES:
        return f" {_argument(tokens, depth)}"
    if command == "mu" and tokens[-1:] == [" "]:
        tokens.pop()  # it may be the prefix of a unit
    return _SIGNS.get(command, f" {command} " if command.isalpha() else token)
