"""An element's keys, worked out for one card and read as lengths, colours and choices."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from gunbai.graphics.geometry import Box
from gunbai.graphics.units import BLEED, MM, Size, parse_length
from gunbai.inputs.faults import Fault, InputError, Place, Severity, choices_hint
from gunbai.layout.drawing import Problem
from gunbai.layout.expressions import UnknownNameError, Values
from gunbai.layout.layout import Element, Layout, Value

T = TypeVar("T")


class UnusableError(Exception):
    """An element cannot be drawn. The others still are."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = problems


class Frame(NamedTuple):
    """The room in which elements are placed."""

    layout: Layout
    size: Size
    scale: float  # of bare numbers, where a layout was drawn for another size
    depth: int  # how many layouts it lies within


def evaluate(value: Value, layout: Layout, values: Values, read: Callable[[Any], T]) -> T:
    try:
        return read(value.formula.evaluate(values))
    except UnknownNameError as error:
        raise UnusableError(Problem(Fault(value.place, str(error)))) from error
    except ValueError as error:
        names = layout.needs(value.formula.names)
        raise UnusableError(Problem(Fault(value.place, str(error)), names)) from error
    except InputError as error:
        # A fault inside another file keeps its own place; a file that is missing blames the card.
        names = layout.needs(value.formula.names)
        raise UnusableError(
            *(Problem(f, names if f.place == value.place else frozenset()) for f in error.faults)
        ) from error


class Keys(NamedTuple):
    element: Element
    frame: Frame
    values: Values

    def raw(self, key: str, read: Callable[[Any], T], default: T) -> T:
        value = self.element.values.get(key)
        return evaluate(value, self.frame.layout, self.values, read) if value else default

    def read(self, key: str, parse: Callable[[str], T], default: T) -> T:
        return self.raw(key, lambda value: parse(as_text(value)), default)

    def choice(self, key: str, choices: Collection[str], default: str) -> str:
        def chosen(word: str) -> str:
            if word not in choices:
                raise ValueError(f'"{word}" is not a choice. {choices_hint(word, choices)}')
            return word

        return self.read(key, chosen, default)

    def length(self, key: str, default: float) -> float:
        return self.read(key, self.to_length, default * MM * self.frame.scale)

    def to_length(self, text: str) -> float:
        length = parse_length(text, min(self.frame.size), MM * self.frame.scale)
        if length < 0:
            raise ValueError(f'"{text}" is less than nothing. Give a length of 0 or more.')
        return length

    def box(self) -> Box:
        size, scale = self.frame.size, self.frame.scale
        return self.raw("box", lambda value: _box(as_texts(value), size, scale), Box(0, 0, *size))

    def place(self, key: str) -> Place:
        return self.element.values[key].place

    def names(self, key: str) -> frozenset[str]:
        return self.frame.layout.needs(self.element.values[key].formula.names)

    def problem(
        self, message: str, check: str, severity: Severity = "error", culprit: str = ""
    ) -> Problem:
        """Something that is wrong with the element's content."""
        kind = self.element.kind
        return Problem(Fault(self.place(kind), message, severity, check), self.names(kind), culprit)


def as_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return f"{value:.6g}" if abs(value) < 1000 else f"{value:.12g}"
    if value is None or isinstance(value, int):
        return "" if value is None else str(value)
    raise ValueError("a single value belongs here, not a list.")


def as_texts(value: Any) -> tuple[str, ...]:
    return tuple(map(as_text, value if isinstance(value, list | tuple) else [value]))


def as_mapping(value: Any) -> Values:
    if not isinstance(value, Mapping):
        raise ValueError('lines of the form "name: value" belong here.')
    return value


@lru_cache(maxsize=4096)
def _box(parts: tuple[str, ...], size: Size, scale: float) -> Box:
    if parts == ("bleed",):
        return Box(0, 0, *size).grown(BLEED)
    if len(parts) != 4:
        raise ValueError('a box is [x, y, width, height] in millimetres, or "bleed".')
    wholes = (*size, *size)
    box = Box(*(parse_length(p, whole, MM * scale) for p, whole in zip(parts, wholes, strict=True)))
    if min(box.width, box.height) < 0:
        raise ValueError("the box's width or height is less than nothing. Make it larger.")
    return box
