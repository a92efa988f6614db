"""tutor-app estimate: skills and mastery from an answer log."""

import argparse
from pathlib import Path

from tutor_app.cli.log_options import add_log_options, log_options
from tutor_app.cli.output import Report
from tutor_app.domain.progress import Progress
from tutor_app.estimator.discovery import METHODS
from tutor_app.services.research.estimate import Estimate, Settings, estimate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("log", type=Path, help="an answer log or a gradebook; its layout is found from it")
    add("--out", type=Path, required=True, metavar="DIR", help="the folder for the results")
    add("--skills", type=_skill_count, metavar="K|auto", help="how many (default: auto)")
    add("--ignore-tags", action="store_true", help="find skills from the answers alone")
    add("--method", choices=METHODS, default=METHODS[0], help="default: %(default)s")
    add("--sweeps", type=int, metavar="N", help="run one chain of exactly N exact sweeps")
    add("--seed", type=int, default=0, metavar="N", help="the same seed gives the same result")
    add_log_options(parser)


def run(options: argparse.Namespace, progress: Progress) -> Report:
    settings = Settings(
        options.skills, options.ignore_tags, options.method, options.sweeps, options.seed
    )
    result = estimate(options.log, options.out, settings, progress, log_options(options))
    lines = [*_findings(result), f"The results are in {options.out} ({result.seconds:.1f} s)."]
    return Report("\n".join(lines), result.summary() | {"out": str(options.out)})


def _skill_count(text: str) -> int | None:
    if text.casefold() == "auto":
        return None
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"'{text}' is neither a whole number nor auto") from None


def _findings(result: Estimate) -> list[str]:
    log, found = result.log, result.found
    lines = [
        f"Read {_some(len(log.correct), 'answer')} by {_some(len(log.learners), 'learner')} "
        f"to {_some(len(log.problems), 'problem')}."
    ]
    lines += log.notes
    if log.one_sitting:
        lines.append("Taken as one sitting, in which nothing is learned; see --in-order.")
    unnamed = found.skill_count - result.tagged_skills
    if result.tagged_skills:
        lines.append(f"Kept the tags: {_some(result.tagged_skills, 'skill')}.")
        if untagged := int((~log.needs.any(1)).sum()):
            more = f", with {_some(unnamed, 'new skill')}" if unnamed else ""
            lines.append(f"Tagged {_some(untagged, 'other problem')} from the answers{more}.")
        if found.suggestions:
            doubted = _some(len(found.suggestions), "problem")
            lines.append(f"The answers contradict the tags of {doubted}: see suggestions.csv.")
    elif found.structure_found:
        lines.append(f"Found {_some(unnamed, 'skill')}.")
    elif result.settings.skills is None:
        reason = "predict no better than one general ability"
        if not found.skill_count_scores:
            reason = "cannot be tested on so few learners"
        lines.append(f"Found no structure: separate skills {reason}, so there is one skill.")
    else:
        lines.append(f"Fitted {_some(unnamed, 'skill')}, as asked.")
        if found.skill_count_scores and unnamed > 1:
            lines.append("They predict no better than one general ability, so do not rely on them.")
    if found.skill_count == len(log.problems) > 1 and found.partitioned:
        lines.append("Each problem is learned by itself, as a fact is.")
    if doubtful := int(found.provisional.sum()):
        doubted = _some(doubtful, "skill")
        lines.append(f"The answers alone do not bear out {doubted}: see provisional in run.json.")
    return lines


def _some(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
