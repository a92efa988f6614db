"""Finds the questions of a GIFT file and the parts of each.

Signs that are meant literally are hidden behind Unicode noncharacters until the parts are found.
Moodle hides only the escaped ones. Authors also leave them bare in formulas and HTML.
"""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.banks.moodle.answers import MoodleAnswer
from tutor_app.formats.io.source import lines_of

_SIGNS = "~=#{}\n"
_STAND_INS = "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5"
_HIDE = str.maketrans(_SIGNS, _STAND_INS)
_REVEAL = str.maketrans(_STAND_INS, _SIGNS)

# Dollars are money, not a formula, in "=$5 ~$6"; no formula runs into the next answer.
_FORMULA = (
    r"\\{1,2}\((?:[^\\\n]|\\{1,2}+[^()\n])*+\\{1,2}\)|\\{1,2}\[(?:[^\\]|\\{1,2}+[^][])*+\\{1,2}\]"
    r"|\$\$(?![\s~=}])(?:(?!\s~)[^$])++(?<![~=])\$\$|\$\$ (?:(?!\s~)[^$])++(?<= )\$\$"
    r"|(?<![\w$])\$(?![\s~=#}])(?:(?!\s~)[^$\n])++(?<![\s~={])\$(?![\w$])"
)
_LITERAL = re.compile(
    rf"""({_FORMULA})|\\[\\~=#{{}}:n]|(?<=\w)=(?=["'][^"'<>]*+["'][^<>]{{0,300}}+>)|&#"""
)
_ESCAPE = re.compile(r"\\[\\~=#{}:]|\\n(?!(?:e|eq|u|abla|eg|ot|otin|i|mid|[lg]eq|ewline)(?![a-z]))")
_ANSWERS_START = re.compile(r"\s*(?:[=~#]|%-?\d|(?:T|F|TRUE|FALSE)\s*(?:#|$)|$)", re.IGNORECASE)
_CATEGORY = re.compile(r"\$CATEGORY *:(.*)", re.IGNORECASE)
_WEIGHT = re.compile(r"\s*%(-?\d+(?:[.,]\d*)?)%")
_SURE_EQUALS = re.compile(r"^[ \t]*=|(?<=\s)=(?=\S| ->)", re.MULTILINE)


@dataclass
class GiftQuestion:
    """The lines of one question."""

    line: int
    category: str
    comments: str
    lines: list[str] = field(default_factory=list)
    open_braces: int = 0

    def add(self, line: str) -> None:
        self.lines.append(line)
        if "{" in line or "}" in line:
            bare = re.sub(r"\\.", "", line)
            self.open_braces += bare.count("{") - bare.count("}")

    @property
    def is_complete(self) -> bool:
        return self.open_braces <= 0 and self.lines[-1].rstrip(". ").endswith("}")

    def title_and_text(self) -> tuple[str, str]:
        text = "\n".join(self.lines).strip()
        if titled := re.match(r"::((?:\\.|[^\\])*?)::", text, re.DOTALL):
            return " ".join(revealed(_hidden(titled[1])).split()), text[titled.end() :].strip()
        return "", text


def blocks(text: str, most: int) -> list[GiftQuestion]:
    """Stops once there are more than `most`."""
    found: list[GiftQuestion] = []
    category, comments, after_blank = "", "", True
    for number, line in enumerate(lines_of(text), 1):
        if len(found) > most:
            break
        bare = line.strip()
        last = found[-1] if found else None
        if bare.startswith("//"):
            if after_blank or (last and last.is_complete):
                comments += bare
            elif last and "[" in bare:
                last.comments += bare
        elif not bare:
            comments, after_blank = "", True
        elif named := _CATEGORY.match(bare):
            category, after_blank = named[1].strip(), True
        else:
            if last is None or _starts_question(bare, last, after_blank):
                found.append(GiftQuestion(number, category, comments))
            found[-1].add(line)
            comments, after_blank = "", False
    return found


def _starts_question(line: str, last: GiftQuestion, after_blank: bool) -> bool:
    """A blank line parts questions, but authors leave one out, or put one among the answers."""
    if line.startswith("::"):
        return True
    if not after_blank:
        return last.is_complete and line[0] not in "{}" and _ends_answers(last) and _asks(line)
    if last.open_braces > 0:
        return line[0] not in "=~#}"
    only_title = len(last.lines) == 1 and re.fullmatch(r"\s*::.*::\s*", last.lines[0])
    return not (
        only_title or (line[0] == "{" and not last.is_complete and "{" not in last.lines[-1])
    )


def _ends_answers(block: GiftQuestion) -> bool:
    line = block.lines[-1].strip()
    return "{" not in line or bool(re.search(r"(?<!\\)\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\b)", line))


def _asks(line: str) -> bool:
    return "{" in line or line.endswith(("?", ":"))


def split_question(text: str) -> tuple[list[str], list[str]]:
    """The texts around the answers in braces, and those answers; literal signs are hidden."""
    text = _hidden(text)
    groups = _brace_groups(text)
    spans = [(start, end) for start, end in groups if _ANSWERS_START.match(text[start + 1 : end])]
    if len(spans) > 1:  # "{}" is then the empty set, not an essay
        spans = [(start, end) for start, end in spans if text[start + 1 : end].strip()] or spans[
            -1:
        ]
    spans = spans or groups[-1:]  # a lone short answer needs no "="
    edges = [-1, *(edge for span in spans for edge in span), len(text)]
    pieces = [text[start + 1 : end] for start, end in pairwise(edges)]
    return pieces[::2], pieces[1::2]


def _brace_groups(text: str) -> list[tuple[int, int]]:
    groups: list[tuple[int, int]] = []
    depth = start = 0
    for brace in re.finditer("[{}]", text):
        if brace[0] == "{":
            start, depth = start if depth else brace.start(), depth + 1
        elif depth:
            depth -= 1
            if not depth:
                groups.append((start, brace.start()))
        elif not groups:
            raise InvalidProblem(Phrase("It has a } with no { before it."))
    if depth:
        raise InvalidProblem(Phrase("It has a { that is never closed."))
    return groups


def options(answers: str) -> list[MoodleAnswer]:
    """Splits at each `~` and `=`, except an `=` that is plainly part of a text, as in "x = 2"."""
    sure = len(_SURE_EQUALS.findall(answers))
    if (sure or re.search(r"~\s*%[1-9]", answers)) and sure + answers.count("~") > 1:
        answers = _SURE_EQUALS.sub("\0", answers).replace("=", "=".translate(_HIDE))
        answers = answers.replace("\0", "=")
    first, *marked = re.split("(?=[=~])", answers)
    if first.strip():
        marked.insert(0, ("~" if "~" in answers and sure else "=") + first)
    return [_option(written) for written in marked]


def _option(written: str) -> MoodleAnswer:
    credit, rest = 100.0 * (written[0] == "="), written[1:]
    if weight := _WEIGHT.match(rest):
        credit, rest = float(weight[1].replace(",", ".")), rest[weight.end() :]
    text, _, feedback = rest.partition("#")
    return MoodleAnswer(text.strip(), credit, feedback.strip())


def revealed(text: str) -> str:
    return text.translate(_REVEAL)


def _hidden(text: str) -> str:
    return _LITERAL.sub(_hide, text)


def _hide(literal: re.Match[str]) -> str:
    if formula := literal[1]:
        # Where braces are bare, the author has typed LaTeX, in which \{ and \\ mean something.
        is_raw = re.search(r"(?<!\\)\{", formula) and not re.search(r"\\\\[a-z]{2}", formula)
        kept = ("\\{", "\\}", "\\\\") if is_raw else ()
        formula = _ESCAPE.sub(lambda sign: sign[0] if sign[0] in kept else _meant(sign[0]), formula)
        return formula.translate(_HIDE)
    return (_meant(literal[0]) if literal[0][0] == "\\" else literal[0]).translate(_HIDE)


def _meant(escape: str) -> str:
    return "\n" if escape == "\\n" else escape[1]
