"""Problems that are wider than a phone, in each way that a bank can be."""

from tests.gui.kinds import choices
from tutor_app.domain.problem import Gap, Kind, Pair, Problem

SUM = "+".join(f"{n}x^{{{n}}}" for n in range(2, 14))
PRODUCT = "".join(f"(x+{n})" for n in range(1, 9))
WORD = "Donaudampfschifffahrtsgesellschaftskapitänswitwe"
PHRASE = "the mitochondrial inner wall"
FORMULAS = [
    f"${tex}$"
    for tex in (
        f"y = {SUM}",
        PRODUCT,
        rf"\frac{{{SUM}}}{{{PRODUCT}}}",
        rf"\sqrt{{{SUM}}}",
        rf"2\left({SUM}\right)^2",
        r"\text{the number of apples that are left in the basket} = 3",
        rf"\begin{{aligned}} f(x) &= {SUM} \\ &= {PRODUCT} \end{{aligned}}",
        rf"|x| = \begin{{cases}} {SUM} & \text{{if it is positive}} \\ 0 & x < 0 \end{{cases}}",
        r"\{" + ", ".join(map(str, range(100, 120))) + r"\}",
        "3." + "1415926535" * 5,
    )
]
MATRIX = r"$\begin{pmatrix}" + "&".join(map(str, range(1000, 1014))) + r"\end{pmatrix}$"
PICTURES = {"wide.svg": b'<svg xmlns="http://www.w3.org/2000/svg" width="900" height="90"/>'}


def table(*rows):
    lines = [rows[0], "-" * len(rows[0]), *rows[1:]]
    return "\n".join(f"|{'|'.join(line)}|" for line in lines)


TEXTS = [
    *FORMULAS,
    f"{WORD} `{WORD}`",
    f"```\nfor each in range(10):\n    print(each, 'and a long line of code', {WORD})\n```",
    table([f"Month {n}" for n in range(12)], [f"{n}000" for n in range(12)]),
    table(["Word", "Formula", "Picture"], [WORD, FORMULAS[0], "![A bar](wide.svg)"]),
    f"> - {FORMULAS[1]}\n>   - ![A bar](wide.svg)",
]
FACTORS = Problem(
    "Factorise $x^2+5x+6$.", Kind.CHOICE, choices=choices("$(x+2)(x+3)$", "$(x+2)(x+4)$")
)
_GAPS = (
    Gap(Kind.NUMBER, "123456789.125"),
    Gap(Kind.TEXT, WORD),
    Gap(Kind.CHOICE, choices=choices(PHRASE, "W" * 28)),
    Gap(Kind.CHOICE, choices=choices(*FORMULAS[:2])),
)
PROBLEMS = [
    FACTORS,
    *(
        Problem(text, Kind.CHOICE, choices=choices(text, "no"), commentary=text, hints=(text,))
        for text in TEXTS
    ),
    *(Problem("Say it.", Kind.SELF_GRADED, answer=text) for text in TEXTS[::4]),
    Problem("Order them.", Kind.ORDERING, items=tuple(TEXTS)),
    Problem("Match.", Kind.MATCHING, pairs=tuple(map(Pair, TEXTS, reversed(TEXTS)))),
    Problem("Match.", Kind.MATCHING, pairs=(Pair(WORD, PHRASE), Pair("a", "W" * 28))),
    Problem("Spell it.", Kind.TEXT, answer=f"{WORD} {PHRASE}"),
    Problem("Expand it.", Kind.EXPRESSION, answer=SUM.replace("{", "").replace("}", "")),
    Problem("[[1]], [[2]], [[3]] and [[4]]", Kind.GAPS, gaps=_GAPS),
    Problem(table("abcd", [f"[[{n}]]" for n in range(1, 5)]), Kind.GAPS, gaps=_GAPS),
    Problem(
        table("x123", ["y", "[[1]]", "[[2]]", "[[3]]"]),
        Kind.GAPS,
        gaps=(Gap(Kind.NUMBER, "12"),) * 3,
    ),
]
