"""A workbook's numbers as its number formats show them: 10 as `010`, 0.5 as `50%`."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache

# The formats that a workbook names by number alone. Those from 27 up are East Asian dates.
BUILT_IN = (
    {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 12: "# ?/?", 13: "# ??/??"}
    | {37: "#,##0", 38: "#,##0", 39: "#,##0.00", 40: "#,##0.00"}
    | dict.fromkeys((*range(14, 23), *range(27, 37), 45, 46, 47, *range(50, 59)), "yyyy-mm-dd")
)

_TOKEN = re.compile(
    r"""
      "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$(?P<currency>[^\]-]*)[^\]]*\]
    | (?P<date>\[[hms]+\]) | \[[^\]]*\] | [_*].
    | (?P<general>general|g/標準|@|[#0.]+e[-+]0+)
    | (?P<fraction>(?:[#0]+\ )?\?+/[?\d]+)
    | (?P<digits>[#0?][#0?,]*(?:\.[#0?]*)?|\.[#0?]+)
    | (?P<unit>[ymdhs]) | (?P<percent>%) | (?P<end>;) | (?P<sign>.)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_FIGURES = ("general", "fraction", "digits")
_WIDE_ENOUGH = Context(prec=999, rounding=ROUND_HALF_UP)

_Section = tuple[tuple[str, str], ...]  # the kind and the text of each token


def is_date(code: str) -> bool:
    return any(kind in ("date", "unit") for kind, _ in _sections(code)[0])


def show_date(days: float, from_1904: bool) -> str:
    """In ISO form, since what a date format shows depends on the computer's region."""
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 if days > 60 else 31)
    try:
        moment = start + timedelta(seconds=round(days * 86_400))
    except OverflowError:
        return show_number(days, "General")
    day = moment.date().isoformat() if days >= 1 else ""
    time = moment.time().isoformat("seconds" if moment.second else "minutes")
    return day if day and time == "00:00" else f"{day} {time}".strip()


def show_number(value: float, code: str) -> str:
    """`value` by the format `code`; in full, if the format is one that is not understood."""
    number = Decimal(f"{value:.15g}")  # Excel's precision, at which 0.1 + 0.2 is 0.3
    sections = _sections(code)
    index = 1 if number < 0 else 2 if number == 0 else 0
    section = sections[index] if index < len(sections) else sections[0]
    kinds = [kind for kind, _ in section]
    if sum(kind in _FIGURES for kind in kinds) > 1 or re.search(r"\[[<>=]|,(?![#0?])", code):
        return f"{number:f}"
    size = abs(number) * 100 if "percent" in kinds else abs(number)
    minus = "-" if number < 0 and len(sections) == 1 else ""
    return minus + "".join(_show_token(kind, text, size) for kind, text in section).strip()


@cache
def _sections(code: str) -> tuple[_Section, ...]:
    """The parts of a format: for positive numbers, then for negative ones, then for zero."""
    sections: list[list[tuple[str, str]]] = [[]]
    for token in _TOKEN.finditer(code[:255] or "General"):
        if token.lastgroup == "end":
            sections.append([])
        elif token.lastgroup:
            sections[-1].append((token.lastgroup, token[token.lastgroup]))
    # A last part with @ is for text.
    numeric = [s for s in sections if ("general", "@") not in s] or sections
    return tuple(map(tuple, numeric))


def _show_token(kind: str, text: str, size: Decimal) -> str:
    if kind == "general":
        return f"{size.normalize():f}"
    if kind == "fraction":
        return _show_fraction(text, size)
    return _show_digits(text, size) if kind == "digits" else text


def _show_digits(pattern: str, size: Decimal) -> str:
    before, _, after = pattern.partition(".")
    rounded = size.quantize(Decimal(10) ** -len(after), context=_WIDE_ENOUGH)
    whole, _, decimals = f"{rounded:{',' if ',' in before else ''}f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole


def _show_fraction(pattern: str, size: Decimal) -> str:
    below = pattern.partition("/")[2]
    if below.isdigit():
        denominator = int(below)
    else:
        denominator = Fraction(size).limit_denominator(10 ** len(below) - 1).denominator
    numerator = round(size * denominator)
    if " " not in pattern:
        return f"{numerator}/{denominator}"
    whole, rest = divmod(numerator, denominator)
    return f"{whole or ''} {rest}/{denominator}".strip() if rest else str(whole)
