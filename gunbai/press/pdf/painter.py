"""The one renderer: marks as PDF content."""

import math
from typing import NamedTuple

from gunbai.graphics.bitmap import FILLS_SIDE, Bitmap
from gunbai.graphics.colors import Color
from gunbai.graphics.geometry import Box, Transform, shift
from gunbai.graphics.marks import (
    Gradient,
    Layer,
    Marks,
    Picture,
    Placed,
    Run,
    Shape,
    Shared,
    bounds,
)
from gunbai.graphics.units import INCH
from gunbai.press.pdf.fonts import Fonts
from gunbai.press.pdf.gradients import shading
from gunbai.press.pdf.inks import Inks
from gunbai.press.pdf.objects import Dictionary, PdfFile, Reference, numbers
from gunbai.press.pdf.paths import opening, outline_code, pen_code, transform_code

_EVERYWHERE = (-20_000, -20_000, 20_000, 20_000)


class Content:
    """The operators of one page or form, and what they refer to."""

    def __init__(self) -> None:
        self.code: list[str] = []
        self.resources: dict[str, dict[str, Reference]] = {}
        self.picture_widths: dict[Bitmap, float] = {}  # the widest use of each, in points

    def name(self, kind: str, reference: Reference) -> str:
        """What the operators call an object. `kind` is its place among the resources."""
        name = "R" + reference.partition(" ")[0]
        self.resources.setdefault(kind, {})[name] = reference
        return "/" + name

    def note_width(self, bitmap: Bitmap, width: float) -> None:
        self.picture_widths[bitmap] = max(width, self.picture_widths.get(bitmap, 0))

    def encoded(self) -> bytes:
        return "\n".join(self.code).encode("latin-1")


class _Form(NamedTuple):
    reference: Reference
    picture_widths: dict[Bitmap, float]


class Painter:
    """Paints the pages of one file. What recurs on them is written to it once."""

    def __init__(self, file: PdfFile, dpi: int, inks: Inks) -> None:
        self._file, self._dpi, self._inks = file, dpi, inks
        self._fonts = Fonts(file)
        self._forms: dict[Shared | Bitmap, _Form] = {}
        self._images: dict[Bitmap, Reference] = {}
        self._pixel_widths: dict[Bitmap, int] = {}
        self._alphas: dict[tuple[float, float], Reference] = {}
        self._shadings: dict[Gradient, Reference] = {}
        self._color_codes: dict[tuple[Color, bool], str] = {}

    def page(self, marks: Marks, height: float) -> Dictionary:
        """The entries that put `marks` on a page."""
        content = Content()
        self._paint(content, (Placed(marks, shift(0, -height)),), 1)
        for bitmap, width in content.picture_widths.items():
            needed = math.ceil(width / INCH * self._dpi)
            self._pixel_widths[bitmap] = max(needed, self._pixel_widths.get(bitmap, 1))
        stream = self._file.add_stream({}, content.encoded())
        return {"Contents": stream, "Resources": self._resources(content)}

    def finish(self) -> None:
        """Embed the fonts and images, now that every use of them is known."""
        self._fonts.finish()
        if self._images:
            from gunbai.press.pdf.pictures import embed_images

            embed_images(self._file, self._images, self._pixel_widths, self._inks)

    def _paint(self, content: Content, marks: Marks, scale: float) -> None:
        runs: list[Run] = []  # neighbours of one colour share a text object
        for mark in marks:
            if runs and not (type(mark) is Run and mark.color == runs[0].color):
                self._text(content, runs)
                runs = []
            if type(mark) is Run:
                runs.append(mark)
            elif type(mark) is Shared:
                self._shared(content, mark, scale)
            elif type(mark) is Placed:
                self._placed(content, mark, scale)
            elif type(mark) is Shape:
                self._shape(content, mark)
            elif type(mark) is Picture:
                self._picture(content, mark, scale)
            elif type(mark) is Layer:
                self._layer(content, mark, scale)
        if runs:
            self._text(content, runs)

    def _placed(self, content: Content, placed: Placed, scale: float) -> None:
        content.code.append(opening(placed.transform, placed.clip))
        if placed.reads:
            words = placed.reads.encode("utf-16-be", "replace").hex()
            content.code.append(f"/Span <</ActualText <feff{words}>>> BDC")
        self._paint(content, placed.marks, scale * placed.transform.scale)
        content.code.append("EMC Q" if placed.reads else "Q")

    def _text(self, content: Content, runs: list[Run]) -> None:
        color = runs[0].color
        fill = self._color_code(color, is_line=True)
        code = f"{fill} {self._fonts.show(runs, stroke=fill.upper())}"
        content.code.append(self._with_alpha(content, code, color.alpha, color.alpha))

    def _shape(self, content: Content, shape: Shape) -> None:
        fill, stroke = shape.fill, shape.stroke
        if isinstance(fill, Gradient):
            self._gradient(content, shape, fill)
            fill = None
        if not (fill or stroke):
            return
        code = [self._color_code(fill, is_line=False)] if fill else []
        if stroke:
            code += [self._color_code(stroke, is_line=True).upper(), pen_code(shape)]
        operator = ("B" if stroke else "f") + "*" * shape.even_odd if fill else "S"
        code += [outline_code(shape.outline), operator]
        alphas = (fill.alpha if fill else 1, stroke.alpha if stroke else 1)
        content.code.append(self._with_alpha(content, " ".join(code), *alphas))

    def _gradient(self, content: Content, shape: Shape, gradient: Gradient) -> None:
        if gradient not in self._shadings:
            entries = shading(gradient, self._inks.space, self._inks.area)
            self._shadings[gradient] = self._file.add(entries)
        content.code.append(f"q {outline_code(shape.outline)} W{'*' * shape.even_odd} n")
        if any(color.alpha < 1 for _, color in gradient.stops):
            # A shading has no alpha of its own, so a second one, in greys, masks it.
            greys = self._file.add(shading(gradient, "/DeviceGray", lambda color: [color.alpha]))
            mask = Content()
            mask.code.append(_shading_code(mask, gradient, greys))
            form = self._write_form(mask, bounds(shape), group={"CS": "/DeviceGray"})
            content.code.append(self._mask_code(content, form, "/Luminosity"))
        content.code += [_shading_code(content, gradient, self._shadings[gradient]), "Q"]

    def _layer(self, content: Content, layer: Layer, scale: float) -> None:
        box = bounds(layer).grown(INCH / 4)  # letters may reach past their line's box
        content.code.append("q")
        if layer.mask is not None:
            mask = self._form(layer.mask, box, group={"I": True})
            _note_pictures(content, mask, scale)
            content.code.append(self._mask_code(content, mask, "/Alpha"))
        if layer.blend != "normal":
            state = self._file.add({"BM": "/" + layer.blend.title().replace("-", "")})
            content.code.append(f"{content.name('ExtGState', state)} gs")
        form = self._form(layer.marks, box, group={"I": True})
        _note_pictures(content, form, scale)
        code = f"{content.name('XObject', form.reference)} Do"
        content.code += [self._with_alpha(content, code, layer.opacity, layer.opacity), "Q"]

    def _shared(self, content: Content, shared: Shared, scale: float) -> None:
        form = self._forms.get(shared)
        if form is None:
            form = self._forms[shared] = self._form(shared.marks)
        _note_pictures(content, form, scale)
        content.code.append(f"{content.name('XObject', form.reference)} Do")

    def _picture(self, content: Content, picture: Picture, scale: float) -> None:
        bitmap, box = picture
        if bitmap.fills:
            if bitmap not in self._forms:
                shapes = tuple(Shape(outline, color) for outline, color in bitmap.fills)
                in_unit_square = Placed(shapes, shift(0, -1, 1 / FILLS_SIDE))
                self._forms[bitmap] = self._form((in_unit_square,), Box(0, -1, 1, 1))
            reference = self._forms[bitmap].reference
        else:
            if bitmap not in self._images:
                self._images[bitmap] = self._file.reserve()
            reference = self._images[bitmap]
            content.note_width(bitmap, box.width * scale)
        place = opening(Transform(box.width, 0, 0, box.height, box.x, box.bottom))
        content.code.append(f"{place} {content.name('XObject', reference)} Do Q")

    def _form(self, marks: Marks, box: Box | None = None, group: Dictionary | None = None) -> _Form:
        content = Content()
        self._paint(content, marks, 1)
        return self._write_form(content, box, group)

    def _write_form(self, content: Content, box: Box | None, group: Dictionary | None) -> _Form:
        entries = {
            "Type": "/XObject",
            "Subtype": "/Form",
            "BBox": (box.x, -box.bottom, box.right, -box.y) if box else _EVERYWHERE,
            "Resources": self._resources(content),
        }
        if group is not None:
            entries["Group"] = {"S": "/Transparency", **group}
        return _Form(self._file.add_stream(entries, content.encoded()), content.picture_widths)

    def _resources(self, content: Content) -> Dictionary:
        return {"Font": self._fonts.reference, **content.resources}

    def _mask_code(self, content: Content, mask: _Form, kind: str) -> str:
        state = self._file.add({"SMask": {"Type": "/Mask", "S": kind, "G": mask.reference}})
        return f"{content.name('ExtGState', state)} gs"

    def _with_alpha(self, content: Content, code: str, fill: float, stroke: float = 1) -> str:
        if fill == stroke == 1:
            return code
        if (fill, stroke) not in self._alphas:
            self._alphas[fill, stroke] = self._file.add({"ca": fill, "CA": stroke})
        return f"q {content.name('ExtGState', self._alphas[fill, stroke])} gs {code} Q"

    def _color_code(self, color: Color, is_line: bool) -> str:
        code = self._color_codes.get((color, is_line))
        if code is None:
            parts = self._inks.line(color) if is_line else self._inks.area(color)
            code = self._color_codes[color, is_line] = f"{numbers(parts, 4)} {self._inks.operator}"
        return code


def _note_pictures(content: Content, form: _Form, scale: float) -> None:
    for bitmap, width in form.picture_widths.items():
        content.note_width(bitmap, width * scale)


def _shading_code(content: Content, gradient: Gradient, reference: Reference) -> str:
    return f"{transform_code(gradient.transform)} {content.name('Shading', reference)} sh"
