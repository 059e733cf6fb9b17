"""The one renderer: marks onto a reportlab canvas.

Marks have y running down from the top, and PDF has it running up, so every y is negated here.
"""

import io
import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from gunbai.graphics.colors import Color
from gunbai.graphics.geometry import IDENTITY, Outline, Transform, shift
from gunbai.graphics.images import FILLS_SIDE, Bitmap, pixels
from gunbai.graphics.marks import Mark, Marks, Picture, Placed, Run, Shape, Shared, leaves
from gunbai.graphics.units import INCH
from gunbai.press.pdf.inks import SeparatedImage, inks, text_ink

PRINT_DPI = 300
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_FORM_BOUNDS = (-20_000, -20_000, 20_000, 20_000)


class Painter:
    def __init__(self, canvas: Canvas, dpi: int = PRINT_DPI, cmyk: bool = False) -> None:
        self._canvas = canvas
        self._dpi = dpi
        self._cmyk = cmyk
        self._forms: dict[Shared, str | None] = {}
        self._bitmaps: dict[Bitmap, int] = {}  # the widest that each is needed, in pixels

    def paint(self, marks: Marks, scale: float = 1) -> None:
        for color, neighbours in groupby(marks, _text_color):
            if color:
                self._runs([run for run in neighbours if isinstance(run, Run)], color)
                continue
            for mark in neighbours:
                if isinstance(mark, Shared):
                    self._shared(mark, scale)
                elif isinstance(mark, Placed):
                    self._placed(mark, scale)
                elif isinstance(mark, Shape):
                    self._shape(mark)
                elif isinstance(mark, Picture):
                    self._picture(mark, scale)

    def finish(self) -> None:
        """Embed each bitmap once, now that its largest use is known."""
        for bitmap, width in self._bitmaps.items():
            self._canvas.beginForm(_bitmap_form(bitmap), 0, 0, 1, 1)
            if bitmap.fills:
                shapes = tuple(Shape(outline, color) for outline, color in bitmap.fills)
                self._placed(Placed(shapes, shift(0, -1, 1 / FILLS_SIDE)), 1)
            else:
                self._pixels(bitmap, width)
            self._canvas.endForm()

    def _pixels(self, bitmap: Bitmap, width: int) -> None:
        image = _without_dark_fringe(pixels(bitmap, width))
        source = SeparatedImage(image) if self._cmyk else ImageReader(image)
        if bitmap.photo and not self._cmyk:
            image.save(jpeg := io.BytesIO(), "JPEG", quality=92, subsampling=0)
            source = ImageReader(io.BytesIO(jpeg.getvalue()))
        self._canvas.drawImage(source, 0, 0, 1, 1, mask="auto")

    def _placed(self, placed: Placed, scale: float) -> None:
        self._canvas.addLiteral(_opening(placed.transform, placed.clip))
        self.paint(placed.marks, scale * placed.transform.scale)
        self._canvas.addLiteral("Q")

    def _shared(self, shared: Shared, scale: float) -> None:
        if shared not in self._forms:
            self._forms[shared] = None
            if _can_be_form(shared):
                name = self._forms[shared] = f"art{len(self._forms)}"
                self._canvas.beginForm(name, *_FORM_BOUNDS)
                self.paint(shared.marks)
                self._canvas.endForm()
        if form := self._forms[shared]:
            self._canvas.doForm(form)
        else:
            self.paint(shared.marks, scale)

    def _shape(self, shape: Shape) -> None:
        if not _is_translucent(shape):
            self._canvas.addLiteral(_shape_code(shape, self._cmyk))
            return
        self._canvas.saveState()
        self._canvas.setFillAlpha(shape.fill.alpha if shape.fill else 1)
        self._canvas.setStrokeAlpha(shape.stroke.alpha if shape.stroke else 1)
        self._canvas.addLiteral(_shape_code(shape, self._cmyk))
        self._canvas.restoreState()

    def _runs(self, runs: list[Run], color: Color) -> None:
        canvas = self._canvas
        if color.alpha < 1:
            canvas.saveState()
            canvas.setFillAlpha(color.alpha)
        canvas.addLiteral(_color_code(text_ink(color) if self._cmyk else color, self._cmyk))
        text, face = canvas.beginText(runs[0].x, -runs[0].y), None
        for run in runs:
            if face:
                text.setTextOrigin(run.x, -run.y)
            if face != (run.font.name, run.size):
                face = (run.font.name, run.size)
                text.setFont(*face, leading=0)
            text.textLine(run.text)  # unlike textOut, it does not measure the text again
        words = "".join([run.text for run in runs])
        if max(words) <= "\uffff":
            canvas.drawText(text)
        else:  # reportlab maps a character such as 𠮷 wrongly for copying and searching
            canvas.addLiteral(f"/Span <</ActualText <FEFF{words.encode('utf-16-be').hex()}>>> BDC")
            canvas.drawText(text)
            canvas.addLiteral("EMC")
        if color.alpha < 1:
            canvas.restoreState()

    def _picture(self, picture: Picture, scale: float) -> None:
        bitmap, box = picture
        needed = math.ceil(box.width * scale / INCH * self._dpi)
        self._bitmaps[bitmap] = max(needed, self._bitmaps.get(bitmap, 1))
        self._canvas.addLiteral(_opening(Transform(box.width, 0, 0, box.height, box.x, box.bottom)))
        self._canvas.doForm(_bitmap_form(bitmap))
        self._canvas.addLiteral("Q")


def _text_color(mark: Mark) -> Color | None:
    return mark.color if isinstance(mark, Run) else None


def _without_dark_fringe(image: Image.Image) -> Image.Image:
    """Some viewers blend in the black under clear pixels, so those take the colour nearby."""
    if image.mode != "RGBA":
        return image
    alpha = image.getchannel("A")
    nearby = image.reduce(16).resize(image.size, Image.Resampling.NEAREST)
    nearby.paste(image, mask=alpha.point(lambda level: level and 255))
    nearby.putalpha(alpha)
    return nearby


def _bitmap_form(bitmap: Bitmap) -> str:
    return f"bitmap{bitmap.digest[:24]}"


def _can_be_form(shared: Shared) -> bool:
    """reportlab drops transparency inside a form, and a bitmap must see the scale of each use."""
    return not any(
        isinstance(mark, Picture) or _is_translucent(mark) for mark, _ in leaves(shared.marks)
    )


def _is_translucent(mark: Shape | Run) -> bool:
    colors = (mark.color,) if isinstance(mark, Run) else (mark.fill, mark.stroke)
    return any(color.alpha < 1 for color in colors if color)


@lru_cache(maxsize=1024)
def _opening(transform: Transform, clip: Outline = ()) -> str:
    a, b, c, d, e, f = transform
    code = "q" if transform == IDENTITY else f"q {_numbers((a, -b, -c, d, e, -f), 5)} cm"
    return f"{code} {_outline_code(clip)} W n" if clip else code


@lru_cache(maxsize=1024)
def _shape_code(shape: Shape, cmyk: bool) -> str:
    code = [_color_code(shape.fill, cmyk)] if shape.fill else []
    if shape.stroke:
        code.append(f"{_color_code(shape.stroke, cmyk).upper()} {shape.stroke_width:.3f} w")
        code.append(f"[{_numbers(shape.dash)}] 0 d {shape.rounded:d} J {shape.rounded:d} j")
    paint = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
    return " ".join([*code, _outline_code(shape.outline), paint])


def _outline_code(outline: Outline) -> str:
    return " ".join(
        f"{_numbers(-n if i % 2 else n for i, n in enumerate(numbers))} {_OPERATORS[kind]}"
        for kind, *numbers in outline
    )


@lru_cache(maxsize=256)
def _color_code(color: Color, cmyk: bool) -> str:
    """The operator that sets the fill. In capitals, it sets the stroke."""
    return f"{_numbers(inks(color), 4)} k" if cmyk else f"{_numbers(color[:3], 4)} rg"


def _numbers(numbers: Iterable[float], places: int = 3) -> str:
    return " ".join(f"{number:z.{places}f}".rstrip("0").rstrip(".") for number in numbers)
