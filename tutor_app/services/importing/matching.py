"""Which stored problem each question of a corrected file is."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from rapidfuzz import fuzz, process

from tutor_app.domain.problem import Problem
from tutor_app.domain.quantities.words import NUMBER_WORDS
from tutor_app.services.authoring.pictures import image_names, without_digests
from tutor_app.services.importing.differences import changed_words

NEAR_STEM = 70  # percent alike, by edit distance
_SHORTLIST, _RARE_WORDS = 500, 3
_WORD = re.compile(r"\w{1,8}")
_COUNTER = re.compile(r"\D{0,10}\d{1,4}")  # "7", "Q07", "Question 7"
_COUNTED = re.compile(r"(.*?)(\d{1,9})", re.DOTALL)
# A hyphen or a stroke between two letters is only spelling.
_FIGURE = re.compile(r"\d+(?:[.,]\d+)*|[+×÷^√<>≤≥%²³½¼¾]|(?<![^\W\d])[-/]|[-/](?![^\W\d])")
_PUNCTUATION = re.compile(r"[.,;:?!\"“”。、？]")
_SIGNS = str.maketrans("−·", "-×")
_FEWEST_TO_JUDGE = 3  # questions, before a file can be called unrelated to a bank
_FEW = 0.34  # the share of its questions that resemble the bank's by chance
_MOST_REWRITTEN = 0.2  # with more of its numbered questions changed, a file holds other questions
_YES_OR_NO = ("yes", "no", "true", "false")

ASKED = ("question", "kind", "answer", "choices", "pairs", "items", "gaps", "variables", "cards")
_asked = attrgetter(*ASKED)
# The same file may be read as another kind by a later version of Tutor.
_worded = attrgetter(*(name for name in ASKED if name != "kind"))
_content = attrgetter(*(name for name in Problem.__slots__ if name != "id"))


class Match(NamedTuple):
    stored: int
    near: bool  # a judgement, which the preview shows


def match_problems(
    incoming: Sequence[Problem],
    stored: Mapping[int, Problem],
    other_forms: Mapping[int, Sequence[Problem]] | None = None,
    in_no_file: Collection[int] = (),
) -> dict[int, Match]:
    """For places in `incoming`, the matching key of `stored`. Position is never evidence.

    A file may also hold one of a problem's `other_forms`, of which the first has an id in use.
    A file's author cannot have known the id of one that has been `in_no_file`.
    """
    matcher = _Matcher(incoming, stored, other_forms or {})
    for identity in (lambda p: p, _content, lambda p: (p.id, _asked(p)), _asked, _worded):
        matcher.pair_equal(identity)
    size = min(len(incoming), len(stored))
    if len(matcher.matches) == size:
        return matcher.matches
    matcher.pair_named(in_no_file)
    sure = len(matcher.matches)
    # A corrected key, or a picture that has been supplied or redrawn.
    matcher.pair_nearest(lambda problem: without_digests(problem.question))
    matcher.pair_nearest(lambda problem: (_key(problem), _pictures(problem), _figures(problem)))
    matcher.pair_numbered(in_no_file)
    if not sure and size > _FEWEST_TO_JUDGE and len(matcher.matches) < _FEW * size:
        return {}  # other questions on the same subject, of which some look alike
    return matcher.matches


def is_another_bank(incoming: Sequence[Problem], stored: Iterable[Problem]) -> bool:
    """Two banks may both number their questions 1, 2, 3. Then an id says nothing."""
    known = [problem for problem in stored if not problem.lacks_text]
    by_id = {problem.id: problem for problem in known if _COUNTER.fullmatch(problem.id)}
    namesakes = [(problem, by_id[problem.id]) for problem in incoming if problem.id in by_id]
    if len(namesakes) < _FEWEST_TO_JUDGE:
        return False
    stems, few = set(map(_stem, known)), _FEW * len(namesakes)
    if sum(_stem(new) in stems or _resembles(new, old) for new, old in namesakes) >= few:
        return False
    return len(match_problems(incoming, dict(enumerate(known)))) < few


def is_reworded(old: Problem, new: Problem) -> bool:
    """Whether the stem, changed or not, seems to ask the same."""
    before, after = _stem(old), _stem(new)
    if _key(new) != _key(old):  # then an added word may be "not"
        return _respelt(before, after) and len(before.split()) == len(after.split())
    return _figures(new) == _figures(old) and fuzz.token_set_ratio(before, after) >= NEAR_STEM


def keeps_key(old: Problem, new: Problem) -> bool:
    """Whether it has the same key, perhaps with further answers accepted."""
    widened = new.answer.startswith(f"{old.answer}|")
    return _key(old) == _key(replace(new, answer=old.answer) if widened else new)


class _Matcher:
    def __init__(
        self,
        incoming: Sequence[Problem],
        stored: Mapping[int, Problem],
        other_forms: Mapping[int, Sequence[Problem]],
    ) -> None:
        self._incoming, self._stored, self._other_forms = incoming, stored, other_forms
        self._new, self._old = dict(enumerate(incoming)), dict(stored)
        self.matches: dict[int, Match] = {}

    def pair_equal(self, identity: Callable[[Problem], Hashable]) -> None:
        for forms in self._forms():
            waiting = _grouped(forms, identity)
            for place, problem in list(self._new.items()):
                if numbers := waiting.get(identity(problem)):
                    self._pair(place, numbers.popleft(), near=False)

    def pair_named(self, in_no_file: Collection[int]) -> None:
        """By an id that is a name, or that is all that an answer log gave."""
        stayed, moved = self._ids_stayed_and_moved()
        for place, number in self._namesakes():
            new, old = self._new[place], self._old[number]
            if old.lacks_text:
                self._pair(place, number, near=False)
            elif len(moved) <= len(stayed) and not self._is_counter(new.id):
                alike = _resembles(new, old)
                if alike or number not in in_no_file:
                    self._pair(place, number, near=not alike)

    def pair_numbered(self, in_no_file: Collection[int]) -> None:
        """By a counter, unless the rows were numbered afresh or now hold other questions."""
        stayed, moved = self._ids_stayed_and_moved()
        pairs = [pair for pair in self._namesakes() if pair[1] not in in_no_file]
        changes = {
            place: min(self._change(self._new[place], form) for form in self._all_forms(number))
            for place, number in pairs
        }
        if sum(changes.values()) > max(1, _MOST_REWRITTEN * (len(pairs) + len(stayed))):
            return
        if moved:  # only the rows before an unmoved one, above the first that moved, are in place
            first = min(map(_rank, moved))
            last = max((rank for rank in map(_rank, stayed) if rank < first), default=("", 0))
            pairs = [pair for pair in pairs if _rank(self._new[pair[0]].id) < last]
        for place, number in pairs:
            new = self._new[place]
            if len(stayed) > len(pairs) or any(_resembles(new, f) for f in self._all_forms(number)):
                self._pair(place, number, near=changes[place] > 0)

    def pair_nearest(self, shared: Callable[[Problem], Hashable]) -> None:
        """Among problems that agree on `shared`, pair those that are each other's one nearest."""
        for forms in self._forms():
            waiting = _grouped(forms, shared)
            for key, places in _grouped(self._new, shared).items():
                if key in waiting:
                    self._pair_among(places, {number: forms[number] for number in waiting[key]})

    def _pair_among(self, places: Iterable[int], old: Mapping[int, Problem]) -> None:
        suitors = defaultdict(list)
        candidates = _shortlister({number: _stem(problem) for number, problem in old.items()})
        for place in places:
            new = self._new[place]
            stem = _stem(new)
            close = process.extract(
                stem, candidates(stem), scorer=fuzz.ratio, score_cutoff=NEAR_STEM, limit=30
            )
            scores = [(self._likeness(new, old[n], score), n) for _, score, n in close]
            if best := _sole_best(scores):
                suitors[best[1]].append((best[0], place))
        for number, scores in suitors.items():
            if best := _sole_best(scores):
                new = self._new[best[1]]
                self._pair(best[1], number, near=not new.id or new.id != old[number].id)

    def _likeness(self, new: Problem, old: Problem, stem_score: float) -> float:
        """Zero for two problems that are plainly different, however alike their stems are."""
        if new.id and old.id and new.id != old.id and not self._is_counter(new.id):
            return 0.0
        ours, theirs = (set(re.findall(r"\w+", _stem(each))) & NUMBER_WORDS for each in (new, old))
        if (overlap := _overlap(new, old)) < 0.5 or (ours - theirs and theirs - ours):
            return 0.0
        if _key(new) != _key(old):  # under a stem that many share, the options are the question
            ours, theirs = _offered(new), _offered(old)
            gone, come = (" ".join(sorted(each)) for each in (theirs - ours, ours - theirs))
            if self._is_shared(_stem, new) and not (gone == come or _respelt(gone, come)):
                return 0.0
        elif (_is_binary(new) or self._is_shared(_key, new)) and not _respelt(
            *map(_stem, (old, new))
        ):
            return 0.0
        return stem_score + overlap + 0.01 * (new.id == old.id)

    def _change(self, new: Problem, old: Problem) -> float:
        """0 if only the words or only the key changed; 1 if it may well be another question."""
        if _key(new) != _key(old):
            return float(not is_reworded(old, new) or _offered(new) != _offered(old))
        return 0.0 if _figures(new) == _figures(old) and self._likeness(new, old, 1.0) else 0.5

    def _is_shared(self, trait: Callable[[Problem], Hashable], problem: Problem) -> bool:
        return trait(problem) in self._shared[trait]

    @cached_property
    def _shared(self) -> dict[Callable[[Problem], Hashable], set[Hashable]]:
        """The stems and keys that several problems have, in the file or in the bank."""
        return {
            trait: {
                value
                for side in (self._incoming, self._stored.values())
                for value, count in Counter(map(trait, side)).items()
                if count > 1
            }
            for trait in (_stem, _key)
        }

    def _is_counter(self, own_id: str) -> bool:
        prefix = _rank(own_id)[0]
        return not prefix or (prefix != own_id and self._series[prefix] > 1)

    @cached_property
    def _series(self) -> Counter[str]:
        sides = self._incoming, self._stored.values()
        in_file, in_bank = (Counter(_rank(each.id)[0] for each in side) for side in sides)
        return in_file | in_bank

    def _ids_stayed_and_moved(self) -> tuple[list[str], list[str]]:
        stayed, moved = [], []
        for place, match in self.matches.items():
            new, had = self._incoming[place].id, self._ids(match.stored)
            if new in had:
                stayed.append(new)
            elif new and had:
                moved += [min(new, *had, key=_rank)]
        return stayed, moved

    def _namesakes(self) -> list[tuple[int, int]]:
        places = {problem.id: place for place, problem in self._new.items()}
        pairs = {}
        for number in self._old:
            if own_id := next((each for each in self._ids(number) if each in places), None):
                pairs[places.pop(own_id)] = number
        return list(pairs.items())

    def _ids(self, number: int) -> list[str]:
        return [form.id for form in self._all_forms(number)[:2] if form.id]

    def _all_forms(self, number: int) -> list[Problem]:
        return [self._stored[number], *self._other_forms.get(number, ())]

    def _forms(self) -> Iterator[Mapping[int, Problem]]:
        """The problems yet unmatched, then their first other forms, and so on."""
        forms, depth = self._old, 0
        while forms and self._new:
            yield forms
            others = ((n, self._other_forms.get(n, ())) for n in forms if n in self._old)
            forms = {number: own[depth] for number, own in others if depth < len(own)}
            depth += 1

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


def _rank(own_id: str) -> tuple[str, int]:
    counted = _COUNTED.fullmatch(own_id)
    return (counted[1], int(counted[2])) if counted else (own_id, 0)


def _resembles(new: Problem, old: Problem) -> bool:
    if fuzz.ratio(_stem(new), _stem(old)) >= NEAR_STEM and _overlap(new, old) >= 0.5:
        return True
    return _key(new) == _key(old) and not _is_binary(new)


def _respelt(old: str, new: str) -> bool:
    """No word has given way to an unlike one, and no number has changed."""
    return _FIGURE.findall(old) == _FIGURE.findall(new) and all(
        not (was and now) or fuzz.ratio(was, now) >= NEAR_STEM or sorted(was) == sorted(now)
        for was, now in changed_words(*(_PUNCTUATION.sub(" ", stem) for stem in (old, new)))
    )


def _is_binary(problem: Problem) -> bool:
    """Half of all statements are true, so such a key says little."""
    return len(problem.choices) == 2 or problem.answer.casefold() in _YES_OR_NO


def _overlap(new: Problem, old: Problem) -> float:
    ours, theirs = _offered(new), _offered(old)
    return len(ours & theirs) / max(len(ours), len(theirs)) if ours or theirs else 1.0


def _figures(problem: Problem) -> tuple[str, ...]:
    """The numbers and signs of its stem."""
    return tuple(_FIGURE.findall(_stem(problem).translate(_SIGNS)))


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
