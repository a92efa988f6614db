"""A learner's progress as their browser is given it, in the words that the window uses."""

from collections.abc import Sequence

from tutor_app.server.views import Json
from tutor_app.services.mastery import words
from tutor_app.services.mastery.tasks import Task
from tutor_app.services.mastery.view import SkillChart, SkillStatus
from tutor_app.services.study.placement import Placed
from tutor_app.services.study.today import Tally


def standing(statuses: Sequence[SkillStatus], tally: Tally, also: Sequence[str] | None) -> Json:
    """Lists the skills practised today and those in `also`; without `also`, every skill."""
    overall, wanted = words.Wording(statuses), {*tally.practised, *(also or ())}
    return {
        "skills": [_skill(each) for each in statuses if also is None or each.name in wanted],
        "facts": overall.facts,
        "total": _gauge(overall.total(), overall.done, overall.whole),
        "goal": _gauge(words.goal_in_words(tally), tally.answers, tally.goal),
        "tally": vars(tally),
    }


def task(task: Task) -> Json:
    done = task.completion
    return _gauge(words.completion_in_words(done), done.done, done.total) | {
        "title": task.title,
        "due": task.due and task.due.isoformat(),
        "state": task.state,
        "overdue": task.overdue,
    }


def chart(chart: SkillChart) -> Json:
    return vars(chart) | {
        "status": chart.status._asdict(),
        "points": [point._asdict() for point in chart.points],
        "record": words.record(chart.status),
        "story": words.story(chart) if chart.points else "",
    }


def placed(placed: Placed) -> Json:
    skills = [
        {"name": skill.name, "share": skill.chance, "words": words.placed_skill(skill)}
        for skill in placed.skills
    ]
    level, score = words.placed_level(placed), words.placed_score(placed)
    return {"asked": placed.asked, "level": level, "score": score, "skills": skills}


def _skill(status: SkillStatus) -> Json:
    return {
        "name": status.name,
        "mastered": status.mastered,
        "answers": status.answers,
        "words": words.in_words(status),
        "share": words.filled(status),
    }


def _gauge(said: str, done: int, whole: int) -> Json:
    return {"words": said, "share": done / max(whole, 1)}
