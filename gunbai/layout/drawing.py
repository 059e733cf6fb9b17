"""What a layout gives: marks, the text boxes among them, and what went wrong."""

from collections.abc import Iterable
from typing import NamedTuple

from gunbai.graphics.geometry import IDENTITY, Box, Outline, Transform
from gunbai.graphics.marks import Mark, Marks, Placed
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
    marks: list[Mark] = []
    texts: list[TextBox] = []
    problems: dict[Problem, None] = {}
    weight = 0
    for own_marks, own_texts, own_problems, own_weight in drawings:
        marks += own_marks
        texts += own_texts
        weight += own_weight
        if own_problems:
            problems |= dict.fromkeys(own_problems)
    return Drawing(tuple(marks), tuple(texts), tuple(problems), weight)
