"""A learner model fitted to a log, which knows problems and skills by name."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, islice

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.names import name_key
from tutor_app.domain.progress import Progress, part_of, unwatched
from tutor_app.estimator.classic import catalogue
from tutor_app.estimator.classic.interface import Model, ProblemFacts
from tutor_app.estimator.histories import Histories, places_in
from tutor_app.formats.logs.answer_log import AnswerLog


@dataclass(frozen=True)
class LogModel:
    model: Model
    problems: list[str]
    skills: list[str]
    seconds: float  # of the fit, with finding skills but without loading compiled code
    common: tuple[str, ...] = ()  # the skill of the problems that have no other, if any

    @cached_property
    def problem_index(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.problems)}

    def predict(self, log: AnswerLog) -> NDArray[np.float64]:
        """Each answer from that learner's earlier ones in this log, in the order of its file."""
        known, histories = self.carried_over(log)
        chance = np.empty(len(histories))
        chance[log.file_row[histories.source_row]] = known.model.predict(histories)
        return chance

    def carried_over(self, log: AnswerLog) -> tuple["LogModel", Histories]:
        """The model extended to another log's problems, and that log in its terms."""
        known = self.knowing(log.problems, log.skills, log.needs)
        problem = places_in(known.problems, log.problems)[log.problem]
        return known, histories_of(replace(log, problem=problem))

    def knowing(self, problems: Sequence[str], skills: Sequence[str], tags: NDArray) -> "LogModel":
        """Extended to these problems. One met in training keeps its skills; new ones without tags
        share the common skill."""
        new = np.flatnonzero([name not in self.problem_index for name in problems])
        if not len(new):
            return self
        tags = catalogue.with_common_skill(tags[new])
        skills = with_unnamed([*skills, *self.common], tags.shape[1], self.skills)
        used = np.flatnonzero(tags.any(axis=0))
        place = places_in(
            map(name_key, self.skills), (name_key(skills[each]) for each in used.tolist())
        )
        names = [*self.skills, *(skills[each] for each in used[place < 0].tolist())]
        place[place < 0] = np.arange(len(self.skills), len(names))
        needs = np.pad(self.model.needs, ((0, len(new)), (0, len(names) - len(self.skills))))
        needs[len(self.problems) :, place] = tags[:, used]
        every_problem = [*self.problems, *(problems[each] for each in new.tolist())]
        return replace(self, model=self.model.extended(needs), problems=every_problem, skills=names)


def fit_to_log(
    log: AnswerLog, name: str, forgetting: bool = False, progress: Progress = unwatched
) -> LogModel:
    from tutor_app.estimator.discovery.warm import timed

    fit = catalogue.fitter(name, forgetting)
    histories = histories_of(log)
    seconds: list[float] = []
    with timed(seconds):
        placed = log.needs
        if catalogue.MODELS[name].rests_on_skills and not placed.any(axis=1).all():
            placed = catalogue.with_found_skills(histories, placed, part_of(progress, 0.0, 0.8))
            progress = part_of(progress, 0.8, 1.0)
        needs = catalogue.with_common_skill(placed)
        model = fit(histories, ProblemFacts(needs), progress)
    skills = with_unnamed(log.skills, needs.shape[1])
    return LogModel(model, log.problems, skills, seconds[0], tuple(skills[placed.shape[1] :]))


def histories_of(log: AnswerLog) -> Histories:
    rows = log.learner, log.problem, log.correct
    return Histories.from_rows(*rows, one_sitting=log.one_sitting, steered=log.exported)


def with_unnamed(names: Sequence[str], total: int, taken: Sequence[str] = ()) -> list[str]:
    keys = {name_key(name) for name in (*names, *taken)}
    unused = (name for number in count(1) if (name := f"skill {number}") not in keys)
    return [*names, *islice(unused, max(total - len(names), 0))]
