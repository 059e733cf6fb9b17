"""What stands in for a missing picture, since a game is tested before it has its art."""

from collections.abc import Callable

from gunbai.graphics.colors import Color
from gunbai.graphics.geometry import Box, line, rectangle
from gunbai.graphics.marks import Marks, Placed, Shape
from gunbai.graphics.units import MM
from gunbai.inputs.faults import Fault, InputError, excerpt
from gunbai.phrases import say
from gunbai.text.block import SetText, TextStyle
from gunbai.text.markup import as_typed

MISSING_PICTURE = "missing-picture"  # the check of the warning, which the shop exports refuse
_PALE, _GREY, _DARK = Color(0.94, 0.93, 0.9), Color(0.8, 0.79, 0.76), Color(0.33, 0.32, 0.3)
_LABEL = TextStyle(size=8, min_size=2, color=_DARK, align="center", valign="middle")

SetLabel = Callable[[str, TextStyle, Box], SetText]


def placeholder(name: str, box: Box, set_label: SetLabel, radius: float = 0) -> Marks:
    """A crossed box with the name of the file."""
    edge = rectangle(box, radius)
    top_left, top_right, bottom_right, bottom_left = box.corners
    cross = (*line(top_left, bottom_right), *line(top_right, bottom_left))
    room = box.grown(-min(MM, box.width / 10, box.height / 10))
    file_name = name.replace("\\", "/").rpartition("/")[2] or name
    label = set_label(as_typed(excerpt(file_name, 60)), _LABEL, room)
    marks = (
        Shape(edge, _PALE),
        Shape(cross, None, _GREY, 0.4),
        Shape(rectangle(label.ink.grown(1.5)), _PALE),
        *label.marks,
        Shape(edge, None, _GREY, 1.2),
    )
    return (Placed(marks, clip=edge),)


def placeholder_warning(error: InputError) -> Fault:
    """What to report in place of the error that a picture was not found."""
    fault = error.faults[0]
    message = say("{reason} A placeholder prints in its place.", reason=fault.message)
    return Fault(fault.place, message, "warning", MISSING_PICTURE)
