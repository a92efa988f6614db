"""The chance that the next answer is right.

Holding a skill is not all that decides an answer. A small network reads the learner's form and
the problem's traits, and corrects the skill filter's log odds. Unfitted, it corrects nothing.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tutor_app.estimator.chances import log_odds
from tutor_app.estimator.tracing import features as form
from tutor_app.estimator.tracing.skill_filter import competence
from tutor_app.estimator.tracing.skill_lists import SkillLists

# A problem's traits. The last three say where in a spell of practice it tends to be met.
EASINESS, SET_EASINESS, POPULARITY, USUAL_PLACE, USUALLY_CONTINUES, USUAL_SPELL = range(6)
TRAITS = 6
RETRIES = 3  # wrong answers to a problem after which it has a response of its own
FEATURES, CONTEXTS = 54, 2 + RETRIES  # as `Situations` gives them
RESPONSES = CONTEXTS + 2  # terms in a problem's own response: see `response_terms`


@dataclass(frozen=True)
class Situations:
    """What is known just before each of some answers. The last axis runs over them."""

    lists: SkillLists
    floor: NDArray
    filter_chance: NDArray
    traits: NDArray
    held: NDArray  # by entry
    overall: NDArray  # may have one column that serves all
    by_skill: NDArray  # by entry
    by_problem: NDArray

    def filter_logit(self) -> NDArray:
        """The filter's log odds of a right answer that is no blind guess."""
        return log_odds((self.filter_chance - self.floor) / (1 - self.floor))

    def features(self) -> NDArray[np.float32]:
        """The network's inputs, a row for each situation."""
        overall, problem, traits, lists = self.overall, self.by_problem, self.traits, self.lists
        steps = np.broadcast_to(overall[form.ANSWERS], self.floor.shape)
        skill = lists.mean(self.by_skill)
        gap = lists.spread(steps) - self.by_skill[form.LAST_STEP]
        met = self.by_skill[form.ANSWERS] > 0
        counts = [
            *(table[form.RIGHTS] for table in (overall, skill, problem)),
            *(table[form.ANSWERS] - table[form.RIGHTS] for table in (overall, skill, problem)),
            steps,
            skill[form.ANSWERS],
            problem[form.ANSWERS],
            lists.mean((gap + 1) * met),
            lists.mean(self.by_skill[form.RUN] * (gap == 0)),
            (steps + 1 - problem[form.LAST_STEP]) * (problem[form.ANSWERS] > 0),
            *overall[[form.RUN, form.SKILLS_MET, form.LAST_SKILL_ANSWERS]],
            lists.sizes,
        ]
        popularity_change = traits[POPULARITY] - overall[form.LAST_POPULARITY]
        columns = [
            self.filter_logit(),
            traits[EASINESS] + traits[SET_EASINESS] + overall[form.RATING] + skill[form.RATING],
            lists.mean(np.clip(log_odds(self.held), -6, 6)),
            *traits,
            *(np.log1p(count, dtype=np.float32) for count in counts),
            *overall[form.LAST : form.STREAK],
            *skill[form.LAST : form.STREAK],
            *problem[[form.LAST, form.BEFORE_LAST]],
            *map(np.arcsinh, (skill[form.STREAK], overall[form.LAST_SKILL_STREAK])),
            overall[form.SURPRISE_AT_NEW],
            lists.mean(met * 1.0),
            (overall[form.RATING] - skill[form.ABILITY_THEN]) * (skill[form.ANSWERS] > 0),
            *(t[form.RELATED] / np.sqrt(1 + t[form.RELATED_WEIGHT]) for t in (skill, problem)),
            popularity_change,
            np.abs(popularity_change),
        ]
        return _stacked(columns, len(self.floor), np.float32).T

    def context(self) -> NDArray:
        """What a problem may respond to in its own way: recent form, repetition, each retry."""
        problem = self.by_problem
        failures = (problem[form.ANSWERS] - problem[form.RIGHTS]) * (problem[form.LAST] < 0)
        marks = [problem[form.ANSWERS] > 0, *(failures == n + 1 for n in range(RETRIES))]
        lately = 4 * self.overall[form.SURPRISE_NOW]
        return _stacked([lately, *(2.0 * mark for mark in marks)], len(self.floor), np.float64)


def _stacked(rows: list[NDArray], width: int, dtype: type) -> NDArray:
    """Some are one value for all. `np.broadcast_arrays` would take longer than all the rest."""
    table: NDArray = np.empty((len(rows), width), dtype)
    for place, row in enumerate(rows):
        table[place] = row
    return table


@dataclass(frozen=True, eq=False)
class ForecastNetwork:
    """One hidden layer beside a linear term."""

    scaling: NDArray[np.float32]  # by feature: least and most seen, mean, deviation
    hidden: NDArray[np.float32]  # [features, units]
    set_bias: NDArray[np.float32]  # [skill sets, units]; the last row is for an unknown set
    output: NDArray[np.float32]  # [units + features + 1]

    @classmethod
    def blank(cls) -> "ForecastNetwork":
        return cls(*(np.zeros(shape, dtype=np.float32) for shape in ((4, 0), (0, 0), (1, 0), 1)))

    def correction(self, situations: Situations, skill_set: NDArray) -> NDArray:
        if not self.hidden.size:
            return np.zeros(len(skill_set))
        inputs = standardised(situations.features(), self.scaling)
        return layers(inputs, self.hidden, self.set_bias[skill_set], self.output)[1]


def filter_chance(
    lists: SkillLists, held: NDArray, low: NDArray, high: NDArray, shared: NDArray
) -> NDArray:
    """The skill filter's own prediction."""
    return low + (high - low) * competence(
        lists.reduce(np.multiply, held), lists.mean(held), shared
    )


def standardised(features: NDArray, scaling: NDArray) -> NDArray:
    """In place. The network is never asked about values beyond those it was fitted on."""
    least, most, mean, deviation = scaling
    np.clip(features, least, most, out=features)
    features -= mean
    features /= deviation
    return features


def layers(
    inputs: NDArray, hidden: NDArray, bias: NDArray, output: NDArray
) -> tuple[NDArray, NDArray]:
    """The hidden units' activity, and the correction."""
    activity = np.maximum(inputs @ hidden + bias, 0)
    units = hidden.shape[1]
    return activity, activity @ output[:units] + inputs @ output[units:-1] + output[-1]


def response_terms(logit: NDArray, context: NDArray) -> NDArray:
    """Each problem has its own weights for these: the second is its discrimination."""
    return np.vstack((np.ones_like(logit), (logit - 1) / 1.5, context))


def chance_from(logit: NDArray, floor: NDArray) -> NDArray:
    return floor + (1 - floor) / (1 + np.exp(-np.clip(logit, -12, 12)))
