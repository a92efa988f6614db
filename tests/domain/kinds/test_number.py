import pytest

from tests.domain.asking import answered, table, typed
from tutor_app.domain.errors import InvalidProblem
from tutor_app.domain.marking import check, key_text, mark, right_response
from tutor_app.domain.problem import Misconception
from tutor_app.domain.showing import show

NUMERALS = r"""
    1/2 :: right :: ½ :: 1⁄2 :: ¹⁄₂ :: 1∕2 :: 1÷2 :: (1/2) :: 0,5 :: ,5 :: 50% :: 5e-1 :: -1/-2
    1/2 :: right :: \frac{1}{2} :: $\dfrac12$ :: 0.5. :: 00.500 :: １／２ :: ٠٫٥ :: ०.५ :: 1.5/3
    1/2 :: wrong :: 0.5% :: 2/1 :: -1/2 :: 0.5000000000000000001
    1/2 :: unreadable :: 1/2/1 :: 1//2 :: / :: . :: half :: 0.5.0 :: 1:2 :: 1/0 :: inf :: 0x1 :: 1_0
    -3/2 :: right :: -1½ :: −1 ½ :: -1\frac{1}{2} :: \frac{-3}{2} :: (-1.5) :: - 1.5 :: ー１．５
    -3/2 :: right :: -(3/2) :: minus 1.5 :: -1 and 1/2 :: (-3)/2 :: —1,5 :: ‐1.5
    3/2 :: right :: -\frac{-3}{2}
    3/2 :: unreadable :: 1-1/2 :: 1+1/2 :: --1.5 :: ±1.5 :: 1.5 ± 9 :: 1..2 :: 1 1/0
    $$\frac{-23}{40}$$ :: right :: -23/40 :: -0.575
    1/3 :: right :: 0.(3) :: 0.333... :: 0.33… :: 0.\overline{3} :: 0.3̅
    0.33 (2 d.p.) :: right :: 0.33 :: .33 to 2dp :: 0.33 (2 s.f.)
    66 in :: unreadable :: 5'6
    12 :: unreadable :: 12 twelfths :: 12 thirty :: 12 grand
    1/6 :: right :: 0.1(6) :: 0.1666...
    1/3 :: wrong :: 0.3333333333333333 :: 33%
    1234567.5 :: right :: 1.234.567,5 :: 1 234 567,5 :: 1'234'567.5 :: 12,34,567.5 :: 1234567,5
    1234567.5 :: unreadable :: 1,234,567,5 :: 12,3456,7.5 :: 1 23 4567.5
    0.125 :: right :: 0,125 :: 1/8 :: ⅛
    1100 :: right :: 1,100 :: 1 100 :: 1 100 :: 1.1e3 :: 1.1 x 10^3 :: 1.1·10³ :: 11*10**2
    1100 :: right :: 1.1\times10^{3} :: 1,1E+3 :: 1.1 thousand :: 1{,}100
    23 :: unreadable :: 2 3 :: 2³ :: 2(3) :: (2)3 :: 2_3 :: 2₃
    100 :: right :: 10² :: 10^2
    3000000 :: right :: 3 million :: 3 Millionen :: 300万 :: 3 million people :: 3 млн
    3 :: right :: x = 3 :: x=3 :: 3 = x :: =3 :: ≈3 :: answer = 3 :: 3 apples :: 3個 :: 3 red cars
    3 :: right :: 3 cm :: $3 :: 3 € :: 3 square units :: 3 km/h :: 3 m² :: 3° :: 3 times
    3 :: wrong :: 3 thousand :: 3 dozen :: 3% :: 3 percent :: 3万 :: 3 Million. :: 3 billion
    3 :: unreadable :: 3 or 4 :: 3, 4 :: 3 or four :: 3 or more :: 3 and a half :: 3 fifths :: 3?
    3 :: wrong :: 3 tenths :: 3 BC
    3 :: unreadable :: 3 squared :: 3x :: 3k :: 3π :: 3! :: not 3 :: >3 :: x < 3 :: 3 maybe :: 3以上
    3 :: unreadable :: 3-4 :: 3 cm or 4 cm :: 3 cm 4 cm :: x = 3 = 4 :: 3 oder 4 :: 3 pi
    3 :: right :: 1+2 = 3 :: It is 3 :: 2x = 6, x = 3
    3 :: unreadable :: 2x = 3 :: x = 2, x = 3 :: 1+1 = 2 or 1+2 = 3 :: It is not 3
    3 :: unreadable :: 3M :: 3ab
    3|-3 :: right :: 3 :: -3
    4,5 :: right :: 4.5
    1..5 :: right :: 1 :: 5 :: 2.5
    1..5 :: wrong :: 0.99 :: 5.01
    -5..-1 :: right :: -5 :: -1
    -200 ± 5% :: right :: -190 :: -210
    0.3 +/- 0.1 :: right :: 0.2 :: 0.4
    0.3 +- 0.1 :: wrong :: 0.41
    $3.14 \pm 0.01$ :: right :: 3.15 :: 22/7
    6.02e23 ± 1% :: right :: 6×10²³
"""
UNITS = r"""
    24 cm :: right :: 24 centimetres :: 24 Centimeters :: 240mm :: 24 CM :: 24 cm. :: 24 cm long
    24 cm :: right :: 24㎝ :: 24 см :: 24 centímetros :: 24\,\text{cm} :: 24 cms :: 0,24 Meter
    24 cm :: wrong :: 0.24 :: 24 mm :: 24 cm² :: 24 s :: 24 inches :: 24%
    24 cm :: unreadable :: 24 bananas :: cm :: 24 cm or so :: 24 cm/
    1.2 m :: right :: 1 m 20 cm :: 1m20cm
    90 min :: right :: 1.5 h :: 1 h 30 min :: 1 hour and 30 minutes :: 1½ hours :: 5400 s :: 90 mins
    1 in :: right :: 2.54 cm :: 1" :: 1 inch
    63 in :: right :: 5 ft 3 in :: 5'3"
    10 m/s :: right :: 36 km/h :: 10 m s^-1 :: 10 ms⁻¹ :: 10 m·s⁻¹ :: 10 metres per second :: 36kph
    10 m/s :: wrong :: 10 km/h :: 10 m/s² :: 10 ms
    9.8 m/s^2 :: right :: 9.8 m/s² :: 9.8 m/s2 :: 9.8 N/kg :: 9.8 m/s/s
    9.8 m/s^2 :: right :: 9.8 metres per second squared
    2 m² :: right :: 20000 cm2 :: 2 square metres :: 2 sq m :: 2 m^2 :: 2 metres squared
    2 m² :: wrong :: 200 cm² :: 2 m
    1 L :: right :: 1000 ml :: 1000 mL :: 1 dm³ :: 1000 cc :: 1 litre :: 1ℓ :: 1000 ML
    1 g/cm³ :: right :: 1000 kg/m^3 :: 1 kg/L :: 1000 kg m-3
    4200 J/(kg K) :: right :: 4.2 kJ/kg/K :: 4200 J/kg°C :: 4200 J kg⁻¹ K⁻¹
    1 kWh :: right :: 3.6 MJ :: 1 kW h :: 1 kwh :: 1 kilowatt-hour :: 1000 Wh
    5 N m :: right :: 5 Nm :: 5 N·m
    5 mW :: wrong :: 5 MW
    5 mW :: right :: 5 mw :: 0.005 watts
    4.7 kΩ :: right :: 4700 ohms :: 4.7 kohm :: 4.7\,k\Omega :: 4700Ω :: 4.7k ohms
    3 µA :: right :: 3 uA :: 0.003 mA :: 3 microamps :: 3 \mu A
    12 V :: right :: 12v :: 12 volts
    2 kg :: right :: 2000 g :: 2 kilos :: 2 Kg :: 2 kilograms
    100 °C :: right :: 212 °F :: 373.15 K :: 100℃ :: 100 C :: 100° :: 100 degrees Celsius :: 100ºC
    100 °C :: right :: 100^\circ C :: 100 degrees :: 100 deg C
    100 °C :: wrong :: 100 °F :: 100 K :: 100 degrees Fahrenheit
    -40 °C :: right :: -40 °F
    90° :: right :: 90 degrees :: 90
    90° :: wrong :: 90 rad :: 90 °C
    25% :: right :: 25 :: 0.25 :: 1/4 :: 25 per cent :: 25 percent :: 25％ :: 25\%
    25% :: wrong :: 0.25% :: 2.5 :: 25 cm
    25% ± 1% :: right :: 26% :: 24
    $4.50 :: right :: 4.5 :: $ 4.50 :: 4.50 dollars :: 450 cents :: 4,50$ :: \$4.50 :: $4.50 each
    $4.50 :: wrong :: €4.50 :: 4.50 cents
    $4.50 :: unreadable :: $4.50 cents :: $4.50 €
    -£3 :: right :: £-3 :: -3 pounds :: -300p
    3 apples :: right :: 3 :: 3 apple :: 3 Apples
    3 apples :: wrong :: 3 oranges :: 3 kg
    2 weeks :: right :: 14 days
    24 ± 1 cm :: right :: 25 :: 0.23 m
    (24 ± 1) cm :: wrong :: 25.1 cm
    24 cm ± 5 mm :: right :: 24.5
    24 cm ± 5 mm :: wrong :: 24.6
"""


@pytest.mark.parametrize(("key", "answer", "verdict"), table(NUMERALS + UNITS))
def test_marks_as_a_teacher_would(key, answer, verdict):
    assert mark("number", key, answer) == verdict


@pytest.mark.parametrize(
    ("language", "answer", "value"),
    [
        ("en", "12,000", "12000"),
        ("en", "12.000", "12"),
        ("de", "12,000", "12"),
        ("de_DE", "12.000", "12000"),
        ("de", "0.125", "1/8"),
        ("de", "1.5", "3/2"),
        ("de", "1,234.5", "1234.5"),
        ("de-CH", "12.000", "12"),
        ("es", "1.250", "1250"),
        ("es_MX", "1,250", "1250"),
        ("fr", "3.142", "3.142"),
        ("ru", "3,142", "3.142"),
        ("ja", "3,142", "3142"),
    ],
)
def test_the_language_decides_only_what_is_ambiguous(language, answer, value):
    assert mark("number", value, answer, language) == "right"


@pytest.mark.parametrize(
    ("form", "key", "right", "wrong"),
    [
        ("lowest terms", "6/4", ["3/2", "1 1/2"], ["6/4", "1.5", "1 2/4", "1.5/1"]),
        ("lowest terms", "2", ["2"], ["2/1", "4/2"]),
        ("mixed number", "7/4", ["1 3/4", "1¾", "1 6/8"], ["7/4", "1.75", "0 7/4"]),
        ("mixed number", "3/4", ["3/4"], ["0.75"]),
        ("improper fraction", "1 3/4", ["7/4"], ["1 3/4", "1.75"]),
        ("fraction", "0.75", ["3/4", "75/100"], ["0.75", "75%"]),
        ("decimal", "3/4", ["0.75", ".750"], ["3/4", "75%"]),
        ("decimal", "0.(3)", ["0.(3)"], ["1/3"]),
        ("whole number", "4", ["4"], ["8/2", "4.0"]),
        ("percentage", "25%", ["25%"], ["0.25", "1/4"]),
        ("2 decimals", "2.5", ["2.50"], ["2.5", "5/2", "2.500"]),
        ("2 decimals", "2/3", ["0.67"], ["0.66", "0.667", "2/3"]),
        ("3 significant figures", "1234.5", ["1230", "1.23e3"], ["1234.5", "1200", "1230.0"]),
        ("2 significant figures", "0.0996", ["0.10"], ["0.1", "0.100"]),
        ("scientific notation", "4500", ["4.5e3", "4.5×10³"], ["4500", "45e2"]),
        ("unit", "24 cm", ["24 cm", "0.24 m"], ["24"]),
        ("unit cm", "0.24 m", ["24 cm", "24 centimetres"], ["0.24 m", "24", "0.24"]),
        ("unit cm", "24", ["24 cm"], ["24", "24 m"]),
    ],
)
def test_a_demanded_form(form, key, right, wrong):
    problem = typed("number", key, form=(form,))
    assert check(problem) == []
    for answer in [*right, right_response(show(problem, 0))]:
        assert answered(problem, answer).verdict == "right", answer
    for answer in wrong:
        assert answered(problem, answer).verdict == "wrong", answer


def test_the_violated_form_gives_the_feedback():
    problem = typed("number", "7/4", form=("mixed number", "lowest terms"))
    assert "mixed number" in answered(problem, "7/4").commentary
    assert "lowest terms" in answered(problem, "1 6/8").commentary
    assert answered(problem, "2").commentary == ""
    assert key_text(show(problem, 0)) == r"$1\frac{3}{4}$"


@pytest.mark.parametrize(
    ("question", "key", "answer", "verdict"),
    [
        ("Simplify 12/16.", "3/4", "12/16", "wrong"),
        (r"Simplify $\frac{12}{16}$.", "3/4", "6/8", "wrong"),
        ("Simplify 12/16.", "3/4", "3/4", "right"),
        ("Simplify 3/4 if you can.", "3/4", "3/4", "right"),
        (r"$$\frac{-69}{120}$$", r"\frac{-23}{40}", "-69/120", "wrong"),
        ("12/4 = ?", "3", "12/4", "wrong"),
        ("What is 10²?", "100", "10^2", "wrong"),
        ("Write 0.75 as a fraction.", "3/4", "0.75", "wrong"),
        ("Write 0.75 as a fraction.", "3/4", "0.750", "wrong"),
        ("Write 0.75 as a fraction.", "3/4", "75/100", "right"),
        ("Write 25% as a decimal.", "0.25", "25%", "wrong"),
        ("Write 1/4 as a percentage.", "25%", "0.25", "wrong"),
        ("Write 1/4 as a percentage.", "25%", "25", "right"),
        ("Convert 0.24 km to m.", "240 m", "0.24 km", "wrong"),
        ("Which is larger, 1/2 or 0.3?", "0.5", "1/2", "right"),
        ("Calculate the median of 0.1, 1/2, 3.", "0.5", "1/2", "right"),
        ("A jug holds 0.5 litres. It is filled. How much is in it?", "1/2", "0.5", "right"),
        ("What is 1/4 + 1/4?", "1/2", "2/4", "right"),
        ("What percentage of 8 is 2?", "25", "25%", "right"),
        ("What does the thermometer show?", "20 degrees", "20 °C", "right"),
        ("What is 5 × 5?", "25", "25%", "wrong"),
    ],
)
def test_the_question_itself_sets_demands(question, key, answer, verdict):
    assert answered(typed("number", key, question), answer).verdict == verdict


def test_a_misconception_is_known_however_it_is_written():
    bug = Misconception("2/5", "You added the denominators.", "adds denominators")
    problem = typed("number", "5/6 m", misconceptions=(bug, Misconception("{*}", "Look again.")))
    for answer in ("2/5", "0.4", "40 cm"):
        marked = answered(problem, answer)
        assert (marked.verdict, marked.commentary) == ("wrong", bug.commentary)
        assert marked.misconception == bug.name
    assert answered(problem, "7").commentary == "Look again."
    assert answered(problem, "5/6").verdict == "right"


def test_a_band_of_near_misses_may_surround_the_key():
    problem = typed("number", "23.8 ± 0.1", misconceptions=(Misconception("23.8 ± 2", "Close."),))
    assert check(problem) == []
    assert answered(problem, "25").commentary == "Close."
    assert answered(problem, "23.9").verdict == "right"
    inside = typed("number", "23.8 ± 3", misconceptions=problem.misconceptions)
    assert "is right" in check(inside)[0]


def test_a_misconception_may_be_a_violated_form():
    bug = Misconception("6/8", "Divide by 2 once more.", "stops early")
    problem = typed("number", "3/4", form=("lowest terms",), misconceptions=(bug,))
    assert check(problem) == []
    assert answered(problem, "6 / 8").misconception == "stops early"
    assert answered(problem, "9/12").misconception == ""


@pytest.mark.parametrize(
    ("key", "answer", "note"),
    [("-8", "8", "sign"), ("24 cm", "24 m", "unit"), ("1/3", "0.33", "exact")],
)
def test_a_near_miss_is_named(key, answer, note):
    assert note in answered(typed("number", key), answer).commentary


def test_a_key_is_shown_in_the_learners_notation():
    assert key_text(show(typed("number", "1.250 ± 0.01 kg"), 0), "de") == "1,250 kg (± 0,01)"


@pytest.mark.parametrize("key", ["", "banana", "1/0", "1 ± x", "3 cm ± 1 kg", "1e99999"])
def test_a_bad_key_is_refused(key):
    with pytest.raises(InvalidProblem):
        check(typed("number", key))


@pytest.mark.parametrize(("key", "form"), [("3", "tidy"), ("3", "unit"), ("1/2", "whole number")])
def test_a_form_that_cannot_be_met_is_refused(key, form):
    with pytest.raises(InvalidProblem, match="form"):
        check(typed("number", key, form=(form,)))


def test_an_ambiguous_key_gets_a_warning():
    assert "read as 1500" in check(typed("number", "1,500"))[0]
