"""Every text of a problem that a learner may be shown."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from tutor_app.domain.problem import Card, Choice, Gap, Misconception, Pair, Problem


def texts_of(problem: Problem) -> Iterator[str]:
    yield from (problem.question, problem.answer, *problem.items, *problem.hints)
    yield from (problem.commentary, problem.if_right, problem.if_wrong)
    parts: tuple[Problem | Gap, ...] = (problem, *problem.gaps)
    for part in parts:
        for choice in part.choices:
            yield from (choice.text, choice.commentary)
        for misconception in part.misconceptions:
            yield misconception.commentary
    for pair in problem.pairs:
        yield from (pair.left, pair.right)
    for card in problem.cards:
        yield from (card.question, card.answer)


def with_texts(problem: Problem, change: Callable[[str], str]) -> Problem:
    def choices(given: tuple[Choice, ...]) -> tuple[Choice, ...]:
        return tuple(
            replace(c, text=change(c.text), commentary=change(c.commentary)) for c in given
        )

    def misconceptions(given: tuple[Misconception, ...]) -> tuple[Misconception, ...]:
        return tuple(replace(each, commentary=change(each.commentary)) for each in given)

    return replace(
        problem,
        question=change(problem.question),
        answer=change(problem.answer),
        choices=choices(problem.choices),
        pairs=tuple(Pair(change(pair.left), change(pair.right)) for pair in problem.pairs),
        items=tuple(map(change, problem.items)),
        gaps=tuple(
            replace(
                gap, choices=choices(gap.choices), misconceptions=misconceptions(gap.misconceptions)
            )
            for gap in problem.gaps
        ),
        misconceptions=misconceptions(problem.misconceptions),
        hints=tuple(map(change, problem.hints)),
        commentary=change(problem.commentary),
        if_right=change(problem.if_right),
        if_wrong=change(problem.if_wrong),
        cards=tuple(Card(change(c.question), change(c.answer), c.kind) for c in problem.cards),
    )
