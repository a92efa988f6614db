"""The menu bar, which also holds the keys that work on every screen."""

from collections.abc import Callable
from functools import partial
from importlib import metadata
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QAction, QActionGroup, QDesktopServices, QKeySequence
from PySide6.QtWidgets import QMenu

from tutor_app.gui.shell.workspace import Workspace
from tutor_app.gui.support.language import LANGUAGES, SYSTEM
from tutor_app.gui.support.theme import theme
from tutor_app.gui.widgets.messages import tell
from tutor_app.services.error_log import log_file

if TYPE_CHECKING:
    from tutor_app.gui.shell.window import MainWindow


class Menus(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._conditions: dict[QAction, Callable[[Workspace], object]] = {}
        self._for_teachers: list[QAction] = []
        bar = window.menuBar()
        self._fill_file(bar.addMenu(self.tr("&File")))
        self._fill_view(bar.addMenu(self.tr("&View")))
        self._fill_help(bar.addMenu(self.tr("&Help")))
        self.update()

    def remove(self) -> None:
        bar = self._window.menuBar()
        for menu in bar.findChildren(QMenu):
            menu.deleteLater()
        bar.clear()
        self.deleteLater()

    def update(self) -> None:
        """Enable what can be done now."""
        workspace = self._window.workspace
        for action, condition in self._conditions.items():
            action.setEnabled(workspace is not None and bool(condition(workspace)))
        teaching = workspace is not None and workspace.for_a_teacher
        self.teaching.setChecked(teaching)
        for action in self._for_teachers:
            action.setVisible(teaching)

    def _fill_file(self, menu: QMenu) -> None:
        window, add, on_desk = self._window, partial(_add, menu), partial(self._on_desk, menu)
        add(self.tr("&New tutor file…"), window.ask_for_new_file, "Ctrl+N")
        add(self.tr("&Open a tutor file…"), window.ask_for_file, "Ctrl+O")
        add(self.tr("Open &my own file"), window.open_own_file)
        demonstration = add(self.tr("Open the &demonstration class"), window.open_demonstration)
        on_desk(self.tr("Restore a &backup…"), lambda _: window.restore_backup())
        on_desk(
            self.tr("&Hand in my work…"),
            lambda _: window.hand_in(),
            when=lambda workspace: workspace.tutor.handed_out,
        )
        menu.addSeparator()
        on_desk(self.tr("&Load a bank…"), lambda _: window.ask_for_bank(), "Ctrl+I")
        on_desk(self.tr("Load a bank from a &folder…"), lambda _: window.ask_for_bank_folder())
        log = on_desk(
            self.tr("Import an &answer log or gradebook…"), lambda _: window.ask_for_log()
        )
        self._for_teachers += demonstration, log
        on_desk(
            self.tr("&Write a new bank…"),
            lambda workspace: workspace.intake.write_new_bank(),
            when=lambda workspace: not workspace.tutor.simulated,
        )
        on_desk(
            self.tr("&Edit the bank"),
            Workspace.edit,
            "Ctrl+Shift+E",
            lambda workspace: workspace.tutor.banks(),
        )
        menu.addSeparator()
        add(self.tr("&Quit"), window.close, "Ctrl+Q")

    def _fill_view(self, menu: QMenu) -> None:
        preferences, on_desk = self._window.preferences, partial(self._on_desk, menu)
        for text, screen, key in (
            (self.tr("&Home"), "home", "Ctrl+0"),
            (self.tr("&Study"), "study", "Ctrl+1"),
            (self.tr("&Progress"), "progress", "Ctrl+2"),
            (self.tr("&Banks"), "banks", "Ctrl+3"),
            (self.tr("&Class"), "class", "Ctrl+4"),
            (self.tr("Change &learner"), "learners", "Ctrl+L"),
        ):
            action = on_desk(text, partial(Workspace.go, screen=screen), key)
            self._for_teachers += [action] * (screen == "class")
        self.teaching = on_desk(
            self.tr("I am &teaching"),
            lambda workspace: workspace.choose_role(not workspace.for_a_teacher),
            when=lambda workspace: not workspace.role_is_fixed,
        )
        self.teaching.setCheckable(True)
        menu.aboutToShow.connect(self.update)  # a class or a PIN may have been made meanwhile
        menu.addSeparator()
        larger = _add(menu, self.tr("L&arger text"), partial(preferences.step_text_size, 1))
        larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
        _add(menu, self.tr("S&maller text"), partial(preferences.step_text_size, -1), "Ctrl+-")
        menu.addSeparator()
        schemes = QActionGroup(menu)
        for text, scheme in (
            (self.tr("Colours &follow the system"), "system"),
            (self.tr("L&ight"), "light"),
            (self.tr("&Dark"), "dark"),
        ):
            action = schemes.addAction(_add(menu, text, partial(preferences.choose_scheme, scheme)))
            action.setCheckable(True)
            action.setChecked(scheme == theme().scheme)
        menu.addSeparator()
        self._fill_languages(menu.addMenu(self.tr("La&nguage")))

    def _fill_languages(self, menu: QMenu) -> None:
        window, languages = self._window, QActionGroup(menu)
        for language, text in {SYSTEM: self.tr("Follow the &system"), **LANGUAGES}.items():
            action = _add(menu, text, partial(window.choose_language, language))
            languages.addAction(action).setCheckable(True)
            action.setChecked(language == window.preferences.language)

    def _fill_help(self, menu: QMenu) -> None:
        _add(menu, self.tr("Show the error &log"), self._show_log)
        _add(menu, self.tr("&About Tutor"), self._about)

    def _on_desk(
        self,
        menu: QMenu,
        text: str,
        action: Callable[[Workspace], object],
        key: str = "",
        when: Callable[[Workspace], object] = lambda workspace: True,
    ) -> QAction:
        window = self._window
        item = _add(menu, text, lambda: window.workspace and action(window.workspace), key)
        self._conditions[item] = when
        return item

    def _show_log(self) -> None:
        path = log_file()
        if not path.exists():
            tell(self._window, self.tr("No error has been logged."))
        elif not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
            tell(self._window, self.tr("The error log is this file:"), str(path))

    def _about(self) -> None:
        workspace = self._window.workspace
        detail = self.tr("An adaptive tutor that works offline. Nothing leaves this computer.")
        place = self.tr("Your work is in {0}").format(workspace.tutor.path) if workspace else ""
        tell(self._window, f"Tutor {metadata.version('tutor-app')}", f"{detail}\n\n{place}")


def _add(menu: QMenu, text: str, action: Callable[[], object], key: str = "") -> QAction:
    item = menu.addAction(text)
    item.setShortcut(QKeySequence(key))
    item.triggered.connect(lambda: action())
    return item
