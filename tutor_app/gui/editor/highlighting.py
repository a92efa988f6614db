"""Sets the notation in a problem's text apart from its words."""

import re

from PySide6.QtGui import QColor, QSyntaxHighlighter

from tutor_app.domain.marking import GAP_MARKER
from tutor_app.domain.templates.drawing import PLACEHOLDER
from tutor_app.gui.support.theme import theme

_INKS = (
    (re.compile(r"(?<!\\)\$(?=\S)[^$]+(?<=\S)\$(?!\d)"), "accent"),  # a formula
    (re.compile(r"!\[[^\[\]]*\]\([^()]*\)"), "muted"),  # a picture
    (PLACEHOLDER, "right"),
    (GAP_MARKER, "right"),
)


class Notation(QSyntaxHighlighter):
    def highlightBlock(self, text: str) -> None:
        for pattern, ink in _INKS:
            for found in pattern.finditer(text):
                start, colour = _qt_length(text[: found.start()]), getattr(theme().colours, ink)
                self.setFormat(start, _qt_length(found[0]), QColor(colour))


def _qt_length(text: str) -> int:
    """Qt counts in UTF-16 units, of which an emoji has two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
