"""Texts in several languages, of which Moodle's filters show one."""

import re
from collections.abc import Callable

from tutor_app.domain.phrases import Phrase

_SPAN = re.compile(
    r"""<(?:span(?=[^<>]{0,200}class=["']multilang)|lang)"""
    r"""(?=[^<>]{0,200}?\slang=["']([\w-]+))[^<>]*+>"""
    r"((?:[^<]++|<span\b[^<>]*+>[^<]*+</span>|<(?!/?(?:span|lang)\b))*+)</(?:span|lang)>",
    re.IGNORECASE,
)
_SPANS = re.compile(rf"{_SPAN.pattern}(?:\s*{_SPAN.pattern})+", re.IGNORECASE)
_BLOCK = re.compile(
    r"\{\s*mlang\s+([\w, -]++)\}((?:[^{]++|\{(?!\s*mlang))*+)\{\s*mlang\s*\}", re.IGNORECASE
)


class OneLanguage:
    """English where there is a choice, else the first that is met; the same for each text."""

    def __init__(self, warn: Callable[[str], None] = lambda _: None) -> None:
        self._warn, self._chosen = warn, ""

    def __call__(self, text: str) -> str:
        if "lang" not in text:
            return text
        text = _SPANS.sub(lambda spans: self._only(_SPAN, spans[0]), text)
        return self._only(_BLOCK, text)

    def _only(self, versions: re.Pattern[str], text: str) -> str:
        offered = [code for names, _ in versions.findall(text) for code in _codes(names)]
        if not offered:
            return text
        english = (code for code in offered if re.match("en(?![a-z])", code))
        preferred = (self._chosen, *english, "other", offered[0])
        shown = next(code for code in preferred if code in offered)
        self._chosen = self._chosen or shown
        if len(set(offered)) > 1:
            self._warn(Phrase("It is in several languages. Only “{0}” is kept.", self._chosen))
        return versions.sub(lambda version: version[2] * (shown in _codes(version[1])), text)


def _codes(names: str) -> list[str]:
    return names.lower().replace(",", " ").split()
