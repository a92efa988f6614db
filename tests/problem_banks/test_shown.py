"""The independent reader tells true statements from false ones."""

import pytest

from tests.problem_banks.shown import always_holds, figure_lines, holds, same_solutions


@pytest.mark.parametrize(
    ("statement", "true", "false"),
    [
        (r"-3 - (-5) = #", "2", "-8"),
        (r"-3^2 = #", "-9", "9"),
        (r"2^{-2} \times \sqrt{16} = #", "1", "2"),
        (r"\sqrt[3]{-27} = #", "-3", "3"),
        (r"\sqrt{2} \times \sqrt{8} = #", "4", "4.01"),
        (r"\sqrt{50} \approx #", "7.1", "7.0"),
        (r"\frac{x^{5}}{x^{2}} = #", "x^3", "x^2"),
        (r"35\% \times 1\,200 = #", "420", "42"),
        (r"4 : 6 = #", "2 : 3", "3 : 2"),
        (r"(1 + 1, -3) = #", "(2, -3)", "(-3, 2)"),
        (r"-1\frac{1}{2} \le #", "-1.5", "-2"),
        (r"\text{area} = 3 \times 4 = # \text{ cm}^2", "12", "14"),
        (r"(x + 2)(x - 3) = #", "x^2 - x - 6", "x^2 - 6"),
        (r"x # > 0", "^2", ""),
    ],
)
def test_a_statement_is_judged(statement, true, false):
    assert always_holds(statement.replace("#", true))
    assert not always_holds(statement.replace("#", false))


def test_solutions_are_compared():
    assert same_solutions("-2x < 6", "x > -3") and not same_solutions("-2x < 6", r"x \ge -3")
    assert holds(r"x = \pm 3", x=-3) and not holds(r"x = \pm 3", x=2)


def test_a_figure_is_read():
    (point,) = figure_lines('```coordinate-grid x -5..5 y -5..5\npoint (2, -3) "A1"```', "point")
    assert (point.numbers, point.labels) == ([2, -3], ("A1",))
