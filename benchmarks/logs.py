"""How long a million answers take to read, in each layout: `python -m benchmarks.logs`."""

import random
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from tutor_app.formats.logs.answer_log import read_log

ANSWERS, ALLOWED_SECONDS = 1_000_000, 3.0
ASSISTMENTS = (
    "order_id,assignment_id,user_id,assistment_id,problem_id,original,correct,attempt_count,"
    "ms_first_response,tutor_mode,answer_type,sequence_id,student_class_id,position,type,"
    "base_sequence_id,skill_id,skill_name,teacher_id,school_id,hint_count,hint_total,overlap_time,"
    "template_id,answer_id,answer_text,first_action,bottom_hint,opportunity,opportunity_original"
)
DATASHOP = (
    "Row,Anon Student Id,Problem Hierarchy,Problem Name,Problem View,Step Name,Step Start Time,"
    "First Transaction Time,Correct Transaction Time,Step End Time,Step Duration (sec),"
    "Correct Step Duration (sec),Error Step Duration (sec),Correct First Attempt,Incorrects,Hints,"
    "Corrects,KC(Default),Opportunity(Default)"
)


def drawn(count: int) -> Iterator[tuple[int, int, int, int, datetime]]:
    """Row, learner, problem, outcome and time."""
    rng, start = random.Random(0), datetime(2024, 9, 13)
    for row in range(count):
        who, what = rng.randrange(count // 100), rng.randrange(count // 50)
        yield row, who, what, rng.randrange(2), start + timedelta(seconds=7 * row)


def own(spelling: str, count: int) -> Iterator[str]:
    yield "learner,problem,correct,skills" + ",time" * bool(spelling)
    for _, who, what, right, when in drawn(count):
        stamp = when.strftime("," + spelling) if spelling else ""
        yield f"u{who},p{what},{right},s{what % 120};s{what % 7}{stamp}"


def assistments(count: int) -> Iterator[str]:
    yield ASSISTMENTS
    for row, who, what, right, _ in drawn(count):
        typed = '"1,250"' if row % 50 == 0 else row % 97
        yield (
            f"{33000000 + row},277618,{who},33139,{what},1,{right},1,{row % 40000},tutor,algebra,"
            f"5948,13241,126,MasterySection,5948,{what % 120},Skill {what % 120},22763,73,0,3,"
            f"{row % 40000},30799,,{typed},0,,1,1"
        )


def datashop(count: int) -> Iterator[str]:
    yield DATASHOP.replace(",", "\t")
    for row, who, what, right, when in drawn(count):
        times = f"{when}.0\t" * 4
        yield (
            f"{row}\tstu_{who:010x}\tUnit {what // 900}, Section 1\tP{what // 9}\t1\tR{what % 9}C1"
            f"\t{times}12\t12\t\t{right}\t0\t0\t1\tskill {what % 120}~~skill {what % 7}\t1~~1"
        )


def pybkt(count: int) -> Iterator[str]:
    yield "order_id,user_id,skill_name,correct"
    for row, who, what, right, _ in drawn(count):
        yield f"{row},{who},Skill {what % 120},{right}"


def three_lines(count: int) -> Iterator[str]:
    rng = random.Random(0)
    for _ in range(count // 50):
        yield "50"
        for most in (120, 2):
            yield "".join(f"{rng.randrange(most)}," for _ in range(50))


def moodle(count: int) -> Iterator[str]:
    rng = random.Random(0)
    questions = "".join(f",Q. {number + 1} /2.00" for number in range(20))
    yield f"Last name,First name,Email address,State,Time taken,Grade/40.00{questions}"
    for who in range(count // 20):
        marks = [rng.randrange(3) for _ in range(20)]
        written = ",".join(f"{mark}.00" for mark in (sum(marks), *marks))
        yield f"{who},Learner,{who}@example.org,Finished,12 mins,{written}"


def seconds_to_read(lines: Callable[[int], Iterator[str]], count: int) -> float:
    """Of processor time."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "log.csv")
        path.write_text("\n".join(lines(count)), encoding="utf-8")
        start = time.process_time()
        if len(read_log(path).correct) != count:
            raise SystemExit(f"Not all of {count:,} answers were read.")
        return time.process_time() - start


def main() -> None:
    layouts = {
        "own, no times": partial(own, ""),
        "own, ISO times": partial(own, "%Y-%m-%dT%H:%M:%S"),
        "own, US times": partial(own, "%m/%d/%Y %I:%M:%S %p"),
        "ASSISTments": assistments,
        "DataShop": datashop,
        "pyBKT": pybkt,
        "three lines": three_lines,
        "Moodle gradebook": moodle,
    }
    for name, lines in layouts.items():
        # The first size only loads the modules.
        _, tenth, whole = (seconds_to_read(lines, ANSWERS // part) for part in (1000, 10, 1))
        print(
            f"{name:<18}{ANSWERS:>10,} in {whole:.2f} s, {whole / ALLOWED_SECONDS:.0%} of the "
            f"{ALLOWED_SECONDS:g} s allowed, {whole / tenth:.1f}× the time of a tenth"
        )


if __name__ == "__main__":
    main()
