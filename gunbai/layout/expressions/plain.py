"""Simple expressions as plain functions, with no Jinja2.

Loading Jinja2 takes as long as drawing a thousand cards, and most expressions read the same in
Python. Those are parsed by Python and never run by it: each node becomes a small function. Where
such a function raises, Jinja2 is asked after all, so only its successes must agree with Jinja2.
"""

import ast
import operator
from collections.abc import Callable, Mapping
from typing import Any

from gunbai.layout.expressions.filters import FILTERS
from gunbai.layout.expressions.operators import OPERATORS
from gunbai.layout.expressions.sizes import checked

Function = Callable[[Mapping[str, Any]], Any]

_LONGEST = 500
_WORDS = {"true": True, "false": False, "none": None}
_BINARY: dict[type[ast.AST], Callable[[Any, Any], Any]] = {
    ast.Add: OPERATORS["+"],
    ast.Sub: OPERATORS["-"],
    ast.Mult: OPERATORS["*"],
    ast.Div: OPERATORS["/"],
    ast.FloorDiv: OPERATORS["//"],
    ast.Mod: OPERATORS["%"],
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


class _NotPlainError(Exception):
    pass


def plain_expression(source: str) -> tuple[Function, frozenset[str]] | None:
    """The expression as a function of the values, and the names it uses. None if not simple."""
    if len(source) > _LONGEST or "\\" in source or "\n" in source:
        return None
    try:
        tree = ast.parse(source, mode="eval").body
        return _function(tree), _names(tree)
    except (SyntaxError, ValueError, MemoryError, RecursionError, _NotPlainError):
        return None


def _function(node: ast.expr) -> Function:
    match node:
        case ast.Constant(value=str() | int() | float() | None as value):
            return lambda _: value
        case ast.Name(id=name):
            return (lambda _: _WORDS[name]) if name in _WORDS else operator.itemgetter(name)
        case ast.List(elts=elements):
            items = [_function(element) for element in elements]
            return lambda values: checked([item(values) for item in items])
        case ast.Attribute(value=owner, attr=key):
            mapping = _function(owner)
            return lambda values: dict.__getitem__(mapping(values), key)
        case ast.Subscript(value=owner, slice=index):
            return _applied(operator.getitem, owner, index)
        case ast.BinOp(left=left, op=ast.BitOr(), right=right):
            return _filtered(left, right)
        case (
            ast.BinOp(left=left, op=sign, right=right)
            | ast.Compare(left=left, ops=[sign], comparators=[right])
        ) if type(sign) in _BINARY:
            return _applied(_BINARY[type(sign)], left, right)
    return _logic(node)


def _logic(node: ast.expr) -> Function:
    match node:
        case ast.UnaryOp(op=ast.Not() | ast.USub() as sign, operand=operand):
            inner = _function(operand)
            if isinstance(sign, ast.Not):
                return lambda values: not inner(values)
            return lambda values: -inner(values)
        case ast.BoolOp(op=word, values=[head, *rest]):
            first = _function(head)
            others = _function(ast.BoolOp(word, rest) if len(rest) > 1 else rest[0])
            if isinstance(word, ast.And):
                return lambda values: first(values) and others(values)
            return lambda values: first(values) or others(values)
        case ast.IfExp():
            test, then, otherwise = map(_function, (node.test, node.body, node.orelse))
            return lambda values: then(values) if test(values) else otherwise(values)
    raise _NotPlainError


def _applied(operation: Callable[[Any, Any], Any], left: ast.expr, right: ast.expr) -> Function:
    first, second = _function(left), _function(right)
    return lambda values: operation(first(values), second(values))


def _filtered(subject: ast.expr, call: ast.expr) -> Function:
    """`|` binds tightly in Jinja2 and loosely in Python. They agree between single terms."""
    is_filtered = isinstance(subject, ast.BinOp) and isinstance(subject.op, ast.BitOr)
    if not (is_filtered or isinstance(subject, ast.Name | ast.Subscript | ast.Attribute)):
        raise _NotPlainError
    value = _function(subject)
    match call:
        case ast.Name(id=name) if name in FILTERS:
            return lambda values: FILTERS[name](value(values))
        case ast.Call(func=ast.Name(id=name), args=args, keywords=[]) if name in FILTERS:
            arguments = [value, *map(_function, args)]
            return lambda values: FILTERS[name](*[each(values) for each in arguments])
    raise _NotPlainError


def _names(tree: ast.expr) -> frozenset[str]:
    nodes = list(ast.walk(tree))
    calls = [n.right for n in nodes if isinstance(n, ast.BinOp) and isinstance(n.op, ast.BitOr)]
    filters = [call.func if isinstance(call, ast.Call) else call for call in calls]
    used = (node.id for node in nodes if isinstance(node, ast.Name) and node not in filters)
    return frozenset(used).difference(_WORDS)
