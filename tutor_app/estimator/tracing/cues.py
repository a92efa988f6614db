"""What the skill filter knows of an answer beside its skills: the problem, and the learner.

Each cue has a weight for each skill. An easy problem helps everyone. General ability helps a
learner to get by without a skill, to slip less, and to learn sooner. But no record excuses a miss,
so "held" means as much for a weak learner as for any; and a skill moves only by its own answers.

All of this takes numbers or arrays.
"""

from collections.abc import Iterable
from operator import mul
from typing import Any, NamedTuple

from tutor_app.estimator.tracing.forecast import EASINESS, USUAL_PLACE

# Beyond this, ability explains no more successes, or the ablest would take longest to show a skill.
_GETS_BY_UP_TO = 0.5


class Cues(NamedTuple):
    """Also their weights, and whatever else has a value for each."""

    easiness: Any
    usual_place: Any  # of the problem, in a spell of practice
    away: Any  # the share of its skills that the answer before did not need
    getting_by: Any
    sureness: Any
    quickness: Any


DEFAULT_WEIGHTS = Cues(0.7, 0.0, 0.0, 0.0, 0.0, 0.0)


def cues_of(traits: Any, ability: Any, away: Any) -> Cues:
    def excess_over(level: float) -> Any:
        return (ability > level) * (ability - level)

    getting_by = ability - excess_over(_GETS_BY_UP_TO)
    return Cues(traits[EASINESS], traits[USUAL_PLACE], away, getting_by, excess_over(0), ability)


def is_away(last_step: Any, steps: Any) -> Any:
    """From a skill whose latest answer was at `last_step`, which is 0 for none."""
    return (last_step < steps) | (last_step == 0)


def shifts(cues: Iterable[Any], weights: Iterable[Any]) -> tuple[Any, Any, Any]:
    """In log odds: of a right answer without the skills, of one with them, and of learning."""
    easiness, usual_place, away, getting_by, sureness, quickness = map(mul, cues, weights)
    problem = easiness + usual_place
    return problem + away + getting_by, problem + sureness, quickness


def by_cue(d_low: Any, d_high: Any, d_pace: Any) -> Cues:
    """From a derivative by each of `shifts`, that by each cue times its weight."""
    d_problem = d_low + d_high
    return Cues(d_problem, d_problem, d_low, d_low, d_high, d_pace)
