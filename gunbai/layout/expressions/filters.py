"""The filters that Gunbai adds to Jinja2's, or puts in their place."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from operator import methodcaller
from typing import Any, TypeVar

from gunbai.graphics import colors
from gunbai.inputs.faults import excerpt
from gunbai.layout.expressions.numerals import Numeral, as_number, numeral
from gunbai.layout.limits import spend
from gunbai.phrases import say
from gunbai.text.markup import recased

T = TypeVar("T")

_PIP = re.compile(r"\{([^{}]+)\}|\[([^\[\]]+)\]|(\d+|\S)")


class BadValueError(ValueError):
    """`text` cannot be used. Whoever wrote it, in a cell or in the layout, is to be told."""

    def __init__(self, message: str, text: str, check: str = "input") -> None:
        super().__init__(message)
        self.text = text
        self.check = check


def parsed(parse: Callable[[str], T], text: str) -> T:
    """`parse(text)`, whose ValueError is made to say which text it was."""
    try:
        return parse(text)
    except BadValueError:
        raise
    except ValueError as error:
        raise BadValueError(str(error), text) from error


def mix(color: str, other: str, share: Any) -> str:
    for each in (color, other):
        parsed(colors.parse_color, each)
    return colors.mix(color, other, as_number(share))


def pips(cost: Any) -> list[str]:
    """The symbols of a cost: `2GG`, `{2}{G/W}`, or names with spaces or commas between them."""
    text = unicodedata.normalize("NFKC", str(cost)).strip()
    if not re.search(r"[{\[]", text) and re.search(r"[\s,;、]", text):
        return [numeral(word) for word in re.split(r"[\s,;、]+", text) if word]
    symbols = ("".join(groups).strip() for groups in _PIP.findall(text))
    return [numeral(symbol) for symbol in symbols if symbol != ","]


def icons(text: Any, *words: Any) -> str:
    """`text` with each of `words`, where it is no part of a longer word, as that icon."""
    names = sorted(filter(None, map(str, words)), key=len, reverse=True)
    whole = (
        rf"\{{icon:[^{{}}]*\}}|(?<![A-Za-zÀ-ɏ])({'|'.join(map(re.escape, names))})(?![A-Za-zÀ-ɏ])"
    )
    return re.sub(whole, lambda found: f"{{icon:{found[1]}}}" if found[1] else found[0], str(text))


def _number(value: Any, default: Any = None) -> Any:
    """Jinja2's own filters take any mistyped number for 0. Here only an empty cell is 0."""
    if isinstance(value, int | float):
        return float(value)
    text = unicodedata.normalize("NFKC", str(value)).strip().replace("−", "-")
    try:
        return float(text) if text or default is not None else 0.0
    except ValueError:
        if default is None:
            message = say('"{text}" is not a number. Write one such as 3', text=excerpt(text))
            raise BadValueError(message, str(value)) from None
        return default


def _whole_number(value: Any, default: Any = None) -> Any:
    number = _number(value, default)
    return int(number) if isinstance(number, float) else number


def _string(value: Any) -> str:
    """Jinja2's own filter would leave a cell a number, so that `+` still added."""
    return value if hasattr(value, "__html__") else str(value)


def _in_case(change: Callable[[str], str], value: Any) -> str:
    """Jinja2's own filters would turn `{icon:coin}` into `{ICON:COIN}`, which is no markup."""
    if hasattr(value, "__html__") or isinstance(value, Numeral):
        return change(value)
    text = str(value)
    spend(len(text))
    return recased(text, change)


def _title(text: str) -> str:
    from jinja2.filters import do_title

    return do_title(text)


FILTERS: dict[str, Callable[..., Any]] = {
    "capitalize": partial(_in_case, methodcaller("capitalize")),
    "float": _number,
    "icons": icons,
    "int": _whole_number,
    "lower": partial(_in_case, methodcaller("lower")),
    "mix": mix,
    "pips": pips,
    "string": _string,
    "title": partial(_in_case, _title),
    "upper": partial(_in_case, methodcaller("upper")),
}
