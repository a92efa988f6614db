"""Problems that teach, for the session's, the window's and the page's tests."""

from tutor_app.domain.problem import Kind, Misconception, Problem

ADDED = Misconception("25/3", "You added the 5. Undo it instead.", "adding instead of undoing")
EQUATION = Problem(
    "Solve $3t + 5 = 38$.",
    Kind.NUMBER,
    "eq",
    answer="11",
    skills=("equations",),
    misconceptions=(ADDED,),
    hints=("Undo the adding first.", "Then divide."),
    commentary="Take 5 from both sides, then divide by 3.",
    steps=(
        Problem("What is $38 - 5$?", Kind.NUMBER, answer="33", hints=("Count back five.",)),
        Problem("What do you divide by?", Kind.NUMBER, answer="3"),
    ),
)
IN_PARTS = Problem(
    "A box holds 6 eggs. (a) How many in 2 boxes?",
    Kind.NUMBER,
    "eggs",
    answer="12",
    skills=("eggs",),
    steps=(
        Problem("(b) How many in 5?", Kind.NUMBER, answer="30"),
        Problem("(c) How many in 7?", Kind.NUMBER, answer="42"),
    ),
    in_parts=True,
)
LESSONS = {"equations": "Do the **same** to both sides."}
