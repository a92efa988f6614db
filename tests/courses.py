"""A small course, each of whose units rests on the one before."""

from tutor_app.domain.bank import Bank
from tutor_app.domain.problem import Kind, Problem
from tutor_app.formats.banks.result import ReadBank

UNITS = {
    "Counting": ("ones", "tens"),
    "Sums": ("adding", "taking away"),
    "Tables": ("doubling", "trebling"),
}
PROBLEMS = tuple(
    Problem(
        f"In {skill}, what follows {number}?",
        Kind.NUMBER,
        id=f"{skill} {number}",
        answer=str(number + 1),
        hints=("Count on.",),
        skills=(skill,),
        unit=unit,
    )
    for unit, skills in UNITS.items()
    for skill in skills
    for number in range(20)
)
TEACHING = {
    "prerequisites": {
        "adding": ["ones"],
        "taking away": ["adding", "tens"],
        "doubling": ["adding"],
        "trebling": ["doubling"],
    },
    "lessons": {"ones": "Say the **next** number.", "adding": "Put them together."},
}


def small_course():
    return ReadBank(Bank("Course", PROBLEMS, **TEACHING), "test", ("here",) * len(PROBLEMS))
