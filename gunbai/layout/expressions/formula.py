"""A layout's values, which may hold Jinja2 expressions over a card's fields."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from gunbai.inputs.faults import choices_hint, excerpt
from gunbai.layout.expressions.filters import BadValueError
from gunbai.layout.expressions.numerals import numeral
from gunbai.layout.expressions.plain import Function, plain_expression
from gunbai.layout.expressions.sizes import checked
from gunbai.layout.limits import TooMuchWorkError
from gunbai.phrases import say

Values = Mapping[str, Any]

_EXPRESSION = re.compile(r"\{\{((?:(?!\{\{|\}\}).)*)\}\}", re.DOTALL)
# What makes a template more than text with expressions put into it.
_TEMPLATE_SYNTAX = re.compile(r"\{[%#]|\{\{[-+{]|\r|\n\Z")


class UnknownNameError(ValueError):
    """The layout is at fault, whichever card it is drawing."""


class Formula(NamedTuple):
    """`evaluate` raises ValueError if the values cannot be used."""

    names: frozenset[str]
    evaluate: Callable[[Values], Any]


def constant(value: Any) -> Formula:
    return Formula(frozenset(), lambda _: value)


@lru_cache(maxsize=4096)
def template(source: str) -> Formula:
    """Text with `{{ }}` in it. One expression alone keeps its type, so it can be a list."""
    if "{{" not in source and "{%" not in source:
        return constant(numeral(source))
    if alone := _EXPRESSION.fullmatch(source.strip()):
        return expression(alone[1])
    return _quickest(source, _plain_template(source), is_template=True)


@lru_cache(maxsize=4096)
def expression(source: str) -> Formula:
    """An expression, with or without its braces."""
    alone = _EXPRESSION.fullmatch(source.strip())
    bare = (alone[1] if alone else source).strip()
    return _quickest(bare, plain_expression(bare), is_template=False)


def _quickest(
    source: str, plain: tuple[Function, frozenset[str]] | None, is_template: bool
) -> Formula:
    if plain is None:
        return _in_jinja(source, is_template)
    function, names = plain

    def evaluate(values: Values) -> Any:
        try:
            return function(values)
        except TooMuchWorkError:
            raise
        except Exception:  # Jinja2 is more lenient, and says better what is wrong
            return _in_jinja(source, is_template).evaluate(values)

    return Formula(names, evaluate)


def _plain_template(source: str) -> tuple[Function, frozenset[str]] | None:
    pieces = _EXPRESSION.split(source)
    texts = pieces[::2]
    parts = [part for piece in pieces[1::2] if (part := plain_expression(piece.strip()))]
    if _TEMPLATE_SYNTAX.search(source) or len(parts) != len(texts) - 1 or "{{" in "".join(texts):
        return None

    def fill(values: Values) -> str:
        filled = texts[0]
        for (function, _), text in zip(parts, texts[1:], strict=True):
            filled = checked(f"{filled}{function(values)!s}{text}")
        return filled

    return fill, frozenset().union(*(names for _, names in parts))


@lru_cache(maxsize=4096)
def _in_jinja(source: str, is_template: bool) -> Formula:
    from jinja2 import TemplateError, UndefinedError

    from gunbai.layout.expressions.sandbox import compiled

    try:
        function, names = compiled(source, is_template)
    except (TemplateError, RecursionError, ValueError, SyntaxError) as error:
        message = say(
            '"{source}" is not a valid expression: {reason}.', source=excerpt(source), reason=error
        )
        raise ValueError(message) from error

    def evaluate(values: Values) -> Any:
        try:
            return function({name: values[name] for name in names if name in values})
        except TooMuchWorkError:
            raise
        except Exception as error:  # whatever an expression raises is its author's to mend
            if isinstance(error, UndefinedError):
                for name in sorted(names - values.keys()):
                    if error.message == f"'{name}' is undefined":
                        raise _unknown(name, values) from error
            raise _unworkable(source, error) from error

    return Formula(names, evaluate)


def _unknown(name: str, values: Values) -> UnknownNameError:
    hint = choices_hint(name, values)
    return UnknownNameError(
        say('no column or value is called "{name}". {hint}', name=name, hint=hint)
    )


def _unworkable(source: str, error: Exception) -> BadValueError:
    reason = str(error).rstrip(".").replace("Numeral", "number") or type(error).__name__
    if isinstance(error, TypeError):
        message = say(
            '"{source}" cannot be worked out: {reason}. '
            "If a cell may hold no number, write |int(0) after its name.",
            source=excerpt(source),
            reason=reason,
        )
    else:
        message = say(
            '"{source}" cannot be worked out: {reason}.', source=excerpt(source), reason=reason
        )
    return BadValueError(message, error.text if isinstance(error, BadValueError) else reason)
