"""YAML read as text that remembers its line.

No value is guessed into another type, so `no` and `010` stay as they were typed. A wrong value is
noted in the document's list of faults and reading goes on, so that one run reports them all.
"""

import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar

from gunbai.inputs.faults import Fault, Place, choices_hint, refusal
from gunbai.inputs.files import read_text

T = TypeVar("T")
FORMAT = 1
_MAX_DEPTH = 40
_QUOTE_HINT = "Put a value in quotes if it begins with #, { or *, or holds a colon and a space."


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

    def reporting_to(self, faults: list[Fault]) -> "Node":
        """The same values, with another list to collect their faults."""
        value = self.value
        if isinstance(value, list):
            value = [item.reporting_to(faults) for item in value]
        elif isinstance(value, dict):
            value = {key: item.reporting_to(faults) for key, item in value.items()}
        return Node(value, self.place, faults)

    def get(self, key: str) -> "Node":
        if isinstance(self.value, dict) and key in self.value:
            node: Node = self.value[key]
            return node
        return Node(None, self.place._replace(field=key), self.faults)

    def need(self, key: str) -> "Node":
        node = self.get(key)
        if not node.given:
            node.complain(f'"{key}" is missing here. Add it.')
        return node

    def text(self, default: str = "") -> str:
        if isinstance(self.value, str):
            return self.value
        if self.given:
            self.complain(f"a single value belongs here. {_QUOTE_HINT}")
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
                self.complain('lines of the form "key: value" belong here.')
            return {}
        if keys is None:
            return self.value
        for key, node in self.value.items():
            if key not in keys:
                node.complain(f'"{key}" is not a known key here. {choices_hint(key, keys)}')
        return {key: node for key, node in self.value.items() if key in keys}

    def text_mapping(self, keys: Collection[str] | None = None) -> dict[str, str]:
        return {key: node.text() for key, node in self.mapping(keys).items()}


def read_document(path: Path, faults: list[Fault]) -> Node:
    """The file's top node. Faults in its values will be added to `faults`."""
    import yaml

    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    try:
        events = list(yaml.parse(read_text(path), loader))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or getattr(error, "reason", "")
        raise refusal(
            Place(path, mark.line + 1 if mark else None),
            f"this is not valid YAML ({problem}). Indent with spaces, not tabs. {_QUOTE_HINT}",
        ) from error
    steps = [
        _Step(type(event).__name__, getattr(event, "value", ""), event.start_mark.line + 1)
        for event in events
        if event.start_mark
    ]
    starts = [step for step in steps if step.kind == "DocumentStartEvent"]
    if len(starts) > 1:
        raise refusal(Place(path, starts[1].line), 'remove this "---": a file is one document.')
    if not starts:
        return Node({}, Place(path, 1), faults)
    top = _node(steps[2], iter(steps[3:]), Place(path, steps[2].line), faults, 0)
    _check_format(top.get("format"))
    return top


def yes_or_no(text: str) -> bool:
    word = text.strip().lower()
    if word not in ("yes", "no", "true", "false"):
        raise ValueError(f'"{text}" should be yes or no.')
    return word in ("yes", "true")


def whole_number(text: str) -> int:
    digits = unicodedata.normalize("NFKC", text).strip()
    if not (digits.isascii() and digits.isdigit() and len(digits) < 10):
        raise ValueError(f'"{text}" should be a whole number, such as 3.')
    return int(digits)


class _Step(NamedTuple):
    kind: str
    text: str
    line: int


def _node(
    step: _Step, rest: Iterator[_Step], place: Place, faults: list[Fault], depth: int
) -> Node:
    if depth > _MAX_DEPTH:
        raise refusal(place, f"this is nested more than {_MAX_DEPTH} deep. Flatten it.")
    if step.kind == "ScalarEvent":
        return Node(step.text, place, faults)
    if step.kind == "AliasEvent":  # A few nested aliases can stand for gigabytes.
        raise refusal(place, f"aliases (*name) are not supported. {_QUOTE_HINT}")
    if step.kind == "SequenceStartEvent":
        items = []
        while (step := next(rest)).kind != "SequenceEndEvent":
            items.append(_node(step, rest, place._replace(line=step.line), faults, depth + 1))
        return Node(items, place, faults)
    pairs: dict[str, Node] = {}
    while (key := next(rest)).kind != "MappingEndEvent":
        if key.kind != "ScalarEvent":
            raise refusal(place._replace(line=key.line), _QUOTE_HINT)
        at = Place(place.file, key.line, field=key.text)
        if key.text in pairs:
            faults.append(Fault(at, f'"{key.text}" is given twice. Remove one.'))
        pairs[key.text] = _node(next(rest), rest, at, faults, depth + 1)
    return Node(pairs, place, faults)


def _check_format(node: Node) -> None:
    if node.parsed(whole_number, FORMAT) > FORMAT:
        raise refusal(node.place, "a newer Gunbai wrote this file. Upgrade Gunbai to open it.")
