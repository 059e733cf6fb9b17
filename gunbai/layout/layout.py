"""A layout as its file describes it: named values and elements, each with its line."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from gunbai.graphics.units import Size
from gunbai.inputs.faults import Fault, Place
from gunbai.layout.expressions.formula import Formula


class Value(NamedTuple):
    formula: Formula
    place: Place
    source: str = ""  # as it was typed


@dataclass(frozen=True, eq=False)
class Element:
    name: str
    kind: str
    place: Place
    values: Mapping[str, Value]
    variables: Mapping[str, tuple[str, ...]]  # the names that `for` and `try` set
    children: "tuple[Element, ...]"

    @cached_property
    def names(self) -> frozenset[str]:
        """The names that its expressions use."""
        own = (value.formula.names for value in self.values.values())
        return frozenset().union(*own, *(child.names for child in self.children))


@dataclass(frozen=True, eq=False)
class Layout:
    """Whatever is wrong in the file is left out, and is among `faults`."""

    path: Path
    size: Size | None
    lets: Mapping[str, Value]  # each after those that it uses
    elements: tuple[Element, ...]
    faults: tuple[Fault, ...]

    @cached_property
    def names(self) -> frozenset[str]:
        """The names of all the values that it depends on."""
        return self.needs(name for element in self.elements for name in element.names)

    def needs(self, names: Iterable[str]) -> frozenset[str]:
        """`names`, and all the names that the `let`s among them use."""
        needed = set(names)
        for name in reversed(list(self.lets)):
            if name in needed:
                needed |= self.lets[name].formula.names
        return frozenset(needed)

    def origin(self, text: str, value: Value) -> Place | None:
        """Where `text` was typed: in `value`, or in a `let` that it uses."""
        needed = self.needs(value.formula.names)
        lets = (let for name, let in self.lets.items() if name in needed)
        whole = re.compile(rf"(?<![\w#.]){re.escape(text)}(?![\w.])")
        return next((each.place for each in (value, *lets) if whole.search(each.source)), None)
