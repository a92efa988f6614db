"""One asking of a problem: its card chosen, its values drawn and its choices shuffled."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from hashlib import blake2b

from tutor_app.domain.dice import Dice
from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.kinds import KINDS
from tutor_app.domain.kinds.base import Layout
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Problem
from tutor_app.domain.steps import as_step, labelled
from tutor_app.domain.templates.drawing import draw


@dataclass(frozen=True)
class Showing(Layout):
    seed: int
    card: int
    values: Mapping[str, str]  # as drawn, for the log
    variant: int  # a digest of the card and the values; 0 for a plain problem


def show(problem: Problem, seed: int, card: int = 0) -> Showing:
    """The same seed gives the same showing on any machine, so an answer can be marked again."""
    problem, dice = as_card(problem, card), Dice(seed)
    values: Mapping[str, str] = {}
    if problem.variables:
        try:
            problem, values, _ = draw(problem, dice)
        except InvalidProblem:  # rare conditions and bad luck: use the draw that `check` found
            problem, values, _ = draw(problem, Dice(0))
    if problem.steps:
        # Dice of its own, or the right choice would stand in the same place in every step.
        problem, dice = as_step(problem, card), Dice(seed + card) if card else dice
    layout = KINDS[problem.kind].arrange(problem, dice)
    return Showing(
        **vars(layout), seed=seed, card=card, values=values, variant=_digest(card, values)
    )


def with_parts(showing: Showing) -> list[Showing]:
    """It and its further parts as one page holds them: none recalls another, or its answer."""
    problem = showing.problem
    further = (
        replace(part, question=labelled(part.question, card))
        for card, part in enumerate(problem.steps if problem.in_parts else (), 1)
    )
    return [showing, *(show(part, showing.seed + card) for card, part in enumerate(further, 1))]


def as_card(problem: Problem, card: int) -> Problem:
    """What is drawn for this card. Steps share one draw, from which `as_step` takes each."""
    if not 0 <= card <= problem.last_card:
        raise InvalidProblem(Phrase("It has no card {0}.", card))
    if card == 0 or not problem.cards:
        return replace(problem, cards=()) if problem.cards else problem
    other = problem.cards[card - 1]
    # The problem's own hints, forms and misconceptions were written for its first card.
    return Problem(
        other.question,
        other.kind,
        problem.id,
        other.answer,
        form=other.form,
        hints=other.hints,
        credit=problem.credit,
        skills=problem.skills,
        topic=problem.topic,
        commentary=problem.commentary,
        variables=problem.variables,
        conditions=problem.conditions,
    )


def _digest(card: int, values: Mapping[str, str]) -> int:
    if not card and not values:
        return 0
    text = json.dumps([card, sorted(values.items())])
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest()) >> 1
