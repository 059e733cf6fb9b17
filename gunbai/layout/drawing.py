"""What a layout gives: marks, the text boxes among them, and what went wrong."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from gunbai.graphics.geometry import IDENTITY, Box, Outline, Transform
from gunbai.graphics.marks import Marks, Placed
from gunbai.inputs.faults import Fault
from gunbai.text.block import TextStyle


class TextBox(NamedTuple):
    element: str
    names: frozenset[str]  # the values that its text was made from
    text: str
    box: Box
    ink: Box
    style: TextStyle
    size: float  # below the style's, if it had to shrink


class Problem(NamedTuple):
    """A fault at its place in the layout, and the values that may be to blame for it."""

    fault: Fault
    names: frozenset[str] = frozenset()
    culprit: str = ""  # text to look for in those values
    in_value: bool = False  # a key's value was unusable: a cell is to blame only if it holds it


class Drawing(NamedTuple):
    marks: Marks = ()
    texts: tuple[TextBox, ...] = ()
    problems: tuple[Problem, ...] = ()
    weight: int = 1  # about how many shapes the marks stand for, reused ones included

    @property
    def faults(self) -> list[Fault]:
        return [problem.fault for problem in self.problems]

    def placed(self, transform: Transform = IDENTITY, clip: Outline = ()) -> "Drawing":
        if not self.marks:
            return self
        texts = self.texts
        if transform != IDENTITY:
            texts = tuple(
                t._replace(box=transform.box(t.box), ink=transform.box(t.ink)) for t in texts
            )
        return Drawing((Placed(self.marks, transform, clip),), texts, self.problems, self.weight)


NOTHING = Drawing(weight=0)


def joined(drawings: Iterable[Drawing]) -> Drawing:
    """The drawings, each on top of the one before."""
    parts = [drawing for drawing in drawings if drawing is not NOTHING]
    if len(parts) < 2:
        return parts[0] if parts else NOTHING
    marks, texts, problems, weights = zip(*parts, strict=True)
    return Drawing(
        tuple(chain.from_iterable(marks)),
        tuple(chain.from_iterable(texts)),
        tuple(dict.fromkeys(chain.from_iterable(problems))) if any(problems) else (),
        sum(weights),
    )
