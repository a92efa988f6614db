"""The groups that an import would make from wording, for the teacher to settle beforehand."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from tutor_app.domain.bank import BankType
from tutor_app.domain.errors import TutorError
from tutor_app.domain.names import checked_name, find_name
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Problem
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.services.importing.banks import ImportReport, grouping_of
from tutor_app.services.importing.plan import ImportPlan
from tutor_app.services.skill_map.decisions import Decisions
from tutor_app.services.skill_map.view import TYPICAL
from tutor_app.services.tutor import Tutor


class ProposedGroup(NamedTuple):
    name: str
    unit: str  # empty while the groups are few
    problems: int
    samples: list[Problem]
    accepted: bool  # it will be a tag, which no refit redraws


class ProposedGroups:
    """Making it takes as long as grouping does, so do that away from the window's thread.

    Nothing is stored until `apply`.
    """

    def __init__(self, plan: ImportPlan) -> None:
        self.plan, grouping = plan, grouping_of(plan)
        stored = [*(entry.stored for entry in plan.entries), *plan.missing]
        problems = [*(e.problem for e in plan.entries), *(s.problem for s in plan.missing)]
        self._members = defaultdict[str, list[Problem]](list)
        self._units: dict[str, str] = {}
        self._names: dict[str, str] = {}  # the teacher's, by Tutor's
        self._unit_names: dict[str, str] = {}  # likewise
        self._tags = {skill for problem in problems for skill in problem.skills}
        # Groups that the bank has already are settled in its skill map.
        known = {name for each in stored if each for name in each.groups}
        for index, (problem, names) in enumerate(zip(problems, grouping.groups, strict=True)):
            for name in set(names) - known:
                self._members[name].append(problem)
                self._units[name] = grouping.units.get(index, "")
        unlabelled = not self._tags and len({problem.topic for problem in problems}) == 1
        # Too few, all of one kind, or a mixed bag: the bank will be practised as one set.
        self.ungrouped = plan.holds is BankType.SKILLS and unlabelled and not any(grouping.groups)

    def groups(self) -> list[ProposedGroup]:
        """Unit by unit. Merged groups are one, in the unit of the first."""
        merged = defaultdict[str, list[str]](list)
        for own in self._members:
            merged[self._names.get(own, own)].append(own)
        groups = []
        for name, parts in merged.items():
            problems = [problem for part in parts for problem in self._members[part]]
            different = list({problem.question: problem for problem in problems}.values())
            samples = different[:: max(len(different) // TYPICAL, 1)][:TYPICAL]
            unit, accepted = self._unit_of(parts[0]), parts[0] in self._names
            groups.append(ProposedGroup(name, unit, len(problems), samples, accepted))
        units = list(dict.fromkeys(filter(None, map(self._unit_of, self._units))))
        return sorted(groups, key=lambda group: [*units, ""].index(group.unit))

    def merges_into(self, old: Collection[str], new: str) -> str | None:
        """The other group or tag that renaming `old` to `new` would merge them with, if any."""
        return find_name(new, sorted(self._tags | (self._shown() - set(old))))

    def rename(self, old: Collection[str], new: str) -> None:
        """Give groups one name, which merges and accepts them."""
        self._require(old)
        new = self.merges_into(old, new) or checked_name(new, "skill")
        self._names |= {
            own: new for own in self._members if self._names.get(own, own) in {*old, new}
        }

    def rename_unit(self, old: str, new: str) -> None:
        """Another unit's name merges the two."""
        others = {self._unit_of(own) for own in self._units} - {old, ""}
        new = find_name(new, others) or checked_name(new, Phrase("unit of groups"))
        renamed = (unit for own, unit in self._units.items() if unit and self._unit_of(own) == old)
        self._unit_names |= dict.fromkeys(renamed, new)

    def accept(self, names: Collection[str]) -> None:
        self._require(names)
        self._names = {own: own for own in self._members if own in names} | self._names

    def reset(self, name: str) -> None:
        """Undo all that was done to this group."""
        self._names = {own: new for own, new in self._names.items() if new != name}

    def apply(self, tutor: Tutor, progress: Progress = unwatched) -> ImportReport:
        report = tutor.apply_import(self.plan, progress)
        if self._names:
            tutor.editor(report.bank_id).rename_each(self._names)
        if self._unit_names and report.bank_id:
            Decisions(tutor, report.bank_id).rename_units(self._unit_names)
        return report

    def _unit_of(self, own: str) -> str:
        return self._unit_names.get(self._units[own], self._units[own])

    def _shown(self) -> set[str]:
        return {self._names.get(own, own) for own in self._members}

    def _require(self, names: Collection[str]) -> None:
        if unknown := set(names) - self._shown():
            raise TutorError(Phrase("The bank has no skill called “{0}”.", min(unknown)))
