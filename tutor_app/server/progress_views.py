"""A learner's progress as their browser is given it, in the words that the window uses."""

from typing import Any

from tutor_app.render.geometry import Geometry, mastery_geometry
from tutor_app.services.mastery import words
from tutor_app.services.mastery.view import SkillChart, SkillStatus
from tutor_app.services.study.exchange import Exchange
from tutor_app.services.study.placement import Placed
from tutor_app.services.study.today import Today
from tutor_app.services.study.view import (
    Due,
    Gauge,
    MapStage,
    MapUnit,
    ProgressView,
    Remark,
    StudyView,
)

Json = dict[str, Any]

_AS_THEY_ARE = (
    "heading",
    "celebration",
    "repeated",
    "next_reason",
    "moves_on",
    "may_show",
    "may_suspend",
    "midway",
    "placed",
)


def beside_the_problem(view: StudyView) -> Json:
    ending, asked, paper = view.ending, view.problem, view.paper
    return {
        "bank": view.bank.name,
        "remarks": list(map(_remark, view.remarks)),
        "skills": list(map(_skill, view.practised)),
        "total": view.total._asdict(),
        "goal": view.goal._asdict(),
        "in_test": asked is not None and asked.in_test,
        "finished": view.answered and not (asked and Exchange.parts_of(asked.token)[1]),
        "has_lesson": view.lesson is not None,
        **{name: getattr(view, name) for name in _AS_THEY_ARE},
        "ending": ending and [ending.sign, ending.heading, ending.detail],
        "handed_in": ending is not None and ending.handed_in,
        "paper": paper and paper._asdict() | {"progress": paper.progress, "warning": paper.warning},
    }


def today(today: Today) -> Json:
    return {
        "goal": today.tally.goal._asdict(),
        "results": [each.words for each in today.tally.results],
        "due": list(map(_due, today.due)),
        **{name: getattr(today, name) for name in ("more", "outlook", "withdrawn", "mistakes")},
        "invitation": today.invitation,
        "placed": today.placed,
        "suspended": today.suspended,
    }


def progress(view: ProgressView) -> Json:
    mapped = view.mapped.get(view.chart.status.name) if view.chart else None
    return {
        "bank": view.bank.id,
        "banks": [[each.id, each.name] for each in view.banks],
        "total": words.Wording(view.skills).total(),
        "skills": list(map(_skill, view.skills)),
        "units": list(map(_unit, view.units)),
        "legend": [[stage.sign, stage.value] for stage in MapStage],
        "chart": view.chart and chart(view.chart, mapped.words if mapped else ""),
        "remark": view.remark and _remark(view.remark),
        "practisable": view.practisable,
    }


def chart(chart: SkillChart, standing: str = "") -> Json:
    return vars(chart) | {
        "status": chart.status._asdict(),
        "points": [point._asdict() for point in chart.points],
        "record": words.record(chart.status, standing),
        "story": words.story(chart) if chart.points else "",
        "geometry": _geometry(mastery_geometry(chart)) if chart.points else None,
    }


def _geometry(geometry: Geometry) -> Json:
    return vars(geometry) | {
        "marks": [mark._asdict() for mark in geometry.marks],
        "mark_scale": geometry.mark_scale,
        "ticks": geometry.ticks(wide=True),
        "few_ticks": geometry.ticks(wide=False),
        "legend": geometry.legend,
    }


def placed(placed: Placed) -> Json:
    groups = [group._asdict() for group in placed.groups]
    return placed._asdict() | {"groups": groups}


def _skill(status: SkillStatus) -> Json:
    return {
        "name": status.name,
        "mastered": status.mastered,
        "answers": status.answers,
        "words": words.in_words(status),
        "share": words.filled(status),
    }


def _unit(unit: MapUnit) -> Json:
    skills = [
        _skill(each.status)
        | {"sign": each.stage.sign, "words": each.words, "share": each.share, "waits": each.waits}
        for each in unit.skills
    ]
    return unit._asdict() | {"skills": skills}


def _remark(remark: Remark) -> Json:
    offer = remark.offer
    return remark._asdict() | {"offer": offer and [offer.name, offer.value]}


def _due(due: Due) -> Json:
    shown = {"key": due.key, "bank": due.bank.name, "title": due.title, "ready": due.ready}
    if (task := due.task) is None:
        return shown
    done = task.completion
    return shown | {
        "progress": Gauge(words.completion_in_words(done), done.done, done.total)._asdict(),
        "date": task.due and task.due.isoformat(),
        "state": task.state,
        "overdue": task.overdue,
        "note": due.note,
        "marked": due.marked,
    }
