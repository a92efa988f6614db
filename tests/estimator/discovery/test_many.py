from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse

from benchmarks.blocked_classes import answered, in_blocks
from tests.estimator.discovery.classes import shuffled
from tutor_app.domain.progress import unwatched
from tutor_app.estimator.classic.catalogue import with_found_skills
from tutor_app.estimator.discovery import Discovery, discover
from tutor_app.estimator.discovery.many import moves
from tutor_app.estimator.discovery.many.links import combined, practised_together
from tutor_app.estimator.discovery.many.moves import Mover, Nodes, Weights
from tutor_app.estimator.discovery.many.search import WordedGroups, find_partition
from tutor_app.estimator.histories import Histories
from tutor_app.estimator.scores import adjusted_mutual_information as agreement

SKILL_OF = np.repeat(np.arange(20), 15)


def blocks(seed=0, learners=300, **world):
    rng = np.random.default_rng(seed)
    return answered(in_blocks(SKILL_OF, learners, rng), SKILL_OF, rng, **world)


def partition(histories, likeness=None, problems=300):
    return find_partition(histories, problems, likeness, 0, unwatched)


def naive_score(links, answers, labels, weights):
    score = 0.0
    for group in set(labels):
        own = labels == group
        told = answers[own].sum(0)
        score += (told.real**2 / (1 + told.imag) - np.log1p(told.imag)).sum() / 2
        share = links[own].sum() / links.sum()
        score += weights.links * links[np.ix_(own, own)].sum() * np.log1p(moves.LINK_ODDS / share)
        score += weights.size * own.sum() * np.log(own.sum()) - weights.group_cost
    return score


@pytest.mark.parametrize("seed", range(6))
def test_no_single_move_or_merge_is_left_that_the_naive_score_would_make(seed):
    rng = np.random.default_rng(seed)
    links = rng.random((14, 14)) * (rng.random((14, 14)) < 0.3) + np.eye(14) * 0.1
    links += links.T
    answers = (rng.normal(size=(14, 9)) + 1j * rng.random((14, 9))) * (rng.random((14, 9)) < 0.7)
    nodes = Nodes(sparse.csr_array(links), sparse.csr_array(answers), np.ones(14))
    weights, one_family = Weights(*rng.uniform(-0.1, 0.5, 3).tolist()), np.zeros(14, np.int64)
    mover = Mover(nodes, weights, rng)

    moved = mover.moved(mover.moved(np.arange(14), one_family), one_family)
    assert 1 < moved.max() + 1 < 14
    for node in range(14):
        tried = [np.where(np.arange(14) == node, group, moved) for group in range(moved.max() + 1)]
        scores = np.array([naive_score(links, answers, each, weights) for each in tried])
        assert scores.max() == pytest.approx(scores[moved[node]], abs=1e-3)
        assert mover.sureness[node] == pytest.approx(1 / np.exp(scores - scores.max()).sum(), 1e-3)

    merged = mover.merged(np.arange(14), one_family)
    best = naive_score(links, answers, merged, weights)
    for first, second in np.ndindex(merged.max() + 1, merged.max() + 1):
        joined = np.where(merged == first, second, merged)
        assert naive_score(links, answers, joined, weights) <= best + 1e-3


def test_links_join_what_one_learner_met_close_together():
    histories = Histories.from_rows([0] * 6 + [1] * 2, [0, 1, 1, 2, 3, 4, 5, 6], [1] * 8)
    links = combined(practised_together(histories, 8)).toarray()
    assert (links == links.T).all() and not links.diagonal().any() and not links[7].any()
    assert links[0, 1] > links[0, 2] > links[0, 3] == 0 == links[4, 5] < links[5, 6]


def test_more_skills_than_the_joint_search_tries_are_found_and_stored():
    found = discover(blocks(), 300)
    assert found.structure_found and (found.needs.sum(1) == 1).all()
    assert agreement(found.needs.argmax(1), SKILL_OF) > 0.95
    assert found.provisional.mean() < 0.4
    assert found.skill_count_scores[found.skill_count] > found.skill_count_scores[1]
    assert (Discovery.from_arrays(found.to_arrays()).provisional == found.provisional).all()


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("learners", [30, 300])
def test_blocks_of_coin_flips_or_of_one_ability_are_no_skills(seed, learners):
    one_ability = blocks(seed, learners, skill_spread=0)
    assert partition(one_ability) is None
    flips = np.random.default_rng(seed).integers(2, size=len(one_ability), dtype=np.int8)
    assert partition(replace(one_ability, correct=flips)) is None


def test_groups_that_only_good_and_bad_days_explain_are_provisional():
    found = partition(blocks(skill_spread=0, day_spread=1.2))
    assert found.provisional().mean() > 0.8


def test_an_order_that_tutor_chose_is_no_evidence():
    histories = blocks(learners=120)
    assert partition(histories).rests_on_links
    steered = partition(replace(histories, steered=np.ones(len(histories), bool)))
    assert steered is None or not steered.rests_on_links


def test_answers_overrule_an_order_that_cuts_across_the_skills():
    skill_of, rng = np.arange(160) % 16, np.random.default_rng(0)
    histories = answered([np.arange(160)] * 700, skill_of, rng, skill_spread=1.5)
    assert agreement(partition(histories, problems=160).labels, skill_of) > 0.9


def test_answers_mend_the_groups_of_wording_and_must_beat_them():
    rng = np.random.default_rng(0)
    histories = answered(list(shuffled(rng, 300, 300)), SKILL_OF, rng)

    def from_wording(groups):
        alike = (groups[:, None] == groups) & ~np.eye(300, dtype=bool)
        return partition(histories, WordedGroups(sparse.csr_array(alike / alike.sum(1)), groups))

    assert not from_wording(SKILL_OF).beats_likeness
    mended = from_wording(SKILL_OF // 2)
    assert mended.beats_likeness and agreement(mended.labels, SKILL_OF) > 0.85


def test_cards_that_are_learned_by_repetition_are_each_a_skill():
    rng = np.random.default_rng(0)
    orders = [rng.integers(40, size=300) for _ in range(30)]
    found = discover(answered(orders, np.arange(40), rng, skill_spread=1.5), 40)
    assert found.skill_count == 40


@pytest.mark.parametrize("count", [15, 26])
def test_an_asked_number_is_met(count):
    found = discover(blocks(), 300, count)
    assert found.skill_count == count and found.needs.any(0).all()
    assert agreement(found.needs.argmax(1), SKILL_OF) > 0.8


def test_tags_stand_and_spread_to_their_groups():
    tags = (SKILL_OF[:, None] == np.arange(3)) & (np.arange(300) % 3 == 0)[:, None]
    found = discover(blocks(), 300, tags=tags)
    assert (found.needs[tags.any(1), :3] == tags[tags.any(1)]).all()
    assert (found.needs[:45].argmax(1) == SKILL_OF[:45]).mean() > 0.9
    assert found.skill_count > 15 and not found.provisional[:3].any()


def test_problems_that_few_have_answered_are_placed_for_the_classic_models():
    skill_of, rng = np.repeat(np.arange(20), 150), np.random.default_rng(0)
    orders = [order[rng.random(len(order)) < 0.1] for order in in_blocks(skill_of, 300, rng)]
    needs = with_found_skills(answered(orders, skill_of, rng), np.zeros((3000, 0), bool), unwatched)
    assert agreement(needs.argmax(1), skill_of) > 0.9
