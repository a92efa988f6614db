"""Exports a bank. A file that is already there is replaced only by a complete new one."""

import zipfile
from pathlib import Path

from tutor_app.domain.bank import Bank
from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.table import Table
from tutor_app.formats.banks.native.reader import PACKAGED_NAME
from tutor_app.formats.banks.native.to_csv import bank_to_table, lost_in_table
from tutor_app.formats.banks.native.to_toml import bank_to_toml
from tutor_app.formats.banks.read import read_bank
from tutor_app.formats.banks.result import Note
from tutor_app.formats.io.saving import write_whole
from tutor_app.formats.io.source import MAX_PACKING_RATIO
from tutor_app.formats.tables.writing import write_tables

_SUFFIXES = (".tutorbank", ".toml", ".csv")


def write_bank(bank: Bank, path: Path) -> list[Note]:
    """Writes the format that the name ends in, and says what that format could not carry."""
    suffix = path.suffix.lower()
    if suffix not in _SUFFIXES:
        raise TutorError(
            Phrase("{0} needs a name that ends in .tutorbank, .toml or .csv.", path.name)
        )
    if stray := next((name for name in bank.images if Path(name).name != name), None):
        raise TutorError(
            Phrase('The picture "{0}" has a folder in its name, and cannot be saved.', stray)
        )
    if suffix == ".tutorbank":
        write_whole(path, lambda draft: _write_package(bank, draft))
        return []
    # Pictures first, so that the bank never names one that is not there yet. Their names hold a
    # digest, so they overwrite only copies of themselves.
    for name, data in bank.images.items():
        _replace_with(path.with_name(name), data)
    if suffix == ".toml":
        _replace_with(path, bank_to_toml(bank).encode())
        return []
    write_tables(path, [Table(bank.name, *bank_to_table(bank))])
    return lost_in_table(bank, read_bank(path).bank if bank.problems else bank)


def _write_package(bank: Bank, path: Path) -> None:
    files = {PACKAGED_NAME: bank_to_toml(bank).encode(), **bank.images}
    # A very repetitive bank would pack so tightly that it was refused as a zip bomb.
    for method in (zipfile.ZIP_DEFLATED, zipfile.ZIP_STORED):
        with zipfile.ZipFile(path, "w", method) as package:
            for name, data in files.items():
                package.writestr(name, data)
        if sum(map(len, files.values())) <= MAX_PACKING_RATIO * path.stat().st_size:
            return


def _replace_with(path: Path, data: bytes) -> None:
    write_whole(path, lambda draft: draft.write_bytes(data))
