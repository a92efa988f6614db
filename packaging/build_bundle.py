"""Builds Tutor for this system, as a folder that needs no Python, and an archive of it, in dist/.

Run it with Python 3.11 or newer. What it needs goes into an environment of its own in build/, so
that nothing else which is installed can find its way into the bundle.
"""

import platform
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
BUILD, DIST = ROOT / "build" / "bundle", ROOT / "dist"


def main() -> None:
    python = install()
    run(
        *(python, "-P", "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN"),
        *("--workpath", BUILD / "work", "--distpath", DIST, PACKAGING / "bundle" / "tutor.spec"),
    )
    folder = DIST / ("Tutor.app" if sys.platform == "darwin" else "Tutor")
    programs = folder / "Contents" / "MacOS" if sys.platform == "darwin" else folder
    run(programs / "tutor-app", "--check-bundle")
    print(f"Built {folder}")
    if "--no-archive" not in sys.argv:
        print(f"and   {archive(folder)}")


def install() -> Path:
    environment = BUILD / "environment"
    venv.create(environment, clear=True, with_pip=True)
    python = environment / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    run(
        *(python, "-m", "pip", "install", "--quiet", "--no-compile", ROOT),
        *("--constraint", PACKAGING / "requirements.lock"),
        *("--requirement", PACKAGING / "bundle" / "requirements.txt"),
    )
    return python


def archive(folder: Path) -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    name = DIST / f"Tutor-{project['version']}-{platform.system()}-{platform.machine()}"
    kind = "zip" if sys.platform == "win32" else "gztar"  # a zip would lose the symbolic links
    return shutil.make_archive(str(name), kind, DIST, folder.name)


def run(*command: str | Path) -> None:
    if subprocess.run(command).returncode:
        sys.exit(f"The build stopped at: {' '.join(map(str, command))}")


if __name__ == "__main__":
    main()
