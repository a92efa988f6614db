"""Who in a class has lost a mastery for some other cause than their own answers."""

from typing import NamedTuple

from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.services.classroom.summary import Band
from tutor_app.services.classroom.view import class_view
from tutor_app.services.mastery.replay import state_of
from tutor_app.services.mastery.withdrawn import withdrawn
from tutor_app.services.tutor import Tutor


class Reopened(NamedTuple):
    learner: str
    skill: str
    explanation: str


def reopened(
    tutor: Tutor, bank: int, class_id: int | None, progress: Progress = unwatched
) -> list[Reopened]:
    view, store, lost = class_view(tutor, bank, class_id, progress), tutor.store, []
    for learner, bands in zip(view.learners, view.cells["band"].tolist(), strict=True):
        progress(1.0, Phrase("Looking for lost masteries"))
        held = {s for s, band in zip(view.skills, bands, strict=True) if band == Band.MASTERED}
        with store.reading():
            told = store.announcements.get(learner.id, bank)
            if told and not told.skills.keys() <= held:  # only these need their log replayed
                state = state_of(store, tutor.bank_models.current(bank), learner.id)
                told = store.announcements.get(learner.id, state.bank_model.bank.id)
                lost += [Reopened(learner.name, *each) for each in withdrawn(told, state)]
    return lost
