"""Buttons that put a formula, a picture or a random value into the text being written."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QCoreApplication, Qt
from PySide6.QtGui import QImage, QTextCursor
from PySide6.QtWidgets import QWidget

from tutor_app.formats.io.images import image_link
from tutor_app.gui.editor.fields import PICTURE_ENDINGS, Context, TextField
from tutor_app.gui.editor.form import ProblemForm
from tutor_app.gui.support.file_dialogs import ask_which
from tutor_app.gui.support.jobs import run_with_progress
from tutor_app.gui.widgets.basics import STRETCH, button, caption, label, row
from tutor_app.gui.widgets.controls import compact, menu_button
from tutor_app.services.authoring.composing import unused_variable
from tutor_app.services.authoring.editing import BankEditor

_HERE = "•"  # in a pattern: where the selected text goes, and the cursor ends up


def choose_picture(parent: QWidget, editor: BankEditor) -> str | None:
    """Ask for a picture's file and store it. Gives the name to link to."""
    title = QCoreApplication.translate("pictures", "Choose a picture")
    kinds = QCoreApplication.translate("pictures", "Pictures")
    patterns = " ".join(f"*{ending}" for ending in PICTURE_ENDINGS)
    if not (path := ask_which(parent, title, f"{kinds} ({patterns})")):
        return None
    return run_with_progress(parent, title, lambda _: editor.add_image(path))


def _stored(editor: BankEditor, picture: Path | QImage) -> str:
    if isinstance(picture, Path):
        return editor.add_image(picture)
    png = QBuffer()
    picture.save(png, "PNG")  # type: ignore[call-overload]
    return editor.add_image_data("pasted", bytes(png.data().data()))


class InsertBar(QWidget):
    """Only a problem's `form` has random values."""

    def __init__(
        self, editor: BankEditor, context: Context, main: TextField, form: ProblemForm | None = None
    ) -> None:
        super().__init__()
        self._editor, self._context, self._main = editor, context, main
        self.formula = compact(menu_button(self.tr("Formula"), "quiet"))
        for name, pattern in (
            (self.tr("Any formula (LaTeX)"), "•"),
            (self.tr("Fraction"), r"\frac{•}{2}"),
            (self.tr("Power"), "{•}^{2}"),
            (self.tr("Square root"), r"\sqrt{•}"),
            (self.tr("Subscript"), "{•}_{1}"),
            *((sign, f"•\\{tex} ") for sign, tex in _SIGNS.items()),
        ):
            self.formula.menu().addAction(name, partial(self._insert_formula, pattern))
        self.picture = compact(button(self.tr("Picture…"), self._insert_picture, "quiet"))
        self.value = compact(menu_button(self.tr("Random value"), "quiet"))
        if form:
            self.value.menu().aboutToShow.connect(partial(self._list_values, form))
        title = label(self.tr("Insert"), "small", wrap=False)
        self.setLayout(row(title, self.formula, self.picture, self.value, STRETCH, spacing=4))
        self.value.setVisible(form is not None)
        # Not within the drop itself, which would hold up the program that it came from.
        context.pictures_given.connect(self._take_pictures, Qt.ConnectionType.QueuedConnection)

    def _target(self, markdown: bool) -> TextField:
        field = self._context.last_text
        usable = field is not None and field.isVisible() and not (markdown and field.plain)
        return field if field and usable else self._main

    def _insert_formula(self, pattern: str) -> None:
        field = self._target(markdown=True)
        cursor = field.textCursor()
        own = cursor.selectedText() or ("" if pattern.endswith(" ") else "x")
        before = field.textCursor()
        before.setPosition(cursor.selectionStart())
        before.setPosition(0, QTextCursor.MoveMode.KeepAnchor)
        if len(re.findall(r"(?<!\\)\$", before.selectedText())) % 2 == 0:
            pattern = f"${pattern.rstrip()}$"
        _put(field, pattern, own)

    def _insert_picture(self) -> None:
        field = self._target(markdown=True)
        if name := choose_picture(self, self._editor):
            field.insertPlainText(image_link(name, field.textCursor().selectedText()))
            field.setFocus()

    def _take_pictures(self, field: TextField, pictures: list[Path | QImage]) -> None:
        field = self._main if field.plain else field
        names = run_with_progress(
            self,
            self.tr("Adding the picture"),
            lambda _: [_stored(self._editor, each) for each in pictures],
        )
        if names:
            field.insertPlainText(" ".join(map(image_link, names)))
            field.setFocus()

    def _list_values(self, form: ProblemForm) -> None:
        menu = self.value.menu()
        menu.clear()
        for variable in form.fields["variables"].value():
            words = caption(f"{variable.name} = {variable.rule}")
            menu.addAction(words, partial(self._insert_value, variable.name))
        new = partial(self._insert_new_value, form)
        menu.addAction(self.tr("A new random number, from 2 to 9"), new)

    def _insert_new_value(self, form: ProblemForm) -> None:
        variable, rows = unused_variable(form.problem()), form.fields["variables"]
        rows.set_value((*rows.value(), variable))
        form.unfold("variables")
        self._insert_value(variable.name)

    def _insert_value(self, name: str) -> None:
        field = self._target(markdown=False)
        field.insertPlainText(f"<<{name}>>")
        field.setFocus()


_SIGNS = {"×": "times", "÷": "div", "±": "pm", "≤": "le", "≥": "ge", "≠": "ne", "π": "pi"}


def _put(field: TextField, pattern: str, own: str) -> None:
    """Insert the pattern, and select `own` in it, so that typing replaces it."""
    head, tail = pattern.split(_HERE)
    cursor = field.textCursor()
    start = cursor.selectionStart() + len(head)
    cursor.insertText(head + own + tail)
    if own:
        end = cursor.position() - len(tail)
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
    field.setTextCursor(cursor)
    field.setFocus()
