"""When there is no problem to ask: why not, and what to do next."""

from functools import partial

from PySide6.QtCore import Signal

from tutor_app.domain.phrases import translated
from tutor_app.gui.widgets.basics import button
from tutor_app.gui.widgets.notice import Notice
from tutor_app.services.study.view import Ending


class EndingNotice(Notice):
    screen_wanted = Signal(str)
    editor_wanted = Signal()
    onward_wanted = Signal()

    def explain(self, ending: Ending) -> None:
        screens = {
            "progress": self.tr("See your progress"),
            "home": self.tr("Home"),
            "banks": self.tr("Choose another bank"),
        }
        choices = [
            button(words, partial(self.screen_wanted.emit, s)) for s, words in screens.items()
        ]
        if ending.empty:
            choices[:2] = [button(self.tr("Edit the bank"), self.editor_wanted.emit)]
        if ending.onward or ending.handed_in:
            choices[-1:] = []
            choices.insert(0, button(self.tr("Carry on"), self.onward_wanted.emit))
        choices[0].setProperty("role", "primary")
        lines = [ending.detail, "", *(each.words for each in ending.results)]
        detail = "\n".join(map(translated, lines)).strip()
        self.say(ending.sign, translated(ending.heading), detail, *choices)
