"""From an answer to the next problem, in a large bank with a long record and work set."""

import random
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path

from tests.studying import DAY, Clock, write_csv
from tutor_app import Tutor
from tutor_app.services.assignments import Assignments
from tutor_app.services.mastery.replay import state_of
from tutor_app.services.session import StudySession, StudySettings
from tutor_app.services.study_rules import BankRules
from tutor_app.store.answers.log import NewAnswer
from tutor_app.store.study.assignments import ChosenBy
from tutor_app.store.study.open_problems import OpenProblem

PROBLEMS, SKILLS, PAST_ANSWERS, ASSIGNMENTS, TIMED = 20_000, 200, 5_000, 20, 100
ANSWERS_A_DAY = 50

rng = random.Random(0)
seconds: dict[str, list[float]] = defaultdict(list)


def timed(name: str, work: Callable[..., object], *arguments: object) -> None:
    began = time.process_time()
    work(*arguments)
    seconds[name].append(time.process_time() - began)


def answer_and_go_on(session: StudySession, right: bool) -> None:
    asked = session.next_problem()
    session.submit(asked.showing.problem.answer if right else "-1")
    session.next_problem()


def overrule_and_go_on(session: StudySession) -> None:
    session.overrule()
    session.next_problem()


def beside_the_problem(session: StudySession) -> None:
    session.view()


def load_bank(tutor: Tutor, folder: Path) -> list[str]:
    names = [f"skill {number}" for number in range(SKILLS)]
    rows = [
        (n, f"What is {n} + 1?", n + 1, ";".join(rng.sample(names, rng.choice([1, 1, 2, 3]))))
        for n in range(PROBLEMS)
    ]
    tutor.import_bank(write_csv(folder / "large.csv", "id,question,answer,skills", rows))
    return names


def write_record(tutor: Tutor, learner: int, clock: Clock) -> None:
    """A learner who holds a fifth of the skills, whose checks are now due."""
    bank_model = tutor.bank_models.current(1)
    with tutor.store.writing():
        for step in range(PAST_ANSWERS):
            clock.now += 20 if step % ANSWERS_A_DAY else DAY
            problem = rng.randrange(PROBLEMS)
            right = bank_model.needs[problem, : SKILLS // 5].any() or rng.random() < 0.1
            shown = OpenProblem(bank_model.outlines[problem].number, 1, 0, 0, "")
            answer = NewAnswer(learner, 1, shown, 0, {}, clock.now, 20, "en", "", bool(right), "")
            tutor.store.log.append(answer)


def measure(title: str, session: StudySession) -> None:
    for _ in range(TIMED):
        right = rng.random() < 0.5
        timed(f"{title}: answer to next problem", answer_and_go_on, session, right)
        timed(f"{title}: meters, tally, nudge", beside_the_problem, session)
        if not right:
            timed(f"{title}: overrule to next problem", overrule_and_go_on, session)
    timed(f"{title}: home screen", session.today)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Tutor(Path(folder) / "large.tutor") as tutor:
        names, clock = load_bank(tutor, Path(folder)), Clock()
        session = tutor.session("Learner 1", settings=StudySettings(seed=0, clock=clock))
        write_record(tutor, session.learner_id, clock)
        print(f"{tutor.answer_count()} past answers; {len(session.mastered())} skills mastered")
        measure("Whole bank", session)
        for earlier, later in zip(names[::2], names[1::2], strict=True):
            if rng.random() < 0.1:
                BankRules(tutor, 1).set_prerequisites(later, [earlier])
        for week in range(ASSIGNMENTS):
            held = sorted(session.mastered())[:2]  # so that finished work must be passed over
            chosen = held if week < ASSIGNMENTS - 1 else names
            due = date.today() + timedelta(weeks=week)
            Assignments(tutor).assign(1, ChosenBy.SKILLS, chosen, due=due)
        measure(f"{ASSIGNMENTS} assignments, prerequisites", session)
        bank_model = tutor.bank_models.current(1)
        timed("Replaying the record", state_of, tutor.store, bank_model, session.learner_id)
    replay = seconds["Replaying the record"][0]
    for name, times in seconds.items():
        median, usual_worst = statistics.median(times), sorted(times)[int(0.95 * len(times))]
        print(
            f"{name}: median {1000 * median:.1f} ms, 95% {1000 * usual_worst:.1f} ms, "
            f"longest {1000 * max(times):.1f} ms of CPU ({median / replay:.3f} of a replay)"
        )


if __name__ == "__main__":
    main()
