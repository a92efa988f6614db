"""The only way a reader reaches files: confined to the bank's folder or package, and limited."""

import copy
import gzip
import io
import os
import posixpath
import re
import unicodedata
import zipfile
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import chardet

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 400 * MEGABYTE  # one file, once unpacked
MAX_PACKAGE_BYTES = 2000 * MEGABYTE  # all the files of a package, once unpacked
MAX_PACKAGE_FILES = 100_000
# Text packs about 10 to 1 and a repetitive sheet 50 to 1; a zip bomb packs 1000 to 1.
MAX_PACKING_RATIO = 200
_ANY_RATIO_BELOW = 20 * MEGABYTE
_STRAY_NULS = 8  # database exports leave a few; pictures and programs start with many

_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError)


class MissingFile(TutorError):
    """A file that a bank names is absent, or lies where the bank may not read."""


def decode(data: bytes) -> str:
    """The text of a file, whichever encoding it was saved in."""
    encoding = chardet.detect(
        data,
        max_bytes=len(data) or 1,
        prefer_superset=True,
        # Their escapes, "~{" and "+...-", are ordinary text in GIFT and in arithmetic.
        exclude_encodings=("hz", "utf-7"),
    )["encoding"]
    return data.decode(encoding or "utf-8", errors="replace")


def lines_of(text: str) -> Iterator[str]:
    """One at a time, so that a reader can stop at a limit before it holds them all."""
    return (line[0] for line in re.finditer("(?m)^.*", text))


def _plain_name(name: str) -> str:
    """Names match as on Windows and macOS, where most banks are made."""
    return unicodedata.normalize("NFC", name).casefold()


def _is_housekeeping(name: str) -> bool:
    return "/." in f"/{name}" or "/__MACOSX/" in f"/{name}/"


class Source:
    """A file (gzipped or not) and the folder around it, a zip package, or a whole folder."""

    def __init__(self, path: Path, pasted: str | None = None) -> None:
        """For `pasted` text, `path` is only a name, and no file can be reached."""
        self.is_pasted = pasted is not None
        self.name = path.name or path.resolve().name  # of the file being read, for messages
        self.path = path
        self._zip: zipfile.ZipFile | None = None
        self._members: dict[str, zipfile.ZipInfo] = {}
        self._base = ""  # the folder, inside the package, from which names start
        self._main = ""  # the file being read, once one of a package's files is chosen
        self.is_package = pasted is None and path.is_dir()
        self._folder = (path if self.is_package else path.parent).resolve()
        if pasted is not None:
            self.data = pasted.encode(errors="replace")
            self.text = re.sub("\r\n?", "\n", self.data.decode().replace("\0", ""))
        elif not self.is_package and self._read_disk(path, first=4) == b"PK\x03\x04":
            self._open_zip()
        self._by_plain_name = {_plain_name(name): name for name in self._members}

    def __enter__(self) -> "Source":
        return self

    def __exit__(self, *failure: object) -> None:
        if self._zip:
            self._zip.close()

    @property
    def stem(self) -> str:
        return Path(self.name.removesuffix(".gz")).stem

    @property
    def suffix(self) -> str:
        """In lower case and with its dot; that of `log.csv.gz` is `.csv`."""
        return Path(self.name.lower().removesuffix(".gz")).suffix

    @cached_property
    def data(self) -> bytes:
        """The file itself. Empty for a package, whose files are had from `read`."""
        if self.is_package:
            return b""
        data = self.read(self._main) if self._main else self._read_disk(self.path)
        if not data.startswith(b"\x1f\x8b"):
            return data
        limit = min(MAX_FILE_BYTES, max(_ANY_RATIO_BELOW, MAX_PACKING_RATIO * len(data)))
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limit + 1)
        except (OSError, *_DAMAGED) as error:
            raise TutorError(Phrase("{0} is damaged and cannot be unpacked.", self.name)) from error
        if len(data) > limit:
            raise _too_large(self.name, limit)
        return data

    @cached_property
    def text(self) -> str:
        """The file as text, every line ending in a line feed. Empty if it is no text at all."""
        text = decode(self.data)
        if text.count("\0", 0, 4096) > _STRAY_NULS:
            return ""
        if "\r" in text:  # which is much quicker to look for than the pair
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        return text.replace("\0", "")

    @property
    def is_empty(self) -> bool:
        return not self.is_package and (self.text.isspace() or len(self.data) <= len(BOM_UTF8))

    def names(self) -> list[str]:
        """The files of a package, without what the system added. A lone file has none."""
        if not self.is_package:
            return []
        found = self._members if self._zip else self._folder_files
        return [name for name in found if not _is_housekeeping(name)]

    def member(self, name: str) -> "Source":
        """One of a package's files, as a lone file whose folder is its place in the package."""
        member = copy.copy(self)
        for cached in ("data", "text"):
            member.__dict__.pop(cached, None)
        member._base, member._main = posixpath.split(name)
        member.name, member.is_package = member._main, False
        return member

    def neighbour(self, name: str) -> "Source":
        """Another file in or below this one's folder. Raises `MissingFile`."""
        data = self.read(name)
        neighbour = self.member(posixpath.normpath(posixpath.join(self._base, name)))
        neighbour.data = data
        return neighbour

    def read(self, name: str, limit: int = MAX_FILE_BYTES) -> bytes:
        """A file of the package, or one in or below a lone file's folder."""
        inside = posixpath.normpath(posixpath.join(self._base, name.replace("\\", "/")))
        outside = MissingFile(Phrase("{0} lies outside the bank's folder.", name))
        has_drive = inside[1:2] == ":"
        if inside.split("/")[0] in ("", "..") or has_drive or "\0" in inside:
            raise outside
        absent = MissingFile(Phrase("{0} was not found.", name))
        if self.is_pasted:
            raise absent
        if self._zip:
            known = (
                inside if inside in self._members else self._by_plain_name.get(_plain_name(inside))
            )
            if known is None:
                raise absent
            return self._read_member(self._zip, self._members[known], limit)
        try:
            path = (self._folder / inside).resolve()
            if not path.is_relative_to(self._folder):  # through a symbolic link
                raise outside
            if not path.is_file():
                raise absent
        except (OSError, RuntimeError, UnicodeError) as error:  # too long a name; a loop of links
            raise absent from error
        return self._read_disk(path, limit)

    @cached_property
    def _folder_files(self) -> list[str]:
        found: list[str] = []
        for folder, _, files in os.walk(self._folder):
            found += (Path(folder, file).relative_to(self._folder).as_posix() for file in files)
            self._limit_files(len(found))
        return sorted(found)

    def _limit_files(self, count: int) -> None:
        if count > MAX_PACKAGE_FILES:
            raise TutorError(
                Phrase("{0} holds more than {1:,} files.", self.name, MAX_PACKAGE_FILES)
            )

    def _open_zip(self) -> None:
        try:
            package = zipfile.ZipFile(self.path)
        except (OSError, ValueError, *_DAMAGED) as error:
            raise TutorError(Phrase("{0} is damaged and cannot be unpacked.", self.name)) from error
        members = [member for member in package.infolist() if not member.is_dir()]
        unpacked = sum(member.file_size for member in members)
        allowed = max(_ANY_RATIO_BELOW, MAX_PACKING_RATIO * self.path.stat().st_size)
        try:
            self._limit_files(len(members))
            if unpacked > min(allowed, MAX_PACKAGE_BYTES):
                raise TutorError(
                    Phrase(
                        "{0} would unpack to {1:,} MB, which is too large.",
                        self.name,
                        unpacked // MEGABYTE,
                    )
                )
        except TutorError:
            package.close()
            raise
        self._zip, self.is_package = package, True
        self._members = {
            posixpath.normpath(_member_name(member).replace("\\", "/")): member
            for member in members
        }

    def _read_member(self, package: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int) -> bytes:
        if member.file_size > limit:
            raise _too_large(member.filename, limit)
        if member.flag_bits & 0x1:
            raise TutorError(
                Phrase("{0} has a password. Save it again without one.", self.path.name)
            )
        # zipfile bounds its output for these two methods only.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise TutorError(
                Phrase("{0} is packed in an unusual way. Zip it again.", self.path.name)
            )
        try:
            with package.open(member) as file:
                return file.read(member.file_size + 1)
        except (OSError, ValueError, *_DAMAGED) as error:
            raise TutorError(
                Phrase("{0} is damaged at {1}.", self.path.name, member.filename)
            ) from error

    @staticmethod
    def _read_disk(path: Path, limit: int = MAX_FILE_BYTES, first: int = -1) -> bytes:
        try:
            if path.exists() and not path.is_file():
                raise TutorError(Phrase("{0} is not an ordinary file.", path.name))
            if first < 0 and path.stat().st_size > limit:
                raise _too_large(path.name, limit)
            with path.open("rb") as file:
                return file.read(first)
        except OSError as error:
            raise TutorError(Phrase("{0} cannot be read: {1}.", path, error.strerror)) from error


def _member_name(member: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 names without setting the flag that says so."""
    if member.flag_bits & 0x800:
        return member.filename
    try:
        return member.filename.encode("cp437").decode("utf-8")
    except UnicodeError:
        return member.filename


def _too_large(name: str, limit: int) -> TutorError:
    return TutorError(Phrase("{0} is too large: the limit is {1:,} MB.", name, limit // MEGABYTE))
