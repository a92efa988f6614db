"""Texts as counts of their terms: stems, signs, and pairs of those."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from tutor_app.estimator.wording.languages import Lexicon, language_of
from tutor_app.estimator.wording.markup import NUMBER, SECTION, SIGNS, UNSPACED, WORD, plain
from tutor_app.estimator.wording.sums import OPERATION_NAMES, operation_in

SECTION_WEIGHTS = (1.0, 1.0, 0.5)
STEM = 6  # letters; cutting a word short joins its forms in most languages
PAIR_WEIGHT = 0.7
OPERATION_WEIGHT = 5.0  # a sum is about its operation, in whatever words it is put

_TOKEN = re.compile(rf"{WORD}|\\[a-z]+|{NUMBER}|(?<=\d)\.(?=\d)|[-+×÷*·/^=<>%−√{UNSPACED}]")
_UNSPACED = re.compile(f"[{UNSPACED}]")


class Terms(NamedTuple):
    counts: sparse.csr_array  # texts x terms
    asked: sparse.csr_array  # the same, of the questions alone
    weights: NDArray[np.float64]  # of each term, whatever its rarity
    telling: NDArray[np.bool_]  # the single words and signs, without stop words
    language: Lexicon


def terms_of(texts: Sequence[str]) -> Terms:
    tokens = defaultdict[str, int](count().__next__)
    found, sections = list[int](), list[tuple[int, int, int]]()
    for row, text in enumerate(texts):
        for place, section in enumerate(text.split(SECTION, len(SECTION_WEIGHTS) - 1)):
            own = _TOKEN.findall(plain(section).lower())
            found += map(tokens.__getitem__, own)
            sections.append((row, place, len(own)))
        if operation := operation_in(text.partition(SECTION)[0]):
            found.append(tokens[operation])
            sections.append((row, 0, 1))
    read = np.array(found, dtype=np.int64)
    uses = zip(tokens, np.bincount(read).tolist(), strict=True)
    language = language_of(Counter({token: n for token, n in uses if _is_word(token)}))
    stems = defaultdict[str, int](count().__next__)
    stem_of = np.array([stems[_stem(token)] for token in tokens], dtype=np.int64)
    singles, table = stem_of[read], np.array(sections, dtype=np.int64).reshape(-1, 3)
    section_of = np.repeat(np.arange(len(table)), table[:, 2])
    joined = section_of[1:] == section_of[:-1]
    pairs, paired = np.unique(
        (singles[:-1] * len(stems) + singles[1:])[joined], return_inverse=True
    )
    rows, places = table[:, :2].astype(np.int32)[np.append(section_of, section_of[1:][joined])].T
    terms = np.concatenate([singles, len(stems) + paired], dtype=np.int32)
    shape, first = (len(texts), len(stems) + len(pairs)), places == 0
    counts = sparse.csr_array((np.array(SECTION_WEIGHTS)[places], (rows, terms)), shape=shape)
    asked = sparse.csr_array((np.ones(first.sum()), (rows[first], terms[first])), shape=shape)
    weights = [OPERATION_WEIGHT if stem in OPERATION_NAMES else 1.0 for stem in stems]
    weights += [PAIR_WEIGHT] * len(pairs)
    telling = np.zeros(len(weights), dtype=np.bool_)
    telling[stem_of[[token not in language.stop_words for token in tokens]]] = True
    return Terms(counts, asked, np.array(weights), telling, language)


def _is_word(token: str) -> bool:
    return token[0].isalpha() and token not in OPERATION_NAMES


def _stem(token: str) -> str:
    """All numbers are alike, and so are all letters that stand for one."""
    if token[0].isdigit() or token.startswith("<<"):
        return "#"
    if len(token) == 1 and _is_word(token) and not _UNSPACED.match(token):
        return "x"
    return token if token in OPERATION_NAMES else SIGNS.get(token) or token[:STEM]
