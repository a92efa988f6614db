"""The elements. Capitals can be the whole difference: Co is cobalt, and CO is carbon monoxide."""

import re

_ELEMENTS = (
    "H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se "
    "Br Kr Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb "
    "Dy Ho Er Tm Yb Lu Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm "
    "Bk Cf Es Fm Md No Lr Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og"
)
_FORMULA = re.compile(rf"(?:{_ELEMENTS.replace(' ', '|')}|[\d()+-]){{1,40}}")
_SUBSTANCE = re.compile(
    rf"(?=[(\[]*[A-Z])(?:(?:{_ELEMENTS.replace(' ', '|')})(?![a-z])|[\d()\[\].]){{1,40}}[+-]?"
)
ABOUT_CHEMISTRY = r"chemi|chimi|químic|f[oó]rm[ue]l|element|compound|molecul|\batom|元素|化学"
_ALSO_WORDS = {"Bi", "Ho", "In", "Ni", "No", "Os", "Po", "Si"}


def is_formula(text: str) -> bool:
    return bool(_SUBSTANCE.fullmatch(text))


def is_another_formula(answer: str, key: str, about_chemistry: bool) -> bool:
    """Elsewhere the key "No" is a word, and "Os" for "OS" is what a phone makes of typing it."""
    splits_a_symbol = any(a.isupper() and k.islower() for a, k in zip(answer, key, strict=False))
    if splits_a_symbol and about_chemistry and key != "No" and is_formula(key):
        return True  # each capital starts an element
    if answer == key or not (_FORMULA.fullmatch(answer) and _FORMULA.fullmatch(key)):
        return False
    is_only_a_formula = key not in _ALSO_WORDS and not key.isupper()
    return is_only_a_formula or (about_chemistry and key != "No")
