"""OATutor's ways of writing mathematics, as ours."""

import re

_POWER = re.compile(r"(?<=\S) ?\*\* ?(?:(\((?:[^()]|\([^()]*+\))*+\))|(-?\d+(?:\.\d+)?|-\w))?")
_BAR = re.compile(r"(?:\\left|\\right)?\|")


def with_powers(text: str, brackets: str = "") -> str:
    """`**` as `^`. With `brackets`, such as TeX's braces, the whole exponent goes between them."""
    if "**" not in text or not brackets:
        return text.replace("**", "^")

    def raised(power: re.Match[str]) -> str:
        exponent = with_powers(power[1][1:-1], brackets) if power[1] else power[2] or ""
        return "^" + (exponent.join(brackets) if len(exponent) > 1 else exponent)

    return _POWER.sub(raised, text).replace("**", "^")


def with_paired_bars(key: str) -> str:
    """Its bars are absolute values, where in our keys a bare one parts alternatives."""
    depth = 0

    def sided(bar: re.Match[str]) -> str:
        nonlocal depth
        opens = not depth or key[: bar.start()].rstrip()[-1] in "+-*/=(,{^"
        depth += 1 if opens else -1
        return r"\left|" if opens else r"\right|"

    return _BAR.sub(sided, key)
