import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor_app.domain.errors import InvalidProblem
from tutor_app.formats.markup.html import MAX_DEPTH, text_to_markdown, to_markdown, to_text
from tutor_app.render.markdown import to_markup


@pytest.mark.parametrize(
    ("source", "markdown"),
    [
        ("<p>One</p>\n<p>two\n  words<br>three</p>", "One\n\ntwo words  \nthree"),
        ("<b>bold </b>and <i>it</i> <del>no</del>", "**bold** and *it* ~~no~~"),
        ('<span style="font-weight: 700">a</span> <u>b</u>', "**a** *b*"),
        ("<b>a</b><b>b</b> <b><i>c</i></b>", "**ab** ***c***"),
        ("un<b>(do)</b>ing habl<b>o</b> a<i>b</i>", "un(do)ing habl**o** ab"),
        ("<ul><li>a<ol start=3><li>b</li></ol></li><li>c</li></ul>", "- a\n\n  3. b\n- c"),
        ('<ol type="I"><li>x</li><li>y</li></ol>', "I. x\n\nII. y"),
        ("<blockquote><p>a</p><p>b</p></blockquote>", "> a\n> \n> b"),
        ("Run <code>a*b*c</code>", "Run `a*b*c`"),
        ("<pre>if a:<br>    b('```')</pre>", "````\nif a:\n    b('```')\n````"),
        ("H<sub>2</sub>O, 10<sup>-3</sup>, 2<sup>nd</sup>", "H₂O, 10⁻³, 2nd"),
        ("2<sup>x+1</sup> and V<sub>max</sub>", r"$2^{x+1}$ and V${}_{\text{max}}$"),
        ("<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>", "猫(ねこ)"),
        ('<a href="https://example.org/a">A</a>', "[A](https://example.org/a)"),
        ('<a href="javascript:x()">A</a>', "A"),
        ("a<script>b</script><style>c</style><!-- d --><p hidden>e</p>", "a"),
        ("<html><head><title>t</title></head><body>a</body></html>b", "ab"),
        ("a<b and c<d", "a<b and c<d"),
        ("&lt;b&gt; &amp;amp;", r"<b> \&amp;"),
        ("[[1]](m) and [[2]]", r"[[1]]\(m) and [[2]]"),
    ],
)
def test_markup_becomes_markdown(source, markdown):
    assert to_markdown(source) == markdown


@pytest.mark.parametrize(
    "text",
    ["$5 and $6", "2 * 3 * 4", "2*3", "a_b_c", "___ and ___.", "> 5", "- 3", "1984.", "[x] #1"],
)
def test_harmless_text_is_not_escaped(text):
    assert to_markdown(html.escape(text)) == text_to_markdown(text) == text


@pytest.mark.parametrize(
    ("source", "markdown"),
    [
        (r"Is \( a_1 * b_1 < c \) so?", "Is $a_1 * b_1 < c$ so?"),
        (r"Solve<br>\[ x =<br> <b>2</b> \]", "Solve\n\n$$x = 2$$"),
        ("Take $$x^2$$ and $y$ now", "Take $x^2$ and $y$ now"),
        ("[$]a[/$] [latex]b^2[/latex] [latex]So $c$[/latex]", "$a$ $b^2$ So $c$"),
        (r"2\(\pi\)3 costs $5", r"$2\pi 3$ costs \$5"),
        ("echo $HOME/$USER", r"echo \$HOME/\$USER"),
        ('<img class="equation_image" title="x&lt;3" src="/equation_images/x">', "$x<3$"),
        ('<img src="https://example.org/equation_images/%255Cpi?scale=1">', r"$\pi$"),
        ('<script type="math/tex">x^2</script>', "$x^2$"),
        ("<m:math><m:msqrt><m:mi>x</m:mi></m:msqrt></m:math>", r"$\sqrt{x}$"),
    ],
)
def test_formulas(source, markdown):
    assert to_markdown(source) == markdown


def test_table_keeps_cells_in_their_columns():
    source = "<table><tr><th rowspan=2>a|b<th colspan=2>c<tr><td>\\(x\\)<td>[[1]]</table>"
    assert to_markdown(source) == "| a\\|b | c |  |\n| --- | --- | --- |\n|  | $x$ | [[1]] |"


def test_table_for_layout_is_unwrapped():
    assert to_markdown("<table><tr><td><p>a</p><p>b</p></td><tr><td>c</table>") == "a\n\nb\n\nc"


def test_pictures_and_dropped_media_go_to_the_callbacks():
    seen, dropped = [], []

    def image(address):
        seen.append(address)
        return "my (1).png"

    source = '<img src="data:image/png;base64,AA==" alt="A"><audio src="a.mp3">no audio</audio>'
    assert to_markdown(source, image, dropped.append) == "![A](my%20%281%29.png)"
    assert (seen, dropped) == (["data:image/png;base64,AA=="], ["audio"])


def test_plain_text_for_keys():
    source = "<p>a&nbsp;<b>*b*</b></p><p>x<sup>2</sup> e<sup>2x</sup> \\(y\\)<img src=a></p>"
    assert to_text(source) == "a *b* x² e^2x y"


@pytest.mark.parametrize(
    ("outer", "tag"),
    [("", "div"), ("", "b"), ("", "sup"), ("<math>", "mrow"), ("<pre>", "i"), ("<table>", "span")],
)
def test_deep_nesting_is_refused(outer, tag):
    assert "x" in to_markdown(outer + f"<{tag}>" * (MAX_DEPTH // 2) + "<tr><td>x")
    with pytest.raises(InvalidProblem, match="nested"):
        to_markdown(outer + f"<{tag}>" * 50_000 + "x")


def shown(markdown):
    markup = to_markup(markdown)
    return "".join(html.unescape(re.sub("<[^>]*>", "", markup.html)).split()), markup.objects


SIGNS = st.lists(st.sampled_from([*"*_`~[]()!#>-+.|&<\\$ 1a\n:=", "amp;", "**", "__"]), max_size=12)
LITERALS = SIGNS.map("".join).filter(lambda text: "".join(text.split()) == to_words(text))


def to_words(text):
    return "".join(to_text(html.escape(text)).split())


@settings(max_examples=400)
@given(LITERALS)
def test_literal_text_is_shown_as_typed(text):
    assert shown(text_to_markdown(text)) == ("".join(text.split()), ())


@settings(max_examples=400)
@given(st.lists(st.tuples(st.sampled_from(["b", "i", "s", "span", "p", "code"]), LITERALS)))
def test_formatting_never_adds_or_loses_characters(pieces):
    source = "".join(f"<{tag}>{html.escape(text)}</{tag}>" for tag, text in pieces)
    words, formulas = shown(to_markdown(source))
    assert formulas or words == "".join("".join(text for _, text in pieces).split())
