"""OATutor content: each step of a problem becomes one of our problems."""

import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from tutor_app.domain.bank import BankType
from tutor_app.domain.errors import InvalidProblem, TutorError
from tutor_app.domain.marking import check
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Choice, Kind, Problem, Variable
from tutor_app.domain.steps import MAX_STEPS
from tutor_app.formats.banks.collector import Collector
from tutor_app.formats.banks.typed_keys import typed_key
from tutor_app.formats.banks.value_sets import variables_for
from tutor_app.formats.io.images import image_link
from tutor_app.formats.io.source import Source
from tutor_app.formats.markup.html import text_to_markdown
from tutor_app.formats.markup.paragraph import Is, Run, document, formula, paragraphs

MAX_EARLIER_STEPS = 8  # shown above a step
MAX_HINT_DEPTH = 10

_STEP = re.compile(r"(?P<problem>(?:.*/)?)steps/(?P<step>[^/]+)/(?P=step)\.json")
_LINE_BREAK = re.compile(r"\n|\\n(?!(?:eq?|u|ot|otin|abla|eg|leq|geq|mid)\b)")
_VARIABLE = re.compile(r"@\{([^{}]{1,100})\}")
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\ud800-\udfff]")

Record = dict[str, Any]


def recognises(source: Source) -> bool:
    return any(map(_STEP.fullmatch, source.names()))


def read(source: Source, collector: Collector) -> None:
    collector.holds = BankType.SKILLS
    steps: dict[str, list[str]] = defaultdict(list)
    pathways: dict[str, str] = {}
    skills: Record = {}
    # A step's default pathway of hints comes before any other.
    for name in sorted(source.names(), key=lambda name: ("DefaultPathway" not in name, name)):
        if step := _STEP.fullmatch(name):
            steps[step["problem"]].append(name)
        elif "/tutoring/" in name and name.endswith(".json"):
            pathways.setdefault(name.rpartition("/tutoring/")[0], name)
        elif posixpath.basename(name) == "skillModel.json":
            try:
                skills |= _load(source, name, dict)
            except InvalidProblem as error:
                collector.warn(name, Phrase("{0} The problems have no skills.", error))
    credits: dict[str, None] = {}
    for folder in collector.each(list(steps)):
        own_name = posixpath.basename(folder.rstrip("/")) or source.stem
        try:
            whole = _load(source, f"{folder}{own_name}.json", dict)
        except InvalidProblem as error:
            for name in steps[folder]:
                collector.skip(name, str(error))
            continue
        credits[", ".join(filter(None, map(_credit, (whole.get("oer"), whole.get("license")))))] = (
            None
        )
        earlier: list[Record] = []
        for name in steps[folder]:
            with collector.question(name):
                step = _load(source, name, dict)
                pathway = pathways.get(posixpath.dirname(name))
                hints = _load(source, pathway, list) if pathway else []
                problem = _Step(folder, whole, step).problem(earlier[-MAX_EARLIER_STEPS:], hints)
                own_id = _text(step.get("id")) or posixpath.basename(name).removesuffix(".json")
                named = _texts(skills.get(own_id) or step.get("knowledgeComponents"))
                names = tuple(skill.replace("_", " ") for skill in named)
                collector.add(name, replace(problem, id=own_id, skills=names))
                earlier.append(step)
    lines = ["Problems from OATutor.", *list(filter(None, credits))[:100]]
    collector.description = text_to_markdown("\n".join(lines))


def _load(source: Source, name: str, expected: type) -> Any:
    try:
        content = json.loads(source.read(name), strict=False)
    except json.JSONDecodeError as error:
        raise InvalidProblem(
            Phrase("{0}, line {1}: the JSON is broken.", name, error.lineno)
        ) from error
    except UnicodeDecodeError as error:
        raise InvalidProblem(Phrase("{0} is not saved as UTF-8, as JSON must be.", name)) from error
    except (RecursionError, ValueError) as error:
        raise InvalidProblem(
            Phrase("{0} is nested too deeply, or has too long a number.", name)
        ) from error
    except TutorError as error:
        raise InvalidProblem(str(error)) from error
    if not isinstance(content, expected):
        raise InvalidProblem(Phrase("{0} does not hold what OATutor puts in such a file.", name))
    return content


def _text(value: object) -> str:
    is_text = isinstance(value, str | int | float)
    return _CONTROLS.sub(" ", str(value)).strip() if is_text else ""


def _texts(value: object) -> list[str]:
    return list(filter(None, map(_text, value if isinstance(value, list) else [value])))


def _credit(value: object) -> str:
    """OATutor writes a source as `address <name>`."""
    address, _, name = _text(value).removesuffix(">").partition("<")
    return f"{name.strip()} ({address.strip()})" if name and address else name or address


class _Step:
    def __init__(self, folder: str, whole: Record, step: Record) -> None:
        self._folder, self._whole, self._step = folder, whole, step
        self._offered: dict[str, list[str]] = {}
        self._names: dict[str, str] = {}
        self._columns: dict[str, Sequence[str]] = {}
        self._offer(whole)
        self._offer(step)

    def problem(self, earlier: list[Record], hints: list[object]) -> Problem:
        texts = [self._title(self._whole), self._markdown(self._whole.get("body"))]
        # Steps share a page in OATutor, and a later one often leans on those above it.
        if before := [text for step in earlier for text in self._asked(step)]:
            quoted = "\n\n".join(["Earlier parts of this problem:", *before])
            texts.append("> " + quoted.replace("\n", "\n> "))
        question = "\n\n".join(filter(None, [*texts, *self._asked(self._step)]))
        *typed, last = self._keyed(question, self._step, "stepAnswer")
        pathway = [self._help(hint) for hint in hints if isinstance(hint, dict)]
        variables = variables_for(self._columns) if self._columns else ()
        chosen = next((each for each in typed if _can_be_marked(each, variables)), last)
        steps: list[Problem] = []
        passive: list[str] = []
        since = 0  # a scaffold often leans on the hints just before it, so they lead into it
        for as_hints, as_steps in pathway:
            step = next((each for each in as_steps if _can_be_marked(each, variables)), None)
            if step and len(steps) < MAX_STEPS:
                steps.append(replace(step, question="\n\n".join([*passive[since:], step.question])))
                since = len(passive)
            else:
                passive += as_hints
        topic = _text(self._whole.get("lesson"))
        return replace(
            chosen, topic=topic, hints=tuple(passive), steps=tuple(steps), variables=variables
        )

    def _help(self, hint: Record) -> tuple[list[str], list[Problem]]:
        """It as hints and, if it is a scaffold, the ways in which it might be a step."""
        as_hints = list(filter(None, self._hints([hint], 0)))
        if not hint.get("hintAnswer"):
            return as_hints, []
        question = "\n\n".join(filter(None, (self._title(hint), self._markdown(hint.get("text")))))
        own = tuple(filter(None, self._hints(hint.get("subHints"), 1)))
        try:
            ways = list(self._keyed(question, hint, "hintAnswer"))
        except InvalidProblem:
            ways = []
        return as_hints, [replace(w, hints=own) for w in ways if w.kind is not Kind.SELF_GRADED]

    def _asked(self, step: Record) -> list[str]:
        return list(
            filter(None, map(self._markdown, (step.get("stepTitle"), step.get("stepBody"))))
        )

    def _keyed(self, question: str, step: Record, key_name: str) -> Iterator[Problem]:
        """The ways in which the step might be marked, the best first."""
        answers = _texts(step.get(key_name))
        if not answers:
            raise InvalidProblem(Phrase("It has no answer."))
        if step.get("problemType") == "MultipleChoice":
            right = set(map(_bare, answers))
            texts = _texts(step.get("choices"))
            choices = tuple(Choice(self._markdown(text), _bare(text) in right) for text in texts)
            if not any(choice.right for choice in choices):
                raise InvalidProblem(Phrase("Its answer is not among its choices."))
            yield Problem(question, Kind.CHOICE, choices=choices)
            return
        if step.get("problemType") == "Code":
            raise InvalidProblem(Phrase("It asks for a program, which Tutor does not run."))
        keys = [self._filled(answer.replace("$$", "")).strip() for answer in answers]
        is_maths = step.get("answerType") != "string" or any("$$" in a for a in answers)
        has_words = any(re.search(r"(?<![\\a-z])(?!sqrt)[a-z]{4}", key, re.I) for key in keys)
        if is_maths and not any(r"\begin" in key for key in keys):
            if not any(re.search(r"\d[a-z]\b", key) for key in keys):  # 3m is algebra, not metres
                yield Problem(question, Kind.NUMBER, answer="|".join(keys))
            if not has_words:
                yield Problem(question, Kind.EXPRESSION, answer=" | ".join(keys))
        if not any("\\" in key for key in keys):
            kind, key = typed_key(keys)
            yield Problem(question, kind, answer=key)
        yield Problem(question, Kind.SELF_GRADED, answer=self._markdown(answers[0]))

    def _hints(self, hints: object, depth: int) -> Iterator[str]:
        """A scaffold that is not to be a step becomes one hint, and its answer the next."""
        if depth > MAX_HINT_DEPTH:
            raise InvalidProblem(Phrase("Its hints are nested more than {0} deep.", MAX_HINT_DEPTH))
        for hint in hints if isinstance(hints, list) else ():
            if isinstance(hint, dict):
                self._offer(hint)
                choices = "\n".join(f"- {self._markdown(c)}" for c in _texts(hint.get("choices")))
                texts = (self._title(hint), self._markdown(hint.get("text")), choices)
                yield "\n\n".join(filter(None, texts))
                yield from self._hints(hint.get("subHints"), depth + 1)
                for answer in _texts(hint.get("hintAnswer"))[:1]:
                    yield self._markdown(f"Answer: {answer}")

    def _title(self, record: Record) -> str:
        return self._markdown(record.get("title"), "**")

    def _markdown(self, value: object, emphasis: str = "") -> str:
        if value in (None, ""):
            return ""
        text = self._filled(_text(value))
        return _markdown(text, emphasis, self._folder if "##" in text else "")

    def _offer(self, record: Record) -> None:
        offered = record.get("variabilization")
        if isinstance(offered, dict):
            self._offered |= {name: _texts(values) for name, values in offered.items()}

    def _filled(self, text: str) -> str:
        def placeholder(found: re.Match[str]) -> str:
            if not self._offered.get(found[1]):
                return found[0]
            name = self._names.setdefault(found[1], f"v{len(self._names) + 1}")
            self._columns.setdefault(name, self._offered[found[1]])
            return f"<<{name}>>"

        return _VARIABLE.sub(placeholder, text)


@lru_cache(maxsize=256)  # titles, hints and earlier steps recur
def _markdown(text: str, emphasis: str, folder: str) -> str:
    runs = []
    for line in _LINE_BREAK.split(text):
        for index, piece in enumerate(line.split("$$")):
            if index % 2 and piece.strip("_"):
                runs.append(formula(piece))
                continue
            for at, part in enumerate(piece.split("##")):
                if at % 2 and part.strip():
                    runs += [Run("\n\n"), _figure(part.strip(), folder), Run("\n\n")]
                else:
                    runs.append(Run(part, Is.TEXT, emphasis))
        runs.append(Run("\n"))
    return document(paragraphs(runs[:-1]))


def _figure(name: str, folder: str) -> Run:
    return Run(image_link(name if "://" in name else f"{folder}figures/{name}"), Is.MARKDOWN)


def _can_be_marked(problem: Problem, variables: tuple[Variable, ...]) -> bool:
    try:
        check(replace(problem, variables=variables) if variables else problem)
    except InvalidProblem:
        return False
    return True


def _bare(answer: str) -> str:
    """OATutor compares choices without their spaces or the sizes of their brackets."""
    return re.sub(r"\s|\\left|\\right|\$\$", "", answer)
