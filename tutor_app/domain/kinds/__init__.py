"""Each kind of problem, defined in one place: how it is checked, shown, marked and guessed."""

from typing import Any

from tutor_app.domain.kinds.base import ProblemKind
from tutor_app.domain.kinds.choice import DropDown, MultipleChoice, SingleChoice, TrueFalse
from tutor_app.domain.kinds.expression import Expression
from tutor_app.domain.kinds.gaps import Gaps
from tutor_app.domain.kinds.matching import Matching
from tutor_app.domain.kinds.number import Number
from tutor_app.domain.kinds.ordering import Ordering
from tutor_app.domain.kinds.self_graded import SelfGraded
from tutor_app.domain.kinds.text import Text
from tutor_app.domain.kinds.typed import TypedKind
from tutor_app.domain.problem import Kind

TYPED_KINDS: dict[Kind, TypedKind[Any, Any]] = {
    Kind.NUMBER: Number(),
    Kind.TEXT: Text(),
    Kind.EXPRESSION: Expression(),
}
KINDS: dict[Kind, ProblemKind] = {
    **TYPED_KINDS,
    Kind.CHOICE: SingleChoice(),
    Kind.TRUE_FALSE: TrueFalse(),
    Kind.MULTIPLE: MultipleChoice(),
    Kind.MATCHING: Matching(),
    Kind.ORDERING: Ordering(),
    Kind.GAPS: Gaps({**TYPED_KINDS, Kind.CHOICE: DropDown()}),
    Kind.SELF_GRADED: SelfGraded(),
}
