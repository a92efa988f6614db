"""Makes a QTI 2 item plain XHTML, by taking its feedback out and its shared passages in."""

import posixpath
from urllib.parse import quote
from xml.etree.ElementTree import Element

from tutor_app.domain.errors import InvalidProblem, TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.banks.qti.page import ItemPage, text_of
from tutor_app.formats.banks.qti.v2_feedback import FEEDBACK, is_shown
from tutor_app.formats.banks.qti.v2_processing import Processing
from tutor_app.formats.banks.qti.v2_template import Template
from tutor_app.formats.markup.html import parse_html

MAX_PASSAGES = 20


def emptied(element: Element, tag: str, text: str = "") -> Element:
    """Leaves `text` in the element's place, and gives the element as it was."""
    former = Element(element.tag, element.attrib)
    former.text = element.text
    former.extend(element)
    element.tag, element.text, element.attrib = tag, text, {}
    del element[:]
    return former


def is_for_learners(rubric: Element) -> bool:
    return "candidate" in rubric.get("view", "candidate")


def prepare(
    item: Element, processing: Processing, template: Template, page: ItemPage
) -> list[Element]:
    """Gives the feedback that was taken out. That inside a choice is left for the choice."""
    _include_passages(item, page)
    in_choices = {
        element
        for choice in item.iter()
        if choice.tag in ("simpleChoice", "inlineChoice")
        for element in choice.iter()
    }
    feedback = []
    for element in list(item.iter()):
        tag = element.tag
        if tag == "printedVariable":
            name = element.get("identifier", "")
            shown = template.printed(name, element.get("format", "")) if name in template else ""
            emptied(element, "span", shown)
        elif tag == "mi" and _is_math_variable(text_of(element), processing):
            emptied(element, "mn", template.printed(text_of(element)))
        elif tag in ("templateBlock", "templateInline"):
            raise InvalidProblem(
                Phrase("Its template changes the wording, which Tutor cannot follow.")
            )
        elif tag == "rubricBlock":
            element.tag = "div" if is_for_learners(element) else "template"
        elif tag in FEEDBACK and element not in in_choices:
            if tag != "modalFeedback" and is_shown(element, processing.initial):
                element.tag = "div" if tag == "feedbackBlock" else "span"
            else:
                feedback.append(emptied(element, "span"))
    return feedback


def _is_math_variable(name: str, processing: Processing) -> bool:
    declaration = processing.declarations.get(name)
    return declaration is not None and declaration.get("mathVariable") == "true"


def _include_passages(item: Element, page: ItemPage) -> None:
    body = item.find("itemBody")
    if body is None:
        raise InvalidProblem(Phrase("It has no text."))
    for reference in item.findall("assessmentStimulusRef"):
        body.insert(0, Element("include", reference.attrib))
    references = [
        element
        for element in body.iter()
        if element.tag == "include"
        or (element.tag == "object" and "html" in element.get("type", ""))
    ]
    if len(references) > MAX_PASSAGES:
        raise InvalidProblem(Phrase("It includes more than {0} other files.", MAX_PASSAGES))
    for reference in references:
        address = reference.get("href") or reference.get("data", "")
        if "//" in address:
            continue
        name = page.files.find(address, page.folder)
        try:
            if reference.tag == "object":
                passage = parse_html(page.files.source.member(name).text)
            else:
                passage = page.files.xml(name)
        except TutorError as error:
            raise InvalidProblem(
                Phrase("The passage that it includes cannot be read: {0}", error)
            ) from error
        for picture in passage.iter("img"):
            found = page.files.find(picture.get("src", ""), posixpath.dirname(name))
            if not found.startswith("data:") and "//" not in found:
                picture.set(
                    "src", quote("../" * len(page.folder.split("/")) * bool(page.folder) + found)
                )
        emptied(reference, "div")
        reference.append(_copied(passage))


def _copied(element: Element, depth: int = 0) -> Element:
    """An HTML parser's tree cannot be joined to an XML parser's."""
    if depth > 100:
        raise InvalidProblem(Phrase("The passage that it includes is nested too deeply."))
    copy = Element(element.tag, dict(element.attrib))
    copy.text, copy.tail = element.text, element.tail
    copy.extend([_copied(child, depth + 1) for child in element])
    return copy
