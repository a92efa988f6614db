"""How far a learner has got with an assignment, from a digest of their state."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.bank import BankType
from tutor_app.domain.study.scope import Goal, outstanding
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.services.mastery.view import Completion, CountedIn

TRIED = np.dtype([("problem", "<i4"), ("held_until", "<f8")])


class Attainment(NamedTuple):
    """Each time is infinite for what is held now, and minus infinity for what never was."""

    held_until: NDArray[np.float64]  # for each skill
    tried: NDArray  # a TRIED for each problem or card answered; a problem is held once solved

    def packed(self) -> bytes:
        return np.append(len(self.held_until), self.held_until).tobytes() + self.tried.tobytes()

    @classmethod
    def unpacked(cls, packed: bytes) -> "Attainment":
        times = np.frombuffer(packed, count=1 + int(np.frombuffer(packed, count=1)[0]))
        return cls(times[1:], np.frombuffer(packed, TRIED, offset=times.nbytes))


def completion(bank_model: BankModel, goal: Goal, attained: Attainment, since: float) -> Completion:
    """What was held at any time since then counts, so a failed check never undoes homework."""
    tried = attained.tried[goal.problems[attained.tried["problem"]]]
    held, started = tried["problem"][tried["held_until"] > since], len(tried) > 0
    mastered = attained.held_until > since
    if bank_model.bank.holds is BankType.FACTS:
        done, total, unit = len(held), int(bank_model.cards[goal.problems].sum()), CountedIn.CARDS
    elif goal.singly.any() or (bank_model.provisional & goal.problems).any():
        solved = np.zeros_like(goal.problems)
        solved[held] = True
        left = outstanding(bank_model.options, goal, mastered, solved)
        done, total = int((solved | ~left)[goal.problems].sum()), int(goal.problems.sum())
        return Completion(done, total, CountedIn.PROBLEMS, started, not left.any())
    else:
        done, total, unit = (
            int(mastered[goal.skills].sum()),
            int(goal.skills.sum()),
            CountedIn.SKILLS,
        )
    return Completion(done, total, unit, started, done == total)
