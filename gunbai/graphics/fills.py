"""The outlines of a flat SVG, which print in place of its pixels."""

from gunbai.graphics.colors import Color
from gunbai.graphics.geometry import Outline

Fills = tuple[tuple[Outline, Color], ...]
FILLS_SIDE = 1000  # of the square that they are stretched over
