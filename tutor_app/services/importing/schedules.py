"""Bringing along where a deck's cards stood in Anki. That is one person's, and never a pupil's."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from tutor_app.domain.bank import BankType
from tutor_app.domain.names import checked_name
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.study.schedule import CardSchedule
from tutor_app.formats.banks.result import ReadBank
from tutor_app.store.store import Store

if TYPE_CHECKING:
    from tutor_app.services.importing.plan import ImportPlan


class CarriedHistory(NamedTuple):
    reviewed: int  # cards
    suspended: int
    learner: str | None  # empty for the file's first learner, who is yet to come; None for nobody

    @property
    def words(self) -> str:
        if self.learner is None:
            return Phrase("Its review history is left out, so every card starts as new.")
        words = Phrase("Review history for {0}. Cards that carry on: {1:,}. Suspended: {2:,}.")
        return words.of(self.learner or Phrase("the first learner"), self.reviewed, self.suspended)


def plan_history(
    store: Store, read: ReadBank, holds: BankType, whose: str | bool
) -> CarriedHistory | None:
    """`whose` is as `ImportChoices.history_for`."""
    places = set(read.places)
    schedules = [each for (place, _), each in read.schedules.items() if place in places]
    if not schedules:
        return None
    learner: str | None = None
    if holds is BankType.FACTS and isinstance(whose, str):
        name = checked_name(whose, "learner")
        _, learner = store.learners.named(name) or (0, name)
    elif holds is BankType.FACTS and whose and _is_for_one(store):
        learner = next(iter(store.learners.all()), "")
    reviewed = sum(each.reviewed is not None for each in schedules)
    return CarriedHistory(reviewed, sum(each.suspended for each in schedules), learner)


def carry_history(store: Store, plan: "ImportPlan", bank: int, numbers: Sequence[int]) -> None:
    """`numbers` are those of the plan's entries."""
    if plan.history is None or (name := plan.history.learner) is None:
        return
    learner = None
    if name:
        learner, _ = store.learners.named(name) or (store.learners.add(name), name)
    number_at = {entry.place: number for entry, number in zip(plan.entries, numbers, strict=True)}
    # The file does not list a card that is simply new, though it may have been suspended before.
    present = set(numbers)
    known = store.card_states.known(learner or 0, bank)
    schedules = {card: CardSchedule() for card in known if card[0] in present}
    for (place, card), schedule in plan.read.schedules.items():
        if place in number_at:
            schedules[number_at[place], card] = schedule
    store.card_states.carry(learner, bank, schedules)
    store.banks.touch(bank)


def claim_history(store: Store, learner: int) -> None:
    """What was imported before the file had a learner is theirs, if they are alone in it."""
    if banks := store.card_states.unclaimed_banks():
        with store.writing():
            store.card_states.claim(learner if _is_for_one(store) else None)
            for bank in banks:
                store.banks.touch(bank)


def _is_for_one(store: Store) -> bool:
    return len(store.learners.all()) <= 1 and not store.card_states.has_pupils()
