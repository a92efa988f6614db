"""The language of the window. A bank's own text, and how answers are read, do not follow it."""

from functools import cache, partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from tutor_app.domain.phrases import set_window_language
from tutor_app.gui.support.theme import RESOURCES, theme

CATALOGUES = RESOURCES / "translations"
SYSTEM, ENGLISH = "system", "en"
# Each in its own words, for someone who cannot read the menu around it.
LANGUAGES = {ENGLISH: "English", "ja": "日本語（AIモデルによる翻訳・model-translated）"}


def use_language(choice: str) -> None:
    """For widgets that are built from now on. `choice` is one of LANGUAGES, or SYSTEM."""
    system = QLocale.system()
    if system.language() == QLocale.Language.C:  # which has no words for lists or dates
        system = QLocale("en_GB")
    language = choice if choice in LANGUAGES else first_offered(system.uiLanguages())
    places = {
        "tutor": str(CATALOGUES),
        "qtbase": QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
    }
    for name, folder in places.items():
        translator = _translator(name)
        QCoreApplication.removeTranslator(translator)
        if language != ENGLISH and translator.load(f"{name}_{language}", folder):
            QCoreApplication.installTranslator(translator)
    # Dates are written as the system writes them, unless the user asked for another language.
    as_system = choice not in LANGUAGES or QLocale(language).language() == system.language()
    QLocale.setDefault(system if as_system else QLocale(language))
    set_window_language(partial(QCoreApplication.translate, "phrases"))
    theme().apply()


def first_offered(preferred: list[str]) -> str:
    """From tags such as "ja-JP", the most wanted first."""
    languages = (tag.partition("-")[0] for tag in preferred)
    return next((language for language in languages if language in LANGUAGES), ENGLISH)


def typing_language() -> str:
    """Decides the decimal mark of answers, and is stored with each."""
    return QLocale.system().bcp47Name()


@cache
def _translator(name: str) -> QTranslator:
    return QTranslator(QCoreApplication.instance())
