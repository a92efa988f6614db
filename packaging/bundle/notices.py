"""The notices that the bundle's libraries and fonts require, from what really goes into it."""

import json
import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

import ziafont

LICENCES = Path(__file__).with_name("licences")
_OWN_LICENCE = Path(__file__).parents[2] / "LICENSE"
_NOTICE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# Under a licence of their own, which their heading names.
_HEADED_DATA = {"unimathsymbols.txt": "LPPL-1.3c.txt"}

Notice = tuple[str, str]  # title and text


def notices(sources: Iterable[str]) -> str:
    """Raises LookupError for a file whose licence cannot be found."""
    files = {Path(source).resolve() for source in sources}
    found = [_python(), *_fonts(files), *_data(files)]
    for package in metadata.distributions():
        folder = Path(str(package.locate_file(""))).resolve()
        owned = {folder / file for file in package.files or ()}
        if owned & files and package.name != "tutor-app":
            found.append(_package(package))
        files -= owned
    if sys.platform == "linux":
        found += _system_libraries(files)
    found += _conda_packages(files)
    found.sort(key=lambda notice: notice[0].lower())
    listing = "".join(f"  {title}\n" for title, _ in found)
    texts = (f"\n\n{'=' * 80}\n{title}\n{'=' * 80}\n\n{text.strip()}\n" for title, text in found)
    return f"Tutor includes the following, each under its own licence.\n\n{listing}{''.join(texts)}"


def _python() -> Notice:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    paths = [path for place in places for path in place.glob("LICENSE*.txt")]
    return f"Python {platform.python_version()}", _read(paths[0])


def _package(package: metadata.Distribution) -> Notice:
    fields = package.metadata
    licence = fields.get("License-Expression") or fields.get("License") or ""
    texts = [
        f"--- {file.as_posix()}\n\n{_read(Path(str(file.locate())))}"
        for file in package.files or ()
        if (_NOTICE_FILE.search(file.name) or file.parts[1:2] == ("licenses",))
        and file.suffix not in (".py", ".pyc")
    ]
    if not texts and package.name.lower().startswith("pyside6"):
        texts = [_read(LICENCES / "Qt.txt").format(version=package.version)]
        # Qt's wheels do not list what is inside Qt, so each new series needs its list made here.
        inside = f"Qt-{'.'.join(package.version.split('.')[:2])}-components.txt"
        texts += (_read(LICENCES / name) for name in ("LGPL-3.0.txt", "GPL-3.0.txt", inside))
    elif not texts and package.name == "shiboken6":
        texts = ["Part of Qt for Python: see PySide6."]
    elif not texts and licence == "MIT":
        terms = _read(_OWN_LICENCE)
        texts = [f"Copyright (c) {fields['Author']}", terms[terms.index("Permission is") :]]
    elif not texts and "2-Clause BSD" in (package.read_text("METADATA") or ""):
        texts = [f"Copyright (c) {fields['Author']}", _read(LICENCES / "BSD-2-Clause.txt")]
    elif not texts:
        raise LookupError(f"{package.name} comes without the text of its licence ({licence})")
    links = [*fields.get_all("Project-URL", []), *fields.get_all("Home-page", [])]
    return f"{package.name} {package.version}", "\n\n".join(["\n".join(links), *texts])


def _fonts(files: set[Path]) -> Iterator[Notice]:
    for path in (file for file in files if file.suffix in (".ttf", ".otf")):
        names = ziafont.Font(path).info.names
        if not names.license:
            raise LookupError(f"{path} does not name its licence")
        full = _read(LICENCES / "OFL-1.1.txt") if "Open Font License" in names.license else ""
        yield f"The font {names.family}", f"{names.copyright}\n\n{names.license}\n\n{full}"


def _data(files: set[Path]) -> Iterator[Notice]:
    for path in (file for file in files if file.name in _HEADED_DATA):
        heading = re.findall(r"^#.*", _read(path), re.MULTILINE)
        terms = _read(LICENCES / _HEADED_DATA[path.name])
        yield f"{path.name}, in {path.parent.name}", "\n".join([*heading, "", terms])


def _system_libraries(files: set[Path]) -> Iterator[Notice]:
    """By Debian's records, so the Linux bundle is built on Debian or a relative of it."""
    libraries = (f for f in files if f.is_relative_to("/usr/lib") or f.is_relative_to("/lib"))
    patterns = {f"*/{f.parent.name}/{f.name}" for f in libraries if re.match(r"lib.*\.so", f.name)}
    if not patterns:
        return
    owners = subprocess.check_output(["dpkg-query", "--search", *patterns], text=True)
    cited = set()
    for name in {line.partition(":")[0] for line in owners.splitlines()}:
        text = _read(Path("/usr/share/doc", name, "copyright"))
        cited |= set(map(Path, re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text)))
        yield f"System library {name}", text
    for path in filter(Path.exists, cited):
        yield f"Text of {path}, which system libraries cite", _read(path)


def _conda_packages(files: set[Path]) -> Iterator[Notice]:
    """A Python from conda has its libraries as packages, which its own licence does not cover."""
    python = Path(sys.base_prefix).resolve()
    for path in python.glob("conda-meta/*.json"):
        record = json.loads(_read(path))
        owned = {python / name for name in record["files"]}
        if owned & files and record["name"] != "python":
            folder = Path(record["extracted_package_dir"], "info", "licenses")
            texts = [_read(file) for file in sorted(folder.rglob("*")) if _is_plain_text(file)]
            if record["license"] == "blessing":  # SQLite's
                texts = ["In the public domain."]
            elif not texts:
                raise LookupError(f"{record['name']} comes without the text of its licence")
            yield f"{record['name']} {record['version']}", "\n\n".join(texts)


def _is_plain_text(path: Path) -> bool:
    return path.is_file() and path.suffix.lower() not in (".rtf", ".docx", ".pdf")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
