"""Building a learner's state from the log, and keeping it up to date."""

from collections.abc import Iterator
from contextlib import contextmanager

from tutor_app.domain.bank import BankType
from tutor_app.services.mastery.bank_model import BankModel, BankModels
from tutor_app.services.mastery.learner_state import LearnerState
from tutor_app.services.mastery.skill_state import SkillState
from tutor_app.services.pauses import precedence
from tutor_app.store.store import Store


def state_of(store: Store, bank_model: BankModel, learner: int) -> LearnerState:
    """The one source of "mastered", for the learner's screens and the teacher's alike."""
    with store.reading():
        correction = store.log.last_correction(learner, bank_model.bank.id)
        if bank_model.bank.holds is BankType.SKILLS:
            state: LearnerState = SkillState(bank_model, correction)
        else:
            from tutor_app.services.mastery.fact_state import FactState

            state = FactState(bank_model, correction)
        for answer in store.log.of_learner(learner, bank_model.bank.id):
            precedence.give_way()
            # A problem added since the bank model was built waits for the next one.
            if answer.problem in bank_model.index:
                state.observe(answer)
    return state


def caught_up(store: Store, state: LearnerState, learner: int) -> LearnerState:
    """With later answers added; built afresh if earlier ones were corrected or merged in."""
    bank_model = state.bank_model
    with store.reading():
        later = store.log.of_learner(learner, bank_model.bank.id, state.last_answer)
        newest = store.log.last_correction_of_any()
        corrected = (
            newest != state.corrections_read_to
            and store.log.last_correction(learner, bank_model.bank.id) != state.last_correction
        )
        if corrected or (later and later[0].place < state.last_place):
            return state_of(store, bank_model, learner)
    state.corrections_read_to = newest
    for answer in later:
        precedence.give_way()
        if answer.problem in bank_model.index:
            state.observe(answer)
    return state


class Follower:
    """Follows one learner through the log, whichever thread or program writes to it."""

    def __init__(self, store: Store, bank_models: BankModels, learner: int, bank: int) -> None:
        self._store, self._bank_models, self._learner, self._bank = (
            store,
            bank_models,
            learner,
            bank,
        )
        self._state: LearnerState | None = None
        self._prepared: LearnerState | None = None
        self._preparing = self._steady = False

    @contextmanager
    def steady(self) -> Iterator[None]:
        """For several calls in one moment: the file is checked for changes once, not for each."""
        self.current()
        self._steady = True
        try:
            yield
        finally:
            self._steady = False

    def current(self) -> LearnerState:
        if self._steady and self._state:
            return self._state
        preparing = self._preparing
        state, self._prepared = self._prepared or self._state, None
        with self._store.reading():
            bank_model = state.bank_model if state and preparing else None
            bank_model = bank_model or self._bank_models.current(self._bank)
            if state is None or state.bank_model.bank.revision != bank_model.bank.revision:
                self._state = state_of(self._store, bank_model, self._learner)
            else:
                self._state = caught_up(self._store, state, self._learner)
        return self._state

    def advanced(self, state: LearnerState) -> LearnerState:
        """With the latest answers, but under the model that it has: a new one can wait."""
        self._state = caught_up(self._store, state, self._learner)
        return self._state

    @contextmanager
    def writing(self) -> Iterator[None]:
        """A transaction, within which the state may take in what is not yet on disk."""
        try:
            with self._store.writing():
                yield
        except BaseException:
            self.forget()
            raise

    def forget(self) -> None:
        """After a transaction that was not kept."""
        self._state = self._prepared = None

    def expect_new_model(self) -> None:
        """Keep to the present model until `prepare` has run. For the refit's thread."""
        self._preparing = True

    def prepare(self) -> None:
        """Replay the log under a new model in the calling thread, so that no answer waits."""
        try:
            with self._store.reading():
                bank_model = self._bank_models.current(self._bank)
                self._prepared = state_of(self._store, bank_model, self._learner)
        finally:
            self._preparing = False
