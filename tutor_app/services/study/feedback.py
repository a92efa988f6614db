"""What a learner is told about an answer, in study and when a problem is tried out."""

from tutor_app.domain.marking import key_text
from tutor_app.domain.phrases import joined
from tutor_app.domain.showing import Showing
from tutor_app.domain.verdict import Marked, Verdict
from tutor_app.services.study.view import Feedback


def feedback_on(showing: Showing, marked: Marked, language: str) -> Feedback:
    if marked.verdict == Verdict.UNREADABLE:
        return Feedback(marked.verdict, marked.commentary)
    problem = showing.problem
    outcome = problem.if_right if marked.verdict == Verdict.RIGHT else problem.if_wrong
    texts = dict.fromkeys((marked.commentary, outcome, problem.commentary))
    commentary = joined("\n\n", filter(None, texts))
    key = key_text(showing, language)
    return Feedback(
        marked.verdict, commentary, key, marked.parts, marked.misconception, closes=True
    )
