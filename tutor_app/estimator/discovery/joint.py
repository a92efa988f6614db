"""The exact model: a learner's skills as one joint state, with messages kept between draws."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from tutor_app.estimator.discovery.answers import Answers
from tutor_app.estimator.discovery.kernels import joint as kernels
from tutor_app.estimator.discovery.kernels.lanes import aligned_zeros
from tutor_app.estimator.discovery.kernels.messages import INNER_SKILLS, WIDTH, Chains
from tutor_app.estimator.discovery.timelines import Timelines
from tutor_app.estimator.threads import in_parallel, spans, thread_count

BLOCKS = 8  # parts of the class that threads share out
JOB = 1e8  # states visited in one call: about 50 ms
WORTH_SHARING = 5e5  # states visited for one problem; below this, threads only wait for each other

Curve = Callable[[NDArray], NDArray]
"""From the share of a problem's skills that is held, to how far up its answer curve that is."""


def state_count(skills: int) -> int:
    return 1 << max(skills, INNER_SKILLS)


def as_masks(needs: NDArray[np.bool_]) -> NDArray[np.int64]:
    return needs @ (1 << np.arange(needs.shape[1], dtype=np.int64))


def as_cells(masks: NDArray, skills: int) -> NDArray[np.bool_]:
    return (masks[..., None] >> np.arange(skills) & 1).astype(bool)


def memory_needed(answers: Answers, skills: int) -> int:
    """In bytes, for the messages and the table of `knows`."""
    return 8 * state_count(skills) * (2 * len(answers.problem) + state_count(skills))


def sweep_cost(answers: Answers, skills: int, candidates: int) -> NDArray:
    """About how many states are visited to redraw each problem."""
    rows = answers.by_problem
    problem, learner = answers.problem[rows], answers.learner[rows]
    again = (np.diff(problem) == 0) & (np.diff(learner) == 0)
    between = np.bincount(problem[1:], again * np.diff(rows), answers.problem_count)
    stale = np.bincount(problem, np.diff(answers.starts)[learner], answers.problem_count)
    # A full step costs about three of the short ones that weigh a candidate.
    return ((answers.per_problem + 3 * between) * candidates + stale) * state_count(skills)


class JointModel:
    def __init__(
        self,
        answers: Answers,
        needs: NDArray[np.bool_],
        curve: Curve,
        ends: NDArray,
        most_needed: int,
        *,
        best: bool,
    ) -> None:
        self.answers, self.skills = answers, needs.shape[1]
        states = np.arange(state_count(self.skills), dtype=np.int64)
        size = np.bitwise_count(states).astype(np.int64)
        held = np.bitwise_count(states.astype(np.uint16)[:, None] & states.astype(np.uint16))
        counts = np.arange(size.max() + 1)
        by_count = curve(np.minimum(counts / np.maximum(counts, 1)[:, None], 1))
        shape = (len(states) // len(WIDTH), len(WIDTH))
        knows = aligned_zeros((len(states), *shape), np.float64)
        knows.reshape(held.shape)[:] = by_count[size[:, None], held]
        self.chains = Chains(
            best,
            as_masks(needs),
            knows,
            np.array(ends, np.float64, order="C"),
            np.ones((size.max(), 3, len(WIDTH))),
            aligned_zeros((len(answers.problem), *shape), np.float64),
            aligned_zeros((len(answers.problem), *shape), np.float64),
            np.empty((answers.learner_count, 2), np.int64),
        )
        self._holds = np.ones((self.skills + 1, len(states)))
        self._holds[:-1] = as_cells(states, self.skills).T

        self.candidates = states[(size > 0) & (size <= most_needed) & (states < 1 << self.skills)]
        outer, inner = np.divmod(self.candidates, len(WIDTH))
        groups, group = np.unique(outer * len(WIDTH), return_inverse=True)
        rows = answers.by_problem
        block = answers.problem[rows] * BLOCKS + answers.learner[rows] * BLOCKS // max(
            answers.learner_count, 1
        )
        bounds = np.arange(answers.problem_count)[:, None] * BLOCKS + np.arange(BLOCKS + 1)
        self._sweep = kernels.Sweep(
            self.candidates,
            np.stack([groups, size[groups], size[(groups & -groups) - 1]], 1),
            group * len(WIDTH) + inner,
            np.searchsorted(block, bounds).astype(np.int64),
            np.zeros((BLOCKS, len(groups) * len(WIDTH), 2)),
            np.zeros((answers.problem_count, len(self.candidates))),
            np.zeros((answers.problem_count, len(self.candidates))),
        )
        self._cost = sweep_cost(answers, self.skills, len(self.candidates))
        work = np.diff(answers.starts) * len(states) * self.skills
        self._learner_spans = spans(work, np.clip(work.sum() / 2, JOB / 100, JOB))

    @property
    def needs(self) -> NDArray[np.bool_]:
        return as_cells(self.chains.needs, self.skills)

    def set_needs(self, needs: NDArray[np.bool_]) -> None:
        """Call `set_rates` next."""
        self.chains.needs[:] = as_masks(needs)

    def set_rates(self, prior: NDArray, learn_rate: NDArray) -> None:
        """Every message goes stale, and is redone when it is next wanted."""
        self._rates = np.array([prior, learn_rate], np.float64)
        holds = self._holds[:-1, : len(WIDTH)]
        inner = np.arange(self.skills)[:, None] < INNER_SKILLS
        rate = self._rates[1, :, None]
        moves = 1 - rate * (1 - holds), rate * (1 - holds), rate * np.where(inner, holds, 1)
        self.chains.moves[: self.skills] = np.stack(moves, 1)
        opening = np.where(self._holds[:-1].T, self._rates[0], 1 - self._rates[0]).prod(1)
        opening[1 << self.skills :] = 0  # states that only fill up the vector
        begin, end = self.answers.starts[:-1], self.answers.starts[1:]
        self.chains.forward[begin[begin < end]] = opening.reshape(-1, len(WIDTH))
        self.chains.fresh[:] = np.stack([begin, end], 1)

    def draw_needs(
        self, problems: NDArray[np.int64], bias: NDArray, check: Callable[[], None]
    ) -> NDArray[np.float64]:
        """Gives each of `problems` in turn the candidate with the most log likelihood + `bias`.

        Returns those log likelihoods, [problems, candidates], each row up to a constant.
        """
        self._sweep.bias[problems] = bias
        cost = self._cost[problems]
        threads = thread_count() if cost.sum() > WORTH_SHARING * len(cost) else 1

        def work(job: tuple[NDArray, NDArray, int]) -> None:
            scratch = aligned_zeros((self.skills + 1, *self.chains.forward.shape[1:]), np.float64)
            kernels.draw_needs(self.answers, self.chains, self._sweep, job, scratch)

        for first, last in spans(cost, JOB):
            counters = np.zeros(kernels.DRAWN + 1, np.int64)
            patience = int(cost[first:last].max(initial=0) / BLOCKS) + 1  # a few blocks' time
            in_parallel(work, [(problems[first:last], counters, patience)] * threads, check)
        return self._sweep.log_weights[problems]

    def draw_paths(self, rng: np.random.Generator, check: Callable[[], None]) -> NDArray[np.int64]:
        """The learner's state at each answer: the likeliest path if `best`, else a drawn one."""
        path = np.empty(len(self.answers.problem), np.int64)
        model = self.answers, self.chains, self._rates, rng.random(len(path)), path
        in_parallel(lambda span: kernels.draw_paths(*span, *model), self._learner_spans, check)
        return path

    def count_learning(self, path: NDArray[np.int64]) -> NDArray[np.float64]:
        """[won or lost, prior or learn rate, skills]: how the chances to hold a skill went."""
        starts = self.answers.starts
        opening = path[starts[:-1][np.diff(starts) > 0]]
        goes_on = np.diff(self.answers.learner) == 0
        chance = (self.chains.needs[self.answers.problem] & ~path)[:-1][goes_on]
        after = path[1:][goes_on]
        every = (1 << self.skills) - 1
        counts = [
            self._holds[:-1] @ np.bincount(masks, minlength=self._holds.shape[1])
            for masks in (opening, chance & after, every & ~opening, chance & ~after)
        ]
        return np.reshape(counts, (2, 2, -1))

    def timelines(self, check: Callable[[], None]) -> Timelines:
        """The chance of holding each skill at each answer, with every path added up."""
        answers = self.answers
        if self.chains.best:
            self.chains = self.chains._replace(best=False)
            self.set_rates(*self._rates)
        held = np.zeros((len(answers.problem), self.skills))
        holds = self._holds.reshape(self.skills + 1, -1, len(WIDTH))
        model = answers, self.chains, holds, held
        in_parallel(lambda span: kernels.add_held(*span, *model), self._learner_spans, check)

        prior, learn_rate = self._rates
        mastery = np.tile(prior, (answers.learner_count, 1))
        answered = np.diff(answers.starts) > 0
        last = answers.starts[1:][answered] - 1
        practised = self.needs[answers.problem[last]]
        mastery[answered] = held[last] + (1 - held[last]) * practised * learn_rate
        return Timelines.of_every_skill(answers.problem_count, held, mastery)
