"""Word's equations (Office Math) as LaTeX, by way of MathML."""

import re
from xml.etree.ElementTree import Element

from tutor_app.formats.io.xml_tree import tag_of
from tutor_app.formats.markup.mathml import to_latex

# Each construct's MathML tag, and its parts in MathML's order.
_CONSTRUCTS = {
    "f": ("mfrac", "num", "den"),
    "sSup": ("msup", "e", "sup"),
    "sSub": ("msub", "e", "sub"),
    "sSubSup": ("msubsup", "e", "sub", "sup"),
    "limLow": ("munder", "e", "lim"),
    "limUpp": ("mover", "e", "lim"),
}
_TOKEN = re.compile(r"(?:arc)?(?:sin|cos|tan)h?|log|ln|lim|exp|\d+(?:[.,]\d+)?|.")


def equation_to_latex(equation: Element) -> str:
    return to_latex(_mathml(equation))


def _node(tag: str, *children: Element, text: str = "", **attributes: str) -> Element:
    node = Element(tag, attributes)
    node.extend(children)
    node.text = text
    return node


def _mathml(element: Element) -> Element:
    tag = tag_of(element)
    parts = {tag_of(child): child for child in element}

    def part(name: str) -> Element:
        return _mathml(parts[name]) if name in parts else _node("mrow")

    def each(name: str) -> list[Element]:
        return [_mathml(child) for child in element if tag_of(child) == name]

    def setting(name: str, otherwise: str) -> str:
        found = (child for child in parts.get(f"{tag}Pr", ()) if tag_of(child) == name)
        return next((next(iter(child.attrib.values()), "on") for child in found), otherwise)

    if tag == "f" and setting("type", "") == "noBar":
        return _node("mfrac", part("num"), part("den"), linethickness="0")
    if tag in _CONSTRUCTS:
        return _node(_CONSTRUCTS[tag][0], *map(part, _CONSTRUCTS[tag][1:]))
    match tag:
        case "r":
            text = "".join(child.text or "" for child in element if tag_of(child) == "t")
            if any(tag_of(child) == "nor" for child in element.iter()):
                return _node("mtext", text=text)
            tokens = (
                _node("mspace") if token == " " else _node("mn", text=token)
                for token in _TOKEN.findall(text)
            )
            return _node("mrow", *tokens)
        case "rad" if "deg" in parts and "".join(parts["deg"].itertext()).strip():
            return _node("mroot", part("e"), part("deg"))
        case "rad":
            return _node("msqrt", part("e"))
        case "d":
            fences = {"open": setting("begChr", "("), "close": setting("endChr", ")")}
            return _node("mfenced", *each("e"), separators=setting("sepChr", "|"), **fences)
        case "nary":
            sign = _node("mo", text=setting("chr", "∫"))
            return _node("mrow", _node("msubsup", sign, part("sub"), part("sup")), part("e"))
        case "acc" | "bar":
            accent = setting("chr", "^" if tag == "acc" else "¯")
            accent = accent.translate(str.maketrans("\u0302\u0303\u0305\u0307", "^~¯˙"))
            return _node("mover", part("e"), _node("mo", text=accent))
        case "sPre":
            scripts = _node("mprescripts"), part("sub"), part("sup")
            return _node("mmultiscripts", part("e"), *scripts)
        case "m":
            return _node("mtable", *each("mr"))
        case "mr":
            return _node("mtr", *each("e"))
        case "eqArr":
            return _node("mtable", *(_node("mtr", row) for row in each("e")))
    kept = (c for c in element if not tag_of(c).endswith("Pr") and tag_of(c) != "del")
    return _node("mrow", *map(_mathml, kept))
