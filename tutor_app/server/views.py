"""Problems and feedback as one learner's browser is given them: only what is named here leaves."""

import secrets
from typing import Any

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.kinds.base import Layout
from tutor_app.domain.marking import read_as
from tutor_app.domain.problem import Kind, Problem
from tutor_app.domain.showing import Showing
from tutor_app.domain.verdict import Reading, Response, Verdict
from tutor_app.render.markdown import is_plain, plain_text
from tutor_app.render.web import PICTURE, to_html
from tutor_app.server.languages import ENGLISH, Language
from tutor_app.server.sent import as_sent
from tutor_app.services.study.mistakes import Mistake
from tutor_app.services.study.view import Asked, Feedback

Json = dict[str, Any]

_LONGEST_IN_A_DROPDOWN = 30


class Views:
    def __init__(self, language: Language = ENGLISH) -> None:
        self.language = language  # of the browser that is being answered
        # A picture can be fetched only once it is in some text that this learner was given.
        self.pictures: dict[str, str] = {}
        self._labels: dict[str, str] = {}

    def html(self, markdown: str, gaps: bool = False) -> str:
        say = self.language.say
        return to_html(say(markdown), self._address, gaps, say(PICTURE)) if markdown else ""

    def problem(self, asked: Asked) -> Json:
        about = {"token": asked.token, "placing": asked.placing, "reason": asked.reason}
        return about | self.drawn(asked.showing) | self.hints(asked)

    def drawn(self, showing: Showing) -> Json:
        problem = showing.problem
        gaps = zip(problem.gaps, showing.gap_choices, strict=False)
        return {
            "kind": problem.kind,
            "question": self.html(problem.question, problem.kind is Kind.GAPS),
            "choices": list(map(self.html, showing.choices)),
            "lefts": list(map(self.html, showing.lefts)),
            "gaps": [self._gap(gap.kind, choices) for gap, choices in gaps],
        }

    def hints(self, asked: Asked) -> Json:
        return {"hints": list(map(self.html, asked.hints)), "more_hints": asked.hints_left > 0}

    def feedback(self, feedback: Feedback, showing: Showing) -> Json:
        said: Json = {"verdict": feedback.verdict, "commentary": self.html(feedback.commentary)}
        if feedback.verdict == Verdict.UNREADABLE:
            return said
        if feedback.counted is not None:
            said["counted"] = as_sent(showing, feedback.counted)
        right = {choice.text for choice in showing.problem.choices if choice.right}
        return said | {
            "right_answer": self.html(feedback.right_answer),
            "right_choices": [at for at, text in enumerate(showing.choices) if text in right],
            "parts": feedback.parts,
            "misconception": feedback.misconception,
            "misconception_count": feedback.misconception_count,
            "mastered": feedback.newly_mastered,
            "reopened": feedback.reopened,
            "checked": feedback.checked,
        }

    def mistake(self, mistake: Mistake) -> Json:
        showing = mistake.showing
        return {
            "id": mistake.id,
            "skills": mistake.skills,
            "question": self.html(showing.problem.question, showing.problem.kind is Kind.GAPS),
            "given": self._given(showing, mistake.response),
            "feedback": self.feedback(mistake.feedback, showing),
        }

    def _given(self, showing: Showing, response: Response) -> list[Json]:
        if showing.problem.kind is Kind.SELF_GRADED:
            return []
        picked = set(showing.choices).union(*showing.gap_choices)
        parts = [response] if isinstance(response, str) else response
        return [{"html": self.html(part)} if part in picked else {"text": part} for part in parts]

    def _gap(self, kind: Kind, choices: tuple[str, ...]) -> Json:
        short = all(is_plain(text) and len(text) <= _LONGEST_IN_A_DROPDOWN for text in choices)
        shown = map(plain_text if short else self.html, choices)
        return {"kind": kind, "dropdown": short, "choices": list(shown)}

    def _address(self, name: str) -> str:
        if name not in self._labels:
            self._labels[name] = label = secrets.token_hex(16)
            self.pictures[label] = name
        return f"/picture/{self._labels[name]}"


def keyless_reading(kind: Kind, typed: str, language: str) -> Reading:
    """How typing is read, without the key.

    Marking lets the key settle doubts, such as whether X means x or "1,2" is a list, so its own
    reading would spell out the key's letters to anyone who typed the alphabet. Here the typing
    stands in for the key, and where that could mislead, nothing is said.
    """
    doubtful = kind is Kind.EXPRESSION and "," in typed.replace(", ", "")
    if kind not in (Kind.NUMBER, Kind.EXPRESSION) or doubtful:
        return Reading(True, "")
    try:
        return read_as(Layout(Problem("", kind, answer=typed)), typed, 0, language)
    except InvalidProblem:
        return read_as(Layout(Problem("", kind, answer="0")), typed, 0, language)
