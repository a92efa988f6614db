"""Problems that need the teacher's eye: difficult, flagged, or with a key that looks wrong."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor_app.domain.bank import BankType
from tutor_app.domain.names import name_key
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Problem
from tutor_app.services.classroom.answers import Shown, shown
from tutor_app.services.mastery.bank_model import BankModel
from tutor_app.services.tutor import Tutor
from tutor_app.store.answers.conduct import Conducts
from tutor_app.store.store import Store
from tutor_app.store.study.flags import Flag

FEWEST_STRONG_MISSES = 2
DIFFICULT_FROM = 0.55  # of the learners who tried it, and two more who are taken to succeed
MOST_DIFFICULT = 50
FEWEST_OVERRULES = 2
# A key is doubted when the class's results are this much likelier if it is wrong.
DOUBT_FROM = math.log(100)
_RIGHT_DESPITE_A_WRONG_KEY = 0.04
_LEAST_MISS_RATES = {True: 0.12, False: 0.7}  # of strong learners, and of the others
_SPELLINGS_READ = 20


class WrongAnswer(NamedTuple):
    learners: int
    misconception: str
    example: Shown
    number: int  # of the example in the log


@dataclass(frozen=True)
class Troubling:
    """Counts are of learners, at their first try."""

    bank: int
    number: int
    problem: Problem
    skills: tuple[str, ...]
    tried: int
    missed: int
    strong: int  # those who got the problems around it right
    strong_missed: int
    overruled: int  # those who said "I was right"
    doubted: bool  # its key looks wrong
    flags: tuple[Flag, ...]
    wrong: tuple[int, ...]  # the answers, by number

    @property
    def concern(self) -> str:
        if self.doubted:
            return Phrase("Key may be wrong")
        return Phrase("Flagged") if self.flags else Phrase("Difficult")


def troubling(
    store: Store,
    bank_model: BankModel,
    tries: NDArray,
    learners: Collection[int],
    flags: Sequence[Flag],
) -> list[Troubling]:
    """From the class's first tries. Doubted keys come first, then flags, then the hardest."""
    place = np.searchsorted(bank_model.numbers, tries["problem"])

    def count(which: NDArray | slice) -> NDArray:
        return np.bincount(place[which], minlength=len(bank_model.numbers))

    tried, missed, strong = count(slice(None)), count(tries["missed"]), count(tries["strong"])
    strong_missed = count(tries["strong"] & tries["missed"])
    unforeseen = count(tries["strong"] & tries["missed"] & ~tries["foreseen"])
    doubted = (np.bincount(place, _doubt(tries), len(bank_model.numbers)) >= DOUBT_FROM) & (
        unforeseen >= FEWEST_STRONG_MISSES
    )
    doubted &= bank_model.bank.holds is BankType.SKILLS  # knowing one fact says nothing of the next
    overruled, flagged = defaultdict(list), defaultdict(list)
    for problem, learner, answer in Conducts(store).overruled(bank_model.bank.id):
        if learner in learners:
            overruled[bank_model.index[problem]].append(answer)
    for index, answers in overruled.items():
        doubted[index] |= len(answers) >= max(FEWEST_OVERRULES, tried[index] / 5)
    for flag in flags:
        flagged[bank_model.index[flag.problem]].append(flag)

    hardness = missed / (tried + 2)  # 9 of 10 says more than 3 of 3
    hard = (hardness >= DIFFICULT_FROM) | (missed >= max(len(learners), 1))
    order = [i for i in np.argsort(-hardness, kind="stable").tolist() if bank_model.listed[i]]
    listed = dict.fromkeys(
        [
            *(index for index in order if doubted[index]),
            *(index for index in order if index in flagged),
            *[index for index in order if hard[index]][:MOST_DIFFICULT],
        ]
    )
    misses = tries[tries["missed"] & np.isin(place, list(listed))]
    return [
        Troubling(
            bank_model.bank.id,
            number := int(bank_model.numbers[index]),
            store.problems.get(number).problem,
            bank_model.skills_of[index],
            tried.item(index),
            missed.item(index),
            strong.item(index),
            strong_missed.item(index),
            len(overruled[index]),
            bool(doubted[index]),
            tuple(flagged[index]),
            (*misses["answer"][misses["problem"] == number].tolist(), *overruled[index]),
        )
        for index in listed
    ]


def _doubt(tries: NDArray) -> NDArray[np.float64]:
    """For each try, the log of how much likelier its result is if the key is wrong."""
    doubt, lucky = np.zeros(len(tries)), _RIGHT_DESPITE_A_WRONG_KEY
    for strong, least in _LEAST_MISS_RATES.items():
        group = tries["strong"] == strong
        missed = group & tries["missed"]
        usual = min(max((missed.sum() + 1) / (group.sum() + 5), least), 1 - lucky)
        doubt[group] = math.log(lucky / (1 - usual))
        # A mistake that the author foresaw would be wrong under either key.
        doubt[missed] = math.log((1 - lucky) / usual) * ~tries["foreseen"][missed]
    return doubt


def wrong_answers(tutor: Tutor, problem: Troubling, most: int = 5) -> list[WrongAnswer]:
    return commonest_of(tutor, problem.wrong, most)


def commonest_of(tutor: Tutor, answers: Sequence[int], most: int = 5) -> list[WrongAnswer]:
    """The commonest first. A template's answers are alike when they fit the same mistake."""
    found: dict[tuple[int, str], WrongAnswer] = {}
    for alike in Conducts(tutor.store).alike(answers)[:_SPELLINGS_READ]:
        example = shown(tutor, alike.example)
        if example.text:  # an imported log may not say what was given
            key = alike.variant, name_key(example.text)
            first = found.get(key, WrongAnswer(0, alike.misconception, example, alike.example))
            found[key] = first._replace(learners=first.learners + alike.answers)
    return sorted(found.values(), key=lambda each: -each.learners)[:most]


def dismiss_flags(tutor: Tutor, problem: int) -> None:
    tutor.store.flags.clear(problem)
