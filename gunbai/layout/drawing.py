"""What a layout gives: marks, the text boxes among them, and what went wrong."""

from collections.abc import Iterable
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


class Drawing(NamedTuple):
    marks: Marks = ()
    texts: tuple[TextBox, ...] = ()
    problems: tuple[Problem, ...] = ()

    @property
    def faults(self) -> list[Fault]:
        return [problem.fault for problem in self.problems]

    def placed(self, transform: Transform = IDENTITY, clip: Outline = ()) -> "Drawing":
        if not self.marks:
            return self
        texts = tuple(
            text._replace(box=transform.box(text.box), ink=transform.box(text.ink))
            for text in self.texts
        )
        return Drawing((Placed(self.marks, transform, clip),), texts, self.problems)


NOTHING = Drawing()


def joined(drawings: Iterable[Drawing]) -> Drawing:
    parts = [drawing for drawing in drawings if drawing is not NOTHING]
    if len(parts) == 1:
        return parts[0]
    return Drawing(
        tuple([mark for part in parts for mark in part.marks]),
        tuple([text for part in parts for text in part.texts]),
        tuple([problem for part in parts for problem in part.problems]),
    )
