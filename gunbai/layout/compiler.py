"""Compiles a layout once, so that filling it in for a card does only what differs between cards.

- A `let` or an `if` that no card can change is worked out here.
- Neighbouring elements that tend to look alike from card to card are drawn as one batch, once for
  each combination of the values that they use. A PDF stores such a batch once.
- Every other element becomes a function of its own, which remembers its drawings too.
"""

from collections.abc import Collection, Hashable, Iterable, Iterator
from contextlib import suppress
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
from gunbai.layout.repeats import LOOP, first_that_fits, for_each, when
from gunbai.layout.resources import Resources

_ELEMENT_STEPS = 20


class _Batch(NamedTuple):
    draw: Draw
    names: frozenset[str]


class CompiledLayout:
    """`constants` hold for every drawing. `given` names the `let`s that each drawing replaces."""

    def __init__(
        self, layout: Layout, resources: Resources, constants: Values, given: Collection[str]
    ) -> None:
        self._layout, self._resources = layout, resources
        lets = [name for name in layout.lets if name in layout.names and name not in given]
        self._constants, fixed = _with_constant_lets(layout, lets, constants)
        self._batches = tuple(self._batched(layout.elements, fixed, is_top=True))
        needed = layout.needs(name for batch in self._batches for name in batch.names) - fixed
        self._lets = {name: layout.lets[name] for name in lets if name in needed}

    def draw(self, frame: Frame, given: Values) -> Drawing:
        values = {**given, **self._constants}
        values["layout_width"], values["layout_height"] = frame.box[2] / MM, frame.box[3] / MM
        try:
            for name, let in self._lets.items():
                values[name] = let.formula.evaluate(values)
        except ValueError:
            return self._draw_without_broken_lets(frame, values, name)
        drawing = joined([batch.draw(frame, values) for batch in self._batches])
        check_marks(drawing.weight)
        return drawing

    def _draw_without_broken_lets(
        self, frame: Frame, values: dict[str, Any], first: str
    ) -> Drawing:
        """The rest is still drawn, so that one run reports every fault."""
        broken: set[str] = set()
        problems: list[Problem] = []
        names = list(self._lets)
        for name in names[names.index(first) :]:
            let = self._lets[name]
            try:
                if broken.isdisjoint(let.formula.names):
                    values[name] = let.formula.evaluate(values)
                    continue
            except ValueError as error:
                problems += problems_of(error, let, self._layout)
            broken.add(name)
        sound = (b.draw(frame, values) for b in self._batches if broken.isdisjoint(b.names))
        return joined([Drawing(problems=tuple(problems)), *sound])

    def _batched(
        self, elements: Iterable[Element], fixed: frozenset[str], is_top: bool = False
    ) -> Iterator[_Batch]:
        shown = [element for element in elements if not self._is_never_drawn(element, fixed)]
        for varies, neighbours in groupby(shown, _varies):
            run = list(neighbours)
            if varies:
                yield from (_Batch(self._alone(element, fixed), element.names) for element in run)
                continue
            names = frozenset().union(*(element.names for element in run))
            parts = [_guarded(e, _repeated(*self._once(e, fixed))) for e in run]
            yield _Batch(_remembered(_together(parts, is_top), names - fixed), names)

    def _is_never_drawn(self, element: Element, fixed: frozenset[str]) -> bool:
        condition = element.values.get("if")
        if condition and condition.formula.names <= fixed - _variables(element):
            with suppress(ValueError):  # reported when the element is drawn
                return not condition.formula.evaluate(self._constants)
        return False

    def _alone(self, element: Element, fixed: frozenset[str]) -> Draw:
        compiled, draw = self._once(element, fixed)
        if "for" in element.values:
            return _remembered(_guarded(element, _repeated(compiled, draw)), element.names - fixed)
        if not element.children:  # a group's elements remember their own drawings
            draw = _remembered(draw, element.names - (fixed - _variables(element)))
        return _guarded(element, _repeated(compiled, draw))

    def _once(self, element: Element, fixed: frozenset[str]) -> tuple[CompiledElement, Draw]:
        """The element, and a function that draws it one time."""
        fixed -= _variables(element)
        children = tuple(batch.draw for batch in self._batched(element.children, fixed))
        apart = (element.kind, "if", "for", "try")
        settings = (v.formula.names for key, v in element.values.items() if key not in apart)
        names = tuple(frozenset().union(*settings) - fixed)
        compiled = CompiledElement(element, self._layout, self._resources, children, names)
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


def _with_constant_lets(
    layout: Layout, lets: list[str], constants: Values
) -> tuple[Values, frozenset[str]]:
    """`constants` with the `let`s that follow from them, and the names that no card can change."""
    values, fixed = dict(constants), set(constants)
    for name in lets:
        formula = layout.lets[name].formula
        is_constant = formula.names <= fixed
        fixed.discard(name)
        if is_constant:
            with suppress(ValueError):  # reported when the layout is drawn
                values[name] = formula.evaluate(values)
                fixed.add(name)
    return values, frozenset(fixed)


def _varies(element: Element) -> bool:
    return KINDS[element.kind].varies or any(map(_varies, element.children))


def _variables(element: Element) -> set[str]:
    """The names that an element's own `for` and `try` give a value."""
    names = {name for each in element.variables.values() for name in each}
    return names | {LOOP} if "for" in element.variables else names


def _repeated(compiled: CompiledElement, draw: Draw) -> Draw:
    keys = compiled.element.values
    if "try" in keys:
        draw = first_that_fits(compiled, draw)
    if "for" in keys:
        return for_each(compiled, draw)
    return when(compiled, draw) if "if" in keys else draw


def _guarded(element: Element, draw: Draw) -> Draw:
    """`draw`, giving an element's faults in place of the element."""

    def guarded(frame: Frame, values: Values) -> Drawing:
        try:
            return draw(frame, values)
        except UnusableError as error:
            return Drawing(problems=error.problems)
        except TooMuchWorkError as error:
            error.place = element.place  # in the end, that of the outermost element
            raise

    return guarded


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
