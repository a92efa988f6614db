"""What a question's own words demand, when its author named no form."""

import re
from functools import lru_cache
from typing import NamedTuple

_MAX_QUESTION = 1000
_MAX_FORMULAS = 8
_FEW_WORDS = 5
_MAX_FORMULA_CHARACTERS = 200

_IMPLIED_FORMS = {
    "lowest terms": r"lowest terms|irr[eé]ducib|irréductib|kürze|約分|сократи",
    "simplified": r"simplif|simplest form|vereinfach|semplific|упрост|簡単に|化简"
    r"|like terms|^reduce",
    "factored": r"factori[sz]|(?:^|[.:] )(?:fully )?factor\b|fa[kc]?tor[ei][sz]"
    r"|因数分解|на множители",
    "expanded": r"\bexpand\b|multiply out|ausmultipli|développe[rz]?\b|desarroll[ae]\b|展開|раскро",
    "solved": r"\bsolve\b.*\bfor\b|the subject|despej",
    "mixed number": r"(?:as|to|into) an? mixed (?:number|fraction)",
    "improper fraction": r"(?:as|to|into) an improper fraction",
    "fraction": r"(?:as|to|into) a fraction(?! or)",
    "decimal": r"(?<!or )(?:as|to|into) a decimal(?! or)",
    "percentage": r"(?<!or )(?:as|to|into) a percent(?:age)?\b(?! or)",
    "scientific notation": r"(?:in|to|into) scientific notation",
}
_IMPLIES = {form: re.compile(pattern, re.MULTILINE) for form, pattern in _IMPLIED_FORMS.items()}
_CONVERT = re.compile(r"convert|\b(?:express|write|change)\b.* (?:as|in|into|to) |umwand|перевед")
_WORK_OUT = re.compile(r"evaluate|calcul|compute|work out|solve|berechne|вычисл|реши|計算")
_SELECT = re.compile(r"\b(?:which|or|\w+(?:er|est) (?:of|number|fraction)|maximum|minimum)\b")
_PERCENT = re.compile(r"%|per ?cent|pro[zc]ent|por ?c[ie]|pour ?cent|процент|パーセント")
_TEMPERATURE = re.compile(r"temp[eé]ra|thermom|celsius|fahrenheit|° ?[cf]\b|boil|freez|melt|温度")
_COUNT = re.compile(r"how many|wie ?viele|combien|cu[aá]nt[oa]s|quant[oaie]s?\b|сколько")
_WRITING = re.compile(r"capital letter|capitali[sz]|punctuat|hyphen|full stop|rewrite|abbreviat")
_CHEMISTRY = re.compile(
    r"chemi|chimi|químic|f[oó]rm[ue]l|element|compound|molecul|\batom|元素|化学"
)
_SEVERAL = re.compile(r"\b(?:two|three|four|five|factors|divisors|list)\b")
_IN_ORDER = re.compile(
    r"\b(?:order|respectively|first|last|next|then|and|from|sequence|steps|stages|co-?ordinates"
    r"|ascending|descending|starting|missing|digits|terms)\b"
)
_ASKS_A_NAME = re.compile(r"\b(?:which|what|who|where)\b|^name\b")
_LANGUAGE = re.compile(r"english|translat|\bmean|article|grammar|phrase|\bwords?\b|\bsay\b|__|\[\[")
_NOT_WORDING = re.compile(r"!\[[^\]]*\]\([^)]*\)|^\s*\(?\d+[.)] ", re.MULTILINE)
_DOLLARS = re.compile(r"\$\$([^$]+)\$\$|\$(?! )([^$]+)(?<! )\$(?!\d)")
_PROSE = re.compile(
    r"(?<![\w\\])(?<![-+=] )(?!\w\w [-+] )"
    r"(?!(?:sqrt|sin|cos|tan|log|ln|abs|exp|pi)\b)[^\W\d_]{2,}(?![\w^(²³])"
    r"|[?:\n`\u3000-\u9fff]|[.,;](?!\d)|\ba (?=[^\W\d])"
)


class AcceptedWording(NamedTuple):
    forms: tuple[str, ...]
    given: tuple[str, ...]  # what is to be worked on, so that typing it back is no answer
    converts: bool
    about_percent: bool
    about_temperature: bool
    asks_a_count: bool
    asks_a_name: bool  # of a thing, where the words around the name are not what is tested
    about_writing: bool
    about_chemistry: bool
    in_any_order: bool  # it asks for several things


def _formulas(question: str) -> list[str]:
    formulas = [shown or inline for shown, inline in _DOLLARS.findall(question)]
    formulas += _PROSE.split(_DOLLARS.sub("?", question).replace("\\*", "*").replace("**", ""))
    return [formula.strip() for formula in formulas if re.search(r"\d|\w ?[-+*/^]", formula)]


def formulas_in(question: str) -> list[str]:
    """Its mathematics, whether or not that is between dollar signs."""
    return _formulas(_NOT_WORDING.sub(" ", question[-_MAX_QUESTION:]))


@lru_cache(maxsize=256)
def wording(question: str) -> AcceptedWording:
    question = _NOT_WORDING.sub(" ", question[-_MAX_QUESTION:])
    words = question.lower().replace("*", "")
    forms = tuple(form for form, pattern in _IMPLIES.items() if pattern.search(words))
    formulas = _formulas(question)
    converts = bool(_CONVERT.search(words))
    is_terse = len(formulas) == 1 and len(_PROSE.findall(_DOLLARS.sub("", question))) <= _FEW_WORDS
    # "Which is larger, 1/2 or 0.3?" is answered by typing one of them back.
    is_task = (converts or _WORK_OUT.search(words)) and not _SELECT.search(words)
    if not (forms or is_terse or is_task):
        formulas = []
    given, room = [], _MAX_FORMULA_CHARACTERS
    for formula in formulas[:_MAX_FORMULAS]:
        if (room := room - len(formula)) >= 0:
            given.append(re.sub(r"= ?(?:\?|_*|\\square|\\_[\\_]*)$", "", formula).strip())
    asks_a_name = bool(_ASKS_A_NAME.search(words)) and not _LANGUAGE.search(words)
    asks_for_things = asks_a_name or words.lstrip().startswith(
        ("list ", "find ", "give ", "write down ")
    )
    return AcceptedWording(
        forms,
        tuple(given),
        converts,
        bool(_PERCENT.search(words)),
        bool(_TEMPERATURE.search(words)),
        bool(_COUNT.search(words)),
        asks_a_name,
        bool(_WRITING.search(words)),
        bool(_CHEMISTRY.search(words)),
        asks_for_things and bool(_SEVERAL.search(words)) and not _IN_ORDER.search(words),
    )
