"""Each part of a class view as a table to export."""

from collections.abc import Callable, Sequence
from datetime import datetime

from tutor_app.domain.phrases import Phrase, joined
from tutor_app.domain.table import Cell, Table
from tutor_app.services.classroom.problems import WrongAnswer, wrong_answers
from tutor_app.services.classroom.summary import Band
from tutor_app.services.classroom.view import ClassView
from tutor_app.services.tutor import Tutor

BANDS = (Band.MASTERED, Band.CLOSE, Band.NEEDS_WORK, Band.NOT_STARTED)
_BAND_HEADINGS = Phrase("Mastered"), Phrase("Close"), Phrase("Needs work"), Phrase("Not started")


def grid_table(view: ClassView) -> Table:
    """Each skill's probability, which is None if it is not started, and then each one's band."""
    header = [Phrase("Learner"), Phrase("Mastered"), Phrase("Answers"), *view.skills]
    header += [Phrase("{0} (band)", skill) for skill in view.skills]
    words = {band.value: band.words for band in Band}
    rows: list[list[Cell]] = []
    for learner, cells in zip(view.learners, view.cells, strict=True):
        bands, chances = cells["band"].tolist(), cells["probability"].round(3).tolist()
        shown = [p if band > 0 else None for band, p in zip(bands, chances, strict=True)]
        said = [
            Phrase("known from the placement test") if placed else words[band]
            for band, placed in zip(bands, cells["placed_out"].tolist(), strict=True)
        ]
        rows.append([learner.name, learner.mastered, learner.answers, *shown, *said])
    return _table(view, Phrase("Mastery"), header, rows)


def needs_table(view: ClassView) -> Table:
    rows: list[list[Cell]] = [
        [learner.name, each.sign.value, each.skill, each.seen, _moment(each.time)]
        for learner in view.needing_help
        for each in learner.observations
    ]
    return _table(
        view,
        Phrase("Needs help"),
        [Phrase("Learner"), Phrase("Reason"), _unit(view), Phrase("Seen"), Phrase("When")],
        rows,
    )


def skills_table(view: ClassView) -> Table:
    longest = max((len(curve.held) for curve in view.curves), default=0)
    header = [_unit(view), *_BAND_HEADINGS, Phrase("Learning rate")]
    header += [
        Phrase("After {0}", count) if count else Phrase("At the start") for count in range(longest)
    ]
    rows: list[list[Cell]] = [
        [
            curve.skill,
            *(curve.bands[band] for band in BANDS),
            None if curve.learn_rate is None else round(curve.learn_rate, 3),
            *(round(level, 3) for level in curve.held),
            *[None] * (longest - len(curve.held)),
        ]
        for curve in view.curves
    ]
    return _table(view, Phrase("Acquisition"), header, rows)


def problems_table(tutor: Tutor, view: ClassView, plain: Callable[[str], str] = str) -> Table:
    """`plain` turns the bank's Markdown into what a cell should hold."""

    def counted(wrong: WrongAnswer) -> str:
        example = wrong.example
        text = example.text if example.typed else plain(example.text)
        if example.showing.values and wrong.misconception:
            text = wrong.misconception
        return f"{text} ({wrong.learners})"

    header = [
        Phrase("Problem"),
        Phrase("Question"),
        _unit(view),
        Phrase("Concern"),
        Phrase("Tried"),
        Phrase("Missed"),
        Phrase("Strong learners"),
    ]
    header += [
        Phrase("Strong learners who missed"),
        Phrase("Commonest wrong answers"),
        Phrase("Flags"),
    ]
    rows: list[list[Cell]] = [
        [
            each.problem.id,
            plain(each.problem.question),
            "; ".join(each.skills),
            each.concern,
            each.tried,
            each.missed,
            each.strong,
            each.strong_missed,
            " | ".join(map(counted, wrong_answers(tutor, each, 3))),
            " | ".join(f"{flag.learner}: {flag.note}".rstrip(": ") for flag in each.flags),
        ]
        for each in view.problems
    ]
    return _table(view, Phrase("Problems to look at"), header, rows)


def _table(view: ClassView, title: str, header: Sequence[str], rows: list[list[Cell]]) -> Table:
    return Table(joined(": ", (title, f"{view.class_name}, {view.bank_name}")), header, rows)


def _unit(view: ClassView) -> str:
    return Phrase("Topic") if view.facts else Phrase("Skill")


def _moment(time: float) -> str:
    return f"{datetime.fromtimestamp(time):%Y-%m-%d %H:%M}"
