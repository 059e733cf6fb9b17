"""How each character stands in vertical text: upright, on its side, or with others across."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gunbai.graphics.fonts import Font
from gunbai.text.fonts.fallback import CLUSTER
from gunbai.text.shaping import shaper

_STANCES = r"""(?P<across>(?<![0-9A-Za-z])(?<![0-9][.,])[0-9]{2}(?![0-9A-Za-z]|[.,][0-9])
        | (?<![!?A-Za-z])[!?]{2}(?![!?]))
    | (?P<sideways>[A-Za-z0-9]{0,40}[a-zÀ-ÖØ-öø-ɏͰ-ӿ][ -~À-ɏͰ-ӿ‘’]*(?<![ ])
        | [0-9]{1,20}(?:[.,][0-9]+)+ | [A-Z]{5,} | [ ()\[\]{}<>=~_|:;,.–-])
    | .[\u0300-\u036f\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef]*"""
# These follow the line. A font that has no vertical form of one gives it on its side.
_TURNED = frozenset("ー〜～…‥—―‐－＝：；＜＞（）〔〕［］｛｝〈〉《》「」『』【】〖〗〘〙｢｣ｰ─→←")


class Stance(NamedTuple):
    start: int
    end: int
    font: Font  # a vertical one for upright letters
    across: bool = False


def stances(text: str, font: Font) -> Iterator[Stance]:
    """Kana, ideographs, digits and initials stand upright, and Western words lie on their side.

    Two digits, `!?` and an emoji lie across the column, in the place of one letter.
    """
    if font.colored:
        yield from (Stance(*found.span(), font, True) for found in re.finditer(CLUSTER, text))
        return
    upright = replace(font, vertical=True)
    pending: Stance | None = None
    for found in re.finditer(_STANCES, text, re.VERBOSE):
        stands = not (found.lastgroup or _lacks_vertical_form(found[0], font, upright))
        stance = Stance(*found.span(), upright if stands else font, bool(found["across"]))
        if pending and pending.font is stance.font and not (pending.across or stance.across):
            pending = pending._replace(end=stance.end)
            continue
        if pending:
            yield pending
        pending = stance
    if pending:
        yield pending


def _lacks_vertical_form(character: str, font: Font, upright: Font) -> bool:
    if character not in _TURNED:
        return False
    across, down = ([glyph.id for glyph in shaper(f).glyphs(character)] for f in (font, upright))
    return across == down
