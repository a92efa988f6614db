"""Renaming, merging, exporting and deleting learners."""

from contextlib import suppress
from datetime import datetime

from tutor_app.domain.errors import TutorError
from tutor_app.domain.names import checked_name
from tutor_app.domain.people import find_person
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Cancelled, Progress, unwatched
from tutor_app.domain.table import Table
from tutor_app.services.records.remarking import as_asked
from tutor_app.services.tutor import Tutor
from tutor_app.store.file.backup_folder import Occasion

_MARKS = {None: "skipped", 0: "wrong", 1: "right"}
_HEADER = "learner,time,bank,problem,question,skills,answer,mark,first mark,hints,seconds"


class LearnerRecords:
    def __init__(self, tutor: Tutor) -> None:
        self._tutor, self._store, self._learners = tutor, tutor.store, tutor.store.learners

    def number(self, name: str) -> int:
        if (found := self._learners.named(name)) is None:
            raise TutorError(
                Phrase("{0}: there is no learner called “{1}”", self._tutor.path, name)
            )
        return found[0]

    def answer_counts(self) -> dict[str, int]:
        counts = self._learners.answer_counts()
        return {name: counts.get(number, 0) for name, number in self._learners.all().items()}

    def rename(self, name: str, new_name: str) -> str:
        if self._tutor.handed_out:  # or whose results they are would depend on the order of merging
            raise TutorError(
                Phrase("In a file from your teacher, only the teacher can change a name.")
            )
        new_name = checked_name(new_name, "learner")
        with self._store.writing():
            learner = self.number(name)
            others = [other for other, number in self._learners.all().items() if number != learner]
            if taken := find_person(new_name, others):
                raise TutorError(Phrase("There is already a learner called “{0}”.", taken))
            self._learners.rename(learner, new_name)
        return new_name

    def merge(self, name: str, into: str) -> None:
        """One person under two names. Results that come for either go to the one that stays."""
        if self.number(name) == self.number(into):
            raise TutorError(Phrase("Merging needs two different learners."))
        self._tutor.backups.make(Occasion.MERGE)
        with self._store.writing():
            self._learners.merge(self.number(name), self.number(into))

    def delete(self, *names: str, progress: Progress = unwatched) -> None:
        """For good: from the file, from its free space and from its backups."""
        numbers = [self.number(name) for name in names]
        progress(0.0, Phrase("Making a backup"))
        self._tutor.backups.make(Occasion.DELETE)
        progress(0.3, Phrase("Deleting"))  # the last chance to cancel
        with self._store.writing():
            self._learners.bury(self._learners.tombstones_for(*numbers))

        def to_the_end(share: float, stage: str) -> None:
            with suppress(Cancelled):
                progress(0.3 + 0.7 * share, stage)

        self._tutor.backups.finish_deletions(to_the_end)

    def export(self, name: str) -> Table:
        """Every answer of theirs, in every bank."""
        rows, banks = [], {bank.id: bank.name for bank in self._store.banks.all()}
        for entry in self._store.given.of_learner(self.number(name)):
            asked = as_asked(entry.problem, entry.card, entry.drawn)
            given = entry.response
            rows.append(
                (
                    name,
                    datetime.fromtimestamp(entry.time).isoformat(" ", "seconds"),
                    banks[entry.bank],
                    asked.id,
                    asked.question,
                    ";".join(asked.skills),
                    given if isinstance(given, str) else "; ".join(given),
                    _MARKS[entry.correct],
                    _MARKS[entry.first_mark],
                    entry.hints,
                    round(entry.seconds, 1),
                )
            )
        return Table(name, _HEADER.split(","), rows)
