"""A layout file, checked and with its parents merged in."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import NamedTuple

from gunbai.graphics.units import Size, parse_size
from gunbai.inputs.faults import Fault, Place, refusal
from gunbai.inputs.files import find_file
from gunbai.inputs.nodes import Node, read_document
from gunbai.layout.expressions import Formula, constant, expression, template

LAYOUT_KEYS = ("format", "extends", "size", "let", "elements")
COMMON_KEYS = ("box", "if", "for", "rotate")
_PAINT = ("fill", "stroke", "stroke_width", "dash", "rounded")
# An element has exactly one of these keys, which makes it that kind and allows the keys listed.
KINDS = {
    "text": ("font", "size", "min_size", "bold", "color", "align", "valign", "line_height"),
    "shape": (*_PAINT, "radius"),
    "path": _PAINT,
    "image": ("fit", "radius"),
    "art": ("with",),
    "pattern": ("with", "scale", "radius"),
    "group": ("clip", "radius"),
}
_MAX_PARENTS = 20
_LOOP = re.compile(r"\s*(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)


class Value(NamedTuple):
    formula: Formula
    place: Place


@dataclass(frozen=True, eq=False)
class Element:
    name: str
    kind: str
    place: Place
    values: Mapping[str, Value]
    loop: tuple[str, ...]  # the names that `for` sets
    children: "tuple[Element, ...]"

    def names(self) -> frozenset[str]:
        """The names that its expressions use."""
        own = (value.formula.names for value in self.values.values())
        return frozenset().union(*own, *(child.names() for child in self.children))


@dataclass(frozen=True, eq=False)
class Layout:
    path: Path
    size: Size | None
    lets: Mapping[str, Value]  # each after those that it uses
    elements: tuple[Element, ...]

    def needs(self, names: Iterable[str]) -> frozenset[str]:
        """`names`, and all the names that the `let`s among them use."""
        needed = set(names)
        for name in reversed(list(self.lets)):
            if name in needed:
                needed |= self.lets[name].formula.names
        return frozenset(needed)

    def names(self) -> frozenset[str]:
        return self.needs(name for element in self.elements for name in element.names())


def read_layout(path: Path, folder: Path, faults: list[Fault]) -> Layout:
    """The layout without whatever is wrong in it, which is added to `faults`."""
    top = _with_parents(path, folder, faults, ())
    return Layout(
        path=path,
        size=top.get("size").parsed(parse_size, None),
        lets=_in_order({name: _value(node) for name, node in top.get("let").mapping().items()}),
        elements=_elements(top.get("elements")),
    )


def _with_parents(path: Path, folder: Path, faults: list[Fault], heirs: tuple[Path, ...]) -> Node:
    top = read_document(path).reporting_to(faults)
    parent = top.mapping(LAYOUT_KEYS).get("extends")
    if parent is None:
        return top
    parent_path, line = find_file(parent.text(), folder, parent.place), (*heirs, path)
    if parent_path in line:
        circle = " -> ".join(each.name for each in (*line[line.index(parent_path) :], parent_path))
        raise refusal(parent.place, f'layouts inherit in a circle: {circle}. Remove one "extends".')
    if len(line) > _MAX_PARENTS:
        raise refusal(parent.place, f"a layout may have {_MAX_PARENTS} ancestors. Merge some.")
    return _merged(_with_parents(parent_path, folder, faults, line), top)


def _merged(parent: Node, child: Node) -> Node:
    """`child` over `parent`, key by key. An element that changes its kind starts afresh."""
    if not (isinstance(parent.value, dict) and isinstance(child.value, dict)):
        return child
    old, new = parent.value, child.value
    if child.place.field not in ("elements", "group", "let", "with"):
        kinds = [{key for key in keys if key in KINDS} for keys in (old, new)]
        if all(kinds) and kinds[0] != kinds[1]:
            return child
    changed = {key: _merged(old[key], node) if key in old else node for key, node in new.items()}
    return child._replace(value=old | changed)


def _elements(node: Node) -> tuple[Element, ...]:
    read = (_element(name, entry) for name, entry in node.mapping().items())
    return tuple(element for element in read if element)


def _element(name: str, node: Node) -> Element | None:
    kinds = [key for key in node.mapping() if key in KINDS]
    if len(kinds) != 1:
        node.mapping({*KINDS, *COMMON_KEYS}.union(*KINDS.values()))
        node.complain(f'"{name}" needs exactly one of these keys: {", ".join(KINDS)}.')
        return None
    kind = kinds[0]
    keys = dict(node.mapping((kind, *KINDS[kind], *COMMON_KEYS)))
    known = len(node.faults)  # an unknown key leaves the rest of the element worth checking
    values: dict[str, Value] = {}
    loop: tuple[str, ...] = ()
    if "if" in keys:
        values["if"] = _condition(keys.pop("if"))
    if "for" in keys:
        loop, values["for"] = _loop(keys.pop("for"))
    group = keys.pop("group", None)
    values |= {key: _value(entry) for key, entry in keys.items()}
    if len(node.faults) > known:
        return None
    return Element(name, kind, node.place, values, loop, _elements(group) if group else ())


def _condition(node: Node) -> Value:
    if node.value in ("yes", "no"):
        return Value(constant(node.value == "yes"), node.place)
    return Value(node.parsed(expression, constant(False)), node.place)


def _loop(node: Node) -> tuple[tuple[str, ...], Value]:
    def parse(source: str) -> tuple[tuple[str, ...], Formula]:
        if not (found := _LOOP.fullmatch(source)):
            raise ValueError('write a repetition like this: "for: n in range(3)".')
        return tuple(re.findall(r"\w+", found[1])), expression(found[2])

    nothing: tuple[tuple[str, ...], Formula] = ((), constant(()))
    names, formula = node.parsed(parse, nothing)
    return names, Value(formula, node.place)


def _value(node: Node) -> Value:
    return Value(_formula(node), node.place)


def _formula(node: Node) -> Formula:
    if isinstance(node.value, list):
        items = [_formula(item) for item in node.value]
        names = frozenset().union(*(item.names for item in items))
        return Formula(names, lambda values: tuple(item.evaluate(values) for item in items))
    if isinstance(node.value, dict):
        pairs = {key: _formula(item) for key, item in node.value.items()}
        names = frozenset().union(*(item.names for item in pairs.values()))
        return Formula(names, lambda values: {k: v.evaluate(values) for k, v in pairs.items()})
    return node.parsed(template, constant(""))


def _in_order(lets: Mapping[str, Value]) -> dict[str, Value]:
    """A `let` that uses its own name means the column of that name."""
    uses = {
        name: sorted(value.formula.names & lets.keys() - {name}) for name, value in lets.items()
    }
    try:
        return {name: lets[name] for name in TopologicalSorter(uses).static_order()}
    except CycleError as error:
        circle = error.args[1]
        message = f"these values depend on each other: {' -> '.join(circle)}. Break the circle."
        raise refusal(lets[circle[0]].place, message) from error
