"""Simple expressions as plain functions, with no Jinja2.

Loading Jinja2 takes as long as drawing a thousand cards, and most expressions read the same in
Python. Such a one is parsed by Python and written out afresh from the few kinds of node listed
here, so it can reach only its values and `_HELPERS`. Where it raises, Jinja2 is asked after all:
only its successes must agree with Jinja2's.
"""

import ast
from collections.abc import Callable, Mapping
from operator import itemgetter
from typing import Any

from gunbai.layout.expressions.filters import FILTERS
from gunbai.layout.expressions.operators import OPERATORS
from gunbai.layout.expressions.sizes import checked

Function = Callable[[Mapping[str, Any]], Any]

_LONGEST = 500
_WORDS = {"true": "True", "false": "False", "none": "None"}
_FILTERS = {**FILTERS, "length": len}
_HELPERS = {
    "filters": _FILTERS,
    "operators": OPERATORS,
    "checked": checked,
    "item": dict.__getitem__,
}
_SIGNS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.And: "and",
    ast.Or: "or",
    ast.Not: "not",
    ast.USub: "-",
}


class _NotPlainError(Exception):
    pass


def plain_expression(source: str) -> tuple[Function, frozenset[str]] | None:
    """The expression as a function of the values, and the names it uses. None if not simple."""
    if source.isidentifier() and source.lower() not in _WORDS:
        return itemgetter(source), frozenset([source])
    if len(source) > _LONGEST or "\\" in source or "\n" in source:
        return None
    writer = _Writer()
    try:
        code = writer.code(ast.parse(source, mode="eval").body)
        function = eval(f"lambda values: {code}", {"__builtins__": {}, **_HELPERS})
    except (SyntaxError, ValueError, MemoryError, RecursionError, _NotPlainError):
        return None
    return function, frozenset(writer.names)


class _Writer:
    """Writes an expression as Python, and notes the names that it uses."""

    def __init__(self) -> None:
        self.names: set[str] = set()

    def code(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(value=str() | int() | float() | None as value):
                return repr(value)
            case ast.Name(id=name) if name in _WORDS:
                return _WORDS[name]
            case ast.Name(id=name):
                self.names.add(name)
                return f"values[{name!r}]"
            case ast.List(elts=items):
                listed = f"[{', '.join(map(self.code, items))}]"
                is_literal = all(isinstance(item, ast.Constant) for item in items)
                return listed if is_literal else f"checked({listed})"
            case ast.Attribute(value=owner, attr=key):
                return f"item({self.code(owner)}, {key!r})"
            case ast.Subscript(value=owner, slice=index) if not isinstance(owner, ast.Constant):
                return f"{self.code(owner)}[{self.code(index)}]"
        return self._operation(node)

    def _operation(self, node: ast.expr) -> str:
        match node:
            case ast.BinOp(left=left, op=ast.BitOr(), right=right):
                return self._filtered(left, right)
            case ast.BinOp(left=left, op=sign, right=right):
                return f"operators[{_sign(sign)!r}]({self.code(left)}, {self.code(right)})"
            case ast.Compare(left=left, ops=[test], comparators=[right]):
                return f"({self.code(left)} {_sign(test)} {self.code(right)})"
            case ast.UnaryOp(op=prefix, operand=operand):
                return f"({_sign(prefix)} {self.code(operand)})"
            case ast.BoolOp(op=word, values=operands):
                return f"({f' {_sign(word)} '.join(map(self.code, operands))})"
            case ast.IfExp(test=condition, body=then, orelse=otherwise):
                return f"({self.code(then)} if {self.code(condition)} else {self.code(otherwise)})"
        raise _NotPlainError

    def _filtered(self, subject: ast.expr, call: ast.expr) -> str:
        """`|` binds tightly in Jinja2 and loosely in Python. They agree between single terms."""
        is_filtered = isinstance(subject, ast.BinOp) and isinstance(subject.op, ast.BitOr)
        if is_filtered or isinstance(subject, ast.Name | ast.Subscript | ast.Attribute):
            match call:
                case ast.Name(id=name) if name in _FILTERS:
                    return f"filters[{name!r}]({self.code(subject)})"
                case ast.Call(func=ast.Name(id=name), args=args, keywords=[]) if name in _FILTERS:
                    return f"filters[{name!r}]({', '.join(map(self.code, (subject, *args)))})"
        raise _NotPlainError


def _sign(operator: ast.AST) -> str:
    if type(operator) not in _SIGNS:
        raise _NotPlainError
    return _SIGNS[type(operator)]
