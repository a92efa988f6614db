"""What is given to one run of discovery."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tutor_app.estimator.discovery.answers import Answers


@dataclass(frozen=True)
class DiscoveryTask:
    answers: Answers
    tags: NDArray[np.bool_]  # [problems, skills]; an empty row is an untagged problem
    cell_prior: NDArray[np.float64] | None  # [problems, skills]
    seed: int
    one_sitting: bool = False  # then nothing is learned

    @property
    def skills(self) -> int:
        return self.tags.shape[1]

    @property
    def untagged(self) -> NDArray[np.bool_]:
        return np.logical_not(self.tags.any(1))

    @property
    def named_skills(self) -> NDArray[np.bool_]:
        """The skills whose place is fixed by a tag or by the prior; the rest may be reordered."""
        return np.logical_or(self.tags.any(0), self.cell_prior is not None)

    def with_skills(self, skills: int) -> "DiscoveryTask":
        """With unnamed skills added, which the prior finds as likely as its unlikely cells."""
        if skills == self.skills:
            return self
        more = (0, 0), (0, skills - self.skills)
        prior = self.cell_prior
        if prior is not None:
            prior = np.pad(prior, more, "minimum")
        return replace(self, tags=np.pad(self.tags, more), cell_prior=prior)

    def part(self, problems: NDArray[np.int64], learners: NDArray[np.bool_]) -> "DiscoveryTask":
        prior = None if self.cell_prior is None else self.cell_prior[problems]
        answers = self.answers.part(problems, learners)
        return replace(self, answers=answers, tags=self.tags[problems], cell_prior=prior)

    def allowed(self, rates: NDArray) -> NDArray:
        """[prior or learn rate, skills]. The samplers divide by a rate, so it is never quite 0."""
        return np.array([rates[0], np.full_like(rates[1], 1e-12)]) if self.one_sitting else rates

    def random(self, *purpose: int) -> np.random.Generator:
        return np.random.default_rng([self.seed, self.skills, *purpose])
