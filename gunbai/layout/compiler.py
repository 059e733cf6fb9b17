"""Compiles a layout once, so that filling it in for a card does only what differs between cards.

- A `let` or an `if` that no card can change is worked out here.
- Neighbouring elements that tend to look alike from card to card are drawn as one batch, once for
  each combination of the values that they use. A PDF stores such a batch once.
- Every other element becomes a function of its own, which remembers its drawings too.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

from gunbai.graphics.marks import Shared
from gunbai.graphics.units import MM
from gunbai.layout import effects
from gunbai.layout.drawing import NOTHING, Drawing, Problem, joined
from gunbai.layout.expressions.formula import Values
from gunbai.layout.keys import (
    MAX_REMEMBERED,
    CompiledElement,
    Draw,
    Frame,
    Keys,
    UnusableError,
    cache_key,
    problems_of,
)
from gunbai.layout.kinds import KINDS
from gunbai.layout.layout import Element, Layout
from gunbai.layout.limits import TooMuchWorkError, check_marks, spend
from gunbai.layout.repeats import LOOP, first_that_fits, for_each
from gunbai.layout.resources import Resources

_ELEMENT_STEPS = 20


class _Batch(NamedTuple):
    draw: Draw
    names: frozenset[str]


class _Program(NamedTuple):
    constants: Values
    lets: dict[str, Callable[[Values], Any]]  # those that vary, each after those that it uses
    batches: tuple[_Batch, ...]


class CompiledLayout:
    """`constants` hold for every drawing. `given` names the `let`s that each drawing replaces."""

    def __init__(
        self, layout: Layout, resources: Resources, constants: Values, given: Collection[str]
    ) -> None:
        self.layout = layout
        self._resources, self._given_constants = resources, constants
        self._own_lets = [
            name for name in layout.lets if name in layout.names and name not in given
        ]

    def draw(self, frame: Frame, given: Values) -> Drawing:
        constants, lets, batches = self._program
        _, _, width, height = frame.box
        values = {**given, **constants, "layout_width": width / MM, "layout_height": height / MM}
        try:
            for name, evaluate in lets.items():
                values[name] = evaluate(values)
        except ValueError:
            return self._draw_without_broken_lets(frame, values, name)
        drawing = joined([draw(frame, values) for draw, _ in batches])
        check_marks(drawing.weight)
        return drawing

    @cached_property
    def _program(self) -> _Program:
        """Made for the first drawing, so that the work counts against its limits."""
        layout, lets = self.layout, self._own_lets
        known = _constant_values(layout, lets, self._given_constants)
        batches = tuple(self._batched(layout.elements, known, is_top=True))
        needed = layout.needs(name for batch in batches for name in batch.names).difference(known)
        varying = {name: layout.lets[name].formula.evaluate for name in lets if name in needed}
        return _Program({**self._given_constants, **known}, varying, batches)

    def _draw_without_broken_lets(
        self, frame: Frame, values: dict[str, Any], first: str
    ) -> Drawing:
        """The rest is still drawn, so that one run reports every fault."""
        broken: set[str] = set()
        problems: list[Problem] = []
        names = list(self._program.lets)
        for name in names[names.index(first) :]:
            let = self.layout.lets[name]
            try:
                if broken.isdisjoint(let.formula.names):
                    values[name] = let.formula.evaluate(values)
                    continue
            except ValueError as error:
                problems += problems_of(error, let, self.layout)
            broken.add(name)
        batches = self._program.batches
        sound = (draw(frame, values) for draw, used in batches if broken.isdisjoint(used))
        return joined([Drawing(problems=tuple(problems)), *sound])

    def _batched(
        self, elements: Iterable[Element], known: Values, is_top: bool = False
    ) -> Iterator[_Batch]:
        """`known` holds the values that no card can change."""
        shown = [element for element in elements if not _is_never_drawn(element, known)]
        for varies, neighbours in groupby(shown, _varies):
            run = list(neighbours)
            if varies:
                yield from (_Batch(self._alone(element, known), element.names) for element in run)
                continue
            names = frozenset().union(*(element.names for element in run))
            parts = [_whole(*self._once(element, known)) for element in run]
            yield _Batch(_remembered(_together(parts, is_top), names.difference(known)), names)

    def _alone(self, element: Element, known: Values) -> Draw:
        compiled, draw = self._once(element, known)
        if "for" in element.values:
            return _remembered(_whole(compiled, draw), element.names.difference(known))
        if not element.children:  # a group's elements remember their own drawings
            draw = _remembered(draw, element.names.difference(_within(element, known)))
        return _whole(compiled, draw)

    def _once(self, element: Element, known: Values) -> tuple[CompiledElement, Draw]:
        """The element, and a function that draws it one time."""
        known = _within(element, known)
        children = tuple(batch.draw for batch in self._batched(element.children, known))
        apart = (element.kind, "if", "for", "try")
        settings = (v.formula.names for key, v in element.values.items() if key not in apart)
        names = tuple(frozenset().union(*settings).difference(known))
        compiled = CompiledElement(element, self.layout, self._resources, children, names)
        draw_kind = KINDS[element.kind].draw
        has_effects = not element.values.keys().isdisjoint(effects.KEYS)

        def draw(frame: Frame, values: Values) -> Drawing:
            keys = Keys(compiled, frame, values)
            drawing = draw_kind(keys)
            steps = _ELEMENT_STEPS
            for text in drawing.texts:
                steps += len(text.text) // 2
            spend(steps)
            return effects.applied(keys, drawing) if has_effects else drawing

        return compiled, draw


def _constant_values(layout: Layout, lets: list[str], constants: Values) -> Values:
    """`constants` and the `let`s that follow from them, but not one that a `let` makes vary."""
    known = dict(constants)
    for name in lets:
        formula = layout.lets[name].formula
        try:
            if formula.names <= known.keys():
                known[name] = formula.evaluate(known)
                continue
        except ValueError:  # reported when the layout is drawn
            pass
        known.pop(name, None)
    return known


def _is_never_drawn(element: Element, known: Values) -> bool:
    condition = element.values.get("if")
    if condition and condition.formula.names <= _within(element, known).keys():
        with suppress(ValueError):  # reported when the element is drawn
            return not condition.formula.evaluate(known)
    return False


def _varies(element: Element) -> bool:
    return KINDS[element.kind].varies or any(map(_varies, element.children))


def _within(element: Element, known: Values) -> Values:
    """What is still known inside an element, whose `for` and `try` may take over a name."""
    if not element.variables:
        return known
    taken = {LOOP}.union(*element.variables.values())
    return {name: value for name, value in known.items() if name not in taken}


def _whole(compiled: CompiledElement, draw: Draw) -> Draw:
    """`draw` under the element's `try`, `for` and `if`, giving faults in place of the element."""
    element = compiled.element
    if "try" in element.values:
        draw = first_that_fits(compiled, draw)
    if "for" in element.values:
        draw = for_each(compiled, draw)  # which asks `if` at each turn
    condition = None if "for" in element.values else element.values.get("if")
    holds = condition and condition.formula.evaluate

    def whole(frame: Frame, values: Values) -> Drawing:
        try:
            try:
                if holds and not holds(values):
                    return NOTHING
            except ValueError as error:
                raise Keys(compiled, frame, values).unusable("if", error) from error
            return draw(frame, values)
        except UnusableError as error:
            return Drawing(problems=error.problems)
        except TooMuchWorkError as error:
            error.place = element.place  # in the end, that of the outermost element
            raise

    return whole


def _together(parts: list[Draw], is_shared: bool) -> Draw:
    def together(frame: Frame, values: Values) -> Drawing:
        drawing = joined([part(frame, values) for part in parts])
        if is_shared and drawing.marks:
            return drawing._replace(marks=(Shared(drawing.marks),))
        return drawing if drawing.marks or drawing.problems else NOTHING

    return together


def _remembered(draw: Draw, names: Iterable[str]) -> Draw:
    """`draw`, called once for each frame and combination of the values `names`."""
    drawn: dict[Hashable, Drawing] = {}
    varying = tuple(names)

    def remembered(frame: Frame, values: Values) -> Drawing:
        key = cache_key(frame, varying, values)
        if (drawing := drawn.get(key)) is None:
            drawing = draw(frame, values)
            if len(drawn) < MAX_REMEMBERED:
                drawn[key] = drawing
        return drawing

    return remembered
