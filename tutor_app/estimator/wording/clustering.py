"""Groups of like rows, as many as the rows call for, and units of those groups.

Two problems on one skill may share few words, yet have the same neighbours. So each is blended
with its nearest, and groups are joined for as long as their members are alike on average. Only a
sample of bounded size is compared pair by pair; then every row goes to the nearest centre.
"""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.cluster.hierarchy import fcluster, linkage, to_tree
from scipy.spatial.distance import squareform

LOOSE = -1  # the label of a row that is in no group
SAMPLE = 3000
NEIGHBOURS, BLENDS = 8, 2
ALIKE = 0.35  # the mean cosine, after blending, at which groups are one
FEWEST_MEMBERS = 3
ROUNDS = 2
BLOCK = 2000  # rows compared with the centres at a time
LEAST_LIKENESS = 0.05  # to a group's centre, for belonging to it
SAME_FORM = 0.88  # the cosine, with no weight for rarity, of groups that are one question reworded
# A group is more than chance if its members have this many words in common besides the commonest,
# or this share of all their words, or if this many of them have one word in common.
FIRM_WORDS, FIRM_SHARE, FIRM_SIZE = 1.0, 0.4, 20
LEAST_IN_FIRM_GROUPS = 0.5  # of the rows, or they are a mixed bag
MANY_GROUPS, FEWEST_UNITS, MOST_UNITS = 20, 5, 15

Labels = NDArray[np.int64]


def groups_of(
    vectors: sparse.csr_array, forms: sparse.csr_array, words: sparse.csr_array
) -> Labels:
    """Of the same rows, in arbitrary order: `forms` marks their terms, however common, and `words`
    just the telling ones."""
    sample = _sample(vectors)
    labels = np.full(vectors.shape[0], LOOSE)
    if len(sample) < 2 * FEWEST_MEMBERS:
        return labels
    sampled = vectors[sample].astype(np.float32)
    labels[sample] = _joined(_blended((sampled @ sampled.T).toarray()), ALIKE)
    for _ in range(ROUNDS):
        labels = _nearest(vectors, _without_small(labels))
    labels = _without_small(labels)
    if labels.max() > 0:
        centres = unit_rows(members_of(labels) @ forms)
        joined = _joined((centres @ centres.T).toarray(), SAME_FORM)
        labels = np.append(joined, LOOSE)[labels]
    if labels.max() < 1 or _in_firm_groups(words, labels) < LEAST_IN_FIRM_GROUPS:
        labels[:] = LOOSE
    return labels


def units_of(centres: sparse.csr_array) -> Labels:
    """A unit for each group; none while the groups are few enough to take in."""
    groups = centres.shape[0]
    labels = np.full(groups, LOOSE)
    if groups <= MANY_GROUPS:
        return labels
    centres = unit_rows(centres.sqrt())  # a group's subject shows in its lesser words too
    distance = np.sqrt(np.maximum(1 - _blended((centres @ centres.T).toarray()), 0))
    units = [to_tree(_tree(distance, "ward"))]
    while len(units) < min(round(1.2 * groups**0.5), MOST_UNITS):
        large = [
            u for u in units if u.count > 1 and min(u.left.count, u.right.count) >= FEWEST_MEMBERS
        ]
        if not large and len(units) >= FEWEST_UNITS:
            break
        widest = max(large or units, key=lambda unit: (unit.dist * unit.count, unit.count))
        units = [unit for unit in units if unit is not widest]
        units += widest.left, widest.right
    for number, unit in enumerate(units):
        labels[unit.pre_order()] = number
    return labels


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    lengths = np.sqrt(matrix.multiply(matrix).sum(1))
    return sparse.csr_array(sparse.diags_array(1 / np.maximum(lengths, 1e-12)) @ matrix)


def members_of(labels: Labels) -> sparse.csr_array:
    """Groups x rows."""
    rows = np.flatnonzero(labels != LOOSE)
    shape = labels.max(initial=LOOSE) + 1, len(labels)
    return sparse.csr_array((np.ones(len(rows)), (labels[rows], rows)), shape=shape)


def _sample(vectors: sparse.csr_array) -> NDArray[np.int64]:
    """With few copies of any one row, so that a long drill does not crowd out the rest."""
    prints = (vectors @ np.random.default_rng(0).random(vectors.shape[1])).round(9)
    order = np.argsort(prints, kind="stable")
    earlier_copies = np.arange(len(order)) - np.searchsorted(prints[order], prints[order])
    return np.sort(order[(earlier_copies <= NEIGHBOURS) & (prints[order] > 0)])[:SAMPLE]


def _blended(cosines: NDArray) -> NDArray:
    """The cosines between rows, once each is half itself and half its neighbours."""
    size, kept = len(cosines), min(NEIGHBOURS, len(cosines) - 1)
    itself = np.eye(size, dtype=cosines.dtype)
    nearest = np.argpartition(itself * 2 - cosines, kept - 1)[:, :kept].ravel()
    rows = np.repeat(np.arange(size), kept)
    links = sparse.csr_array((cosines[rows, nearest], (rows, nearest)), shape=cosines.shape)
    links += links.T
    blend = sparse.diags_array(1 / np.maximum(links.sum(1), 1e-9)) @ links + sparse.csr_array(
        itself
    )
    for _ in range(BLENDS):
        cosines = blend @ (blend @ cosines).T
    lengths = np.sqrt(np.maximum(cosines.diagonal(), 1e-9))
    return cosines / lengths / lengths[:, None]


def _tree(distance: NDArray, method: str) -> NDArray:
    return linkage(np.maximum(squareform(distance, checks=False), 0), method)


def _joined(cosines: NDArray, least: float) -> Labels:
    return fcluster(_tree(1 - cosines, "average"), 1 - least, "distance").astype(np.int64) - 1


def _without_small(labels: Labels) -> Labels:
    """The groups that remain are numbered from 0 again."""
    large = np.bincount(labels + 1, minlength=1) >= FEWEST_MEMBERS
    large[0] = False
    return np.where(large, np.cumsum(large) - 1, LOOSE)[labels + 1]


def _nearest(vectors: sparse.csr_array, labels: Labels) -> Labels:
    """A row's own group is judged without it, or no row would ever leave a small one."""
    if labels.max() == LOOSE:
        return labels
    sums = members_of(labels) @ vectors
    squares, across = sums.multiply(sums).sum(1), sparse.csr_array(sums.T)
    nearest = []
    for first in range(0, len(labels), BLOCK):
        products = (vectors[first : first + BLOCK] @ across).toarray()
        likeness, own = products / np.sqrt(squares), labels[first : first + BLOCK]
        cells = np.flatnonzero(own != LOOSE), own[own != LOOSE]
        rest = np.maximum(squares[cells[1]] - 2 * products[cells] + 1, 1e-9)
        likeness[cells] = (products[cells] - 1) / np.sqrt(rest)
        nearest.append(np.where(likeness.max(1) >= LEAST_LIKENESS, likeness.argmax(1), LOOSE))
    return np.concatenate(nearest)


def _in_firm_groups(words: sparse.csr_array, labels: Labels) -> float:
    """Any large bank has questions that share a word, such as "film", and nothing else."""
    if not words.nnz:
        return 0.0
    members = members_of(labels)
    sizes, uses = members.sum(1), members @ words
    pairs = uses.multiply(uses) - uses  # of members that both have the word
    in_common = pairs.sum(1) / (sizes * (sizes - 1))
    commonest = pairs.max(1).toarray() / (sizes * (sizes - 1))
    firm = (in_common - commonest >= FIRM_WORDS) | (in_common >= FIRM_SHARE * uses.sum(1) / sizes)
    firm |= uses.max(1).toarray() >= np.maximum(FIRM_SIZE, sizes / 2)
    return float(sizes[firm].sum() / len(labels))
