"""What the tracer knows about a bank, whoever the learner is."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tutor_app.estimator.chances import floors_of
from tutor_app.estimator.tracing import forecast
from tutor_app.estimator.tracing.cues import DEFAULT_WEIGHTS
from tutor_app.estimator.tracing.forecast import ForecastNetwork, Situations
from tutor_app.estimator.tracing.mastery import NO_BAR
from tutor_app.estimator.tracing.skill_filter import FORGET_RATE, LEARN_RATE, PRIOR
from tutor_app.estimator.tracing.skill_lists import SkillLists, skill_sets

# Before any answers: a guess beyond the blind chance works 12% of the time, and 8% of answers slip.
DEFAULT_SKILL = (0.25, 0.12, 0.004, -2.0, 2.4)
# Wrongly assuming that a problem teaches two missing skills at once is far worse than the reverse.
DEFAULT_SHARED = (0.15, 0.15, 0.5)

MOST_RELATED = 1500  # skills or problems; the table of how they go together is square
_UNRELATED = np.zeros((0, 0), dtype=np.float32)


@dataclass(frozen=True, eq=False)
class TracerModel:
    needs: NDArray[np.bool_]  # [problems, skills]
    guess_floor: NDArray[np.float64]  # the chance that a blind guess is right
    variants: NDArray[np.int64]  # how many distinct askings each problem has
    skill_table: NDArray[np.float64]  # columns as in `skill_filter`
    shared: NDArray[np.float64]  # places as in `skill_filter`
    cue_weights: NDArray[np.float64]  # [skills, cues]
    traits: NDArray[np.float64]  # [problems, traits], as in `forecast`
    responses: NDArray[np.float64]  # [problems, terms]: weights for `forecast.response_terms`
    skill_set: NDArray[np.int64]  # each problem's row of `network.set_bias`
    related_skills: NDArray[np.float32]  # [skills, skills], or empty
    related_problems: NDArray[np.float32]  # likewise
    network: ForecastNetwork
    fitted_answers: NDArray[np.int64]  # one number
    mastery_bar: NDArray[np.float64]  # one number: the rating that mastery needs

    @classmethod
    def default(
        cls, needs: ArrayLike, guess_floor: ArrayLike, variants: ArrayLike | None = None
    ) -> "TracerModel":
        needs = np.asarray(needs, dtype=np.bool_)
        if not needs.any(axis=1).all():
            raise ValueError("every problem must need a skill")
        problems, skills = needs.shape
        return cls(
            needs,
            floors_of(guess_floor, problems),
            np.full(problems, 1 if variants is None else variants, dtype=np.int64),
            np.tile(DEFAULT_SKILL, (skills, 1)),
            np.array(DEFAULT_SHARED),
            np.tile(DEFAULT_WEIGHTS, (skills, 1)),
            np.zeros((problems, forecast.TRAITS)),
            np.zeros((problems, forecast.RESPONSES)),
            np.full(problems, -1),
            _UNRELATED,
            _UNRELATED,
            ForecastNetwork.blank(),
            np.array(0),
            np.array(NO_BAR),
        )

    def adapted(
        self,
        needs: ArrayLike,
        guess_floor: ArrayLike,
        old_problem: ArrayLike,
        old_skill: ArrayLike,
        variants: ArrayLike | None = None,
    ) -> "TracerModel":
        """For a changed bank. `old_problem` and `old_skill` give each one's old index, or -1."""
        fresh = self.default(needs, guess_floor, variants)
        if not self.needs.size or not fresh.needs.size:
            return fresh
        problem, skill = np.asarray(old_problem, np.int64), np.asarray(old_skill, np.int64)
        # What is new starts as the bank's average, or as the problems that need the same skills.
        peer = _peers(fresh.needs, problem)
        set_easiness = self.traits[:, forecast.SET_EASINESS]
        traits = _carried(self.traits, problem, 0.0)
        traits[:, forecast.SET_EASINESS] = _carried(set_easiness, peer, set_easiness.mean())
        return replace(
            fresh,
            skill_table=_carried(self.skill_table, skill, self.skill_table.mean(axis=0)),
            shared=self.shared,
            cue_weights=_carried(self.cue_weights, skill, self.cue_weights.mean(axis=0)),
            traits=traits,
            responses=_carried(self.responses, problem, 0.0),
            skill_set=_carried(self.skill_set, peer, -1),
            related_skills=_carried_pairs(self.related_skills, skill),
            related_problems=_carried_pairs(self.related_problems, problem),
            network=self.network,
            fitted_answers=self.fitted_answers,
            mastery_bar=self.mastery_bar,
        )

    def with_usual_learning(self) -> "TracerModel":
        """For practice after a fit to a test, which says nothing of learning or forgetting."""
        table, rates = self.skill_table.copy(), [LEARN_RATE, FORGET_RATE]
        table[:, rates] = np.take(DEFAULT_SKILL, rates)
        return replace(self, skill_table=table)

    def to_arrays(self) -> dict[str, NDArray]:
        return {
            name: getattr(part, name) for part in (self, self.network) for name in _arrays(part)
        }

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray]) -> "TracerModel":
        network = ForecastNetwork(
            **{name: np.array(arrays[name]) for name in _arrays(ForecastNetwork)}
        )
        return cls(**{name: np.array(arrays[name]) for name in _arrays(cls)}, network=network)

    def chance_right(self, problems: NDArray, situations: Situations) -> NDArray:
        logit = situations.filter_logit()
        logit += self.network.correction(situations, self.skill_set[problems])
        terms = forecast.response_terms(logit, situations.context())
        logit += (terms * self.responses[problems].T).sum(axis=0)
        return forecast.chance_from(logit, situations.floor)

    @property
    def prior(self) -> NDArray[np.float64]:
        return self.skill_table[:, PRIOR]

    @property
    def learn_rate(self) -> NDArray[np.float64]:
        return self.skill_table[:, LEARN_RATE]

    @cached_property
    def skill_lists(self) -> SkillLists:
        return SkillLists.of(self.needs)

    @cached_property
    def same_skills(self) -> NDArray[np.int64]:
        """Unlike `skill_set`, it covers the problems that no fit has seen."""
        return skill_sets(self.needs)

    @cached_property
    def problem_weights(self) -> NDArray[np.float64]:
        """[cues, problems]: the mean over each problem's skills."""
        return self.skill_lists.mean(self.cue_weights[self.skill_lists.skills].T)

    @cached_property
    def askings(self) -> NDArray:
        """How many distinct askings each skill has."""
        lists = self.skill_lists
        return np.bincount(lists.skills, lists.spread(self.variants), self.needs.shape[1])


def _arrays(holder: Any) -> list[str]:
    return [field.name for field in fields(holder) if field.type is not ForecastNetwork]


def _peers(needs: NDArray[np.bool_], old_problem: NDArray[np.int64]) -> NDArray[np.int64]:
    """`old_problem`, with each new problem given an old one that needs the same skills, if any."""
    if (old_problem >= 0).all():
        return old_problem
    skill_set = skill_sets(needs)
    peer = np.full(len(needs), -1)
    np.maximum.at(peer, skill_set, old_problem)
    return np.where(old_problem >= 0, old_problem, peer[skill_set])


def _carried_pairs(old: NDArray, index: NDArray[np.int64]) -> NDArray:
    if not len(old) or len(index) > 2 * MOST_RELATED:
        return _UNRELATED
    return np.pad(old, (0, 1))[np.ix_(index, index)]


def _carried(old: NDArray, index: NDArray[np.int64], otherwise: ArrayLike) -> NDArray:
    carried = old[index]
    carried[index < 0] = otherwise
    return carried
