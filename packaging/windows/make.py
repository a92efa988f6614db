"""Tutor for Windows, made on Windows itself or on Linux under wine.

    python packaging/windows/make.py installer          builds dist/Tutor-VERSION-Setup.exe
    python packaging/windows/make.py test [ARGUMENTS]   runs the tests that need no browser

Both need Python 3.11 or newer, and the installer needs NSIS 3. What they fetch stays in build/.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

import wine

HERE = Path(__file__).resolve().parent
PACKAGING, ROOT = HERE.parent, HERE.parents[1]
BUILD, DIST = ROOT / "build" / "windows", ROOT / "dist"
# On Windows a timeout ends the whole process, so the tests run in one that xdist can replace.
TEST_TOOLS = "pytest-timeout==2.4.0", "pytest-xdist==3.8.0"
TEST_OPTIONS = "--timeout=240", "--numprocesses=1", "--max-worker-restart=50"


def build_installer() -> None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    if not (makensis := shutil.which("makensis") or shutil.which("makensis", path=usual)):
        sys.exit("First install NSIS 3 (Debian's nsis).")
    run(windows_python(), PACKAGING / "build_bundle.py", "--no-archive")
    print(f"Built {wrap(DIST / 'Tutor', makensis)}")


def wrap(bundle: Path, makensis: str) -> Path:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    installer, removals = DIST / f"Tutor-{project['version']}-Setup.exe", BUILD / "removals.nsh"
    BUILD.mkdir(parents=True, exist_ok=True)
    removals.write_text("\n".join(removal_lines(bundle)), encoding="utf-8")
    values = {
        "VERSION": project["version"],
        "BUNDLE": bundle,
        "KILOBYTES": sum(path.stat().st_size for path in bundle.rglob("*")) // 1024,
        "ICON": ROOT / "build" / "bundle" / "work" / "tutor" / "tutor.ico",
        "REMOVALS": removals,
        "INSTALLER": installer,
    }
    defines = (f"-D{name}={value}" for name, value in values.items())
    command = [makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, HERE / "installer.nsi"]
    if subprocess.run(command).returncode:
        sys.exit("NSIS could not make the installer.")
    return installer


def removal_lines(bundle: Path) -> Iterator[str]:
    """Each file by name, and each folder only once it is empty: whatever a user adds stays."""
    for path in sorted(bundle.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(bundle))).replace("$", "$$")
        yield f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"'


def run_tests(arguments: list[str]) -> None:
    base, environment = windows_python(), BUILD / "tests"
    python, installed = environment / "Scripts" / "python.exe", environment / "installed"
    lock = PACKAGING / "requirements.lock"
    wanted = lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    if not installed.exists() or installed.read_bytes() != wanted:
        install = python, "-m", "pip", "install", "--quiet", "--no-compile"
        run(base, "-m", "venv", environment)
        run(*install, "--requirement", lock, *TEST_TOOLS)
        run(*install, "--no-deps", "--editable", ROOT)
        installed.write_bytes(wanted)
    os.environ["PYTHONUTF8"] = "1"  # as in the bundle
    run(python, "-P", "-m", "tutor_app.estimator.warm")  # or some test's time would go on it
    run(python, "-m", "pytest", *TEST_OPTIONS, *arguments)


def windows_python() -> Path:
    return Path(sys.executable) if sys.platform == "win32" else wine.windows_python(BUILD)


def run(*command: str | Path) -> None:
    on_windows = subprocess.call if sys.platform == "win32" else wine.run
    if on_windows(command, cwd=ROOT):
        sys.exit(f"Stopped at: {' '.join(map(str, command))}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["installer"]:
            build_installer()
        case ["test", *arguments]:
            run_tests(arguments)
        case _:
            sys.exit(__doc__)
