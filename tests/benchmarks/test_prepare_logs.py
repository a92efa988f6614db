import numpy as np
import pytest
from scipy import sparse

from benchmarks.prepare_logs import GERVET, LOGS, PIECH, prepare, training_logs
from tutor_app.formats.logs.answer_log import read_log

ANSWERS = np.random.default_rng(0).integers(2, size=(10, 3))
NEEDS = np.array([[1, 0], [0, 1], [1, 1]])


def write(path, table, delimiter, header=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savetxt(path, table, "%s", delimiter, header=header, comments="")


@pytest.fixture
def downloads(tmp_path):
    """In the publishers' layouts. Gervet's learners are numbered 0, 3, 6…"""
    rows = [(3 * u, m, 0, right, 7) for (u, m), right in np.ndenumerate(ANSWERS)]
    header = "user_id\titem_id\ttimestamp\tcorrect\tskill_id"
    for name, parts in {
        "assistments09": {"train": rows[:21], "test": rows[21:]},
        "assistments15": {"test": rows},
        "spanish": {"test": rows},
    }.items():
        for part, own in parts.items():
            write(tmp_path / GERVET / name / f"preprocessed_data_{part}.csv", own, "\t", header)
        sparse.save_npz(tmp_path / GERVET / name / "q_mat.npz", sparse.csr_matrix(NEEDS * 1.0))
    write(tmp_path / PIECH / "naive_c5_q50_s4000_v0.csv", ANSWERS, ",")
    about = [("0.4", "0.5", concept, "1.6") for concept in "010"]
    write(tmp_path / PIECH / "info" / "naive_c5_q50_s4000_v0_info.txt", about, "\t")
    write(tmp_path / "fraction.subtraction.data.csv", ANSWERS, ",", '"Item1","Item2","Item3"')
    write(tmp_path / "fraction.subtraction.qmatrix.csv", NEEDS, ",", '"alpha1","alpha2"')
    return tmp_path


@pytest.mark.parametrize(
    ("name", "tested", "last_needs"),
    [
        ("assistments09", [7, 8, 9], [1, 1]),
        ("assistments15-part", [4, 9], [1, 1]),
        ("spanish-part", [4, 9], [1, 1]),
        ("synthetic5", [5, 6, 7, 8, 9], [1, 0]),
        ("fraction-subtraction", [4, 9], [1, 1]),
    ],
)
def test_each_log_is_split_by_learner_and_tagged(downloads, name, tested, last_needs):
    assert prepare(downloads, downloads / "data") == list(LOGS)
    (path,) = training_logs(downloads / "data", name)
    train, test = read_log(path), read_log(path.with_name("test.csv.gz"))
    assert test.correct.tolist() == ANSWERS[tested].ravel().tolist()
    assert train.correct.tolist() == np.delete(ANSWERS, tested, axis=0).ravel().tolist()
    assert not set(train.learners) & set(test.learners)
    assert train.needs.tolist() == [[1, 0], [0, 1], last_needs]


def test_a_missing_file_is_named_and_leaves_the_other_logs(downloads, capsys):
    (downloads / GERVET / "spanish" / "q_mat.npz").unlink()
    assert set(LOGS) - set(prepare(downloads, downloads / "data")) == {"spanish-part"}
    assert "q_mat.npz" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="prepare_logs"):
        training_logs(downloads / "data", "spanish-part")
