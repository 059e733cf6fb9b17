"""YAML read as text that remembers its line.

No value is guessed into another type, so `no` and `010` stay as they were typed. A wrong value is
noted in the document's list of faults and reading goes on, so that one run reports them all.
"""

import unicodedata
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from gunbai.inputs.faults import Fault, Place, choices_hint, raise_errors, refusal
from gunbai.phrases import say

if TYPE_CHECKING:
    from gunbai.inputs.yaml_files import Tree

T = TypeVar("T")
FORMAT = 1


class Node(NamedTuple):
    """A value in a document. `value` is None where the key is absent."""

    value: "str | list[Node] | dict[str, Node] | None"
    place: Place
    faults: list[Fault]

    @property
    def given(self) -> bool:
        return self.value is not None

    def complain(self, message: str) -> None:
        self.faults.append(Fault(self.place, message))

    def afresh(self) -> "Node":
        """The same values with no faults yet, for a stage that returns its own."""
        return _as_document(self)

    def get(self, key: str) -> "Node":
        if isinstance(self.value, dict) and key in self.value:
            node: Node = self.value[key]
            return node
        return Node(None, self.place._replace(field=key), self.faults)

    def need(self, key: str) -> "Node":
        node = self.get(key)
        if not node.given:
            node.complain(say('"{key}" is missing here. Add it.', key=key))
        return node

    def text(self, default: str = "") -> str:
        if isinstance(self.value, str):
            return self.value
        if self.given:
            self.complain(
                say(
                    "a single value belongs here. Put a value in quotes if it begins with #, {{ "
                    "or *, or holds a colon and a space."
                )
            )
        return default

    def parsed(self, parse: Callable[[str], T], default: T) -> T:
        """The value through `parse`, whose ValueError becomes a fault."""
        if not isinstance(self.value, str):
            self.text()
            return default
        try:
            return parse(self.value)
        except ValueError as error:
            self.complain(str(error))
            return default

    def items(self) -> "list[Node]":
        """The entries of a list. A lone value counts as a list of one."""
        if isinstance(self.value, list):
            return self.value
        return [self] if self.value else []

    def texts(self) -> tuple[str, ...]:
        return tuple(item.text() for item in self.items())

    def mapping(self, keys: Collection[str] | None = None) -> "Mapping[str, Node]":
        """The `key: value` pairs. With `keys`, any other key is a fault."""
        if not isinstance(self.value, dict):
            if self.value:
                self.complain(say('lines of the form "key: value" belong here.'))
            return {}
        if keys is None:
            return self.value
        for key, node in self.value.items():
            if key not in keys:
                hint = choices_hint(key, keys)
                node.complain(say('"{key}" is not a known key here. {hint}', key=key, hint=hint))
        return {key: node for key, node in self.value.items() if key in keys}

    def text_mapping(self, keys: Collection[str] | None = None) -> dict[str, str]:
        return {key: node.text() for key, node in self.mapping(keys).items()}


def read_document(path: Path) -> Node:
    """The file's top node. Its `faults` gather what is found wrong as its values are read."""
    from gunbai.inputs.yaml_files import read_tree

    top = _as_document(read_tree(path))
    version = top.get("format")
    if version.parsed(whole_number, FORMAT) > FORMAT:
        message = say("a newer Gunbai wrote this file. Upgrade Gunbai to open it.")
        raise refusal(version.place, message)
    raise_errors(top.faults)
    return top


def _as_document(top: "Node | Tree") -> Node:
    """Nodes for `top` and all that is in it, which share one empty list of faults."""
    faults: list[Fault] = []

    def node(part: "Node | Tree") -> Node:
        if isinstance(part.value, list):
            return Node([node(item) for item in part.value], part.place, faults)
        if isinstance(part.value, dict):
            return Node({key: node(item) for key, item in part.value.items()}, part.place, faults)
        return Node(part.value, part.place, faults)

    return node(top)


def yes_or_no(text: str) -> bool:
    word = text.strip().lower()
    if word not in ("yes", "no", "true", "false"):
        raise ValueError(say('"{text}" should be yes or no.', text=text))
    return word in ("yes", "true")


def whole_number(text: str) -> int:
    digits = unicodedata.normalize("NFKC", text).strip()
    if not (digits.isascii() and digits.isdigit() and len(digits) < 10):
        raise ValueError(say('"{text}" should be a whole number, such as 3.', text=text))
    return int(digits)
