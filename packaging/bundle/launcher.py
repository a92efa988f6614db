"""The bundle's entry point: `tutor-app` is the command, and `Tutor` is for double-clicking."""

import io
import os
import runpy
import sys
from contextlib import redirect_stderr
from importlib import import_module
from pathlib import Path

from command_path import set_on_path

from tutor_app.cli.main import main


def launch(words: list[str]) -> int:
    if sys.platform == "linux":
        _keep_libraries_to_ourselves()
    if sys.platform == "win32":
        _be_one_program()
        if words in (["--join-path"], ["--leave-path"]):  # for the installer
            set_on_path(str(Path(sys.executable).parent), words == ["--join-path"])
            return 0
    if words[:2] == ["-P", "-m"] and words[-1].startswith("tutor_app."):
        # Tutor starts its child processes as if this program were Python.
        runpy.run_module(words[-1], run_name="__main__")
        return 0
    if words == ["--check-bundle"]:
        _check_bundle()
        return 0
    return _from_desktop(words) if Path(sys.argv[0]).stem.lower() == "tutor" else main(words)


def _be_one_program() -> None:
    """numba keeps kernels for one executable, so each of the two would discard the other's."""
    sys.executable = str(Path(sys.executable).with_name("tutor-app.exe"))


def _keep_libraries_to_ourselves() -> None:
    """Programs that Tutor starts, such as the viewer of its log, must load the system's."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if usual := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = usual
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so that our own child sets the path again


def _from_desktop(words: list[str]) -> int:
    """There is no terminal in which to read why a file did not open."""
    with redirect_stderr(io.StringIO()) as said:
        status = main(words)
    if status:
        from PySide6.QtCore import Qt
        from PySide6.QtWidgets import QApplication, QMessageBox

        message = said.getvalue().rpartition("tutor-app: ")[2].strip()
        if QApplication.instance():
            box = QMessageBox(QMessageBox.Icon.Warning, "Tutor", message)
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.exec()
        else:
            print(message, file=sys.stderr)
    return status


def _check_bundle() -> None:
    """Fails if the trimming took something that any part of Tutor imports."""
    from pkgutil import walk_packages

    import tutor_app

    for module in walk_packages(tutor_app.__path__, "tutor_app."):
        import_module(module.name)


if __name__ == "__main__":
    sys.exit(launch(sys.argv[1:]))
