"""The teacher's PIN. It guards the window, not the file, which is not encrypted."""

import hashlib
import hmac
import secrets
import unicodedata

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.services.joining.codes import bare_code, new_code
from tutor_app.services.records.tries import forget_tries, tried
from tutor_app.services.tutor import Tutor
from tutor_app.store.file.restoring import PIN, RECOVERY_CODE

SHORTEST_PIN = 4
_CODE_LETTERS = "ACDEFHJKMNPRTUVWXY3479"  # none is mistaken for another in handwriting
_SCRYPT_COST = 2**15


class TeacherPin:
    def __init__(self, tutor: Tutor) -> None:
        self._tutor, self._store = tutor, tutor.store

    @property
    def is_set(self) -> bool:
        return self._store.setting(PIN) is not None

    @property
    def required(self) -> bool:
        """Once there is a class. The demonstration has nobody to protect."""
        return self.is_set or (self._tutor.has_classes() and not self._tutor.simulated)

    def verify(self, pin: str) -> bool:
        """Raises while wrong tries are being waited out."""
        return self._matches(PIN, _plain(pin))

    def set(self, pin: str) -> str:
        """Gives a new recovery code, which cannot be shown again."""
        if len(_plain(pin)) < SHORTEST_PIN:
            raise TutorError(Phrase("A PIN needs at least {0} digits or letters.", SHORTEST_PIN))
        code = new_code(_CODE_LETTERS, groups=4, length=4)
        hashes = {PIN: _new_hash(_plain(pin)), RECOVERY_CODE: _new_hash(bare_code(code))}
        with self._store.writing():
            self.clear()
            for key, hashed in hashes.items():
                self._store.set_setting(key, hashed)
        return code

    def recover(self, code: str, new_pin: str) -> str | None:
        """Set a new PIN and give the next recovery code; None if this code is wrong."""
        return self.set(new_pin) if self._matches(RECOVERY_CODE, bare_code(code)) else None

    def reset(self) -> str:
        """The PIN stops working and the window stays locked, but for the recovery code given."""
        return self.set(secrets.token_hex(16))

    def clear(self) -> None:
        with self._store.writing():
            for secret in (PIN, RECOVERY_CODE):
                self._store.clear_setting(secret)
                forget_tries(self._store, secret)

    def _matches(self, secret: str, typed: str) -> bool:
        if (stored := self._store.setting(secret)) is None:
            return False
        cost, salt, _ = stored.split()
        return tried(
            self._store, secret, lambda: hmac.compare_digest(stored, _hash(typed, int(cost), salt))
        )


def _plain(typed: str) -> str:
    """An input method may give full-width digits one day and plain ones the next."""
    return unicodedata.normalize("NFKC", typed).strip()


def _new_hash(secret: str) -> str:
    return _hash(secret, _SCRYPT_COST, secrets.token_hex(16))


def _hash(secret: str, cost: int, salt: str) -> str:
    digest = hashlib.scrypt(secret.encode(), salt=salt.encode(), n=cost, r=8, p=1, maxmem=2**27)
    return f"{cost} {salt} {digest.hex()}"
