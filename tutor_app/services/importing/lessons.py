"""A file's lessons, together with those that were written in the app."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from tutor_app.domain.bank import labels_of
from tutor_app.domain.names import find_name
from tutor_app.domain.problem import Problem
from tutor_app.store.lessons import BETWEEN_LESSONS, StoredLesson

Pairs = Sequence[tuple[Problem, Problem]]  # each problem as it will be stored, and another form


class LessonConflict(NamedTuple):
    skill: str
    in_app: str
    in_file: str

    @property
    def subject(self) -> Hashable:
        """What stands for it in `ImportChoices.file_wins`."""
        return "lesson", self.skill


class LessonPlan(NamedTuple):
    written: Mapping[str, str]  # by the bank's names for the skills
    taken: Mapping[str, str]
    conflicts: tuple[LessonConflict, ...]


def plan_lessons(
    lessons: Mapping[str, str],
    known: Mapping[str, StoredLesson],
    as_read: Pairs,
    as_stored: Pairs,
    from_export: bool,
    file_wins: Callable[[Hashable], bool],
) -> LessonPlan:
    """The app may have renamed or merged a skill since the file was written, and so may a file."""
    texts = defaultdict(list)
    skills, in_file = labels_of(new for new, _ in as_read), _renamed(as_read)
    for name, text in lessons.items():
        texts[find_name(name, skills) or in_file.get(name, name)].append(text)
    written = {skill: BETWEEN_LESSONS.join(filter(None, each)) for skill, each in texts.items()}
    known = {new: known[old] for old, new in _renamed(as_stored).items() if old in known} | {
        **known
    }
    taken, conflicts = {}, []
    for skill, text in written.items():
        own = known.get(skill, StoredLesson())
        if text == own.text or (not own.from_file and own.has_seen(text)):
            continue
        if not (own.from_file or (from_export and own.has_seen(own.text))):
            conflicts.append(LessonConflict(skill, own.text, text))
            if not file_wins(conflicts[-1].subject):
                continue
        taken[skill] = text
    return LessonPlan(written, taken, tuple(conflicts))


def _renamed(pairs: Iterable[tuple[Problem, Problem]]) -> dict[str, str]:
    """For each skill that only the other forms have, the one that most often stands for it."""
    heirs: dict[str, Counter[str]] = defaultdict(Counter)
    remaining = set()
    for pair in pairs:
        new, old = (labels_of([each]) for each in pair)
        remaining |= new
        for name in old - new:
            heirs[name].update(sorted(new - old))
    return {n: to.most_common(1)[0][0] for n, to in heirs.items() if to and n not in remaining}
