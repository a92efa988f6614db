"""The columns that say who a row is about, in a roster, a gradebook or a table of scores."""

import re
from collections.abc import Sequence

from tutor_app.formats.tables.names import plain_heading

# Without spaces, punctuation, or a word for "pupil".
_HEADINGS = {
    role: map(plain_heading, headings.split())
    for role, headings in {
        "name": "name names fullname studentname pupilname displayname nombrecompleto nomcomplet "
        "nomprénom nomecompleto nom nombre nome naam фио 氏名 名前 姓名 生徒名 児童名 namevorname "
        "apellidosynombre lastfirst lastnamefirstname surnameforename",
        "first": "first firstname firstnames forename forenames givenname givennames vorname "
        "prénom voornaam имя 名 legalforename preferredforename legalfirstname",
        "last": "last lastname surname familyname nachname familienname nomdefamille apellido "
        "apellidos cognome sobrenome achternaam фамилия 姓 legalsurname preferredsurname "
        "legallastname",
        "id": "id studentid idnumber userid sisid sisuserid upn admissionnumber admissionno adno "
        "username 学籍番号",
        "email": "email emailaddress emailadresse mail courriel adressedecourriel correo "
        "direcciondecorreo メール メールアドレス",
        "class": "class classname form reggroup registrationgroup tutorgroup homeroom klasse "
        "classe clase turma klas класс クラス 組",
    }.items()
}
_ROLE_OF = {heading: role for role, headings in _HEADINGS.items() for heading in headings}
_PUPIL = re.compile(
    "(student|pupil|learner|child|participant|schuler(in)?|eleve|alumn[oa]|ученик)s?"
)


def pupil_role(heading: str) -> str | None:
    words = plain_heading(heading.partition("(")[0]).split()
    bare = "".join(word for word in words if not _PUPIL.fullmatch(word) and word not in ("of", "s"))
    if any(map(_PUPIL.fullmatch, words)) and bare in ("", "number", "no"):
        return "id" if bare else "name"
    return _ROLE_OF.get(bare)


def name_columns(header: Sequence[str]) -> list[int]:
    """Those that name the learner, or failing a name, identify them."""
    roles = [pupil_role(cell) for cell in header]
    if "name" in roles and ("first" in roles) == ("last" in roles):
        return [roles.index("name")]
    halves = [roles.index(role) for role in ("first", "name", "last") if role in roles]
    return halves or identity_columns(header)[:1]


def identity_columns(header: Sequence[str]) -> list[int]:
    roles = [pupil_role(cell) for cell in header]
    return [place for role in ("id", "email") for place, own in enumerate(roles) if own == role]


def in_name_order(header: Sequence[str], places: Sequence[int]) -> list[int]:
    """Given names first, but for Japanese."""
    leading = "last" if "姓" in header else "first"
    return sorted(places, key=lambda place: pupil_role(header[place]) != leading)


def whole_name(first: str, second: str) -> str:
    """A column that was taken for one half may turn out to hold the whole name."""
    shorter, longer = sorted((first, second), key=len)
    whole = set(shorter.replace(",", " ").split()) < set(longer.replace(",", " ").split())
    return longer if whole else f"{first} {second}".strip()
