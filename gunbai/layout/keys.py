"""An element's keys, worked out for one card and read as lengths, colours and choices."""

from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import repeat
from typing import Any, NamedTuple, TypeVar

from gunbai.graphics.geometry import Box
from gunbai.graphics.units import MM, parse_length
from gunbai.inputs.faults import Fault, InputError, Place, Severity, choices_hint
from gunbai.layout.drawing import Drawing, Problem
from gunbai.layout.expressions.filters import BadValueError, parsed
from gunbai.layout.expressions.formula import UnknownNameError, Values
from gunbai.layout.layout import Element, Layout, Value
from gunbai.layout.resources import Resources
from gunbai.phrases import say

T = TypeVar("T")
D = TypeVar("D")

MAX_REMEMBERED = 20_000  # results kept for one element
_MAX_CHARACTERS = 100_000
_ABSENT = repeat(...)  # unlike any value that an expression can give


class UnusableError(Exception):
    """An element cannot be drawn. The others still are."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = problems


class Frame(NamedTuple):
    """The room in which elements are placed: the whole layout, or a group's box."""

    box: Box
    scale: float  # of bare numbers, where a layout was drawn for another size
    depth: int  # how many groups and layouts it lies within


Draw = Callable[[Frame, Values], Drawing]


def cache_key(frame: Frame, names: tuple[str, ...], values: Values) -> Hashable:
    """Equal only for values that draw the same. As text, 1, 1.0, "1", "" and absent all differ."""
    if not names:
        return frame
    return frame, repr([*map(values.get, names, _ABSENT)])


@dataclass(frozen=True)
class CompiledElement:
    """An element, with all that is known of it before any card is."""

    element: Element
    layout: Layout
    resources: Resources
    children: tuple[Draw, ...]
    setting_names: tuple[str, ...]  # what can change its look, as opposed to its content
    settings: dict[Hashable, Any] = field(default_factory=dict)

    @cached_property
    def content_names(self) -> frozenset[str]:
        content = self.element.values.get(self.element.kind)
        return self.layout.needs(content.formula.names if content else ())


class Keys(NamedTuple):
    """Each method raises UnusableError, with the key's line, at a value that it cannot use."""

    compiled: CompiledElement
    frame: Frame
    values: Values

    @property
    def element(self) -> Element:
        return self.compiled.element

    @property
    def resources(self) -> Resources:
        return self.compiled.resources

    def raw(self, key: str, read: Callable[[Any], T], default: D) -> T | D:
        """The key's value, which may be a list, through `read`."""
        value = self.compiled.element.values.get(key)
        if value is None:
            return default
        try:
            return read(value.formula.evaluate(self.values))
        except (ValueError, InputError) as error:
            raise self.unusable(key, error) from error

    def unusable(self, key: str, error: ValueError | InputError) -> UnusableError:
        """The error to raise when the key's value has led to `error`."""
        return UnusableError(*problems_of(error, self.element.values[key], self.compiled.layout))

    def read(self, key: str, parse: Callable[[str], T], default: D) -> T | D:
        """The key's value as text, through `parse`."""
        return self.raw(key, lambda value: parsed(parse, as_text(value)), default)

    def content(self) -> str:
        """The value of the key that gives the element its kind, such as its text."""
        return self.raw(self.compiled.element.kind, as_text, "").strip()

    def settings(self, read: Callable[["Keys"], T]) -> T:
        """`read(self)`, worked out once for all the cards that differ only in their content."""
        remembered = self.compiled.settings
        key = cache_key(self.frame, self.compiled.setting_names, self.values)
        if (found := remembered.get(key)) is None:
            found = read(self)
            if len(remembered) < MAX_REMEMBERED:
                remembered[key] = found
        return found

    def choice(self, key: str, choices: Collection[str], default: str) -> str:
        def chosen(word: str) -> str:
            if word not in choices:
                hint = choices_hint(word, choices)
                raise ValueError(say('"{word}" is not a choice. {hint}', word=word, hint=hint))
            return word

        return self.read(key, chosen, default)

    def length(self, key: str, default: float) -> float:
        """In points. `default` is in millimetres."""
        return self.read(key, self.to_length, default * MM * self.frame.scale)

    def to_length(self, text: str) -> float:
        room = self.frame.box
        length = parse_length(text, min(room.width, room.height), MM * self.frame.scale)
        if length < 0:
            message = say('"{text}" is less than nothing. Give a length of 0 or more.', text=text)
            raise ValueError(message)
        return length

    def box(self) -> Box:
        room, scale, bleed = self.frame.box, self.frame.scale, self.resources.bleed
        return self.raw("box", lambda value: _box(as_texts(value), room, scale, bleed), room)

    def place(self, key: str) -> Place:
        return self.element.values[key].place

    def problem(
        self, message: str, check: str, severity: Severity = "error", culprit: str = ""
    ) -> Problem:
        """Something that is wrong with the element's content."""
        fault = Fault(self.place(self.element.kind), message, severity, check)
        return Problem(fault, self.compiled.content_names, culprit)


def problems_of(error: ValueError | InputError, value: Value, layout: Layout) -> list[Problem]:
    """What to report when `value` cannot be worked out or used."""
    names = layout.needs(value.formula.names)
    if isinstance(error, InputError):
        # A fault inside another file keeps its own place; a file that is missing blames the card.
        return [Problem(f, names if f.place == value.place else frozenset()) for f in error.faults]
    if isinstance(error, UnknownNameError):
        return [Problem(Fault(value.place, str(error)))]
    text, check = (error.text, error.check) if isinstance(error, BadValueError) else ("", "input")
    fault = Fault((text and layout.origin(text, value)) or value.place, str(error), check=check)
    return [Problem(fault, names, text, in_value=isinstance(error, BadValueError))]


def as_text(value: Any) -> str:
    if isinstance(value, str):
        if len(value) > _MAX_CHARACTERS:
            message = say(
                "this is longer than the limit of {most:,} characters. Shorten it.",
                most=_MAX_CHARACTERS,
            )
            raise ValueError(message)
        return str(value)
    if isinstance(value, float):
        return f"{value:.6g}" if abs(value) < 1000 else f"{value:.12g}"
    if value is None or isinstance(value, int):
        return "" if value is None else str(value)
    raise BadValueError(say("a single value belongs here, not a list."), str(value))


def as_texts(value: Any) -> tuple[str, ...]:
    return tuple(map(as_text, value if isinstance(value, list | tuple) else [value]))


def as_mapping(value: Any) -> Values:
    if not isinstance(value, Mapping):
        raise BadValueError(say('lines of the form "name: value" belong here.'), str(value))
    return value


def lengths(parts: tuple[str, ...], room: Box, scale: float) -> list[float]:
    """Lengths that run across and down by turns. A percentage is a share of `room`."""
    wholes = (room.width, room.height)
    return [
        parsed(lambda text: parse_length(text, wholes[index % 2], MM * scale), part)  # noqa: B023
        for index, part in enumerate(parts)
    ]


@lru_cache(maxsize=4096)
def _box(parts: tuple[str, ...], room: Box, scale: float, bleed: float) -> Box:
    if parts == ("bleed",):
        return room.grown(bleed)
    if len(parts) != 4:
        message = say('a box is [x, y, width, height] in millimetres, or "bleed".')
        raise BadValueError(message, ", ".join(parts))
    x, y, width, height = lengths(parts, room, scale)
    if min(width, height) < 0:
        message = say("the box's width or height is less than nothing. Make it larger.")
        raise BadValueError(message, parts[2] if width < 0 else parts[3])
    return Box(room.x + x, room.y + y, width, height)
