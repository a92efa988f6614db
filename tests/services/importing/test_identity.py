"""A learner's history stays with its question, whatever happens to rows and ids."""

import random
from dataclasses import replace

import pytest

from tests.studying import write_csv
from tutor_app.domain.problem import Problem
from tutor_app.services.authoring.drafts import drafted

ANIMALS = ["whale", "giraffe", "kangaroo", "squirrel", "dolphin", "badger", "otter", "mouse"]
HEADER = "id,question,answer,wrong 1,wrong 2"


@pytest.fixture
def load(empty, tmp_path):
    def load(rows, ids="{}"):
        rows = [(ids.format(n), *row) for n, row in enumerate(rows, 1)]
        report = empty.import_bank(write_csv(tmp_path / "homework.csv", HEADER, rows))
        return report.added, report.updated, report.unchanged

    return load


def held(tutor):
    return {each.number: each.problem for each in tutor.editor().problems()}


def table(factor):
    return [(f"What is {factor} × {n}?", factor * n) for n in range(1, 13)]


def colliding():
    """Questions that share stems, keys and numbers."""
    sums = [(f"Waht is {a} + {b}?", a + b) for a in range(1, 5) for b in range(1, 5)]
    products = [(f"Waht is {a} × 2?", a * 2) for a in range(1, 5)]
    claims = [(f"Waht do you say: is the {animal} a mammal?", "yes") for animal in ANIMALS]
    choices = [("Waht is the largest?", n + 4, n + 2, n) for n in range(1, 16, 2)]
    return sums + products + claims + choices


def meaning(problem):
    return problem.question.replace("Waht", "What"), problem.answer, problem.choices


@pytest.mark.parametrize("ids", ["{}", "Q{:02}", "a-rather-long-prefix-{}", ""])
@pytest.mark.parametrize("seed", range(6))
def test_rows_inserted_deleted_shuffled_and_respelt_keep_their_problems(load, empty, seed, ids):
    rng, pool = random.Random(seed), colliding()
    rows, meanings, used = rng.sample(pool, 20), {}, set()
    fixed = set()
    for _ in range(4):
        load([(r[0].replace("Waht", "What"), *r[1:]) if r in fixed else r for r in rows], ids)
        used.update(rows)
        now = held(empty)
        assert all(meanings.setdefault(n, meaning(p)) == meaning(p) for n, p in now.items())
        assert len(now) == len(used)
        in_use = sorted(problem.id for problem in now.values() if problem.id)
        assert len(set(in_use)) == len(in_use)
        by_id = {problem.id: problem for problem in now.values()}
        for n, row in enumerate(rows if ids else (), 1):
            assert by_id[ids.format(n)].question[4:] == row[0][4:]
        rows = [row for row in rows if rng.random() > 0.1]
        for row in rng.sample([row for row in pool if row not in rows], 3):
            rows.insert(rng.randrange(len(rows) // 2), row)
        if seed % 2:
            rng.shuffle(rows)
        fixed.update(rng.sample(rows, rng.choice([1, 5, len(rows)])))


@pytest.mark.parametrize("ids", ["{}", "Q{}", ""])
@pytest.mark.parametrize("kept", [0, 6])
def test_next_weeks_questions_replace_none_of_last_weeks(load, empty, ids, kept):
    load(table(4), ids)
    assert load(table(4)[:kept] + table(8)[kept:], ids)[:2] == (12 - kept, 0)
    assert load(table(4), ids)[0] == 0
    assert [held(empty)[n].question for n in range(1, 13)] == [row[0] for row in table(4)]


def test_next_weeks_questions_may_all_have_the_same_key(load):
    load([(f"What is {n} + {10 - n}?", 10) for n in range(1, 6)])
    assert load([(f"What is {n + 10} - {n}?", 10) for n in range(1, 6)]) == (5, 0, 0)


def test_next_weeks_questions_may_differ_in_one_word_alone(load):
    first, second = (
        [(f"What part of speech is “{w}”?", "noun") for w in ANIMALS[n::2]] for n in (0, 1)
    )
    load(first)
    assert load(second) == (4, 0, 0)


@pytest.mark.parametrize(
    "row", [("What is 4 × 13?", 12), ("What is 4 × 3?", 13), ("What is 4 × 30?", 120), ("4·3", 12)]
)
def test_a_number_or_key_corrected_under_its_id_keeps_the_problem(load, empty, row):
    rows = table(4)
    load(rows)
    rows[2] = row
    assert load(rows) == (0, 1, 11)
    rows[2] = ("What is 4 × 3?", 12)
    rows.insert(8, ("What is 5 × 5?", 25))  # which renumbers only later rows
    assert load(rows) == (1, 5, 7)
    assert held(empty)[3].answer == "12"


@pytest.mark.parametrize("ids", ["{}", "Q{}"])
@pytest.mark.parametrize("key", ["yes", "true"])
def test_one_numbered_row_rewritten_keeps_its_problem(load, empty, ids, key):
    load([*table(4)[:6], ("Is the Sun a star?", "yes"), *table(4)[6:]], ids)
    rewritten = "We count our own sun among the stars. Do you agree?", key
    assert load([*table(4)[:6], rewritten, *table(4)[6:]], ids) == (0, 1, 12)
    assert held(empty)[7].question == rewritten[0]


def test_another_question_among_renumbered_rows_is_new(load, empty):
    load(table(4))
    assert load([("Name the capital of Peru.", "Lima"), *table(4)[2:]]) == (1, 10, 0)
    assert [held(empty)[n].id for n in (1, 2, 13)] == ["", "", "1"]


@pytest.mark.parametrize("ids", ["{}", ""])
def test_two_keys_that_were_swapped_are_corrected_in_place(load, empty, ids):
    stems = "What is the capital of Austria?", "What is the capital of Australia?"
    load([*zip(stems, ("Canberra", "Vienna"), strict=True), *table(4)], ids)
    assert load([*zip(stems, ("Vienna", "Canberra"), strict=True), *table(4)], ids) == (0, 2, 12)
    assert (held(empty)[1].question, held(empty)[1].answer) == (stems[0], "Vienna")


@pytest.mark.parametrize("row", [("What is 4 × 13?", 52), ("Name the capital of Peru.", "Lima")])
def test_a_new_row_does_not_replace_a_problem_written_in_the_app_under_its_id(load, empty, row):
    load(table(4))
    own = replace(held(empty)[1], id="13", question="What is 4 × 25?", answer="100")
    empty.editor().save(own)
    assert load([*table(4), row]) == (1, 0, 12)
    assert held(empty)[13] == replace(own, id="")


def test_duplicates_stay_two_when_renumbered(load):
    rows = table(4)[:3] * 2
    load(rows)
    assert load(rows) == (0, 0, 6)
    assert load([("What is 5 × 5?", 25), *rows])[0] == 1


def test_problems_known_only_by_id_take_their_text(load, empty):
    bank = empty.new_bank("homework").id
    known = [drafted(Problem.known_by(str(n), ("times",)), ()) for n in range(12, 0, -1)]
    empty.store.problems.add(bank, known)
    assert load(table(4)) == (0, 12, 0)
    last = held(empty)[1]
    assert (last.id, last.answer, last.skills) == ("12", "48", ("times",))


def test_templates_and_cards_follow_their_content_when_renumbered(empty, tmp_path):
    bodies = [
        *(
            f'question = "Add {n} to <<a>>."\nanswer = "<<a+{n}>>"\nvariables = {{ a = "2..90" }}'
            for n in (1, 2)
        ),
        *(
            f'question = "{a}"\nanswer = "{b}"\ncards = [{{ question = "{b}", answer = "{a}" }}]'
            for a, b in (("Hund", "dog"), ("Hand", "hand"))
        ),
    ]
    path, seen = tmp_path / "quiz.toml", []
    for order in (bodies, bodies[::-1]):
        path.write_text("".join(f'[[problem]]\nid = "{n}"\n{b}\n' for n, b in enumerate(order)))
        empty.import_bank(path)
        seen.append({n: (p.question, p.cards) for n, p in held(empty).items()})
    assert seen[0] == seen[1]
    assert [held(empty)[n].id for n in (1, 2, 3, 4)] == ["3", "2", "1", "0"]


def test_next_weeks_numbers_may_be_in_words(load):
    load([("What is two times six?", 12), ("What is four times six?", 24)], "")
    assert load([("What is three times four?", 12), ("What is two times twelve?", 24)], "")[0] == 2
