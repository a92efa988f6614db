"""The choices in a row, and which of them its key names."""

import re
from dataclasses import dataclass

from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.names import name_key
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Choice
from tutor_app.formats.banks.spreadsheet.headings import counts_choices, number_of
from tutor_app.formats.banks.spreadsheet.layout import SheetLayout
from tutor_app.formats.banks.spreadsheet.roles import Role
from tutor_app.formats.tables.words import is_tick

_LABEL = re.compile(r"\(?([A-Ja-j])[.):] +")
# A spreadsheet with decimal commas turns the key "1,3" into 1.3.
_PARTS = re.compile(r"\s*(?:[,;|/&+.]|\s(?:and|und|et|y)\s|\s)\s*")
_NAMED = re.compile(r"(?i)\b(?:option|choice|answer|antwort|opción|opcion|réponse|respuesta)[ _]?")
_MARKED_RIGHT = re.compile(r"[*✓✔] ?(?!\*)(.+)|([^*]+?) ?[*✓✔]", re.DOTALL)
_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_QUOTED_LIST = re.compile(rf"\[(?:\s*+(?:{_QUOTED})\s*+,?){{2,}}+\]")
_FIRST_OPTION = re.compile(r"(?:\n|(?<=[?:.]) )(?=\(?[Aa][.)] )")
_USUAL_SIGNS = str.maketrans(
    "０１２３４５６７８９①②③④⑤⑥⑦⑧⑨ＡＢＣＤＥＦａｂｃｄｅｆ（），、・",
    "0123456789123456789ABCDEFabcdef(),,,",
)
_NUMBER = re.compile(r"-?\d+([.,]\d+)?")


def offered(layout: SheetLayout, row: list[str]) -> list[str]:
    """A row's choices by position; an empty cell keeps its place."""
    texts = layout.cells(row, Role.CHOICE)
    for cell in layout.filled(row, Role.CHOICES):
        texts += listed(cell)
    return texts


def _are_lettered(texts: list[str]) -> bool:
    labels = [_LABEL.match(text) for text in texts if text]
    letters = "".join(label[1].lower() if label else "?" for label in labels)
    return len(letters) > 1 and "abcdefghij".startswith(letters)


def _unlettered(text: str) -> str:
    return text[label.end() :] if (label := _LABEL.match(text)) else text


def listed(cell: str) -> list[str]:
    """The entries of a cell that holds several."""
    if _QUOTED_LIST.fullmatch(cell):  # as programs write a list
        return [re.sub(r"\\(['\"\\])", r"\1", entry[1:-1]) for entry in re.findall(_QUOTED, cell)]
    if "\n" not in cell and _LABEL.match(cell):
        return [text.strip(" ,;|") for text in re.split(r"\s(?=\(?[B-Jb-j][.):] )", cell)]
    separator = next((each for each in ("\n", "|", ";", ", ", " / ") if each in cell), ",")
    return [text.strip() for text in cell.split(separator) if text.strip()]


def _is_list(cell: str, keys: list[str]) -> bool:
    """Commas part entries only beside a key that has none, and is as short as they are."""
    if re.search("[|;\n]", cell) or _QUOTED_LIST.fullmatch(cell):
        return True
    longest = max((len(key.split()) for key in keys if "," not in key), default=0)
    return cell.count(", ") > 1 and all(len(e.split()) <= 2 * longest for e in cell.split(", "))


def within_question(question: str, key: str) -> tuple[str, tuple[Choice, ...]] | None:
    """The stem and the choices of a cell that holds both, if the key is one of their letters."""
    stem, *rest = _FIRST_OPTION.split(question, maxsplit=1)
    texts = listed(rest[0]) if rest else []
    if not _are_lettered(texts) or len(right := _by_position(key, texts, 1)) != 1 or key.isdigit():
        return None
    return stem.strip(), tuple(Choice(_unlettered(t), i in right) for i, t in enumerate(texts))


def in_order(key: str, items: list[str]) -> tuple[str, ...]:
    """Items stand in their right order, unless a key such as "3, 1, 2" gives another."""
    if not (items and key):
        return tuple(items or listed(key))
    for find in (_equal, lambda name, texts: _by_position(name, texts, 1)):
        places = [min(find(name, items), default=-1) for name in listed(key)]
        if sorted(places) == list(range(len(items))):
            return tuple(items[place] for place in places)
    raise InvalidProblem(
        Phrase('Its answer, "{0}", does not name each of its items once.', key[:60])
    )


def _by_text(key: str, texts: list[str]) -> set[int]:
    if found := _equal(key, texts):
        return found
    rest = key + "\n"  # one to a line, as in our own export, where a choice may have several lines
    for index, text in enumerate(texts):
        if text and rest.startswith(text + "\n"):
            rest = rest[len(text) + 1 :]
            found.add(index)
    if not rest:
        return found
    for separator in "\n|;,":
        each = [_equal(part.strip(), texts) for part in key.split(separator) if part.strip()]
        if len(each) > 1 and all(each):
            return set().union(*each)
    return set()


def _equal(key: str, texts: list[str]) -> set[int]:
    """Case may be all that tells two choices apart, so the nearest likeness decides."""
    for alike in (str, name_key, _loosely):
        wanted = alike(key)
        if found := {i for i, text in enumerate(texts) if text and alike(text) == wanted}:
            return found
    return set()


def _loosely(text: str) -> object:
    text = _unlettered(text)
    if _NUMBER.fullmatch(text):
        return float(text.replace(",", "."))
    return name_key(text).replace("’", "'").rstrip(".")


def _by_position(key: str, texts: list[str], first: int) -> set[int]:
    key = key.translate(_USUAL_SIGNS)
    if (label := _LABEL.match(key)) and _equal(key, texts):
        key = label[1]
    parts = _PARTS.split(_NAMED.sub("", re.sub(r"^(\d+)[.,]0+$", r"\1", key)).strip("().: "))
    if len(parts) == 1 and re.fullmatch("A?B?C?D?E?F?", parts[0]):
        parts = list(parts[0])
    found = set()
    for part in filter(None, parts):
        if re.fullmatch("[0-9]{1,3}", part):
            found.add(int(part) - first)
        elif re.fullmatch("[A-Za-z]", part):
            found.add(ord(part.lower()) - ord("a"))
        else:
            return set()
    return found if all(0 <= index < len(texts) and texts[index] for index in found) else set()


@dataclass
class Keying:
    """How a table's keys name its choices. It is judged from all rows, since "2" can be either."""

    layout: SheetLayout
    by_position: bool = False
    first: int = 1  # the number of the first choice
    apart: bool = False  # the answer stands apart, and the "choices" are all wrong
    starred: bool = False
    lettered: bool = False  # the choices start "A) ", "B) ", which would be wrong once shuffled

    def choices(self, row: list[str]) -> tuple[Choice, ...]:
        texts = offered(self.layout, row)
        keys = _keys(self.layout, row)
        wrong = self.layout.filled(row, Role.WRONG)
        if len(wrong) == 1 == self.layout.roles.count(Role.WRONG) and _is_list(wrong[0], keys):
            wrong = listed(wrong[0])
        if not any(texts) and not wrong:
            return ()
        if self.apart or not any(texts):
            texts, right = keys + texts, set(range(len(keys)))
        elif keys:
            right = set().union(*(self._named(key, texts) for key in keys))
        elif self.starred:
            marks = [_MARKED_RIGHT.fullmatch(text) for text in texts]
            right = {index for index, mark in enumerate(marks) if mark}
            texts = [
                mark[1] or mark[2] if mark else t for mark, t in zip(marks, texts, strict=True)
            ]
        else:
            right = set() if _has_key(self.layout) or not texts[0] else {0}
        if not right:
            raise InvalidProblem(Phrase("It has no answer: nothing says which choice is right."))
        if self.lettered and _are_lettered(texts):
            texts = list(map(_unlettered, texts))
        texts += wrong
        comments = self.layout.cells(row, Role.CHOICE_COMMENTARY)
        comments = [""] * len(keys) * self.apart + comments + [""] * len(texts)
        return tuple(Choice(t, i in right, comments[i]) for i, t in enumerate(texts) if t)

    def _named(self, key: str, texts: list[str]) -> set[int]:
        as_text, as_position = _by_text(key, texts), _by_position(key, texts, self.first)
        if len(as_position) > 1 and len(as_text) == 1 and re.search(r"[^\W\d]", key):
            found = as_text  # the choice "A and B" itself
        elif self.by_position:
            found = as_position or (set() if _NUMBER.fullmatch(key) else as_text)
        else:
            is_misprint = _NUMBER.fullmatch(key) and any(map(_NUMBER.fullmatch, texts))
            found = as_text or (set() if is_misprint else as_position)
        if not found:
            raise InvalidProblem(Phrase('Its answer, "{0}", is not one of its choices.', key[:60]))
        return found


def find_keying(layout: SheetLayout, rows: list[list[str]]) -> tuple[Keying, list[str]]:
    """The keying, and what the user must be told about it."""
    offers = [(_keys(layout, row), offered(layout, row)) for row in rows]
    offers = [(keys, texts) for keys, texts in offers if any(texts)]
    keying, notes = _keying_of(layout, offers)
    keying.lettered = 2 * sum(_are_lettered(texts) for _, texts in offers) > len(offers)
    return keying, notes


def _keying_of(
    layout: SheetLayout, offers: list[tuple[list[str], list[str]]]
) -> tuple[Keying, list[str]]:
    if not offers:
        return Keying(layout), []
    if not _has_key(layout):
        marked = sum(any(map(_MARKED_RIGHT.fullmatch, texts)) for _, texts in offers)
        if 2 * marked > len(offers):
            return Keying(layout, starred=True), []
        return Keying(layout), [
            Phrase(
                "No column gives the answer, so the first choice of every question is taken as "
                "right. Choices are shuffled when they are shown."
            )
        ]
    headings = layout.cells(layout.header, Role.CHOICE)
    if headings and number_of(headings[0]) == 2 and Role.POSITION not in layout.roles:
        return Keying(layout, apart=True), []  # "Right answer, Answer 2, Answer 3"
    if _has_ticks(layout):
        return Keying(layout, by_position=True), []
    keyed = [(keys[0], texts) for keys, texts in offers if keys]
    by_text = [_by_text(key, texts) for key, texts in keyed]
    from_one, from_zero = ([_by_position(*each, first) for each in keyed] for first in (1, 0))
    texts_fit, ones_fit, zeros_fit = (
        sum(map(bool, each)) for each in (by_text, from_one, from_zero)
    )
    if zeros_fit > max(ones_fit, 0 if Role.POSITION in layout.roles else texts_fit):
        return Keying(layout, True, first=0), [
            Phrase("The answers are read as counting choices from 0.")
        ]
    if Role.POSITION in layout.roles:
        return Keying(layout, True), []
    if (
        len(keyed) > 1
        and not texts_fit
        and 3 * ones_fit <= 2 * len(keyed)
        and not _all_point(keyed)
    ):
        note = Phrase("No answer is among its choices, so each is added to them as the right one.")
        return Keying(layout, apart=True), [note]
    leaning = counts_choices(layout.header[layout.roles.index(Role.ANSWER)])
    by_position = leaning if ones_fit == texts_fit else ones_fit > texts_fit
    # Beside choices that are numbers, one key that is no position casts doubt on the others.
    has_misfit = by_position and any(
        not fits and _NUMBER.fullmatch(texts[0])
        for fits, (_, texts) in zip(from_one, keyed, strict=True)
    )
    if from_one == by_text or (2 * min(ones_fit, texts_fit) <= len(keyed) and not has_misfit):
        return Keying(layout, by_position), []
    taken = Phrase("its number or letter") if by_position else Phrase("its text")
    return Keying(layout, by_position), [
        Phrase(
            "The answers could give the right choice's text or its position. They are read as {0}.",
            taken,
        )
    ]


def _all_point(keyed: list[tuple[str, list[str]]]) -> bool:
    """Keys such as "E" or "5" beside choices in words are slips, not further choices."""
    return all(len(key) == 1 and min(map(len, filter(None, texts))) > 2 for key, texts in keyed)


def _keys(layout: SheetLayout, row: list[str]) -> list[str]:
    if _has_ticks(layout):
        ticks = enumerate(layout.cells(row, Role.ANSWER), 1)
        return [str(number) for number, tick in ticks if is_tick(tick)]
    keys = layout.filled(row, Role.POSITION) or layout.filled(row, Role.ANSWER)
    return keys if all(map(str.isascii, keys)) else [_as_place(key, layout) for key in keys]


def _as_place(key: str, layout: SheetLayout) -> str:
    """The key イ names the column headed イ or 選択肢イ."""
    labels = [heading[-1:] for heading in layout.cells(layout.header, Role.CHOICE)[:26]]
    return chr(ord("A") + labels.index(key)) if labels.count(key) == 1 else key


def _has_ticks(layout: SheetLayout) -> bool:
    """Each choice has a column of its own that says whether it is right."""
    return 1 < layout.roles.count(Role.ANSWER) == layout.roles.count(Role.CHOICE)


def _has_key(layout: SheetLayout) -> bool:
    return Role.ANSWER in layout.roles or Role.POSITION in layout.roles
