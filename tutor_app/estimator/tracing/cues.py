"""What the skill filter knows of an answer beside its skills: the problem, and the learner.

Each cue has a weight for each skill. An easy problem helps everyone. General ability helps a
learner to get by without a skill, to slip less, and to learn sooner. But no record excuses a miss,
so "held" means as much for a weak learner as for any; and a skill moves only by its own answers.

All of this takes numbers or arrays.
"""

from collections.abc import Iterable
from operator import mul
from typing import Any, NamedTuple

from tutor_app.estimator.tracing.forecast import EASINESS, USUAL_PLACE, USUALLY_CONTINUES

# Beyond this, ability explains no more successes, or the ablest would take longest to show a skill.
_GETS_BY_UP_TO = 0.8


class Cues(NamedTuple):
    """Also their weights, and whatever else has a value for each."""

    easiness: Any
    usual_place: Any  # of the problem, in a spell of practice
    usually_continues: Any  # whether it tends to follow a problem with the same skills
    away: Any  # the share of its skills that the answer before did not need
    getting_by: Any
    sureness: Any
    quickness: Any
    floundering: Any  # trouble with these very skills, which undoes `getting_by`
    slowness: Any  # the same, for `quickness`


DEFAULT_WEIGHTS = Cues(0.7, *[0.0] * (len(Cues._fields) - 1))


def cues_of(traits: Any, ability: Any, standing: Any, away: Any) -> Cues:
    """`standing` is how much better than their ability the learner has done on these skills."""
    getting_by = ability - (ability > _GETS_BY_UP_TO) * (ability - _GETS_BY_UP_TO)
    sureness, trouble = (ability > 0) * ability, (standing < 0) * standing
    problem = traits[EASINESS], traits[USUAL_PLACE], traits[USUALLY_CONTINUES]
    return Cues(*problem, away, getting_by, sureness, ability, trouble, trouble)


def is_away(last_step: Any, steps: Any) -> Any:
    """From a skill whose latest answer was at `last_step`, which is 0 for none."""
    return (last_step < steps) | (last_step == 0)


def shifts(cues: Cues, weights: Iterable[Any]) -> tuple[Any, Any, Any, Any]:
    """In log odds: of a right answer without the skills and with them, of learning, of keeping.

    The able are also taken to forget less. Their successes prove little, and could otherwise
    never outweigh forgetting.
    """
    by = Cues(*map(mul, cues, weights))
    problem = by.easiness + by.usual_place + by.usually_continues
    low, pace = problem + by.away + by.getting_by + by.floundering, by.quickness + by.slowness
    return low, problem + by.sureness, pace, (cues.sureness > 0) * (by.getting_by + by.quickness)


def by_cue(cues: Cues, d_low: Any, d_high: Any, d_pace: Any, d_keeping: Any) -> Cues:
    """From a derivative by each of `shifts`, that by each cue times its weight."""
    d_problem, d_able = d_low + d_high, (cues.sureness > 0) * d_keeping
    by_ability = d_low + d_able, d_high, d_pace + d_able
    return Cues(d_problem, d_problem, d_problem, d_low, *by_ability, d_low, d_pace)
