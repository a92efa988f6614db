"""What the samplers ask of the exact messages: candidates' weights, paths, and marginals."""

from math import log
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor_app.estimator.discovery.answers import Answers
from tutor_app.estimator.discovery.kernels.atomics import claim, count_one, read
from tutor_app.estimator.discovery.kernels.compiling import helper, inlined, kernel
from tutor_app.estimator.discovery.kernels.lanes import filled, flipped, lanes
from tutor_app.estimator.discovery.kernels.messages import (
    BACKWARD_FROM,
    FORWARD_TO,
    INNER_SKILLS,
    LEARN_FROM,
    STAY,
    WIDTH,
    Chains,
    across,
    advance,
    answer_line,
    combined,
    learned,
    practise,
    refresh,
)

FACTOR, LOG = 0, 1
CLAIMED, FINISHED, DRAWN = 0, 8, 16  # counters, each on a cache line of its own


class Sweep(NamedTuple):
    candidates: NDArray[np.int64]  # ascending bit masks
    # Candidates are weighed eight at a time: one group shares its skills beyond the inner three.
    # With its lowest skill dropped, a group is another group.
    groups: NDArray[np.int64]  # [groups, 3]: the shared skills' mask, how many, and the lowest
    places: NDArray[np.int64]  # each candidate's place among the groups' eights
    # [problems, blocks + 1], into `by_problem`: each block of learners' answers to the problem
    blocks: NDArray[np.int64]
    block_weights: NDArray[np.float64]  # [blocks, places, 2]: a factor, and a log to add to its log
    log_weights: NDArray[np.float64]  # [problems, candidates]: the answers' log likelihoods
    bias: NDArray[np.float64]  # [problems, candidates]: the log prior, with Gumbel noise


@inlined
def _multiply(weights: Any, place: int, factor: float) -> None:
    """Logs are slow, so one is taken only when the product nears the limits of a float."""
    product = weights[place, FACTOR] * factor
    if not 1e-30 < product < 1e30:
        weights[place, LOG] += log(product)
        product = 1.0
    weights[place, FACTOR] = product


@inlined
def _weigh_group(forward: Any, behind: Any, curves: Any, line: Any, moves: Any, best: bool) -> Any:
    """forward * answer * learning * backward, for each of the eight sets of inner skills."""
    stay0, learn0, stay1, learn1, stay2, learn2 = moves
    t0 = t1 = t2 = t3 = t4 = t5 = t6 = t7 = filled(forward, 0.0)
    for part in range(len(forward)):
        base, rise = forward[part] * line[0], forward[part] * line[1]
        b0 = behind[part]
        b4 = learned(b0, flipped(b0, 4), stay2, learn2, best)
        b2 = learned(b0, flipped(b0, 2), stay1, learn1, best)
        b6 = learned(b4, flipped(b4, 2), stay1, learn1, best)
        b1 = learned(b0, flipped(b0, 1), stay0, learn0, best)
        b3 = learned(b2, flipped(b2, 1), stay0, learn0, best)
        b5 = learned(b4, flipped(b4, 1), stay0, learn0, best)
        b7 = learned(b6, flipped(b6, 1), stay0, learn0, best)
        t0 = combined(t0, b0 * (base + rise * curves[0, part]), best)
        t1 = combined(t1, b1 * (base + rise * curves[1, part]), best)
        t2 = combined(t2, b2 * (base + rise * curves[2, part]), best)
        t3 = combined(t3, b3 * (base + rise * curves[3, part]), best)
        t4 = combined(t4, b4 * (base + rise * curves[4, part]), best)
        t5 = combined(t5, b5 * (base + rise * curves[5, part]), best)
        t6 = combined(t6, b6 * (base + rise * curves[6, part]), best)
        t7 = combined(t7, b7 * (base + rise * curves[7, part]), best)
    return t0, t1, t2, t3, t4, t5, t6, t7


@inlined
def _weigh_one_answer(
    answers: Answers, chains: Chains, sweep: Sweep, answer: int, buffers: Any, best: bool
) -> None:
    """Each candidate's backward message follows from that of the set with one skill fewer."""
    weights, scratch = buffers
    forward, knows = lanes(chains.forward, WIDTH)[answer], lanes(chains.knows, WIDTH)
    moves, line = lanes(chains.moves, WIDTH), answer_line(answers, chains, answer)
    last = answer + 1 == answers.starts[answers.learner[answer] + 1]
    one, none = filled(scratch, 1.0), filled(scratch, 0.0)
    inner = one, none, one, none, one, none
    if not last:
        inner = (
            moves[0, STAY], moves[0, LEARN_FROM],
            moves[1, STAY], moves[1, LEARN_FROM],
            moves[2, STAY], moves[2, LEARN_FROM],
        )  # fmt: skip
    for part in range(len(forward)):
        scratch[0, part] = one if last else lanes(chains.backward, WIDTH)[answer + 1, part]
    scale = 1.0
    for group in range(len(sweep.groups)):
        mask, size = sweep.groups[group, 0], 0 if last else sweep.groups[group, 1]
        if size:
            practise(scratch[size - 1], scratch[size], moves, sweep.groups[group, 2], False, best)
        totals = _weigh_group(forward, scratch[size], knows[mask:], line, inner, best)
        if group == 0:  # all weights may share any factor; this one keeps them near 1
            scale = 1 / across(totals[0], best)
        for lane in range(len(WIDTH)):
            _multiply(weights, group * len(WIDTH) + lane, across(totals[lane], best) * scale)


@helper
def _weigh_repeats(
    answers: Answers, chains: Chains, sweep: Sweep, span: Any, weights: Any, message: Any
) -> None:
    """A learner who met the problem again: rerun the answers from the first time to the last."""
    first, last = span
    forward, backward = lanes(chains.forward, WIDTH), lanes(chains.backward, WIDTH)
    ended = last + 1 == answers.starts[answers.learner[last] + 1]
    for index in range(len(sweep.candidates)):
        place = sweep.places[index]
        for answer in range(first, last + 1):
            problem = answers.problem[answer]
            asked = problem == answers.problem[first]
            needs = sweep.candidates[index] if asked else chains.needs[problem]
            pair = forward[first] if answer == first else message, message
            _multiply(weights, place, advance(answers, chains, answer, needs, answer >= 0, pair))
        total = filled(message, 0.0)
        for part in range(len(message)):
            value = message[part] if ended else message[part] * backward[last + 1, part]
            total = combined(total, value, chains.best)
        _multiply(weights, place, across(total, chains.best))


@inlined
def _weigh_block(
    answers: Answers, chains: Chains, sweep: Sweep, problem: int, block: int, scratch: Any
) -> None:
    weights = sweep.block_weights[block]
    for place in range(len(weights)):
        weights[place, FACTOR], weights[place, LOG] = 1.0, 0.0
    index, end = sweep.blocks[problem, block], sweep.blocks[problem, block + 1]
    while index < end:
        first = last = answers.by_problem[index]
        learner = answers.learner[first]
        while index < end and answers.learner[answers.by_problem[index]] == learner:
            last = answers.by_problem[index]
            index += 1
        refresh(answers, chains, learner, first, last + 1)
        if first != last:
            _weigh_repeats(answers, chains, sweep, (first, last), weights, scratch[0])
        elif chains.best:  # as a constant, it is compiled out of the innermost loop
            _weigh_one_answer(answers, chains, sweep, first, (weights, scratch), True)
        else:
            _weigh_one_answer(answers, chains, sweep, first, (weights, scratch), False)


@inlined
def _draw(answers: Answers, chains: Chains, sweep: Sweep, problem: int) -> None:
    drawn, highest = 0, -np.inf
    for index in range(len(sweep.candidates)):
        factor, weight = 1.0, 0.0
        for block in range(len(sweep.block_weights)):
            factor *= sweep.block_weights[block, sweep.places[index], FACTOR]
            weight += sweep.block_weights[block, sweep.places[index], LOG]
        weight += log(factor)
        sweep.log_weights[problem, index] = weight
        if weight + sweep.bias[problem, index] > highest:
            drawn, highest = sweep.candidates[index], weight + sweep.bias[problem, index]
    if drawn != chains.needs[problem]:
        chains.needs[problem] = drawn
        for index in range(answers.problem_starts[problem], answers.problem_starts[problem + 1]):
            answer = answers.by_problem[index]
            fresh = chains.fresh[answers.learner[answer]]
            fresh[FORWARD_TO] = min(fresh[FORWARD_TO], answer)
            fresh[BACKWARD_FROM] = max(fresh[BACKWARD_FROM], answer + 1)


@kernel
def draw_needs(answers: Answers, chains: Chains, sweep: Sweep, job: Any, scratch: Any) -> None:
    """Redraws each of the job's problems in turn. Any number of threads may share one job.

    They share out a problem's blocks, and whoever finishes last draws. Blocks are added in a fixed
    order, so the threads never change the result. A thread that waits too long for another is on a
    busy machine, and leaves the rest to that other.
    """
    problems, counters, patience = job
    blocks, waited = len(sweep.block_weights), 0
    while waited < patience:
        task = read(counters, CLAIMED)
        turn, block = task // blocks, task % blocks
        if turn == len(problems):
            return
        if turn > read(counters, DRAWN):
            waited += 1
        elif claim(counters, CLAIMED, task):
            waited = 0
            _weigh_block(answers, chains, sweep, problems[turn], block, lanes(scratch, WIDTH))
            if count_one(counters, FINISHED) == (turn + 1) * blocks:
                _draw(answers, chains, sweep, problems[turn])
                count_one(counters, DRAWN)


@kernel
def draw_paths(
    first: int, last: int, answers: Answers, chains: Chains, rates: Any, luck: Any, path: Any
) -> None:
    """The state at each answer of these learners: the likeliest path, or one drawn by `luck`."""
    for learner in range(first, last):
        begin, end = answers.starts[learner], answers.starts[learner + 1]
        refresh(answers, chains, learner, begin, begin)
        state = 0
        for answer in range(begin, end):
            opening = answer == begin
            # The first state is "learned" from nothing, with the prior for its rate.
            asked = (
                (1 << rates.shape[1]) - 1 if opening else chains.needs[answers.problem[answer - 1]]
            )
            open_skills = gained = asked & ~state
            chosen, total, ticket = 0, 0.0, luck[answer]
            while True:
                after = state | gained
                weight = chains.backward[answer, after >> INNER_SKILLS, after & (len(WIDTH) - 1)]
                for skill in range(rates.shape[1] if open_skills else 0):
                    if open_skills >> skill & 1:
                        rate = rates[0 if opening else 1, skill]
                        weight *= rate if gained >> skill & 1 else 1 - rate
                if chains.best:
                    if weight >= total:
                        chosen, total = gained, weight
                else:
                    # One uniform number serves the whole draw, rescaled after each comparison.
                    total += weight
                    share = weight / total
                    if ticket < share:
                        chosen, ticket = gained, ticket / share
                    else:
                        ticket = (ticket - share) / (1 - share)
                if not gained:
                    break
                gained = (gained - 1) & open_skills
            state |= chosen
            path[answer] = state


@kernel
def add_held(
    first: int, last: int, answers: Answers, chains: Chains, holds: Any, held: Any
) -> None:
    """Adds to `held[answer, skill]` the chance of holding it then, given all of the answers."""
    forward, backward = lanes(chains.forward, WIDTH), lanes(chains.backward, WIDTH)
    marks = lanes(holds, WIDTH)  # [skills + 1, states]: 1 where it is held; the last row is all 1
    for learner in range(first, last):
        begin, end = answers.starts[learner], answers.starts[learner + 1]
        refresh(answers, chains, learner, end - 1, begin)
        for answer in range(begin, end):
            everything = 0.0
            for skill in range(len(marks) - 1, -1, -1):
                total = filled(marks, 0.0)
                for part in range(marks.shape[1]):
                    total += forward[answer, part] * backward[answer, part] * marks[skill, part]
                if skill == len(marks) - 1:
                    everything = across(total, False)
                else:
                    held[answer, skill] += across(total, False) / everything
