"""`pips`: a cost such as `2GG` as a row of symbols, each an icon or else a lettered disc."""

from collections.abc import Mapping
from typing import Any

from gunbai.graphics.colors import BLACK, Color, parse_color, parse_paint
from gunbai.graphics.geometry import Box, ellipse
from gunbai.graphics.marks import Shape
from gunbai.inputs.faults import excerpt
from gunbai.layout.drawing import NOTHING, Drawing, joined
from gunbai.layout.expressions.filters import parsed, pips
from gunbai.layout.keys import Keys, as_text, as_texts
from gunbai.layout.limits import spend
from gunbai.phrases import say
from gunbai.text.block import TextStyle
from gunbai.text.markup import as_typed

KEYS = ("gap", "align", "valign", "icons", "fill", "color", "font")
_ALIGN = {"left": 0.0, "center": 0.5, "right": 1.0}
_VALIGN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_USUAL_FILL = Color(0.85, 0.83, 0.79)
_MOST = 200
_PIP_STEPS = 20


def draw(keys: Keys) -> Drawing:
    symbols = keys.raw("pips", _symbols, ())
    if not symbols:
        return NOTHING
    spend(_PIP_STEPS * len(symbols))
    boxes = _boxes(keys, len(symbols))
    return joined(_pip(keys, *pair) for pair in zip(symbols, boxes, strict=True) if pair[1].width)


def _symbols(value: Any) -> tuple[str, ...]:
    symbols = as_texts(value if isinstance(value, list | tuple) else pips(as_text(value)))
    if len(symbols) > _MOST:
        raise ValueError(say("a row may have {most} pips. Write fewer.", most=_MOST))
    return symbols


def _boxes(keys: Keys, count: int) -> list[Box]:
    """Squares along the box's longer side, as large as it has room for."""
    box, gap = keys.box(), keys.length("gap", 0.5)
    short, long = sorted((box.width, box.height))
    shrink = min(1, long / (count * short + (count - 1) * gap or 1))
    side, step = short * shrink, (short + gap) * shrink
    is_row = box.width >= box.height
    across, down = (step, 0.0) if is_row else (0.0, step)
    align = _ALIGN[keys.choice("align", _ALIGN, "left" if is_row else "center")]
    valign = _VALIGN[keys.choice("valign", _VALIGN, "middle" if is_row else "top")]
    x = box.x + (box.width - side - (count - 1) * across) * align
    y = box.y + (box.height - side - (count - 1) * down) * valign
    return [Box(x + n * across, y + n * down, side, side) for n in range(count)]


def _pip(keys: Keys, symbol: str, box: Box) -> Drawing:
    resources = keys.resources
    color = keys.read("color", parse_color, BLACK)
    icon = keys.read("icons", str.strip, "") + symbol.replace("/", "")
    if resources.icons.files.find(icon):
        return Drawing(keys.raw("pips", lambda _: resources.icons.marks(icon, box, color), ()))
    fill = keys.raw("fill", lambda value: _fill(value, symbol), _USUAL_FILL)
    style = TextStyle(
        font=keys.read("font", resources.fonts.known, ""),
        size=0.7 * box.height,
        min_size=0.15 * box.height,
        bold=True,
        color=color,
        align="center",
        valign="middle",
        line_height=1,
    )
    label = resources.text(as_typed(symbol), style, box.grown(-0.08 * box.height))
    disc = (Shape(ellipse(box), fill),) if fill else ()
    if label.fits and not label.missing:
        return Drawing((*disc, *label.marks))
    message = say('"{symbol}" cannot be written on a pip. Give it an icon.', symbol=excerpt(symbol))
    return Drawing(disc, (), (keys.problem(message, "input", culprit=symbol),))


def _fill(value: Any, symbol: str) -> Color | None:
    """One colour for every disc, or a colour for each symbol."""
    if isinstance(value, Mapping):
        if symbol not in value:
            return _USUAL_FILL
        value = value[symbol]
    return parsed(parse_paint, as_text(value))
