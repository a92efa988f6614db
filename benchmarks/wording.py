"""How well wording alone recovers the skills of tagged banks, and how long grouping takes.

Each bank is imported shuffled, without its tags, topics and units. Agreement with the tags is
adjusted mutual information: 0 is chance, and 1 is the same grouping.
"""

import argparse
import random
import time
import tracemalloc
from dataclasses import replace
from pathlib import Path

from tutor_app.domain.bank import BankType
from tutor_app.domain.problem import Kind, Problem
from tutor_app.estimator.scores import adjusted_mutual_information
from tutor_app.services.fitting.provisional import provisional_groups
from tutor_app.services.importing.banks import read_file
from tutor_app.services.shipped import shipped_folder
from tutor_app.services.tutor import IN_MEMORY, Tutor


def measure(path, question_only, names):
    read = read_file(path)
    tags = {str(index): ";".join(each.skills) for index, each in enumerate(read.bank.problems)}
    hidden = [
        Problem(each.question, Kind.NUMBER, str(index), answer="1")
        if question_only
        else replace(each, id=str(index), skills=(), topic="", unit="")
        for index, each in enumerate(read.bank.problems)
    ]
    random.Random(0).shuffle(hidden)
    with Tutor(IN_MEMORY) as tutor:
        bank = replace(read.bank, problems=tuple(hidden))
        report = tutor.apply_import(tutor.plan_import(replace(read, bank=bank)))
        found, units = tutor.problem_skills(), tutor.bank_models.current(report.bank_id).units
    agreement = adjusted_mutual_information(
        [tags[i] for i in found], [g for (g,) in found.values()]
    )
    counts = len(found), len(set(tags.values())), len(units), len(set(units.values()) - {""})
    print(f"| {path.stem} | {' | '.join(map(str, counts))} | {agreement:.3f} |")
    for unit in dict.fromkeys(units.values()) if names else ():
        print(f"    {unit}: {'; '.join(name for name in units if units[name] == unit)}")
    return hidden


def time_grouping(problems, size):
    """Each problem is one of these with a few words of another, so that no two are the same."""
    rng = random.Random(0)
    many = [
        replace(each, question=f"{each.question} {rng.choice(problems).question[-30:]}")
        for each in rng.choices(problems, k=size)
    ]
    began = time.process_time()
    groups = provisional_groups(many, [()] * size, BankType.SKILLS, found=False)
    seconds = time.process_time() - began
    tracemalloc.start()
    provisional_groups(many, [()] * size, BankType.SKILLS, found=False)
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    print(f"{size:,} problems: {len(set(groups))} groups, {seconds:.1f} s, {megabytes:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("banks", nargs="*", type=Path, help="by default, those that ship")
    parser.add_argument("--question-only", action="store_true", help="hide keys and hints too")
    parser.add_argument("--names", action="store_true", help="list the units and their groups")
    parser.add_argument("--sizes", nargs="*", type=int, default=[], help="time banks this large")
    options, problems = parser.parse_args(), []
    print("| Bank | Problems | Sets of tags | Groups | Units | Agreement |\n" + "| --- " * 6 + "|")
    for path in options.banks or sorted(shipped_folder("problem_banks").glob("*.toml")):
        problems += measure(path, options.question_only, options.names)
    for size in options.sizes:
        time_grouping(problems, size)


if __name__ == "__main__":
    main()
