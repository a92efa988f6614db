"""Where every learner stands in every skill, and how the class is learning each."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex

from tutor_app.domain.table import Table
from tutor_app.gui.support.theme import theme
from tutor_app.gui.teacher.following import FollowingTab
from tutor_app.gui.teacher.grid import BY_NAME, TOTAL, Grid, ordered
from tutor_app.gui.widgets.basics import button, label, row
from tutor_app.gui.widgets.controls import Picker
from tutor_app.gui.widgets.focus import pass_focus
from tutor_app.gui.widgets.keys import Keys
from tutor_app.render.bands import band_words
from tutor_app.services.classroom.summary import Band
from tutor_app.services.classroom.tables import BANDS, grid_table, skills_table
from tutor_app.services.classroom.view import ClassView
from tutor_app.services.tutor import Tutor

if TYPE_CHECKING:
    from tutor_app.gui.teacher.curve import CurvePanel


class GridTab(FollowingTab):
    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self.grid = Grid(self.tr("Each learner’s mastery of each skill"))
        self.counts = label(role="muted")
        self.order = Picker(self.tr("Order of the learners"))
        self.order.setMinimumWidth(260)
        self._descending = False
        self.unit = Picker(self.tr("Unit to show"))
        self.unit.setMinimumWidth(300)
        self._units: list[str] = []
        above = row((self.counts, 1), self.unit, self.order)
        self.curve: CurvePanel | None = None  # its chart is slow to load
        self.curves = button(self.tr("Learning curve"), self._show_curve, sign="chart")
        self.curves.setCheckable(True)
        self._both = row((self.grid, 3), spacing=14)
        self.lay_out("", above, (self._both, 1), beside=[self.curves])
        self.grid.selectionModel().currentColumnChanged.connect(self._show_curve)
        theme().changed.connect(self._show_curve)
        pass_focus(self, self.grid)
        self.order.activated.connect(self._order_picked)
        self.unit.activated.connect(self._show_unit)
        self.grid.top.sectionClicked.connect(self.sort_by)
        self.grid.verticalHeader().sectionClicked.connect(self._open_row)
        self.grid.clicked.connect(self._clicked)
        self.grid.activated.connect(self._open)

    def show_view(self, view: ClassView) -> None:
        self.title.setText(self.tr("Mastery") if view.parts else view.bank_name)
        if list(view.skills) != self.grid.cells.skills:
            by = self.tr("By {0}")
            orders = {BY_NAME: self.tr("By name"), TOTAL: self.tr("By number mastered")}
            self.order.offer([*orders.items(), *enumerate(map(by.format, view.skills), 1)])
        self.grid.show_view(view, self.order.value(), self._descending)
        if (units := list(dict.fromkeys(filter(None, view.units)))) != self._units:
            self._units = units
            usual = [(None, self.tr("Skills that are begun")), ("", self.tr("All units"))]
            self.unit.offer([*usual, *zip(units, units, strict=True)])
        self.unit.setVisible(bool(units))
        self._show_unit()
        self._show_curve()

    def _show_curve(self) -> None:
        """Of the chosen cell's skill."""
        if self.curves.isChecked() and self.view and self.view.skills:
            if self.curve is None:
                from tutor_app.gui.teacher.curve import CurvePanel

                self.curve = CurvePanel()
                self._both.addWidget(self.curve, 2)
            at = min(max(self.grid.currentIndex().column(), 1), len(self.view.skills)) - 1
            self.curve.show_curve(self.view.curves[at], self.view.columns[at][0].facts)
        if self.curve:
            self.curve.setVisible(self.curves.isChecked())

    def _show_unit(self) -> None:
        chosen, cells = self.unit.value() if self._units else "", self.grid.cells
        begun = [curve.started for curve in cells.view.curves] if cells.view else []
        for at, unit in enumerate(cells.units):
            hidden = any(begun) and not begun[at] if chosen is None else chosen not in ("", unit)
            self.grid.setColumnHidden(at + 1, hidden)
        if cells.view:
            self._count(cells.view)

    def _count(self, view: ClassView) -> None:
        """Of the cells that are shown: most of a long course is always yet to come."""
        shown = [at for at in range(len(view.skills)) if not self.grid.isColumnHidden(at + 1)]
        counts = {band: sum(view.curves[at].bands[band] for at in shown) for band in BANDS}
        whole = max(sum(counts.values()), 1)
        placed = int(view.cells["placed_out"][:, shown].sum())
        counts[Band.MASTERED] -= placed
        shares = [f"{band_words(band)} {count / whole:.0%}" for band, count in counts.items()]
        if placed:
            shares.insert(1, f"{band_words(Band.MASTERED, True)} {placed / whole:.0%}")
        self.counts.setText("  ·  ".join(shares))

    def sort_by(self, column: int) -> None:
        """A second time reverses the order."""
        self.order.set_value(column)
        self.grid.setCurrentIndex(self.grid.cells.index(self.grid.currentIndex().row(), column))
        self._order_picked()

    def tabulate(self, view: ClassView) -> Table:
        if self.curves.isChecked():
            return skills_table(view)
        table = grid_table(view)
        order = ordered(
            view, self.order.value() if self.order.count() else BY_NAME, self._descending
        )
        return replace(table, rows=[table.rows[place] for place in order])

    def keys(self) -> Keys:
        return [("← ↑ ↓ →", self.tr("choose a cell")), (self.tr("Enter"), self.tr("its answers"))]

    def _order_picked(self) -> None:
        self._descending = self.grid.top.sorted_by == (self.order.value(), False)
        if self.view:
            self.show_view(self.view)
            self.grid.scrollToTop()

    def _clicked(self, index: QModelIndex) -> None:
        if not self.curves.isChecked():  # where a click only chooses the curve
            self._open(index)

    def _open(self, index: QModelIndex) -> None:
        cells = self.grid.cells
        learner = cells.learners[index.row()].id
        if index.column() and cells.view:
            part, skill = cells.view.columns[index.column() - 1]
            self.open_learner(learner, skill, part.bank_id)
        else:
            self.open_learner(learner)

    def _open_row(self, row: int) -> None:
        self._open(self.grid.cells.index(row, TOTAL))
