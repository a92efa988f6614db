"""What comes with the program, and where a user's own files go."""

from dataclasses import dataclass
from pathlib import Path

import tutor_app
from tutor_app.domain.names import name_key
from tutor_app.store.file.drives import data_folder as data_folder

FIRST_BANK = "fractions"


@dataclass(frozen=True)
class ShippedBank:
    name: str
    description: str
    path: Path
    units: tuple["ShippedBank", ...] = ()

    def may_be(self, name: str, description: str) -> bool:
        """A teacher may have changed either."""
        return name_key(name) == name_key(self.name) or description == self.description


def shipped_folder(name: str) -> Path:
    """`resources` or `problem_banks`: inside the package when installed, beside it in a clone."""
    package = Path(tutor_app.__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def shipped_banks() -> list[ShippedBank]:
    """A course first. Its units are not listed by themselves."""
    from tutor_app.formats.banks.native import read_heading

    headings = {path: read_heading(path) for path in shipped_folder("problem_banks").glob("*.toml")}
    units = {path: [path.parent / name for name in h.units] for path, h in headings.items()}
    alone = headings.keys() - {unit for each in units.values() for unit in each}
    return [
        ShippedBank(
            headings[path].name,
            headings[path].description,
            path,
            tuple(ShippedBank(headings[u].name, headings[u].description, u) for u in units[path]),
        )
        for path in sorted(alone, key=lambda path: (not units[path], path.stem))
    ]


def shipped_parts() -> list[ShippedBank]:
    """Each unit of a course, and each bank that has none."""
    parts = (part for bank in shipped_banks() for part in bank.units or [bank])
    return sorted(parts, key=lambda part: (part.path.stem != FIRST_BANK, part.path.stem))


def own_file() -> Path:
    """The file that the window opens when it is given none."""
    return data_folder() / "My studies.tutor"
