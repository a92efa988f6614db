"""The buttons under a problem, and their keys."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QPushButton

from tutor_app.domain.phrases import translated
from tutor_app.domain.problem import Kind
from tutor_app.gui.study.sheet import WIDTH
from tutor_app.gui.widgets.basics import button, centred, label, row
from tutor_app.gui.widgets.keys import Keys
from tutor_app.services.study.view import Asked

# Function keys, because every letter may be part of an answer.
_HINT_KEY, _SKIP_KEY, _OVERRULE_KEY, _FLAG_KEY = "F1", "F2", "F3", "F4"


class ActionBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("panel", "footer")
        self.hint = _keyed(button("", sign="hint"), _HINT_KEY)
        self.skip = _keyed(button(self.tr("Skip")), _SKIP_KEY)
        self.overrule = _keyed(button(self.tr("I was right")), _OVERRULE_KEY)
        self.flag = _keyed(button(self.tr("Flag"), role="quiet", sign="flag"), _FLAG_KEY)
        self.flag.setToolTip(self.tr("Tell the teacher that something is wrong with this problem"))
        self.next_reason = label(role="muted")
        self.next_reason.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.onward = button("", role="primary")
        self.onward.setMinimumWidth(150)
        self._others = self.hint, self.skip, self.overrule, self.flag
        self._answered = False
        line = row(*self._others, self.next_reason, self.onward, spacing=12)
        line.setStretch(len(self._others), 1)
        layout = centred(line, WIDTH)
        layout.setContentsMargins(24, 10, 24, 10)
        self.setLayout(layout)

    def before_answer(self, asked: Asked) -> None:
        self._answered = False
        self.hint.setVisible(bool(asked.hints_left or asked.hints_used))
        self.hint.setEnabled(asked.hints_left > 0)
        self.hint.setText(self.tr("Another hint") if asked.hints_used else self.tr("Hint"))
        self.skip.show()
        self.overrule.hide()
        self.next_reason.clear()
        self.onward.setText(self.tr("Check"))
        self.onward.setVisible(asked.kind is not Kind.SELF_GRADED)

    def after_answer(self, next_reason: str | None, can_overrule: bool) -> None:
        self._answered = True
        self.onward.setText(self.tr("Next"))
        self.onward.show()
        self.onward.setFocus()
        self.hint.hide()
        self.skip.hide()
        self.overrule.setVisible(can_overrule)
        self.next_reason.setText(translated(next_reason or ""))

    def tab_stops(self) -> list[QPushButton]:
        return [self.onward, *self._others]

    def keys(self) -> Keys:
        keys = {
            self.onward: (
                self.tr("Enter"),
                self.tr("next") if self._answered else self.tr("check"),
            ),
            self.hint: (_HINT_KEY, self.tr("hint")),
            self.skip: (_SKIP_KEY, self.tr("skip")),
            self.overrule: (_OVERRULE_KEY, self.overrule.text()),
            self.flag: (_FLAG_KEY, self.tr("flag")),
        }
        return [key for each, key in keys.items() if each.isEnabled() and not each.isHidden()]


def _keyed(widget: QPushButton, key: str) -> QPushButton:
    # A button's own shortcut would act only after an animation.
    QShortcut(QKeySequence(key), widget, widget.click, autoRepeat=False)
    return widget
