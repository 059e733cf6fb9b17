"""The Jinja2 in which layouts and rule sheets run. It reaches no file and no Python object.

Run its templates within an `Allowance`, which limits their work.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from jinja2 import StrictUndefined, Template, Undefined, nodes
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace

from gunbai.layout.expressions import guards
from gunbai.layout.expressions.filters import FILTERS
from gunbai.layout.expressions.numerals import Numeral
from gunbai.layout.expressions.operators import OPERATORS
from gunbai.layout.expressions.sizes import Record, checked
from gunbai.layout.limits import spend
from gunbai.phrases import say

_RANGE = "_range"  # no column's name begins with _
_TOKEN_STEPS = 10
_INCLUDE_STEPS = 20


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(OPERATORS)
    code_generator_class = guards.GuardingCodeGenerator
    concat = staticmethod(guards.joined_output)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        return OPERATORS[operator](left, right)

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        if not isinstance(function, Undefined):
            arguments = guards.checked_arguments(function, arguments, named)
        return checked(super().call(context, function, *arguments, **named))

    def getattr(self, obj: Any, attribute: str) -> Any:
        """`card.items` is the column of that name, if there is one, and not the method."""
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        """A cell of 3 finds the key 3 as well as the key "3"."""
        if isinstance(argument, Numeral) and isinstance(obj, dict) and argument not in obj:
            argument = argument.number if argument and argument.number in obj else argument
        return super().getitem(obj, argument)

    def join_path(self, template: str, parent: str) -> str:
        """Called for each include, import and extends."""
        spend(_INCLUDE_STEPS)
        return template


class _Tokens(Extension):
    """Many games have a column `range`. It is the function only where it is called."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            spend(_TOKEN_STEPS)
            called = token.test("name:range") and stream.current.test("lparen")
            yield Token(token.lineno, token.type, _RANGE) if called else token


class _Namespace(Namespace):
    def __repr__(self) -> str:
        """Without its content, which can change after it has been measured."""
        return "namespace"


def new_sandbox(**options: Any) -> ImmutableSandboxedEnvironment:
    sandbox = _Sandbox(undefined=StrictUndefined, extensions=[_Tokens], optimized=False, **options)
    sandbox.globals.update({_RANGE: sandbox.globals.pop("range"), "namespace": _Namespace})
    del sandbox.globals["lipsum"], sandbox.filters["random"]  # the same input gives the same bytes
    filters = {**sandbox.filters, **FILTERS}
    sandbox.filters.update({name: guards.guarded_filter(name, f) for name, f in filters.items()})
    sandbox.filters[guards.CHECKED] = checked
    return sandbox


def compiled(
    source: str, is_template: bool
) -> tuple[Callable[[Mapping[str, Any]], Any], frozenset[str]]:
    """A layout's template or expression as a function of the values, and the names it uses."""
    sandbox = _layout_sandbox()
    tree = sandbox.parse(source if is_template else f"{{{{ {source} }}}}")
    names = frozenset(node.name for node in tree.find_all(nodes.Name)) - {_RANGE}
    if is_template:
        template: Template = sandbox.from_string(tree)
        return template.render, names
    expression = sandbox.compile_expression(source, undefined_to_none=False)
    return lambda values: _worked_out(checked(expression(values))), names


def fit_to_print(value: Any) -> Any:
    """`value`, unless it would print as the address of a Python object."""
    if callable(value) and not isinstance(value, Undefined):
        raise ValueError(say("this is a function. Add () to call it"))
    if isinstance(value, Iterator):
        raise ValueError(say('this is a list of values. Add |join(", ") to print it'))
    return value


@cache
def _layout_sandbox() -> ImmutableSandboxedEnvironment:
    return new_sandbox(finalize=fit_to_print)


def _worked_out(value: Any) -> Any:
    """`value` with nothing left for later: a lazy filter's result can be read only once."""
    if isinstance(value, str | int | float | Record):
        return value
    if isinstance(value, Undefined):
        return str(value)  # raises, unless an `if` without an `else` left it
    if isinstance(value, dict):
        return {key: _worked_out(item) for key, item in value.items()}
    if isinstance(value, list | Iterator):
        return list(map(_worked_out, value))
    # A named tuple, as groupby gives, must keep its names.
    return tuple(map(_worked_out, value)) if type(value) is tuple else fit_to_print(value)
