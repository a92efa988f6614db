"""The routes. All are a learner's: nothing that a teacher does can be reached from the network."""

import asyncio
import logging
from functools import partial
from pathlib import PurePosixPath

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.server import identity
from tutor_app.server.files import MEDIA_TYPES, own_file
from tutor_app.server.guard import Guard
from tutor_app.server.languages import language_of
from tutor_app.server.room import Room
from tutor_app.server.seat import ACTIONS, Seat
from tutor_app.server.sent import MAX_BODY_BYTES, Sent
from tutor_app.services.joining.admission import Refused, TooManyTries
from tutor_app.services.joining.passes import Holder, SignedOut
from tutor_app.services.study.view import NotOpen

# A drawing opened in a tab of its own can run nothing, but may style itself.
_PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"

logger = logging.getLogger(__name__)


_STATUSES = {SignedOut: 401, Refused: 403, NotOpen: 409, TooManyTries: 429}


def application(room: Room, host: str) -> ASGIApp:
    routes = _Routes(room)
    table = [
        Route("/api/hello", routes.hello, methods=["POST"]),
        Route("/api/join", routes.join, methods=["POST"]),
        Route("/api/leave", routes.leave, methods=["POST"]),
        Route("/api/{action}", routes.act, methods=["POST"]),
        Route("/picture/{label}", routes.picture),
        Route("/{name:path}", own_file),
    ]
    handlers = dict.fromkeys((TutorError, ClientDisconnect, Exception), routes.explain)
    return Guard(
        Starlette(routes=table, exception_handlers=handlers, max_body_size=MAX_BODY_BYTES), host
    )


class _Routes:
    def __init__(self, room: Room) -> None:
        self._room, self._admission, self._writer = room, room.admission, room.tutor.writer
        self._passes = room.admission.passes

    async def hello(self, request: Request) -> Response:
        """Who the page serves, or why nobody. With a newcomer's ticket, their personal code."""
        sent = Sent(await request.body(), language_of(request.headers))
        reply = {"name": None, "takes_newcomers": self._admission.takes_newcomers}
        try:
            name = identity.served(request, self._passes).name
        except SignedOut as why:
            return JSONResponse(reply | {"why": sent.language.say(str(why))})
        new = self._admission.enrolled_with(sent.text("ticket"), sent.text("name"))
        new_code = new.new_code if new and new.given == identity.held(request) else ""
        return JSONResponse(reply | {"name": name, "new_code": new_code})

    async def join(self, request: Request) -> Response:
        sent = Sent(await request.body(), language_of(request.headers))
        address = request.client.host if request.client else ""
        typed = map(sent.text, ("code", "name", "personal_code", "ticket"))
        admitted = await run_in_threadpool(self._admission.join, address, *typed)
        if (replaced := identity.held(request)) != admitted.given:
            await run_in_threadpool(self._end, replaced.id)
        reply = JSONResponse({"new_code": admitted.new_code})
        identity.hand_over(reply, admitted.given)
        return reply

    def leave(self, request: Request) -> Response:
        """It may arrive long after, with the next learner's cookie, so that plays no part."""
        self._end(identity.claimed(request))
        return JSONResponse({})

    async def act(self, request: Request) -> Response:
        name = request.path_params["action"]
        if name not in ACTIONS:
            raise HTTPException(404)
        seat = await self._seat(identity.served(request, self._passes))
        sent = Sent(await request.body(), language_of(request.headers))
        reply = await asyncio.wrap_future(self._writer.study(partial(seat.do, name, sent)))
        if name == "answer":
            self._room.trouble = ""
        return JSONResponse(reply)

    async def picture(self, request: Request) -> Response:
        """An image sends no header, but its label is one learner's alone, and so says whose."""
        seat = await self._seat(self._passes.holder(identity.held(request)))
        bank, name = seat.views.pictures.get(request.path_params["label"], (0, ""))
        media_type = MEDIA_TYPES.get(PurePosixPath(name).suffix, "")
        data = await run_in_threadpool(self._room.tutor.image, bank, name)
        if data is None or not media_type.startswith("image/"):
            raise HTTPException(404)
        headers = {
            "content-security-policy": _PICTURE_POLICY,
            "cache-control": "private, max-age=3600",
            "vary": "cookie",
        }
        return Response(data, headers=headers, media_type=media_type)

    async def explain(self, request: Request, error: Exception) -> Response:
        own_place, say = str(self._room.tutor.path), language_of(request.headers).say
        if isinstance(error, ClientDisconnect):
            return Response(status_code=400)
        if isinstance(error, TutorError) and not str(error).startswith(own_place):
            return JSONResponse({"message": say(str(error))}, _STATUSES.get(type(error), 400))
        # About the teacher's file, or unforeseen (which uvicorn logs): not for a pupil's eyes.
        if isinstance(error, TutorError):
            logger.error("%s", error)
            self._room.trouble = str(error)
        words = Phrase(
            "Your teacher’s computer could not do that. Try again, and tell your teacher."
        )
        return JSONResponse({"message": say(words)}, 500)

    async def _seat(self, holder: Holder) -> Seat:
        seat = self._room.seats.get(holder.learner)
        seat = seat or await run_in_threadpool(self._room.seat_for, *holder)
        seat.last_seen = self._room.tutor.clock()
        return seat

    def _end(self, pass_id: str) -> None:
        if learner := self._passes.end(pass_id):
            self._room.seats.pop(learner, None)
