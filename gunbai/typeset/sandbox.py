"""The Jinja2 in which layouts and rule sheets run. It reaches no file and no Python object."""

from typing import Any

from jinja2 import StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from gunbai.typeset.colors import mix


def new_sandbox(**options: Any) -> ImmutableSandboxedEnvironment:
    sandbox = ImmutableSandboxedEnvironment(undefined=StrictUndefined, **options)
    del sandbox.globals["lipsum"], sandbox.filters["random"]  # the same input gives the same bytes
    sandbox.filters["mix"] = mix
    return sandbox
