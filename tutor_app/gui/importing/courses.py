"""Which of an archive's courses to import."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from tutor_app.formats.banks.oatutor.archive import OpenCourse
from tutor_app.gui.editor import words
from tutor_app.gui.widgets.basics import STRETCH, column, label, panel, scrolling, shortened


class CourseChoice(QWidget):
    changed = Signal()

    def __init__(self, courses: Sequence[OpenCourse]) -> None:
        super().__init__()
        self.ticks: dict[str, QCheckBox] = {}
        rows = column(spacing=2)
        for course in courses:
            tick = self.ticks[course.name] = QCheckBox(
                shortened(course.name, 60).replace("&", "&&")
            )
            tick.setChecked(len(courses) == 1)
            tick.clicked.connect(self.changed)
            lessons = self.tr("Lessons: {0}").format(words.figure(course.lessons))
            facts = lessons, words.problems(course.problems), shortened(course.credit, 200)
            about = label(" · ".join(filter(None, facts)), "small")
            about.setIndent(24)
            rows.addLayout(column(tick, about, 8, spacing=2))
        question = label(self.tr("Which courses do you want?"), "heading")
        advice = self.tr("Those that you tick become one bank, with their lessons as topics.")
        listed = scrolling(column(panel("card", rows), STRETCH))
        self.setLayout(column(question, label(advice, "muted"), listed, spacing=6))

    def chosen(self) -> tuple[str, ...]:
        return tuple(name for name, tick in self.ticks.items() if tick.isChecked())

    def take_focus(self) -> None:
        next(iter(self.ticks.values())).setFocus()
