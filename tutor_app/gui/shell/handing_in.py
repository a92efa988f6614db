"""Saving the results of study at home, for the teacher."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from tutor_app.gui.support.file_dialogs import ask_where
from tutor_app.gui.support.jobs import run_with_progress
from tutor_app.gui.widgets.messages import tell
from tutor_app.services.records.results import SUFFIX, hand_in
from tutor_app.services.tutor import Tutor


def ask_to_hand_in(parent: QWidget, tutor: Tutor) -> None:
    title = QCoreApplication.translate("handing in", "Hand in my work")
    name = f"{tutor.banks()[0].name} - {', '.join(tutor.learners())}"
    kinds = {SUFFIX: QCoreApplication.translate("handing in", "Results")}
    if (path := ask_where(parent, title, name, kinds)) is None:
        return
    count = run_with_progress(parent, title, lambda _: hand_in(tutor, path))
    if count is not None:
        detail = QCoreApplication.translate(
            "handing in", "{0}\n\nAnswers in it: {1}. You can go on studying, and hand in again."
        )
        heading = QCoreApplication.translate("handing in", "Give this file to your teacher:")
        tell(parent, heading, detail.format(path, count))
