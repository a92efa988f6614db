"""Texts as TF-IDF vectors, and all that is asked of them."""

import zlib
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from tutor_app.estimator.wording.clustering import Labels, groups_of, unit_rows, units_of
from tutor_app.estimator.wording.naming import Naming
from tutor_app.estimator.wording.terms import terms_of

BANK_WIDE = 0.8  # a word that is in more of the texts tells none from another
NEIGHBOURS = 10
BLOCK = 200  # texts compared with the others at a time


class WordVectors:
    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = texts
        counts, asked, weights, telling, self.language = terms_of(texts)
        spread = (counts > 0).sum(0)
        self._words = (counts[:, telling & (spread <= BANK_WIDE * len(texts))] >= 1).astype(float)
        times = counts.data
        counts.data = np.where(times > 1, 1 + np.log(times), times)
        shared = spread > 1
        # A question such as "Which is true?" says nothing without its choices.
        vague = sparse.diags_array((asked[:, telling] > 0).sum(1) <= 1, dtype=float)
        self._forms = ((asked + vague @ counts)[:, shared] > 0) @ sparse.diags_array(
            weights[shared]
        )
        rarity = np.log((len(texts) + 1) / spread[shared])
        self._vectors = unit_rows(counts[:, shared] @ sparse.diags_array(weights[shared] * rarity))

    def groups(self) -> Labels:
        """A group for each text, numbered from 0, or `LOOSE`. In a mixed bag all are loose."""
        labels, order = np.empty(len(self._texts), dtype=np.int64), self._order
        labels[order] = groups_of(self._vectors[order], self._forms[order], self._words[order])
        return labels

    def units(self, members: NDArray[np.bool_]) -> Labels:
        """A unit for each group, numbered from 0. A few groups need none, and are all `LOOSE`."""
        return units_of(self._centres(members))

    def likeness(self, members: NDArray[np.bool_]) -> NDArray[np.float64]:
        """The cosine between each text and the centre of each group; both are texts x groups."""
        return (self._vectors @ self._centres(members).T).toarray()

    def neighbours(self, among: NDArray[np.int64]) -> sparse.csr_array:
        """Texts x texts: weights, summing to at most 1, on each one's likest others in `among`."""
        count, blocks = self._vectors.shape[0], []
        for first in range(0, count, BLOCK):
            rows = np.arange(first, min(first + BLOCK, count))
            likeness = (self._vectors[rows] @ self._vectors[among].T).toarray()
            likeness[rows[:, None] == among] = 0
            ranked = np.sort(likeness, axis=1)
            last, usual = (
                ranked[:, -min(NEIGHBOURS, len(among)), None],
                ranked[:, len(among) // 4, None],
            )
            # A text that is as like nearly all the others has no neighbours.
            weights = np.where((likeness >= last) & (likeness > usual + 1e-9), likeness**2, 0)
            blocks.append(sparse.csr_array(weights / np.maximum(weights.sum(1), 1e-9)[:, None]))
        return sparse.vstack(blocks) @ sparse.eye_array(count, format="csr")[among]

    def names(self, members: NDArray[np.bool_]) -> list[str]:
        """For each group, a phrase that sets it apart; empty where its texts have none."""
        return self.naming(members).of_groups(())

    def naming(self, members: NDArray[np.bool_]) -> Naming:
        groups = [[self._texts[i] for i in self._order[own]] for own in members[self._order].T]
        return Naming(groups, self.language)

    @cached_property
    def _order(self) -> NDArray[np.int64]:
        """An arbitrary one that depends on the texts alone, so that shuffling changes nothing."""
        return np.argsort([zlib.crc32(text.encode(errors="replace")) for text in self._texts])

    def _centres(self, members: NDArray[np.bool_]) -> sparse.csr_array:
        return unit_rows(sparse.csr_array(members.T, dtype=float) @ self._vectors)
