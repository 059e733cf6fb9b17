"""What a device asks, with each value checked before the game sees it."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from referee.engine.terms import is_number

T = TypeVar("T")
LONGEST_TEXT = 200
MOST_ITEMS = 40


class MalformedError(Exception):
    """Our own page never sends such a request, so no words are spent on it."""


class Asked(NamedTuple):
    language: str
    seat: int | None  # whose own device it is; None for one that is shared
    values: Mapping[str, Any]  # from the address's query, or the body's JSON

    def text(self, name: str) -> str:
        return _text(self.values.get(name, ""))

    def number(self, name: str) -> int:
        digits = str(self.values.get(name, 0))
        if not is_number(digits):
            raise MalformedError
        return int(digits)

    def texts(self, name: str) -> tuple[str, ...]:
        return tuple(map(_text, _few(self.values.get(name, []), list)))

    def named_texts(self, name: str) -> dict[str, str]:
        pairs = _few(self.values.get(name, {}), dict).items()
        return {_text(key): _text(value) for key, value in pairs}


def _text(value: object) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_TEXT:
        raise MalformedError
    return value.encode(errors="replace").decode()  # JSON can hold half of a character.


def _few(value: Any, kind: type[T]) -> T:
    if not isinstance(value, kind) or len(value) > MOST_ITEMS:  # type: ignore[arg-type]
        raise MalformedError
    return value
