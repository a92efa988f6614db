"""Everything that one learner can do from a browser. Repeating a request changes nothing more."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from tutor_app.domain.marking import key_text
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.problem import Kind
from tutor_app.domain.verdict import Verdict
from tutor_app.server import progress_views
from tutor_app.server.sent import Malformed, Sent
from tutor_app.server.views import Json, Views, keyless_reading
from tutor_app.services.session import Session
from tutor_app.services.study.view import NotOpen


class Seat:
    def __init__(self, session: Session) -> None:
        self.session, self.views = session, Views()
        self.last_seen = 0.0
        self._nudged = "", ""  # a token and its nudge, which the session gives only once

    def do(self, action: str, sent: Sent) -> Json:
        with self.session.follower.steady():
            self.views.language = sent.language
            return sent.language.reply(ACTIONS[action](self, sent))

    def next(self, _: Sent) -> Json:
        session = self.session
        asked = session.next_problem()
        state = self._progress(asked.skills if asked else None) | {
            "chosen": session.chosen_skill(),
            "may_place": session.may_take_placement(),
        }
        if asked is None:
            due = session.next_due()
            return state | {
                "problem": None,
                "due_in": due and due - session.clock(),
                "askable": bool(session.follower.current().bank_model.askable.any()),
                "has_tasks": bool(session.today().tasks),
            }
        return state | {"problem": self.views.problem(asked), "practised": asked.skills}

    def answer(self, sent: Sent) -> Json:
        session, token = self.session, sent.text("token")
        showing = session.showing_named(token)
        feedback = session.submit(sent.response(showing), token)
        reply = self.views.feedback(feedback, showing)
        if feedback.verdict == Verdict.UNREADABLE:
            return reply
        if self._nudged[0] != token:
            self._nudged = token, session.nudge()
        onward = {"nudge": self._nudged[1], "next_reason": session.next_reason()}
        return reply | onward | self._progress(())

    def recall(self, sent: Sent) -> Json:
        """A problem as it was drawn, answered or not. Its pictures' labels may be new."""
        return self.views.drawn(self.session.showing_named(sent.text("token")))

    def hint(self, sent: Sent) -> Json:
        token = sent.text("token")
        self.session.hint(token, sent.number("taken"))
        asked = self.session.next_problem()
        if asked is None or asked.token != token:
            raise NotOpen(Phrase("That problem is no longer open."))
        return self.views.hints(asked)

    def skip(self, sent: Sent) -> Json:
        with suppress(NotOpen):
            self.session.skip(sent.text("token"))
        return self.next(sent)

    def turn(self, sent: Sent) -> Json:
        """The back of a card that the learner grades. No other kind shows its key on request."""
        showing = self.session.showing_named(sent.text("token"))
        if showing.problem.kind is not Kind.SELF_GRADED:
            raise Malformed
        return {"back": self.views.html(key_text(showing, self.session.language))}

    def read(self, sent: Sent) -> Json:
        kind = Kind.EXPRESSION if sent.text("kind") == Kind.EXPRESSION else Kind.NUMBER
        reading = keyless_reading(kind, sent.text("typed"), self.session.language)
        # Not `views.html`: what a learner types must not be able to call up a picture.
        return {"readable": reading.readable, "html": Views(sent.language).html(reading.markdown)}

    def flag(self, sent: Sent) -> Json:
        self.session.flag(sent.text("note"), sent.text("token"))
        return {}

    def today(self, _: Sent) -> Json:
        today = self.session.today()
        tasks = list(map(progress_views.task, today.tasks))
        withdrawn = [each.explanation for each in self.session.withdrawn()]
        shown = {"tasks": tasks, "withdrawn": withdrawn, "mistakes": today.mistakes}
        choices = {"reviews_due": today.reviews_due, "practisable": today.practisable}
        return shown | choices | self._progress()

    def chart(self, sent: Sent) -> Json:
        return progress_views.chart(self.session.chart(sent.text("skill")))

    def practise(self, sent: Sent) -> Json:
        skill = sent.text("skill") or None
        if skill is None or skill != self.session.chosen_skill():
            self.session.practise(skill)
        return {}

    def place(self, _: Sent) -> Json:
        self.session.take_placement()
        return {}

    def placed(self, _: Sent) -> Json:
        placed = self.session.placed()
        return progress_views.placed(placed) if placed else {}

    def mistakes(self, _: Sent) -> Json:
        return {"mistakes": list(map(self.views.mistake, self.session.mistakes()))}

    def retry(self, sent: Sent) -> Json:
        self.session.retry(sent.number("mistake"))
        return {}

    def _progress(self, also: Sequence[str] | None = None) -> Json:
        return progress_views.standing(self.session.skills(), self.session.tally(), also)


ACTIONS: dict[str, Callable[[Seat, Sent], Json]] = {
    action.__name__: action
    for action in (
        *(Seat.next, Seat.answer, Seat.hint, Seat.skip, Seat.turn, Seat.read, Seat.flag),
        *(Seat.today, Seat.chart, Seat.practise, Seat.mistakes, Seat.retry),
        *(Seat.place, Seat.placed, Seat.recall),
    )
}
