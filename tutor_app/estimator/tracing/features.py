"""A learner's form: running summaries of their answers overall, by skill and by problem.

At the centre is a rating in logits, the sum of an overall ability and an offset for each skill.
Both drift, and are followed by a Kalman filter. An answer's *surprise* is its outcome less the
chance that the rating gave it.

Like `skill_filter`, this is plain Python that `kernels` compiles.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Every summary starts with these: the number of answers, how many were right, the step of the
# latest, and the last two outcomes as 1 or -1.
ANSWERS, RIGHTS, LAST_STEP, LAST, BEFORE_LAST = range(5)
PROBLEM_SUMMARIES = 7
# Overall and by skill there follow a rating and its variance, moving averages of surprise over
# three spans and of outcomes over two, the signed length of the streak, and the answers in a row.
RATING, VARIANCE, SURPRISE_NOW, SURPRISE_LATELY, SURPRISE_LONG = range(5, 10)
SUCCESS_NOW, SUCCESS_LATELY, STREAK, RUN = range(10, 14)
ABILITY_THEN = 14  # by skill: the overall rating when it was last practised
SKILL_SUMMARIES = 17
# By skill and by problem they end with what related ones suggest, and how much those count.
RELATED, RELATED_WEIGHT = -2, -1
# Overall: surprise at new skills and their number, and the latest answer's skill and problem.
SURPRISE_AT_NEW, SKILLS_MET, LAST_SKILL_ANSWERS, LAST_SKILL_STREAK, LAST_POPULARITY = range(14, 19)
OVERALL_SUMMARIES = 19

_ABILITY_VARIANCE, _ABILITY_DRIFT = 0.7, 0.002
_SKILL_VARIANCE, _SKILL_DRIFT = 0.8, 0.04


def blank_form(skills: int) -> tuple[NDArray, NDArray]:
    """Overall and by skill. Every table has a row for each summary."""
    overall, by_skill = np.zeros((OVERALL_SUMMARIES, 1)), np.zeros((SKILL_SUMMARIES, skills))
    overall[VARIANCE, 0] = _ABILITY_VARIANCE
    for skill in range(skills):
        by_skill[VARIANCE, skill] = _SKILL_VARIANCE
    return overall, by_skill


def rating_on_skill(by_skill: NDArray, which: int | slice) -> Any:
    """As it stood after the skill's latest answer."""
    return by_skill[ABILITY_THEN, which] + by_skill[RATING, which]


def tally(table: NDArray, which: int, step: float, sign: float) -> None:
    table[ANSWERS, which] += 1
    table[RIGHTS, which] += (sign + 1) / 2
    table[LAST_STEP, which] = step
    table[BEFORE_LAST, which] = table[LAST, which]
    table[LAST, which] = sign


def follow(table: NDArray, which: int, sign: float, surprise: float, pace: float) -> None:
    table[SURPRISE_NOW, which] += 0.5 * (surprise - table[SURPRISE_NOW, which])
    table[SURPRISE_LATELY, which] += 0.13 * pace * (surprise - table[SURPRISE_LATELY, which])
    table[SURPRISE_LONG, which] += 0.03 * pace * (surprise - table[SURPRISE_LONG, which])
    table[SUCCESS_NOW, which] += 0.27 * (sign - table[SUCCESS_NOW, which])
    table[SUCCESS_LATELY, which] += 0.05 * pace * (sign - table[SUCCESS_LATELY, which])
    streak = table[STREAK, which]
    table[STREAK, which] = streak + sign if streak * sign > 0 else sign


def tell_related(table: NDArray, related: NDArray, which: int, news: float, is_new: bool) -> None:
    if len(related):
        suggested, weight = table[RELATED], table[RELATED_WEIGHT]
        suggested += related[which] * news
        if is_new:
            weight += related[which] * related[which]


def update_form(
    overall: NDArray,
    by_skill: NDArray,
    by_problem: NDArray,
    skills: NDArray,
    first: int,
    last: int,
    problem: int,
    easiness: float,
    popularity: float,
    related_skills: NDArray,
    related_problems: NDArray,
    right: bool,
) -> None:
    """Count one answer to a problem that needs `skills[first:last]`."""
    each = 1 / (last - first)
    rating, variance = easiness + overall[RATING, 0], overall[VARIANCE, 0]
    for entry in range(first, last):
        rating += by_skill[RATING, skills[entry]] * each
        variance += by_skill[VARIANCE, skills[entry]] * each * each
    chance = 0.5 + math.tanh(rating / math.sqrt(1 + variance * math.pi / 8) / 2) / 2
    sign, surprise = (1.0, 1 - chance) if right else (-1.0, -chance)
    damping = 1 / (1 + variance * chance * (1 - chance))
    move, information = surprise * damping, chance * (1 - chance) * damping
    step = overall[ANSWERS, 0] + 1

    overall[RATING, 0] += overall[VARIANCE, 0] * move
    overall[VARIANCE, 0] += _ABILITY_DRIFT - overall[VARIANCE, 0] ** 2 * information
    for entry in range(first, last):
        skill = skills[entry]
        is_new, gain = by_skill[ANSWERS, skill] == 0, by_skill[VARIANCE, skill] * each
        by_skill[RATING, skill] += gain * move
        by_skill[VARIANCE, skill] += _SKILL_DRIFT - gain * gain * information
        carried_on = by_skill[LAST_STEP, skill] == step - 1
        by_skill[RUN, skill] = by_skill[RUN, skill] + 1 if carried_on else 1.0
        by_skill[ABILITY_THEN, skill] = overall[RATING, 0]
        tally(by_skill, skill, step, sign)
        follow(by_skill, skill, sign, surprise, 1.6)
        if is_new:
            overall[SKILLS_MET, 0] += 1
            overall[SURPRISE_AT_NEW, 0] += 0.15 * each * (surprise - overall[SURPRISE_AT_NEW, 0])
        tell_related(by_skill, related_skills, skill, gain * move, is_new)
    repeats = by_problem[ANSWERS, problem]
    tell_related(by_problem, related_problems, problem, surprise / (repeats + 3), repeats == 0)
    tally(by_problem, problem, step, sign)
    tally(overall, 0, step, sign)
    follow(overall, 0, sign, surprise, 1.0)
    overall[RUN, 0] = by_skill[RUN, skills[first]]
    overall[LAST_SKILL_ANSWERS, 0] = by_skill[ANSWERS, skills[first]]
    overall[LAST_SKILL_STREAK, 0] = by_skill[STREAK, skills[first]]
    overall[LAST_POPULARITY, 0] = popularity


def copy_column(source: NDArray, which: int, target: NDArray, where: int) -> None:
    for summary in range(len(source)):
        target[summary, where] = source[summary, which]


def replay_form(
    starts: NDArray,
    first_entry: NDArray,
    skills: NDArray,
    problem: NDArray,
    easiness: NDArray,
    popularity: NDArray,
    right: NDArray,
    related_skills: NDArray,
    related_problems: NDArray,
    fold: NDArray,
    by_problem: NDArray,
    overall_before: NDArray,
    skill_before: NDArray,
    problem_before: NDArray,
    skill_count: int,
) -> None:
    """Note the summaries before each answer. A learner's fold picks their `related_` tables."""
    for learner in range(len(starts) - 1):
        overall, by_skill = blank_form(skill_count)
        tables = related_skills[fold[learner]], related_problems[fold[learner]]
        for row in range(starts[learner], starts[learner + 1]):
            first, last = first_entry[row], first_entry[row + 1]
            copy_column(overall, 0, overall_before, row)
            copy_column(by_problem, problem[row], problem_before, row)
            for entry in range(first, last):
                copy_column(by_skill, skills[entry], skill_before, entry)
            update_form(
                overall, by_skill, by_problem, skills, first, last, problem[row],
                easiness[row], popularity[row], *tables, right[row],
            )  # fmt: skip
        for summary in range(PROBLEM_SUMMARIES):
            for row in range(starts[learner], starts[learner + 1]):
                by_problem[summary, problem[row]] = 0.0
        for other in range(related_problems.shape[1]):
            by_problem[RELATED, other] = by_problem[RELATED_WEIGHT, other] = 0.0
