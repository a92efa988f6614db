"""Problems with several gaps in their text, each marked as a small problem of its own kind."""

import math
import random
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from tutor_app.domain.dice import Dice
from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.kinds.base import Clash, Layout, ProblemKind, in_a_line, one_part, splittings
from tutor_app.domain.phrases import Phrase, joined
from tutor_app.domain.problem import Kind, Problem
from tutor_app.domain.verdict import Marked, Reading, Response, Unreadable, Verdict

MAX_GAPS = 100
GAP_MARKER = re.compile(r"\[\[(\d{1,3})\]\]")


@contextmanager
def _in_gap(number: int, problem: Problem) -> Iterator[None]:
    try:
        yield
    except (InvalidProblem, Unreadable) as fault:
        raise type(fault)(_about(number, problem, str(fault))) from None


def _about(number: int, problem: Problem, note: str) -> str:
    return Phrase("Gap {0}: {1}", number, note) if len(problem.gaps) > 1 else note


class Gaps(ProblemKind):
    """Right only if every gap is."""

    def __init__(self, kinds: Mapping[Kind, ProblemKind]) -> None:
        self._kinds = kinds

    def _parts(self, problem: Problem) -> list[tuple[ProblemKind, Problem]]:
        """In the question of each, `?_` is its own gap."""
        return [
            (
                self._kinds[gap.kind],
                Problem(
                    GAP_MARKER.sub("?", problem.question.replace(f"[[{number}]]", "?_")),
                    gap.kind,
                    answer=gap.answer,
                    choices=gap.choices,
                    form=gap.form or problem.form,
                    misconceptions=gap.misconceptions,
                    shuffle=problem.shuffle,
                ),
            )
            for number, gap in enumerate(problem.gaps, 1)
        ]

    def _shown_parts(self, shown: Layout) -> list[tuple[ProblemKind, Layout]]:
        parts = zip(self._parts(shown.problem), shown.gap_choices, strict=True)
        return [(kind, Layout(part, choices=choices)) for (kind, part), choices in parts]

    def check(self, problem: Problem) -> list[str]:
        if not 0 < len(problem.gaps) <= MAX_GAPS:
            raise InvalidProblem(Phrase("It needs between 1 and {0} gaps.", MAX_GAPS))
        places = [int(number) for number in GAP_MARKER.findall(problem.question)]
        for number, gap in enumerate(problem.gaps, 1):
            if gap.kind not in self._kinds:
                raise InvalidProblem(
                    Phrase("Gap {0} must be one of: {1}.", number, ", ".join(self._kinds))
                )
            if number not in places:
                raise InvalidProblem(
                    Phrase("The question does not show gap {0}: add [[{0}]].", number)
                )
        strays = sorted({place for place in places if not 1 <= place <= len(problem.gaps)})
        warnings: list[str] = [
            Phrase("The question has [[{0}]], but no answer for it.", place) for place in strays
        ]
        for number, (kind, part) in enumerate(self._parts(problem), 1):
            with _in_gap(number, problem):
                warnings += [_about(number, problem, warning) for warning in kind.check(part)]
        return warnings

    def clash(self, problem: Problem) -> Clash:
        return max(kind.clash(part) for kind, part in self._parts(problem))

    def arrange(self, problem: Problem, dice: Dice) -> Layout:
        choices = (kind.arrange(part, dice).choices for kind, part in self._parts(problem))
        return Layout(problem, gap_choices=tuple(choices))

    def mark(self, shown: Layout, response: Response, language: str) -> Marked:
        problem = shown.problem
        given = next((p for p in splittings(response) if len(p) == len(problem.gaps)), None)
        if given is None:
            raise Unreadable(Phrase("Fill in every gap."))
        marks, notes = [], []
        for number, (kind, part) in enumerate(self._shown_parts(shown), 1):
            with _in_gap(number, problem):
                marks.append(marked := kind.mark(part, given[number - 1], language))
            if marked.commentary:
                notes.append(_about(number, problem, marked.commentary))
        parts = tuple(marked.verdict is Verdict.RIGHT for marked in marks)
        misconception = next((m.misconception for m in marks if m.misconception), "")
        marked = Marked(Verdict.of(all(parts)), joined("\n\n", notes), misconception, parts)
        if parts.count(False) == 1 and (slip := marks[parts.index(False)]).query:
            query = _about(parts.index(False) + 1, problem, slip.query)
            return replace(marked, query=query, mistyped=slip.mistyped)
        return marked

    def read_as(self, shown: Layout, typed: str, gap: int, language: str) -> Reading:
        kind, part = self._shown_parts(shown)[gap]
        return kind.read_as(part, typed, 0, language)

    def key_text(self, shown: Layout, language: str) -> str:
        keys = [kind.key_text(part, language) for kind, part in self._shown_parts(shown)]
        return in_a_line(keys, "1.")

    def right_response(self, shown: Layout) -> Response:
        return tuple(one_part(kind.right_response(part)) for kind, part in self._shown_parts(shown))

    def wrong_response(self, shown: Layout, rng: random.Random) -> Response:
        given = list(self.right_response(shown))
        place = rng.randrange(len(given))
        kind, part = self._shown_parts(shown)[place]
        given[place] = one_part(kind.wrong_response(part, rng))
        return tuple(given)

    def guess_chance(self, problem: Problem) -> float:
        return math.prod(kind.guess_chance(part) for kind, part in self._parts(problem))
