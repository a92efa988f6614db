"""One step of an OATutor problem, as one of our problems."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.kinds import TYPED_KINDS
from tutor_app.domain.marking import check, escape_key
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Choice, Kind, Problem, Variable
from tutor_app.domain.steps import MAX_STEPS
from tutor_app.formats.banks.oatutor.notation import with_paired_bars, with_powers
from tutor_app.formats.banks.oatutor.records import Record, text_in, texts_in
from tutor_app.formats.banks.typed_keys import typed_key
from tutor_app.formats.banks.value_sets import variables_for
from tutor_app.formats.io.images import image_link
from tutor_app.formats.markup.paragraph import Is, Run, document, formula, paragraphs

MAX_EARLIER_STEPS = 8  # shown above a step
MAX_HINT_DEPTH = 10

_LINE_BREAK = re.compile(r"\n|\\n(?!(?:eq?|u|ot|otin|abla|eg|leq|geq|mid)\b)")
_VARIABLE = re.compile(r"@\{([^{}]{1,100})\}")
_GROUPED = re.compile(r"-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
_LISTING_COMMA = re.compile(r"(?<=\d),(?=[-\d.])")


class Step:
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
        ways = self._keyed(question, self._step, "stepAnswer")
        pathway = [self._help(hint) for hint in hints if isinstance(hint, dict)]
        variables = variables_for(self._columns) if self._columns else ()
        # The last way is a choice or self-graded, which the collector checks.
        chosen = next(w for w in ways if w.kind not in TYPED_KINDS or _can_be_marked(w, variables))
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
        return replace(chosen, hints=tuple(passive), steps=tuple(steps), variables=variables)

    def _help(self, hint: Record) -> tuple[list[str], Iterable[Problem]]:
        """It as hints and, if it is a scaffold, the ways in which it might be a step."""
        as_hints = list(filter(None, self._hints([hint], 0)))
        if not hint.get("hintAnswer"):
            return as_hints, []
        question = "\n\n".join(filter(None, (self._title(hint), self._markdown(hint.get("text")))))
        own = tuple(filter(None, self._hints(hint.get("subHints"), 1)))
        try:
            ways = self._keyed(question, hint, "hintAnswer")
        except InvalidProblem:
            return as_hints, []
        return as_hints, (replace(w, hints=own) for w in ways if w.kind is not Kind.SELF_GRADED)

    def _asked(self, step: Record) -> list[str]:
        return list(
            filter(None, map(self._markdown, (step.get("stepTitle"), step.get("stepBody"))))
        )

    def _keyed(self, question: str, step: Record, key_name: str) -> Iterator[Problem]:
        """The ways in which the step might be marked, the best first."""
        answers = texts_in(step.get(key_name))
        if not answers:
            raise InvalidProblem(Phrase("It has no answer."))
        if step.get("problemType") == "MultipleChoice":
            right = set(map(_bare, answers))
            texts = texts_in(step.get("choices"))
            choices = tuple(Choice(self._markdown(text), _bare(text) in right) for text in texts)
            if not any(choice.right for choice in choices):
                raise InvalidProblem(Phrase("Its answer is not among its choices."))
            return iter([Problem(question, Kind.CHOICE, choices=choices)])
        if step.get("problemType") == "Code":
            raise InvalidProblem(Phrase("It asks for a program, which Tutor does not run."))
        keys = [
            self._filled(with_powers(answer.replace("$$", ""), "()")).strip() for answer in answers
        ]
        return self._typed(question, step, answers, keys)

    def _typed(
        self, question: str, step: Record, answers: list[str], keys: list[str]
    ) -> Iterator[Problem]:
        """Each is worked out only if the one before it will not do."""
        is_maths = step.get("answerType") != "string" or any(
            "$$" in a or "**" in a for a in answers
        )
        has_words = any(re.search(r"(?<![\\a-z])(?!sqrt)[a-z]{4}", key, re.I) for key in keys)
        # A comma is never a decimal mark here: it lists, or in arithmetic it groups thousands.
        listing = [key for key in keys if "," in key and not (is_maths and _GROUPED.fullmatch(key))]
        if is_maths and not any(r"\begin" in key or key.count("|") % 2 for key in keys):
            # 3m is algebra, not metres.
            if not listing and not any(re.search(r"\d[a-z]\b|\|", key) for key in keys):
                yield Problem(question, Kind.NUMBER, answer="|".join(keys))
            if not has_words:
                spaced = (_LISTING_COMMA.sub(", ", k) if k in listing else k for k in keys)
                key = " | ".join(map(with_paired_bars, spaced))
                yield Problem(question, Kind.EXPRESSION, answer=key)
        if not any("\\" in key for key in keys):
            kind, key = (Kind.TEXT, "|".join(map(escape_key, keys))) if listing else typed_key(keys)
            yield Problem(question, kind, answer=key)
        yield Problem(question, Kind.SELF_GRADED, answer=self._markdown(answers[0]))

    def _hints(self, hints: object, depth: int) -> Iterator[str]:
        """A scaffold that is not to be a step becomes one hint, and its answer the next."""
        if depth > MAX_HINT_DEPTH:
            raise InvalidProblem(Phrase("Its hints are nested more than {0} deep.", MAX_HINT_DEPTH))
        for hint in hints if isinstance(hints, list) else ():
            if isinstance(hint, dict):
                self._offer(hint)
                choices = "\n".join(f"- {self._markdown(c)}" for c in texts_in(hint.get("choices")))
                texts = (self._title(hint), self._markdown(hint.get("text")), choices)
                yield "\n\n".join(filter(None, texts))
                yield from self._hints(hint.get("subHints"), depth + 1)
                for answer in texts_in(hint.get("hintAnswer"))[:1]:
                    yield self._markdown(f"Answer: {answer}")

    def _title(self, record: Record) -> str:
        return self._markdown(record.get("title"), "**")

    def _markdown(self, value: object, emphasis: str = "") -> str:
        if value in (None, ""):
            return ""
        text = self._filled(text_in(value))
        return _markdown(text, emphasis, self._folder if "##" in text else "")

    def _offer(self, record: Record) -> None:
        offered = record.get("variabilization")
        if isinstance(offered, dict):
            self._offered |= {name: texts_in(values) for name, values in offered.items()}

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
                runs.append(formula(with_powers(piece, "{}")))
                continue
            for at, part in enumerate(piece.split("##")):
                if at % 2 and part.strip():
                    runs += [Run("\n\n"), _figure(part.strip(), folder), Run("\n\n")]
                else:
                    runs.append(Run(with_powers(part), Is.TEXT, emphasis))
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
