"""Banks: those in this file, and those that come with the program. It is also the first screen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QPushButton, QWidget

from tutor_app.gui.shell.page import Page
from tutor_app.gui.widgets.basics import (
    STRETCH,
    button,
    centred,
    clear,
    column,
    holder,
    label,
    panel,
    row,
    scrolling,
)
from tutor_app.gui.widgets.controls import menu_button
from tutor_app.gui.widgets.keys import Keys
from tutor_app.render.markdown import literal, plain_text
from tutor_app.services.shipped import ShippedBank, shipped_banks
from tutor_app.services.tutor import StoredBank, Tutor

_LONGEST_DESCRIPTION = 220
OPEN_COURSES = "github.com/CAHLR/OATutor-Content"


class LibraryPage(Page):
    bank_chosen = Signal(int)
    shipped_chosen = Signal(object)  # a ShippedBank
    editor_wanted = Signal(int)
    hiding_wanted = Signal(int)
    deleting_wanted = Signal(int)
    showing_wanted = Signal()
    load_wanted = Signal()
    paste_wanted = Signal(bool)  # whether what is on the clipboard is meant
    new_bank_wanted = Signal()
    demonstration_wanted = Signal()
    role_chosen = Signal(bool)  # whether it is teaching

    def __init__(self, tutor: Tutor) -> None:
        super().__init__()
        self._tutor = tutor
        self._shipped = [] if tutor.simulated else shipped_banks()
        self.title, self._lead = label(role="title"), label(role="muted")
        self.name = QLineEdit(placeholderText=self.tr("Learner 1"))
        self.name.setAccessibleName(self.tr("Your name"))
        self.name.setFixedWidth(220)
        self.name.returnPressed.connect(self._focus_first_bank)
        self._naming = holder(row(label(self.tr("Your name"), "strong", wrap=False), self.name))
        self.asks_role = False
        self.learn = button(self.tr("I am learning"), partial(self.role_chosen.emit, False))
        self.teach = button(self.tr("I am teaching"), partial(self.role_chosen.emit, True))
        question = column(
            label(self.tr("Are you learning or teaching?"), "heading"),
            label(self.tr("You can change this later, in the View menu."), "muted"),
            spacing=2,
        )
        self._role = panel("accent", row((question, 1), self.learn, self.teach), 18)
        self.current: int | None = None  # the bank being studied
        self.teaching = False  # a bank is then chosen for the class, and nobody becomes a learner
        self.starts: dict[str, QPushButton] = {}
        self.updates: dict[str, QPushButton] = {}
        self.offers: dict[str, Sequence[str]] = {}  # by shipped bank, the banks that it replaces
        self._cards = column(spacing=10)
        self.load = button(self.tr("Load a bank…"), self.load_wanted.emit)
        self.paste = button(self.tr("Paste questions…"), partial(self.paste_wanted.emit, False))
        self._pasting = QShortcut(QKeySequence.StandardKey.Paste, self)
        self._pasting.activated.connect(partial(self.paste_wanted.emit, True))
        self._pasting.setEnabled(not (tutor.simulated or tutor.handed_out))
        self.name.installEventFilter(self)
        self.address = button(self.tr("Copy the address"), self._copy_address)
        self.write = button(self.tr("Write a new bank…"), self.new_bank_wanted.emit, "quiet")
        self.hidden = button("", self.showing_wanted.emit, "quiet")
        self.demonstration = button(
            self.tr("Open the demonstration"), self.demonstration_wanted.emit, sign="chart"
        )
        kinds = self.tr("Word, PDF, text, spreadsheets, Moodle or Anki. You can drop a file here.")
        words = column(
            label(self.tr("Use your own questions"), "heading"), label(kinds, "muted"), spacing=2
        )
        own = panel("accent", row((words, 1), self.load, self.paste, self.write), 18)
        demonstration = _card(
            self.tr("See a class at work"),
            self.tr("Simulated learners with full charts, kept apart from your own work."),
            self.demonstration,
            kind="accent",
        )
        getting = self.tr(
            "OATutor's algebra, statistics and calculus are free (CC BY). Tutor never goes online, "
            "so open {0} in your browser, choose Code ▸ Download ZIP, and drop that file here."
        )
        courses = _card(
            self.tr("Get open courses"), getting.format(OPEN_COURSES), self.address, kind="accent"
        )
        self._more = holder(column(own, _grid([courses, demonstration]), spacing=14))
        heading = row((column(self.title, self._lead, spacing=2), 1), self._naming, spacing=24)
        hidden = row(self.hidden, STRETCH)
        content = column(heading, self._role, self._cards, hidden, self._more, STRETCH, spacing=14)
        self.setLayout(column(scrolling(centred(content, 1100))))
        self._more.setVisible(not tutor.simulated)

    def learner_name(self) -> str:
        return self.name.text().strip() or self.name.placeholderText()

    def enter(self) -> None:
        newcomer = not (self.teaching or self._tutor.learners())
        self.title.setText(self.tr("Welcome to Tutor") if newcomer else self.tr("Banks"))
        self._lead.setText(
            self.tr("Choose a bank for your class.")
            if self.teaching
            else self.tr(
                "Choose something to study. Each problem is picked for what you need next."
            )
        )
        self._naming.setVisible(newcomer)
        self._role.setVisible(newcomer and self.asks_role)
        self.address.setText(self.tr("Copy the address"))
        self.setFocus()
        self._list_banks()
        (self.name if newcomer else self._first_choice()).setFocus()

    def offer(self, offers: Mapping[str, Sequence[str]]) -> None:
        changed, self.offers = offers != self.offers, dict(offers)
        if changed and self.isVisible():
            self._list_banks()
            if not self.name.hasFocus():
                self._first_choice().setFocus()

    def keys(self) -> Keys:
        keys = [(self.tr("Tab"), self.tr("move")), (self.tr("Enter"), self.tr("choose"))]
        paste = self._pasting.key().toString(QKeySequence.SequenceFormat.NativeText)
        return keys + [(paste, self.tr("paste questions"))] * self._pasting.isEnabled()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Several lines, or a file, are no name: the name's field leaves them to the shortcut."""
        if not (isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Paste)):
            return False
        data = QGuiApplication.clipboard().mimeData()
        questions = bool(data and (data.hasUrls() or "\n" in data.text().strip()))
        return questions and event.type() == QEvent.Type.ShortcutOverride

    def _copy_address(self) -> None:
        QGuiApplication.clipboard().setText(f"https://{OPEN_COURSES}")
        self.address.setText(self.tr("Copied"))

    def _list_banks(self) -> None:
        clear(self._cards)
        self.starts, self.updates = {}, {}
        banks = sorted(self._tutor.banks(), key=lambda bank: bank.id != self.current)
        cards = [self._bank_card(bank) for bank in banks if not bank.hidden]
        self.hidden.setText(self.tr("Show a hidden bank ({0})…").format(len(banks) - len(cards)))
        self.hidden.setVisible(len(banks) > len(cards))
        for shipped in self._shipped:
            choose = partial(self.shipped_chosen.emit, shipped)
            if replaced := [b.name for b in banks if b.name in self.offers.get(shipped.name, ())]:
                cards.append(self._offer_card(shipped, replaced, choose))
            elif not any(shipped.may_be(bank.name, bank.description) for bank in banks):
                start = self._start(shipped.name, self.tr("Start"), choose)
                note = self.tr("Comes with Tutor")
                cards.append(_card(shipped.name, shipped.description, start, note=note))
        self._cards.addLayout(_grid(cards))
        self.setTabOrder(self.name, self.learn)
        self.setTabOrder(self.learn, self.teach)
        stop: QWidget = self.teach
        for card in cards:
            card.show()
            for action in card.findChildren(QPushButton):
                self.setTabOrder(stop, action)
                stop = action
        more = self.load, self.paste, self.write, self.address, self.demonstration
        for action in (self.hidden, *more):
            self.setTabOrder(stop, action)
            stop = action

    def _bank_card(self, bank: StoredBank) -> QFrame:
        start = self._start(bank.name, self.tr("Study"), partial(self.bank_chosen.emit, bank.id))
        edit = button(self.tr("Edit"), partial(self.editor_wanted.emit, bank.id), "quiet")
        edit.setAccessibleName(self.tr("Edit {0}").format(bank.name))
        remove = menu_button(self.tr("Remove"), "quiet")
        remove.setAccessibleName(self.tr("Hide or delete {0}").format(bank.name))
        remove.menu().addAction(self.tr("Hide"), partial(self.hiding_wanted.emit, bank.id))
        remove.menu().addAction(self.tr("Delete…"), partial(self.deleting_wanted.emit, bank.id))
        own = not (self._tutor.simulated or self._tutor.handed_out)
        size = self.tr("Problems: {0}").format(self._tutor.problem_count(bank.id))
        return _card(bank.name, bank.description, start, edit, *[remove] * own, note=size)

    def _offer_card(
        self, shipped: ShippedBank, replaced: list[str], choose: Callable[[], None]
    ) -> QFrame:
        update = self.updates[shipped.name] = button(self.tr("Update…"), choose, "primary")
        update.setAccessibleName(self.tr("Update to the new “{0}”").format(shipped.name))
        kept = self.tr("It takes the place of {0}, and keeps all the history.")
        words = f"{shipped.description} {kept.format(literal(', '.join(replaced)))}"
        return _card(shipped.name, words, update, note=self.tr("New with Tutor"), kind="accent")

    def _start(self, name: str, verb: str, action: Callable[[], None]) -> QPushButton:
        verb = self.tr("Teach") if self.teaching else verb
        start = self.starts[name] = button(verb, action, "primary")
        start.setAccessibleName(f"{verb}: {name}")
        start.setMinimumWidth(110)
        return start

    def _first_choice(self) -> QPushButton:
        return next(iter(self.starts.values()), self.load)

    def _focus_first_bank(self) -> None:
        self._first_choice().setFocus()


def _card(
    title: str, description: str, *actions: QPushButton, note: str = "", kind: str = "card"
) -> QFrame:
    words = plain_text(description)
    if len(words) > _LONGEST_DESCRIPTION:
        words = words[:_LONGEST_DESCRIPTION].rsplit(" ", 1)[0] + " …"
    foot = row(*actions, STRETCH, label(note, "small", wrap=False))
    layout = column(label(title, "heading"), label(words, "muted"), 4, STRETCH, foot, spacing=6)
    return panel(kind, layout, 18)


def _grid(cards: list[QFrame]) -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(14)
    for index, card in enumerate(cards):
        grid.addWidget(card, *divmod(index, 2))
    grid.setColumnStretch(0, 1)
    grid.setColumnStretch(1, 1)
    return grid
