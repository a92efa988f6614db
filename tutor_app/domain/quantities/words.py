"""Words after a number that change it, and so are not just the name of what was counted."""

_SCALE_WORDS = {
    12: "dozen dozens dutzend docena docenas douzaine douzaines",
    10**2: "hundred hundreds hundert 百",
    10**3: "thousand thousands tausend mil mille тыс тысяч тысяча тысячи 千",
    10**4: "万",
    10**5: "lakh lakhs",
    10**6: "million millions mio millionen millon millones milhao milhoes milioni miljoen "
    "млн миллион миллиона миллионов 百万",
    10**7: "crore crores 千万",
    10**8: "億 亿",
    10**9: "billion billions bn milliard milliards milliarde milliarden mrd млрд миллиардов",
    10**12: "trillion trillions 兆",
}
SCALES = {word: scale for scale, words in _SCALE_WORDS.items() for word in words.split()}

_HEDGES = """or and nor not no maybe perhaps possibly probably about approx approximately roughly
    around ish least most either over under below above to than oder und nicht bis etwa vielleicht
    ou et pas environ o y quizas oppure или и не около либо"""
_ARITHMETIC = """plus minus negative divided squared cubed factorial root sqrt power pi log ln sin
    cos tan point recurring repeating doubled halved tripled bc bce inf infinity nan"""
_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve twenty tens half
    halves third thirds quarter quarters fourth fourths fifth fifths sixth sixths seventh sevenths
    eighth eighths ninth ninths tenth tenths hundredth hundredths thousandth thousandths millionth
    millionths elevenths twelfths sixteenths twentieths thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen thirty forty fifty sixty seventy eighty ninety quadrillion gazillion mill
    grand k"""
SMALL_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen twenty""".split()  # noqa: SIM905
DIRECTIONS = frozenset(
    [
        "north",
        "south",
        "east",
        "west",
        "left",
        "right",
        "up",
        "down",
        "upwards",
        "downwards",
        "forwards",
        "backwards",
        "clockwise",
        "anticlockwise",
        "counterclockwise",
        "increase",
        "decrease",
        "profit",
        "loss",
    ]
)
NUMBER_WORDS = frozenset(_NUMBERS.split()) | SCALES.keys()
CHANGES_THE_NUMBER = NUMBER_WORDS.union(_HEDGES.split(), _ARITHMETIC.split())

# Japanese and Chinese have no spaces to find words by.
UNSPACED_CHANGES = (
    "以上",
    "以下",
    "未満",
    "または",
    "くらい",
    "ぐらい",
    "左右",
    "或",
    "半",
    *"〇一二三四五六七八九十",
)
