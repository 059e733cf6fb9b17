"""The Jinja2 in which layouts and rule sheets run. It reaches no file and no Python object."""

import unicodedata
from collections.abc import Iterator, Sized
from typing import Any

from jinja2 import StrictUndefined, Undefined
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from gunbai.graphics.colors import mix
from gunbai.inputs.faults import excerpt

_LONGEST = 100_000
_LARGEST = 10**30
_RANGE = "_range"  # no column's name begins with _


class _Sandbox(ImmutableSandboxedEnvironment):
    # A slip such as 9 ** 9 ** 9, or text * 1000000, would fill the memory before it failed.
    intercepted_binops = frozenset(["*", "**"])

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**":
            rough = float(left) ** right
            return left**right if abs(rough) <= _LARGEST else rough
        for repeated, times in ((left, right), (right, left)):
            if isinstance(times, int) and (
                abs(times) > _LARGEST
                or (isinstance(repeated, Sized) and len(repeated) * times > _LONGEST)
            ):
                raise ValueError("the result would be too large")
        return left * right

    def getattr(self, obj: Any, attribute: str) -> Any:
        """`card.items` is the column of that name, if there is one, and not the method."""
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


class _RangeCalls(Extension):
    """Many games have a column `range`. It is the function only where it is called."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            called = token.test("name:range") and stream.current.test("lparen")
            yield Token(token.lineno, token.type, _RANGE) if called else token


def new_sandbox(**options: Any) -> ImmutableSandboxedEnvironment:
    sandbox = _Sandbox(undefined=StrictUndefined, extensions=[_RangeCalls], **options)
    sandbox.globals[_RANGE] = sandbox.globals.pop("range")
    del sandbox.globals["lipsum"], sandbox.filters["random"]  # the same input gives the same bytes
    sandbox.filters.update(mix=mix, int=_whole_number, float=_number)
    return sandbox


def _number(value: Any, default: Any = None) -> Any:
    """Jinja2's own filters take any mistyped number for 0. Here only an empty cell is 0."""
    if isinstance(value, int | float):
        return float(value)
    text = unicodedata.normalize("NFKC", str(value)).strip().replace("−", "-")
    try:
        return float(text) if text or default is not None else 0.0
    except ValueError:
        if default is None:
            raise ValueError(f'"{excerpt(text)}" is not a number. Write one such as 3') from None
        return default


def _whole_number(value: Any, default: Any = None) -> Any:
    number = _number(value, default)
    return int(number) if isinstance(number, float) else number


def fit_to_print(value: Any) -> Any:
    """`value`, unless it would print as the address of a Python object."""
    if callable(value) and not isinstance(value, Undefined):
        raise ValueError("this is a function. Add () to call it")
    if isinstance(value, Iterator):
        raise ValueError('this is a list of values. Add |join(", ") to print it')
    return value


def worked_out(value: Any) -> Any:
    """`value` with nothing left for later: a lazy filter's result is read once, and may fail."""
    if isinstance(value, str | int | float):
        return value
    if isinstance(value, Undefined):
        return str(value)  # raises, unless an `if` without an `else` left it
    if isinstance(value, dict):
        return {key: worked_out(item) for key, item in value.items()}
    if isinstance(value, list | Iterator):
        return list(map(worked_out, value))
    # A named tuple, as groupby gives, must keep its names.
    return tuple(map(worked_out, value)) if type(value) is tuple else fit_to_print(value)
