"""A game whose cards can be told apart by colour, and ways to find them in what was written."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pdfplumber
import pypdfium2
import pytest
from pypdf import PdfReader

MM = 72 / 25.4
GREEN = (0, 255, 0)

# The two markers lie on the same corner of the real card: top left in front, top right behind.
FRONT = """
elements:
  bleed: {shape: rect, box: bleed, fill: "#00ff00"}
  face: {shape: rect, fill: "{{ tint }}"}
  marker: {shape: rect, box: [5, 5, 4, 4], fill: white, stroke: "{{ tint }}"}
  name: {text: "{{ name }}", box: [4, 12, 100% - 8, 20], size: 9, color: "#1c1a17"}
"""
BACK = """
elements:
  ground: {if: back, shape: rect, box: bleed, fill: "{{ back }}"}
  marker: {if: back and seal, shape: rect, box: [100% - 9, 5, 4, 4], fill: "{{ seal }}"}
"""


def tint(number):
    return f"#{number:02x}80c0"


def write_game(write, rows, settings="", folder="deck"):
    """Each row is a name, a quantity, and the colours of its face, its back and its back's seal."""
    lines = [",".join(map(str, (*row, "", "")[:5])) for row in rows]
    write(f"{folder}/cards.csv", "\n".join(["name,qty,tint,back,seal", *lines]) + "\n")
    write(f"{folder}/front.yaml", FRONT)
    write(f"{folder}/back.yaml", BACK)
    return write(f"{folder}/game.yaml", f"front: front.yaml\nback: back.yaml\n{settings}").parent


def numbered(count, back="#202020"):
    """Cards 1 to `count`, each with its own number as the tint of its face and of its seal."""
    return [(f"Card{n}", 1, tint(n), back, tint(n)) for n in range(1, count + 1)]


class Drawn(NamedTuple):
    """A path, in millimetres from the top left of its page."""

    left: float
    top: float
    right: float
    bottom: float
    fill: tuple | None
    stroke: tuple | None
    dashed: bool

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


def near(expected, within=0.02):
    return pytest.approx(expected, abs=within)


def paths_by_page(path):
    with pdfplumber.open(path) as pdf:
        return [[_drawn(each) for each in (*p.rects, *p.curves, *p.lines)] for p in pdf.pages]


def _drawn(path):
    def color(paint, key):
        return tuple(round(part * 255) for part in path[key]) if path[paint] else None

    edges = (path[key] / MM for key in ("x0", "top", "x1", "bottom"))
    dashed = bool(path["dash"] and path["dash"][0])
    return Drawn(
        *edges, color("fill", "non_stroking_color"), color("stroke", "stroking_color"), dashed
    )


def _number(color):
    return color[0] if color and color[1:] == (0x80, 0xC0) else None


def faces(paths):
    """The number and outline of each card's face."""
    return [(_number(p.fill), p) for p in paths if _number(p.fill) and min(p.size) > 10]


def front_markers(paths):
    return {_number(p.stroke): p.centre for p in paths if _number(p.stroke)}


def back_markers(paths):
    return {_number(p.fill): p.centre for p in paths if _number(p.fill) and max(p.size) < 10}


def printed(path):
    """The numbers of the cards in a PDF, once for each copy."""
    return sorted(number for page in paths_by_page(path) for number, _ in faces(page))


def page_image(number, pixels_per_mm, path="build/deck/deck-cards.pdf"):
    with closing(pypdfium2.PdfDocument(Path(path).read_bytes())) as document:
        return document[number].render(scale=pixels_per_mm / MM).to_pil().convert("RGB")


def page_sizes(path):
    return [(p.mediabox.width / MM, p.mediabox.height / MM) for p in PdfReader(path).pages]


def text_of(path):
    with closing(pypdfium2.PdfDocument(Path(path).read_bytes())) as document:
        return " ".join(
            w for page in document for w in page.get_textpage().get_text_range().split()
        )


def succeeds(result):
    assert result.exit_code == 0, result.output
    return result


def fails(result, *phrases, code=1):
    assert result.exit_code == code, result.output
    for phrase in phrases:
        assert phrase in result.stderr
