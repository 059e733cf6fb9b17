"""Reads a layout file: checks its keys, merges its parents in and parses its expressions."""

import re
from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from gunbai.graphics.units import parse_size
from gunbai.inputs.faults import choices_hint, refusal
from gunbai.inputs.files import find_file
from gunbai.inputs.nodes import Node, read_document
from gunbai.layout.expressions.formula import Formula, constant, expression, template
from gunbai.layout.expressions.sizes import checked
from gunbai.layout.kinds import COMMON_KEYS, KINDS
from gunbai.layout.layout import Element, Layout, Value
from gunbai.layout.limits import Allowance, TooMuchWorkError, spend
from gunbai.phrases import say

LAYOUT_KEYS = ("format", "extends", "size", "let", "elements")
_MAX_PARENTS = 20
_VALUE_STEPS = 10
_LOOP = re.compile(r"\s*(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)
_NAMED_ENTRIES = ("elements", "group", "let", "with")  # their keys are the designer's own words


def read_layout(path: Path, folder: Path) -> Layout:
    """The layout at `path` in the game at `folder`. Raises InputError if it cannot be read."""
    documents = list(_with_ancestors(path, folder))
    top = documents[-1]
    for heir in reversed(documents[:-1]):
        top = _merged(top, heir)
    try:
        with Allowance():
            size = top.get("size").parsed(parse_size, None)
            lets = {name: _value(node) for name, node in top.get("let").mapping().items()}
            elements = _elements(top.get("elements"))
    except TooMuchWorkError as error:
        raise refusal(top.place, str(error)) from error
    faults = dict.fromkeys(fault for document in documents for fault in document.faults)
    return Layout(path, size, _in_order(lets), elements, tuple(faults))


def _with_ancestors(path: Path, folder: Path) -> Iterator[Node]:
    """The file's top node, then its parent's, and so on."""
    line = [path]
    while True:
        yield (top := read_document(line[-1]))
        if (parent := top.mapping(LAYOUT_KEYS).get("extends")) is None:
            return
        path = find_file(parent.text(), folder, parent.place)
        if path in line:
            circle = " -> ".join(each.name for each in (*line[line.index(path) :], path))
            message = say(
                'layouts inherit in a circle: {circle}. Remove one "extends".', circle=circle
            )
            raise refusal(parent.place, message)
        if len(line) > _MAX_PARENTS:
            message = say("a layout may have {most} ancestors. Merge some.", most=_MAX_PARENTS)
            raise refusal(parent.place, message)
        line.append(path)


def _merged(parent: Node, child: Node) -> Node:
    """`child` over `parent`, key by key. An element that changes its kind starts afresh."""
    if not (isinstance(parent.value, dict) and isinstance(child.value, dict)):
        return child
    old, new = parent.value, child.value
    if child.place.field not in _NAMED_ENTRIES:
        kinds = [{key for key in keys if key in KINDS} for keys in (old, new)]
        if all(kinds) and kinds[0] != kinds[1]:
            return child
    changed = {key: _merged(old[key], node) if key in old else node for key, node in new.items()}
    return child._replace(value=old | changed)


def _elements(node: Node) -> tuple[Element, ...]:
    entries: dict[str, Node] = {}
    for name, entry in node.mapping().items():
        entries[name] = _with_likeness(entry, entries)
    read = (_element(name, entry) for name, entry in entries.items())
    return tuple(element for element in read if element)


def _with_likeness(node: Node, earlier: Mapping[str, Node]) -> Node:
    """`node` over the earlier element that its `like` names."""
    like = node.get("like")
    if not like.given:
        return node
    if (name := like.text()) not in earlier:
        hint = choices_hint(name, earlier)
        like.complain(say('no earlier element is called "{name}". {hint}', name=name, hint=hint))
        return node._replace(value={"group": Node({}, node.place, node.faults)})
    return _merged(earlier[name], node)


def _element(name: str, node: Node) -> Element | None:
    kinds = [key for key in node.mapping() if key in KINDS]
    if len(kinds) != 1:
        node.mapping({*KINDS, *COMMON_KEYS}.union(*(kind.keys for kind in KINDS.values())))
        keys = ", ".join(KINDS)
        node.complain(
            say('"{name}" needs exactly one of these keys: {keys}.', name=name, keys=keys)
        )
        return None
    kind = kinds[0]
    entries = dict(node.mapping((kind, *KINDS[kind].keys, *COMMON_KEYS)))
    entries.pop("like", None)
    group = entries.pop("group", None)
    # An unknown key leaves the rest of the element worth checking; a broken expression does not.
    known = [len(entry.faults) for entry in entries.values()]
    values: dict[str, Value] = {}
    variables: dict[str, tuple[str, ...]] = {}
    for key, entry in entries.items():
        if key in ("for", "try"):
            variables[key], values[key] = _loop(entry)
        else:
            values[key] = _condition(entry) if key == "if" else _value(entry)
    if known != [len(entry.faults) for entry in entries.values()]:
        return None
    return Element(name, kind, node.place, values, variables, _elements(group) if group else ())


def _condition(node: Node) -> Value:
    if node.value in ("yes", "no"):
        return Value(constant(node.value == "yes"), node.place)
    return Value(node.parsed(expression, constant(False)), node.place, _source(node))


def _loop(node: Node) -> tuple[tuple[str, ...], Value]:
    def parse(source: str) -> tuple[tuple[str, ...], Formula]:
        if not (found := _LOOP.fullmatch(source)):
            raise ValueError(say('write a name, "in" and a list, like this: "n in range(3)".'))
        return tuple(re.findall(r"\w+", found[1])), expression(found[2])

    nothing: tuple[tuple[str, ...], Formula] = ((), constant(()))
    names, formula = node.parsed(parse, nothing)
    return names, Value(formula, node.place, _source(node))


def _value(node: Node) -> Value:
    return Value(_formula(node), node.place, _source(node))


def _formula(node: Node) -> Formula:
    spend(_VALUE_STEPS)
    if isinstance(node.value, list):
        items = [_formula(item) for item in node.value]
        names = frozenset().union(*(item.names for item in items))
        return Formula(names, lambda values: checked(tuple([i.evaluate(values) for i in items])))
    if isinstance(node.value, dict):
        pairs = {key: _formula(item) for key, item in node.value.items()}
        names = frozenset().union(*(item.names for item in pairs.values()))
        return Formula(
            names, lambda values: checked({k: item.evaluate(values) for k, item in pairs.items()})
        )
    return node.parsed(template, constant(""))


def _source(node: Node) -> str:
    if isinstance(node.value, list | dict):
        items = node.value.values() if isinstance(node.value, dict) else node.value
        return ", ".join(map(_source, items))
    return node.value or ""


def _in_order(lets: Mapping[str, Value]) -> dict[str, Value]:
    """A `let` that uses its own name means the column of that name."""
    uses = {
        name: sorted(used for used in value.formula.names if used in lets and used != name)
        for name, value in lets.items()
    }
    try:
        return {name: lets[name] for name in TopologicalSorter(uses).static_order()}
    except CycleError as error:
        circle = error.args[1]
        message = say(
            "these values depend on each other: {circle}. Break the circle.",
            circle=" -> ".join(circle),
        )
        raise refusal(lets[circle[0]].place, message) from error
