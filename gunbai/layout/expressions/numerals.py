"""Cells and YAML values that look like numbers: text when printed, numbers when counted with."""

import operator
import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Any

_LONGEST = 20
_NUMBER = re.compile(r"[-+]?(?:\d+(?:\.\d+)?|\.\d+)", re.ASCII)


def _arithmetic(operation: Callable[[Any, Any], Any], swapped: bool = False) -> Any:
    def method(self: "Numeral", other: Any) -> Any:
        if not isinstance(other, Numeral | int | float):
            return NotImplemented
        operands = (self.number, as_number(other))
        return _tidy(operation(*(operands[::-1] if swapped else operands)))

    return method


def _comparison(operation: Callable[[Any, Any], bool]) -> Any:
    def method(self: "Numeral", other: Any) -> bool:
        if isinstance(other, str) and other:
            other = numeral(other)
        if isinstance(other, Numeral | int | float):
            return operation(self.number, as_number(other))
        return operation(str(self), other)

    return method


class Numeral(str):
    """Such as `3` or `010`. Beside other text it is text. An empty cell is one too, worth 0."""

    number: int | float

    __sub__, __rsub__ = _arithmetic(operator.sub), _arithmetic(operator.sub, True)
    __truediv__, __rtruediv__ = _arithmetic(operator.truediv), _arithmetic(operator.truediv, True)
    __floordiv__ = _arithmetic(operator.floordiv)
    __rfloordiv__ = _arithmetic(operator.floordiv, True)
    __mod__, __rmod__ = _arithmetic(operator.mod), _arithmetic(operator.mod, True)
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)
    __hash__ = str.__hash__

    def __add__(self, other: Any) -> Any:
        if isinstance(other, Numeral) and not (self and other):
            return self or other  # as it was typed
        if isinstance(other, Numeral | int | float):
            return _tidy(self.number + as_number(other))
        return str(self) + other

    def __radd__(self, other: Any) -> Any:
        return self + other if isinstance(other, int | float) else other + str(self)

    def __mul__(self, other: Any) -> Any:
        if not isinstance(other, Numeral | int | float):
            return other * self.number
        return _tidy(self.number * as_number(other)) if self else self

    __rmul__ = __mul__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int | float):
            return bool(self) and self.number == other
        return str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __neg__(self) -> int | float:
        return -self.number

    def __pos__(self) -> int | float:
        return self.number

    def __abs__(self) -> int | float:
        return abs(self.number)

    def __round__(self, digits: int | None = None) -> int | float:
        return _tidy(round(self.number, digits))

    def __float__(self) -> float:
        return float(self.number)

    def __int__(self) -> int:
        return int(self.number)

    def __index__(self) -> int:
        return operator.index(self.number)  # type: ignore[arg-type]

    def __format__(self, spec: str) -> str:
        """`{:02d}` and `{:.1f}` ask for the number, and `{:>3}` for the text."""
        is_numeric = spec.endswith(tuple("bdeEfFgGnoxX%,_"))
        return format(self.number if is_numeric else str(self), spec)

    def __repr__(self) -> str:
        """Unlike that of plain text, so that a cache keeps the two apart."""
        return f'"{self}"'

    def lower(self) -> "Numeral":
        """Jinja2's sort, min and max compare text in lower case."""
        return self


def numeral(text: str) -> str:
    """`text` as a Numeral if it is a number or empty, and otherwise as it is."""
    return _short_numeral(text) if len(text) <= _LONGEST and type(text) is str else text


def as_number(value: Any) -> Any:
    """A Numeral's number. Anything else stays as it is."""
    return value.number if isinstance(value, Numeral) else value


@lru_cache(maxsize=4096)
def _short_numeral(text: str) -> str:
    if text and not text[-1].isdecimal():
        return text
    digits = unicodedata.normalize("NFKC", text).replace("−", "-") or "0"
    if not _NUMBER.fullmatch(digits):
        return text
    made = Numeral(text)
    made.number = _tidy(float(digits)) if "." in digits else int(digits)
    return made


def _tidy(number: int | float) -> int | float:
    """6 / 2 prints as 3, and 0.1 + 0.2 as 0.3."""
    if isinstance(number, int):
        return number
    rounded = float(f"{number:.12g}")
    return int(rounded) if rounded.is_integer() else rounded
