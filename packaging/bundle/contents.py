"""What goes into the bundle, by rule, so that a new module or file needs no change here."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path, PurePath

import PySide6
from PyInstaller.depend.bindepend import get_imports

import tutor_app

# PyInstaller's: its place in the bundle, where it is now, and its kind.
Entry = tuple[str, str, str]

PACKAGE = Path(tutor_app.__file__).parent

# Libraries import these if they are there, or in parts that Tutor never calls.
_UNUSED = (
    *("pip", "setuptools", "pkg_resources", "_distutils_hack", "PyInstaller", "tkinter"),
    *("readline", "curses", "pydoc_data", "zstandard._cffi", "zstandard.backend_cffi"),
    *("lxml.objectify", "lxml.isoschematron", "lxml.html.diff", "pyqtgraph.opengl"),
    *("numba.np.ufunc.tbbpool", "numba.np.ufunc.omppool", "numba.tests"),
)
_QT_FOR_CHARTS = ("QtOpenGL", "QtOpenGLWidgets")  # pyqtgraph imports them
_QT_PLUGINS = re.compile(
    r"""platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)\b
      | platforminputcontexts/(lib)?(compose|ibus)
      | platformthemes/libqxdgdesktopportal
      | imageformats/(lib)?q(gif|jpeg|svg|webp)\b
      | wayland-(shell|decoration)
      | (iconengines|printsupport|styles)/""",
    re.VERBOSE,
)
# Every Linux desktop has these, and its own match its fonts, settings and drivers.
_LEFT_TO_THE_DESKTOP = re.compile(
    r"lib(fontconfig|freetype|glib-2\.0|gthread-2\.0|dbus-1|X11|X11-xcb|cups|stdc\+\+|gcc_s|z)\.so"
)
# Windows 10 has its own C library, and ignores any other. Tutor draws nothing with OpenGL.
_LEFT_TO_WINDOWS = re.compile(r"(.*/)?(api-ms-win-.*|ucrtbase|opengl32sw)\.dll", re.IGNORECASE)


def own_modules() -> Iterator[str]:
    """All of them, since many are loaded by name; but not those that need the extra, torch."""
    for path in PACKAGE.rglob("*.py"):
        if path.stem != "__main__" and not _needs_torch(path):
            yield _module_name(path)


def unused_modules() -> list[str]:
    sources = list(PACKAGE.rglob("*.py"))
    text = "".join(path.read_text(encoding="utf-8") for path in sources)
    used = {*re.findall(r"\bQt[A-Z]\w+", text), *_QT_FOR_CHARTS}
    return [
        *_UNUSED,
        *(f"PySide6.{name}" for name in PySide6.__all__ if name not in used),
        *(_module_name(path) for path in sources if _needs_torch(path)),
    ]


def trimmed(binaries: list[Entry], data: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Without the Qt plugins that Tutor has no use for, and the libraries that only they need."""
    wanted = [entry for entry in binaries if _is_wanted(_place(entry)) and not _of_windows(entry)]
    unreached = {entry for entry in wanted if _is_only_linked_to(entry)}
    waiting = [entry for entry in wanted if entry[2] != "SYMLINK" and entry not in unreached]
    while waiting:
        names = {PurePath(name).name.lower() for name in _linked_by(waiting.pop()[1])}
        reached = {entry for entry in unreached if PurePath(entry[0]).name.lower() in names}
        unreached -= reached
        waiting += reached
    kept = [entry for entry in wanted if entry not in unreached]
    dropped = {PurePath(entry[0]).name for entry in set(binaries) - set(kept)}

    def dangles(entry: Entry) -> bool:
        frameworks = re.findall(r"(\w+)\.framework/", _place(entry))  # macOS
        target = [PurePath(entry[1]).name] if entry[2] == "SYMLINK" else []
        return not dropped.isdisjoint(frameworks + target)

    return (
        [entry for entry in kept if not dangles(entry)],
        [entry for entry in data if _is_wanted(_place(entry)) and not dangles(entry)],
    )


def _linked_by(library: str) -> list[str]:
    if sys.platform != "linux":
        return [name for name, _ in get_imports(library)]
    # There `get_imports` would add all that the desktop's own libraries link to.
    headers = subprocess.check_output(["objdump", "--private-headers", library], text=True)
    return re.findall(r"NEEDED +(\S+)", headers)


def _is_wanted(place: str) -> bool:
    if place.startswith("PySide6/") and "/plugins/" in place:
        return bool(_QT_PLUGINS.match(place.partition("/plugins/")[2]))
    if place.startswith("PySide6/") and "/translations/" in place:
        return "/qtbase_" in place
    # This record of an installation names the folder that it was built in.
    return not (_LEFT_TO_THE_DESKTOP.match(place) or place.endswith("/direct_url.json"))


def _of_windows(entry: Entry) -> bool:
    """Nothing is taken from the system's folder. Under wine, that holds wine's own stand-ins."""
    return sys.platform == "win32" and (
        Path(entry[1]).is_relative_to(os.environ["SYSTEMROOT"])
        or bool(_LEFT_TO_WINDOWS.fullmatch(_place(entry)))
    )


def _is_only_linked_to(entry: Entry) -> bool:
    """Qt's libraries and the system's. Others, such as LLVM, may be opened by name."""
    name = PurePath(entry[0]).name
    from_system = entry[1].startswith(("/lib", "/usr/lib")) and not name.startswith("libpython")
    from_qt = _place(entry).startswith("PySide6/") and "/plugins/" not in _place(entry)
    return entry[2] == "BINARY" and (from_system or (from_qt and ".abi3.so" not in name))


def _place(entry: Entry) -> str:
    return PurePath(entry[0]).as_posix()


def _needs_torch(path: Path) -> bool:
    return bool(re.search(rb"^(import|from) torch\b", path.read_bytes(), re.MULTILINE))


def _module_name(path: Path) -> str:
    parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
    return ".".join(parts).removesuffix(".__init__")
