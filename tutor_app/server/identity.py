"""Whom a request is from. A device holds one pass, and each page names the pass that it serves."""

from starlette.requests import Request
from starlette.responses import Response

from tutor_app.domain.phrases import Phrase
from tutor_app.services.joining.passes import Holder, Pass, Passes, SignedOut

PASS_COOKIE = "tutor-pass"
SERVES_HEADER = "tutor-serves"


def held(request: Request) -> Pass:
    """The device's pass, whichever of its pages asks."""
    pass_id, _, secret = request.cookies.get(PASS_COOKIE, "").partition(".")
    return Pass(pass_id, secret)


def claimed(request: Request) -> str:
    """The id of the pass that the page was drawn for."""
    return request.headers.get(SERVES_HEADER, "")


def served(request: Request, passes: Passes) -> Holder:
    """All of a browser's tabs send the same cookie, so the cookie alone does not say who asks."""
    if claimed(request) != held(request).id:
        raise SignedOut(Phrase("This page is no longer signed in on this device."))
    return passes.holder(held(request))


def hand_over(reply: Response, given: Pass) -> None:
    """With no age, so that it goes when the browser closes. Not HttpOnly, so that the page can
    destroy it when the server is out of reach."""
    reply.set_cookie(PASS_COOKIE, f"{given.id}.{given.secret}", samesite="strict")
