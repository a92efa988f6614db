"""Whether a changed problem still asks what a learner was asked, and how its key marks them."""

import re
from collections.abc import Hashable, Mapping
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from rapidfuzz import fuzz

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.kinds import TYPED_KINDS
from tutor_app.domain.marking import asked_forms, check, escape_key, mark_response, with_asked_forms
from tutor_app.domain.problem import Choice, Gap, Kind, Problem
from tutor_app.domain.showing import Showing, as_card, show
from tutor_app.domain.steps import as_step
from tutor_app.domain.templates.drawing import redraw
from tutor_app.domain.verdict import Response, Verdict
from tutor_app.domain.working.attempt import Standing, judge_working
from tutor_app.domain.working.lines import looks_like_working
from tutor_app.services.importing.differences import changed_words

NEAR_SPELLING = 70  # percent alike, by edit distance
# Formulas, pictures, digits and signs: a change to any of them is no slip of spelling.
_EXACT = re.compile(r"\$[^$]+\$|!\[[^\]]*\]\([^)]*\)|[\d.,]*\d!?|[^\w\s.,;:?!'’\"“”。、？]")


class Likeness(IntEnum):
    SAME = 0
    DOUBTFUL = 1  # a word respelt, or a wrong choice replaced: only the teacher can tell
    DIFFERENT = 2


class Askings(NamedTuple):
    """One asking, as it was and as it would be now."""

    old: Showing
    new: Showing
    likeness: Likeness
    misled: bool = False  # it recalled an earlier part's key, which has changed since

    def mark(self, response: Response, language: str) -> Verdict:
        if self.old.lefts != self.new.lefts and len(response) == len(self.old.lefts):
            given = sorted(zip(self.old.lefts, response, strict=True), key=lambda pair: pair[0])
            places = sorted(range(len(given)), key=self.new.lefts.__getitem__)
            response = tuple(right for _, (_, right) in sorted(zip(places, given, strict=True)))
        return mark_response(self.new, response, language).verdict

    def was_on_the_way(self, response: Response, language: str) -> bool:
        """Whether it is a line of working that only the old key made wrong."""
        if not (isinstance(response, str) and looks_like_working(response)):
            return False
        was, now = (judge_working(s, [response], language).standing for s in (self.old, self.new))
        return was is Standing.WRONG and now is Standing.RIGHT_SO_FAR


def key_of(problem: Problem) -> Hashable:
    """Equal for two versions that mark every answer alike."""
    keyed = tuple(
        (part.kind, part.answer, part.form, frozenset(c.text for c in part.choices if c.right))
        for part in _parts(problem)
    )
    barred = tuple(
        (m.answer, m.ahead_of) for p in _parts(problem) for m in p.misconceptions if m.ahead_of
    )
    cards = tuple((card.kind, card.answer, card.form) for card in problem.cards)
    steps = tuple(map(key_of, problem.steps)) if problem.in_parts else ()
    return keyed, barred, frozenset(problem.pairs), problem.items, problem.variables, cards, steps


def as_asked(problem: Problem, card: int, drawn: Mapping[str, str]) -> Problem:
    problem = as_card(problem, card)
    problem = redraw(problem, drawn) if problem.variables else problem
    return replace(as_step(problem, card), steps=()) if problem.steps else problem


def askings(old: Problem, new: Problem, card: int, drawn: Mapping[str, str]) -> Askings | None:
    """None where the problem has become a different question."""
    try:
        before, after = (_shown(as_asked(problem, card, drawn)) for problem in (old, new))
        words = [_wording(problem, card, drawn) for problem in (old, new)]
    except InvalidProblem:
        return None
    likeness = max(_of_words(*words), _of_options(before, after))
    if likeness is Likeness.DIFFERENT:
        return None
    misled = old.in_parts and before.problem.question != after.problem.question and card > 0
    return Askings(before, after, likeness, misled)


def accepting(problem: Problem, card: int, response: Response, language: str) -> Problem | None:
    """The problem with this answer added to its key, if the key lacks it and can say it."""
    if problem.variables or card > problem.last_card:
        return None
    texts = (response,) if isinstance(response, str) else response
    try:
        asked = as_asked(problem, card, {})
        marked = mark_response(show(asked, 0), response, language)
        if marked.verdict is Verdict.RIGHT:
            return None
        if asked.kind is Kind.GAPS and len(texts) == len(marked.parts):
            given = zip(asked.gaps, texts, marked.parts, strict=True)
            gaps = (g if right else replace(g, **_with(g, text)) for g, text, right in given)
            key: dict = {"gaps": tuple(gaps)}
        elif asked.kind in (*TYPED_KINDS, Kind.CHOICE):
            key = _with(asked, texts[0])
        else:
            return None
        if card:
            name = "cards" if problem.cards else "steps"
            others = list(getattr(problem, name))
            others[card - 1] = replace(others[card - 1], **key)
            key = {name: tuple(others)}
        widened = replace(problem, **key)
        if not card and problem.form and problem.form == asked_forms(problem):
            widened = with_asked_forms(replace(widened, form=()))  # the answer may lack them
        check(widened)
        verdict = mark_response(show(widened, 0, card), response, language).verdict
    except InvalidProblem:
        return None
    return widened if verdict is Verdict.RIGHT else None


def _with(part: Problem | Gap, text: str) -> dict:
    if part.kind is Kind.CHOICE:
        choices = (Choice(c.text, right=True) if c.text == text else c for c in part.choices)
        return {"choices": tuple(choices)}
    return {"answer": f"{part.answer}|{escape_key(text.strip())}"}


def _parts(problem: Problem) -> tuple[Problem | Gap, ...]:
    return problem, *problem.gaps


def _shown(problem: Problem) -> Showing:
    check(problem)
    return show(problem, 0)


def _wording(problem: Problem, card: int, drawn: Mapping[str, str]) -> str:
    """What was asked, without the keys that a part recalls from those before it."""
    if not (problem.in_parts and card):
        return as_asked(problem, card, drawn).question
    problem = redraw(problem, drawn) if problem.variables else problem
    return " ".join(part.question for part in (problem, *problem.steps[:card]))


def _of_words(old: str, new: str) -> Likeness:
    before, after = (" ".join(each.split()).rstrip(".?:。？ ") for each in (old, new))
    if before == after:
        return Likeness.SAME
    respelt = _EXACT.findall(before) == _EXACT.findall(after) and all(
        fuzz.ratio(was.casefold(), now.casefold()) >= NEAR_SPELLING
        for was, now in changed_words(before, after)
    )
    return Likeness.DOUBTFUL if respelt else Likeness.DIFFERENT


def _of_options(old: Showing, new: Showing) -> Likeness:
    def manner(shown: Showing) -> Hashable:
        kinds = ("typed" if p.kind in TYPED_KINDS else p.kind for p in _parts(shown.problem))
        arranged = () if shown.problem.choices else shown.choices
        return tuple(kinds), tuple(sorted(shown.lefts)), tuple(sorted(arranged))

    if manner(old) != manner(new):
        return Likeness.DIFFERENT
    likeness = Likeness.SAME
    for before, after in zip(_parts(old.problem), _parts(new.problem), strict=True):
        offered = {choice.text for choice in before.choices}
        if any(choice.right and choice.text not in offered for choice in after.choices):
            return Likeness.DIFFERENT  # nobody could have picked it
        if offered != {choice.text for choice in after.choices}:
            likeness = Likeness.DOUBTFUL
    return likeness
