"""The numbers and letters that Word puts before paragraphs, which are not in their text."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from tutor_app.formats.banks.text.labels import counted

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

_FIRST_LABELS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_FIRST_LABELS |= {"decimalEnclosedCircle": "①", "aiueo": "ア", "aiueoFullWidth": "ア"}
_FIRST_LABELS |= {"russianLower": "а", "russianUpper": "А", "ganada": "가"}


def value_of(element: Element | None, path: str, attribute: str = "val") -> str:
    found = None if element is None else element.find("/".join(W + tag for tag in path.split("/")))
    return "" if found is None else found.get(W + attribute, "")


def _by(attribute: str, parent: Element | None, tag: str) -> dict[str, Element]:
    children = [] if parent is None else parent.findall(W + tag)
    return {child.get(W + attribute, ""): child for child in children}


def _whole(text: str, otherwise: int) -> int:
    return int(text) if re.fullmatch("[0-9]{1,6}", text) else otherwise


class WordLists:
    """Lists that share a definition count on together, until one of them sets a new start."""

    def __init__(self, numbering: Element, styles: Element) -> None:
        self._lists = _by("numId", numbering, "num")
        self._definitions = _by("abstractNumId", numbering, "abstractNum")
        self._styles = _by("styleId", styles, "style")
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str, int]] = set()

    def next_label(self, paragraph: Element) -> str:
        name = self._inherited(paragraph, "numId")
        if name not in self._lists:
            return ""
        depth = min(_whole(self._inherited(paragraph, "ilvl"), 0), 8)
        shared = value_of(self._lists[name], "abstractNumId")
        if linked := value_of(self._definitions.get(shared), "numStyleLink"):
            source = self._lists.get(value_of(self._styles.get(linked), "pPr/numPr/numId"))
            shared = value_of(source, "abstractNumId")
        overrides = _by("ilvl", self._lists[name], "lvlOverride")
        levels = _by("ilvl", self._definitions.get(shared), "lvl")
        for override in overrides.values():
            levels |= _by("ilvl", override, "lvl")

        counts, level = self._counts[shared], levels.get(str(depth))
        restart = value_of(overrides.get(str(depth)), "startOverride")
        if depth not in counts or (restart and (name, depth) not in self._begun):
            counts[depth] = _whole(restart or value_of(level, "start"), 1)
        else:
            counts[depth] += 1
        self._begun.add((name, depth))
        for deeper in range(depth + 1, 9):
            counts.pop(deeper, None)

        def count(place: re.Match[str]) -> str:
            at = int(place[1]) - 1
            style = _FIRST_LABELS.get(value_of(levels.get(str(at)), "numFmt"), "1")
            return counted(counts.get(at, 1), style)

        if value_of(level, "numFmt") == "bullet":
            return "•"
        label = re.sub("%([1-9])", count, value_of(level, "lvlText")[:50])
        return f"{label}." if label.isalnum() and label.isascii() else label

    def _inherited(self, paragraph: Element, tag: str) -> str:
        element: Element | None = paragraph
        for _ in range(10):  # styles may be based on each other in a ring
            if element is None or (found := value_of(element, f"pPr/numPr/{tag}")):
                return "" if element is None else found
            parent = value_of(element, "pPr/pStyle") or value_of(element, "basedOn")
            element = self._styles.get(parent)
        return ""
