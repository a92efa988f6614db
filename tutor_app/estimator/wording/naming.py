"""A name for each group or unit: a phrase that is common in its problems and rare in others."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from heapq import nlargest
from itertools import combinations, starmap
from math import isclose
from operator import itemgetter
from typing import NamedTuple

from tutor_app.estimator.wording.clustering import MANY_GROUPS
from tutor_app.estimator.wording.key_phrases import KeyPhrases, Words, singular
from tutor_app.estimator.wording.languages import ENGLISH, Lexicon
from tutor_app.estimator.wording.markup import SECTION
from tutor_app.estimator.wording.sums import operation_in, sum_in, typical_sum

TEXTS_READ, FEWEST_READ, MOST_READ = 2500, 5, 30  # in all, and of each group
CANDIDATES, NAMES_A_GROUP = 40, 8
GROUP_LENGTHS = (0.4, 1.0, 1.05, 0.9)  # the worth of a phrase with 1, 2, ... telling words
UNIT_LENGTHS = (0.5, 1.0, 1.1, 0.5)
MOST = 0.75  # of a group's sums, for a name to be true of it
NEARLY_AS_GOOD = 0.5
OWN_WORTH = 0.7  # a phrase that no other group has is more often a story's than the subject's
# A phrase with a lower score needs a second, if there is room.
WEAK, WEAK_WORD, LONGEST_PAIR = 0.15, 0.35, 45
MENTIONED = 0.15
COVERS_UNIT = 0.6  # a phrase that is in less of a unit needs a second beside it


class NameCandidate(NamedTuple):
    score: float
    words: Words


class Naming:
    def __init__(self, groups: Sequence[Sequence[str]], language: Lexicon) -> None:
        each = min(max(TEXTS_READ // max(len(groups), 1), FEWEST_READ), MOST_READ)
        self._language, self._phrases = language, KeyPhrases(language)
        self._groups = [group[:each] for group in groups]
        found = [list(map(self._phrases.of, group)) for group in self._groups]
        self._forms = defaultdict[Words, list[Words]](list)  # singular and plural, commonest first
        for words, _ in Counter(w for group in found for own in group for w in own).most_common():
            self._forms[_in_singular(words)].append(words)
        usual = {words: forms[0] for forms in self._forms.values() for words in forms}
        self._sizes = list(map(len, groups))
        self._shares = [_shares_in(own, usual) for own in found]
        self._candidates = self._ranked(self._shares, units=False)

    def of_groups(self, taken: Iterable[str]) -> list[str]:
        ranked = self._candidates
        used, names = set(map(self._gist, taken)), [""] * len(ranked)
        for group in _surest_first(ranked):
            options = [
                *self._of_sums(self._groups[group], ranked[group]),
                *self._options(ranked[group]),
            ]
            names[group] = self._first_unused(options, used)
        return names

    def of_units(self, units: Sequence[int], taken: Iterable[str]) -> list[str]:
        parts: list[list[Mapping[Words, float]]] = [[] for _ in range(max(units) + 1)]
        for group, unit in enumerate(units):
            terms = {w: share**0.5 for w, share in self._shares[group].items() if len(w) > 1}
            own = _mean([terms, self._within(self._candidates[group][:NAMES_A_GROUP])])
            parts[unit] += [own] * round(self._sizes[group] ** 0.5)  # a larger one has more say
        ranked = self._ranked([_mean(own) for own in parts], units=True)
        used, names = set(map(self._gist, taken)), [""] * len(ranked)
        for unit in _surest_first(ranked):
            best = ranked[unit][:NAMES_A_GROUP]
            options = [self._with_rest(each, ranked[unit], parts[unit]) for each in best]
            names[unit] = self._first_unused(options, used)
        return names

    def _within(self, ranked: Sequence[NameCandidate]) -> dict[Words, float]:
        """The phrases in a group's best names, such as "fraction" in "adding fractions"."""
        return {
            forms[0]: score / ranked[0].score
            for score, words in reversed(ranked)
            for first, end in combinations(range(len(words) + 1), 2)
            if (forms := self._forms.get(_in_singular(words[first:end])))
        }

    def _ranked(
        self, shares: Sequence[Mapping[Words, float]], units: bool
    ) -> list[list[NameCandidate]]:
        overall, phrases = _mean(shares), self._phrases
        lengths = UNIT_LENGTHS if units else GROUP_LENGTHS

        @cache
        def worth(words: Words) -> float:
            return lengths[
                min(sum(map(phrases.telling, words)), len(lengths)) - 1
            ] * phrases.fitness(words)

        def scored(words: Words, share: float) -> NameCandidate:
            apart = share / (overall[words] * len(shares))
            if not units and len(words) > 1 and words in phrases.headings:
                return NameCandidate(share * apart**0.3 * max(lengths), words)
            own = not units and len(shares) > MANY_GROUPS and isclose(apart, 1)
            return NameCandidate(
                share * apart ** (0.7 if len(words) == 1 else 0.3) * worth(words) * OWN_WORTH**own,
                words,
            )

        commonest = (nlargest(5 * CANDIDATES, own.items(), itemgetter(1)) for own in shares)
        return [nlargest(CANDIDATES, starmap(scored, own)) for own in commonest]

    def _options(self, ranked: Sequence[NameCandidate]) -> list[str]:
        """If the best is another group's, one nearly as good; else the best with what differs."""
        if not ranked:
            return []
        shown, best = self._phrases.shown, ranked[0]
        good = [shown(each.words) for each in ranked if each.score >= NEARLY_AS_GOOD * best.score]
        others = [shown(each.words) for each in self._beside(best, ranked)]
        pairs = [self._both(good[0], other) for other in others]
        weak = best.score < (WEAK if len(best.words) > 1 else WEAK_WORD)
        paired = weak and pairs and others[0] in good and len(pairs[0]) <= LONGEST_PAIR
        return [*pairs[: bool(paired)], *good, *pairs]

    def _with_rest(
        self,
        first: NameCandidate,
        ranked: Sequence[NameCandidate],
        groups: Sequence[Mapping[Words, float]],
    ) -> str:
        """With a second phrase for the groups that the first leaves out, if those are many."""
        rest = [own for own in groups if own.get(first.words, 0) < MENTIONED]
        others = self._beside(first, ranked)
        shown = self._in_plural
        if not others or len(rest) <= (1 - COVERS_UNIT) * len(groups):
            return shown(first.words)
        second = max(others, key=lambda c: c.score * sum(own.get(c.words, 0) for own in rest))
        if all(own.get(second.words, 0) >= MENTIONED for own in groups):
            return shown(second.words)
        both = self._both(shown(first.words), shown(second.words))
        return both if len(both) <= LONGEST_PAIR else shown(first.words)

    def _in_plural(self, words: Words) -> str:
        """If it is ever written so."""
        return self._phrases.shown(
            max(self._forms[_in_singular(words)], key=lambda w: len("".join(w)))
        )

    def _both(self, *both: str) -> str:
        conjunction = self._language.conjunction
        return (", " if any(conjunction in each for each in both) else conjunction).join(both)

    def _of_sums(self, texts: Sequence[str], ranked: Sequence[NameCandidate]) -> list[str]:
        """Where most are sums that no heading names: their operation, or else a typical one."""
        questions = [text.partition(SECTION)[0] for text in texts]
        sums = list(filter(None, map(sum_in, questions)))
        if len(sums) <= MOST * len(texts) or (ranked and ranked[0].score > 1):
            return []
        operation, times = Counter(map(operation_in, questions)).most_common(1)[0]
        example = typical_sum(sums)
        if operation and times >= MOST * len(texts) and self._language.code == ENGLISH.code:
            return [operation, f"{operation}: {example}" if example else ""]
        if not example or (
            ranked and len(ranked[0].words) > 1 and ranked[0].score > NEARLY_AS_GOOD / 2
        ):
            return []
        order, times = Counter(
            q.split()[0].strip("*:") for q in questions if q.strip()
        ).most_common(1)[0]
        ordered = (
            times > len(texts) / 2 and order.isalpha() and self._phrases.telling(order.lower())
        )
        return [f"{order} {example}" if ordered else f"{example}, …"]

    def _first_unused(self, options: Sequence[str], used: set[frozenset[str]]) -> str:
        options = list(filter(None, options)) or [""]
        name = next((each for each in options if self._gist(each) not in used), options[0])
        used.add(self._gist(name))
        first = name.partition(" ")[0]
        return (
            name[0].upper() + name[1:]
            if first.islower() and first[:2].isalpha() and first[1:]
            else name
        )

    def _beside(self, first: NameCandidate, ranked: Sequence[NameCandidate]) -> list[NameCandidate]:
        """The noun phrases that say something else."""
        said = self._gist(" ".join(first.words))
        fit = (each for each in ranked if self._phrases.fitness(each.words) > NEARLY_AS_GOOD)
        apart = (each for each in fit if said.isdisjoint(self._gist(" ".join(each.words))))
        return [
            each for each in apart if len(each.words) > 1 or self._phrases.fitness(each.words) == 1
        ]

    def _gist(self, name: str) -> frozenset[str]:
        """The same for names that a reader would confuse, such as "Solving an equation" and
        "Solve equations"."""
        words = set(name.lower().replace(":", " ").split()) - self._language.stop_words
        return frozenset(singular(word).removesuffix("ing").rstrip("e")[:8] for word in words)


def _in_singular(words: Words) -> Words:
    return tuple(map(singular, words))


def _shares_in(
    texts: Sequence[Mapping[Words, float]], usual: Mapping[Words, Words]
) -> dict[Words, float]:
    """What is in one text alone counts for next to nothing."""
    found = [{usual[words]: worth for words, worth in own.items()} for own in texts]
    spread = Counter(words for own in found for words in own)
    return {words: share * (1 - 0.9 / spread[words]) for words, share in _mean(found).items()}


def _surest_first(ranked: Sequence[Sequence[NameCandidate]]) -> list[int]:
    return sorted(range(len(ranked)), key=lambda index: list(ranked[index][:1]), reverse=True)


def _mean(shares: Sequence[Mapping[Words, float]]) -> dict[Words, float]:
    mean = defaultdict[Words, float](float)
    for own in shares:
        for words, share in own.items():
            mean[words] += share / len(shares)
    return mean
