"""Finds the skills behind an answer log, and writes them out as tables."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from importlib import metadata
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np

from tutor_app.domain.errors import TutorError
from tutor_app.domain.privacy import create_private
from tutor_app.domain.progress import Progress, part_of, unwatched
from tutor_app.estimator import discovery
from tutor_app.formats.logs.answer_log import AnswerLog, LogOptions, read_log
from tutor_app.formats.tables.reading import write_csv
from tutor_app.services.research.log_model import histories_of, with_unnamed

LEAST_CONFIDENCE = 0.0005  # in a large bank, cells that would be written as 0.000 are left out
MOST_CELLS_IN_FULL = 100_000


@dataclass(frozen=True)
class Settings:
    skills: int | None = None  # None: choose the number
    ignore_tags: bool = False
    method: str = "marginal"
    sweeps: int | None = None
    seed: int = 0


@dataclass(frozen=True)
class Estimate:
    log: AnswerLog
    settings: Settings
    found: discovery.Discovery
    skill_names: list[str]
    tagged_skills: int  # the first skills, which keep their tags' names
    seconds: float  # without reading, writing, or loading compiled code

    def summary(self) -> dict[str, Any]:
        found = self.found
        untested = self.settings.skills is not None and not found.skill_count_scores
        return {
            "skills": found.skill_count,
            "seconds": round(self.seconds, 4),
            "learners": len(self.log.learners),
            "problems": len(self.log.problems),
            "answers": len(self.log.correct),
            "layout": self.log.layout,
            "one_sitting": self.log.one_sitting,
            "notes": list(self.log.notes),
            "tagged_skills": self.tagged_skills,
            "provisional": list(compress(self.skill_names, found.provisional)),
            "structure_found": None if untested else found.structure_found,
            "skill_count_scores": {str(k): score for k, score in found.skill_count_scores.items()},
            "agreement": found.agreement,
            "exact": found.exact,
            "partial_credit": found.partial_credit,
            "suggestions": len(found.suggestions),
        }


def estimate(
    path: Path,
    out: Path,
    settings: Settings,
    progress: Progress = unwatched,
    options: LogOptions | None = None,
) -> Estimate:
    _check_folder(out, path)
    log = read_log(path, options, part_of(progress, 0.0, 0.03))
    tag_names = [] if settings.ignore_tags else log.skills

    from tutor_app.estimator.discovery.warm import timed

    seconds: list[float] = []
    with timed(seconds):
        found = discovery.discover(
            histories_of(log),
            len(log.problems),
            settings.skills,
            tags=log.needs if tag_names else None,
            method=settings.method,
            sweeps=settings.sweeps,
            seed=settings.seed,
            progress=part_of(progress, 0.03, 0.95),
        )
    names = with_unnamed(tag_names, found.skill_count)
    result = Estimate(log, settings, found, names, len(tag_names), seconds[0])
    progress(0.95, "Writing the tables")
    _write(result, out)
    return result


def _check_folder(out: Path, log: Path) -> None:
    nearest = next(folder for folder in (out, *out.absolute().parents) if folder.exists())
    if not nearest.is_dir():
        raise TutorError(f"{nearest} is a file, so the results cannot be written to {out}.")
    for name in _TABLES:
        if log.exists() and (out / name).exists() and log.samefile(out / name):
            raise TutorError(f"The results would overwrite {log}. Choose another folder.")


def _write(result: Estimate, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for name, (header, rows) in _TABLES.items():
        create_private(out / name)
        write_csv(out / name, header.split(","), rows(result))
    run = {
        "version": metadata.version("tutor-app"),
        "seed": result.settings.seed,
        "settings": asdict(result.settings) | {"skills": result.settings.skills or "auto"},
    }
    text = json.dumps(run | result.summary(), indent=2, allow_nan=False)
    (out / "run.json").write_text(text + "\n", encoding="utf-8")


def _joined(result: Estimate, skills: Any) -> str:
    return ";".join(result.skill_names[skill] for skill in skills)


def _problem_skills(result: Estimate) -> Iterator[tuple]:
    for problem, needs in zip(result.log.problems, result.found.needs, strict=True):
        yield problem, _joined(result, np.flatnonzero(needs))


def _mastery(result: Estimate) -> Iterator[tuple]:
    found = result.found
    for learner, chances, ranges in zip(
        result.log.learners, found.mastery, found.acquired, strict=True
    ):
        for skill, chance, (first, last) in zip(
            result.skill_names, chances.tolist(), ranges.tolist(), strict=True
        ):
            yield learner, skill, f"{chance:.4f}", first or "", last or ""


def _skills(result: Estimate) -> Iterator[tuple]:
    found = result.found
    for skill, prior, rate in zip(result.skill_names, found.prior, found.learn_rate, strict=True):
        yield skill, f"{prior:.4f}", f"{rate:.4f}"


def _confidence(result: Estimate) -> Iterator[tuple]:
    found = result.found
    least = LEAST_CONFIDENCE if found.confidence.size > MOST_CELLS_IN_FULL else 0
    for problem, skill in np.argwhere(found.needs | (found.confidence >= least)).tolist():
        chance = found.confidence[problem, skill]
        yield result.log.problems[problem], result.skill_names[skill], f"{chance:.3f}"


def _suggestions(result: Estimate) -> Iterator[tuple]:
    for each in result.found.suggestions:
        tags = _joined(result, each.tagged), _joined(result, each.suggested)
        evidence = f"{each.doubt:.3f}", f"{each.evidence:.3g}", each.answers
        yield result.log.problems[each.problem], *tags, *evidence


_TABLES = {
    "problem_skills.csv": ("problem,skills", _problem_skills),
    "mastery.csv": ("learner,skill,probability,acquired_from,acquired_to", _mastery),
    "skills.csv": ("skill,prior,learn_rate", _skills),
    "confidence.csv": ("problem,skill,confidence", _confidence),
    "suggestions.csv": ("problem,tagged,suggested,doubt,evidence,answers", _suggestions),
}
