"""How long marking takes: on usual answers, on the worst that can be typed, and on the first call.

Times are processor time, each against the 5 ms that marking is allowed. Caches are emptied before
every call, so each is timed as a learner's first try at a new problem.
"""

import csv
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor_app.domain.marking import check, mark, mark_response, variant_count
from tutor_app.domain.problem import Choice, Kind, Misconception, Problem, Variable
from tutor_app.domain.showing import show

ALLOWED_MS = 5.0
CASES = Path(__file__).parent.parent / "tests" / "cases" / "answers.csv"
KEYS = [
    ("number", "9.8 ± 0.1 m/s^2", "Convert 980 cm/s² to m/s²."),
    ("text", "{*}carbon{*}dioxide|CO2", "Which gas?"),
    ("expression", "2x+2", "Simplify $x + x + 2$."),
    ("expression", "sqrt(x)+sin(x)", "What is it?"),
    ("expression", "x^2+y^2=25", "What is it?"),
    ("expression", "x=1 or x=sqrt(2) or x=3", "Solve it."),
    ("expression", "x < -2 or x >= 3", "Solve it."),
    ("expression", "x = 2, y = -1", "Solve them."),
    ("expression", "x^2 + sin(x) + C", "Integrate."),
    ("text", "2H2 + O2 -> 2H2O", "Balance it."),
    ("text", "1, 2, 3, 6", "List the factors of 6."),
    ("text", "2 x 2 x 3", "Write 12 as a product of primes."),
    ("text", "photosynthesis", "Name the process."),
]
PIECES = r"""9 ( ) - x x+ x* x/ x^ 9^ √ | ! sinx+ √x+ x^x+ 1/x+ x^(1/3)+ ±x x=x, x< 1,0 1/
    0.(9) 9e999+ \frac{ { m/ km cm² 1h ½ ² ﷺ é ́ carbon +0 +0√x +x-x (x+1)
    +0(x+1)^9 1, 1= 9^99* H+"""
FIRST_CALL = """
import time
start = time.process_time()
from tutor_app import mark
loaded = time.process_time()
mark({!r}, {!r}, {!r})
print(1000 * (loaded - start), 1000 * (time.process_time() - loaded))
"""


def caches() -> list[Callable[[], None]]:
    modules = [module for name, module in sys.modules.items() if name.startswith("tutor_app.")]
    found = {item for m in modules for item in vars(m).values() if hasattr(item, "cache_clear")}
    return [function.cache_clear for function in found]


def cold_ms(work: Callable[[], object], repeats: int = 3) -> float:
    times = []
    for _ in range(repeats):
        for clear in CACHES:
            clear()
        start = time.process_time()
        work()
        times.append(1000 * (time.process_time() - start))
    return min(times)


CACHES = caches()


def hostile_answers(key: str) -> list[str]:
    rng, pieces = random.Random(0), PIECES.split()
    answers = [piece * 1_000_000 for piece in "9(x "]
    for piece in pieces:
        for count in (8, 18, 24, 36, 48, 72, 130, 390, 990):
            answers += [piece * count + "1", "1 " + piece * count, key + piece * count]
    return answers + ["".join(rng.choices(pieces, k=rng.randrange(60))) for _ in range(300)]


def bank(size: int, templates: bool) -> list[Problem]:
    """All keys differ, so that no cache helps."""
    if templates:
        return [
            Problem(
                "What is <<a>>/<<b>> + 1/<<c>>?",
                Kind.NUMBER,
                answer="<<a/b + 1/c>>",
                form=("lowest terms",),
                misconceptions=(Misconception("<<(a+1)/(b+c)>>"),),
                variables=(
                    Variable("a", f"1..{n + 2}"),
                    Variable("b", "2..9"),
                    Variable("c", "2..9"),
                ),
                conditions=("gcd(a, b) = 1",),
            )
            for n in range(size)
        ]
    return [
        problem
        for n in range(size // 4)
        for problem in (
            Problem("?", Kind.NUMBER, answer=f"{n}.5 cm"),
            Problem("?", Kind.TEXT, answer=f"word {n}|other"),
            Problem("?", Kind.EXPRESSION, answer=f"{n}x^2 + 3(x - 1)"),
            Problem("?", Kind.CHOICE, choices=tuple(Choice(f"{n + k}", k == 0) for k in range(4))),
        )
    ]


def report(name: str, ms: float) -> None:
    print(f"{name:58} {ms:6.2f} ms  {ms / ALLOWED_MS:5.2f} of the limit")


def main() -> None:
    with CASES.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    usual = [cold_ms(partial(mark, row["kind"], row["key"], row["answer"])) for row in rows]
    report(f"median of {len(usual)} usual answers", statistics.median(usual))
    report("slowest usual answer", max(usual))

    for kind, key, question in KEYS:
        showing = show(Problem(question, Kind(kind), answer=key), 0)
        answers = hostile_answers(key)
        ms, answer = max((cold_ms(partial(mark_response, showing, a)), a) for a in answers)
        report(f"slowest of {len(answers)} for {key[:18]}: {answer[:14]!a:.16}", ms)

    for case in [("number", "24 cm", "0.24 m"), ("text", "é", "É"), ("expression", "√x", "x^.5")]:
        script = FIRST_CALL.format(*case)
        runs = [subprocess.check_output([sys.executable, "-c", script]).split() for _ in range(3)]
        loading, call = (min(map(float, column)) for column in zip(*runs, strict=True))
        report(f"first {case[0]} in a process, after {loading:.0f} ms of imports", call)

    for name, work, templates in [
        ("check 10,000 plain problems", check, False),
        ("check 10,000 templates", check, True),
        ("count the variants of 10,000 templates", variant_count, True),
    ]:
        problems = bank(10_000, templates)
        print(f"{name:58} {cold_ms(partial(list, map(work, problems)), 1) / 1000:6.2f} s")


if __name__ == "__main__":
    main()
