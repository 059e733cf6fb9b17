"""The Jinja2 in which layouts and rule sheets run. It reaches no file and no Python object."""

from collections.abc import Sized
from typing import Any

from jinja2 import StrictUndefined
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from gunbai.typeset.colors import mix

_LONGEST = 100_000
_LARGEST = 10**30


class _Sandbox(ImmutableSandboxedEnvironment):
    # A slip such as 9 ** 9 ** 9, or text * 1000000, would fill the memory before it failed.
    intercepted_binops = frozenset(["*", "**"])

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**":
            return float(left) ** right
        for repeated, times in ((left, right), (right, left)):
            if isinstance(times, int) and (
                abs(times) > _LARGEST
                or (isinstance(repeated, Sized) and len(repeated) * times > _LONGEST)
            ):
                raise ValueError("the result would be too large")
        return left * right


def new_sandbox(**options: Any) -> ImmutableSandboxedEnvironment:
    sandbox = _Sandbox(undefined=StrictUndefined, **options)
    del sandbox.globals["lipsum"], sandbox.filters["random"]  # the same input gives the same bytes
    sandbox.filters["mix"] = mix
    return sandbox
