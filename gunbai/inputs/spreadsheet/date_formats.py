"""A workbook's dates and times as its formats show them. Excel takes a typed 1/4 for a date."""

from datetime import datetime, timedelta
from functools import cache

from gunbai.inputs.spreadsheet.format_codes import Section, has, sections
from gunbai.inputs.spreadsheet.number_formats import show_number

_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_SECONDS = {"h": 3600, "m": 60, "s": 1}


@cache
def is_date(code: str) -> bool:
    """Whether the format shows a date or a time. In `0 m`, the m is only a letter."""
    section = sections(code)[0]
    kinds = [token.kind for token in section]
    has_number = "digit" in kinds and kinds[kinds.index("digit") - 1] != "point"
    return has(section, "unit", "elapsed") and not (has_number or has(section, "general"))


def show_date(days: float, code: str, from_1904: bool) -> str:
    """Names of months and days are in English, and a year of a Japanese era is the Western one."""
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 if days > 60 else 31)
    try:
        seconds = round(days * 86_400)
        moment = start + timedelta(seconds=seconds)
    except OverflowError:
        return show_number(days, "General")
    section = sections(code)[0]
    shown = []
    for index, (kind, text) in enumerate(section):
        if kind == "elapsed":
            shown.append(str(seconds // _SECONDS[text[0].lower()]).zfill(len(text)))
        else:
            shown.append(_show_unit(section, index, moment) if kind == "unit" else text)
    return "".join(shown).strip()


def _show_unit(section: Section, index: int, moment: datetime) -> str:
    unit = section[index].text.lower()
    letter, length = unit[0], len(unit)
    if "/" in unit:
        return ("AM" if moment.hour < 12 else "PM")[: length // 2]
    if letter in "yg":
        return str(moment.year)[-2 if unit in ("y", "yy") else 0 :]
    if letter == "a":
        return "月火水木金土日"[moment.weekday()] + "曜日" * (length > 3)
    if letter in "md" and length > 2:
        month, day = _MONTHS.split()[moment.month - 1], _DAYS.split()[moment.weekday()]
        return (month if letter == "m" else day)[: {3: 3, 5: 1}.get(length)]
    has_halves = any(token.kind == "unit" and "/" in token.text for token in section)
    number = {
        "d": moment.day,
        "h": (moment.hour - 1) % 12 + 1 if has_halves else moment.hour,
        "m": moment.minute if _is_minutes(section, index) else moment.month,
        "s": moment.second,
    }[letter]
    return str(number).zfill(min(length, 2))


def _is_minutes(section: Section, index: int) -> bool:
    """An m means minutes after hours or before seconds, and months elsewhere."""

    def letters(part: Section) -> str:
        return "".join(text[0].lower() for kind, text in part if kind in ("unit", "elapsed"))

    return letters(section[:index]).endswith("h") or letters(section[index + 1 :]).startswith("s")
