"""TOML as teachers type it: cut into problems, so that one slip costs one problem."""

import re
import textwrap
from dataclasses import dataclass
from itertools import islice
from typing import Any

import tomli  # tomllib, compiled

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.phrases import Phrase

PROBLEM_HEADER = re.compile(
    r"^[^\S\n]*+\[\[? *(?:problem|question)s? *\]\]?[^\S\n]*+(?:#.*)?$", re.M | re.I
)
DEEPEST_NESTING = 20

_TOKEN = re.compile(
    r"""
      (?P<plain>(?: [^\#'"=.\[\]{}\xa0\u3000`]++ | =\ (?=["'\[{]) | "[^"\\\n]++" | '[^'\n]++' )++)
    | \#.*
    | '''[\s\S]*?(?:'{3,5}|\Z)
    | \"\"\"(?:[^"\\]|\\[\s\S]|"(?!""))*+(?:"{3,5})?
    | '[^'\n]*+'?
    | "(?:[^"\\\n]|\\.)*+"?
    | (?P<pasted>[\xa0\u3000] | ^```.*)
    | =[^\S\n]*+(?P<bare>[-+]?\.?\d[^\n#"'\[\]{}=]*+)(?=\#|$)
    | (?P<dotted>\.(?:[ \t]*+(?:[\w-]++|'[^'\n]*+'|"(?:[^"\\\n]|\\.)*+")[ \t]*+\.){20})
    | [\[\]{}]
    """,
    re.X | re.M,
)
# These LaTeX commands begin like TOML's escapes for a tab, a return and a new line.
_LOOKS_LIKE_AN_ESCAPE = (
    r"t(?:imes|ext[a-z]*|heta|anh?|au|frac|binom|ilde|riangle[a-z]*|herefore)"
    r"|r(?:ight[a-z]*|ho|angle|ceil|floor|[vV]ert)"
    r"|n(?:eq|otin|abla|[lg]eq(?:slant)?|less|gtr|mid|parallel|cong|sim|subseteq|exists|ewline"
    r"|(?:[rR]ight|[lL]eft|[eEwW])arrow|earrow|atural|olimits|onumber|ormalsize)"
)
_COMMAND = re.compile(rf"(?:{_LOOKS_LIKE_AN_ESCAPE})(?![A-Za-z])")
_COMMAND_IN_FORMULA = re.compile(r"[tr][A-Za-z]|n(?:e|eg|i|u|ot)(?![A-Za-z])")
_ESCAPE = re.compile(r'[tnr"\\]|u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8}|[ \t]*\n')
_BACKSLASH_OR_DOLLARS = re.compile(r"\\[\s\S]|\$\$?")
_BARE_ENVIRONMENT = re.compile(r"(?<!\\)\\begin\{")


@dataclass(frozen=True)
class Section:
    """The heading of a file, or one of its problems."""

    text: str
    line: int  # where it starts

    def line_of(self, key: str) -> int:
        """The line on which `key` is given, else the section's first."""
        given = re.search(rf"(?<![\w-]){re.escape(key)}[\"']?[ \t]*=", self.text) if key else None
        return self.line + (self.text.count("\n", 0, given.start()) if given else 0)


class Fault(InvalidProblem):
    """A fault that can be placed more closely than "in this section"."""

    def __init__(self, reason: str, key: str = "", line: int = 0) -> None:
        super().__init__(reason)
        self.key = key
        self.line = line

    def where(self, section: Section) -> str:
        return Phrase("line {0}", self.line or section.line_of(self.key))


def split(text: str, most: int | None = None) -> tuple[Section, list[Section]]:
    """The heading and the problems. A header always counts, so an open quote swallows nothing."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    starts = [0, *(header.start() for header in islice(PROBLEM_HEADER.finditer(text), most))]
    sections, line = [], 1
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        sections.append(Section(text[start:end], line))
        line += text.count("\n", start, end)
    return sections[0], sections[1:]


def parse(section: Section) -> dict[str, Any]:
    """The section's TOML, with LaTeX and numbers kept as they were typed."""
    try:
        return tomli.loads(_as_typed(section.text), parse_float=str)
    except tomli.TOMLDecodeError as error:
        raise _explained(str(error), section) from None
    except ValueError:  # Python converts at most 4,300 digits
        raise Fault(Phrase("A number here is too long.")) from None


def _as_typed(text: str) -> str:
    """Standard TOML for what the author meant, line for line."""
    depth = 0

    def standard(match: re.Match[str]) -> str:
        nonlocal depth
        token = match[0]
        if match.lastgroup == "plain":  # most of the text, passed over in long stretches
            return token
        if match["pasted"]:  # the odd spaces and code fences that come along from a web page
            return " "
        if match["bare"]:
            return f"= '{match['bare'].strip()}' "
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        if depth > DEEPEST_NESTING or match["dotted"]:  # tomli is slow on long dotted keys
            raise Fault(Phrase("Brackets or keys are nested more than {0} deep.", DEEPEST_NESTING))
        return _keep_latex(token) if token[0] == '"' and "\\" in token else token

    return _TOKEN.sub(standard, text)


def _keep_latex(string: str) -> str:
    """Double each backslash that starts LaTeX: TOML would read "\\frac" as a form feed."""
    in_formula = False
    has_rows = bool(_BARE_ENVIRONMENT.search(string))

    def kept(match: re.Match[str]) -> str:
        nonlocal in_formula
        found, after = match[0], match.start() + 1
        if found[0] == "$":
            in_formula = not in_formula
            return found
        if found == "\\\\":
            return found * 2 if has_rows else found
        is_latex = (
            not _ESCAPE.match(string, after)
            or _COMMAND.match(string, after)
            or (in_formula and _COMMAND_IN_FORMULA.match(string, after))
        )
        return "\\" + found if is_latex else found

    return _BACKSLASH_OR_DOLLARS.sub(kept, string)


def _explained(message: str, section: Section) -> Fault:
    lines = section.text.rstrip().split("\n")
    place = re.search(r"\(at line (\d+)", message)
    index = min(int(place[1]), len(lines)) - 1 if place else len(lines) - 1
    unclosed = [quotes for quotes in ("'''", '"""') if section.text.count(quotes) % 2]
    if unclosed:
        index = section.text.count("\n", 0, section.text.rindex(unclosed[0]))
        advice: str = Phrase("Text that opens with {0} must close with {0}.", unclosed[0])
    else:
        advice = _advice(message, lines[index])
    shown = textwrap.shorten(lines[index], 70, placeholder=" …")
    return Fault(Phrase("{0} The line reads: {1}", advice, shown), line=section.line + index)


def _advice(message: str, line: str) -> str:
    if message.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return Phrase(
            "This is given twice. If a new problem starts here, put [[problem]] above it."
        )
    if re.search(r"[=\[,]\s*[“”„‘’]", line):
        return Phrase("Text goes between straight quotes (\" or '), not curly ones.")
    if re.search(r"=\s*'.*\w'\w", line):
        return Phrase(
            "An apostrophe ends text in single quotes. Put this text between double quotes."
        )
    if message.startswith("Unclosed array"):
        return Phrase("A list needs a comma between its entries and ] at its end.")
    if message.startswith("Unclosed inline table"):
        return Phrase("Entries between braces need commas, and must stay on one line.")
    if message.startswith("Invalid value"):
        return Phrase("A value is missing, or is text without quotes around it.")
    if line.count('"') % 2 or ('"' not in line and line.count("'") % 2):
        return Phrase("A closing quote is missing. Text of several lines goes between ''' and '''.")
    if message.startswith("Expected newline"):
        return Phrase(
            "Something follows the value. Text with quotes in it goes between ''' and '''."
        )
    if message.startswith(("Expected '='", "Invalid statement")):
        return Phrase('Each line should look like: key = "value".')
    return Phrase("This is not valid TOML ({0}).", message.partition(" (at ")[0].lower())
