"""A line is known by two of its points, read from an equation, a figure or the words."""

import re
from dataclasses import dataclass
from fractions import Fraction

from tests.problem_banks.shown import figure_lines, formulas, from_signed, holds, letters_in, value

POINT = re.compile(r"\((-?[\d.]+), (-?[\d.]+)\)")
ORIGIN = (Fraction(0), Fraction(0))
TRIES = sorted({Fraction(n, d) for n in range(-60, 61) for d in (1, 2, 3, 4, 5)})


def search(test):
    return next(filter(test, TRIES))


@dataclass(frozen=True)
class Line:
    start: tuple
    end: tuple

    @classmethod
    def of(cls, equation):
        left, right = equation.strip("$").split("=")

        def height(x):
            low, high = (value(f"{left} - ({right})", x=x, y=y) for y in (0, 1))
            return low / (low - high)

        return cls(*((Fraction(x), height(x)) for x in (0, 1)))

    @classmethod
    def sloping(cls, point, gradient):
        return cls(point, (point[0] + 1, point[1] + gradient))

    def at(self, x):
        (a, b), (c, d) = self.start, self.end
        return (b * (c - x) + d * (x - a)) / (c - a)

    def where(self, y):
        return Line(self.start[::-1], self.end[::-1]).at(y)

    def has(self, point):
        return self.at(point[0]) == point[1]

    def turned(self):
        """A quarter turn about the origin."""
        return Line(*((-y, x) for x, y in (self.start, self.end)))

    def moved_to(self, point):
        return Line.sloping(point, self.gradient)

    @property
    def gradient(self):
        return self.at(1) - self.at(0)

    def __str__(self):
        return f"y = ({self.gradient})x + ({self.at(0)})"


def points_in(text):
    return [tuple(map(Fraction, pair)) for pair in POINT.findall(text)]


def points(shown):
    """Those in the words, then those in the figure."""
    return points_in(shown.question)


def marked(shown, label):
    return next(tuple(point.numbers) for point in shown.figure("point") if label in point.labels)


def lines_in(text):
    written = [*formulas(text), *(graph.text for graph in figure_lines(text, "graph"))]
    equations = [each.removesuffix("dashed") for each in written if "=" in each]
    return [Line.of(each) for each in equations if letters_in(each) == {"x", "y"}]


def line(shown):
    return (lines_in(shown.question) or [joining(shown)])[0]


def joining(shown):
    return Line(*points(shown)[:2])


def tabled(shown):
    """The line through the first and last columns of a table."""
    rows = [re.findall(r"-?\d+", row) for row in shown.text.splitlines() if row.startswith("| ")]
    columns = [tuple(map(Fraction, column)) for column in zip(*rows, strict=True)]
    assert all(map(Line(*columns[:2]).has, columns))
    return Line(columns[0], columns[-1])


def pair(x, y):
    return f"({x}, {y})"


def shared(*places):
    """The letter and number of the upright or level line through these points."""
    (equation,) = (
        (letter, values[0])
        for letter, values in zip("xy", zip(*places, strict=True), strict=True)
        if len(set(values)) == 1
    )
    return equation


def fixed(shown, letter):
    """The numbers in equations such as x = 3."""
    return [value(each[4:]) for each in shown.formulas if each.startswith(f"{letter} = ")]


def fourth_corner(shown):
    corners = points(shown)[:3]
    return pair(*(min(values, key=values.count) for values in zip(*corners, strict=True)))


def quadrant(point):
    return f"{'top' if point[1] > 0 else 'bottom'} {'right' if point[0] > 0 else 'left'}"


def true_of(solver):
    """A statement must fit a line in the question or its solution, or a number in either."""

    def cases(shown):
        solution = solver(shown)
        said = " ".join(
            [shown.question, *shown.choices, f"${solution}$" * (not callable(solution))]
        )
        lines = lines_in(said)
        if solver is SOLVERS["relate-lines"]:
            lines += [
                each.moved_to((0, c))
                for each in (lines[0], lines[0].turned(), Line.sloping(ORIGIN, -lines[0].gradient))
                for c in range(9)
            ]
        numbers = [Fraction(n) for n in re.findall(r"-?\d+(?:/\d+)?", said)]
        known = {
            "m": [each.gradient for each in lines] or numbers,
            "c": [each.at(0) for each in lines] or numbers,
        }

        def fits(statement):
            letters = letters_in(statement)
            if len(letters) == 1:
                (letter,) = letters
                return any(
                    holds(statement, **{letter: n}) for n in known.get(letter, [0, *numbers])
                )
            return any(
                all(
                    holds(statement, x=x, y=each.at(x), m=each.gradient, c=each.at(0))
                    for x in (2, 7)
                )
                for each in lines or [Line(ORIGIN, (1, 1))]
            )

        return fits

    return cases


SOLVERS = {
    "read": lambda shown: pair(*marked(shown, "A")),
    "which-letter": lambda shown: lambda choice: marked(shown, choice[-1]) == points(shown)[0],
    "sort-corners": lambda shown: lambda point, part: quadrant(value(point)) == part,
    "move-robot": from_signed(lambda x, y, left, down: pair(x - left, y - down)),
    "corner-rectangle": fourth_corner,
    "mirror-point": from_signed(lambda x, y: pair(x, -y)),
    "middle-point": from_signed(
        lambda a, b, c, d: pair(search(lambda x: x - a == c - x), search(lambda y: y - b == d - y))
    ),
    "height": lambda shown: line(shown).at(shown.signed[-1]),
    "table-fill": lambda shown: [line(shown).at(x) for x in shown.signed[-3:]],
    "across-graph": lambda shown: line(shown).where(shown.signed[0]),
    "pick-on-line": lambda shown: lambda choice: line(shown).has(value(choice)),
    "unknown-across": lambda shown: line(shown).where(shown.signed[0]),
    "crossing-across": lambda shown: pair(line(shown).where(0), 0),
    "taxi-graph": lambda shown: line(shown).where(shown.numbers[-1]),
    "odd-one-out": lambda shown: next(
        pair(x, line(shown).at(x)) for x, y in points(shown) if not line(shown).has((x, y))
    ),
    "name": lambda shown: shared(*points(shown)),
    "tick-on-line": lambda shown: lambda choice: value(choice)[1] == shown.signed[0],
    "meet-two": lambda shown: pair(*fixed(shown, "x"), *fixed(shown, "y")),
    "through-one": lambda shown: shared(
        points(shown)[0],
        (shown.signed[0], 99) if "vertical" in shown.words else (99, shown.signed[1]),
    ),
    "parallel-axis": from_signed(lambda below: shared((0, -below), (1, -below))),
    "gap-between": from_signed(lambda a, b: len(range(int(a), int(b)))),
    "mirror-line": lambda shown: (
        "x",
        search(lambda x: x - points(shown)[0][0] == points(shown)[1][0] - x),
    ),
    "fence-area": from_signed(
        lambda a, c, b, d: sum(1 for _ in range(int(a), int(c)) for _ in range(int(b), int(d)))
    ),
    "slope": lambda shown: joining(shown).gradient,
    "order-steep": lambda shown: (
        lambda item: next(
            Line.of(graph.text.removesuffix("dashed")).gradient
            for graph in shown.figure("graph")
            if item[-1] in graph.labels
        )
    ),
    "tank-rate": lambda shown: -joining(shown).gradient,
    "step-along": lambda shown: pair(
        x := marked(shown, "A")[0] + shown.signed[1],
        Line.sloping(marked(shown, "A"), shown.signed[0]).at(x),
    ),
    "between": lambda shown: joining(shown).gradient,
    "rows-gradient": lambda shown: tabled(shown).gradient,
    "plant-growth": from_signed(lambda b, a, d, c: Line((a, b), (c, d)).gradient),
    "missing-height": from_signed(
        lambda a, b, c, m: search(lambda k: Line((a, b), (c, k)).gradient == m)
    ),
    "gradient": lambda shown: line(shown).gradient,
    "cuts-plain": lambda shown: pair(0, line(shown).at(0)),
    "intercept": lambda shown: str(line(shown).at(0)),
    "both-turned": lambda shown: (line(shown).gradient, line(shown).at(0)),
    "pick-picture": lambda shown: lambda choice: lines_in(choice) == [line(shown)],
    "plumber-call": lambda shown: line(shown).gradient,
    "build": lambda shown: str(Line.sloping(points(shown)[0], shown.signed[0])),
    "drawn": lambda shown: str(joining(shown)),
    "rows-equation": lambda shown: str(tabled(shown)),
    "constant-find": from_signed(lambda m, a, b: search(lambda c: m * a + c == b)),
    "candle-burn": from_signed(lambda tall, burnt: str(Line((0, tall), (1, tall - burnt)))),
    "hire-bike": from_signed(lambda b, a, d, c: str(Line((a, b), (c, d)))),
    "alongside-gradient": lambda shown: line(shown).gradient,
    "pick-parallel": lambda shown: lambda choice: Line.of(choice).gradient == line(shown).gradient,
    "beside": lambda shown: str(line(shown).moved_to(points(shown)[0])),
    "square": lambda shown: line(shown).turned().gradient,
    "turn-fraction": from_signed(lambda m: Line.sloping(ORIGIN, m).turned().gradient),
    "relate-lines": lambda shown: (
        lambda other, word: (
            word
            == {
                line(shown).gradient: "parallel",
                line(shown).turned().gradient: "perpendicular",
            }.get(Line.of(other).gradient, "neither")
        )
    ),
    "crosswise-point": lambda shown: str(line(shown).turned().moved_to(points(shown)[0])),
}

FIRST_STEPS = {
    "read": lambda shown: marked(shown, "A"),
    "name-upright": lambda shown: (
        pair(*points(shown)[0]),
        "{} = {}".format(*shared(*points(shown))),
    ),
    "name-level": lambda shown: (
        pair(*points(shown)[0]),
        "{} = {}".format(*shared(*points(shown))),
    ),
    "slope": lambda shown: tuple(b - a for a, b in zip(*points(shown)[:2], strict=True)),
    "gradient-divide": lambda shown: (str(line(shown)),),
    "drawn-rising": lambda shown: (joining(shown).at(0), joining(shown).gradient),
    "hire-bike": from_signed(lambda b, a, d, c, hours: (Line((a, b), (c, d)).at(hours),)),
    "square-whole": lambda shown: (line(shown).gradient,),
    "beside-point": lambda shown: (line(shown).gradient,),
}
CASES = {start: true_of(solver) for start, solver in SOLVERS.items()}
LESSON_CASES = {
    "points on a line": [{"x": 4, "y": 7}],
    "horizontal and vertical lines": [{"x": 3, "y": -2}, {"x": 0, "y": 0}],
    "gradient and intercept": [{"x": 5, "y": -7, "m": -2, "c": 3}],
    "finding the equation of a line": [{"x": 7, "y": 26, "m": 3, "c": 5}],
    "parallel and perpendicular lines": [{"x": 9, "y": 25}, {"x": 9, "y": 29}],
}
