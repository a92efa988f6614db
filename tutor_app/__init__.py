"""An offline adaptive tutor."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tutor_app.domain.errors import TutorError
    from tutor_app.domain.marking import mark
    from tutor_app.domain.working.steps import mark_step
    from tutor_app.services.tutor import Tutor

__all__ = ["Tutor", "TutorError", "mark", "mark_step"]

_HOMES = {
    "Tutor": "services.tutor",
    "TutorError": "domain.errors",
    "mark": "domain.marking",
    "mark_step": "domain.working.steps",
}


def __getattr__(name: str) -> Any:
    # On first use, so that each command and the window load only what they need.
    if name not in _HOMES:
        raise AttributeError(f"module 'tutor_app' has no attribute {name!r}")
    return getattr(import_module(f"tutor_app.{_HOMES[name]}"), name)
