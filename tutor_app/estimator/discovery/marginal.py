"""The default estimator: sums the learners' paths out, and fits the answer curve.

Belief propagation fits the whole log. Where 2^skills is affordable, exact Gibbs sweeps go on from
there, and give the confidences and the learners' timelines.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress, in_stages, part_of
from tutor_app.estimator.chances import weights_from
from tutor_app.estimator.discovery import joint
from tutor_app.estimator.discovery.answers import offsets
from tutor_app.estimator.discovery.candidates import MOST_NEEDED, count_subsets, list_candidates
from tutor_app.estimator.discovery.factored import (
    LEARN_RATE_WEIGHT,
    PRIOR_WEIGHT,
    FactoredFit,
    Start,
)
from tutor_app.estimator.discovery.matching import likeliest_needs
from tutor_app.estimator.discovery.result import Discovery, Suggestion, skills_of
from tutor_app.estimator.discovery.task import DiscoveryTask
from tutor_app.estimator.discovery.timelines import Timelines, acquisition_ranges, affinities
from tutor_app.estimator.threads import spans

EXACT_SKILLS, EXACT_BYTES = 10, 1.5e8
SWEEPS, FEWEST_SWEEPS = 100, 10
SWEEP_WORK = 6e8  # states visited in all the sweeps: about a third of a second
FACTORED_WORTH = 20  # the factored confidences count as this many sweeps, which steadies them
TIMELINES = 10  # samples whose timelines are averaged
ROUNDS = 40
# Past this many candidates for all the answers, each problem considers only a shortlist of skills.
MOST_WEIGHINGS, MOST_CANDIDATES, SHORTLIST = 1e7, 1e6, 6
# These bound the memory. A doubted problem's candidates take as much as some answers do.
CELLS_AT_ONCE, DOUBTED_ANSWERS_AT_ONCE, CANDIDATES_AS_ANSWERS = 500_000, 500_000, 40
DOUBT = 0.5  # a tag is questioned once it is more likely wrong than right


def run_marginal(
    task: DiscoveryTask,
    sweeps: int | None,
    start: Start | None,
    tagged: NDArray[np.bool_],
    progress: Progress,
) -> Discovery:
    """`tagged` marks the problems whose tags are their author's, and so are to be questioned."""
    middle = 0.4 if tagged.any() else 0.8
    fit = fit_factored(task, start, part_of(progress, 0, middle))
    found, lines = fit.as_start(), fit.timelines()
    confidence = found.confidence
    suggestions: tuple[Suggestion, ...] = ()

    exact = (
        task.skills <= EXACT_SKILLS
        and joint.memory_needed(task.answers, task.skills) <= EXACT_BYTES
    )
    if exact:
        confidence, lines = _sample_exactly(
            task, fit, sweeps, part_of(progress, middle, middle + 0.2)
        )
    del fit
    needs = likeliest_needs(confidence)
    if tagged.any() and task.skills > 1:
        suggestions = _question_tags(
            task, tagged, found, lines, confidence, part_of(progress, 0.6, 1)
        )
    return Discovery(
        needs=needs,
        confidence=confidence,
        prior=found.prior.astype(float),
        learn_rate=found.learn_rate.astype(float),
        guess=found.guess.astype(float),
        slip=found.slip.astype(float),
        partial_credit=found.partial_credit,
        mastery=lines.mastery,
        acquired=acquisition_ranges(task.answers, lines, needs),
        exact=exact,
        suggestions=suggestions,
    )


def fit_factored(task: DiscoveryTask, start: Start | None, progress: Progress) -> FactoredFit:
    """The whole log, with the tags taken as right."""
    stage = Phrase("Fitting all the answers")
    if not _needs_shortlist(task, task.untagged):
        return _fit(task, start, None, ROUNDS, progress, stage)
    # The problems that are already placed say who holds what; that suggests skills for the rest.
    cells = task.tags.astype(np.float32)
    if start:
        cells[start.problems] = start.cells(*cells.shape)[start.problems]
    placed = np.flatnonzero(cells.any(1))
    given = np.where(task.untagged[:, None], likeliest_needs(cells), task.tags)
    known = replace(task, tags=given).part(placed, np.ones(task.answers.learner_count, bool))
    fit = _fit(known, None, None, 10, part_of(progress, 0, 0.1), stage)
    slots = np.zeros(len(cells), np.int64)
    slots[placed] = np.diff(fit.sets.slot_starts)
    lines = fit.timelines()._replace(slot_starts=offsets(slots))
    for _, watched in in_stages(range(3), part_of(progress, 0.1, 1)):
        del fit
        shortlist = _shortlist(task, lines, cells)
        fit = _fit(task, start, shortlist, ROUNDS // 4, watched, stage)
        start, lines = fit.as_start(), fit.timelines()
        cells = start.confidence
    return fit


def _fit(
    task: DiscoveryTask,
    start: Start | None,
    shortlist: NDArray | None,
    rounds: int,
    progress: Progress,
    stage: str,
    *,
    doubted: NDArray[np.bool_] | bool = False,
) -> FactoredFit:
    progress(0.0, stage)
    sets = list_candidates(task.tags, shortlist, task.cell_prior, doubted=doubted)
    fit = FactoredFit(task.answers, sets, task.skills, one_sitting=task.one_sitting)
    if start:
        fit.resume(start)
    fit.run(rounds, progress, stage)
    return fit


def _needs_shortlist(task: DiscoveryTask, open_problems: NDArray[np.bool_]) -> bool:
    candidates = count_subsets(task.skills, MOST_NEEDED)
    return task.skills > SHORTLIST and bool(
        candidates * task.answers.per_problem[open_problems].sum() > MOST_WEIGHINGS
        or candidates * open_problems.sum() > MOST_CANDIDATES
    )


def _shortlist(task: DiscoveryTask, lines: Timelines, cells: NDArray) -> NDArray[np.bool_]:
    """For each problem, the skills believed in so far and those that go best with its answers."""
    shortlist = np.zeros_like(task.tags)
    for first, last in spans(np.full(len(cells), task.skills), CELLS_AT_ONCE):
        tags = task.tags[first:last]
        merit = affinities(task.answers, lines, first, last) + 10 * cells[first:last]
        if task.cell_prior is not None:
            merit += np.log(task.cell_prior[first:last] + 1e-3)
        merit[tags] = -np.inf
        others = np.maximum(SHORTLIST - tags.sum(1), 2)
        best = np.argsort(-merit, 1, kind="stable")[:, :SHORTLIST]
        np.put_along_axis(shortlist[first:last], best, np.arange(SHORTLIST) < others[:, None], 1)
    return shortlist


def _sample_exactly(
    task: DiscoveryTask, fit: FactoredFit, sweeps: int | None, progress: Progress
) -> tuple[NDArray, Timelines]:
    found, credit = fit.as_start(), float(fit.curve.partial_credit[0])
    free = np.flatnonzero(task.untagged)
    model = joint.JointModel(
        task.answers,
        likeliest_needs(found.confidence),
        lambda share: credit * share + (1 - credit) * (share == 1),
        np.stack([found.guess, 1 - found.slip], 1),
        MOST_NEEDED,
        best=False,
    )
    rates = task.allowed(np.array([found.prior, found.learn_rate], float))
    if sweeps is None:
        cost = joint.sweep_cost(task.answers, task.skills, len(model.candidates))[free].sum()
        sweeps = min(SWEEPS, int(SWEEP_WORK / (cost + 1)))
        sweeps = sweeps if sweeps >= FEWEST_SWEEPS else 0
    if not sweeps or not len(free) or task.skills == 1:
        model.set_rates(*rates)
        return found.confidence, model.timelines(
            partial(progress, 0.0, Phrase("Tracing the learners"))
        )

    candidate, _, skill = fit.sets.cells()
    masks = np.bincount(candidate, 1 << skill).astype(np.int64)
    is_free = task.untagged[fit.sets.problem]
    log_prior = np.full((len(task.tags), len(model.candidates)), -np.inf)
    place = fit.sets.problem[is_free], np.searchsorted(model.candidates, masks[is_free])
    log_prior[place] = np.log(fit.candidate_prior()[is_free, 0])
    log_prior = log_prior[free]

    rng = task.random(6)
    usual = rates.mean(1, keepdims=True)
    imagined = np.array([usual, 1 - usual]) * np.array([[PRIOR_WEIGHT], [LEARN_RATE_WEIGHT]])
    chances, samples = np.zeros_like(log_prior), []
    for sweep in range(sweeps):
        check = partial(progress, sweep / sweeps, Phrase("Weighing the evidence"))
        model.set_rates(*rates)
        noise = rng.gumbel(size=log_prior.shape)
        chances += weights_from(model.draw_needs(free, log_prior + noise, check) + log_prior)
        if (sweeps - 1 - sweep) % -(-sweeps // TIMELINES) == 0:
            samples.append(model.timelines(check))
        counts = model.count_learning(model.draw_paths(rng, check))
        rates = task.allowed(rng.beta(*(counts + imagined)).clip(1e-5, 1 - 1e-5))

    confidence = found.confidence.copy()
    sampled = chances @ joint.as_cells(model.candidates, task.skills)
    confidence[free] = (sampled + FACTORED_WORTH * confidence[free]) / (sweeps + FACTORED_WORTH)
    return confidence.clip(0, 1), samples[0]._replace(
        held=np.mean([sample.held for sample in samples], 0),
        mastery=np.mean([sample.mastery for sample in samples], 0),
    )


def _question_tags(
    task: DiscoveryTask,
    tagged: NDArray[np.bool_],
    found: Start,
    lines: Timelines,
    confidence: NDArray,
    progress: Progress,
) -> tuple[Suggestion, ...]:
    """Refits with the tags as a strong prior only, and sets the tagged problems' `confidence`.

    A large bank's tags are doubted in turns, each time with the others taken as right.
    """
    shortlist = None
    if _needs_shortlist(task, np.ones(len(tagged), bool)):
        shortlist = _shortlist(task, lines, found.confidence)
    cost = (task.answers.per_problem + CANDIDATES_AS_ANSWERS) * tagged
    turns = spans(cost, DOUBTED_ANSWERS_AT_ONCE)
    suggestions: list[Suggestion] = []
    for (first, last), watched in in_stages(turns, progress):
        doubted = np.zeros_like(tagged)
        doubted[first:last] = tagged[first:last]
        fit = _fit(
            task,
            found,
            shortlist,
            ROUNDS // 3,
            watched,
            Phrase("Checking the tags"),
            doubted=doubted,
        )
        suggestions += _suggestions(task, fit, doubted)
        sets, belief = fit.sets, fit.belief[:, 0]
        del fit
        np.copyto(confidence, sets.confidence(belief, task.skills), where=doubted[:, None])
    return tuple(sorted(suggestions, key=lambda each: -each.doubt))


def _suggestions(
    task: DiscoveryTask, fit: FactoredFit, doubted: NDArray[np.bool_]
) -> Iterator[Suggestion]:
    sets, belief, prior = fit.sets, fit.belief[:, 0].astype(float), fit.candidate_prior()[:, 0]
    for problem in np.flatnonzero(doubted & (1 - belief[sets.starts[:-1]] > DOUBT)).tolist():
        tag, end = sets.starts[problem : problem + 2]
        rival = tag + 1 + belief[tag + 1 : end].argmax()
        yield Suggestion(
            problem,
            tagged=skills_of(task.tags[problem]),
            suggested=sets.skills(problem, rival - tag),
            doubt=float(1 - belief[tag]),
            evidence=float(belief[rival] / prior[rival] / (belief[tag] / prior[tag])),
            answers=int(task.answers.per_problem[problem]),
        )
