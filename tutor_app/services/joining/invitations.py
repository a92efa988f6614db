"""The link on a learner's slip, and whether slips that were printed still lead to the class."""

from urllib.parse import urlencode
from weakref import WeakKeyDictionary

from tutor_app.domain.phrases import Phrase
from tutor_app.services.tutor import Tutor

_PRINTED = "address on slips"
_LONGEST_LINK = 270  # any more, and the square is too fine for a photocopy

served_at = WeakKeyDictionary[Tutor, str]()  # while a class is running


class Invitation:
    """What all of one class's slips have in common."""

    def __init__(self, tutor: Tutor, class_id: int | None, class_name: str, code: str) -> None:
        self.tutor, self.class_name, self.code = tutor, class_name, code
        self._class_id = class_id

    def link(self, url: str, name: str, personal_code: str) -> str:
        """After the #, the codes are in no request. A very long name is left to be typed."""
        link = f"{url}/#{urlencode({'code': self.code, 'own': personal_code})}"
        named = f"{link}&{urlencode({'name': name})}"
        return named if len(named) <= _LONGEST_LINK else link

    def note_printed(self, url: str) -> None:
        self.tutor.set_setting(_key(self._class_id), url)


def outdated_slips(tutor: Tutor, class_id: int | None, urls: list[str]) -> str:
    """A warning for the teacher, or else nothing."""
    printed = tutor.setting(_key(class_id)) or tutor.setting(_key(None))
    if not printed or printed in urls:
        return ""
    return Phrase(
        "The slips were printed for {0}, but the class is now at {1}, so their squares will not "
        "work. Learners can scan the square on your screen and type their personal code, or you "
        "can print the slips again.",
        printed,
        urls[0],
    )


def _key(class_id: int | None) -> str:
    return f"{_PRINTED} {class_id or 0}"
