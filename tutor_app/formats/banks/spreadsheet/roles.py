"""What a column of a table can be used for."""

from enum import StrEnum

from tutor_app.domain.phrases import Phrase


class Role(StrEnum):
    IGNORED = ""
    QUESTION = "question"
    ANSWER = "answer"
    POSITION = "position"
    INDEX = "position from 0"
    CHOICE = "choice"
    WRONG = "wrong choice"
    CHOICES = "choices"
    CHOICE_COMMENTARY = "choice commentary"
    ID = "id"
    SKILLS = "skills"
    TOPIC = "topic"
    KIND = "kind"
    HINT = "hint"
    COMMENTARY = "commentary"
    IF_RIGHT = "if right"
    IF_WRONG = "if wrong"
    IMAGE = "image"
    FORM = "form"
    TOLERANCE = "tolerance"
    UNIT = "unit"


KEYS = (Role.ANSWER, Role.POSITION, Role.INDEX)

ROLES: dict[str, str] = {
    Role.IGNORED: Phrase("Not used"),
    Role.QUESTION: Phrase("Question"),
    Role.ANSWER: Phrase("Right answer"),
    Role.POSITION: Phrase("Number or letter of the right choice"),
    Role.INDEX: Phrase("Number of the right choice, from 0"),
    Role.CHOICE: Phrase("A choice"),
    Role.WRONG: Phrase("A wrong choice"),
    Role.CHOICES: Phrase("All the choices"),
    Role.CHOICE_COMMENTARY: Phrase("Commentary on a choice"),
    Role.ID: Phrase("Id"),
    Role.SKILLS: Phrase("Skills"),
    Role.TOPIC: Phrase("Topic"),
    Role.KIND: Phrase("Kind of problem"),
    Role.HINT: Phrase("Hint"),
    Role.COMMENTARY: Phrase("Commentary"),
    Role.IF_RIGHT: Phrase("Commentary if right"),
    Role.IF_WRONG: Phrase("Commentary if wrong"),
    Role.IMAGE: Phrase("Picture file"),
    Role.FORM: Phrase("Form the answer must have"),
    Role.TOLERANCE: Phrase("Tolerance"),
    Role.UNIT: Phrase("Unit of the answer"),
}
"""Each role with its label, in the order in which the preview offers them."""
