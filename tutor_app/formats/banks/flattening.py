"""A problem as rows of a table can hold it, and the whole problem again from corrected rows."""

from collections.abc import Mapping
from dataclasses import replace

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.marking import check, escape_key, kind_of_key
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Card, Choice, Gap, Kind, Problem
from tutor_app.domain.showing import as_card, show
from tutor_app.formats.banks.problem_texts import texts_of, with_texts

_IN_A_ROW = (
    *("id", "skills", "topic", "question", "kind", "answer", "choices", "pairs", "items", "gaps"),
    *("form", "hints", "commentary", "if_right", "if_wrong"),
)
_IS_TEMPLATE = Phrase("It is one example of a template, which has to be changed in the editor.")


def flattened(problem: Problem) -> list[Problem]:
    """One for each card. A template gives one example."""
    return [_row(problem, card) for card in range(1 + len(problem.cards))]


def restored(whole: Problem, rows: Mapping[int, Problem]) -> Problem:
    """`whole` with what has changed in its cards' rows. Raises `InvalidProblem` if it cannot be."""
    before = flattened(whole)
    first = rows.get(0, before[0])
    changes = {
        n: getattr(first, n) for n in _IN_A_ROW if getattr(first, n) != getattr(before[0], n)
    }
    cards = {
        card: _card(row) for card, row in rows.items() if card and _card(row) != _card(before[card])
    }
    if not changes and not cards:
        return whole
    if whole.variables and (cards or any("<<" in repr(getattr(whole, n)) for n in changes)):
        raise InvalidProblem(_IS_TEMPLATE)
    if "kind" in changes:
        changes |= {"misconceptions": (), "shuffle": first.shuffle}
    if "choices" in changes:
        changes["choices"] = with_commentary(first.choices, whole.choices)
    if "gaps" in changes and len(first.gaps) == len(whole.gaps):
        changes["gaps"] = tuple(map(_restored_gap, whole.gaps, first.gaps))
    changes["cards"] = tuple(cards.get(card, old) for card, old in enumerate(whole.cards, 1))
    problem = replace(whole, **changes)
    check(problem)
    return problem


def with_commentary(choices: tuple[Choice, ...], old: tuple[Choice, ...]) -> tuple[Choice, ...]:
    """A choice that has no commentary keeps what was written for it, if it is still the same."""
    written = {Choice(choice.text.strip(), choice.right): choice for choice in old}
    return tuple(written.get(choice, choice) for choice in choices)


def _row(problem: Problem, card: int) -> Problem:
    asking = show(problem, 0, card).problem if problem.variables else as_card(problem, card)
    if any(text != text.strip() for text in texts_of(asking)):
        asking = with_texts(asking, str.strip)
    return replace(
        asking,
        id=f"{problem.id}-card-{card + 1}" if card and problem.id else problem.id,
        choices=tuple(Choice(choice.text, choice.right) for choice in asking.choices),
        gaps=tuple(map(_typed_gap, asking.gaps)),
        misconceptions=(),
        steps=(),
        in_parts=False,
        credit="",
    )


def _card(row: Problem) -> Card:
    return Card(row.question, row.answer, row.kind, row.hints, row.form)


def _typed_gap(gap: Gap) -> Gap:
    key = gap.answer or "|".join(escape_key(choice.text) for choice in gap.choices if choice.right)
    return Gap(kind_of_key(key), key.strip())


def _restored_gap(old: Gap, new: Gap) -> Gap:
    if new.answer == _typed_gap(old).answer:
        return old
    if old.kind is Kind.CHOICE and any(choice.text == new.answer for choice in old.choices):
        choices = tuple(Choice(choice.text, choice.text == new.answer) for choice in old.choices)
        return replace(old, choices=with_commentary(choices, old.choices))
    return replace(old, answer=new.answer) if old.kind is new.kind else new
