"""One duplex sheet that measures how far a printer's backs miss its fronts.

The front has two long lines. Behind each, the back has a staircase of short steps, each a little
further along. Against the light, the step that a line runs through is where the backs belong.
"""

from collections.abc import Iterator
from typing import NamedTuple

from gunbai.graphics.colors import BLACK
from gunbai.graphics.geometry import Box, ellipse, line, shift
from gunbai.graphics.marks import Mark, Marks, Placed, Shape
from gunbai.graphics.units import MM, Size
from gunbai.press.guides import ruler
from gunbai.press.pdf.document import Page
from gunbai.press.sheets import Printing, turning_over
from gunbai.text.block import TextStyle, set_text
from gunbai.text.fonts.book import FontBook

SMALLEST_PAPER = Size(180 * MM, 250 * MM)
_STEPS = range(-10, 11)
_STEP = 0.5  # millimetres
_X_PITCH, _Y_PITCH = 4.8 * MM, 7.6 * MM  # the length of a step, on each scale
_Y_MIDDLE = 76 * MM  # the Y scale lies this far below the middle of the page
_RING = (-62 * MM, -30 * MM)  # off both axes, so that the wrong flip misses it


class _Words(NamedTuple):
    front: str
    steps: str
    ring: str
    save: str
    check: str


_WORDS = {
    "en": _Words(
        front="**Front.** Turn the sheet over.",
        steps="**Line up your backs**\n"
        "1. Print both sides at 100% (actual size), flipping on the {flip} edge.\n"
        "2. Hold this side towards you against a window or a lamp. Two lines show through.\n"
        "3. On each scale, find the step that the line runs through, and read its number.\n",
        ring="The dot belongs in this ring. If it is far off, the printer used the other edge.",
        save="4. Save both numbers: **gunbai calibrate --save X,Y**, such as --save 1.5,-0.5",
        check="4. This side is already moved by {offset}. Add your readings to those numbers.",
    ),
    "ja": _Words(
        front="**表面**　裏返して読む。",
        steps="**裏面の位置合わせ**\n"
        "1. 実際のサイズ（100%）で、{flip}とじの両面印刷をする。\n"
        "2. この面を手前にして窓や照明にかざすと、表面の線が2本透けて見える。\n"
        "3. XとYの目盛りで、線と重なる段の数値を読む。\n",
        ring="この輪に点が入れば正しい。大きく外れたら、とじる辺が違う。",
        save="4. **gunbai calibrate --save X,Y** で保存する。例：--save 1.5,-0.5",
        check="4. この面はすでに {offset} だけ動かしてある。読んだ数値をそれに足す。",
    ),
}
LANGUAGES = tuple(_WORDS)
_JAPANESE_EDGES = {"long": "長辺", "short": "短辺"}


def calibration_pages(printing: Printing, language: str) -> list[Page]:
    """Both sides are laid out around the middle of the page, as seen from the back."""
    fonts, words, paper = FontBook(), _WORDS[language], printing.paper
    middle = shift(paper.width / 2, paper.height / 2)

    def text(source: str, box: Box, size: float, align: str = "left") -> Marks:
        style = TextStyle(size=size, min_size=6, align=align, valign="middle", line_height=1.6)
        return set_text(source, style, box, fonts, lambda *_: ()).marks

    offset = ",".join(f"{round(length / MM, 3):g}" for length in printing.offset)
    steps = words.steps + (words.check if any(printing.offset) else words.save)
    flip = _JAPANESE_EDGES[printing.flip] if language == "ja" else printing.flip
    back = [*_staircases(), Shape(ellipse(_around(*_RING, 8 * MM)), None, BLACK, 0.6)]
    back += text(steps.format(flip=flip, offset=offset), _in_mm(-80, -108, 160, 38), 10.5)
    back += text(words.ring, _in_mm(-82, -20, 40, 20), 8, "center")
    for label, box, size, align in _labels():
        back += text(label, box, size, align)
    # Far enough from the middle to lie behind neither the scales nor the steps, on either flip.
    note = (*ruler(-80 * MM), *text(words.front, _in_mm(-20, -1, 100, 5), 9))
    front = (
        Placed(tuple(_pointers()), middle.then(turning_over(printing))),
        Placed(note, middle.then(shift(0, 113 * MM))),
    )
    return [
        Page(paper, front),
        Page(paper, (Placed(tuple(back), middle.then(shift(*printing.offset))),)),
    ]


def _pointers() -> Iterator[Mark]:
    across, down = ((len(_STEPS) / 2 + 0.5) * pitch for pitch in (_Y_PITCH, _X_PITCH))
    yield Shape(line((0, -down), (0, down)), None, BLACK, 0.8)
    yield Shape(line((-across, _Y_MIDDLE), (across, _Y_MIDDLE)), None, BLACK, 0.8)
    yield Shape(ellipse(_around(*_RING, 2 * MM)), BLACK)


def _staircases() -> Iterator[Mark]:
    """A step fills most of its pitch. The line shows in the gaps, to be compared with it."""
    for step in _STEPS:
        aside = step * _STEP * MM
        y, half = step * _X_PITCH, _X_PITCH * 0.33
        yield Shape(line((aside, y - half), (aside, y + half)), None, BLACK, 0.8)
        x, half = step * _Y_PITCH, _Y_PITCH * 0.33
        y = _Y_MIDDLE + aside
        yield Shape(line((x - half, y), (x + half, y)), None, BLACK, 0.8)


def _labels() -> Iterator[tuple[str, Box, float, str]]:
    for step in _STEPS:
        number = f"{step * _STEP:g}"
        label = number if step % 2 else f"**{number}**"
        aside = step * _STEP * MM
        y = step * _X_PITCH
        yield label, Box(aside + 11 * MM, y - 2 * MM, 10 * MM, 4 * MM), 9, "left"
        y = _Y_MIDDLE + aside + 7 * MM
        yield label, Box((step - 0.5) * _Y_PITCH, y, _Y_PITCH, 4 * MM), 9, "center"
    yield "**X**", _around(-18 * MM, 0, 6 * MM), 22, "center"
    yield "**Y**", _around(-76 * MM, _Y_MIDDLE - 15 * MM, 6 * MM), 22, "center"


def _around(x: float, y: float, radius: float) -> Box:
    return Box(x, y, 0, 0).grown(radius)


def _in_mm(*box: float) -> Box:
    return Box(*(length * MM for length in box))
