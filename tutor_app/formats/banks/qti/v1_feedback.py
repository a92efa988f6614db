"""Sorts a QTI 1.2 item's feedback by when it is shown."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from tutor_app.domain.problem import Kind, Problem
from tutor_app.formats.banks.qti.page import ItemPage
from tutor_app.formats.banks.qti.parts import joined
from tutor_app.formats.banks.qti.v1_material import html_of
from tutor_app.formats.banks.qti.v1_rules import Rule, best

# Exporters often leave these without any rule that shows them.
_BY_NAME = {
    **dict.fromkeys(("general_fb", "general", "solution"), "commentary"),
    **dict.fromkeys(("correct_fb", "correct", "response_allcorrect"), "if_right"),
    **dict.fromkeys(("general_incorrect_fb", "incorrect", "response_onenotcorrect"), "if_wrong"),
}


class V1Feedback:
    def __init__(self, item: Element, rules: list[Rule], page: ItemPage) -> None:
        self._texts: dict[str, str] = {}
        self._hints: list[str] = []
        self._when: dict[str, str] = {}
        labels = {label.get("ident") for label in item.iter("response_label")}
        for element in item.iter("itemfeedback"):
            name = element.get("ident", "")
            if element.get("view", "All").lower() not in ("all", "candidate"):
                continue
            if element.find("hint") is not None:
                self._hints += (page.markdown(html_of(s)) for s in element.iter("hintmaterial"))
                continue
            self._texts[name] = page.markdown(html_of(element))
            if name.lower() in _BY_NAME and name not in labels:
                self._when[name] = _BY_NAME[name.lower()]
            elif element.find("solution") is not None and name not in labels:
                self._when[name] = "commentary"
        for link in item.iter("displayfeedback"):
            if link.get("feedbacktype") == "Hint":
                self._hints.append(self._texts.pop(link.get("linkrefid", ""), ""))
        if self._texts:
            self._sort(rules)

    def aimed(self, names: Iterable[str]) -> str:
        """Those of the named texts that are not shown for every right or every wrong answer."""
        return joined(self._texts.get(name, "") for name in names if name not in self._when)

    def shared(self, question: str, own_id: str) -> Problem:
        """What the responses of the item have in common."""

        def shown(when: str) -> str:
            return joined(self._texts.get(name, "") for name, w in self._when.items() if w == when)

        return Problem(
            question,
            Kind.GAPS,
            own_id,
            hints=tuple(filter(None, self._hints)),
            commentary=shown("commentary"),
            if_right=shown("if_right"),
            if_wrong=shown("if_wrong"),
        )

    def _sort(self, rules: list[Rule]) -> None:
        scoring = best(rules)
        for name in scoring[0].feedback if scoring else ():
            if all(name in rule.feedback for rule in scoring):
                elsewhere = any(name in rule.feedback for rule in rules if rule.score <= 0)
                self._when.setdefault(name, "commentary" if elsewhere else "if_right")
        is_decided = False  # whether a right answer can have stopped the rules by now
        for rule in rules:
            is_decided |= rule.score > 0 and not rule.goes_on
            if rule.score <= 0 and all(test.negated for test in rule.tests):
                if any(test.element.tag == "unanswered" for test in rule.tests):
                    continue
                when = "if_wrong" if is_decided or rule.tests else "commentary"
                for name in rule.feedback:
                    self._when.setdefault(name, when)
