"""What a learner may read beside the problems: lessons, worked examples and past mistakes."""

from tutor_app.domain.marking import key_text
from tutor_app.domain.phrases import Phrase, joined
from tutor_app.domain.problem import Kind
from tutor_app.domain.showing import Showing, show
from tutor_app.domain.study.reviews import start_of_day
from tutor_app.services.study.agenda import Agenda
from tutor_app.services.study.mistakes import Mistake, mistake_of, uncorrected

MOST_LOOKED_AT = 30


def lesson_on(agenda: Agenda, skill: str, language: str, beside: Showing | None) -> str | None:
    """The example is never the problem that it is read `beside`."""
    bank_model, record = agenda.state.bank_model, agenda.bookmark.open
    bank_model.require_skills([skill])
    if own := bank_model.lessons.get(skill):
        return own
    places = bank_model.options.problems_of(bank_model.skill_index[skill]).tolist()
    places = [at for at in places if not agenda.state.reserved[at]]
    # Templates and problems already met first, since an example is spent as evidence for the day.
    met = {problem for problem, _ in agenda.state.met}
    outlines = [
        (bank_model.outlines[at], at) for at in places if agenda.scope.problems[at] or at in met
    ]
    outlines.sort(key=lambda each: (len(each[0].skills), each[0].variants == 1, each[1] not in met))
    for outline, _ in outlines[:MOST_LOOKED_AT]:
        showing = show(agenda.store.problems.get(outline.number).problem, agenda.learner)
        problem = showing.problem
        worked = joined("\n\n", filter(None, (*problem.hints, problem.commentary)))
        is_open = record and record.problem == outline.number and not showing.variant
        asked = beside and beside.problem.question == problem.question
        if problem.commentary and problem.kind is not Kind.GAPS and not (is_open or asked):
            agenda.note_seen(outline.number, showing)
            key = Phrase("**The answer:** {0}", key_text(showing, language))
            return joined("\n\n", (Phrase("**A worked example**"), problem.question, worked, key))
    return None


def lesson_beside(agenda: Agenda, skills: tuple[str, ...], language: str, showing: Showing) -> str:
    """On the skill that it was offered for, else the problem's weakest."""
    record, statuses = agenda.bookmark.open, agenda.state.statuses(agenda.now)
    own = (each for each in statuses if each.name in skills)
    offered = record and record.lesson
    for status in sorted(own, key=lambda each: (each.name != offered, each.probability)):
        if lesson := lesson_on(agenda, status.name, language, showing):
            return lesson
    return Phrase("This bank has no lesson or worked example on this yet.")


def mistakes_in(agenda: Agenda) -> list[Mistake]:
    mistakes = []
    for answer in uncorrected(agenda.store, agenda.state):
        mistakes.append(mistake_of(agenda.store, agenda.state, answer))
        if answer.time < start_of_day(agenda.now):
            agenda.note_seen(answer.problem, mistakes[-1].showing)
    return mistakes
