"""A Windows Python on Linux: conda-forge's, in a wine prefix of its own."""

import os
import select
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import IO

PYTHON = "python=3.11"
_PROGRAMS = {
    "wine": "Debian's wine and wine64",
    "x86_64-w64-mingw32-ld": "Debian's binutils-mingw-w64-x86-64",
    "fc-match": "Debian's fontconfig",
    "micromamba": "micromamba",
}
_FONTS = "sans-serif", "sans-serif:bold", "monospace", ":lang=ja"  # for the tests of the window
# Qt links to these parts of Windows, which wine 8 lacks in whole or part. Each function returns 0.
_STAND_INS = {
    "icuuc": ["unused"],
    "mscms": [
        *("GetColorProfileFromHandle", "CloseColorProfile"),
        *("WcsCreateIccProfile", "OpenColorProfileW"),
    ],
}


def windows_python(folder: Path) -> Path:
    """Sets it up in `folder` unless it is there, and points this process's wine at it."""
    if missing := [source for name, source in _PROGRAMS.items() if not shutil.which(name)]:
        sys.exit(f"First install {', and '.join(missing)}.")
    python, prefix, ready = folder / "python", folder / "wine", folder / "ready"
    os.environ.update(
        WINEPREFIX=str(prefix),
        WINEDEBUG="-all",
        # No offers of downloads, and no entries in the Linux desktop's menu.
        WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=;ucrtbase,mscms=n,b",
        WINEPATH=f"{windows_path(python)};{windows_path(python / 'Library' / 'bin')}",
        LC_ALL="C.UTF-8",  # or wine could not store a name such as 分数
    )
    if not ready.exists():
        _fetch_python(python)
        make_prefix(prefix, python)
        ready.touch()
    return python / "python.exe"


def make_prefix(prefix: Path, python: Path) -> None:
    """Wine's gaps are filled in its own system folder, from which the bundle takes nothing."""
    environment = os.environ | {"WINEPREFIX": str(prefix)}
    subprocess.run(["wine", "winecfg", "-v", "win10"], env=environment, check=True)
    subprocess.run(["wineserver", "--wait"], env=environment, check=True)
    system = prefix / "drive_c" / "windows" / "system32"
    (system / "ucrtbase.dll").unlink()
    shutil.copy(python / "ucrtbase.dll", system)  # wine's own lacks functions that numpy calls
    for name, functions in _STAND_INS.items():
        _write_stand_in(system / f"{name}.dll", functions)
    for font in _FONTS:
        file = subprocess.check_output(["fc-match", "--format=%{file}", font], text=True)
        shutil.copy(file, system.with_name("Fonts"))


def run(command: Sequence[str | Path], cwd: Path) -> int:
    """Through pipes, since Python under wine cannot start with a file as its input or output."""
    words = [windows_path(word) if isinstance(word, Path) else word for word in command]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        ["wine", *words], stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, cwd=cwd
    ) as child:
        child.stdin.close()
        # Wine's services keep the pipe open, so the program's end is not the end of the pipe.
        while (running := child.poll() is None) or _has_output(child.stdout, 0):
            if _has_output(child.stdout, 0.2):
                said = os.read(child.stdout.fileno(), 65536)
                if not said and not running:
                    break
                sys.stdout.buffer.write(said)
                sys.stdout.buffer.flush()
    return child.returncode


def _has_output(pipe: IO[bytes], within_seconds: float) -> bool:
    return bool(select.select([pipe], [], [], within_seconds)[0])


def windows_path(path: Path) -> str:
    return str(PureWindowsPath("Z:", path.absolute()))


def _fetch_python(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    options = "--platform", "win-64", "--channel", "conda-forge", "--override-channels"
    command = ["micromamba", "create", "--yes", "--quiet", "--prefix", folder, *options, PYTHON]
    subprocess.run(command, check=True)
    # Some packages are laid out as for Linux, and to wine their `lib` would hide `Lib`.
    shutil.rmtree(folder / "lib", ignore_errors=True)


def _write_stand_in(library: Path, functions: list[str]) -> None:
    source = "".join(f".globl {name}\n{name}:\n" for name in functions) + "xor %eax, %eax\nret\n"
    library.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        code = Path(folder, "code.o")
        subprocess.run(["x86_64-w64-mingw32-as", "-o", code], input=source, text=True, check=True)
        link = ["x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", library, code]
        subprocess.run(link, check=True)
