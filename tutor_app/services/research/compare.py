"""Compares the learner models on the same answers, in folds split by learner."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.errors import TutorError
from tutor_app.domain.names import name_key
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress, in_stages, part_of, unwatched
from tutor_app.estimator import scores
from tutor_app.estimator.classic import catalogue
from tutor_app.estimator.classic.catalogue import MODELS
from tutor_app.estimator.classic.contest import (
    FEWEST_SCORES,
    Contest,
    agreement,
    calibration_curve,
    contest,
)
from tutor_app.estimator.classic.interface import Model, ProblemFacts
from tutor_app.estimator.classic.tutor import TutorModel
from tutor_app.estimator.histories import Histories
from tutor_app.formats.logs.answer_log import LogOptions, read_log
from tutor_app.services.classroom.rosters import Rosters
from tutor_app.services.fitting import refit
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.services.research import log_model
from tutor_app.services.research.comparison_view import (
    Comparison,
    ModelResult,
    SeparateTest,
    verdict_on,
)
from tutor_app.services.tutor import BankName, Tutor

FOLDS = 5
FEWEST_LEARNERS = 5
_FINDING_EFFORT = 10  # beside the models' own, for the progress bar


@dataclass(frozen=True)
class ComparedLog:
    """What is compared on. Every learner has answers; a problem may be without skills."""

    source: str
    learners: list[str]
    histories: Histories
    problems: ProblemFacts


@dataclass
class _Entrant:
    fit: catalogue.Fitter
    chance: NDArray  # by row
    mastery: NDArray  # by learner
    seconds: list[float] = field(default_factory=list)
    filter_chance: NDArray | None = None  # by row, if the model has a skill filter


def log_answers(path: Path, options: LogOptions | None = None) -> ComparedLog:
    log = read_log(path, options)
    return ComparedLog(
        path.name, log.learners, log_model.histories_of(log), ProblemFacts(log.needs)
    )


def bank_answers(tutor: Tutor, bank: BankName = None, class_id: int | None = None) -> ComparedLog:
    """With the skills that study uses now. An answer after a hint counts as wrong."""
    store, stored = tutor.store, tutor.bank(bank)
    with store.reading():
        bank_model, log = BankModel.load(store, stored.id), store.log.snapshot(stored.id)
        names = Rosters(tutor).members(class_id)
    log = refit.to_fit(log[np.isin(log["learner"], list(names))])
    histories = refit.histories_of(log, bank_model)
    right, no_hints = histories.unaided.astype(np.int8), np.zeros_like(histories.hinted)
    return ComparedLog(
        stored.name,
        [names[number] for number in np.unique(log["learner"]).tolist()],
        replace(histories, correct=right, hinted=no_hints),
        ProblemFacts(bank_model.needs, bank_model.guess_floor, bank_model.variants),
    )


def has_dkt() -> bool:
    return catalogue.why_unavailable("dkt") is None


def compare_in_file(
    tutor: Tutor,
    bank: int,
    class_id: int | None,
    with_dkt: bool,
    test_scores: Mapping[str, float] | None,
    progress: Progress,
) -> Comparison:
    """DKT takes far longer than the rest together, so the window runs it only when asked."""
    models = None if with_dkt or not has_dkt() else [name for name in MODELS if name != "dkt"]
    return compare(bank_answers(tutor, bank, class_id), models, test_scores, progress)


def compare(
    answers: ComparedLog,
    models: Sequence[str] | None = None,
    test_scores: Mapping[str, float] | None = None,
    progress: Progress = unwatched,
) -> Comparison:
    """Without `models`, all that can run here. `test_scores` go by the learner's name."""
    _check(answers)
    histories = answers.histories
    score = _scores_in_order(answers, test_scores)
    scored = ~np.isnan(score)
    progress(0.0, Phrase("Loading the models"))
    causes = {name: catalogue.why_unavailable(name) for name in MODELS if not models}
    entrants = {
        name: _Entrant(catalogue.fitter(name), np.empty(len(histories)), np.zeros(len(score)))
        for name in models or [name for name, cause in causes.items() if not cause]
    }
    # Dealt by name, so that the order of a file's rows does not change the folds.
    fold = np.empty(len(score), dtype=np.int64)
    fold[np.argsort(answers.learners)] = np.random.default_rng(0).permutation(len(fold)) % FOLDS
    for number, stage in in_stages(range(FOLDS), part_of(progress, 0.0, 0.95)):
        headed = _headed(stage, Phrase("Fold {0}", number + 1))
        _run_fold(answers, fold == number, scored, entrants, headed)

    def judge(chances: dict[str, NDArray]) -> Contest:
        stage = Phrase("Judging the models")
        return contest(histories.learner, histories.correct, chances, lambda: progress(0.97, stage))

    judged = judge({name: each.chance for name, each in entrants.items()})
    filters = judge(
        {
            name: each.filter_chance
            for name, each in entrants.items()
            if each.filter_chance is not None
        }
    )
    results = [
        ModelResult(
            name,
            MODELS[name].title,
            judged.auc[name],
            judged.rmse[name],
            scores.calibration_error(histories.correct, entrant.chance),
            calibration_curve(histories.correct, entrant.chance),
            float(np.mean(entrant.seconds)),
            agreement(entrant.mastery[scored], score[scored]),
            filters.auc.get(name),
            filters.rmse.get(name),
        )
        for name, entrant in entrants.items()
    ]
    results.sort(key=lambda result: -result.auc.value)
    return Comparison(
        len(answers.learners),
        len(histories),
        FOLDS,
        results,
        judged.differences,
        verdict_on(results, judged.differences),
        {name: cause for name, cause in causes.items() if cause},
        None if test_scores is None else _separate_test(answers, test_scores, score),
    )


def _check(answers: ComparedLog) -> None:
    if (learners := len(answers.learners)) < FEWEST_LEARNERS:
        raise TutorError(
            Phrase(
                "{0}: models are compared on learners whom they have not seen, which takes "
                "answers from at least {1} learners; this has {2}.",
                answers.source,
                FEWEST_LEARNERS,
                learners,
            )
        )
    if not np.ptp(answers.histories.correct):
        raise TutorError(
            Phrase("{0}: comparing models takes both right and wrong answers.", answers.source)
        )


def _scores_in_order(answers: ComparedLog, test_scores: Mapping[str, float] | None) -> NDArray:
    """Each learner's score, or NaN."""
    by_key = {name_key(name): score for name, score in (test_scores or {}).items()}
    score = np.array([by_key.get(name_key(name), np.nan) for name in answers.learners], np.float64)
    if test_scores is not None and (matched := np.isfinite(score).sum()) < FEWEST_SCORES:
        raise TutorError(
            Phrase(
                "Only {0} of the test's {1} scores belong to learners in {2}, and it takes {3}. "
                "The names must be the same in both, such as “{4}”.",
                matched,
                len(test_scores),
                answers.source,
                FEWEST_SCORES,
                answers.learners[0],
            )
        )
    return score


def _run_fold(
    answers: ComparedLog,
    held_out: NDArray[np.bool_],
    scored: NDArray[np.bool_],
    entrants: Mapping[str, _Entrant],
    progress: Progress,
) -> None:
    from tutor_app.estimator.discovery.warm import timed

    rows, tags = held_out[answers.histories.learner], answers.problems.needs
    training, testing = answers.histories.where(~rows), answers.histories.where(rows)
    finding = any(MODELS[name].rests_on_skills for name in entrants) and not tags.any(axis=1).all()
    efforts = np.cumsum([0, _FINDING_EFFORT * finding, *(MODELS[name].effort for name in entrants)])
    first, *stages = (
        part_of(progress, *efforts[at : at + 2] / efforts[-1]) for at in range(len(efforts) - 1)
    )
    plain = catalogue.with_common_skill(tags)
    found = plain
    if finding:
        found = catalogue.with_common_skill(catalogue.with_found_skills(training, tags, first))
    for (name, entrant), stage in zip(entrants.items(), stages, strict=True):
        problems = replace(answers.problems, needs=found if MODELS[name].rests_on_skills else plain)
        with timed(entrant.seconds):
            model = entrant.fit(training, problems, _headed(stage, name))
        entrant.chance[rows] = model.predict(testing)
        if isinstance(model, TutorModel):
            if entrant.filter_chance is None:
                entrant.filter_chance = np.empty(len(rows))
            entrant.filter_chance[rows] = model.predict_by_filter(testing)
        for learner in np.flatnonzero(held_out & scored).tolist():
            stage(1.0, Phrase("{0}: following each learner", name))
            entrant.mastery[learner] = _final_mastery(model, answers.histories, learner)


def _final_mastery(model: Model, histories: Histories, learner: int) -> float:
    """The mean over skills, after the learner's last answer."""
    follower, rows = model.follow(), slice(*histories.starts[learner : learner + 2])
    answers = zip(histories.problem[rows].tolist(), histories.correct[rows].tolist(), strict=True)
    for problem, right in answers:
        follower.observe(problem, bool(right))
    return float(follower.probability.mean())


def _separate_test(
    answers: ComparedLog, scores: Mapping[str, float], score: NDArray
) -> SeparateTest:
    histories, scored = answers.histories, ~np.isnan(score)
    share_right = np.bincount(histories.learner, histories.correct) / np.diff(histories.starts)
    known = set(map(name_key, answers.learners))
    unknown = [name for name in scores if name_key(name) not in known]
    return SeparateTest(int(scored.sum()), unknown, agreement(share_right[scored], score[scored]))


def _headed(progress: Progress, heading: str) -> Progress:
    return lambda share, stage: progress(share, Phrase("{0}: {1}", heading, stage))
