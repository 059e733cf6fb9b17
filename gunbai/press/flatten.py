"""Pages with no transparency, which PDF/X-1a forbids.

Where something translucent lies, a patch of pixels shows the result. All else stays outlines and
text, so that it prints sharp and black text keeps to one ink.
"""

import hashlib
import math
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from gunbai.graphics.bitmap import Bitmap
from gunbai.graphics.colors import Color
from gunbai.graphics.geometry import Box, box_around, shift
from gunbai.graphics.images import pixels
from gunbai.graphics.marks import Gradient, Layer, Mark, Marks, Picture, Placed, Run, Shared, bounds
from gunbai.graphics.units import INCH, Size
from gunbai.output import write_files
from gunbai.press.pdf.document import PRINT_DPI, Page
from gunbai.press.raster import png_bytes, rasterise

_PIXEL = INCH / PRINT_DPI
_TEXT_OVERHANG = 2  # points by which a letter may reach past its line's box
_MOST_PATCHES = 12  # on a page; beyond this, one large patch is cheaper
_SAMPLE_WIDTH = 256  # pixels that are enough to tell whether a picture has clear parts


def flattened(page: Page, scratch: Path) -> Page:
    """`page` as it looks, in opaque marks. The patches are files in the folder `scratch`."""
    if not any(map(is_translucent, page.marks)):
        return page
    whole = Box(0, 0, *page.size)
    patches: list[Box] = []
    covered: list[Box] = []  # where an earlier mark shows through, or lies under one that does
    below: list[Mark] = []
    above: list[Mark] = []
    for mark in reversed([*_pieces(page.marks)]):
        box = bounds(mark).overlap(whole)
        if is_translucent(mark):
            box = box.grown(_TEXT_OVERHANG if _has_text(mark) else 0).overlap(whole)
            patches.append(box)
        elif not any(_meet(box, other) for other in covered):
            above.append(mark)
            continue
        covered.append(box)
        below.append(mark)
    below.reverse()
    pictures = [_patch(tuple(below), box, scratch) for box in _fewest(patches)]
    opaque = [mark for mark in below if not is_translucent(mark)]
    return page._replace(marks=(*opaque, *pictures, *reversed(above)))


def is_translucent(mark: Mark) -> bool:
    if isinstance(mark, Layer):
        return True
    if isinstance(mark, Placed | Shared):
        return any(map(is_translucent, mark.marks))
    if isinstance(mark, Picture):
        return _has_clear_parts(mark.bitmap)
    paints = [mark.color] if isinstance(mark, Run) else [mark.fill, mark.stroke]
    return any(color.alpha < 1 for paint in paints for color in _colors(paint))


def _colors(paint: Color | Gradient | None) -> list[Color]:
    if isinstance(paint, Gradient):
        return [color for _, color in paint.stops]
    return [paint] if paint else []


@lru_cache(maxsize=1024)
def _has_clear_parts(bitmap: Bitmap) -> bool:
    if bitmap.fills:
        return any(color.alpha < 1 for _, color in bitmap.fills)
    return not bitmap.photo and pixels(bitmap, _SAMPLE_WIDTH).mode == "RGBA"


def _pieces(marks: Marks) -> Iterator[Mark]:
    """`marks` taken apart, each part still in its place. Opaque shared art stays whole."""
    for mark in marks:
        if isinstance(mark, Placed):
            yield from (mark._replace(marks=(piece,), reads="") for piece in _pieces(mark.marks))
        elif isinstance(mark, Shared) and (is_translucent(mark) or _has_text(mark)):
            yield from _pieces(mark.marks)
        else:
            yield mark


def _has_text(mark: Mark) -> bool:
    if isinstance(mark, Placed | Layer | Shared):
        return any(map(_has_text, mark.marks))
    return isinstance(mark, Run)


def _meet(first: Box, second: Box) -> bool:
    common = first.overlap(second)
    return min(common.width, common.height) > _PIXEL


def _fewest(boxes: list[Box]) -> list[Box]:
    """Boxes that cover as much, leaving out those that are empty or lie inside another."""
    kept: list[Box] = []
    for box in sorted(boxes, key=lambda box: -box.width * box.height):
        if box.width and box.height and not any(other.holds(box) for other in kept):
            kept.append(box)
        if len(kept) > _MOST_PATCHES:
            return [box_around(corner for box in boxes for corner in box.corners)]
    return kept


def _patch(marks: Marks, box: Box, scratch: Path) -> Picture:
    """What `marks` look like within `box`, on the page's grid of pixels."""
    left, top = (math.floor(edge / _PIXEL) for edge in (box.x, box.y))
    right, bottom = (math.ceil(edge / _PIXEL) for edge in (box.right, box.bottom))
    place = Box(*(count * _PIXEL for count in (left, top, right - left, bottom - top)))
    page = Page(Size(place.width, place.height), (Placed(marks, shift(-place.x, -place.y)),))
    (image,) = rasterise([page], PRINT_DPI)
    png = png_bytes(image)
    digest = hashlib.sha256(png).hexdigest()
    path = scratch / f"{digest}.png"
    write_files({path: png})
    return Picture(Bitmap(digest, image.width, image.height, False, path), place)
