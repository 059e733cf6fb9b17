"""Arithmetic in expressions, which refuses a result that would fill the memory."""

import operator
from collections.abc import Callable, Sized
from typing import Any

from gunbai.layout.expressions.numerals import Numeral, as_number
from gunbai.layout.expressions.sizes import (
    LARGEST_NUMBER,
    MAX_CHARACTERS,
    check_percent,
    checked,
    too_large,
)

_NUMBERS = (int, float)


def _add(left: Any, right: Any) -> Any:
    result = left + right
    return result if type(result) in _NUMBERS else checked(result)


def _multiply(left: Any, right: Any) -> Any:
    sides = as_number(left), as_number(right)
    for repeated, times in (sides, sides[::-1]):
        repeats = isinstance(repeated, Sized) and isinstance(times, int)
        if repeats and len(repeated) * times > MAX_CHARACTERS:
            raise too_large()
    return checked(left * right)


def _remainder(left: Any, right: Any) -> Any:
    if type(left) in _NUMBERS or isinstance(left, Numeral):
        return left % right
    if isinstance(left, str | bytes):
        check_percent(left, right)
    return checked(left % right)


def _power(left: Any, right: Any) -> Any:
    base, exponent = as_number(left), as_number(right)
    rough = float(base) ** exponent
    return base**exponent if abs(rough) <= LARGEST_NUMBER else rough


OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": _add,
    "-": operator.sub,
    "*": _multiply,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": _remainder,
    "**": _power,
}
