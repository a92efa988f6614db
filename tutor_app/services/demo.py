"""The demonstration class: simulated learners who have studied a shipped bank for a week."""

import random
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from tutor_app.domain.problem import Problem
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.domain.study.signals import Sign
from tutor_app.services.classroom.rosters import Pupil, Rosters
from tutor_app.services.classroom.simulated import SimulatedPupil
from tutor_app.services.classroom.view import class_view
from tutor_app.services.shipped import FIRST_BANK, data_folder, shipped_folder
from tutor_app.services.tutor import SIMULATED, Tutor
from tutor_app.store.file.connection import IN_MEMORY

CLASS_NAME = "Simulated class"
LEARNERS, ABSENT = 24, 17
HABITS = dict(zip((13, 19, 10, 22, 6, 3), Sign, strict=True))  # by the learner's number
SITTINGS, PROBLEMS_A_SITTING = 4, (8, 18)
DAYS_BETWEEN_SITTINGS = 2
MISKEYED, MISTYPED_KEY = "name-shaded-bar", "3/6"  # for a visitor to find, fix and regrade
DAY = 24 * 60 * 60


def demonstration_file(progress: Progress = unwatched) -> Path:
    """A file of its own, so that it never mixes with real learners. Made on first use."""
    path = data_folder() / "Demonstration class (simulated).tutor"
    if not path.exists():
        write_demonstration(path, progress)
    return path


def write_demonstration(path: Path, progress: Progress = unwatched) -> None:
    with Tutor(IN_MEMORY) as tutor:
        tutor.import_bank(shipped_folder("problem_banks") / f"{FIRST_BANK}.toml")
        true = _mistype_a_key(tutor)
        names = [f"Simulated learner {number}" for number in range(1, LEARNERS + 1)]
        class_id = Rosters(tutor).add(CLASS_NAME, [Pupil(name) for name in names])
        for number, name in enumerate(names, 1):
            progress(number / LEARNERS, "Simulating a class")
            if number != ABSENT:
                learner = SimulatedPupil(tutor, name, number, time.time())
                learner.true_problems = {true.id: true}
                _study(learner, HABITS.get(number), random.Random(number))
        class_view(tutor, tutor.bank().id, class_id)  # stores the summaries
        tutor.set_setting(SIMULATED, "yes")
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            tutor.copy_to(Path(folder, path.name))
            Path(folder, path.name).replace(path)


def _mistype_a_key(tutor: Tutor) -> Problem:
    editor = tutor.editor()
    stored = next(each for each in editor.problems() if each.problem.id == MISKEYED)
    editor.save(replace(stored.problem, answer=MISTYPED_KEY), stored.number)
    return stored.problem


def _study(learner: SimulatedPupil, habit: Sign | None, rng: random.Random) -> None:
    last_sitting, problems = learner.now - DAY / 8, rng.randint(*PROBLEMS_A_SITTING)
    for sitting in range(SITTINGS):
        learner.now = last_sitting - (SITTINGS - 1 - sitting) * DAYS_BETWEEN_SITTINGS * DAY
        learner.habit = habit if sitting else None
        learner.study(max(PROBLEMS_A_SITTING) if habit else problems)
    if learner.wronged and rng.random() < 0.5:
        learner.session.flag("I think my answer was right.", learner.wronged)
