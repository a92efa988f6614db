"""Fits the model by belief propagation, whose cost grows with the answers and not with 2^skills."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.progress import Progress
from tutor_app.estimator.discovery.answers import Answers, offsets
from tutor_app.estimator.discovery.candidates import MOST_NEEDED, Candidates
from tutor_app.estimator.discovery.curve import AnswerCurve
from tutor_app.estimator.discovery.kernels import factored as kernels
from tutor_app.estimator.discovery.kernels.lanes import aligned_zeros
from tutor_app.estimator.discovery.timelines import Timelines
from tutor_app.estimator.threads import in_parallel, spans

LANES = 16  # fits that run side by side, for about the cost of one
STEP = 0.75  # messages move only part of the way, or they oscillate
SETTLED = 0.01  # the largest change of belief at which a fit has converged
JOB = 100_000  # candidates weighed in one call: about a millisecond
USUAL_PRIOR, USUAL_LEARN_RATE = 0.4, 0.08
# Each skill's rates are drawn towards those of all skills, by this many imagined observations.
PRIOR_WEIGHT, LEARN_RATE_WEIGHT = 10.0, 60.0
SIZE_WEIGHT = 12.0


@dataclass(frozen=True)
class Start:
    """Where a fit begins. `problems` are those that the rows of the other arrays describe."""

    problems: NDArray[np.int64]
    confidence: NDArray
    guess: NDArray
    slip: NDArray
    partial_credit: float
    prior: NDArray
    learn_rate: NDArray

    def cells(self, problems: int, skills: int) -> NDArray[np.float32]:
        """`confidence` for a bank with more problems or skills, about which it knows nothing."""
        if self.confidence.shape == (problems, skills):
            return self.confidence
        cells = np.full((problems, skills), 1 / (skills + 1), np.float32)
        cells[self.problems, : len(self.prior)] = self.confidence
        return cells

    def reordered(self, order: NDArray) -> "Start":
        return replace(
            self,
            confidence=self.confidence[:, order],
            prior=self.prior[order],
            learn_rate=self.learn_rate[order],
        )


class FactoredFit:
    """`training` [learners, lanes] marks the learners that each lane's fit may learn from."""

    def __init__(
        self,
        answers: Answers,
        sets: Candidates,
        skills: int,
        training: NDArray | None = None,
        one_sitting: bool = False,
    ) -> None:
        self.answers, self.sets, self.skills = answers, sets, skills
        self._learning = not one_sitting
        everyone = np.ones((answers.learner_count, 1))
        self.training = np.ascontiguousarray(everyone if training is None else training, np.float32)
        self.width = self.training.shape[1]
        self.events = offsets(np.diff(sets.slot_starts)[answers.problem])
        self.curve = AnswerCurve(answers.problem_count, self.width)
        self.prior = self._zeros(skills) + USUAL_PRIOR
        self.learn_rate = self._zeros(skills) + USUAL_LEARN_RATE * self._learning
        self.belief = self._zeros(len(sets.chance))
        self.belief[:] = sets.chance[:, None]
        self.mastery = self._zeros(answers.learner_count, skills)
        self.cavity = self._zeros(self.events[-1], 2)
        self.message = self._zeros(self.events[-1], 2)
        self.message[:, kernels.IDLE] = 1
        self._live = np.ones(len(sets.chance), bool)
        self._score = self._zeros(answers.problem_count, 7)
        self._size_weight = self._zeros(MOST_NEEDED + 1) + 1
        self._size_chance = np.bincount(
            sets.problem * (MOST_NEEDED + 1) + sets.size_class[sets.rows],
            sets.chance,
            answers.problem_count * (MOST_NEEDED + 1),
        ).reshape(answers.problem_count, -1)

        cost = np.diff(sets.starts) + 2 * np.diff(sets.slot_starts)
        job = max(JOB, min(cost @ answers.per_problem / 8, 40 * JOB))
        self._problem_spans = spans(cost * answers.per_problem, job)
        by_learner = np.bincount(answers.learner, cost[answers.problem], answers.learner_count)
        self._learner_spans = spans(by_learner + skills, 2 * job)
        self._check: Callable[[], None] = lambda: None

    def resume(self, start: Start) -> None:
        known = len(start.prior)
        resumed = np.isin(self.sets.problem, start.problems)
        chance = self.sets.chances_from(start.cells(self.answers.problem_count, self.skills))
        self.belief[resumed] = chance[resumed, None]
        self.prior[:known] = start.prior[:, None]
        self.learn_rate[:known] = start.learn_rate[:, None] * self._learning
        self.curve.resume(start.problems, start.guess, start.slip, start.partial_credit)

    def shake(self, rng: np.random.Generator) -> None:
        """Gives each lane beliefs of its own, so that the skills can come to differ."""
        noise = rng.standard_exponential(self.belief.shape, np.float32) ** 3
        self.belief[:] = self.sets.normalised(self.belief * (noise + 1e-6))

    def run(self, rounds: int, progress: Progress, stage: str) -> None:
        """Passes messages and refits the rates, until `rounds` are done or nothing moves."""
        self._check = lambda: progress(0.0, stage)
        self._follow_chains()
        for step in 1.0, STEP, STEP:
            self._send_messages(step)
            self._follow_chains()
        calm = 0
        for done in range(rounds):
            self._check = lambda share=done / rounds: progress(share, stage)  # type: ignore[misc]
            before = self.belief.copy(), self.curve.table.copy(), self.learn_rate
            self._weigh_candidates()
            self._send_messages(STEP)
            self.curve.improve(self._score)
            self._refit_rates(self._follow_chains())
            after = self.belief, self.curve.table, self.learn_rate
            moved = [np.abs(new - old).max() for new, old in zip(after, before, strict=True)]
            calm = calm + 1 if max(moved[0], 3 * moved[1], 20 * moved[2]) < SETTLED else 0
            if calm == 2:
                break

    def log_chances(self) -> NDArray[np.float64]:
        """[learners, lanes]: the log chance of the answers, each predicted from earlier ones."""
        chance = self._zeros(len(self.answers.problem))
        model = self.curve.table, self.belief, self.prior, self.learn_rate, chance

        def predict(span: tuple[int, int]) -> None:
            arrays = *model, self._zeros(self.skills), self._zeros(self.skills, 4), self._live
            kernels.predict_answers(span, (0,) * self.width, self.answers, self.sets, arrays)

        in_parallel(predict, self._learner_spans, self._check)
        return self.answers.per_learner(np.log(chance))

    def evidence(self, log_chances: NDArray) -> NDArray[np.float64]:
        """How well each lane explains its training answers, less the cost of its beliefs."""
        surprise = self.belief * np.log(self.belief / self.candidate_prior() + 1e-30)
        return (log_chances * self.training).sum(0) - surprise.sum(0)

    def candidate_prior(self) -> NDArray[np.float32]:
        weight = self._size_weight[self.sets.size_class[self.sets.rows]]
        return self.sets.normalised(weight * self.sets.chance[:, None] + 1e-30)

    def confidence(self, lane: int = 0) -> NDArray[np.float32]:
        return self.sets.confidence(self.belief[:, lane], self.skills)

    def timelines(self) -> Timelines:
        """Those of the first lane."""
        held, gain = self.cavity[..., 0].T
        idle, tried = self.message[..., 0].T
        missing = np.maximum(1 - held * gain, 0) * idle + (1 - held) * gain * tried
        chances = held * gain / (held * gain + missing), self.mastery[..., 0].copy()
        return Timelines(self.sets.slot_starts, self.sets.slot_skill, *chances)

    def as_start(self, lane: int = 0, problems: NDArray | None = None) -> Start:
        guess, sure, partial = self.curve.table[..., lane].T
        return Start(
            np.arange(len(guess)) if problems is None else problems,
            self.confidence(lane),
            guess,
            1 - sure,
            float(partial[0]),
            self.prior[:, lane],
            self.learn_rate[:, lane],
        )

    def _zeros(self, *shape: int) -> NDArray[np.float32]:
        return aligned_zeros((*shape, self.width), np.float32)

    def _call(self, kernel: Callable, span: tuple[int, int], own: tuple, *more: float) -> None:
        arrays = self.training, self.cavity, *own
        kernel(span, (0,) * self.width, self.answers, self.sets, self.events, arrays, *more)

    def _weigh_candidates(self) -> None:
        def weigh(span: tuple[int, int]) -> NDArray:
            counts = np.zeros_like(self._size_weight)
            own = self.curve.table, self._size_weight, self.belief, counts, self._live
            self._call(kernels.weigh_candidates, span, own)
            return counts

        found = np.sum(in_parallel(weigh, self._problem_spans, self._check), 0)[1:]
        # Iterative scaling: weigh each size so that it is expected as often as it is found.
        chance, weight = self._size_chance[self._size_chance[:, 0] == 0, 1:], self._size_weight[1:]
        if len(chance) and self.skills > 1:
            expected = weight * (chance.T @ (1 / (chance @ weight)))
            usual = SIZE_WEIGHT * chance.mean(0)[:, None]
            imagined = usual * weight * SIZE_WEIGHT / (usual * weight).sum(0)
            weight *= (found + usual + 1e-6) / (expected + imagined + 1e-6)
            weight /= weight.max(0)

    def _send_messages(self, step: float) -> None:
        def send(span: tuple[int, int]) -> None:
            work = self._zeros(self.skills, 4)
            own = self.curve.table, self.belief, self.message, self._score, work, self._live
            self._call(kernels.send_messages, span, own, step)

        in_parallel(send, self._problem_spans, self._check)

    def _follow_chains(self) -> NDArray:
        def follow(span: tuple[int, int]) -> NDArray:
            counts, odds = self._zeros(self.skills, 3), self._zeros(self.skills)
            own = self.message, self.prior, self.learn_rate, self.mastery, counts, odds
            self._call(kernels.follow_chains, span, own)
            return counts

        return np.sum(in_parallel(follow, self._learner_spans, self._check), 0)

    def _refit_rates(self, counts: NDArray) -> None:
        held, learned, chances = counts.transpose(1, 0, 2)
        learners = np.broadcast_to(self.training.sum(0), held.shape)
        self.prior = _pooled(held, learners, USUAL_PRIOR, PRIOR_WEIGHT).clip(0.01, 0.99)
        rate = _pooled(learned, chances, USUAL_LEARN_RATE, LEARN_RATE_WEIGHT)
        self.learn_rate = rate.clip(1e-4, 0.9) * self._learning


def _pooled(hits: NDArray, trials: NDArray, usual: float, weight: float) -> NDArray[np.float32]:
    overall = (hits.sum(0) + usual * weight / 4) / (trials.sum(0) + weight / 4)
    return np.ascontiguousarray((hits + weight * overall) / (trials + weight), np.float32)
