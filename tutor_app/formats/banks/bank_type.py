"""A first guess at whether a bank holds facts or skills, which the user can overrule."""

from collections import Counter
from collections.abc import Sequence

from tutor_app.domain.bank import BankType
from tutor_app.domain.problem import Kind, Problem

_RECALLED = (Kind.TEXT, Kind.SELF_GRADED)
_TERM_WORDS = 4


def likely_holds(problems: Sequence[Problem]) -> BankType:
    """Facts are recalled in words, and prompted by a bare term or by one question over and over.

    A teacher who has tagged skills has said that there are skills.
    """
    tagged = sum(bool(problem.skills) for problem in problems)
    if 2 * tagged >= len(problems):
        return BankType.SKILLS
    recalled = [each for each in problems if each.kind in _RECALLED and not each.variables]
    openings = Counter(_opening(problem) for problem in recalled)
    facts = sum(_is_card(problem) or openings[_opening(problem)] >= 10 for problem in recalled)
    return BankType.FACTS if facts >= 0.7 * len(problems) else BankType.SKILLS


def _opening(problem: Problem) -> tuple[str, ...]:
    return tuple(problem.question.split(maxsplit=3)[:3])


def _is_card(problem: Problem) -> bool:
    if problem.cards or problem.kind is Kind.SELF_GRADED:
        return True
    term = problem.question
    is_short = len(term.split(maxsplit=_TERM_WORDS)) <= _TERM_WORDS
    return is_short and not any(sign in term for sign in "?？。=_")
