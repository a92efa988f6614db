import json

import pytest

from tutor_app.cli.main import main
from tutor_app.services.shipped import shipped_parts


def test_the_tutor_needs_less_practice_than_either_yardstick_in_both_worlds(capsys):
    assert main(["simulate", "--learners", "80", "--only", "practice", "--json"]) == 0
    results = json.loads(capsys.readouterr().out)["results"]
    fitted = [result for result in results if result["policy"] == "tutor, after a refit"]
    assert [result["world"] for result in fitted] == ["every problem teaches", "readiness"]
    for result in fitted:
        assert result["share_of_random"] < 0.7
        assert result["share_of_mastery_practice"] < 0.9
        assert result["truly_held"] > 0.95
        assert result["unfinished"] == 0


def test_no_pupil_on_a_given_bank_is_declared_a_master_of_what_they_lack(capsys):
    [path] = (bank.path for bank in shipped_parts() if bank.path.stem == "linear-equations")
    assert main(["simulate", str(path), "--pupils", "2", "--json"]) == 0
    pupils = {each["pupil"]: each for each in json.loads(capsys.readouterr().out)["pupils"]}
    assert [each["false_masters"] for each in pupils.values()] == [0] * 8
    assert [each["finished"] for each in pupils.values()] == [2, 2] + [0] * 6
    assert pupils["knows everything"]["problems_a_skill"] <= 6
    assert 0 < pupils["forgets a prerequisite"]["most_misses_before_check"] <= 4


@pytest.mark.parametrize(("option", "cause"), [("--learners=0", "learners"), ("--seed=-1", "seed")])
def test_an_impossible_request_is_refused(capsys, option, cause):
    assert main(["simulate", option]) == 1
    assert cause in capsys.readouterr().err
