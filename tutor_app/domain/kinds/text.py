"""Problems answered with a word or a phrase."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from tutor_app.domain.kinds.alternatives import between_wildcards
from tutor_app.domain.kinds.base import Layout
from tutor_app.domain.kinds.chemistry import is_another_formula
from tutor_app.domain.kinds.spelling import caseless, dotless, spelling, styleless, unaccented
from tutor_app.domain.kinds.typed import TypedKind
from tutor_app.domain.kinds.wording import AcceptedWording, wording
from tutor_app.domain.notation.characters import as_markdown, is_longer
from tutor_app.domain.notation.latex import TOO_LONG, without_delimiters
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Problem
from tutor_app.domain.verdict import Unreadable

MAX_CHARACTERS = 1000
MATCH_CASE = "match case"

_Pattern = tuple[str, ...]  # the parts between wildcards
_Blur = Callable[[str], str]  # removes differences that are not to count

# Not the ! of n!, nor the dots of "cd ..".
_KEY_ENDING = re.compile(r"[.!?](?:(?<=[\w)\"']\.)|(?<=[^\W\d]{2}[!?])[!?]*)$")
_ANSWER_ENDING = re.compile(r"(?<=[^.\s])\.$|(?<=\w{3}) \.$|(?<=[^\W\d]{2})[!?]+$")
_QUOTED = re.compile(r"([\"']) ?(.+?) ?\1|「()(.+)」")
# In "Paris (France)", but not in "print(name)" or "copper (II)".
_REMARK = re.compile(r"(?<=[^\W\d]{2}) \((?![IVX]+\))[^\W\d]{2}[\w ,.'-]*\)$|^\((?:to|the|an?)\) ")
_CODE = re.compile(r"(?i)`|code|python|sql|java|statement|command|function|print")
_BETWEEN_THINGS = re.compile("[, ]and |[,;]")
_DECIMAL = re.compile(r"(-?)(\d*)[.,](\d+)")
_NUMBER_WORDS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen twenty""".split()  # noqa: SIM905
_IN_WORDS = {str(number): word for number, word in enumerate(_NUMBER_WORDS)}


@lru_cache(maxsize=1024)
def _pattern(text: str) -> _Pattern:
    if is_longer(text, MAX_CHARACTERS):
        raise Unreadable(Phrase("It is over {0} characters: make it self-graded.", MAX_CHARACTERS))
    *parts, last = map(spelling, between_wildcards(without_delimiters(text)))
    if not parts and not last:
        raise Unreadable(Phrase("It has no visible characters."))
    return (*parts, _KEY_ENDING.sub("", last))


@lru_cache(maxsize=2048)
def _blurred(key: _Pattern, blur: _Blur) -> _Pattern:
    return tuple(map(blur, key))


@lru_cache(maxsize=16)
def _readings(answer: str, blur: _Blur) -> set[str]:
    answer = blur(answer)
    bare = _ANSWER_ENDING.sub("", answer)
    quoted = _QUOTED.fullmatch(bare)
    return {answer, bare, (quoted[2] or quoted[4]) if quoted else bare}


@lru_cache(maxsize=8)
def _rewordings(answer: str, asked: AcceptedWording) -> set[str]:
    """The keys for which a teacher would also take this answer."""
    found = set()
    for text in _readings(answer, styleless):
        if asked.asks_a_count and text in _IN_WORDS:
            found.add(_IN_WORDS[text])
        if asked.asks_a_name and text[:2].isalpha():
            found.add(f"the {text}")
            if text.startswith("the ") and text[4:6].isalpha():
                found.add(text[4:])
        if decimal := _DECIMAL.fullmatch(text):
            found.add(f"{decimal[1]}{decimal[2] or 0}.{decimal[3]}")
    return found


@lru_cache(maxsize=256)
def _things(text: str) -> list[str]:
    return sorted(_BETWEEN_THINGS.split(text))


@lru_cache(maxsize=8)
def _is_uncorrected(answer: str, question: str) -> bool:
    """Typing back a text whose capitals or punctuation were to be put right."""
    return wording(question).about_writing and answer in spelling(question[-MAX_CHARACTERS:])


def _may_have_remark(text: str) -> bool:
    return text.endswith(")") or text.startswith("(")


def _fits(text: str, pattern: Sequence[str]) -> bool:
    if len(pattern) == 1:
        return text == pattern[0]
    first, *middle, last = pattern
    place = len(first)
    for part in middle:
        if (found := text.find(part, place)) < 0:
            return False
        place = found + len(part)
    return text.startswith(first) and text.endswith(last, place)


def _matches(answer: str, key: _Pattern, blur: _Blur) -> bool:
    if blur is caseless and "I" in answer:
        blur = dotless
    pattern = _blurred(key, blur)
    return any(_fits(reading, pattern) for reading in _readings(answer, blur))


def _says_the_same(answer: str, key: str, asked: AcceptedWording) -> bool:
    if key in _rewordings(answer, asked):
        return True
    return asked.in_any_order and _things(key) in map(_things, _readings(answer, styleless))


class Text(TypedKind[_Pattern, str]):
    noun = Phrase("a short text")
    form_names = (MATCH_CASE,)

    def read_key(self, text: str, problem: Problem) -> _Pattern:
        return _pattern(text)

    def keys(self, problem: Problem) -> list[_Pattern]:
        keys = super().keys(problem)
        if "(" in problem.answer and not problem.form and not _CODE.search(problem.own_question):
            bare = (
                _REMARK.sub("", text)
                for text in self.split(problem.answer)
                if _may_have_remark(text)
            )
            keys += [self.read_key(text, problem) for text in bare]
        return keys

    def read(self, typed: str, keys: Sequence[_Pattern], problem: Problem, language: str) -> str:
        if is_longer(typed := typed.strip(), MAX_CHARACTERS):
            raise Unreadable(TOO_LONG)
        if not (answer := spelling(without_delimiters(typed))):
            raise Unreadable(Phrase("Type your answer."))
        return answer

    def equal(self, answer: str, key: _Pattern, problem: Problem) -> bool:
        if problem.form or _is_uncorrected(answer, problem.own_question):
            return _matches(answer, key, str)
        asked = wording(problem.own_question)
        if _matches(answer, key, caseless):
            return not is_another_formula(answer.removesuffix("."), key[0], asked.about_chemistry)
        return _matches(answer, key, styleless) or (
            len(key) == 1 and _says_the_same(answer, _blurred(key, styleless)[0], asked)
        )

    def near_miss(self, answer: str, key: _Pattern, problem: Problem) -> str:
        if _matches(answer, key, caseless):
            return Phrase("Check the capital letters.")
        if _matches(answer, key, unaccented):
            return Phrase("Check the accents.")
        return ""

    def as_typed(self, text: str, problem: Problem) -> str:
        return " ".join(between_wildcards(text)).strip() or "anything"

    def markdown(self, answer: str, language: str) -> str:
        return ""  # text is read as it stands, so there is nothing to show

    def key_text(self, shown: Layout, language: str) -> str:
        texts = self.split(shown.problem.answer)
        if len(texts) > 2 and all(text in texts[-1] for text in texts):
            texts = texts[-1:]  # "big; large", which lists the others
        return " or ".join(
            text
            if without_delimiters(text) != text
            else as_markdown("…".join(between_wildcards(text)))
            for text in texts[:3]
        )

    def mistakes(self, shown: Layout, rng: random.Random) -> Iterator[str]:
        yield from (rng.choice(("not sure", "no idea", "something else")), "?")
