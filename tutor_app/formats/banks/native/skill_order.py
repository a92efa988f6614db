"""A bank's `[comes_after]` table: for a skill, those that are to be mastered before it."""

from collections.abc import Callable
from typing import Any

from tutor_app.domain.names import name_key
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.study.prerequisites import Prerequisites, all_before, among
from tutor_app.formats.banks.native.entries import as_text
from tutor_app.formats.banks.native.syntax import Fault

ORDER_KEY, LESSONS_KEY = "comes_after", "lessons"  # the tables that name skills
MOST_NAMES = 2000


def written_order(table: Any) -> Prerequisites:
    if not isinstance(table, dict):
        example = '"dividing" = ["multiplying"]'
        raise Fault(
            Phrase("Write [{0}] on a line, then lines such as: {1}", ORDER_KEY, example), ORDER_KEY
        )
    lists = {skill: each if isinstance(each, list) else [each] for skill, each in table.items()}
    if sum(1 + len(each) for each in lists.values()) > MOST_NAMES:
        raise Fault(Phrase("[{0}] can hold at most {1:,} names.", ORDER_KEY, MOST_NAMES), ORDER_KEY)
    return {skill: [as_text(name, skill) for name in each] for skill, each in lists.items()}


def extend_order(
    order: dict[str, list[str]],
    written: Prerequisites,
    skills: set[str],
    has_other_units: Callable[[], bool],
) -> list[Fault]:
    """Leaves out names that are not among `skills`, or that would close a circle."""
    keys, ignored = set(map(name_key, skills)), []
    for skill, earlier in written.items():
        for unknown in (name for name in (skill, *earlier) if name_key(name) not in keys):
            if unknown == skill or not has_other_units():
                ignored.append(Fault(Phrase("The bank has no skill called “{0}”.", unknown), skill))
    for skill, earlier in among(skills, written).items():
        order.setdefault(skill, [])
        for other in earlier:
            if skill in {other, *all_before(other, order)}:
                why = Phrase("“{0}” cannot come before “{1}”: it comes after it.", other, skill)
                ignored.append(Fault(why, skill))
            elif other not in order[skill]:
                order[skill].append(other)
    return ignored
