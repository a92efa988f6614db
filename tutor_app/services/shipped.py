"""What comes with the program, and where a user's own files go."""

from dataclasses import dataclass
from pathlib import Path

import tutor_app
from tutor_app.store.file.drives import data_folder as data_folder

FIRST_BANK = "fractions"


@dataclass(frozen=True)
class ShippedBank:
    name: str
    description: str
    path: Path


def shipped_folder(name: str) -> Path:
    """`resources` or `problem_banks`: inside the package when installed, beside it in a clone."""
    package = Path(tutor_app.__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def shipped_banks() -> list[ShippedBank]:
    from tutor_app.formats.banks.native import read_heading

    paths = shipped_folder("problem_banks").glob("*.toml")
    in_order = sorted(paths, key=lambda path: (path.stem != FIRST_BANK, path.stem))
    headings = {path: read_heading(path) for path in in_order}
    return [ShippedBank(h.name, h.description, path) for path, h in headings.items() if not h.units]


def rehearse_importing() -> None:
    """Most of an import is parsing and sampling templates, and that is remembered."""
    from tutor_app.domain.marking import variant_count
    from tutor_app.services.importing.banks import read_file
    from tutor_app.services.writer import give_way

    for shipped in shipped_banks():
        for problem in read_file(shipped.path, progress=lambda *_: give_way()).bank.problems:
            give_way()
            variant_count(problem)


def own_file() -> Path:
    """The file that the window opens when it is given none."""
    return data_folder() / "My studies.tutor"
