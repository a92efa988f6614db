"""How far a learner has got with an assignment, from a digest of their state."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.bank import BankType
from tutor_app.domain.study.scope import Goal, outstanding
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.services.mastery.view import Completion, CountedIn

TRIED = np.dtype(
    [
        ("problem", "<i4"),
        ("place", "<f8"),  # of the last answer
        (
            "solved_at",
            "<f8",
        ),  # the last place at which it was solved unaided, or was a learned card
        ("worked_at", "<f8"),  # the time of the last answer that was more than a check
    ]
)


class Attainment(NamedTuple):
    mastered: NDArray[np.bool_]
    proved: NDArray[np.bool_]  # on the parts that have been met
    tried: NDArray  # a TRIED for each problem or card that has been answered

    def packed(self) -> bytes:
        return len(self.mastered).to_bytes(4) + b"".join(each.tobytes() for each in self)

    @classmethod
    def unpacked(cls, packed: bytes) -> "Attainment":
        skills = int.from_bytes(packed[:4])
        mastered, proved = np.frombuffer(packed, np.bool_, 2 * skills, 4).reshape(2, skills)
        return cls(mastered, proved, np.frombuffer(packed, TRIED, offset=4 + 2 * skills))

    def towards(self, goal: Goal) -> NDArray:
        problems = self.tried["problem"]
        counted = goal.problems[problems] & (self.tried["place"] > goal.solve_after[problems])
        return self.tried[counted]


def completion(bank_model: BankModel, goal: Goal, attained: Attainment, since: float) -> Completion:
    """As things stand now. `since` is the place in the log at which the work was set."""
    tried, mastered, options = attained.towards(goal), attained.mastered, bank_model.options
    skills, started = goal.skills, len(tried) > 0
    if bank_model.bank.holds is BankType.FACTS:
        done, total = (tried["solved_at"] > since).sum(), bank_model.cards[goal.problems].sum()
        return Completion(int(done), int(total), CountedIn.CARDS, started, bool(done == total))
    if goal.singly.any() or (bank_model.provisional & goal.problems).any():
        solved_at = np.full(len(goal.problems), -np.inf)
        solved_at[tried["problem"]] = tried["solved_at"]
        solved = solved_at > goal.solve_after
        left = outstanding(options, goal, mastered, attained.proved, solved_at)
        # A problem that mastery has made needless is not counted, since it was not done.
        if total := int((solved | left).sum()):
            done = int(solved.sum())
            return Completion(done, total, CountedIn.PROBLEMS, started, not left.any())
        skills = options.uses(goal.problems) > 0
    done, total = int(mastered[skills].sum()), int(skills.sum())
    return Completion(done, total, CountedIn.SKILLS, started, done == total)
