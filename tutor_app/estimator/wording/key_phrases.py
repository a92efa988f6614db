"""The phrases in a text that could name its subject."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from tutor_app.estimator.wording.languages import Lexicon
from tutor_app.estimator.wording.markup import PICTURE, SECTION, UNSPACED, WORD

Words = tuple[str, ...]  # in lower case

MAX_CHARACTERS = 600  # of each section
MOST_WORDS, MOST_IN_HEADING, LONGEST = 5, 9, 60
SECTION_WORTH = (1.0, 0.7, 0.4)  # a name from the question is the least likely to give a key away
HEADING_WORTH, VERB_WORTH, UNSURE_WORTH, LINK_WORTH = 1.8, 0.35, 0.7, 0.7
CUT_WORTH = 0.5  # for each end at which the phrase runs on in the text

_NOT_PROSE = re.compile(r"(?<!\\)\$[^$\n]*\$|<<.*?>>|\\[a-zA-Z]+|https?://\S+|^>.*", re.MULTILINE)
_HEADING = re.compile(r"\s*(?:#+ .*|\*\*[^*]+\*\*\s*)")
_TOKEN = re.compile(
    r"[\u3400-\u9fff](?![のをはがにでともやへかさしすだな])[\u3040-\u309f]+|"  # a Japanese verb
    rf"[\u3040-\u309f]+|[\u30a0-\u30ff]+|[\u0e00-\u0eff]+|[\u3400-\u9fff]"
    rf"|(?<!\d){WORD}(?:[-'’]{WORD})*(?!\w*\d)|[^\s*_]"
)
_UNSPACED, _HIRAGANA = re.compile(f"[{UNSPACED}]"), re.compile("[\u3040-\u309f]")
_ELIDED = re.compile(r"^(?:[cdjlmnst]|qu|dell|all|un)['’]")
_CLOSING = frozenset([".", ",", "?", "of", "is", "are"])


def singular(word: str) -> str:
    """Near enough to match a word with its plural, in the languages that add an s."""
    return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")


class KeyPhrases:
    """It notes how words are used as it reads, so ask for `fitness` and `shown` afterwards."""

    def __init__(self, language: Lexicon) -> None:
        self._language = language
        self._spellings = defaultdict[str, Counter[str]](Counter)
        self._proper: set[str] = set()  # seen with a capital where its neighbours had none
        self._as_verb = Counter[str]()  # less its uses as a noun
        self._nouns: set[str] = set()  # seen to end a phrase that an article began
        self.headings: set[Words] = set()
        self.telling = cache(self._telling)

    def of(self, text: str) -> dict[Words, float]:
        """Each with the worth of its best place in the text."""
        found: dict[Words, float] = {}
        for section, worth in zip(text.split(SECTION), SECTION_WORTH, strict=False):
            prose = _NOT_PROSE.sub(" . ", PICTURE.sub(" . ", section)[:MAX_CHARACTERS])
            for line in filter(None, prose.splitlines()):
                for words, fit in self._in_line(line):
                    found[words] = max(found.get(words, 0), worth * fit)
        return found

    def fitness(self, words: Words) -> float:
        """A name is best a short noun phrase."""
        verb = any(self._as_verb[word] > 0 for word in words if self.telling(word))
        verb |= words[-1].endswith(self._language.not_nouns)
        links = sum(not self.telling(word) for word in words)
        noun = not self._nouns or singular(words[-1]) in self._nouns
        return VERB_WORTH**verb * UNSURE_WORTH ** (not noun) * LINK_WORTH**links

    def shown(self, words: Words) -> str:
        spelled = [max(own := self._spellings[word], key=own.__getitem__) for word in words]
        mixed = self._language.code == "en" and any(
            w.islower() and self.telling(w) for w in spelled
        )
        if mixed or (words in self.headings and self._language.code != "de"):
            spelled = [w.lower() if w.istitle() and w not in self._proper else w for w in spelled]
        text = _ELIDED.sub("", " ".join(spelled))
        return re.sub(f"(?<=[{UNSPACED}]) | (?=[{UNSPACED}])", "", text)

    def _telling(self, word: str) -> bool:
        if _UNSPACED.match(word):
            return word not in self._language.stop_words and not _HIRAGANA.search(word)
        stem = re.split("['’]", _ELIDED.sub("", word))[0]
        return len(stem) > 2 and stem not in self._language.stop_words

    def _in_line(self, line: str) -> Iterator[tuple[Words, float]]:
        heading = bool(_HEADING.fullmatch(line))
        written = _TOKEN.findall(line.lstrip("# "))
        words = tuple(map(str.lower, written))
        telling = [*map(self.telling, words), False]
        self._note_uses(written, heading)
        places = [place for place, tells in enumerate(telling) if tells]
        for at, first in enumerate(places):
            links = 0
            for before, last in zip([first, *places[at:]], places[at:], strict=False):
                between = words[before + 1 : last]
                links += bool(between)
                if not self._language.links.issuperset(between) or last - first >= MOST_WORDS:
                    break
                phrase = words[first : last + 1]
                if links < 2 and 1 < sum(map(len, phrase)) < LONGEST:
                    yield phrase, CUT_WORTH ** (telling[first - 1] + telling[last + 1])
        if heading and places:
            whole = words[places[0] : places[-1] + 1]
            plain = all(word[0].isalpha() for word in whole)
            if plain and len(whole) <= MOST_IN_HEADING and len(" ".join(whole)) <= LONGEST:
                self.headings.add(whole)
                yield whole, HEADING_WORTH

    def _note_uses(self, written: list[str], heading: bool) -> None:
        """A capital says little in a heading or at the start of a sentence, except in German."""
        language, opened = self._language, 0
        for before, word, after in zip([".", *written], written, [*written[1:], "."], strict=False):
            key = word.lower()
            if before[0].isalpha() and not heading:
                self._spellings[key][word] += 100 if word != key else 300
                if word != key and before.islower() and self.telling(key) and not after.istitle():
                    self._proper.add(word)
            else:
                self._spellings[key][key if word.istitle() and language.code != "de" else word] += 1
            opened = self.telling(key) * (
                1 if before.lower() in language.articles else opened and opened + 1
            )
            if opened and not self.telling(after.lower()) and (opened == 1 or after in _CLOSING):
                self._nouns.add(singular(key))
            if before.lower() in language.articles:
                self._as_verb[key] -= 2
            elif after in language.articles or before.lower() in language.before_verbs:
                self._as_verb[key] += 1
