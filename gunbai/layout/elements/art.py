"""`art`: another layout, fitted into the box."""

from typing import Any

from gunbai.graphics.geometry import Box, shift
from gunbai.graphics.units import Size
from gunbai.layout.drawing import NOTHING, Drawing, Problem
from gunbai.layout.expressions.formula import Values
from gunbai.layout.keys import Keys, as_mapping

KEYS = ("with",)


def draw(keys: Keys) -> Drawing:
    box = keys.box()
    return fitted_art(keys, "art", name, box) if (name := keys.content()) else NOTHING


def fitted_art(keys: Keys, key: str, name: str, box: Box) -> Drawing:
    art, size = inner_layout(keys, key, name, Size(box.width, box.height))
    if not (size.width and size.height):
        return NOTHING
    fitted = box.fitted(*size)
    return art.placed(shift(fitted.x, fitted.y, fitted.width / size.width))


def inner_layout(keys: Keys, key: str, name: str, room: Size) -> tuple[Drawing, Size]:
    """The layout that `key` names, at its own size or else in `room`, with the values of `with`."""
    given: Values = keys.raw("with", as_mapping, {})

    def drawn(_: Any) -> tuple[Drawing, Size]:
        layout = keys.resources.layout(name, keys.place(key))
        size = layout.size or room
        return keys.resources.inner(layout, given, size, keys.frame.depth + 1), size

    drawing, size = keys.raw(key, drawn, (NOTHING, room))
    if not (drawing.texts or drawing.problems):
        return drawing, size
    names = keys.compiled.layout.needs(keys.element.names)
    texts = tuple(text._replace(names=names) for text in drawing.texts)
    problems = tuple(_seen_from_outside(keys, each, names) for each in drawing.problems)
    return drawing._replace(texts=texts, problems=problems), size


def _seen_from_outside(keys: Keys, problem: Problem, names: frozenset[str]) -> Problem:
    """A bad value that `with` passed in is reported where it was typed."""
    if not problem.names:
        return problem
    passed = keys.element.values.get("with")
    if (
        problem.in_value
        and passed
        and (origin := keys.compiled.layout.origin(problem.culprit, passed))
    ):
        problem = problem._replace(fault=problem.fault._replace(place=origin))
    return problem._replace(names=names)
