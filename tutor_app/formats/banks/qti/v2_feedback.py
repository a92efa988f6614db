"""Sorts a QTI 2 item's feedback by trying answers and seeing which texts each one shows."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from tutor_app.formats.banks.qti.page import ItemPage
from tutor_app.formats.banks.qti.parts import joined
from tutor_app.formats.banks.qti.v2_processing import Processing, Value, members_of
from tutor_app.formats.markup.html import text_to_markdown

FEEDBACK = ("feedbackInline", "feedbackBlock", "modalFeedback")


def is_shown(feedback: Element, outcomes: Mapping[str, Value]) -> bool:
    outcome = outcomes.get(feedback.get("outcomeIdentifier", ""))
    is_named = feedback.get("identifier") in members_of(outcome)
    return is_named == (feedback.get("showHide", "show") == "show")


class V2Feedback:
    def __init__(
        self,
        elements: list[Element],
        processing: Processing,
        right: dict[str, Value],
        wrong: list[dict[str, Value]],
        page: ItemPage,
    ) -> None:
        """`right` is a right answer to every response, and `wrong` holds some wrong ones."""
        self._elements, self._processing, self._right, self._page = (
            elements,
            processing,
            right,
            page,
        )
        if_right = self._shown({})
        if_wrong = set.intersection(*map(self._shown, wrong)) if wrong else set()
        self._general = if_right | if_wrong
        self.commentary = self._text(if_right & if_wrong)
        self.if_right = self._text(if_right - if_wrong)
        self.if_wrong = self._text(if_wrong - if_right)

    def aimed_at(self, name: str, answer: Value) -> str:
        """What only this answer shows, when the other responses are right."""
        return self._text(self._shown({name: answer}) - self._general)

    def on_request(self, button: str) -> str:
        """What a button such as "Show hint" shows."""
        unanswered = dict.fromkeys(self._right)
        return self._text(self._shown({**unanswered, button: True}) - self._shown(unanswered))

    def _shown(self, changes: Mapping[str, Value]) -> set[Element]:
        if not self._elements:
            return set()
        outcomes = self._processing.outcomes({**self._right, **changes})
        return {element for element in self._elements if is_shown(element, outcomes)}

    def _text(self, shown: set[Element]) -> str:
        return joined(
            self._page.markdown(each) or text_to_markdown(each.get("title", ""))
            for each in (self._elements if shown else ())
            if each in shown
        )
