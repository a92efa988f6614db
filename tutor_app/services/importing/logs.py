"""Adding another tool's answers to a bank, without adding any of them twice."""

import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.errors import TutorError
from tutor_app.domain.names import checked_name, find_name, name_key, unused_name
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Problem
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.formats.logs.result import AnswerLog
from tutor_app.formats.logs.sequences import THREE_LINES
from tutor_app.services.tutor import Tutor
from tutor_app.store.answers.imported import IMPORTED, ImportedAnswers
from tutor_app.store.answers.log import AnswerSource
from tutor_app.store.banks import StoredBank
from tutor_app.store.file.backup_folder import Occasion
from tutor_app.store.problems import Draft

_ENDLESS = 1_000_000  # askings of a "problem" that stands for a whole skill


@dataclass(frozen=True)
class LogPlan:
    log: AnswerLog
    name: str
    bank: StoredBank | None  # None for a new one
    learners: NDArray[np.int64]  # the number that each of the log's has in the file, or 0
    problems: NDArray[np.int64]  # likewise
    fresh: NDArray[np.int64]  # the answers that the bank lacks

    @property
    def known_answers(self) -> int:
        return len(self.log.correct) - len(self.fresh)

    @property
    def new_learners(self) -> int:
        return int((self.learners == 0).sum())

    @property
    def new_problems(self) -> int:
        return int((self.problems == 0).sum())


def suggested_bank(
    tutor: Tutor, log: AnswerLog, path: Path, name: str | None = None, as_new: bool = False
) -> str:
    """The bank of that name, else one that the log is plainly about, else the file's name.

    Ids such as Q1 are in every quiz, so the answers join another bank unasked only if it has
    all of them, with their text, and they are not merely numbered; or has these very answers.
    """
    names = [bank.name for bank in tutor.banks()]
    wanted = name or Path(path.name.removesuffix(".gz")).stem
    if as_new:
        return unused_name(wanted, names)
    if name or find_name(wanted, names):
        return wanted
    telling = len({"".join(filter(str.isalpha, problem)) for problem in log.problems}) > 1
    for bank in tutor.banks():
        if _numbers(log.problems, ImportedAnswers(tutor.store).problem_ids(bank.id)).all():
            has_text = tutor.bank_models.current(bank.id).askable.any()
            plan = plan_log(tutor, log, bank.name)
            if (telling and has_text) or 2 * plan.known_answers > len(log.correct):
                return bank.name
    return wanted


def plan_log(tutor: Tutor, log: AnswerLog, name: str, progress: Progress = unwatched) -> LogPlan:
    progress(0.0, Phrase("Comparing with the answers on record"))
    store, name = tutor.store, checked_name(name, "bank")
    imported = ImportedAnswers(store)
    with store.reading():
        known = find_name(name, (bank.name for bank in tutor.banks()))
        bank = tutor.bank(known) if known else None
        names = {number: name for name, number in store.learners.all().items()}
        learners = _numbers(_learner_names(log), names)
        problems = _numbers(log.problems, imported.problem_ids(bank.id) if bank else {})
        stored = imported.of_bank(bank.id) if bank else np.zeros(0, IMPORTED)
    fresh = _fresh(_as_stored(log, learners, problems), stored, progress)
    return LogPlan(log, known or name, bank, learners, problems, np.flatnonzero(fresh))


def apply_log(tutor: Tutor, plan: LogPlan, progress: Progress = unwatched) -> int:
    """In one transaction. Gives the bank's id; it is for the caller to refit it."""
    store, log = tutor.store, plan.log
    if tutor.simulated:
        raise TutorError(Phrase("The demonstration class is simulated, and takes no real answers."))
    if plan.bank:
        tutor.backups.make(Occasion.IMPORT)
    with store.writing():
        plan = plan_log(tutor, log, plan.name)  # another program may have written since
        bank = plan.bank or store.banks.add(plan.name)
        learners, problems, added = plan.learners.copy(), plan.problems.copy(), dict[str, int]()
        names = _learner_names(log)
        for index in np.flatnonzero(learners == 0).tolist():
            name = checked_name(names[index], "learner")
            if (key := name_key(name)) not in added:
                added[key] = store.learners.add(name)
            learners[index] = added[key]
        new = np.flatnonzero(problems == 0)
        problems[new] = store.problems.add(bank.id, [_draft(log, index) for index in new.tolist()])
        answers = _as_stored(log, learners, problems)[plan.fresh]
        if log.time is None:
            answers["time"] = tutor.clock()
        ImportedAnswers(store).add(
            bank.id, answers, lambda share: progress(share, Phrase("Saving the answers"))
        )
        store.banks.touch(bank.id)
    return bank.id


def _learner_names(log: AnswerLog) -> list[str]:
    """A layout without names gets a mark from its first learner's answers, so that its
    "Learner 1" is not taken for another file's, or for anyone here."""
    if log.layout != THREE_LINES:
        return log.learners
    first = log.learner == 0
    answers = [log.problems[problem] for problem in log.problem[first]], log.correct[first].tolist()
    mark = zlib.crc32(repr(answers).encode())
    return [f"{name} ({mark:08x})" for name in log.learners]


def _numbers(names: Sequence[str], stored: dict[int, str]) -> NDArray[np.int64]:
    """Of what is stored under each name, or 0. Letter case tells only if it has to."""
    exact = {name: number for number, name in reversed(stored.items())}
    alike = {name_key(name): number for name, number in exact.items()}
    return np.array([exact.get(name) or alike.get(name_key(name), 0) for name in names], np.int64)


def _draft(log: AnswerLog, problem: int) -> Draft:
    name = log.problems[problem]
    skills = tuple(log.skills[skill] for skill in np.flatnonzero(log.needs[problem]))
    variants = 1 if log.names_problems else _ENDLESS
    return Draft(Problem.known_by(name, skills), 0.0, variants, False)


def _as_stored(log: AnswerLog, learners: NDArray, problems: NDArray) -> NDArray:
    answers = np.zeros(len(log.correct), IMPORTED)
    answers["learner"], answers["problem"] = learners[log.learner], problems[log.problem]
    answers["correct"] = log.correct
    if not log.names_problems:
        answers["variant"] = np.random.default_rng().integers(1, 2**62, len(answers))
    if log.time is None:
        answers["source"] = AnswerSource.TEST if log.one_sitting else AnswerSource.UNDATED_LOG
    else:
        answers["source"], answers["time"] = AnswerSource.DATED_LOG, log.time
    return answers


def _fresh(answers: NDArray, stored: NDArray, progress: Progress) -> NDArray[np.bool_]:
    fresh, before = np.ones(len(answers), bool), _by_learner(stored)
    for done, (learner, rows) in enumerate(_by_learner(answers).items() if before else ()):
        progress(min(done / len(before), 1), Phrase("Comparing with the answers on record"))
        if learner in before:
            fresh[rows] = _fresh_of_learner(answers[rows], stored[before[learner]])
    return fresh


def _by_learner(answers: NDArray) -> dict[int, NDArray]:
    order = np.argsort(answers["learner"], kind="stable")
    learners, starts = np.unique(answers["learner"][order], return_index=True)
    return dict(zip(learners.tolist(), np.split(order, starts[1:]), strict=False))


def _fresh_of_learner(answers: NDArray, stored: NDArray) -> NDArray[np.bool_]:
    if answers["source"][0] == AnswerSource.TEST:
        # A sitting is known by its marks, whatever the order of its columns.
        own = np.sort(_outcomes(answers))
        sittings = (stored[stored["time"] == moment] for moment in set(stored["time"].tolist()))
        known = any(np.array_equal(own, np.sort(_outcomes(sitting))) for sitting in sittings)
        return np.full(len(answers), not known)
    dated = (stored["source"] == AnswerSource.DATED_LOG) & (
        answers["source"][0] == AnswerSource.DATED_LOG
    )
    fresh = np.arange(len(answers)) >= _known_start(answers, stored[~dated])
    if dated.any():
        on_record = Counter(stored[dated][["time", "problem"]].tolist())
        for row, answer in enumerate(answers[["time", "problem"]].tolist()):
            on_record[answer] -= 1
            fresh[row] &= on_record[answer] < 0
    return fresh


def _known_start(answers: NDArray, stored: NDArray) -> int:
    """Without dates, one answer is like another. So only a whole run of them can be known:
    all of these, or the last imports, from which these go on."""
    own, earlier = (" ".join(map(str, _outcomes(each).tolist())) for each in (answers, stored))
    if f" {own} " in f" {earlier} ":
        return len(answers)
    undated = stored["source"] != AnswerSource.DATED_LOG
    imports = np.flatnonzero(np.diff(stored["time"] * undated, prepend=-1))
    for start in imports.tolist():
        if np.array_equal(_outcomes(stored[start:]), _outcomes(answers[: len(stored) - start])):
            return len(stored) - start
    return 0


def _outcomes(answers: NDArray) -> NDArray[np.int64]:
    return 2 * answers["problem"] + answers["correct"]
