"""A layout's values, which may hold Jinja2 expressions over a card's fields."""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from gunbai.inputs.faults import choices_hint, excerpt

if TYPE_CHECKING:
    from jinja2 import Environment

Values = Mapping[str, Any]

_ONE_EXPRESSION = re.compile(r"\{\{((?:(?!\{\{|\}\}).)*)\}\}", re.DOTALL)
_KEYWORDS = ("true", "false", "none", "True", "False", "None")


class UnknownNameError(ValueError):
    """The layout is at fault, whichever card it is drawing."""


class Formula(NamedTuple):
    names: frozenset[str]
    evaluate: Callable[[Values], Any]


def constant(value: Any) -> Formula:
    return Formula(frozenset(), lambda _: value)


@lru_cache(maxsize=4096)
def template(source: str) -> Formula:
    """Text with `{{ }}` in it. One expression alone keeps its type, so it can be a list."""
    if "{{" not in source and "{%" not in source:
        return constant(source)
    if alone := _ONE_EXPRESSION.fullmatch(source.strip()):
        return expression(alone[1])
    return _compiled(source, source, lambda sandbox: sandbox.from_string(source).render)


@lru_cache(maxsize=4096)
def expression(source: str) -> Formula:
    """An expression, with or without its braces."""
    alone = _ONE_EXPRESSION.fullmatch(source.strip())
    bare = (alone[1] if alone else source).strip()
    if bare.isidentifier() and bare not in _KEYWORDS:  # the common case needs no Jinja2
        return Formula(frozenset([bare]), lambda values: _look_up(bare, values))
    return _compiled(
        bare, f"{{{{ {bare} }}}}", lambda sandbox: sandbox.compile_expression(bare, False)
    )


def _look_up(name: str, values: Values) -> Any:
    if name not in values:
        raise UnknownNameError(
            f'no column or value is called "{name}". {choices_hint(name, values)}'
        )
    return values[name]


def _compiled(
    source: str, as_template: str, compile_in: "Callable[[Environment], Callable[..., Any]]"
) -> Formula:
    from jinja2 import TemplateError, UndefinedError, nodes

    from gunbai.layout.sandbox import worked_out

    try:
        function = compile_in(_sandbox())
        found = _sandbox().parse(as_template).find_all(nodes.Name)
        names = frozenset(node.name for node in found)
    except (TemplateError, RecursionError, ValueError, SyntaxError) as error:
        raise ValueError(f'"{excerpt(source)}" is not a valid expression: {error}.') from error

    def evaluate(values: Values) -> Any:
        try:
            return worked_out(function({name: values[name] for name in names if name in values}))
        except Exception as error:  # whatever an expression raises is its author's to mend
            if isinstance(error, UndefinedError):
                for name in sorted(names):
                    if f"'{name}' is undefined" == error.message:
                        _look_up(name, values)
            hint = " A cell is text; add |int to count with it." * isinstance(error, TypeError)
            reason = str(error).rstrip(".")
            raise ValueError(
                f'"{excerpt(source)}" cannot be worked out: {reason}.{hint}'
            ) from error

    return Formula(names, evaluate)


@cache
def _sandbox() -> "Environment":
    from gunbai.layout.sandbox import fit_to_print, new_sandbox

    return new_sandbox(finalize=fit_to_print)
