import csv
import gzip
import json
from collections import defaultdict

import numpy as np
import pytest

from tests.estimator.tracing.classes import NEEDS, learning_class
from tests.studying import write_csv
from tutor_app.cli.main import main
from tutor_app.estimator import scores
from tutor_app.formats.logs.answer_log import read_log
from tutor_app.services.research.log_model import fit_to_log

HEADER = "learner,problem,correct,skills"


def rows_of(learners, seed, tagged=lambda problem: True):
    histories = learning_class(learners, seed)
    tags = [";".join(f"s{k}" for k in np.flatnonzero(row)) for row in NEEDS]
    answers = zip(histories.learner, histories.problem, histories.correct, strict=True)
    return [(f"u{u}", f"p{m}", right, tags[m] * tagged(int(m))) for u, m, right in answers]


@pytest.fixture
def evaluate(tmp_path, capsys):
    def run(train, test, header=HEADER):
        files = (
            write_csv(tmp_path / "a.csv", HEADER, train),
            write_csv(tmp_path / "b.csv", header, test),
        )
        out = tmp_path / "predictions.csv"
        words = ["evaluate", files[0], "--test", files[1], "--predictions", out, "--json"]
        assert main(list(map(str, words))) == 0
        with out.open(encoding="utf-8") as file:
            chance = np.array([float(row["probability"]) for row in csv.DictReader(file)])
        return json.loads(capsys.readouterr().out), chance

    return run


def test_the_figures_are_those_of_the_predictions(evaluate):
    test = rows_of(20, seed=1)
    report, chance = evaluate(rows_of(30, seed=0), test)
    correct = np.array([row[2] for row in test])
    assert report["auc"] == pytest.approx(scores.auc(correct, chance), abs=1e-4)
    assert report["rmse"] == pytest.approx(scores.rmse(correct, chance))
    assert report["auc"] > 0.8
    assert report["train_log_likelihood"] < 0 < report["fit_seconds"]


def test_the_filters_figures_are_those_of_the_filter_that_study_runs(tmp_path, capsys):
    train, test = (
        write_csv(tmp_path / f"{seed}.csv", HEADER, rows_of(learners, seed))
        for seed, learners in enumerate((40, 5))
    )
    known, histories = fit_to_log(read_log(train), "tutor").carried_over(read_log(test))
    traces, chance = defaultdict(known.model.follow), []
    for learner, problem, right in zip(
        histories.learner, histories.problem, histories.unaided, strict=True
    ):
        chance.append(traces[learner].filter_chance([problem])[0])
        traces[learner].observe(int(problem), bool(right))

    def printed(*words):
        assert main(["evaluate", str(train), "--test", str(test), *words]) == 0
        return capsys.readouterr().out

    report = json.loads(printed("--json"))
    auc, rmse = (score(histories.correct, np.array(chance)) for score in (scores.auc, scores.rmse))
    assert (report["filter_auc"], report["filter_rmse"]) == pytest.approx((auc, rmse), abs=1e-5)
    assert report["filter_rmse"] != report["rmse"]
    assert f"{report['filter_auc']:.4f}" in printed().partition("skill filter")[2]
    assert "filter" not in printed("--model", "bkt")
    assert json.loads(printed("--model", "bkt", "--json"))["filter_auc"] is None


def test_predictions_follow_the_files_order_and_the_answers_follow_time(evaluate):
    train, test = rows_of(10, seed=0), rows_of(3, seed=1)
    order = np.random.default_rng(0).permutation(len(test))
    shuffled = [(*test[row], row) for row in order]
    expected = evaluate(train, test)[1][order]
    assert evaluate(train, shuffled, f"{HEADER},time")[1] == pytest.approx(expected, abs=1e-6)


def test_new_problems_and_skills_are_predicted_and_change_nothing_before_them(evaluate):
    train, test = rows_of(30, seed=0), rows_of(1, seed=1)
    new = [("u0", "new", 1, "s0"), ("u0", "newer", 1, "other"), ("u0", "untagged", 0, "")]
    chance = evaluate(train, test + new)[1]
    assert chance[: len(test)] == pytest.approx(evaluate(train, test)[1], abs=1e-6)
    assert np.all((chance[-3:] > 0.02) & (chance[-3:] < 0.99))


@pytest.mark.parametrize("tagged", [lambda m: False, lambda m: m % 2 == 0], ids=["none", "half"])
def test_skills_are_found_for_untagged_problems(evaluate, tagged):
    report, _ = evaluate(rows_of(60, 0, tagged), rows_of(20, 1, tagged))
    assert report["skills"] > 1
    assert report["auc"] > 0.8


def test_rare_untagged_problems_share_a_skill_with_new_ones_whatever_their_number(
    evaluate, monkeypatch
):
    monkeypatch.setattr("tutor_app.estimator.discovery.run.MOST_CELLS", 0)

    def with_rare(rows, name):
        """Each is met once, and is very hard."""
        return rows + [(row[0], f"{name}{n}", 0, "") for n, row in enumerate(rows[::8])]

    report, chance = evaluate(with_rare(rows_of(40, 0), "old"), with_rare(rows_of(2, 1), "new"))
    assert report["skills"] == NEEDS.shape[1] + 1
    assert chance[-10:].max() < 0.15


def test_a_test_log_with_one_outcome_has_no_auc(evaluate):
    assert evaluate([("a", "p", 1, "s")], [("b", "p", 1, "s")])[0]["auc"] is None


def test_a_log_is_never_overwritten_with_predictions(tmp_path, capsys):
    log = str(write_csv(tmp_path / "log.csv", HEADER, rows_of(1, 0)))
    assert main(["evaluate", log, "--test", log, "--predictions", log]) == 1
    assert "one of the logs" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "least", "least_by_filter"),
    [("assistments09", 0.79, 0.775), ("synthetic5", 0.82, 0.81)],
)
def test_held_out_training_learners_of_public_logs(shared, evaluate, name, least, least_by_filter):
    """The test learners are kept for the figures, so that nothing comes to be tuned on them."""
    with gzip.open(shared / "data" / name / "train.csv.gz", "rt") as file:
        _, *rows = csv.reader(file)
    parts = [], []
    for row in rows:
        parts[int(row[0][1:]) % 4 == 3].append(row)
    report, _ = evaluate(*parts)
    assert report["auc"] >= least
    assert report["filter_auc"] >= least_by_filter
    assert max(report["calibration_error"], report["filter_calibration_error"]) < 0.02
