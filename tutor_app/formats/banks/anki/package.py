"""Anki deck packages (.apkg) and collection packages (.colpkg), old and current."""

import json
import unicodedata
from functools import cache
from urllib.parse import unquote

import zstandard

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.formats.banks.anki import protobuf
from tutor_app.formats.banks.anki.database import read_collection
from tutor_app.formats.banks.anki.notes import add_notes
from tutor_app.formats.banks.collector import Collector
from tutor_app.formats.io.images import MAX_IMAGE_BYTES, UnusableImage
from tutor_app.formats.io.source import (
    MAX_FILE_BYTES,
    MAX_PACKING_RATIO,
    MEGABYTE,
    MissingFile,
    Source,
)

# Newest first: beside a newer one, `collection.anki2` only tells old versions of Anki to update.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_ZSTD = b"\x28\xb5\x2f\xfd"
_LATEST_VERSION = 3
_MAX_MEDIA_LIST_BYTES = 20 * MEGABYTE


def recognises(source: Source) -> bool:
    return any(name in _COLLECTIONS for name in source.names())


def read(source: Source, collector: Collector) -> None:
    names = set(source.names())
    if "meta" in names and _version(source) > _LATEST_VERSION:
        raise TutorError(
            Phrase(
                "{0} comes from a newer Anki. Export it again with "
                '"Support older Anki versions" ticked.',
                source.name,
            )
        )
    newest = next(name for name in _COLLECTIONS if name in names)
    notes = read_collection(_unpacked(source, newest, MAX_FILE_BYTES), source.name)
    try:
        media = _media(source) if "media" in names else {}
    except (ValueError, AttributeError, TypeError, RecursionError):
        collector.warn(source.name, Phrase("Its list of pictures and sounds is damaged."))
        media = {}

    @cache
    def picture(address: str) -> str:
        for name in (address, unquote(address)):
            if member := media.get(_plain(name)):
                try:
                    return collector.images.add(name, _picture(source, member, name))
                except UnusableImage as error:
                    collector.warn(source.name, str(error))
        return address

    add_notes(notes, source, collector, picture)


def _version(source: Source) -> int:
    try:
        version = dict(protobuf.fields(source.read("meta", MEGABYTE))).get(1)
    except ValueError:
        return 0
    return version if isinstance(version, int) else 0


def _media(source: Source) -> dict[str, str]:
    """For each file's own name, the number under which the package holds it."""
    listing = _unpacked(source, "media", _MAX_MEDIA_LIST_BYTES)
    if listing.lstrip(b" \r\t").startswith(b"{"):
        return {_plain(name): member for member, name in json.loads(listing).items()}
    entries = (
        dict(protobuf.fields(e)) for _, e in protobuf.fields(listing) if isinstance(e, bytes)
    )
    return {
        _plain(protobuf.text(entry.get(1))): str(entry.get(255, index))
        for index, entry in enumerate(entries)
    }


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _picture(source: Source, member: str, name: str) -> bytes:
    try:
        return _unpacked(source, member, MAX_IMAGE_BYTES)
    except MissingFile as error:
        raise UnusableImage(
            Phrase("{0} is listed in the package, but is not there.", name)
        ) from error
    except TutorError as error:
        raise UnusableImage(Phrase("{0} is damaged or too large.", name)) from error


def _unpacked(source: Source, member: str, limit: int) -> bytes:
    data = source.read(member, limit)
    if not data.startswith(_ZSTD):
        return data
    limit = min(limit, max(limit // 20, MAX_PACKING_RATIO * len(data)))
    try:
        with zstandard.ZstdDecompressor().stream_reader(data) as stream:
            data = stream.read(limit + 1)
    except zstandard.ZstdError as error:
        raise TutorError(Phrase("{0} is damaged at {1}.", source.name, member)) from error
    if len(data) > limit:
        raise TutorError(
            Phrase("{0} would unpack to more than {1:,} MB.", source.name, limit // MEGABYTE)
        )
    return data
