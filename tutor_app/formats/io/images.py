"""A bank's pictures, each stored under a name that includes a digest of it."""

import base64
import hashlib
import posixpath
import re
from urllib.parse import quote, unquote, unquote_to_bytes

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.io.source import MEGABYTE, MissingFile, Source
from tutor_app.formats.io.svg import safe_svg

MAX_IMAGE_BYTES = 20 * MEGABYTE
MAX_BANK_IMAGE_BYTES = 1000 * MEGABYTE

_SIGNATURES = {
    "png": rb"\x89PNG\r\n",
    "jpg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"RIFF....WEBP",
    "bmp": rb"BM....\0\0\0\0",
    "svg": rb"(\xef\xbb\xbf)?\s*<",
}
# Code is matched too, so that a link shown as an example inside it is left alone.
_LINK = re.compile(
    r"""(?<!`)(?P<ticks>`{1,8}+)[^`]++(?P=ticks)(?!`) | \\[\\!`]
    | !\[(?P<alt>(?:[^\[\]\\]|\\.|\[[^\[\]]*+\])*+)\]
      \([ ]*+(?: <(?P<bracketed>[^<>\n]*+)>
               | (?P<bare>(?:[^()\n"]|\([^()\n]*+\))*+) )[ ]*+(?:"[^"\n]*+"[ ]*+)?\)""",
    re.VERBOSE,
)
_ADDRESS = re.compile(r"(https?:|ftp:)?//", re.IGNORECASE)


class UnusableImage(TutorError):
    """One picture cannot be taken. The rest of its bank is unaffected."""


def image_link(name: str, alt: str = "") -> str:
    """Markdown that shows the file or address `name`, whatever characters it has."""
    alt = re.sub(r"[\[\]\\`$]", r"\\\g<0>", " ".join(alt.split()))
    return f"![{alt}]({quote(name, safe='/:;,=+@?&%')})"


def linked_names(markdown: str) -> list[str]:
    """The pictures that a text shows. Those that are not keys of `Bank.images` are missing."""
    if "![" not in markdown:
        return []
    return [_target(link) for link in _LINK.finditer(markdown) if link["alt"] is not None]


def _target(link: re.Match[str]) -> str:
    return (link["bracketed"] or link["bare"] or "").strip()


class Images:
    def __init__(self) -> None:
        self.stored: dict[str, bytes] = {}
        self._size = 0
        self._found: dict[tuple[Source, str], str] = {}  # one picture may serve many problems

    def add(self, name: str, data: bytes) -> str:
        """Stores a picture and gives its stored name. Raises `UnusableImage`."""
        if len(data) > MAX_IMAGE_BYTES:
            raise UnusableImage(
                Phrase("{0} is larger than {1} MB.", name, MAX_IMAGE_BYTES // MEGABYTE)
            )
        kinds = (kind for kind, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL))
        kind = next(kinds, None)
        if kind is None:
            raise UnusableImage(
                Phrase("{0} is not a PNG, JPEG, GIF, WebP, BMP or SVG picture.", name)
            )
        if kind == "svg":
            try:
                data = safe_svg(data.removeprefix(b"\xef\xbb\xbf").lstrip(), name)
            except TutorError as error:
                raise UnusableImage(str(error)) from error
        digest = hashlib.sha256(data).hexdigest()[:12]
        stem = posixpath.splitext(posixpath.basename(name.replace("\\", "/")))[0]
        stem = re.sub(r"[^A-Za-z0-9]+", "-", re.sub(r"-[0-9a-f]{12}$", "", stem))[:40].strip("-")
        stored = f"{stem or 'image'}-{digest}.{kind}"
        if stored not in self.stored:
            self._size += len(data)
            if self._size > MAX_BANK_IMAGE_BYTES:
                limit = MAX_BANK_IMAGE_BYTES // MEGABYTE
                raise TutorError(Phrase("The bank's pictures come to more than {0:,} MB.", limit))
            self.stored[stored] = data
        return stored

    def link(self, markdown: str, source: Source) -> tuple[str, list[str]]:
        """The text with its pictures stored and renamed, and why each of the others is missing."""
        missing: list[str] = []

        def relink(link: re.Match[str]) -> str:
            if link["alt"] is None:
                return link[0]
            target = _target(link)
            try:
                return f"![{link['alt']}]({self._stored_name(target, source)})"
            except (MissingFile, UnusableImage) as error:
                missing.append(str(error))
                unstored = "embedded-picture" if target.startswith("data:") else target
                return f"![{link['alt']}]{image_link(unstored)[3:]}"

        return (_LINK.sub(relink, markdown) if "![" in markdown else markdown), missing

    def _stored_name(self, target: str, source: Source) -> str:
        if target in self.stored:
            return target
        if target.startswith("data:"):
            return self.add("image", _embedded(target))
        if _ADDRESS.match(target):
            raise MissingFile(Phrase("{0} is on the internet, and is not fetched.", target))
        if (source, target) not in self._found:
            self._found[source, target] = self.add(unquote(target), _read(target, source))
        return self._found[source, target]


def _read(target: str, source: Source) -> bytes:
    failures = []
    for name in dict.fromkeys((unquote(target), target)):  # a % may belong to the file's name
        try:
            return source.read(name, MAX_IMAGE_BYTES)
        except TutorError as error:
            failures.append(error)
    raise MissingFile(str(failures[0]))


def _embedded(address: str) -> bytes:
    header, _, content = address.partition(",")
    data = unquote_to_bytes(content)
    try:
        return base64.b64decode(data + b"==") if header.endswith(";base64") else data
    except ValueError as error:
        raise UnusableImage(Phrase("The embedded picture is damaged.")) from error
