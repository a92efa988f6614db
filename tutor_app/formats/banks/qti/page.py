"""What reading one item needs from around it."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element

from tutor_app.formats.banks.collector import Collector
from tutor_app.formats.banks.qti.files import Files
from tutor_app.formats.banks.reasons import MEDIA
from tutor_app.formats.markup.html import to_markdown


@dataclass(frozen=True)
class ItemPage:
    where: str
    folder: str
    files: Files
    collector: Collector

    def markdown(self, html: str | Element) -> str:
        return to_markdown(html, self._picture, self._dropped)

    def warn(self, reason: str) -> None:
        self.collector.warn(self.where, reason)

    def _picture(self, address: str) -> str:
        return self.files.find(address, self.folder)

    def _dropped(self, tag: str) -> None:
        self.warn(MEDIA.of(tag))


def text_of(element: Element | None) -> str:
    return "" if element is None else "".join(element.itertext()).strip()
