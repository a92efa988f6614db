"""The bands of mastery, in the reader's language."""

from PySide6.QtCore import QCoreApplication

from tutor_app.services.classroom.summary import Band

translate = QCoreApplication.translate


def band_words(band: Band, placed_out: bool = False) -> str:
    if placed_out:
        return translate("grid", "Known from the placement test")
    return {
        Band.MASTERED: translate("grid", "Mastered"),
        Band.CLOSE: translate("grid", "Close"),
        Band.NEEDS_WORK: translate("grid", "Needs work"),
        Band.NOT_STARTED: translate("grid", "Not started"),
        Band.UNKNOWN: "…",
    }[band]
