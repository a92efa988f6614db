"""What an OATutor archive holds: courses of lessons, whose problems each have steps."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from tutor_app.domain.errors import InvalidProblem, TutorError
from tutor_app.domain.names import name_key, name_order
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.banks.oatutor.records import Record, load, records_in, text_in
from tutor_app.formats.io.source import Source

STEP = re.compile(r"(?P<problem>(?:.*/)?)steps/(?P<step>[^/]+)/(?P=step)\.json")


class OpenCourse(NamedTuple):
    name: str
    lessons: int
    problems: int  # ours, which are OATutor's steps
    credit: str


class ProblemFolder(NamedTuple):
    path: str
    steps: list[str]
    record: Record
    fault: str  # why it has no record

    @property
    def course(self) -> str:
        return text_in(self.record.get("courseName"))

    @property
    def lesson(self) -> str:
        return text_in(self.record.get("lesson"))


class OatutorArchive:
    """Reads the problems' own small files, and none of their steps."""

    def __init__(self, source: Source, warn: Callable[[str, str], None] = lambda *_: None) -> None:
        self._source = source
        self.pathways: dict[str, str] = {}  # of hints, by the step's folder
        self.skills: Record = {}
        self._plans: dict[str, Record] = {}
        self._places: dict[tuple[str, str], int] = {}  # by course, and lesson's title or id
        steps: dict[str, list[str]] = defaultdict(list)
        # A step's default pathway of hints comes before any other.
        for name in sorted(source.names(), key=lambda name: ("DefaultPathway" not in name, name)):
            try:
                if step := STEP.fullmatch(name):
                    steps[step["problem"]].append(name)
                elif "/tutoring/" in name and name.endswith(".json"):
                    self.pathways.setdefault(name.rpartition("/tutoring/")[0], name)
                elif posixpath.basename(name) == "skillModel.json":
                    loss = Phrase("{0} The problems have no skills.")
                    self.skills |= load(source, name, dict)
                elif posixpath.basename(name) == "coursePlans.json":
                    loss = Phrase("{0} The lessons are in the order of their names.")
                    self._note_plans(records_in(load(source, name, list)))
            except InvalidProblem as error:
                warn(name, loss.of(error))
        self.folders = sorted((self._folder(*each) for each in steps.items()), key=self._order)

    def courses(self) -> list[OpenCourse]:
        lessons, problems = defaultdict(set), Counter[str]()
        for folder in self.folders:
            lessons[folder.course].add(folder.lesson)
            problems[folder.course] += len(folder.steps)
        return [
            OpenCourse(name, len(lessons[name]), count, self.credit(name))
            for name, count in problems.items()
            if name
        ]

    def named(self, wanted: Sequence[str]) -> list[str]:
        """Each is a course's name, or a part of just one name."""
        names, chosen = [course.name for course in self.courses()], []
        if wanted and not names:
            raise TutorError(Phrase("{0} has no courses to choose from.", self._source.name))
        for each in wanted:
            found = [name for name in names if name_key(each) == name_key(name)]
            found = found or [name for name in names if name_key(each) in name_key(name)]
            if len(found) != 1:
                words = Phrase("“{0}” does not name one course in {1}. Choose from: {2}.")
                raise TutorError(words.of(each, self._source.name, "; ".join(found or names)))
            chosen += found
        return list(dict.fromkeys(chosen))

    def credit(self, course: str, records: Sequence[Record] = (), hints: object = ()) -> str:
        """From the first of the records that says, else from the course."""
        plan = self._plans.get(course, {})
        source = next(filter(None, (each.get("oer") for each in records)), plan.get("courseOER"))
        terms = next(filter(None, (r.get("license") for r in records)), plan.get("courseLicense"))
        others = (hint.get(key) for hint in records_in(hints) for key in ("oer", "license"))
        texts = dict.fromkeys(each for each in others if isinstance(each, str))
        return _credit(*(each if isinstance(each, str) else "" for each in (source, terms)), *texts)

    def _note_plans(self, plans: list[Record]) -> None:
        for plan in plans:
            self._plans[course := text_in(plan.get("courseName"))] = plan
            for place, lesson in enumerate(records_in(plan.get("lessons"))):
                number = text_in(lesson.get("name")).removeprefix("Lesson ")
                title = f"{number} {text_in(lesson.get('topics'))}".strip()
                for label in filter(None, (title, text_in(lesson.get("id")))):
                    self._places.setdefault((course, label), place)

    def _folder(self, path: str, steps: list[str]) -> ProblemFolder:
        name = posixpath.basename(path.rstrip("/")) or self._source.stem
        steps = sorted(steps, key=lambda step: (len(step), step))  # "aa" follows "z"
        try:
            return ProblemFolder(path, steps, load(self._source, f"{path}{name}.json", dict), "")
        except InvalidProblem as error:
            return ProblemFolder(path, steps, {}, str(error))

    def _order(self, folder: ProblemFolder) -> tuple[Any, ...]:
        course, labels = folder.course, (folder.lesson, text_in(folder.record.get("lessonId")))
        places = (self._places[course, each] for each in labels if (course, each) in self._places)
        lesson = next(places, len(self._places)), name_order(folder.lesson), folder.lesson
        return course, *lesson, name_order(folder.path)


@lru_cache(maxsize=256)
def _credit(source: str, licence: str, *of_hints: str) -> str:
    own = [_link(source), _link(licence)]
    for_hints = _listed(each for each in map(_link, of_hints) if each not in own)
    return ". ".join(filter(None, (_listed(own), for_hints and f"Hints: {for_hints}")))


def _link(value: object) -> str:
    """OATutor writes a source as `address <name>`."""
    address, _, name = text_in(value).removesuffix(">").partition("<")
    return f"{name.strip()} ({address.strip()})" if name and address else name or address


def _listed(parts: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(filter(None, parts)))
