"""Groups of problems with similar wording: TF-IDF vectors, clustered by direction."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

MAX_GROUPS = 40
MAX_CHARACTERS = 2000  # of each text
RESTART_BUDGET = 3000  # restarts times texts
ROUNDS = 20
NAME_WORDS, LONG_WORD = 2, 8
NEIGHBOURS = 10
BLOCK = 200  # texts compared with the others at a time

# Scripts written without spaces are read a character at a time; pairs then stand for words.
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"[{_UNSPACED}]|\\[a-z]+|[^\W\d_{_UNSPACED}]+|#|[-+×÷*/^=<>%−√]")
# A drill's problems may differ in nothing else, and then these name its groups.
_SIGNS = {sign: sign for sign in "+−×÷/^%√"} | {"-": "−", "*": "×", r"\times": "×", r"\cdot": "×"}
_SIGNS |= {r"\div": "÷", r"\frac": "/", r"\sqrt": "√"}
_NOISE = re.compile(r"!\[[^\]]*\]\([^)]*\)")
_NUMBER = re.compile(r"<<.*?>>|\d+")


class WordVectors:
    def __init__(self, texts: Sequence[str]) -> None:
        counts = [Counter(_terms(text)) for text in texts]
        spread = Counter(term for count in counts for term in count)
        self._terms = [term for term, texts_with in spread.items() if texts_with > 1]
        column = {term: index for index, term in enumerate(self._terms)}
        rows = [[(column[t], n) for t, n in count.items() if t in column] for count in counts]
        columns, times = np.array([c for row in rows for c in row], dtype=np.int64).reshape(-1, 2).T
        rarity = np.log(len(texts) / np.array([spread[term] for term in self._terms], dtype=float))
        weights = sparse.csr_array(
            ((1 + np.log(times)) * rarity[columns], columns, np.cumsum([0, *map(len, rows)])),
            shape=(len(texts), len(self._terms)),
        )
        self._vectors = _unit_rows(weights)

    def groups(self, count: int | None = None, seed: int = 0) -> NDArray[np.int64]:
        """A group for each text, numbered from 0: spherical k-means, the best of some starts."""
        texts = self._vectors.shape[0]
        count = count or int(np.clip(np.sqrt(texts / 2.5), 1, MAX_GROUPS))
        rng = np.random.default_rng(seed)
        runs = [self._cluster(count, rng) for _ in range(min(20, 1 + RESTART_BUDGET // texts))]
        return np.unique(max(runs, key=lambda run: run[0])[1], return_inverse=True)[1]

    def likeness(self, members: NDArray[np.bool_]) -> NDArray[np.float64]:
        """The cosine between each text and the centre of each group; both are texts x groups."""
        return self._vectors @ self._centres(members).T

    def neighbours(self, among: NDArray[np.int64]) -> sparse.csr_array:
        """Texts x texts: weights, summing to at most 1, on each one's likest others in `among`."""
        count, blocks = self._vectors.shape[0], []
        for first in range(0, count, BLOCK):
            rows = np.arange(first, min(first + BLOCK, count))
            likeness = (self._vectors[rows] @ self._vectors[among].T).toarray()
            likeness[rows[:, None] == among] = 0
            last = np.sort(likeness, axis=1)[:, -min(NEIGHBOURS, len(among)), None]
            weights = np.where(likeness >= last, likeness**2, 0)
            blocks.append(sparse.csr_array(weights / np.maximum(weights.sum(1), 1e-9)[:, None]))
        return sparse.vstack(blocks) @ sparse.eye_array(count, format="csr")[among]

    def names(self, members: NDArray[np.bool_]) -> list[str]:
        """For each group, the words that set it apart; empty where there are none."""
        words = np.array([_is_word(term) or term in _SIGNS for term in self._terms], dtype=np.bool_)
        present = (self._vectors > 0).astype(float)
        inside = (sparse.csr_array(members.T, dtype=float) @ present).toarray()
        share_of_group = inside / np.maximum(members.sum(0), 1)[:, None]
        share_of_uses = inside / np.maximum(present.sum(0), 1)
        # Length favours "denominator" over "both", in any language and with no list of stop words.
        lengths = np.minimum([len(_SIGNS.get(term, term)) for term in self._terms], LONG_WORD)
        apart = share_of_group * share_of_uses**2 * words * lengths**2
        best = np.argsort(-apart, axis=1)[:, :NAME_WORDS]
        return [
            ", ".join(_shown(self._terms[term]) for term in terms if row[term] > 0)
            for row, terms in zip(apart, best, strict=True)
        ]

    def _cluster(self, count: int, rng: np.random.Generator) -> tuple[float, NDArray[np.int64]]:
        labels = self._spread_start(count, rng)
        for _ in range(ROUNDS):
            likeness = self.likeness(labels[:, None] == np.arange(count))
            labels, before = likeness.argmax(1), labels
            if (labels == before).all():
                break
        return float(likeness.max(1).sum()), labels

    def _spread_start(self, count: int, rng: np.random.Generator) -> NDArray[np.int64]:
        """As in k-means++, each first member is drawn from the texts unlike those so far."""
        likeness = np.zeros((self._vectors.shape[0], count))
        for group in range(count):
            distance = (1 - likeness.max(1)) ** 2 + 1e-12
            first = rng.choice(len(distance), p=distance / distance.sum())
            likeness[:, group] = self._vectors @ self._vectors[[first]].toarray()[0]
        return likeness.argmax(1)

    def _centres(self, members: NDArray[np.bool_]) -> NDArray[np.float64]:
        return _unit_rows(sparse.csr_array(members.T, dtype=float) @ self._vectors).toarray()


def _terms(text: str) -> list[str]:
    plain = _NUMBER.sub("#", _NOISE.sub(" picture ", text[:MAX_CHARACTERS].casefold()))
    tokens = _TOKEN.findall(plain)
    return [*tokens, *(f"{first} {second}" for first, second in pairwise(tokens))]


def _is_word(term: str) -> bool:
    return (term.isalpha() and len(term) > 3) or bool(re.fullmatch(rf"[{_UNSPACED}] \w", term))


def _shown(term: str) -> str:
    return _SIGNS.get(term) or term.replace(" ", "")


def _unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    lengths = np.sqrt(matrix.multiply(matrix).sum(1))
    return sparse.csr_array(sparse.diags_array(1 / np.maximum(lengths, 1e-12)) @ matrix)
