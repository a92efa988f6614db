"""The teacher's say in the skill map. A refit should follow, to fit the model to it."""

from collections.abc import Mapping

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.services.authoring.renaming import keep_order
from tutor_app.services.fitting.found_skills import PROPOSAL
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.services.skill_map.regrouping import Regrouping, put_in_use, waiting_proposal
from tutor_app.services.skill_map.view import TagSuggestion, skill_map
from tutor_app.services.tutor import Tutor
from tutor_app.store.models import pack


class Decisions:
    def __init__(self, tutor: Tutor, bank: int) -> None:
        self._tutor, self._store, self._bank = tutor, tutor.store, bank
        self._choices = tutor.store.skill_choices

    def accept_tags(self, suggestion: TagSuggestion) -> None:
        self._tutor.editor(self._bank).tag(
            [suggestion.problem], add=suggestion.suggested, remove=suggestion.tagged
        )

    def dismiss_tags(self, suggestion: TagSuggestion) -> None:
        """That problem's tags are not questioned again."""
        with self._store.writing():
            kept = self._choices.get(self._bank).kept_tags
            self._choices.change(self._bank, kept_tags=sorted({*kept, suggestion.problem}))

    def reconsider(self) -> None:
        """Bring back all that was dismissed."""
        self._choices.change(self._bank, kept_tags=(), declined=())

    def rename_units(self, new: Mapping[str, str]) -> None:
        """Those that wording suggested: checked names, by the present ones."""
        with self._store.writing():
            outlines = self._store.problems.outlines(self._bank)
            units = {each.number: new[each.unit] for each in outlines if each.unit in new}
            self._store.problems.set_worded_units(units)
            self._store.banks.touch(self._bank)

    def accept_regrouping(self, shown: Regrouping) -> None:
        store = self._store
        with self._tutor.remodelling(self._bank), store.writing():
            bank_model = BankModel.load(store, self._bank)
            proposal = waiting_proposal(store, bank_model)
            if proposal is None or proposal.change != shown:
                raise TutorError(
                    Phrase("The suggestion has changed since it was shown. Look at it again.")
                )
            skills, regrouped, _ = proposal
            place = store.models.place(self._bank, PROPOSAL)
            put_in_use(store, bank_model, regrouped, pack(skills.to_arrays()), place)
            store.models.drop(self._bank, PROPOSAL)
            keep_order(store, bank_model, regrouped, {})

    def dismiss_regrouping(self, shown: Regrouping) -> None:
        """If a chosen number of skills led to it, that choice goes too."""
        with self._store.writing():
            declined = (*self._choices.get(self._bank).declined, shown.signature)
            self._choices.change(self._bank, declined=declined, skill_count=0)

    def set_skill_count(self, count: int) -> None:
        """Tags count among them. 0 leaves it to the answers."""
        offered = skill_map(self._tutor, self._bank).counts_on_offer
        if count and not offered:
            raise TutorError(
                Phrase("Skills can be found only among untagged problems with answers.")
            )
        if count and count not in offered:
            raise TutorError(
                Phrase("The number of skills must be from {0} to {1}.", offered[0], offered[-1])
            )
        with self._store.writing():
            self._choices.change(self._bank, skill_count=count, declined=())
            self._store.models.drop(self._bank, PROPOSAL)
