import random
from itertools import pairwise
from pathlib import Path

import pytest

from tutor_app import mark_step
from tutor_app.domain.working.slips import Slip
from tutor_app.domain.working.steps import explain_step

# Rows of `before :: verdict or slip :: line :: line ...`
ROWS = [
    row.split(" :: ")
    for row in (Path(__file__).parent / "lines.txt").read_text("utf-8").splitlines()
]


@pytest.mark.parametrize(
    ("before", "wanted", "line"), [(b, w, line) for b, w, *lines in ROWS for line in lines]
)
def test_lines_that_learners_type(before, wanted, line):
    if wanted in ("right", "wrong", "unreadable"):
        assert mark_step(before, line) == wanted
    else:
        marked = explain_step(before, line)
        assert (marked.verdict, marked.slip) == ("wrong", Slip[wanted.upper().replace(" ", "_")])


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ("3x + 5 = 20", "no solution"),
        ("3x + 5 = 20", "7x = 101"),
        ("x^2 - 5x + 6 = 0", "(x+2)(x+3) = 0"),
    ],
)
def test_no_slip_is_named_on_a_guess(before, line):
    marked = explain_step(before, line)
    assert (marked.verdict, marked.slip) == ("wrong", None)


def test_sound_derivations_are_right_and_a_nudged_side_is_wrong():
    rng = random.Random(1)
    mirrored = {"=": "=", "<": ">", ">": "<", "≤": "≥", "≥": "≤"}
    for _ in range(150):
        a, b, c = (rng.randint(1, 40) for _ in range(3))
        left = rng.choice(
            [
                f"{a}x + {b}",
                f"(x - {a})(x + {b})",
                f"{a / 10}(x - {b})",
                f"{a}y - {b}x",
                f"|x - {a}|",
            ]
        )
        right, sign = str(c), rng.choice(list(mirrored))
        for _ in range(3):
            before, k = f"{left} {sign} {right}", rng.choice([-7, -2, 3, 0.5, 12])
            step = rng.choice(["{} + {}", "{} - {}x", "({})*{}", "({})/({})"])
            left, right = step.format(left, k), step.format(right, k)
            sign = mirrored[sign] if k < 0 and step[0] == "(" else sign
            if rng.random() < 0.3:
                left, right, sign = right, left, mirrored[sign]
            assert mark_step(before, f"{left} {sign} {right}") == "right", (before, left, right)
            assert mark_step(before, f"{left} {sign} {right} + 1") == "wrong", (before, left, right)


def test_faulty_rules_are_caught_and_seldom_misnamed():
    rng, found = random.Random(2), []
    for _ in range(60):
        a, b, d, c = *rng.sample(range(2, 13), 3), rng.randint(14, 90)
        for slip, before, line in [
            (Slip.MOVED, f"{a}x + {b} = {c}", f"{a}x = {c + b}"),
            (Slip.MOVED, f"{a}x - {b} = {c}", f"x = {c - b}/{a}"),
            (Slip.BRACKET, f"{a}(x + {b}) = {c}", f"{a}x = {c - b}"),
            (Slip.MINUS, f"{c}x - {a}(x - {b})", f"{c - a}x - {a * b}"),
            (Slip.NOT_TURNED, f"{b} - {a}x < {c}", f"x < {b - c}/{a}"),
            (Slip.TURNED, f"{a}x - {b} < {c}", f"{a}x > {c + b}"),
            (Slip.LOST, f"x^2 = {a}x", f"x = {a}"),
            (Slip.ONE_SIDE, f"{a}x + {b} = {c}", f"{a}x = {c}"),
            (Slip.SOME_TERMS, f"x/{a} + {b} = {c}", f"x + {b} = {a * c}"),
            (Slip.INVERSE, f"{a}x = {c}", f"x = {a * c}"),
            (Slip.UNLIKE, f"{a}x + {b} + {d}y", f"{a + b}x + {d}y"),
            (Slip.SQUARE, f"(x + {a})^2", f"x^2 + {a * a}"),
            (Slip.ARITHMETIC, f"{a}x - {b} = {c}", f"{a}x = {c + b + 1}"),
        ]:
            marked = explain_step(before, line)
            assert marked.verdict == "wrong", (before, line)
            found.append((marked.slip is slip, marked.slip not in (slip, None)))
    named, misnamed = map(sum, zip(*found, strict=True))
    assert named > 0.95 * len(found)
    assert misnamed < 0.01 * len(found)


def hostile_lines(count):
    rng = random.Random(3)
    atoms = [*"xxxyae0123", "∞", "π", "1e999", "1e-999", "9" * 40, "0.0001", "9^9^9"]
    shapes = [
        "{}+{}",
        "{}-{}",
        "({})({})",
        "({})/({})",
        "({})^({})",
        "sqrt({})",
        "tan({})",
        "ln({})",
        "abs({})",
        "({})!",
        "±{}",
        "({})^8",
    ]
    frames = ["{} = {}"] * 4 + [
        "{}",
        "= {}",
        "{} < {} ≤ {}",
        "{}, {}",
        "[{}, {})",
        "{} = {} = {}",
        "({}, {}) = (1, 2)",
    ]
    frames += [
        "{} ≠ {} or {}",
        "{} so {} = {}",
        "{} and {} = {}",
        "{} = ({}",
        "\\frac{{{}}}{{",
        "",
        "({}, {}, {})",
    ]

    def term(depth):
        return (
            rng.choice(shapes).format(term(depth - 1), term(depth - 1))
            if depth
            else rng.choice(atoms)
        )

    return [
        rng.choice(frames).format(*(term(rng.randrange(4)) for _ in range(3))) for _ in range(count)
    ]


def test_nothing_typed_raises():
    lines = [*hostile_lines(600), "x" * 10**5, "(" * 300, "x=" * 150, "±" * 19 + "x=1", "so " * 99]
    for other, line in pairwise(lines):
        for before in ("3x + 5 = 20", "2(x + 3)", other):
            assert explain_step(before, line).verdict in ("right", "wrong", "unreadable")
