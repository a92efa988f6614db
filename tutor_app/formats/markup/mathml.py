"""Presentation MathML as LaTeX."""

import re
from xml.etree.ElementTree import Element

from tutor_app.formats.io.xml_tree import tag_of

_FUNCTIONS = re.compile(
    r"(arc)?(sin|cos|tan)|(sin|cos|tan|cot)h?|sec|csc|log|ln|lg|exp|lim|max|min|det|gcd"
)
_SYMBOLS = str.maketrans(
    {sign: "\\" + sign for sign in "{}#$%&_"}
    | {"\\": r"\backslash ", "^": r"\hat{}", "~": r"\sim ", "−": "-", "\xa0": r"\ "}
    | {"×": r"\times ", "÷": r"\div ", "·": r"\cdot ", "⋅": r"\cdot ", "±": r"\pm "}
    | {"≤": r"\le ", "≥": r"\ge ", "≠": r"\ne ", "∞": r"\infty ", "π": r"\pi "}
    | {"∑": r"\sum ", "∏": r"\prod ", "∫": r"\int ", "ⅆ": "d", "ⅇ": "e", "ⅈ": "i"}
    | dict.fromkeys("\u2061\u2062\u2063\u2064\u200b", "")  # invisible operators
)
_ACCENTS = {"^": "hat", "ˆ": "hat", "~": "tilde", "˜": "tilde", "˙": "dot", "¨": "ddot"}
_ACCENTS |= dict.fromkeys("¯‾―_-", "overline") | dict.fromkeys("→\u20d7", "vec")
_ACCENTS |= {"⏞": "overbrace"}
_UNDER_ACCENTS = dict.fromkeys("¯‾―_\u0332", "underline") | {"⏟": "underbrace"}
_FONTS = {"bold": "mathbf", "double-struck": "mathbb", "script": "mathcal", "fraktur": "mathfrak"}
_ENCLOSURES = {"radical": "sqrt", "top": "overline", "bottom": "underline", "box": "boxed"}
_SCRIPTS = {
    "msub": "_",
    "msup": "^",
    "msubsup": "_^",
    "munder": "_",
    "mover": "^",
    "munderover": "_^",
}
_TAKES_LIMITS = (r"\sum", r"\prod", r"\int", r"\lim", r"\max", r"\min", "⋃", "⋂")
_OPENING, _CLOSING = ("(", "[", "{", "|"), (")", "]", "}", "|")


def to_latex(math: Element) -> str:
    """The author's own LaTeX where the formula carries it, else a translation."""
    for element in math.iter():
        # Other kinds of TeX annotation come with delimiters, and with macros of their own.
        if element.get("encoding") == "application/x-tex" and (source := _text(element)):
            return source
    return " ".join(_latex(math).split())


def text_to_latex(text: str) -> str:
    """Literal text inside a formula."""
    # Inside \text, the renderer would show an escape's backslash.
    pieces = enumerate(re.split(r"([{}#$%&_\\])", text))
    return "".join(p.translate(_SYMBOLS) if at % 2 else p and rf"\text{{{p}}}" for at, p in pieces)


def _text(element: Element) -> str:
    return "".join(element.itertext()).strip(" \t\r\n")


def _latex(element: Element) -> str:
    tag = tag_of(element)
    if tag in ("mi", "mn", "mo"):
        return _token(element, tag)
    if tag in ("mtext", "ms"):
        return text_to_latex("".join(element.itertext()))
    if tag in ("annotation", "annotation-xml", "mphantom", "script", "style"):
        return ""
    if tag == "mspace":
        return r"\;"
    parts = [_latex(child) for child in element]
    first, second, *_ = *parts, "", ""
    match tag:
        case "mfrac":
            barless = re.fullmatch(r"0+(\.0+)?[a-z]*", element.get("linethickness", ""))
            return rf"{{{first} \atop {second}}}" if barless else rf"\frac{{{first}}}{{{second}}}"
        case "msqrt":
            return rf"\sqrt{{{''.join(parts)}}}"
        case "mroot":
            return rf"\sqrt[{second}]{{{first}}}"
        case "mfenced":
            return _fenced(element, parts)
        case "mtable":
            return r"\begin{matrix}" + r" \\ ".join(parts) + r"\end{matrix}"
        case "mtr" | "mlabeledtr":
            return " & ".join(parts)
        case "menclose":
            notation = element.get("notation", "")
            command = "cancel" if "strike" in notation else _ENCLOSURES.get(notation, "overline")
            return rf"\{command}{{{''.join(parts)}}}"
        case "mmultiscripts":
            return _multiscripts(element, parts)
        case "semantics" | "maction":
            return first
    if tag in _SCRIPTS and len(parts) > 1:
        return _scripted(element, tag, parts)
    return _row(element, parts)


def _token(element: Element, tag: str) -> str:
    text = _text(element)
    if text.startswith("<<"):  # a template's value
        return text
    if _FUNCTIONS.fullmatch(text):
        return f"\\{text} "
    latex = text.translate(_SYMBOLS)
    if font := _FONTS.get(element.get("mathvariant", "")):
        return rf"\{font}{{{latex}}}"
    if tag == "mn":
        return latex.replace(",", "{,}")
    return rf"\mathrm{{{latex}}}" if len(text) > 1 and text.isalpha() else latex


def _row(element: Element, parts: list[str]) -> str:
    """MathML stretches brackets by itself; LaTeX has to be told."""
    latex = "".join(parts)
    if not parts:
        return _text(element).translate(_SYMBOLS)
    if r"\begin{matrix}" in latex or r"\atop" in latex:
        opening, closing = _text(element[0]), _text(element[-1])
        if len(parts) == 3 and opening in _OPENING and closing in _CLOSING:
            return rf"\left{parts[0]}{parts[1]}\right{parts[2]}"
        if len(parts) == 2 and opening == "{":
            return rf"\left{latex}\right."
    return latex


def _fenced(element: Element, parts: list[str]) -> str:
    opening = element.get("open", "(").translate(_SYMBOLS) or "."
    closing = element.get("close", ")").translate(_SYMBOLS) or "."
    separators = "".join(element.get("separators", ",").split())
    inside = parts[:1]
    for index, part in enumerate(parts[1:]):
        inside += [(separators[index : index + 1] or separators[-1:]).translate(_SYMBOLS), part]
    return rf"\left{opening}{''.join(inside)}\right{closing}"


def _scripted(element: Element, tag: str, parts: list[str]) -> str:
    base, *scripts = (part.strip() for part in parts)
    accents = {"mover": _ACCENTS, "munder": _UNDER_ACCENTS}.get(tag, {})
    if accent := accents.get(_text(element[1])):
        return rf"\{accent}{{{base}}}"
    placed = list(zip(_SCRIPTS[tag], scripts, strict=False))
    if not tag.startswith("msu") and base not in _TAKES_LIMITS:
        for place, script in placed:
            base = rf"\{'under' if place == '_' else 'over'}set{{{script}}}{{{base}}}"
        return base
    if not re.fullmatch(r".|\d+|\\[A-Za-z]+", base):
        base = f"{{{base}}}"
    return base + "".join(f"{place}{{{script}}}" for place, script in placed)


def _multiscripts(element: Element, parts: list[str]) -> str:
    def pairs(scripts: list[str]) -> str:
        placed = (("_^"[index % 2], script) for index, script in enumerate(scripts))
        return "".join(f"{place}{{{script}}}" for place, script in placed if script)

    tags = [tag_of(child) for child in element]
    split = tags.index("mprescripts") if "mprescripts" in tags else len(tags)
    before = pairs(parts[split + 1 :])
    return (before and "{}" + before) + "{" + "".join(parts[:1]) + "}" + pairs(parts[1:split])
