"""What a note type's style sheet hides."""

import re
from functools import lru_cache

from lxml import etree

from tutor_app.formats.markup.html import parse_html

_MOST_RULES = 200
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|@import[^;]*+;", re.DOTALL)
_CONDITIONAL = re.compile(r"@[^{}@]*+\{(?:[^{}]++|\{[^{}]*+\})*+\}")
_RULE = re.compile(r"(?<![^{}])([^{}]++)\{([^{}]*+)\}")
_SETTING = re.compile(r"(?<![\w-])(display|visibility|opacity|font-size|color)\s*:\s*([^;!]*+)")
_HIDING = re.compile(r"none|hidden|collapse|transparent|0(?:px|em|pt|%)?")
_COMPOUND = re.compile(r"([a-z]\w*|\*|)((?:[.#][\w-]++)*+)", re.ASCII | re.IGNORECASE)


class StyleSheet:
    """Of selectors it knows tags, classes, ids and nesting. Any other rule is passed over."""

    def __init__(self, css: str) -> None:
        rules = [
            (selector.count("#"), selector.count("."), path, _settings(body))
            for selectors, body in _RULE.findall(_CONDITIONAL.sub("", _COMMENT.sub("", css)))
            for selector in selectors.split(",")
            if (path := _as_xpath(selector))
        ]
        hiding = {name for *_, settings in rules for name, hides in settings.items() if hides}
        rules = [rule for rule in rules if hiding & rule[-1].keys()][:_MOST_RULES]
        self._rules = [(etree.XPath(r[2]), r[3]) for r in sorted(rules, key=lambda r: r[:2])]
        self.visible = lru_cache(maxsize=64)(self._visible)

    def may_hide(self, template: str) -> bool:
        inline = _SETTING.findall(re.sub("[\"']", ";", template.lower()))
        return bool(self._rules) or any(_HIDING.fullmatch(value.strip()) for _, value in inline)

    def _visible(self, html: str, ordinal: int) -> str:
        if "<" not in html:
            return html
        page = parse_html(html)
        body = page.find("body")
        assert body is not None
        body.set("class", f"card card{ordinal + 1}")
        hides: dict[etree._Element, dict[str, bool]] = {}
        styled = [(each, settings) for path, settings in self._rules for each in path(page)]
        styled += [
            (each, _settings(each.attrib["style"])) for each in body.iterfind(".//*[@style]")
        ]
        for element, settings in styled:
            hides.setdefault(element, {}).update(settings)
        hidden = [each for each in hides if any(hides[each].values()) and each not in (page, body)]
        for element in hidden:
            element.clear(keep_tail=True)
            element.tag = "span"
        return etree.tostring(body, encoding="unicode", method="html") if hidden else html


def _settings(declarations: str) -> dict[str, bool]:
    """Whether each property that can hide does so."""
    found = _SETTING.findall(declarations.lower())
    return {name: bool(_HIDING.fullmatch(value.strip())) for name, value in found}


def _as_xpath(selector: str) -> str:
    path, axis = "", "//"
    for part in selector[:300].replace(">", " > ").split():
        if part == ">":
            axis = "/"
            continue
        if not (compound := _COMPOUND.fullmatch(part)):
            return ""
        path, axis = path + axis + (compound[1].lower() or "*"), "//"
        for sign, name in re.findall(r"([.#])([\w-]+)", compound[2]):
            attribute = "id" if sign == "#" else "class"
            path += f"[contains(concat(' ', normalize-space(@{attribute}), ' '), ' {name} ')]"
    return path
