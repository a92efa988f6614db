"""The models by name. Each is imported only when it is wanted."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module, util

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress, part_of, unwatched
from tutor_app.estimator.classic.interface import Model, ProblemFacts
from tutor_app.estimator.histories import REHEARSAL, Histories

Fitter = Callable[[Histories, ProblemFacts, Progress], Model]

# Skills found from fewer learners' answers fit just those answers, and mislead a model fitted to
# them. In a smaller class, half of its learners will do.
LEARNERS_TO_PLACE_A_PROBLEM = 30


@dataclass(frozen=True)
class ListedModel:
    title: str
    module: str
    function: str = "fit"
    rests_on_skills: bool = True  # if so, skills are first found for the untagged problems
    effort: int = 1  # roughly how long a fit takes, for progress bars


MODELS = {
    "tutor": ListedModel(Phrase("Tutor's own tracer"), "tutor", effort=5),
    "bkt": ListedModel(Phrase("Bayesian knowledge tracing"), "bkt_fit", "fit_bkt"),
    "ibkt": ListedModel(Phrase("Individualised BKT"), "bkt_fit", "fit_ibkt", effort=3),
    "pfa": ListedModel(Phrase("Performance factors analysis"), "pfa"),
    "irt": ListedModel(
        Phrase("Item response theory (2PL)"), "irt_fit", rests_on_skills=False, effort=3
    ),
    "dkt": ListedModel(Phrase("Deep knowledge tracing"), "dkt", rests_on_skills=False, effort=50),
}


def why_unavailable(name: str) -> str | None:
    if name not in MODELS:
        return f"There is no model “{name}”; choose from {', '.join(MODELS)}."
    if name == "dkt" and util.find_spec("torch") is None:
        return Phrase(
            "The model dkt needs the package torch, which is not installed. "
            "It is an optional extra: where Tutor was installed with pip, run pip install torch."
        )
    return None


def fitter(name: str, forgetting: bool = False) -> Fitter:
    """Rehearsed on four answers, so that what it loads on first use is not timed as fitting."""
    if cause := why_unavailable(name):
        raise TutorError(cause)
    if forgetting and name != "bkt":
        raise TutorError(f"Forgetting is an option of bkt only, not of {name}.")
    entry = MODELS[name]
    fit = getattr(import_module(f"{__package__}.{entry.module}"), entry.function)
    fit(REHEARSAL, ProblemFacts(np.tri(2, dtype=np.bool_)), unwatched).predict(REHEARSAL)
    return partial(fit, forgetting=True) if forgetting else fit


def with_found_skills(histories: Histories, tags: NDArray, progress: Progress) -> NDArray[np.bool_]:
    """The tags, with skills for those untagged problems whose answers can show them."""
    if tags.any(axis=1).all():
        return tags
    from tutor_app.estimator.discovery.run import discover, linked_needs

    if (linked := linked_needs(histories, tags, part_of(progress, 0, 0.3))) is not None:
        return linked
    enough = min(LEARNERS_TO_PLACE_A_PROBLEM, histories.learner_count / 2)
    telling = histories.learners_by_problem(len(tags)) >= enough
    known, progress = tags[telling], part_of(progress, 0.3, 1)
    if known.any(axis=1).all():
        return tags
    part, used = histories.where(telling[histories.problem]), np.flatnonzero(known.any(axis=0))
    part = replace(part, problem=(np.cumsum(telling, dtype=np.int32) - 1)[part.problem])
    found = discover(part, len(known), tags=known[:, used], progress=progress)
    if not found.structure_found:
        return tags
    needs = np.pad(tags, ((0, 0), (0, found.skill_count - len(used))))
    needs[np.ix_(telling, np.r_[used, tags.shape[1] : needs.shape[1]])] = found.needs
    return needs


def with_common_skill(tags: NDArray) -> NDArray[np.bool_]:
    """The tags, with one more skill for all the problems that have none."""
    untagged = ~tags.any(axis=1)
    return np.column_stack((tags, untagged)) if untagged.any() else tags
