"""True and false, and right and wrong, as people and spreadsheets write them."""

# The first of each pair is true. Spreadsheets translate their TRUE and FALSE.
TRUE_FALSE = (
    ("true", "false"),
    ("wahr", "falsch"),
    ("vrai", "faux"),
    ("verdadero", "falso"),
    ("verdadeiro", "falso"),
    ("vero", "falso"),
    ("waar", "onwaar"),
    ("prawda", "fałsz"),
    ("pravda", "nepravda"),
    ("sant", "falskt"),
    ("истина", "ложь"),
    ("верно", "неверно"),
)
CIRCLE_CROSS = ("○", "×")  # as in Japan and Korea
_OTHER_PAIRS = (
    ("1", "0"),
    ("t", "f"),
    ("yes", "no"),
    ("y", "n"),
    ("correct", "incorrect"),
    ("right", "wrong"),
    ("richtig", "falsch"),
    ("ja", "nein"),
    ("oui", "non"),
    ("sí", "no"),
    ("si", "no"),
    ("sim", "não"),
    ("correcto", "incorrecto"),
    ("да", "нет"),
    ("正解", "不正解"),
    CIRCLE_CROSS,
    ("〇", "✕"),
    ("◯", "☓"),
    ("✓", "✗"),
    ("✔", "✘"),
)
_TRUTH = {word: word == pair[0] for pair in TRUE_FALSE + _OTHER_PAIRS for word in pair}


def truth_of(word: str) -> bool | None:
    return _TRUTH.get(word.strip().casefold())


def is_tick(word: str) -> bool:
    return bool(truth_of(word)) or word in ("x", "X", "*")
