"""The kinds of element. To add one, write a module in `elements` and list it here."""

from collections.abc import Callable
from typing import NamedTuple

from gunbai.layout import effects
from gunbai.layout.drawing import Drawing
from gunbai.layout.elements import art, group, image, path, pattern, pips, polygon, shape, text
from gunbai.layout.keys import Keys

COMMON_KEYS = ("box", "if", "for", "try", "like", *effects.KEYS)


class Kind(NamedTuple):
    keys: tuple[str, ...]
    draw: Callable[[Keys], Drawing]
    varies: bool = False  # whether it tends to differ from card to card


# An element has exactly one of these names as a key, which makes it that kind.
KINDS = {
    "text": Kind(text.KEYS, text.draw, varies=True),
    "shape": Kind(shape.KEYS, shape.draw),
    "polygon": Kind(polygon.KEYS, polygon.draw),
    "path": Kind(path.KEYS, path.draw),
    "image": Kind(image.KEYS, image.draw, varies=True),
    "pips": Kind(pips.KEYS, pips.draw, varies=True),
    "art": Kind(art.KEYS, art.draw),
    "pattern": Kind(pattern.KEYS, pattern.draw),
    "group": Kind(group.KEYS, group.draw),
}
