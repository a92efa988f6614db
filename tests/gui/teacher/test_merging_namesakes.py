from PySide6.QtWidgets import QInputDialog

from tests.gui.dialogs import meeting
from tests.records import log_of, practise
from tests.studying import sums_bank
from tutor_app import Tutor
from tutor_app.gui.teacher.records.home_tab import MergeDialog, offer_merge
from tutor_app.services.classroom.rosters import Pupil, Rosters
from tutor_app.services.records.hand_outs import HandOuts


def test_the_class_is_asked_for_when_results_could_be_either_namesakes(window, tmp_path):
    tutor = window.workspace.tutor
    bank = tutor.import_bank(sums_bank(tmp_path)).bank_id
    for class_name in ("7A", "7B"):
        Rosters(tutor).add(class_name, [Pupil("Sam Lee")])
    path = HandOuts(tutor, bank).write_common(tmp_path / "home.tutor")
    with Tutor(path) as home:
        practise(home, "Sam Lee", [True])

    def choose(dialog):
        dialog.setTextValue("7B")
        dialog.accept()

    with meeting((QInputDialog, choose), (MergeDialog, lambda dialog: dialog.go.click())):
        offer_merge(window, tutor, [path])
    assert [row[0] for row in log_of(tutor)] == ["Sam Lee (2)"]
