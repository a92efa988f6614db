"""What this computer remembers, whichever file is open."""

from pathlib import Path

from PySide6.QtCore import QSettings

from tutor_app.gui.support.language import LANGUAGES, SYSTEM
from tutor_app.gui.support.theme import theme
from tutor_app.services.shipped import data_folder, own_file

TEXT_SCALES = (0.9, 1.0, 1.15, 1.3, 1.5)


class Preferences:
    def __init__(self) -> None:
        self._settings = QSettings(str(data_folder() / "window.ini"), QSettings.Format.IniFormat)

    def last_file(self) -> Path:
        """The user's own file, if the last one has been moved or unplugged."""
        last = Path(str(self._settings.value("file", "")))
        return last if last.is_file() else own_file()

    def remember_file(self, path: Path) -> None:
        self._settings.setValue("file", str(path.resolve()))

    def apply_look(self) -> None:
        scale = str(self._settings.value("scale", ""))
        known = {str(each): each for each in TEXT_SCALES}
        theme().choose(str(self._settings.value("scheme", "system")), known.get(scale, 1.0))

    @property
    def language(self) -> str:
        chosen = str(self._settings.value("language", ""))
        return chosen if chosen in LANGUAGES else SYSTEM

    def choose_language(self, language: str) -> None:
        self._settings.setValue("language", language)

    @property
    def teaching(self) -> bool | None:
        """None until the user has said."""
        return {"teaching": True, "learning": False}.get(str(self._settings.value("role", "")))

    def choose_role(self, teaching: bool) -> None:
        self._settings.setValue("role", "teaching" if teaching else "learning")

    def choose_scheme(self, scheme: str) -> None:
        self._settings.setValue("scheme", scheme)
        self.apply_look()

    def step_text_size(self, step: int) -> None:
        index = min(max(TEXT_SCALES.index(theme().scale) + step, 0), len(TEXT_SCALES) - 1)
        self._settings.setValue("scale", str(TEXT_SCALES[index]))
        self.apply_look()
