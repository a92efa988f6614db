"""Belief propagation with one two-state chain for each learner and skill.

An *event* is one slot of one answer. Its chain tells the answer how likely the skill was held
(`cavity`); the answer tells the chain what it adds (`message`). Each leaves out what the other
said last. Every number is a vector whose lanes are separate fits, such as restarts and folds.
"""

from typing import Any

from tutor_app.estimator.discovery.answers import Answers
from tutor_app.estimator.discovery.candidates import Candidates
from tutor_app.estimator.discovery.kernels.compiling import inlined, kernel
from tutor_app.estimator.discovery.kernels.lanes import filled, lanes, larger, smaller
from tutor_app.estimator.histories import HELPED, RIGHT

Span = tuple[int, int]  # of problems or of learners

# cavity[event]: the chance that the skill is held if the problem needs it, and how much likelier
# the learner's other answers are for this chance to learn it.
HELD, GAIN = 0, 1
# message[event], relative to the skill being held: the weight of its being missing and not
# needed, and of its being missing and needed.
IDLE, TRIED = 0, 1
# curve[problem]
GUESS, SURE, PARTIAL = 0, 1, 2
# score[problem]: the log likelihood's slope in each of those three, then its expected curvature.
GUESS_CURVATURE, SURE_CURVATURE, PARTIAL_CURVATURE, SHARED_CURVATURE = 3, 4, 5, 6
# counts[skill]
HELD_AT_START, LEARNED, CHANCES = 0, 1, 2
# work[slot]
CHANCE, WITH_ALL, IF_MISSING, IF_HELD = 0, 1, 2, 3

# Odds are kept in the range of float32, which also lets a long run of errors undo a certainty.
LEAST_ODDS, MOST_ODDS = 1e-5, 1e5
LEAST_BELIEF, TINY = 1e-24, 1e-12
NEGLIGIBLE = 1e-5  # a candidate with less belief in every lane is not `live`, and sends no message


@inlined
def _bounded(odds: Any) -> Any:
    return smaller(larger(odds, LEAST_ODDS), MOST_ODDS)


@inlined
def _answer_line(curve: Any, problem: int, outcome: int) -> tuple[Any, Any, Any]:
    """The outcome's chance is base + by_share * (share of skills held) + by_all * (all held)."""
    base = curve[problem, GUESS]
    rise = curve[problem, SURE] - base
    if outcome == HELPED:
        base, rise = filled(curve, 1.0), filled(curve, 0.0)
    elif outcome != RIGHT:
        base, rise = 1.0 - base, 0.0 - rise
    by_share = rise * curve[problem, PARTIAL]
    return base, by_share, rise - by_share


@inlined
def _subsets(sets: Candidates, problem: int) -> tuple[Any, Any, Any]:
    first = sets.pattern[problem]
    last = first + sets.starts[problem + 1] - sets.starts[problem]
    return sets.members[first:last], sets.size[first:last], sets.each[first:last]


@inlined
def _explain(
    sets: Candidates, problem: int, belief: Any, live: Any, line: Any, work: Any, counted: bool
) -> tuple[Any, Any, Any]:
    """Adds up, for each slot, the answer's chance if that skill is needed and missing, or held.

    If `belief` has already `counted` this answer, it is divided out. Returns the total weight, and
    the weighted share of skills held and chance of holding all.
    """
    members, sizes, each = _subsets(sets, problem)
    belief, live = belief[sets.starts[problem] :], live[sets.starts[problem] :]
    base, by_share, by_all = line
    weights = shares = alls = filled(work, 0.0)
    for slot in range(len(work)):
        work[slot, IF_MISSING] = work[slot, IF_HELD] = work[slot, WITH_ALL] = weights
    for candidate in range(len(sizes)):
        if not live[candidate]:
            continue
        share = every = work[members[candidate, 0], CHANCE]
        for place in range(1, sizes[candidate]):
            held = work[members[candidate, place], CHANCE]
            share += held
            every = larger(every * held, TINY)
        share *= each[candidate]
        partly = base + by_share * share
        weight = belief[candidate]
        if counted:
            weight /= partly + by_all * every
        partly, one, every = weight * partly, weight * each[candidate], weight * every
        weights += weight
        shares += weight * share
        alls += every
        for place in range(sizes[candidate]):
            slot = members[candidate, place]
            work[slot, IF_MISSING] += partly
            work[slot, IF_HELD] += one
            work[slot, WITH_ALL] += every
    for slot in range(len(work)):
        held, own_share = work[slot, CHANCE], by_share * work[slot, IF_HELD]
        missing = larger(work[slot, IF_MISSING] - own_share * held, 0.0)
        work[slot, IF_MISSING] = missing
        work[slot, IF_HELD] = missing + own_share + by_all * work[slot, WITH_ALL] / held
    return weights, shares, alls


@inlined
def _if_unneeded(total: Any, work: Any, slot: int) -> Any:
    held = work[slot, CHANCE]
    return larger(total - held * work[slot, IF_HELD] - (1.0 - held) * work[slot, IF_MISSING], 0.0)


@kernel
def weigh_candidates(
    span: Span, width: tuple, answers: Answers, sets: Candidates, events: Any, arrays: tuple
) -> None:
    """Sets the belief in each candidate of these problems from their answers."""
    training, cavity = lanes(arrays[0], width), lanes(arrays[1], width)
    curve, size_weight = lanes(arrays[2], width), lanes(arrays[3], width)
    belief, size_counts = lanes(arrays[4], width), lanes(arrays[5], width)
    live = arrays[6]
    for problem in range(*span):
        begin, end = sets.starts[problem], sets.starts[problem + 1]
        shift = sets.pattern[problem] - begin
        if end - begin == 1:
            continue
        for candidate in range(begin, end):
            weight = size_weight[sets.size_class[candidate + shift]]
            belief[candidate] = weight * sets.chance[candidate]
        members, sizes, each = _subsets(sets, problem)
        own, scale = belief[begin:end], filled(belief, 1.0)
        for index in range(answers.problem_starts[problem], answers.problem_starts[problem + 1]):
            answer = answers.by_problem[index]
            base, by_share, by_all = _answer_line(curve, problem, answers.outcome[answer])
            counts = training[answers.learner[answer]]
            ignored, counts = scale * (1.0 - counts), scale * counts
            best = filled(belief, LEAST_BELIEF)
            told = cavity[events[answer] : events[answer + 1]]
            for candidate in range(len(own)):
                share = every = told[members[candidate, 0], HELD]
                gain = told[members[candidate, 0], GAIN]
                for place in range(1, sizes[candidate]):
                    slot = members[candidate, place]
                    share += told[slot, HELD]
                    every = larger(every * told[slot, HELD], TINY)
                    gain = smaller(gain * told[slot, GAIN], MOST_ODDS)
                chance = base + by_share * share * each[candidate] + by_all * every
                weight = larger(own[candidate] * (ignored + counts * gain * chance), LEAST_BELIEF)
                own[candidate] = weight
                best = larger(best, weight)
            scale = 1.0 / best
        total = filled(belief, 0.0)
        for candidate in range(begin, end):
            total += belief[candidate]
        for candidate in range(begin, end):
            belief[candidate] = larger(belief[candidate] / total, TINY)
            size_counts[sets.size_class[candidate + shift]] += belief[candidate]
            live[candidate] = False
            for lane in range(len(width)):
                live[candidate] |= arrays[4][candidate, lane] > NEGLIGIBLE


@kernel
def send_messages(
    span: Span,
    width: tuple,
    answers: Answers,
    sets: Candidates,
    events: Any,
    arrays: tuple,
    step: float,
) -> None:
    """Moves the messages of these problems' answers by `step`, and scores their answer curves."""
    training, cavity = lanes(arrays[0], width), lanes(arrays[1], width)
    curve, belief = lanes(arrays[2], width), lanes(arrays[3], width)
    message, score = lanes(arrays[4], width), lanes(arrays[5], width)
    work, live = lanes(arrays[6], width), arrays[7]
    for problem in range(*span):
        slots = sets.slot_starts[problem + 1] - sets.slot_starts[problem]
        partial = curve[problem, PARTIAL]
        rise = curve[problem, SURE] - curve[problem, GUESS]
        for column in range(score.shape[1]):
            score[problem, column] = filled(score, 0.0)
        for index in range(answers.problem_starts[problem], answers.problem_starts[problem + 1]):
            answer = answers.by_problem[index]
            outcome = answers.outcome[answer]
            for slot in range(slots):
                work[slot, CHANCE] = cavity[events[answer] + slot, HELD]
            line = _answer_line(curve, problem, outcome)
            weights, shares, alls = _explain(sets, problem, belief, live, line, work[:slots], True)
            for slot in range(slots):
                event = events[answer] + slot
                idle = _if_unneeded(1.0, work, slot) * cavity[event, GAIN]
                scale = step / (idle + work[slot, IF_HELD])
                message[event, IDLE] = message[event, IDLE] * (1 - step) + idle * scale
                tried = work[slot, IF_MISSING] * scale
                message[event, TRIED] = message[event, TRIED] * (1 - step) + tried
                # Decaying messages would become subnormal, which is very slow.
                message[event, IDLE] = larger(message[event, IDLE], TINY)
            if outcome == HELPED:
                continue
            counts = training[answers.learner[answer]]
            knows = (partial * shares + (1.0 - partial) * alls) / weights
            right = curve[problem, GUESS] + rise * knows
            precision = counts / (right * (1.0 - right))
            surprise = (outcome - right) * precision
            by_partial = rise * (shares - alls) / weights
            score[problem, GUESS] += surprise * (1.0 - knows)
            score[problem, SURE] += surprise * knows
            score[problem, PARTIAL] += surprise * by_partial
            score[problem, GUESS_CURVATURE] += precision * (1.0 - knows) * (1.0 - knows)
            score[problem, SURE_CURVATURE] += precision * knows * knows
            score[problem, PARTIAL_CURVATURE] += precision * by_partial * by_partial
            score[problem, SHARED_CURVATURE] += precision * knows * (1.0 - knows)


@kernel
def follow_chains(
    span: Span, width: tuple, answers: Answers, sets: Candidates, events: Any, arrays: tuple
) -> None:
    """Forward-backward on these learners' chains, in odds against holding the skill."""
    training, cavity = lanes(arrays[0], width), lanes(arrays[1], width)
    message, prior = lanes(arrays[2], width), lanes(arrays[3], width)
    learn_rate, mastery = lanes(arrays[4], width), lanes(arrays[5], width)
    counts, odds = lanes(arrays[6], width), lanes(arrays[7], width)
    for learner in range(*span):
        begin, end = answers.starts[learner], answers.starts[learner + 1]
        for skill in range(len(prior)):
            odds[skill] = 1.0 / prior[skill] - 1.0
        for answer in range(begin, end):
            shift = sets.slot_starts[answers.problem[answer]] - events[answer]
            for event in range(events[answer], events[answer + 1]):
                skill = sets.slot_skill[event + shift]
                before = odds[skill]
                cavity[event, HELD] = before  # until the backward pass
                learns = before * message[event, TRIED] * learn_rate[skill]
                missing = before * (message[event, IDLE] + message[event, TRIED])
                odds[skill] = _bounded((missing - learns) / (1.0 + learns))
        for skill in range(len(prior)):
            mastery[learner, skill] = 1.0 / (1.0 + odds[skill])
            odds[skill] = filled(odds, 1.0)
        weight = training[learner]
        for answer in range(end - 1, begin - 1, -1):
            shift = sets.slot_starts[answers.problem[answer]] - events[answer]
            for event in range(events[answer], events[answer + 1]):
                skill = sets.slot_skill[event + shift]
                before, after, rate = cavity[event, HELD], odds[skill], learn_rate[skill]
                practised = after + rate * (1.0 - after)
                cavity[event, HELD] = 1.0 / (1.0 + before * practised)
                cavity[event, GAIN] = (1.0 + before * practised) / (1.0 + before * after)
                tried = message[event, TRIED]
                after = message[event, IDLE] * after + tried * practised
                tried *= weight * before / (1.0 + before * after)
                counts[skill, LEARNED] += tried * rate
                counts[skill, CHANCES] += tried * practised
                odds[skill] = _bounded(after)
        for skill in range(len(prior)):
            held = prior[skill] / (prior[skill] + (1.0 - prior[skill]) * odds[skill])
            counts[skill, HELD_AT_START] += weight * held


@kernel
def predict_answers(
    span: Span, width: tuple, answers: Answers, sets: Candidates, arrays: tuple
) -> None:
    """The chance of each outcome of these learners, given only their earlier ones."""
    curve, belief = lanes(arrays[0], width), lanes(arrays[1], width)
    prior, learn_rate = lanes(arrays[2], width), lanes(arrays[3], width)
    chance, held = lanes(arrays[4], width), lanes(arrays[5], width)
    work, live = lanes(arrays[6], width), arrays[7]
    for learner in range(*span):
        for skill in range(len(prior)):
            held[skill] = prior[skill]
        for answer in range(answers.starts[learner], answers.starts[learner + 1]):
            problem = answers.problem[answer]
            shift = sets.slot_starts[problem]
            slots = sets.slot_starts[problem + 1] - shift
            for slot in range(slots):
                work[slot, CHANCE] = held[sets.slot_skill[shift + slot]]
            line = _answer_line(curve, problem, answers.outcome[answer])
            weights, shares, alls = _explain(sets, problem, belief, live, line, work[:slots], False)
            total = line[0] * weights + line[1] * shares + line[2] * alls
            chance[answer] = total / weights
            for slot in range(slots):
                skill = sets.slot_skill[shift + slot]
                kept = held[skill] * (_if_unneeded(total, work, slot) + work[slot, IF_HELD])
                learned = (1.0 - held[skill]) * work[slot, IF_MISSING] * learn_rate[skill]
                held[skill] = smaller(larger((kept + learned) / total, LEAST_ODDS), 1 - LEAST_ODDS)
