"""Checks a request, settles the number of skills, and hands over to the chosen method."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress, part_of, unwatched
from tutor_app.estimator.discovery import METHODS, matching
from tutor_app.estimator.discovery.answers import Answers
from tutor_app.estimator.discovery.factored import Start
from tutor_app.estimator.discovery.many.needs import GroupedNeeds
from tutor_app.estimator.discovery.many.search import WordedGroups, find_partition
from tutor_app.estimator.discovery.marginal import run_marginal
from tutor_app.estimator.discovery.neighbours import prior_from_neighbours
from tutor_app.estimator.discovery.patent import refuse_if_too_large, run_patent
from tutor_app.estimator.discovery.result import Discovery
from tutor_app.estimator.discovery.search import MOST_SEARCHED, Core, SkillCountChoice
from tutor_app.estimator.discovery.task import DiscoveryTask
from tutor_app.estimator.histories import Histories

MOST_UNNAMED = 300  # skills that no tag names
MOST_CELLS = 30_000_000  # skills times problems, or times learners
MOST_SWEEPS = 1_000_000


def discover(
    histories: Histories,
    problem_count: int,
    skills: int | None = None,
    *,
    tags: NDArray[np.bool_] | None = None,
    prior: NDArray | None = None,
    method: str = "marginal",
    sweeps: int | None = None,
    seed: int = 0,
    start: Discovery | None = None,
    likeness: WordedGroups | None = None,
    progress: Progress = unwatched,
) -> Discovery:
    """Which skills each problem needs, and who holds them.

    `tags` and `prior` (a chance for each cell) are [problems, skills], and their columns are the
    result's first skills. Without `skills`, their number is that of `prior`; else that of a `start`
    with several skills; else it is chosen on held-out learners, which may add skills to the tags'
    for the sake of untagged problems. `start` is an earlier result for the first problems of this
    bank: it makes the run quick, and the skills keep its order.

    The joint search, in which a problem may need several skills, tries at most `MOST_SEARCHED`. So
    the default method also gives each problem one skill, of any number, and keeps the better.
    """
    task = _checked_task(histories, problem_count, tags, prior, seed)
    counts = _counts_to_try(task, skills, start)
    _check_request(task, counts[0], method, sweeps)
    given, task = task, task.with_skills(counts[0])
    if method == "patent":
        refuse_if_too_large(task, sweeps)

    grouped = None
    if method == "marginal" and sweeps is None and prior is None and start is None:
        grouped = _grouped(histories, given, skills, likeness, part_of(progress, 0, 0.3))
        progress = part_of(progress, 0.3, 1)
    if grouped and _is_decided(grouped):
        return _finished(task, grouped.fitted(progress), progress)

    core = Core(task)
    verdict = SkillCountChoice(task.skills, False, False, {})
    judged = 0.0
    if start and start.structure_found and start.skill_count == task.skills and prior is None:
        verdict = SkillCountChoice(task.skills, True, False, dict(start.skill_count_scores))
    elif method != "patent" or sweeps is None or len(counts) > 1:
        judged = 0.6 if len(counts) > 1 else 0.25
        verdict = core.judge(counts, part_of(progress, 0, judged))
    rest = part_of(progress, judged, 1)
    if grouped and (
        not verdict.structure_found or core.prefers(grouped.needs, verdict, part_of(rest, 0, 0))
    ):
        return _finished(task, grouped.fitted(rest), progress)
    task = task.with_skills(verdict.skills)
    earlier = _as_start(start, task)
    if method == "patent":
        refuse_if_too_large(task, sweeps)
        found = run_patent(task, sweeps, earlier, rest)
    else:
        if prior is None and task.untagged.any() and task.skills == given.skills:
            task = replace(task, cell_prior=prior_from_neighbours(task.answers, task.tags))
        best, agreement = _best_start(task, core, verdict, earlier, part_of(rest, 0, 0.4))
        found = run_marginal(task, sweeps, best, ~task.untagged, part_of(rest, 0.4, 1))
        found = replace(found, agreement=agreement)
    found = replace(
        found,
        structure_found=verdict.structure_found,
        beats_prior=verdict.beats_prior,
        skill_count_scores=verdict.scores,
    )
    return _finished(task, found, progress)


def discover_many(
    histories: Histories, tags: NDArray[np.bool_], likeness: WordedGroups, progress: Progress
) -> Discovery | None:
    """For a bank whose wording already shows more groups than the joint search could try."""
    task = _checked_task(histories, len(tags), tags, None, 0)
    partition = find_partition(histories, len(tags), likeness, 0, part_of(progress, 0, 0.6))
    if partition is None:
        return None
    found = GroupedNeeds(task, partition).fitted(part_of(progress, 0.6, 1))
    return _finished(task, found, progress)


def linked_needs(histories: Histories, tags: NDArray, progress: Progress) -> NDArray | None:
    """The `needs` of `discover` where links decide them, which they do for rare problems too."""
    task = _checked_task(histories, len(tags), tags, None, 0)
    grouped = _grouped(histories, task, None, None, progress)
    return grouped.needs if grouped and _is_decided(grouped) else None


def _grouped(
    histories: Histories,
    task: DiscoveryTask,
    skills: int | None,
    likeness: WordedGroups | None,
    progress: Progress,
) -> GroupedNeeds | None:
    """None where the joint search can see all that this would."""
    if task.untagged.sum() <= MOST_SEARCHED or (
        skills and (task.skills or skills <= MOST_SEARCHED)
    ):
        return None
    partition = find_partition(histories, len(task.tags), likeness, task.seed, progress)
    if partition is None:
        return None
    if skills:
        return (
            GroupedNeeds(task, partition.with_count(skills)) if partition.rests_on_links else None
        )
    grouped = GroupedNeeds(task, partition)
    many = grouped.new_skills > MOST_SEARCHED
    return grouped if many or (partition.rests_on_links and not task.skills) else None


def _is_decided(grouped: GroupedNeeds) -> bool:
    return grouped.new_skills > MOST_SEARCHED and grouped.partition.rests_on_links


def _finished(task: DiscoveryTask, found: Discovery, progress: Progress) -> Discovery:
    if task.one_sitting:
        never = np.zeros_like(found.learn_rate), np.zeros_like(found.acquired)
        found = replace(found, learn_rate=never[0], acquired=never[1])
    progress(1.0, Phrase("Done"))
    return found


def _best_start(
    task: DiscoveryTask,
    core: Core,
    verdict: SkillCountChoice,
    earlier: Start | None,
    progress: Progress,
) -> tuple[Start | None, float | None]:
    """Restarts, unless the tags or an earlier result of many skills leave nothing to search for."""
    anchored = earlier is not None or task.tags.any(0).all()
    if not task.untagged.any() or task.skills == 1 or (anchored and task.skills > MOST_SEARCHED):
        return earlier, None
    known = list(verdict.found)
    if earlier:
        known.insert(0, earlier.cells(*task.tags.shape)[core.problems])
    best, agreement = core.best_start(task.skills, known, progress)
    if earlier:
        order = matching.order_like(best.confidence, known[0], task.named_skills)
    else:
        needs = matching.likeliest_needs(best.confidence)
        order = matching.order_of_appearance(needs, task.named_skills)
    return best.reordered(order), agreement


def _as_start(start: Discovery | None, task: DiscoveryTask) -> Start | None:
    if start is None or start.skill_count > task.skills:
        return None
    shared = slice(min(len(start.needs), len(task.tags)))
    return Start(
        np.arange(shared.stop),
        start.confidence[shared],
        start.guess[shared],
        start.slip[shared],
        start.partial_credit,
        start.prior,
        start.learn_rate,
    )


def _checked_task(
    histories: Histories, problems: int, tags: NDArray | None, prior: NDArray | None, seed: int
) -> DiscoveryTask:
    if problems < 1:
        raise TutorError("There are no problems to find skills in.")
    if seed < 0:
        raise TutorError(f"The seed must be 0 or more, not {seed}.")
    if len(histories) and not 0 <= histories.problem.min() <= histories.problem.max() < problems:
        raise ValueError("an answer is to a problem outside the bank")
    tags = np.zeros((problems, 0), bool) if tags is None else np.asarray(tags, bool)
    if prior is not None:
        prior = np.asarray(prior, float)
        tags = np.pad(tags, ((0, 0), (0, prior.shape[1] - tags.shape[1])))
    if len(tags) != problems or (prior is not None and prior.shape != tags.shape):
        raise ValueError("tags and prior need one row for each problem")
    return DiscoveryTask(Answers.of(histories, problems), tags, prior, seed, histories.one_sitting)


def _counts_to_try(task: DiscoveryTask, skills: int | None, start: Discovery | None) -> range:
    if skills is None:
        fewest = max(task.skills, 1)
        open_problems = int(np.count_nonzero(task.answers.per_problem[task.untagged]))
        if task.cell_prior is not None or not open_problems:
            skills = fewest
        elif start and start.skill_count > 1:
            skills = max(fewest, start.skill_count)
        else:
            # A skill of one problem alone explains nothing.
            most = min(MOST_SEARCHED, task.skills + open_problems // 2)
            return range(fewest, max(fewest, most) + 1)
    return range(skills, skills + 1)


def _check_request(task: DiscoveryTask, skills: int, method: str, sweeps: int | None) -> None:
    problems, unnamed = len(task.tags), skills - task.skills
    if method not in METHODS:
        raise TutorError(f"'{method}' is not a method; choose from {', '.join(METHODS)}.")
    if sweeps is not None and not 1 <= sweeps <= MOST_SWEEPS:
        raise TutorError(f"The number of sweeps must be from 1 to {MOST_SWEEPS:,}, not {sweeps}.")
    if skills < 1:
        raise TutorError(f"The number of skills must be at least 1, not {skills}.")
    if unnamed < 0:
        raise TutorError(
            f"The problems are tagged with {task.skills} skills, so {skills} cannot be found "
            "unless the tags are ignored."
        )
    if task.skills and unnamed and not task.untagged.any():
        raise TutorError(
            f"Every problem is tagged, with {task.skills} skills in all, so {skills} cannot be "
            "found unless the tags are ignored."
        )
    if unnamed > problems:
        raise TutorError(f"{skills:,} skills cannot be told apart with {problems:,} problems.")
    if unnamed > MOST_UNNAMED:
        raise TutorError(
            f"At most {MOST_UNNAMED} skills can be found without tags, not {unnamed:,}."
        )
    for count, what in (problems, "problems"), (task.answers.learner_count, "learners"):
        if count * skills > MOST_CELLS:
            raise TutorError(
                f"{skills:,} skills for {count:,} {what} is too large: their product may be at "
                f"most {MOST_CELLS:,}. Split the log by subject."
            )
