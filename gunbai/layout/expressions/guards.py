"""Makes every loop, call and filter of a template count against the limits on its work."""

from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from itertools import islice
from typing import Any

from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.nodes import EvalContext
from jinja2.runtime import Context
from jinja2.visitor import NodeTransformer

from gunbai.layout.expressions.numerals import as_number
from gunbai.layout.expressions.sizes import (
    MAX_CHARACTERS,
    MAX_ITEMS,
    check_format,
    check_percent,
    check_widening,
    checked,
    too_large,
)
from gunbai.layout.limits import spend
from gunbai.phrases import say

CHECKED = "_checked"  # the name of the filter that is put round whatever could grow
CALL_STEPS = 5
_MOST_DIGITS = 100
# Filters and methods whose result may be far larger than what they are given.
_WIDENING = {
    *("center", "ljust", "rjust", "zfill", "expandtabs", "indent", "wordwrap", "to_bytes"),
    *("join", "replace", "translate", "batch", "slice", "tojson", "urlize"),
}


class GuardingCodeGenerator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        _Guards().visit(node).set_environment(self.environment)
        super().visit_Template(node, frame)


class _Guards(NodeTransformer):
    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        super().generic_visit(node)
        if isinstance(node, nodes.For):
            turn = nodes.ExprStmt(_checked(nodes.Const("")))
            node.body.insert(0, turn.set_lineno(node.lineno))
            node.test = node.test and _checked(node.test)
        elif isinstance(node, nodes.Output | nodes.Concat):
            node.nodes = [
                n if isinstance(n, nodes.TemplateData) else _checked(n) for n in node.nodes
            ]
        elif _may_grow(node):
            return _checked(node)
        return node


def _may_grow(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Tuple):
        return node.ctx == "load"
    if isinstance(node, nodes.Getitem):
        return isinstance(node.arg, nodes.Slice)
    return isinstance(node, nodes.List | nodes.Dict | nodes.Compare | nodes.Test)


def _checked(node: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, CHECKED, [], [], None, None, lineno=node.lineno)


def guarded_filter(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def guarded(*arguments: Any, **named: Any) -> Any:
        spend(CALL_STEPS)
        arguments = tuple(map(_listed, arguments)) if name == "join" else arguments
        given = [a for a in arguments if not isinstance(a, Environment | Context | EvalContext)]
        _check_filter(name, given[0], [*given[1:], *named.values()])
        result = function(*arguments, **named)
        return iter(_listed(result)) if isinstance(result, Iterator) else checked(result)

    return guarded


def _check_filter(name: str, subject: Any, arguments: list[Any]) -> None:
    if name in _WIDENING:
        check_widening(subject, arguments)
    elif name == "format":
        check_percent(str(checked(subject)), arguments)
    elif name == "round":
        if any(isinstance(a, int) and abs(a) > _MOST_DIGITS for a in map(as_number, arguments)):
            raise too_large()
    elif name == "sum" and any(isinstance(argument, list | tuple) for argument in arguments):
        raise ValueError(say("sum adds numbers. Join lists with +"))


def checked_arguments(
    function: Any, arguments: tuple[Any, ...], named: dict[str, Any]
) -> tuple[Any, ...]:
    """The arguments for a call of a function, macro or method, unless it would make too much."""
    spend(CALL_STEPS)
    name = getattr(function, "__name__", "")
    subject = getattr(getattr(function, "__wrapped__", function), "__self__", None)
    arguments = tuple(map(_listed, arguments)) if name == "join" else arguments
    # Jinja2 passes a loop's variables along under names that begin with _.
    given = [*arguments, *(value for key, value in named.items() if not key.startswith("_"))]
    if name in ("format", "format_map") and isinstance(subject, str):
        check_format(subject, given)
    elif name in _WIDENING and isinstance(subject, str | bytes | int):
        check_widening(subject, given)
    else:
        checked(given)
    return arguments


def joined_output(pieces: Iterable[str]) -> str:
    """What a template, macro or block has written, unless it is too long."""
    kept, length = [], 0
    for piece in pieces:
        kept.append(piece)
        length += len(piece)
        if length > MAX_CHARACTERS:
            raise too_large()
    return checked("".join(kept))


def _listed(value: Any) -> Any:
    """A lazy filter's result as a list, so that it can be measured."""
    return checked(list(islice(value, MAX_ITEMS + 1))) if isinstance(value, Iterator) else value
