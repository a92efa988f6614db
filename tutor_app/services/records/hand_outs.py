"""Files for study at home: the bank, the assignments and the class's model, and no one else."""

import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor_app.domain.errors import TutorError
from tutor_app.domain.names import unused_name
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.formats.io.saving import write_whole
from tutor_app.services.classroom.rosters import Rosters
from tutor_app.services.mastery.bank_model import BKT, TRACER
from tutor_app.services.tutor import HANDED_OUT, SIMULATED, BankName, Tutor
from tutor_app.store.answers.hand_outs import copy_assignments, copy_bank, copy_learner, note_origin
from tutor_app.store.store import Store

SUFFIX = ".tutor"
MODELS = (TRACER, BKT)  # parameters of problems and skills, never of learners
_LONGEST_NAME_BYTES = 90


class HandOuts:
    def __init__(self, tutor: Tutor, bank: BankName = None, class_id: int | None = None) -> None:
        self._tutor, self._store = tutor, tutor.store
        self._bank, self._class = tutor.bank(bank), class_id

    def learners(self) -> dict[str, int]:
        members = Rosters(self._tutor).members(self._class)
        return {name: number for number, name in members.items()}

    def common_path(self, folder: Path) -> Path:
        taken = (path.stem for path in folder.iterdir())
        return folder / (unused_name(_file_stem(self._bank.name, "everyone"), taken) + SUFFIX)

    def write_common(self, path: Path) -> Path:
        """One file for everyone. Results are matched by its class and the name that is typed."""
        if path.suffix.lower() != SUFFIX:
            raise TutorError(Phrase("{0}: a hand-out needs a name that ends in {1}", path, SUFFIX))
        if path.exists():
            raise TutorError(
                Phrase("{0}: there is already such a file, which may hold someone's work", path)
            )
        with self._writer() as write:
            write(path, None)
        return path

    def write_personal(self, folder: Path, progress: Progress = unwatched) -> dict[str, Path]:
        """A file for each learner, with their own past answers. No file is ever replaced."""
        if not (learners := self.learners()):
            raise TutorError(Phrase("There are no learners to hand out to yet."))
        folder.mkdir(0o700, parents=True, exist_ok=True)
        taken, paths = [path.stem for path in folder.iterdir()], {}
        with self._writer() as write:
            for done, (name, learner) in enumerate(learners.items()):
                progress(done / len(learners), Phrase("Writing the files"))
                taken.append(unused_name(_file_stem(self._bank.name, name), taken))
                paths[name] = folder / (taken[-1] + SUFFIX)
                write(paths[name], learner)
        return paths

    @contextmanager
    def _writer(self) -> Iterator[Callable[[Path, int | None], None]]:
        source, bank = self._store, self._bank.id
        with TemporaryDirectory() as folder, source.reading():
            common, own = Path(folder, "common"), Path(folder, "own")
            with closing(Store(common, is_copy=True)) as copy, copy.writing():
                copy_bank(source, copy, bank, MODELS)
                copy.banks.set_hidden(bank, False)
                copy.set_setting(HANDED_OUT, str(bank))
                if self._tutor.simulated:
                    copy.set_setting(SIMULATED, "yes")

            def write(path: Path, learner: int | None) -> None:
                shutil.copyfile(common, own)
                with closing(Store(own, is_copy=True)) as copy, copy.writing():
                    copy_assignments(source, copy, self._assignments(learner))
                    if learner is not None:
                        copy_learner(source, copy, bank, learner)
                    note_origin(source, copy, self._class)
                write_whole(path, lambda draft: shutil.copyfile(own, draft))

            yield write

    def _assignments(self, learner: int | None) -> list[int]:
        stored, bank = self._store.assignments, self._bank.id
        if learner is not None:
            return [each.id for each in stored.of_learner(learner, bank)]
        members, work = set(self.learners().values()), stored.of_class(self._class, bank)
        return [each.id for each in work if not members or members - stored.closed_for(each.id)]


def _file_stem(bank: str, learner: str) -> str:
    """A name that every system takes."""
    parts = (re.sub(r'[\x00-\x1f<>:"/\\|?*.]', "_", name) for name in (bank, learner))
    return " - ".join(p.encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore") for p in parts)
