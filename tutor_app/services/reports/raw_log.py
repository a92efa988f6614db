"""The answer log, in the form that `estimate`, `evaluate` and `compare` read."""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.domain.table import Cell, Table
from tutor_app.services.classroom.rosters import Rosters
from tutor_app.services.tutor import Tutor

_HEADER = "learner", "problem", "correct", "skills", "time", "hints", "seconds"
_REPORT_EVERY = 5000


def log_table(
    tutor: Tutor, banks: Sequence[int], learners: Collection[int], progress: Progress = unwatched
) -> Table:
    """Marks are as they stand after any regrade. Skips are left out, as they are no evidence."""
    store, rows = tutor.store, list[Sequence[Cell]]()
    with store.reading():
        names = {who: name for who, name in Rosters(tutor).names().items() if who in learners}
        problems, total = labelled(tutor, banks, len(banks) > 1), max(tutor.answer_count(), 1)
        for done, (who, problem, correct, time, hints, seconds) in enumerate(store.log.marked()):
            if done % _REPORT_EVERY == 0:
                progress(done / total, Phrase("Reading answers"))
            if who in names and problem in problems:
                label, skills = problems[problem]
                moment = datetime.fromtimestamp(time, UTC).isoformat(" ", "seconds")
                rows.append((names[who], label, correct, skills, moment, hints, round(seconds, 1)))
    return Table("Answer log", _HEADER, rows)


def labelled(tutor: Tutor, banks: Sequence[int], with_bank: bool) -> dict[int, tuple[str, str]]:
    """A label that no other problem has, and the tags. Tutor's own groups are not tags."""
    problems, taken = {}, set[str]()
    for bank in banks:
        prefix = f"{tutor.bank(bank).name}: " if with_bank else ""
        for stored in tutor.store.problems.of_bank(bank):
            label = prefix + (stored.problem.id.strip() or f"problem {stored.number}")
            while label in taken:
                label += f" ({stored.number})"
            taken.add(label)
            tags = ((prefix + skill).replace(";", ",") for skill in stored.problem.skills)
            problems[stored.number] = label, ";".join(tags)
    return problems
