import random

import numpy as np
import pytest

from benchmarks.blocked_classes import answered, in_blocks
from tests.skilled import PROBLEMS, SKILLS, load, misplaced
from tests.studying import answer
from tutor_app import Tutor
from tutor_app.estimator.scores import adjusted_mutual_information
from tutor_app.formats.logs.answer_log import read_log
from tutor_app.services.fitting.found_skills import FoundSkills
from tutor_app.services.importing.logs import apply_log, plan_log
from tutor_app.services.mastery.view import Origin
from tutor_app.services.session import StudySettings
from tutor_app.services.skill_map.view import skill_map
from tutor_app.services.tutor import IN_MEMORY


def teach(tutor, learners, chance=lambda held: 0.92 if held else 0.1):
    for number in learners:
        rng = random.Random(number)
        held = [rng.random() < 0.5 for _ in range(SKILLS)]
        session = tutor.session(f"Learner {number}", settings=StudySettings(seed=number))
        for _ in range(PROBLEMS):
            if asked := session.next_problem():
                answer(session, rng.random() < chance(held[int(asked.id) % SKILLS]))
    tutor.refit()


def groups(tutor):
    return [stored.groups for stored in tutor.editor().problems()]


def origins(tutor):
    return {skill.origin for skill in tutor.editor().skills()}


@pytest.fixture
def tutor():
    with Tutor(IN_MEMORY) as tutor:
        yield tutor


def test_answers_overturn_misleading_wording_and_the_skills_keep_their_names(tutor, tmp_path):
    load(tutor, tmp_path)
    assert origins(tutor) == {Origin.PROVISIONAL}
    teach(tutor, range(60))
    found = groups(tutor)
    assert Origin.FOUND in origins(tutor)
    assert len(set(found[:SKILLS])) == SKILLS
    assert sum(found[n] == found[n % SKILLS] for n in range(PROBLEMS)) >= PROBLEMS - 3

    for more in (range(60, 64), range(64, 90)):  # brought up to date, then searched afresh
        teach(tutor, more)
        assert sum(a == b for a, b in zip(found, groups(tutor), strict=True)) >= PROBLEMS - 3

    session = tutor.session("Strong")
    while session.next_problem():
        answer(session)
    load(tutor, tmp_path, PROBLEMS + 2)
    assert {answer(session)[0].id for _ in range(2)} == {str(PROBLEMS), str(PROBLEMS + 1)}


@pytest.mark.parametrize("learners, chance", [(40, lambda held: 0.5), (3, lambda held: held)])
def test_a_grouping_that_the_data_cannot_support_stays_provisional(
    tutor, tmp_path, learners, chance
):
    load(tutor, tmp_path)
    before = groups(tutor)
    teach(tutor, range(learners), chance)
    assert (groups(tutor), origins(tutor)) == (before, {Origin.PROVISIONAL})


def test_untagged_problems_are_given_the_teachers_skills(tutor, tmp_path):
    load(tutor, tmp_path, tag=lambda n: f"skill {n % SKILLS}" if n < 18 else "")
    teach(tutor, range(60))
    placed = [own == (f"skill {n % SKILLS}",) for n, own in enumerate(groups(tutor)) if n >= 18]
    assert sum(placed) >= 10


def test_a_tag_that_answers_contradict_is_questioned_and_never_rewritten(tutor, tmp_path):
    load(tutor, tmp_path, tag=misplaced)
    teach(tutor, range(80))
    found = FoundSkills.load(tutor.store, tutor.bank().id)
    [suggestion] = found.discovery.suggestions
    assert (suggestion.problem, found.names[suggestion.suggested[0]]) == (4, "skill 1")
    assert tutor.editor().problems()[4].problem.skills == ("skill 2",)


def test_an_imported_log_of_many_skills_is_grouped_and_the_groups_then_stand(tutor, tmp_path):
    skill_of, rng = np.repeat(np.arange(20), 15), np.random.default_rng(0)
    spread = np.where(np.arange(20) < 14, 1.3, 0)
    histories = answered(in_blocks(skill_of, 200, rng), skill_of, rng, spread)
    rows = zip(histories.learner, histories.problem, histories.correct, strict=True)
    path = tmp_path / "log.csv"
    path.write_text("learner,problem,correct\n" + "".join(f"L{u},p{p},{c}\n" for u, p, c in rows))
    apply_log(tutor, plan_log(tutor, read_log(path), "imported"))
    tutor.refit()

    found = tutor.problem_skills()
    labels = np.unique([found[f"p{problem}"] for problem in range(300)], return_inverse=True)[1]
    assert adjusted_mutual_information(labels.ravel(), skill_of) > 0.85
    origin = {skill.name: skill.origin for skill in skill_map(tutor, 1).skills}
    borne_out = np.array(
        [origin[found[f"p{problem}"][0]] is Origin.FOUND for problem in range(300)]
    )
    assert borne_out[skill_of < 14].mean() > 0.7 > 0.4 > borne_out[skill_of >= 14].mean()
    tutor.refit()
    assert tutor.problem_skills() == found
