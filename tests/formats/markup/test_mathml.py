from xml.etree.ElementTree import fromstring

import pytest
from latex2mathml.converter import convert

from tutor_app.formats.markup.mathml import to_latex

X, TWO = "<mi>x</mi>", "<mn>2</mn>"


@pytest.mark.parametrize(
    ("mathml", "latex"),
    [
        (f"<mfrac>{X}{TWO}</mfrac><mo>×</mo><mn>1,5</mn>", r"\frac{x}{2}\times 1{,}5"),
        (f"<mroot>{X}<mn>3</mn></mroot>", r"\sqrt[3]{x}"),
        (f"<msubsup>{X}<mi>i</mi>{TWO}</msubsup>", "x_{i}^{2}"),
        (f"<msup><msup>{X}{TWO}</msup>{TWO}</msup>", "{x^{2}}^{2}"),
        (f"<mi>sin</mi><mo>&#x2061;</mo><mfenced>{X}{TWO}</mfenced>", r"\sin \left(x,2\right)"),
        (f"<munderover><mo>∑</mo>{X}{TWO}</munderover>", r"\sum_{x}^{2}"),
        (f"<mover>{X}<mo>¯</mo></mover>", r"\overline{x}"),
        ("<mn>5</mn><mtext> % of $</mtext><mi>km</mi>", r"5\text{ }\%\text{ of }\$\mathrm{km}"),
        (
            f"<mo>[</mo><mtable><mtr><mtd>{X}</mtd><mtd>{TWO}</mtd></mtr></mtable><mo>]</mo>",
            r"\left[\begin{matrix}x & 2\end{matrix}\right]",
        ),
        (f"<mmultiscripts><mi>C</mi><mprescripts/><none/>{TWO}</mmultiscripts>", "{}^{2}{C}"),
        (f'<semantics>{X}<annotation encoding="application/x-tex">y</annotation></semantics>', "y"),
        (f'<semantics>{X}<annotation encoding="ASCII">y</annotation></semantics>', "x"),
        (f"<mfrac>{X}</mfrac>", r"\frac{x}{}"),
    ],
)
def test_mathml_becomes_latex_that_can_be_drawn(mathml, latex):
    assert to_latex(fromstring(f"<math>{mathml}</math>")) == latex
    assert "\\" not in convert(latex)
