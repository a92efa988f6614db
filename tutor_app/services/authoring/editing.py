"""Changing a bank in the app. Each change is one transaction, and keeps the learners' history."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tutor_app.domain.bank import Bank, BankType, labels_of
from tutor_app.domain.errors import TutorError
from tutor_app.domain.marking import check
from tutor_app.domain.names import checked_name, find_name, name_key, tidy
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Problem
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.domain.study.prerequisites import among
from tutor_app.formats.banks.problem_texts import LONG_LESSON, MAX_TEXT_LENGTH
from tutor_app.formats.banks.result import Note
from tutor_app.services.authoring.catalogue import Catalogue, Listed, SkillSummary, skill_summaries
from tutor_app.services.authoring.composing import linked_pictures
from tutor_app.services.authoring.drafts import drafted
from tutor_app.services.authoring.renaming import follow_renaming, keep_order, renamed_skills
from tutor_app.services.fitting.provisional import Groups, provisional_groups
from tutor_app.services.mastery.bank_model import BankModel, BankModels
from tutor_app.services.records.backups import Backups
from tutor_app.store.banks import StoredBank
from tutor_app.store.file.backup_folder import Occasion
from tutor_app.store.problems import Draft, StoredProblem
from tutor_app.store.store import Store

MOST_NEW_CARDS_PER_DAY = 999
_NEW = 0  # stands for a problem that has no number yet


class _Relabelling(NamedTuple):
    drafts: Mapping[int, Draft]
    versions: Mapping[int, int]  # from which the drafts were made
    groups: Mapping[int, Groups]


class BankEditor:
    def __init__(self, store: Store, bank_models: BankModels, backups: Backups, bank: int) -> None:
        self._store, self._bank_models, self._backups, self._bank = (
            store,
            bank_models,
            backups,
            bank,
        )

    @property
    def bank(self) -> StoredBank:
        return self._store.banks.get(self._bank)

    def problems(self) -> list[StoredProblem]:
        return self._store.problems.of_bank(self._bank)

    def problem(self, number: int) -> StoredProblem:
        return self._store.problems.get(number)

    def skills(self) -> list[SkillSummary]:
        return skill_summaries(self._bank_model)

    def lessons(self) -> dict[str, str]:
        return self._store.lessons.of_bank(self._bank)

    def save_lesson(self, skill: str, text: str) -> None:
        """An empty text removes it."""
        if len(text) > MAX_TEXT_LENGTH:
            raise TutorError(LONG_LESSON)
        with self._store.writing():
            bank_model = self._bank_model
            bank_model.require_skills([skill])
            if not any(skill in (each.skills or [each.topic]) for each in bank_model.outlines):
                raise TutorError(
                    Phrase("Tutor may still regroup “{0}”. Rename it first, to keep it.", skill)
                )
            self._store.lessons.save(self._bank, {skill: text.strip()})

    def image(self, name: str) -> bytes | None:
        return self._store.banks.image(self._bank, name)

    def catalogue(self, earlier: Catalogue | None = None) -> Catalogue:
        """The bank as it is now. Given an earlier one, reads only what may have changed."""
        with self._store.reading():
            bank_model = self._bank_model
            if earlier is None:
                return Catalogue(bank_model, {s.number: Listed(s) for s in self.problems()})
            versions = self._store.problems.versions(self._bank)
            listed = {}
            for outline in (bank_model.outlines[index] for index in bank_model.in_order):
                known = earlier.listed.get(outline.number)
                same = known and known.stored.version == versions[outline.number]
                if not (known and same and outline.askable and not known.stored.retired):
                    known = Listed(self.problem(outline.number))
                listed[outline.number] = known
            return Catalogue(bank_model, listed)

    def describe(
        self, name: str, description: str, holds: BankType, new_cards_per_day: int
    ) -> None:
        name = checked_name(name, "bank")
        if not 1 <= new_cards_per_day <= MOST_NEW_CARDS_PER_DAY:
            raise TutorError(
                Phrase("New cards a day must be from 1 to {0}.", MOST_NEW_CARDS_PER_DAY)
            )
        groups = self._groups({}, holds) if holds is not self.bank.holds else {}
        with self._store.writing():
            if find_name(name, (b.name for b in self._store.banks.all() if b.id != self._bank)):
                raise TutorError(Phrase("There is already a bank called “{0}”.", name))
            settings = replace(self.bank, holds=holds, new_cards_per_day=new_cards_per_day)
            self._store.banks.save(replace(settings, name=name, description=description.strip()))
            self._store.problems.set_groups(groups)

    def save(self, problem: Problem, number: int | None = None) -> int:
        """Add the problem, or make it the new version of `number`. Raises if it cannot be asked."""
        check(problem)
        skills, topic = self._spelled(problem.skills), self._spelled_topic(problem.topic)
        problem = replace(problem, id=problem.id.strip(), skills=skills, topic=topic)
        old = None if number is None else self.problem(number).problem
        if number is not None and problem == old:
            return number
        if problem.id and not (old and old.id == problem.id):
            self._require_unused(problem.id)
        draft = drafted(problem, self._store.banks.image_names(self._bank))
        groups = self._groups({number or _NEW: problem}) if _needs_a_group(old, problem) else {}
        relabelled = old is not None and (old.skills, old.topic) != (skills, topic)
        with self._keeping_order() if relabelled else self._store.writing():
            if number is None:
                [number] = self._store.problems.add(self._bank, [draft])
            else:
                self._store.problems.revise({number: draft})
            self._store.problems.set_groups({n or number: own for n, own in groups.items()})
            self._store.banks.touch(self._bank)
        return number

    def tag(
        self,
        numbers: Collection[int],
        add: Sequence[str] = (),
        remove: Sequence[str] = (),
        progress: Progress = unwatched,
    ) -> None:
        added, removed = self._spelled(add), {name_key(name) for name in remove}

        def retagged(_: int, problem: Problem) -> Problem:
            kept = (skill for skill in problem.skills if name_key(skill) not in removed)
            return replace(problem, skills=tuple(dict.fromkeys((*kept, *added))))

        change = self._relabelled(numbers, retagged, progress)
        with self._keeping_order():
            self._keep(change)

    def set_topic(
        self, numbers: Collection[int], topic: str, progress: Progress = unwatched
    ) -> None:
        topic = self._spelled_topic(topic)
        change = self._relabelled(numbers, lambda _, p: replace(p, topic=topic), progress)
        with self._keeping_order():
            self._keep(change)

    def merges_into(self, old: Collection[str], new: str) -> str | None:
        """The other skill that renaming `old` to `new` would merge them with, if any."""
        return find_name(new, (skill for skill in self._bank_model.skills if skill not in old))

    def rename_skills(self, old: Collection[str], new: str, progress: Progress = unwatched) -> None:
        """Give skills one name, which merges them. A renamed group becomes a tag."""
        self._bank_model.require_skills(old)
        new = self.merges_into(old, new) or checked_name(new, "skill")
        if len(set(old)) > 1 or self.merges_into(old, new):
            self._backups.make(Occasion.MERGE)
        self.rename_each(dict.fromkeys(old, new), progress)

    def rename_each(self, new: Mapping[str, str], progress: Progress = unwatched) -> None:
        """Many renamings in one change: checked names, by the present ones."""
        bank_model, merged = self._bank_model, set(new)
        bank_model.require_skills(new)

        def renaming(names: Iterable[str]) -> Groups:
            return tuple(dict.fromkeys(new.get(name, name) for name in names))

        def renamed(number: int, problem: Problem) -> Problem:
            if bank_model.bank.holds is BankType.FACTS and problem.topic:
                return replace(problem, topic=new[problem.topic])
            return replace(problem, skills=untagged.get(number) or renaming(problem.skills))

        tags = {
            *new.values(),
            *(name for outline in bank_model.outlines for name in outline.skills),
        }
        owners = [i for i, names in enumerate(bank_model.skills_of) if not merged.isdisjoint(names)]
        untagged = {
            bank_model.outlines[i].number: renaming(bank_model.skills_of[i])
            for i in owners
            if not bank_model.tagged[i]
        }
        # A problem that also needs a group without a name waits for it, so as to lose neither.
        waiting = {n: names for n, names in untagged.items() if not tags.issuperset(names)}
        numbers = [n for n in bank_model.numbers[owners].tolist() if n not in waiting]
        change = self._relabelled(numbers, renamed, progress)
        with self._store.writing():
            self._keep(change._replace(groups={**change.groups, **waiting}))
            if not tags.issuperset(merged):
                self._store.skill_choices.change(self._bank, named=True)
            for name in dict.fromkeys(new.values()):
                old = [each for each in new if new[each] == name]
                follow_renaming(self._store, self._bank, old, name)

    def retire(self, numbers: Iterable[int], retired: bool = True) -> None:
        """A retired problem is no longer asked; its answers still count."""
        with self._store.writing():
            self._store.problems.set_retired(numbers, retired)
            self._store.banks.touch(self._bank)

    def add_image(self, path: Path) -> str:
        """Store the picture, and give the name by which a problem's text links to it."""
        from tutor_app.formats.io.source import Source

        with Source(path) as source:
            return self.add_image_data(path.name, source.data)

    def add_image_data(self, name: str, data: bytes) -> str:
        """The same for one that is in no file, as when it is pasted."""
        from tutor_app.formats.io.images import Images

        images = Images()
        name = images.add(name, data)
        self._store.banks.add_images(self._bank, images.stored)
        return name

    def export(self, path: Path) -> Sequence[Note]:
        """Write the problems in use to one file. The notes say what its format cannot hold."""
        from tutor_app.formats.banks.native import write_bank

        with self._store.reading():
            bank = self.bank
            in_use = [stored for stored in self.problems() if not stored.retired]
            problems = tuple(stored.problem for stored in in_use)
            skills = labels_of(problems)
            lessons = {skill: text for skill, text in self.lessons().items() if skill in skills}
            names = set(linked_pictures((problems, *lessons.values())))
            images = {name: data for name in sorted(names) if (data := self.image(name))}
            order = among(skills, self._bank_model.rules.prerequisites)
        whole = Bank(bank.name, problems, bank.description, bank.holds, images, order, lessons)
        notes = write_bank(whole, path)
        # This only spares a later import some conflicts, so a file that is read-only can export.
        with suppress(TutorError), self._store.writing():
            self._store.bank_files.note_file(bank.id, path, {s.number: s.version for s in in_use})
            self._store.bank_files.note_order(bank.id, order)
            self._store.lessons.note_seen(bank.id, lessons)
        return notes

    @contextmanager
    def _keeping_order(self) -> Iterator[None]:
        """A transaction that changes problems' skills."""
        with self._store.writing():
            before = self._bank_model
            yield
            ordered = any(before.rules.prerequisites.values())
            if ordered or self.lessons() or self._store.placements.skills(self._bank):
                after = BankModel.load(self._store, self._bank)
                keep_order(self._store, before, after, renamed_skills(before, after, after.index))
                self._store.banks.touch(self._bank)

    @property
    def _bank_model(self) -> BankModel:
        return self._bank_models.current(self._bank)

    def _spelled(self, skills: Sequence[str]) -> tuple[str, ...]:
        """As the bank already spells them, so that “Area” and “area” stay one skill."""
        known = [*self._bank_model.skills, *(checked_name(skill, "skill") for skill in skills)]
        return tuple(dict.fromkeys(find_name(skill, known) or skill for skill in skills))

    def _spelled_topic(self, topic: str) -> str:
        known = dict.fromkeys(outline.topic for outline in self._bank_model.outlines)
        return find_name(topic, known) or tidy(topic)

    def _require_unused(self, own_id: str) -> None:
        if any(stored.problem.id == own_id for stored in self.problems()):
            raise TutorError(
                Phrase("Another problem in the bank already has the id “{0}”.", own_id)
            )

    def _relabelled(
        self, numbers: Collection[int], edit: Callable[[int, Problem], Problem], progress: Progress
    ) -> _Relabelling:
        """Work out a change of skills or topics. Learners' answers do not wait while it runs."""
        with self._store.reading():
            bank_model, drafts, versions, regroup = self._bank_model, {}, {}, False
            for done, number in enumerate(numbers):
                progress(0.8 * done / len(numbers), Phrase("Changing problems"))
                stored, outline = (
                    self.problem(number),
                    bank_model.outlines[bank_model.index[number]],
                )
                if (edited := edit(number, stored.problem)) != stored.problem:
                    facts = (
                        outline.guess_chance,
                        outline.variants,
                        stored.lacks_image,
                        outline.profile,
                    )
                    drafts[number], versions[number] = Draft(edited, *facts), stored.version
                    regroup = regroup or _needs_a_group(stored.problem, edited)
            edits = {number: draft.problem for number, draft in drafts.items()}
            groups = self._groups(edits) if regroup else {}
        progress(0.9, Phrase("Saving"))
        return _Relabelling(drafts, versions, groups)

    def _keep(self, change: _Relabelling) -> None:
        with self._store.writing():
            if not change.versions.items() <= self._store.problems.versions(self._bank).items():
                raise TutorError(
                    Phrase("Something else changed these problems meanwhile. Try again.")
                )
            self._store.problems.revise(change.drafts)
            self._store.problems.set_groups(change.groups)
            self._store.banks.touch(self._bank)

    def _groups(
        self, edits: Mapping[int, Problem], holds: BankType | None = None
    ) -> dict[int, Groups]:
        """The provisional groups that these edits change."""
        bank, stored = self.bank, self.problems()
        problems = {each.number: each.problem for each in stored} | dict(edits)
        before = dict.fromkeys(problems, ()) | {each.number: each.groups for each in stored}
        after = provisional_groups(
            list(problems.values()), list(before.values()), holds or bank.holds, bank.groups_found
        )
        return {n: groups for n, groups in zip(problems, after, strict=True) if groups != before[n]}


def _needs_a_group(old: Problem | None, new: Problem) -> bool:
    return not new.skills and (old is None or bool(old.skills) or old.topic != new.topic)
