"""Anki notes as problems: a note's first card is the problem, and the others are its `cards`."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from itertools import takewhile

from tutor_app.domain.bank import BankType
from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Card, Problem
from tutor_app.domain.study.schedule import CardSchedule
from tutor_app.formats.banks.anki import cloze
from tutor_app.formats.banks.anki.cards import EMPTY_FRONT, Rendered, Renderer
from tutor_app.formats.banks.anki.templates import CardTemplate, is_blank
from tutor_app.formats.banks.collector import MAX_PARTS, Collector
from tutor_app.formats.io.source import Source

# Tags that Anki and its add-ons keep for themselves, or that say what is to be done with a note.
_HOUSEKEEPING = re.compile(
    r"leech|marked|duplicates?|suspended|buried|flagged|delete|to[-_]?do|fix[-_]?me|imported"
    r"|missing[-_]media|yomi(chan|tan)|obsidian(_to_anki)?|subs2srs|(ankihub|mm|am)[-_].*|.*[#!]",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class NoteType:
    fields: Sequence[str]
    templates: Sequence[CardTemplate]
    is_cloze: bool = False
    name: str = ""


@dataclass(frozen=True)
class AnkiCard:
    deck: str
    schedule: CardSchedule | None


@dataclass(frozen=True)
class AnkiNote:
    where: str
    type: NoteType | None
    fields: Sequence[str]  # HTML
    guid: str = ""
    deck: str = ""  # levels are joined by "::"
    tags: Sequence[str] = ()
    # The cards that exist, by ordinal from 0; none means all that it makes.
    cards: Mapping[int, AnkiCard] = field(default_factory=dict)


def add_notes(
    notes: Sequence[AnkiNote],
    source: Source,
    collector: Collector,
    picture: Callable[[str], str] = str,
) -> None:
    collector.holds = BankType.FACTS
    decks = [deck.split("::") for deck in {note.deck for note in notes}]
    levels = takewhile(lambda names: len(set(names)) == 1, zip(*decks, strict=False))
    shared = [names[0] for names in levels]
    if shared not in ([], [""], ["Default"]):
        collector.name = " / ".join(shared)
    with_sound = []
    for note in collector.each(notes):
        with collector.question(note.where):
            renderer = Renderer(_values(note), picture)
            cards = _cards(note, renderer, collector)
            first, *others = cards.values()
            problem = Problem(
                first.card.question,
                first.card.kind,
                note.guid,
                first.card.answer,
                skills=tuple(_skill(tag) for tag in note.tags if not _HOUSEKEEPING.fullmatch(tag)),
                topic=_topic(note.deck, len(shared)),
                form=first.card.form,
                hints=first.card.hints,
                commentary=first.commentary,
                cards=tuple(other.card for other in others),
            )
            collector.add(note.where, problem)
            for card, ordinal in enumerate(cards):
                if ordinal in note.cards and (schedule := note.cards[ordinal].schedule):
                    collector.schedules[note.where, card] = schedule
            if renderer.has_sound:
                with_sound.append(note.where)
    if len(with_sound) > 1:
        left_out = Phrase(
            "Audio and video are left out, here and in {0:,} more.", len(with_sound) - 1
        )
        collector.warn(with_sound[0], left_out)
    elif with_sound:
        collector.warn(with_sound[0], Phrase("Audio and video are left out."))


def _skill(tag: str) -> str:
    return tag.replace("::", " / ")


def _topic(deck: str, shared_levels: int) -> str:
    levels = deck.split("::")
    return "" if deck == "Default" else " / ".join(levels[shared_levels:] or levels[-1:])


def _values(note: AnkiNote) -> dict[str, str]:
    if note.type is None:
        raise InvalidProblem(Phrase("Its note type is missing from the package."))
    named = zip(note.type.fields, note.fields, strict=False)
    values = {name: value for name, value in named if not is_blank(value)}
    if "Question Mask" in values or any("::image-occlusion:" in each for each in note.fields):
        raise InvalidProblem(
            Phrase("It hides parts of a picture (image occlusion), which Tutor cannot do.")
        )
    return values


def _cards(note: AnkiNote, renderer: Renderer, collector: Collector) -> dict[int, Rendered]:
    """By ordinal. Of cards that read the same, the first is kept."""
    assert note.type is not None
    templates = note.type.templates
    if note.type.is_cloze and templates:
        numbers = sorted(cloze.card_numbers(" ".join(note.fields)))
        if not numbers:
            raise InvalidProblem(Phrase("It is a cloze note without a deletion."))
        wanted = {number - 1: (templates[0], number) for number in numbers}
    else:
        wanted = {ordinal: (template, 0) for ordinal, template in enumerate(templates)}
    ordinals = [ordinal for ordinal in sorted(note.cards) if ordinal in wanted] or list(wanted)
    if len(ordinals) > MAX_PARTS:
        raise InvalidProblem(Phrase("It has more than {0} cards.", MAX_PARTS))
    cards: dict[Card, tuple[int, Rendered]] = {}
    failures = {}
    for ordinal in ordinals:
        try:
            template, number = wanted[ordinal]
            deck = note.cards[ordinal].deck if ordinal in note.cards else note.deck
            special = {"Deck": deck, "Subdeck": deck.rpartition("::")[2], "Card": template.name}
            special |= {"Tags": " ".join(note.tags), "Type": note.type.name}
            special = {name: escape(value) for name, value in special.items()}
            if rendered := renderer.card(template, ordinal, number, special):
                cards.setdefault(rendered.card, (ordinal, rendered))
        except InvalidProblem as error:
            failures[ordinal] = error
    if not cards:
        raise next(iter(failures.values()), InvalidProblem(EMPTY_FRONT))
    for ordinal, failure in failures.items():
        collector.warn(note.where, Phrase("Card {0} is left out. {1}", ordinal + 1, failure))
    return dict(cards.values())
