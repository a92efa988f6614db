"""`tutor-app simulate`."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from itertools import groupby

from tutor_app.cli.output import Report
from tutor_app.domain.progress import Progress
from tutor_app.services.research.simulate import EARLIER_LEARNERS, PolicyResult, simulate


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--learners",
        type=int,
        default=100,
        help=f"how many study after the refit on {EARLIER_LEARNERS} others (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, default=0, help="draws the bank and the learners")


def run(options: Namespace, progress: Progress) -> Report:
    results = simulate(options.learners, options.seed, progress)
    data = {"simulated": True, "seed": options.seed, "results": list(map(asdict, results))}
    return Report(_in_words(results), data)


def _in_words(results: list[PolicyResult]) -> str:
    lines = []
    for world, rows in groupby(results, lambda result: result.world):
        lines.append(f"{world.capitalize():<28}{'problems':>14}{'of random':>11}{'truly held':>12}")
        for row in rows:
            problems = f"{row.problems:.1f} ± {row.problems_error:.1f}"
            stopped = f"  ({row.unfinished} did not finish)" if row.unfinished else ""
            lines.append(
                f"  {row.policy:<26}{problems:>14}{row.share_of_random:>11.2f}"
                f"{row.truly_held:>12.1%}{stopped}"
            )
        lines.append("")
    return "\n".join([*lines, "These learners are simulated: only a trial could show real gains."])
