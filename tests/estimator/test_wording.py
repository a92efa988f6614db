import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.worded import SUBJECTS, course, drawn, trivia
from tutor_app.estimator.scores import adjusted_mutual_information
from tutor_app.estimator.wording import LOOSE, SECTION, WordVectors, clustering


def named(texts):
    """Each text's group, by name."""
    wording = WordVectors(texts)
    labels = wording.groups()
    names = [*wording.names(labels[:, None] == np.arange(labels.max() + 1)), None]
    return [names[label] for label in labels]


def test_a_drill_is_grouped_by_its_operations_in_whatever_words_they_are_put():
    stems = "Without a calculator, find the value of {}.", "Work out {} in your head.", "{} ="
    sums = {
        "N + N": "Adding whole numbers",
        "N - N": "Subtracting whole numbers",
        "N.N x N.N": "Multiplying decimals",
        r"$\frac{N}{N} \div \frac{N}{N}$": "Dividing fractions",
    }
    texts = drawn([stem.format(each) for stem in stems for each in sums], 25)
    assert named(texts) == [*sums.values()] * 75


@pytest.mark.parametrize(
    "names",
    [
        {
            "Find the greatest common factor of N and N.": "Greatest common factor",
            "**Completing The Square**\n\nSolve $x^2 + Nx = N$.": "Completing the square",
            "A sector has N degrees. What is its arc length?": "Arc length",
        },
        {
            "¿Cuál es el máximo común divisor de N y N?": "Máximo común divisor",
            "¿Qué pasó en la Edad Media hacia N?": "Edad Media",
        },
        {
            "Wie groß ist der Umfang eines Quadrats mit N?": "Umfang eines Quadrats",
            "Berechne die Quersumme von N.": "Quersumme",
        },
        {"NとNの最大公約数を求めなさい。": "最大公約数", "Nの平方根はいくつですか。": "平方根"},
    ],
)
def test_a_group_is_named_by_a_phrase_as_written(names):
    assert named(drawn(list(names), 8)) == [*names.values()] * 8


def test_sums_with_no_name_go_by_an_example():
    assert set(named(["Solve $3x^2+4=7$", "20% of 50"] * 8)) == {
        "Solve 3x² + 4 = 7",
        "20% of 50, …",
    }


def test_a_mixed_bag_is_left_ungrouped():
    for opening in ("", "Pub quiz, general knowledge round: "):
        assert set(named([opening + question for question, _ in trivia()])) == {None}


def test_one_question_is_not_grouped_by_its_answers():
    keys = "In series", "In parallel", "As a short circuit"
    assert set(named([f"How is this circuit connected?{SECTION}{k}" for k in keys * 9])) == {None}


def test_a_vague_question_is_grouped_by_its_choices():
    keys = "The median splits N values in half.", "An acid has a pH below N."
    labels = WordVectors(drawn([f"Which is true?{SECTION}{key}" for key in keys], 8)).groups()
    assert adjusted_mutual_information(labels, [0, 1] * 8) == 1


def test_many_groups_are_gathered_into_units_and_shuffling_changes_nothing():
    texts = [question for question, _ in course()]
    wording = WordVectors(texts)
    labels = wording.groups()
    assert adjusted_mutual_information(labels, np.arange(len(texts)) // 9) == 1
    units = wording.units(labels[:, None] == np.arange(25))[labels]
    assert units.min() == 0 and len(SUBJECTS) <= units.max() + 1 <= 15
    assert adjusted_mutual_information(units, np.arange(len(texts)) // 45) > 0.8
    assert (wording.units(labels[:, None] == np.arange(8)) == LOOSE).all()
    shuffled = random.Random(0).sample(texts, len(texts))
    assert dict(zip(shuffled, named(shuffled), strict=True)) == dict(
        zip(texts, named(texts), strict=True)
    )


def test_a_rare_kind_is_found_in_a_bank_too_large_to_compare_in_pairs(monkeypatch):
    monkeypatch.setattr(clustering, "SAMPLE", 30)
    monkeypatch.setattr(clustering, "BLOCK", 70)
    texts = drawn(["N + N", "N × N"], 500) + drawn(["What is the prime factor of N?"], 4)
    assert named(texts)[-5:] == ["Multiplying whole numbers", *["Prime factor"] * 4]


PIECES = [
    *"$*#\n\f{}()-+/.:xÉのİß7 ",
    "**",
    "<<a>>",
    r"\frac",
    "the ",
    "mean ",
    "Area ",
    "l'",
    "数",
]


@settings(max_examples=150, deadline=None)
@given(
    st.lists(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), min_size=1, max_size=6)
)
def test_any_texts_can_be_grouped_and_named(forms):
    wording = WordVectors(forms * 4)
    labels = wording.groups()
    assert (labels == np.tile(labels[: len(forms)], 4)).all()
    members = np.arange(len(labels))[:, None] % len(forms) == np.arange(len(forms) + 1)
    names = wording.names(members)
    assert not names[-1] and all(name == name.strip() and "\n" not in name for name in names)
    assert wording.likeness(members).shape == members.shape
