import pytest

from tutor_app.domain.people import answering_to, find_person


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        ("Seán O'Neil", "sea\u0301n  o’neil"),
        ("Seán O’Neil", "Seán O´Neil"),
        ("山田 太郎", "山田太郎"),
        ("ヤマダ タロウ", "ﾔﾏﾀﾞ\u3000ﾀﾛｳ"),
        ("Sam Lee", "\ufeffＳａｍ\u00a0Le\u200be\u200e"),
        ("Mary-Ann Ray", "Mary – Ann Ray"),
    ],
)
def test_how_a_name_was_typed_makes_no_new_name(stored, typed):
    assert find_person(typed, ["Bo Ray", stored]) == stored


def test_the_closest_of_equal_spellings_is_found():
    names = ["O'Neil", "O’Neil", "Li Nan", "Lin An"]
    assert [find_person(name.upper(), names) for name in names] == names


def test_accents_and_numbers_may_be_left_off_only_with_a_code():
    names = ["Zoë Løw", "Zoe Low (2)", "Zoe Lowe"]
    assert find_person("Zoe Low", names) is None
    assert answering_to("zoe low", names) == names[:2]
    assert find_person("Zoe Low", names, loosely=True) == "Zoe Low (2)"
