"""Orders of skills, and learners who know some of them, for trying the placement test on."""

import numpy as np

from tutor_app.estimator.placement import PlacementTest, Syllabus

ORDERS = ("chain", "strands", "tree", "bush", "layers", "random")
LEARNERS = ("wandering", "by depth", "by coin")
PROBLEMS_A_SKILL = 5


def order_of(shape, rng, skills=60):
    """[skill, earlier skill]"""
    before = np.zeros((skills, skills), dtype=bool)
    for skill in range(1, skills):
        layer = skill // 6 * 6
        direct = {
            "none": [],
            "chain": [skill - 1],
            "strands": [skill - 1] if skill % 15 else [],
            "tree": [rng.integers(skill // 3, skill // 2 + 1)],
            "bush": [rng.integers(skill)],
            "layers": layer - 6 + rng.choice(6, 2, replace=False) if layer else [],
            "random": rng.integers(skill, size=rng.integers(1, 4)),
        }[shape]
        before[skill] = before[direct].any(axis=0)
        before[skill, direct] = True
    return before


def knowledge(before, way, share, rng):
    """About this share of the skills, and none without those before it."""
    count = len(before)
    if way == "by coin":  # each skill that they are ready for, with one chance
        keys = np.where(before | np.eye(count, dtype=bool), rng.random(count), 0).max(axis=1)
        keys += 1e-9 * before.sum(axis=1)
    else:
        keys, steps = np.zeros(count), rng.exponential(size=count)
        for skill in np.argsort(before.sum(axis=1)):
            step = steps[skill] if way == "wandering" else 1 + 0.3 * steps[skill]
            keys[skill] = keys[before[skill]].max(initial=0) + step
    return keys.argsort().argsort() < round(share * count)


def syllabus_of(before, guess=0.0):
    count = len(before)
    needs = np.eye(count, dtype=bool).repeat(PROBLEMS_A_SKILL, axis=0)
    everything = np.ones(count, dtype=bool)
    return Syllabus(needs, np.full(len(needs), guess), before, everything, ~everything)


def sit(syllabus, knows, rng, slip=0.1):
    nothing = np.zeros_like(knows)
    test, preference = PlacementTest(syllabus, nothing, nothing), rng.random(len(syllabus.needs))
    while (problem := test.next_problem(preference)) is not None:
        able = knows[syllabus.needs[problem]].all()
        test.observe(problem, bool(rng.random() < (1 - slip if able else syllabus.guess[problem])))
        preference[problem] = 0
    return test


def placed(shape, guess, learners, rng, out_of_order=0.0):
    """For each learner, from novice to expert: the shares of skills that were judged rightly and
    that were wrongly placed out, and the number of questions."""
    rows = []
    for learner, share in enumerate(np.linspace(0, 1, learners)):
        before = order_of(shape, rng)
        knows = knowledge(before, LEARNERS[learner % len(LEARNERS)], share, rng)
        knows ^= rng.random(len(knows)) < out_of_order
        test = sit(syllabus_of(before, guess), knows, rng)
        known = test.known()
        rows.append(((known == knows).mean(), (known & ~knows).mean(), len(test.outcomes)))
    return np.array(rows)
