"""Choosing among the courses of an open collection, before their problems are read."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.progress import Progress, unwatched
from tutor_app.formats.banks import oatutor
from tutor_app.formats.banks.collector import Collector
from tutor_app.formats.banks.oatutor.archive import OatutorArchive, OpenCourse
from tutor_app.formats.banks.result import ReadBank
from tutor_app.formats.io.source import Source


def courses_in(path: Path) -> list[OpenCourse]:
    """None for a file of any other format."""
    with Source(path) as source:
        return OatutorArchive(source).courses() if oatutor.recognises(source) else []


def read_courses(path: Path, courses: Sequence[str], progress: Progress = unwatched) -> ReadBank:
    """As one bank, which is named after them."""
    progress(0.0, Phrase("Opening the file"))
    with Source(path) as source:
        if not oatutor.recognises(source):
            raise TutorError(Phrase("{0} has no courses to choose from.", source.name))
        collector = Collector(source, progress)
        oatutor.read(source, collector, courses)
        return replace(collector.finish(Phrase("OATutor content")), path=path)
