"""Which stored problem each question of a corrected file is."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz, process

from tutor_app.domain.problem import Problem
from tutor_app.services.authoring.pictures import image_names, without_digests

NEAR_STEM = 70  # percent alike, by edit distance
_SHORTLIST, _RARE_WORDS = 500, 3
_WORD = re.compile(r"\w{1,8}")
_COUNTER = re.compile(r"\D{0,10}\d{1,4}")  # "7", "Q07", "Question 7"
_FEWEST_TO_JUDGE = 3  # questions, before a file can be called unrelated to a bank
_FEW = 0.34  # the share of its questions that resemble the bank's by chance

# These only make sense together, so a correction to one brings in the others.
ASKED = ("question", "kind", "answer", "choices", "pairs", "items", "gaps", "variables", "cards")


class Match(NamedTuple):
    stored: int
    near: bool  # a judgement, which the preview shows


def match_problems(incoming: Sequence[Problem], stored: Mapping[int, Problem]) -> dict[int, Match]:
    """For places in `incoming`, the matching key of `stored`. Position is never evidence."""
    matcher = _Matcher(incoming, stored)
    matcher.pair_equal(lambda problem: problem)
    matcher.pair_equal(lambda problem: problem.id or None)
    matcher.pair_equal(lambda problem: tuple(getattr(problem, name) for name in ASKED))
    has_sure_match = bool(matcher.matches)
    matcher.pair_nearest(lambda problem: (_key(problem), _pictures(problem)), _likeness)
    # A corrected key, or a picture that has been supplied or redrawn.
    matcher.pair_nearest(lambda problem: without_digests(problem.question), _likeness)
    size = min(len(incoming), len(stored))
    if not has_sure_match and size > _FEWEST_TO_JUDGE and len(matcher.matches) < _FEW * size:
        return {}  # other questions on the same subject, of which some look alike
    return matcher.matches


def is_another_bank(incoming: Sequence[Problem], stored: Iterable[Problem]) -> bool:
    """Two banks may both number their questions 1, 2, 3. Then an id says nothing."""
    by_id = {problem.id: problem for problem in stored if _COUNTER.fullmatch(problem.id)}
    namesakes = [(problem, by_id[problem.id]) for problem in incoming if problem.id in by_id]
    if len(namesakes) < _FEWEST_TO_JUDGE:
        return False
    stems = set(map(_stem, by_id.values()))
    alike = sum(_stem(new) in stems or _resembles(new, old) for new, old in namesakes)
    return alike < _FEW * len(namesakes)


class _Matcher:
    def __init__(self, incoming: Sequence[Problem], stored: Mapping[int, Problem]) -> None:
        self._new = dict(enumerate(incoming))
        self._old = dict(stored)
        self.matches: dict[int, Match] = {}

    def pair_equal(self, identity: Callable[[Problem], Hashable | None]) -> None:
        if not self._old:
            return
        waiting = _grouped(self._old, identity)
        for place, problem in list(self._new.items()):
            key = identity(problem)
            if key is not None and waiting.get(key):
                number = waiting[key].popleft()
                # An id may have been given to another question, which the preview must show.
                self._pair(place, number, near=not _resembles(problem, self._old[number]))

    def pair_nearest(
        self,
        shared: Callable[[Problem], Hashable],
        likeness: Callable[[Problem, Problem, float], float],
    ) -> None:
        """Among problems that agree on `shared`, pair those that are each other's one nearest."""
        if not self._old:
            return
        waiting = _grouped(self._old, shared)
        for key, places in _grouped(self._new, shared).items():
            stems = {number: _stem(self._old[number]) for number in waiting.get(key, ())}
            suitors, candidates = defaultdict(list), _shortlister(stems)
            for place in places:
                problem = self._new[place]
                stem = _stem(problem)
                close = process.extract(
                    stem, candidates(stem), scorer=fuzz.ratio, score_cutoff=NEAR_STEM, limit=20
                )
                scores = [(likeness(problem, self._old[n], score), n) for _, score, n in close]
                if best := _sole_best(scores):
                    suitors[best[1]].append((best[0], place))
            for number, scores in suitors.items():
                if best := _sole_best(scores):
                    self._pair(best[1], number, near=True)

    def _pair(self, place: int, number: int, near: bool) -> None:
        del self._new[place], self._old[number]
        self.matches[place] = Match(number, near)


def _grouped(
    problems: Mapping[int, Problem], key: Callable[[Problem], Hashable]
) -> dict[Hashable, deque[int]]:
    groups: dict[Hashable, deque[int]] = defaultdict(deque)
    for number, problem in problems.items():
        groups[key(problem)].append(number)
    return groups


def _shortlister(stems: dict[int, str]) -> Callable[[str], dict[int, str]]:
    """Comparing each with each takes too long, so among many, rare words pick those to compare."""
    if len(stems) <= _SHORTLIST:
        return lambda _: stems
    having = defaultdict(list)
    for number, stem in stems.items():
        for word in set(_WORD.findall(stem)):
            having[word].append(number)

    def shortlist(stem: str) -> dict[int, str]:
        words = sorted(having.keys() & _WORD.findall(stem))
        rarest = sorted((having[word] for word in words), key=len)[:_RARE_WORDS]
        return {n: stems[n] for numbers in rarest if len(numbers) <= _SHORTLIST for n in numbers}

    return shortlist


def _sole_best(scores: list[tuple[float, int]]) -> tuple[float, int] | None:
    best, second, *_ = [*sorted(scores, reverse=True), (0.0, 0), (0.0, 0)]
    return best if best[0] > second[0] else None


def _likeness(new: Problem, old: Problem, stem_score: float) -> float:
    """Zero for two problems that are plainly different, however alike their stems are."""
    if new.id and old.id:
        return 0.0
    ours, theirs = _offered(new), _offered(old)
    if not ours and not theirs:
        return stem_score
    overlap = len(ours & theirs) / max(len(ours), len(theirs))
    return stem_score + overlap if overlap >= 0.5 else 0.0


def _resembles(new: Problem, old: Problem) -> bool:
    if new.question == old.question or fuzz.ratio(_stem(new), _stem(old)) >= NEAR_STEM:
        return True
    return _key(new) == _key(old) and len(new.choices) != 2  # half of all statements are true


def _offered(problem: Problem) -> set[str]:
    texts = [choice.text for choice in problem.choices]
    texts += [pair.left for pair in problem.pairs]
    return {without_digests(text) for text in (*texts, *problem.items)}


def _stem(problem: Problem) -> str:
    return without_digests(problem.question).casefold()


def _pictures(problem: Problem) -> frozenset[str]:
    return frozenset(image_names(problem))


def _key(problem: Problem) -> Hashable:
    right = frozenset(choice.text for choice in problem.choices if choice.right)
    gaps = tuple((gap.answer, *(c.text for c in gap.choices if c.right)) for gap in problem.gaps)
    return problem.kind, problem.answer, right, frozenset(problem.pairs), problem.items, gaps
