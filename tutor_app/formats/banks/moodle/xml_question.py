"""The texts, files and answers of one `<question>` element."""

import base64
import html
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from xml.etree.ElementTree import Element

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Problem
from tutor_app.formats.banks.moodle.answers import MoodleAnswer, number
from tutor_app.formats.banks.moodle.texts import AUTO, QuestionTexts
from tutor_app.formats.io.images import Images, UnusableImage, image_link
from tutor_app.formats.io.xml_tree import inner_xml

_FORMATS = {
    "html": "html",
    "moodle_auto_format": AUTO,
    "plain_text": "plain",
    "markdown": "markdown",
}


def plain(element: Element | None) -> str:
    """What stands in an element's `<text>`; old exports leave that out."""
    if element is None:
        return ""
    text = element.find("text")
    if text is None:
        return (element.text or "").strip()
    return (inner_xml(text) if len(text) else text.text or "").strip()


class Question:
    def __init__(self, element: Element, images: Images, warn: Callable[[str], None]) -> None:
        self.element = element
        self.warn = warn
        self._images = images
        self._markup = QuestionTexts(warn)
        self._stem = element.find("questiontext")
        named = "html" if self._stem is None else self._stem.get("format", "html")
        self._markup.format = _FORMATS.get(named, AUTO)

    def setting(self, tag: str, default: str = "") -> str:
        return plain(self.element.find(tag)) or default

    def is_on(self, tag: str, default: bool) -> bool:
        return self.setting(tag, str(default)).lower() not in ("0", "false")

    def markdown(self, element: Element | None) -> str:
        return self.within(element, plain(element))

    def within(self, element: Element | None, text: str) -> str:
        """Markdown for `text`, which has the format and the files of `element`."""
        if element is None or not text:
            return ""
        named = _FORMATS.get(element.get("format", ""), "")
        return self._markup(text, named, partial(self._embedded, element))

    def label(self, element: Element | None) -> str:
        """Markdown for a text that has no format of its own, such as an entry of a list."""
        return self._markup(plain(element), AUTO)

    def stem(self) -> str:
        return self.with_old_image(self.markdown(self._stem))

    def with_old_image(self, question: str) -> str:
        """Before Moodle 2, a question had one picture, beside its text."""
        if not (name := self.setting("image")):
            return question
        data = self.setting("image_base64")
        return f"{question}\n\n{image_link((data and self._stored(name, data)) or name)}".strip()

    def answers(self, text_of: Callable[[Element], str]) -> list[MoodleAnswer]:
        return [
            MoodleAnswer(text_of(each), _credit(each), self.markdown(each.find("feedback")))
            for each in self.element.iterfind("answer")
        ]

    def with_feedback(self, problem: Problem) -> Problem:
        find = self.element.find
        if_right = problem.if_right or self.markdown(find("correctfeedback"))
        if_wrong = problem.if_wrong or self.markdown(find("incorrectfeedback"))
        return replace(
            problem,
            # Generators repeat "Correct." on each choice, and the learner would read it twice.
            choices=tuple(
                replace(each, commentary="")
                if each.commentary and each.commentary == (if_right if each.right else if_wrong)
                else each
                for each in problem.choices
            ),
            hints=tuple(filter(None, map(self.markdown, self.element.iterfind("hint")))),
            commentary=self.markdown(find("generalfeedback")),
            if_right=if_right,
            if_wrong=if_wrong,
        )

    def _embedded(self, holder: Element, path: str) -> str | None:
        # Some generators put the files elsewhere in the question, or leave out their folders.
        files = [*holder.iterfind("file"), *self.element.iter("file")]
        for wanted, with_folder in ((path, True), (path.rpartition("/")[2], False)):
            for file in files:
                folder = file.get("path", "").strip("/") if with_folder else ""
                name = html.unescape(file.get("name", ""))
                if f"{folder}/{name}".lstrip("/") == wanted:
                    return self._stored(name, file.text or "")
        return None

    def _stored(self, name: str, encoded: str) -> str | None:
        try:
            return self._images.add(name, base64.b64decode(encoded + "=="))
        except ValueError:
            self.warn(Phrase("The embedded picture {0} is damaged.", name))
        except UnusableImage as error:
            self.warn(Phrase("The embedded file {0}", error))
        return None


def _credit(answer: Element) -> float:
    if old_share := plain(answer.find("fraction")):
        return 100 * float(number(old_share))
    return float(number(answer.get("fraction") or "0"))
