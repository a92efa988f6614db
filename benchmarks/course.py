"""Simulated novices, part-way learners and experts, each through a whole course."""

import argparse
import time
from pathlib import Path

import numpy as np

from tests.placing import knowledge
from tutor_app.services.importing.banks import read_file
from tutor_app.services.research.journeys import SLIP, Traveller
from tutor_app.services.research.trust import SimulatedCourse

COURSE = Path(__file__).parents[1] / "problem_banks" / "mathematics.toml"
# The share of the skills that each knows at first, and how often they slip.
LEARNERS = {
    "novice": (0.0, SLIP),
    "a third": (1 / 3, SLIP),
    "two thirds": (2 / 3, SLIP),
    "nearly all": (0.9, SLIP),
    "expert": (1.0, SLIP),
    "flawless": (1.0, 0.0),
}


def known_at_first(course: SimulatedCourse, share: float, seed: int) -> set[str]:
    """By turns: the course's first skills, and a ragged front through its order."""
    bank = course.bank_model
    held = knowledge(bank.waits_for, "wandering", share, np.random.default_rng(seed))
    if seed % 2 == 0:
        held = np.arange(len(held)) < held.sum()
        held &= ~bank.waits_for[:, ~held].any(axis=1)
    return {bank.skills[skill] for skill in np.flatnonzero(held)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bank", nargs="?", type=Path, default=COURSE)
    parser.add_argument("--each", type=int, default=3, help="learners of each kind")
    parser.add_argument("--only", nargs="+", choices=LEARNERS, default=list(LEARNERS))
    parser.add_argument("--placement", action="store_true", help="stop after the placement test")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    course = SimulatedCourse(read_file(options.bank))
    skills = set(course.bank_model.skills)
    print(f"{len(skills)} skills")
    for kind in options.only:
        share, slip = LEARNERS[kind]
        for seed in range(options.seed, options.seed + options.each):
            knows, began = known_at_first(course, share, seed), time.process_time()
            learner = Traveller(course, knows, seed, slip)
            learner.take_placement()
            journey, out = learner.journey, learner.journey.placed_out
            line = (
                f"  {kind:11} {journey.placement_questions} questions, {len(out)} placed out: "
                f"{len(out - knows)} wrongly, {len(knows - out)} missed"
            )
            if not options.placement:
                learner.study()
                line += (
                    f"; {'finished' if journey.finished else 'STOPPED'} after "
                    f"{len(journey.asked)} problems, {journey.days} days, "
                    f"{journey.unit_tests} unit tests; at most {journey.most_units_open} units "
                    f"open; lacks {len(skills - learner.knows)}"
                )
            answers = journey.placement_questions + len(journey.asked)
            each = 1000 * (time.process_time() - began) / max(answers, 1)
            print(f"{line}; {each:.1f} ms an answer", flush=True)


if __name__ == "__main__":
    main()
