"""Libraries go in whole, so that nothing is missed which they load by name or read as data."""

from collections.abc import Iterator
from importlib import metadata
from importlib.machinery import all_suffixes
from pathlib import PurePath

from packaging.requirements import Requirement

# PyInstaller has a recipe for each of these, and takes only the parts in use. Tutor never runs pip.
_TAKEN_IN_PART = {
    *("llvmlite", "lxml", "numba", "numpy", "pyqtgraph", "pyside6_essentials", "scipy"),
    *("shiboken6", "pip", "setuptools"),
}
_FOR_PROGRAMMERS = (".pyc", ".pyi", ".typed", ".pyx", ".pxd", ".c", ".h")


def taken_whole(name: str) -> list[metadata.Distribution]:
    """Of all that this one needs on this system, however indirectly."""
    found, waiting = {}, [metadata.distribution(name)]
    while waiting:
        for need in map(Requirement, waiting.pop().requires or ()):
            if not need.marker or need.marker.evaluate({"extra": ""}):
                library = metadata.distribution(need.name)
                key = library.name.lower().replace("-", "_")
                if key not in found:
                    found[key] = library
                    waiting.append(library)
    return [library for key, library in sorted(found.items()) if key not in _TAKEN_IN_PART]


def modules_of(library: metadata.Distribution) -> Iterator[str]:
    for file in filter(_is_module, _files(library)):
        name = ".".join([*file.parent.parts, file.name.partition(".")[0]])
        if not name.endswith("__main__"):
            yield name.removesuffix(".__init__")


def data_of(library: metadata.Distribution) -> Iterator[tuple[str, str]]:
    """Each file and its folder in the bundle. Metadata counts: some look up their own version."""
    for file in _files(library):
        if not _is_module(file):
            yield str(library.locate_file(file)), str(file.parent)


def _files(library: metadata.Distribution) -> Iterator[PurePath]:
    for file in library.files or ():
        if {"..", "tests"}.isdisjoint(file.parts) and file.suffix not in _FOR_PROGRAMMERS:
            yield file


def _is_module(file: PurePath) -> bool:
    """A plain `.so` is a shared library, which is opened as a file."""
    suffix = file.name.removeprefix(file.name.partition(".")[0])
    return suffix != ".so" and suffix in all_suffixes()
