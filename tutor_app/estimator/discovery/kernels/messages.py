"""Exact messages over all 2^skills states of one learner: the recursion that both methods share.

With `best` it keeps the likeliest path (max-product, Viterbi); without, it adds up every path
(sum-product, forward-backward). A state is a bit mask of held skills, and eight neighbouring states
make one vector, so the three lowest skills move within a vector and the rest between vectors.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor_app.estimator.discovery.answers import Answers
from tutor_app.estimator.discovery.kernels.compiling import helper, inlined
from tutor_app.estimator.discovery.kernels.lanes import filled, first_lane, flipped, lanes, larger
from tutor_app.estimator.histories import HELPED, RIGHT

INNER_SKILLS = 3
WIDTH = (0,) * (1 << INNER_SKILLS)
# No state falls further than this behind the best one, so that products never underflow.
FLOOR = 1e-130
# moves[skill]: the weight of staying in a state, of learning from it, and of having learned into it
STAY, LEARN_FROM, LEARN_INTO = 0, 1, 2
# fresh[learner]: `forward` is up to date as far as one answer, and `backward` from another
FORWARD_TO, BACKWARD_FROM = 0, 1


class Chains(NamedTuple):
    """The model, and every learner's messages. [states] stands for [states / 8, 8]."""

    best: bool
    needs: NDArray[np.int64]  # [problems]: bit masks
    knows: NDArray[np.float64]  # [needs, states]: how far up the answer curve a state is
    ends: NDArray[np.float64]  # [problems, 2]: the chance of a right answer at the curve's ends
    moves: NDArray[np.float64]  # [at least 3 skills, 3, 8]
    forward: NDArray[np.float64]  # [answers, states]: the answers before this one
    backward: NDArray[np.float64]  # [answers, states]: this answer and those after it
    fresh: NDArray[np.int64]  # [learners, 2]


@inlined
def combined(left: Any, right: Any, best: bool) -> Any:
    return larger(left, right) if best else left + right


@inlined
def learned(same: Any, other: Any, stay: Any, learn: Any, best: bool) -> Any:
    """From a state's own weight, and that of the state which differs in the practised skill."""
    return combined(same * stay, other * learn, best)


@inlined
def across(vector: Any, best: bool) -> float:
    vector = combined(vector, flipped(vector, 4), best)
    vector = combined(vector, flipped(vector, 2), best)
    return first_lane(combined(vector, flipped(vector, 1), best))


@inlined
def answer_line(answers: Answers, chains: Chains, answer: int) -> tuple[float, float]:
    """The outcome's chance is base + rise * knows."""
    problem, outcome = answers.problem[answer], answers.outcome[answer]
    low, high = chains.ends[problem, 0], chains.ends[problem, 1]
    if outcome == HELPED:
        return 1.0, 0.0
    return (low, high - low) if outcome == RIGHT else (1 - low, low - high)


@inlined
def practise(source: Any, target: Any, moves: Any, skill: int, onward: bool, best: bool) -> None:
    """One chance to learn one skill, forwards or backwards in time. `target` may be `source`."""
    stay, learn = moves[skill, STAY], moves[skill, LEARN_INTO if onward else LEARN_FROM]
    if skill == 0:
        for part in range(len(source)):
            target[part] = learned(source[part], flipped(source[part], 1), stay, learn, best)
    elif skill == 1:
        for part in range(len(source)):
            target[part] = learned(source[part], flipped(source[part], 2), stay, learn, best)
    elif skill == 2:
        for part in range(len(source)):
            target[part] = learned(source[part], flipped(source[part], 4), stay, learn, best)
    else:
        bit = 1 << (skill - INNER_SKILLS)
        for pair in range(len(source) // 2):
            without = np.uint64(pair + (pair & -bit))
            holding = without + np.uint64(bit)
            missing, held = source[without], source[holding]
            if onward:
                target[without] = missing * stay
                target[holding] = combined(held, missing * learn, best)
            else:
                target[without] = learned(missing, held, stay, learn, best)
                target[holding] = held


@helper
def advance(
    answers: Answers, chains: Chains, answer: int, needs: int, onward: bool, pair: Any
) -> float:
    """Carries a message through one answer, from `pair[0]` to `pair[1]`; gives what it divided by.

    A learner's last answer has no learning after it, and needs no message from behind.
    """
    source, target = pair
    moves, knows = lanes(chains.moves, WIDTH), lanes(chains.knows, WIDTH)[needs]
    last = answer + 1 == answers.starts[answers.learner[answer] + 1]
    base, rise = answer_line(answers, chains, answer)
    peak = filled(target, 0.0)
    for part in range(len(target)):
        value = filled(target, 1.0) if last and not onward else source[part]
        peak = larger(peak, value)
        target[part] = value * (base + rise * knows[part]) if onward else value
    for skill in range(0 if last else len(moves)):
        if needs >> skill & 1:
            practise(target, target, moves, skill, onward, chains.best)
    scale = 1 / across(peak, True)
    for part in range(len(target)):
        value = target[part] if onward else target[part] * (base + rise * knows[part])
        target[part] = larger(value * scale, FLOOR)
    return 1 / scale


@helper
def refresh(answers: Answers, chains: Chains, learner: int, first: int, last: int) -> None:
    """Brings `forward[first]` and `backward[last]` up to date, redoing only what went stale."""
    forward, backward = lanes(chains.forward, WIDTH), lanes(chains.backward, WIDTH)
    for onward in True, False:
        side, step = (FORWARD_TO, 1) if onward else (BACKWARD_FROM, -1)
        messages = forward if onward else backward
        reached = chains.fresh[learner, side]
        for _ in range(first - reached if onward else reached - last):
            answer = reached if onward else reached - 1
            pair = messages[min(reached, len(messages) - 1)], messages[reached + step]
            advance(answers, chains, answer, chains.needs[answers.problem[answer]], onward, pair)
            reached += step
        chains.fresh[learner, side] = reached
