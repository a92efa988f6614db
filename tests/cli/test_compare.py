import json
from importlib import util

import numpy as np
import pytest

from tests.estimator.classic.classes import as_columns, learning_class
from tests.studying import answer, sums_bank, write_csv
from tutor_app import Tutor, TutorError
from tutor_app.cli.main import main
from tutor_app.domain.progress import Cancelled
from tutor_app.formats.people.score_table import read_scores
from tutor_app.services.research.compare import compare, log_answers


def write_log(folder, columns):
    return write_csv(folder / "log.csv", ",".join(columns), zip(*columns.values(), strict=True))


@pytest.fixture
def run(capsys):
    def run(*words):
        code = main([*map(str, words)])
        output = capsys.readouterr()
        return output.err if code else json.loads(output.out) if "--json" in words else output.out

    return run


def test_all_models_are_ranked_and_set_against_a_test(tmp_path, run, monkeypatch):
    monkeypatch.setattr("tutor_app.estimator.classic.catalogue.util", NoTorch)
    pace = np.linspace(0.01, 0.3, 100)
    log = write_log(tmp_path, as_columns(learning_class(100, learn=pace[:, None], prior=0.1)))
    rows = [*((f"learner {n}", score) for n, score in enumerate(pace.round(3))), ("Learner 999", 1)]
    report = run(
        "compare", log, "--json", "--scores", write_csv(tmp_path / "s.csv", "Name,Score", rows)
    )
    assert [model["name"] for model in report["models"]][-1] == "irt"
    assert "irt" not in report["verdict"].split(".")[0]
    assert list(report["left_out"]) == ["dkt"]
    assert report["separate_test"]["unknown_names"] == ["Learner 999"]
    for model in report["models"]:
        assert model["auc"]["low"] < model["auc"]["value"] < model["auc"]["high"]
        assert sum(each["answers"] for each in model["calibration"]) == 2400
        assert model["agreement"]["low"] > 0.2


def test_tutors_model_is_given_with_its_skill_filter(tmp_path, run):
    log = write_log(tmp_path, as_columns(learning_class(60)))
    report = run("compare", log, "--json", "--models", "tutor,bkt")
    models = {model["name"]: model for model in report["models"]}
    auc = models["tutor"]["filter_auc"]
    assert 0.6 < auc["low"] < auc["value"] != models["tutor"]["auc"]["value"]
    assert models["bkt"]["filter_auc"] is None
    assert f"has an AUC of {auc['value']:.3f}" in run("compare", log, "--models", "tutor")
    assert "filter" not in run("compare", log, "--models", "bkt")


class NoTorch:
    find_spec = staticmethod(lambda name: None if name == "torch" else util.find_spec(name))


def test_no_model_sees_the_learners_that_it_is_judged_on(tmp_path):
    # Each learner has problems of their own, which would give the answers away.
    learner, problem = np.divmod(np.arange(600), 20)
    own = [f"{each}-{number % 4}" for each, number in zip(learner, problem, strict=True)]
    columns = {"learner": learner, "problem": own, "correct": problem % 2}
    (result,) = compare(log_answers(write_log(tmp_path, columns)), ["irt"]).models
    assert result.auc.value < 0.6


def test_a_small_untagged_class_cannot_tell_models_apart(tmp_path, run):
    columns = as_columns(learning_class(6))
    del columns["skills"]
    assert "too few" in run("compare", write_log(tmp_path, columns), "--models", "bkt,ibkt")


def test_a_tutor_file_is_compared_once_it_has_learners_enough(tmp_path, run):
    path, rng = tmp_path / "class.tutor", np.random.default_rng(0)
    assert "no such file" in run("compare", "--db", path)
    with Tutor(path) as tutor:
        tutor.import_bank(sums_bank(tmp_path))
        assert "at least 5 learners; this has 0" in run("compare", "--db", path)
        for number in range(6):
            session = tutor.session(f"Learner {number}")
            for _ in range(6):
                answer(session, rng.random() < 0.5)
    report = run("compare", "--db", path, "--models", "tutor,pfa", "--json")
    assert (report["learners"], report["answers"], len(report["differences"])) == (6, 36, 1)


def test_it_can_be_cancelled_and_refuses_strangers_scores(tmp_path):
    answers = log_answers(write_log(tmp_path, as_columns(learning_class(10))))

    def cancel(share, stage):
        if share > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        compare(answers, ["bkt"], progress=cancel)
    with pytest.raises(TutorError, match="Only 0 of the test's 1 scores"):
        compare(answers, ["bkt"], {"Learner 99": 3})


def test_evaluate_takes_a_model(tmp_path, run):
    log = write_log(tmp_path, as_columns(learning_class(100, forget=0.15)))
    words = ("evaluate", log, "--test", log, "--json", "--model", "bkt")
    plain, forgetting = run(*words), run(*words, "--forgetting")
    assert forgetting["train_log_likelihood"] > plain["train_log_likelihood"] + 3


def test_scores_are_read_as_people_write_them(tmp_path):
    path = tmp_path / "scores.csv"
    path.write_text("Spring test\n\nStudent;Grade /20\nA;17,5\nB;85 %\nC;3/4\nD;-\n;\n")
    assert read_scores(path) == {"A": 17.5, "B": 85, "C": 75}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("learner,score\nA,1\na,2", "line 3: a already has a score, on line 2"),
        ("learner,score\nA,good", 'line 2: "good" is not a score'),
        ("learner,score\nA,1/0", "not a score"),
        ("learner,score 1,score 2\nA,1,2", "several columns"),
        ("who,what\nA,1", 'headed "learner"'),
    ],
)
def test_bad_scores_are_refused(tmp_path, text, message):
    (tmp_path / "scores.csv").write_text(text)
    with pytest.raises(TutorError, match=message):
        read_scores(tmp_path / "scores.csv")
