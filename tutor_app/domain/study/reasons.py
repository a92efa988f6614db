"""Why a problem was chosen, in the learner's words."""

from collections.abc import Sequence
from enum import Enum

from tutor_app.domain.phrases import Phrase


class Reason(Enum):
    START = Phrase("Starting with {0}.")
    WRONG_AND_MISSING = Phrase("Practising {0}, because the last one went wrong.")
    WRONG_BUT_HELD = Phrase("You know {0}, so that was probably a slip. Here is another like it.")
    RIGHT_BUT_MISSING = Phrase("That was right. One more on {0}, to make sure.")
    RIGHT_AND_HELD = Phrase("You have that mastered, so on to {0}.")
    STUCK = Phrase("Time for a change: {0}. We will come back to the other one.")
    LATER = Phrase("The rest of that can wait, so on to {0}.")
    PART = Phrase("Now one that shows another part of {0}.")
    EASIER = Phrase("Let’s take {0} from an easier one.")
    GUIDED = Phrase("Let’s take this one on {0} step by step.")
    HELPED = Phrase("Another on {0}. Take your time, and use any help that is offered.")
    PARTNER = Phrase("The last one also needed {0}, so here is a quick check of that.")
    FOUNDATION = Phrase("What you are learning builds on {0}, so here is a quick check of that.")
    SKIPPED = Phrase("You skipped the last one, so here is another, on {0}.")
    VARIETY = Phrase("Turning to {0}, so that the same problems do not come round too soon.")
    CHECK = Phrase("A quick check that you still have {0}.")
    REOPENED = Phrase("Some more practice on {0}, to get it back.")
    SET = Phrase("This is one of the problems that your teacher set.")
    FURTHER = Phrase("The next part of the same problem.")
    CHOSEN = Phrase("Practising {0}, as you chose.")
    UNCOUNTED = Phrase(
        "Nothing more on {0} can count today, so it comes back tomorrow. This is just practice."
    )
    RETRY = Phrase("Another go at one that went wrong before.")
    PLACEMENT = Phrase("Placement test: problem {0}.")
    UNIT_TEST = Phrase("Test on “{0}”: question {1} of {2}.")
    NEW_CARD = Phrase("A new card from {0}.")
    LEARNING_CARD = Phrase("You are still learning this card, so it is back soon.")
    DUE_CARD = Phrase("This card is due: recalling it now will make it last.")

    def about(self, skills: Sequence[str]) -> str:
        *first, last = skills
        return self.value.of(Phrase("{0} and {1}", ", ".join(first), last) if first else last)
