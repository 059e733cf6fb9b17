"""How large a value may grow. What could fill the memory in one call is refused beforehand."""

import re
import string
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from gunbai.layout.expressions.numerals import as_number, numeral
from gunbai.layout.limits import spend
from gunbai.phrases import say

T = TypeVar("T")

MAX_CHARACTERS = 2_000_000
MAX_ITEMS = 100_000
LARGEST_NUMBER = 10**60
_MAX_PRINTED = 10_000_000  # characters, if a list were printed
_MAX_DEPTH = 30
_CHARACTERS_A_STEP, _ITEMS_A_STEP = 50, 4
_PERCENT_FIELD = re.compile(r"%(?:\([^)]*\))?([-+ #*.\d]*)")


class Record(dict[str, Any]):
    """Part of the game's own data. It never changes, so it is measured only once."""

    @cached_property
    def printed_length(self) -> int:
        return len(repr(self))


def as_records(data: Any) -> Any:
    """The game's data as expressions see it, with its numbers ready to be counted with."""
    if isinstance(data, str):
        return numeral(data)
    if isinstance(data, Mapping):
        return Record({key: as_records(value) for key, value in data.items()})
    return type(data)(map(as_records, data)) if type(data) in (list, tuple) else data


def too_large() -> ValueError:
    return ValueError(
        say(
            "the result would be larger than the limit of {characters:,} characters "
            "or {items:,} items",
            characters=MAX_CHARACTERS,
            items=MAX_ITEMS,
        )
    )


def checked(value: T) -> T:
    """`value`, unless it is too large. Having made it counts as work."""
    size_of(value)
    return value


def size_of(value: Any) -> int:
    """About how many characters `value` would print as. Raises ValueError past the limits."""
    if isinstance(value, str | bytes):
        if len(value) > MAX_CHARACTERS:
            raise too_large()
        spend(1 + len(value) // _CHARACTERS_A_STEP)
        return len(value)
    characters, items, level = 0, 0, [value]
    for _ in range(_MAX_DEPTH):
        inner: list[Any] = []
        for each in level:
            characters += _own_size(each)
            inner += _parts(each)
            if items + len(inner) > MAX_ITEMS or characters > _MAX_PRINTED:
                raise too_large()
        items, level = items + len(inner), inner
        if not level:
            spend(1 + items // _ITEMS_A_STEP)
            return characters
    raise too_large()


def check_widening(subject: Any, arguments: Iterable[Any]) -> None:
    """Before a call such as center or replace, which may put an argument in at each character."""
    widths = (abs(a) if isinstance(a, int) else size_of(a) for a in map(as_number, arguments))
    if max(size_of(subject), 1) * max(widths, default=1) > _MAX_PRINTED:
        raise too_large()


def check_percent(text: str | bytes, arguments: Any) -> None:
    """Before `text % arguments`."""
    source = text if isinstance(text, str) else text.decode("latin-1")
    _check_fields(_PERCENT_FIELD.findall(source), arguments)


def check_format(text: str, arguments: Any) -> None:
    """Before `text.format(arguments)`."""
    fields = string.Formatter().parse(text)
    _check_fields([spec for _, _, spec, _ in fields if spec is not None], arguments)


def _check_fields(specs: list[str], arguments: Any) -> None:
    if any("{" in spec or spec.strip("-+ #0").startswith("*") or ".*" in spec for spec in specs):
        raise ValueError(say("a format's width must be written in it, as in %3d"))
    widths = sum(int(digits[:12]) for spec in specs for digits in re.findall(r"[1-9]\d*", spec))
    if widths + len(specs) * size_of(arguments) > _MAX_PRINTED:
        raise too_large()


def _own_size(value: Any) -> int:
    if isinstance(value, str | bytes):
        return len(value) + 1
    if isinstance(value, range):
        return 4 * len(value)
    if isinstance(value, Record):
        return value.printed_length
    if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
        raise ValueError(say("the number would be too large"))
    return 4


def _parts(value: Any) -> Iterable[Any]:
    if isinstance(value, str | bytes | int | float | Record | range):
        return ()
    if isinstance(value, Mapping):
        return (*value, *value.values())
    return value if isinstance(value, Collection) and not callable(value) else ()
