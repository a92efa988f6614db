"""A file's corrections to a problem, together with what has been done to it in the app."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any, NamedTuple

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.marking import check, with_asked_forms
from tutor_app.domain.problem import Choice, Problem
from tutor_app.formats.banks.flattening import flattened, restored, with_commentary
from tutor_app.services.importing.differences import changed_parts
from tutor_app.services.importing.matching import ASKED, is_reworded, keeps_key
from tutor_app.store.bank_files import Revision

_FITTED_TO_THE_KEY = ("conditions", "misconceptions", "form", "steps", "in_parts")


class Lineage(NamedTuple):
    """All that a problem has been, in the app and in its files."""

    revisions: Sequence[Revision]  # ending with the present one
    said: Problem | None  # by the last file imported
    exported: Problem | None = None  # in the export from which this file descends
    overruled: Sequence[Problem] = ()

    @property
    def current(self) -> Problem:
        return self.revisions[-1].problem

    def seen_as(self, view: Callable[[Problem], Problem]) -> "Lineage":
        return Lineage(
            [Revision(view(problem), from_file) for problem, from_file in self.revisions],
            self.said and view(self.said),
            self.exported and view(self.exported),
            [view(problem) for problem in self.overruled],
        )

    def edited(self, part: str) -> bool:
        """Whether it was the app that last changed this part."""
        value, from_file = getattr(self.current, part), True
        for revision in reversed(self.revisions):
            if getattr(revision.problem, part) != value:
                break
            from_file = revision.from_file
        return not from_file

    def ancestor_of(self, incoming: Problem) -> Problem:
        """With nothing on record, the version most like it."""
        versions = (revision.problem for revision in self.revisions)
        known = self.exported or self.said
        return known or min(versions, key=lambda version: len(changed_parts(version, incoming)))


class Merge(NamedTuple):
    ours: Problem  # if the app's edit wins each conflict
    theirs: Problem  # if the file does


def merged(lineage: Lineage, incoming: Problem) -> Merge:
    """Part by part, the file's news. Where the app has changed that part too, it is a conflict."""
    current = lineage.current
    if incoming == current or incoming == with_asked_forms(current):
        return Merge(current, current)
    base = lineage.ancestor_of(incoming)
    taken, disputed = {}, set()
    for part in changed_parts(current, incoming):
        if not _is_news(lineage, incoming, part):
            continue
        then, own, new = (getattr(each, part) for each in (base, current, incoming))
        if part == "id" or own == then or not lineage.edited(part):
            taken[part] = new
        elif (both := _blended(then, own, new)) is not None:
            taken[part] = both
        else:
            disputed.add(part)
    if "choices" in taken and not any(choice.commentary for choice in base.choices):
        taken["choices"] = with_commentary(taken["choices"], current.choices)
    ours = replace(current, **taken)
    if ours in (current, incoming) and not disputed:
        return Merge(ours, ours)
    theirs = _taking(ours, incoming, disputed)
    if not (_fits(ours, base, current, incoming) and _fits(theirs, base, incoming, current)):
        ours = _taking(ours, current, (*ASKED, *_FITTED_TO_THE_KEY))
        theirs = _taking(theirs, incoming, (*ASKED, *_FITTED_TO_THE_KEY))
    return Merge(ours, theirs)


def merged_rows(lineage: Lineage, rows: Mapping[int, Problem]) -> tuple[Merge, Problem]:
    """The same for a table, with a row for each card. What a table cannot hold is kept.

    Also gives what its files now say of the problem. Raises `InvalidProblem`.
    """
    current, said = lineage.current, lineage.said or lineage.current
    if rows == {0: said}:
        return Merge(current, current), said
    merges = {}
    for card, row in rows.items():
        merges[card] = merged(lineage.seen_as(_as_row(card, row, current)), row)
    ours = restored(current, {card: merge.ours for card, merge in merges.items()})
    theirs = ours
    if any(merge.ours != merge.theirs for merge in merges.values()):
        theirs = restored(current, {card: merge.theirs for card, merge in merges.items()})
    try:
        said = restored(said, {card: rows[card] for card in rows if card <= len(said.cards)})
    except InvalidProblem:  # the table was exported after the app had changed it
        said = theirs
    return Merge(ours, theirs), said


def _as_row(card: int, like: Problem, current: Problem) -> Callable[[Problem], Problem]:
    has_commentary = not card and any(choice.commentary for choice in like.choices)

    def view(problem: Problem) -> Problem:
        row = flattened(problem if card <= len(problem.cards) else current)[card]
        return replace(row, choices=problem.choices) if has_commentary else row

    return view


def _is_news(lineage: Lineage, incoming: Problem, part: str) -> bool:
    new = getattr(incoming, part)
    known = [each for each in (lineage.said, lineage.exported) if each]
    if part == "form":  # what is read from a question is no news while the question stands
        known += [with_asked_forms(each) for each in known]
    if not known and not new and part not in ASKED:
        return False  # a file that never had it has not taken it away
    if lineage.edited(part):
        known += [*(revision.problem for revision in lineage.revisions), *lineage.overruled]
    elif part == "id":
        return True
    return all(new != getattr(each, part) for each in known)


def _blended(then: Any, own: Any, new: Any) -> Any:
    """Both changes, if they are to different choices, gaps or cards, or to different sides of one.

    Otherwise None.
    """
    if own in (then, new):
        return new
    if new == then:
        return own
    if is_dataclass(own):
        parts = {
            field.name: _blended(*(getattr(each, field.name) for each in (then, own, new)))
            for field in fields(own)
        }
        return None if None in parts.values() else replace(own, **parts)  # type: ignore[type-var]
    if not (isinstance(own, tuple) and own and is_dataclass(own[0])):
        return None
    if isinstance(own[0], Choice):
        bare = [[(choice.text, choice.right) for choice in each] for each in (then, own, new)]
        if bare[0] == bare[1] != bare[2] and not any(choice.commentary for choice in then):
            return with_commentary(new, own)
        if len({tuple(right for _, right in each) for each in bare}) == 3:
            return None
    if not len(then) == len(own) == len(new) or _reordered(then, own) or _reordered(then, new):
        return None
    each = tuple(map(_blended, then, own, new))
    return None if None in each else each


def _reordered(then: tuple[Any, ...], now: tuple[Any, ...]) -> bool:
    before, after = ([getattr(part, "text", part) for part in each] for each in (then, now))
    return any(new != old and new in before for old, new in zip(before, after, strict=True))


def _fits(mixed: Problem, base: Problem, *sides: Problem) -> bool:
    """One side's key does not go with a question that the other side has made ask another thing."""
    if not any(all(getattr(mixed, p) == getattr(side, p) for p in ASKED) for side in sides):
        for side in sides:
            if (side.kind, side.variables) != (base.kind, base.variables):
                return False
            if mixed.question == side.question and not (
                keeps_key(side, mixed) or is_reworded(base, side)
            ):
                return False
    try:
        check(mixed)
    except InvalidProblem:  # such as a form that the new key cannot have
        return False
    return True


def _taking(problem: Problem, source: Problem, parts: Iterable[str]) -> Problem:
    return replace(problem, **{name: getattr(source, name) for name in parts})
