"""The hard case for discovery: one class, the fractions bank without its tags, four weeks.

Simulated learners study through real sessions, with refits twice a week. A grouping's score is
the correlation, over all pairs of problems, between "share a group" and "share a true skill".
"""

import argparse
import random
from dataclasses import replace

import numpy as np

from tutor_app.domain.marking import guess_chance, right_response, wrong_response
from tutor_app.estimator.discovery import discover
from tutor_app.estimator.histories import Histories
from tutor_app.estimator.wording import WordVectors
from tutor_app.services.fitting.provisional import membership, wording_of
from tutor_app.services.importing.banks import read_file
from tutor_app.services.mastery.view import Origin
from tutor_app.services.session import StudySettings
from tutor_app.services.shipped import shipped_folder
from tutor_app.services.tutor import IN_MEMORY, Tutor

LEARNERS, WEEKS, SITTINGS_A_WEEK, ANSWERS_A_SITTING = 28, 4, 2, 20
PRIOR, SLIP, LEAST_GUESS = 0.3, 0.08, 0.12
# The last two have no skills to find: any grouping of theirs must stay provisional.
WORLDS = {"slow learning": 0.04, "fast learning": 0.12, "coin flips": None, "one ability": None}


class Learner:
    def __init__(self, world, skills, rng):
        self.world, self.rng = world, rng
        self.held = {skill for skill in skills if rng.random() < PRIOR}
        self.ability, self.growth = rng.gauss(-0.5, 1), rng.uniform(0, 0.015)

    def is_right(self, skills, guess):
        if self.world == "coin flips":
            return self.rng.random() < 0.5
        if self.world == "one ability":
            self.ability += self.growth
            return self.rng.random() < guess + (1 - guess) / (1 + np.exp(-self.ability))
        missing = [skill for skill in skills if skill not in self.held]
        self.held.update(skill for skill in missing if self.rng.random() < WORLDS[self.world])
        return self.rng.random() < (max(guess, LEAST_GUESS) if missing else 1 - SLIP)


def agreement(first, second):
    pairs = np.triu_indices(len(first), 1)
    ours, theirs = (first @ first.T)[pairs], (second @ second.T)[pairs]
    return np.corrcoef(ours, theirs)[0, 1] if ours.std() else 0.0


def teach(tutor, read, tagged, untagged, world, rng):
    """The log, and whether a grouping was shown as found at any time."""
    skills = sorted({skill for problem in tagged for skill in problem.skills})
    learners = [Learner(world, skills, rng) for _ in range(LEARNERS)]
    index = {problem.id: place for place, problem in enumerate(tagged)}
    log, ever_found = [], False
    for week in range(1, WEEKS + 1):
        released = len(tagged) * week // WEEKS
        bank = replace(read.bank, problems=tuple(untagged[:released]))
        tutor.apply_import(
            tutor.plan_import(replace(read, bank=bank, places=read.places[:released]))
        )
        for _ in range(SITTINGS_A_WEEK):
            for number, learner in enumerate(learners):
                settings = StudySettings(seed=rng.getrandbits(32))
                session = tutor.session(f"Learner {number}", settings=settings)
                for _ in range(ANSWERS_A_SITTING):
                    if (asked := session.next_problem()) is None:
                        break
                    showing, place = asked.showing, index[asked.id]
                    right = learner.is_right(tagged[place].skills, guess_chance(showing.problem))
                    session.submit(
                        right_response(showing) if right else wrong_response(showing, rng)
                    )
                    log.append((number, place, right))
            tutor.refit()
            ever_found |= any(skill.origin is Origin.FOUND for skill in tutor.editor().skills())
    return np.array(log), ever_found


def run(world, seed, keep_topics):
    rng = random.Random(seed)
    read = read_file(shipped_folder("problem_banks") / "fractions.toml")
    tagged = list(read.bank.problems)
    if seed % 2:
        rng.shuffle(tagged)  # otherwise in the bank's order, so a week brings new skills
    untagged = [replace(p, skills=(), topic=p.topic if keep_topics else "") for p in tagged]
    with Tutor(IN_MEMORY) as tutor:
        log, ever_found = teach(tutor, read, tagged, untagged, world, rng)
        stored = tutor.editor().problems()
    together = membership([each.groups or (each.problem.topic,) for each in stored])[1]
    truth = membership([problem.skills for problem in tagged])[1]
    wording = membership([(k,) for k in WordVectors(list(map(wording_of, untagged))).groups()])[1]
    answers = discover(Histories.from_rows(*log.T), len(tagged)).needs
    weeks = membership([(place * WEEKS // len(tagged),) for place in range(len(tagged))])[1]
    scores = [agreement(groups, truth) for groups in (wording, answers, together)]
    return *scores, agreement(together, weeks), agreement(truth, weeks), ever_found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[101, 102, 103, 104])
    parser.add_argument("--keep-topics", action="store_true")
    options = parser.parse_args()
    print("world          seed  wording  answers  together  like weeks (truth)  shown as found")
    for world in WORLDS:
        for seed in options.seeds:
            *scores, found = run(world, seed, options.keep_topics)
            figures = "{:7.2f}  {:7.2f}  {:8.2f}  {:10.2f} ({:5.2f})".format(*scores)
            print(f"{world:14} {seed:4}  {figures}  {'yes' if found else 'no'}", flush=True)


if __name__ == "__main__":
    main()
