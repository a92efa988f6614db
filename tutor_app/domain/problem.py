"""A problem as its author wrote it.

Text that a learner reads is Markdown, with formulas between `$` signs and images named by their
key in `Bank.images`. Keys for typed answers are plain text. In a template, `<<expression>>` in
any text or key stands for a drawn value.
"""

from dataclasses import dataclass
from enum import StrEnum

from tutor_app.domain.literal import literal

# In a step as it is asked, this sets off what went before, and any stem before that.
RECAP_RULE = "\n\n- - - - - -\n\n"


class Kind(StrEnum):
    CHOICE = "choice"
    MULTIPLE = "multiple"
    TRUE_FALSE = "true-false"
    NUMBER = "number"
    TEXT = "text"
    EXPRESSION = "expression"
    MATCHING = "matching"
    ORDERING = "ordering"
    GAPS = "gaps"
    SELF_GRADED = "self-graded"


@dataclass(frozen=True, slots=True)
class Choice:
    text: str
    right: bool = False
    commentary: str = ""  # shown to a learner who picks it
    misconception: str = ""  # the name of the wrong rule that leads to it
    fixed: bool = False  # it keeps its place when the others are shuffled


@dataclass(frozen=True, slots=True)
class Pair:
    left: str  # empty for a decoy that matches nothing
    right: str


@dataclass(frozen=True, slots=True)
class Misconception:
    """A foreseen wrong answer to a typed problem."""

    answer: str  # written like a key of the problem's kind
    commentary: str = ""
    name: str = ""  # the wrong rule; repeats are counted by name
    ahead_of: str = ""  # the key's alternatives that do not count for an answer that fits this


@dataclass(frozen=True, slots=True)
class Gap:
    """The answer to `[[n]]` in the question, where n counts gaps from 1."""

    kind: Kind  # NUMBER, TEXT, EXPRESSION or CHOICE
    answer: str = ""
    choices: tuple[Choice, ...] = ()
    misconceptions: tuple[Misconception, ...] = ()
    form: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Variable:
    name: str
    rule: str  # a range such as "2..9", or an expression in earlier variables


@dataclass(frozen=True, slots=True)
class Card:
    """Another way to ask the same question: its reverse, or a further cloze deletion."""

    question: str
    answer: str
    kind: Kind = Kind.TEXT  # a kind whose whole key is `answer`
    hints: tuple[str, ...] = ()
    form: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Problem:
    question: str
    kind: Kind
    id: str = ""  # the bank's own id, where it has one

    # The key: each kind uses one of these.
    answer: str = ""  # number, text, expression, self-graded. Alternatives are joined by "|"
    choices: tuple[Choice, ...] = ()  # choice, multiple, true-false
    pairs: tuple[Pair, ...] = ()  # matching
    items: tuple[str, ...] = ()  # ordering, in the right order
    gaps: tuple[Gap, ...] = ()

    form: tuple[str, ...] = ()  # constraints on a typed answer, such as "lowest terms"
    misconceptions: tuple[Misconception, ...] = ()
    shuffle: bool = True

    skills: tuple[str, ...] = ()
    topic: str = ""

    hints: tuple[str, ...] = ()
    commentary: str = ""  # shown after any answer
    if_right: str = ""
    if_wrong: str = ""

    variables: tuple[Variable, ...] = ()  # these make the problem a template
    conditions: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()  # card 0 is the problem itself; these are cards 1, 2, ...

    # Asked in turn as cards 1, 2, ..., with this problem's skills and drawn values.
    steps: tuple["Problem", ...] = ()  # guidance towards its answer, unless it is `in_parts`
    in_parts: bool = False  # then it is part (a), and its steps are parts (b), (c), ...

    unit: str = ""  # of the course that it is in
    credit: str = ""  # its source and licence, as plain text, shown with it

    @classmethod
    def known_by(cls, id: str, skills: tuple[str, ...]) -> "Problem":
        """One of which an imported log gives only the name."""
        return cls(literal(id), Kind.SELF_GRADED, id, skills=skills)

    @property
    def last_card(self) -> int:
        return len(self.cards or self.steps)

    @property
    def own_question(self) -> str:
        """The words that say what a right answer is: for a step, not those of earlier ones."""
        pieces = self.question.split(RECAP_RULE)
        return "\n\n".join(pieces[:-2] + pieces[-1:])

    @property
    def lacks_text(self) -> bool:
        """Then it has no key either, and is never asked."""
        return self.kind is Kind.SELF_GRADED and not self.answer
