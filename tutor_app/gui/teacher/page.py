"""The Class screen: a class, a bank, and a tab for each thing that a teacher does with them."""

from functools import partial
from importlib import import_module
from typing import cast

from PySide6.QtCore import QT_TRANSLATE_NOOP, Signal
from PySide6.QtWidgets import QPushButton, QStackedWidget

from tutor_app.gui.shell.page import Page
from tutor_app.gui.support.jobs import commit
from tutor_app.gui.support.theme import theme
from tutor_app.gui.teacher.tab import Tab
from tutor_app.gui.widgets.basics import button, column, holder, panel, row, scrolling
from tutor_app.gui.widgets.controls import Picker, menu_button
from tutor_app.gui.widgets.keys import Keys
from tutor_app.gui.widgets.notice import Notice
from tutor_app.gui.widgets.tab_order import follow_layout
from tutor_app.services.classroom.rosters import Rosters
from tutor_app.services.tutor import Tutor

# Key: its name, and its module in this package with its class. Each is imported when first opened.
TABS = {
    "help": (QT_TRANSLATE_NOOP("TeacherPage", "Who needs me"), "needs_tab.NeedsTab"),
    "grid": (QT_TRANSLATE_NOOP("TeacherPage", "Mastery"), "grid_tab.GridTab"),
    "curves": (QT_TRANSLATE_NOOP("TeacherPage", "Learning curves"), "curves_tab.CurvesTab"),
    "problems": (QT_TRANSLATE_NOOP("TeacherPage", "Problems"), "problems_tab.ClassProblemsTab"),
    "roster": (QT_TRANSLATE_NOOP("TeacherPage", "Roster"), "roster_tab.RosterTab"),
    "assignments": (
        QT_TRANSLATE_NOOP("TeacherPage", "Assignments"),
        "assignments.tab.AssignmentsTab",
    ),
    "live": (QT_TRANSLATE_NOOP("TeacherPage", "Start class"), "live.tab.LiveTab"),
    "home": (QT_TRANSLATE_NOOP("TeacherPage", "Study at home"), "records.home_tab.HomeStudyTab"),
    "map": (QT_TRANSLATE_NOOP("TeacherPage", "Skill map"), "skill_map.tab.SkillMapTab"),
    "rules": (QT_TRANSLATE_NOOP("TeacherPage", "Rules"), "assignments.rules_tab.RulesTab"),
    "records": (QT_TRANSLATE_NOOP("TeacherPage", "Records"), "records.tab.RecordsTab"),
    "models": (QT_TRANSLATE_NOOP("TeacherPage", "Compare models"), "comparison.tab.ComparisonTab"),
}
_FIRST_OF_A_GROUP = {"roster", "map"}  # following a class, running it, and the rarer things
_WITHOUT_A_BANK = {"roster", "records"}
_LAST_CLASS = "last class"


class TeacherPage(Page):
    editor_wanted = Signal(int, int)  # a bank, and the number of one of its problems
    banks_wanted = Signal()
    status_changed = Signal(str)

    def __init__(self, tutor: Tutor) -> None:
        super().__init__()
        self._tutor = tutor
        self.tabs: dict[str, Tab] = {}
        self.key = next(iter(TABS))
        self.classes, self.banks = Picker(self.tr("Class")), Picker(self.tr("Bank"))
        self.classes.setMinimumWidth(theme().scaled(184))
        self.buttons = {key: self._button(key, str(name)) for key, (name, _) in TABS.items()}
        self.export = menu_button(self.tr("Export"))
        self.export_table = self.export.menu().addAction(self.tr("This view…"), self._export_table)
        for words, what in (
            (self.tr("The class report…"), "class_report"),
            (self.tr("A report for each learner…"), "learner_reports"),
            (self.tr("A worksheet for each learner…"), "worksheets"),
            (self.tr("The answer log…"), "log"),
        ):
            self.export.menu().addAction(words, partial(self._export, what))
        self.notice, self._stack = Notice(), QStackedWidget()
        self.notice.say(
            "bank",
            self.tr("Your class needs something to study"),
            self.tr("Start one of the banks that come with Tutor, or load your own questions."),
            button(self.tr("Choose a bank"), self.banks_wanted.emit, "primary"),
            button(self.tr("Set up the class first"), partial(self.open, "roster")),
        )
        self._stack.addWidget(self.notice)
        listed = column(spacing=0)
        for key, link in self.buttons.items():
            if key in _FIRST_OF_A_GROUP:
                listed.addWidget(panel("rule", column(), 0))
            listed.addWidget(link)
        listed.addStretch(1)
        self._links = links = scrolling(listed)
        links.setSizeAdjustPolicy(links.SizeAdjustPolicy.AdjustToContents)
        side = column(self.classes, self.banks, 2, links, self.export, spacing=6)
        layout = row(holder(side), (self._stack, 1), spacing=16)
        layout.setContentsMargins(16, 12, 16, 10)
        self.setLayout(layout)
        self._offer()
        self._choose_as_last_time()
        self.classes.activated.connect(self._class_picked)
        self.banks.activated.connect(self._show)

    @property
    def tab(self) -> Tab | None:
        front = self._stack.currentWidget()
        return front if isinstance(front, Tab) else None

    def enter(self) -> None:
        self._offer()
        self.open(self.key)

    def open(self, key: str) -> None:
        if key == self.key or self.can_leave():
            self.key = key
            self._show()
            if self.tab:
                self.tab.enter()
            else:
                self.notice.setFocus()
        for each, link in self.buttons.items():
            link.setChecked(each == self.key)
        self._links.ensureWidgetVisible(self.buttons[self.key], 0, 0)

    def refresh(self) -> None:
        if self.tab:
            self.tab.refresh()

    def can_leave(self) -> bool:
        return self.tab is None or self.tab.can_leave()

    def keys(self) -> Keys:
        return self.tab.keys() if self.tab and not self.tab.is_empty() else []

    def focusNextPrevChild(self, forward: bool) -> bool:
        follow_layout(self)
        return super().focusNextPrevChild(forward)

    def _button(self, key: str, name: str) -> QPushButton:
        link = button(self.tr(name), partial(self.open, key), "tab")
        link.setCheckable(True)
        link.setProperty("side", True)
        return link

    def _offer(self) -> None:
        self.classes.offer([*Rosters(self._tutor).classes(), (None, self.tr("Everyone"))])
        self.banks.offer(self._tutor.shown_banks().items())
        self.banks.setVisible(self.banks.count() > 0)
        self.export.setEnabled(self.banks.count() > 0)

    def _choose_as_last_time(self) -> None:
        last = self._tutor.setting(_LAST_CLASS)
        if last is None:
            self.classes.setCurrentIndex(0)
        else:
            self.classes.set_value(int(last) if last else None)
        self.banks.set_value(self._tutor.usual_bank(self._tutor.last_learner()))

    def _class_picked(self) -> None:
        self._show()
        chosen = str(self.classes.value() or "")
        commit(self, self._tutor, self._tutor.set_setting, _LAST_CLASS, chosen)

    def _classes_changed(self, class_id: int) -> None:
        self._offer()
        if class_id:
            self.classes.set_value(class_id)
        self._class_picked()

    def _show(self) -> None:
        bank = self.banks.value()
        serving = getattr(self.tabs.get(self.key), "server", None)  # which must be stoppable
        if bank is None and self.key not in _WITHOUT_A_BANK and not serving:
            self._stack.setCurrentWidget(self.notice)
        else:
            tab = self.tabs.get(self.key) or self._build(self.key)
            tab.show_for(bank or 0, self.classes.value())
            self._stack.setCurrentWidget(tab)
            self.export_table.setEnabled(type(tab).table is not Tab.table)
        self.keys_changed.emit()

    def _build(self, key: str) -> Tab:
        module, _, name = TABS[key][1].rpartition(".")
        tab = cast(Tab, getattr(import_module(f"{__package__}.{module}"), name)(self._tutor))
        tab.editor_wanted.connect(self._edit)
        tab.tab_wanted.connect(self.open)
        tab.classes_changed.connect(self._classes_changed)
        tab.status_changed.connect(self.status_changed)
        tab.keys_changed.connect(self.keys_changed)
        self.tabs[key] = tab
        self._stack.addWidget(tab)
        return tab

    def _edit(self, problem: int) -> None:
        self.editor_wanted.emit(self.banks.value(), problem)

    def _export_table(self) -> None:
        from tutor_app.gui.teacher.exporting import export_table

        if self.tab and (table := self.tab.table()):
            export_table(self, table)

    def _export(self, what: str) -> None:
        from tutor_app.gui.teacher.exporting import Exports

        getattr(Exports(self, self._tutor, self.banks.value(), self.classes.value()), what)()
