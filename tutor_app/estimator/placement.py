"""An adaptive test of which skills are held, which makes use of their order. It needs numpy alone.

The belief is a crowd of imagined learners. Each has got some way through the bank, and has reached
a skill only if they have reached all before it. To reach a skill is nearly always to hold it. An
answer reweighs the crowd, which is then redrawn and stirred so that it stays varied. The draws are
seeded, so the same answers always give the same belief.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor_app.estimator.chances import logistic

Mask = NDArray[np.bool_]

MOST_PROBLEMS = 30
UNLIKELY, LIKELY, _VERY_LIKELY, SURE = 0.12, 0.65, 0.8, 0.94
_SETTLED = 0.975  # more than the order alone can give, so spare questions go to checking it
# By Ville's inequality, at most one guesser in so many ever has a record this convincing.
_ODDS_AGAINST_GUESSING = 500
_SLIP, _NEEDLESS_SKIP = 0.1, 0.05
_FLUKE = 0.02  # beyond the blind chance: even a typed answer can be hit upon
_PART_KNOWN, _PART_KNOWN_IF_LOOSE = 0.06, 0.4  # of the problems of a skill that is not held
_HELD_IF_REACHED, _HELD_IF_NOT = 0.97, 0.03
_WORTH_ASKING, _PROOF_WORTH = 0.01, 0.3  # in bits
_NEARLY_BEST = 0.9
_CROWD, _STIRS, _REDRAWN, _DRIFT = 800, 6, 0.15, 0.08


class Syllabus(NamedTuple):
    """What a test is about. Skills are in the bank's own order."""

    needs: Mask  # [problem, skill]
    guess: NDArray[np.float64]  # each problem's blind chance
    before: Mask  # [skill, earlier skill], however much earlier
    wanted: Mask  # the skills to find out about
    loose: Mask  # mere groups of problems, in which one says little of the next


class PlacementTest:
    def __init__(self, syllabus: Syllabus, held: Mask, vouched_for: Mask) -> None:
        """`held` are beyond doubt. An earlier test has `vouched_for` others, which may yet fail."""
        needs, guess, before, wanted, loose = self._syllabus = syllabus
        self.outcomes: list[tuple[int, bool | None]] = []
        self._wanted, self._vouched_for = wanted & ~held, vouched_for
        self._implies = (before | np.eye(len(before), dtype=np.bool_)).astype(np.float32)
        self._taken_as_reached = held @ self._implies > 0
        self._log_odds = np.where(held, 10.0, 0.0)  # from each skill's own answers
        self._against_guessing = 0.0
        # The successes that a skill must have behind it: its own, or on what comes after it.
        sizes = needs.sum(axis=0)
        proofs = np.where(loose, np.minimum(np.sqrt(sizes).clip(4, 15).round(), sizes), 1)
        self._owed = np.where(vouched_for | held, 0, proofs)
        self._most = min(MOST_PROBLEMS, 6 + 2 * int(proofs[self._wanted].sum()))

        part = np.where(needs[:, loose].any(axis=1), _PART_KNOWN_IF_LOOSE, _PART_KNOWN)
        self._luck = np.minimum(guess + (1 - guess) * part, 0.8)
        # Problems with the same skills and the same luck tell the same, and are weighed once.
        traits = np.column_stack((np.packbits(needs, axis=1), (255 * self._luck).astype(np.uint8)))
        rows = np.ascontiguousarray(traits).view(f"V{traits.shape[1]}").ravel()
        _, self._examples, self._sort_of = np.unique(rows, return_index=True, return_inverse=True)

        self._rng = np.random.default_rng(0)
        place = np.linspace(0, 1, len(before), dtype=np.float32)
        depth = _depths(before)
        rank = (np.sort(depth).searchsorted(depth) + (np.bincount(depth)[depth] / 2)) / len(depth)
        self._lateness = np.array([rank, place], dtype=np.float32)
        self._traits = self._rng.random((_CROWD, 3), dtype=np.float32)
        self._dice = self._rng.random((_CROWD, len(before)), dtype=np.float32)
        self._reached = self._reached_by(self._traits, self._dice)

    @property
    def probability(self) -> NDArray[np.float64]:
        """That each skill is held."""
        return self._holding().mean(axis=0, dtype=np.float64)

    def known(self, at_least: float = LIKELY) -> Mask:
        """The skills to place out."""
        chance = self.probability
        missed = self._implies @ (self._log_odds < 0) > 0  # itself, or one before it
        refuted = self._wanted & (chance < np.where(missed, LIKELY, UNLIKELY))
        return (self._passing(at_least) & self._convincing) | (self._vouched_for & ~refuted)

    def observe(self, problem: int, right: bool | None) -> None:
        """None stands for "I don't know"."""
        self.outcomes.append((problem, right))
        skills, luck = np.flatnonzero(self._syllabus.needs[problem]), self._luck[problem]
        blind = min(self._syllabus.guess[problem] + _FLUKE, luck)
        able, unable, guessing = {
            True: (1 - _SLIP, luck, blind),
            False: (_SLIP, 1 - luck, 1 - blind),
            None: (_NEEDLESS_SKIP, 1.0, 1.0),
        }[right]
        holding = self._holding()[:, skills].astype(np.float64)
        all_held = holding.prod(axis=1)
        self._against_guessing += math.log((unable + (able - unable) * all_held.mean()) / guessing)
        # Each skill takes the credit or the blame as far as the problem's others are held.
        others = all_held.sum() / holding.sum(axis=0)
        before = self._fit(self._reached)
        self._log_odds[skills] += np.log1p((able / unable - 1) * others)
        if right:
            self._owed = (self._owed - self._implies[skills].any(axis=0)).clip(0)
        self._redraw(np.exp(self._fit(self._reached) - before))

    def next_problem(self, preference: NDArray[np.float64]) -> int | None:
        """The most preferred of those that tell the most, or None when the test is over.

        A problem with no preference is not asked.
        """
        chance, askable = self.probability, preference > 0
        settled = (chance < UNLIKELY) | (self._passing(_SETTLED) & self._convincing) | ~self._wanted
        if settled.all() or len(self.outcomes) >= self._most or not askable.any():
            return None
        sorts = np.unique(self._sort_of[askable])
        worth = np.zeros(len(self._examples))
        worth[sorts] = self._worth(self._examples[sorts])
        if worth.max() < _WORTH_ASKING:
            return None
        return int((preference * (worth >= _NEARLY_BEST * worth.max())[self._sort_of]).argmax())

    @property
    def _convincing(self) -> bool:
        return self._against_guessing >= math.log(_ODDS_AGAINST_GUESSING)

    def _passing(self, at_least: float) -> Mask:
        chance, shown = self.probability, self._owed == 0
        if len(self.outcomes) >= MOST_PROBLEMS:
            # An order may have more ends than a test has problems. One that there was no room
            # for is judged by the skills before it and beside it.
            grounded = (self._syllabus.before & shown).any(axis=1) & ~self._syllabus.loose
            shown |= grounded & (chance >= _VERY_LIKELY) & (self._log_odds >= 0)
        return self._wanted & (chance >= at_least) & shown

    def _worth(self, problems: NDArray[np.int64]) -> NDArray[np.float64]:
        """The doubt that each would remove, and the proofs that it would supply."""
        holding, needs = self._holding(), self._syllabus.needs[problems].astype(np.float32)
        chance, luck = holding.mean(axis=0), self._luck[problems, None]
        all_held = np.exp(needs @ np.log(holding).T)  # [problem, learner]
        able = all_held.mean(axis=1, keepdims=True)
        able_and_held = np.where(needs, able, all_held @ holding / _CROWD)
        right = luck + (1 - _SLIP - luck) * able
        right_and_held = luck * chance + (1 - _SLIP - luck) * able_and_held
        doubt = right * _doubt(right_and_held / right)
        doubt += (1 - right) * _doubt((chance - right_and_held) / (1 - right))
        proofs = (needs @ self._implies > 0) * right_and_held * (self._owed > 0) * (chance > 0.5)
        worth = (_doubt(chance) - doubt + _PROOF_WORTH * proofs / self._owed.clip(1)) @ self._wanted
        if not self._convincing and self._passing(SURE).any():
            worth += (right * np.log2(right / luck)).clip(0).ravel()
        return worth

    def _holding(self) -> NDArray[np.float32]:
        """[learner, skill]: the chance that it is held."""
        usual = np.array([[_HELD_IF_NOT], [_HELD_IF_REACHED]])
        chances = logistic(np.log(usual / (1 - usual)) + self._log_odds).astype(np.float32)
        return chances[0] + self._reached * (chances[1] - chances[0])

    def _fit(self, reached: Mask) -> NDArray[np.float64]:
        """Each learner's log likelihood, but for a constant."""
        more = np.expm1(self._log_odds)
        return reached @ (np.log1p(_HELD_IF_REACHED * more) - np.log1p(_HELD_IF_NOT * more))

    def _reached_by(self, traits: NDArray[np.float32], dice: NDArray[np.float32]) -> Mask:
        """Learners differ in how far they have got, how evenly, and whether they went by the
        depth of the skills or by the bank's order."""
        progress, unevenness, bookishness = traits.T[:, :, None]
        spread = 0.01 + unevenness**3
        front = progress * (1.1 + 7 * spread) - 0.05 - 2.5 * spread
        by_depth, by_place = self._lateness
        lateness = by_depth + (2 * bookishness - 0.7).clip(0, 1) * (by_place - by_depth)
        stopped = (
            2 * dice - 1 > np.tanh((front - lateness) / (2 * spread))
        ) & ~self._taken_as_reached
        return stopped.astype(np.float32) @ self._implies.T == 0

    def _redraw(self, weights: NDArray[np.float64]) -> None:
        """Systematic resampling, then Metropolis moves whose proposals keep to the prior."""
        rng, total = self._rng, weights.cumsum()
        kept = total.searchsorted((np.arange(_CROWD) + 0.5) / _CROWD * total[-1])
        traits, dice, reached = self._traits[kept], self._dice[kept], self._reached[kept]
        for stir in range(_STIRS):
            new_traits, new_dice = traits, dice
            if stir % 3 == 0:
                drifted = traits + _DRIFT * rng.standard_normal(traits.shape, dtype=np.float32)
                new_traits = 1 - np.abs(1 - np.abs(drifted))
            else:
                draws = rng.random(dice.shape, dtype=np.float32) / _REDRAWN
                new_dice = np.where(draws < 1, draws, dice)
            moved = self._reached_by(new_traits, new_dice)
            taken = self._fit(moved) - self._fit(reached) > -rng.exponential(size=_CROWD)
            for old, new in ((traits, new_traits), (dice, new_dice), (reached, moved)):
                old[taken] = new[taken]
        self._traits, self._dice, self._reached = traits, dice, reached


def _depths(before: Mask) -> NDArray[np.int64]:
    """The longest run of skills before each."""
    depth = np.zeros(len(before), dtype=np.int64)
    for skill in np.argsort(before.sum(axis=1)):
        depth[skill] = depth[before[skill]].max(initial=-1) + 1
    return depth


def _doubt(chance: NDArray) -> NDArray:
    """Entropy, in bits."""
    chance = chance.astype(np.float64).clip(1e-6, 1 - 1e-6)
    return -chance * np.log2(chance) - (1 - chance) * np.log2(1 - chance)
