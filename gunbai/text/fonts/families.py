"""A family is a regular, a bold and their italics. Those that it lacks are made from the others."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gunbai.graphics.fonts import Font
from gunbai.text.fonts.files import BUNDLED_FONTS, Face

REGULAR, BOLD = 400.0, 700.0
_VISIBLY_BOLDER = 150
_ITALIC_ANGLE = -12


class Family(NamedTuple):
    regular: Font
    bold: Font | None = None
    italic: Font | None = None
    bold_italic: Font | None = None
    installed: str = ""  # its name, if it comes from this computer and not from the game

    def fonts(self, bold: bool, italic: bool) -> list[Font]:
        """The fonts that can give this look, from the true one to the most imitated."""
        fonts = [self.bold_italic] if bold and italic else []
        if bold and self.bold:
            fonts.append(replace(self.bold, slanted=italic))
        if italic and self.italic:
            fonts.append(replace(self.italic, thickened=bold))
        fonts.append(replace(self.regular, thickened=bold, slanted=italic))
        return [font for font in fonts if font]


def _bundled(*names: str) -> Family:
    fonts = [Font(name, BUNDLED_FONTS / name, colored="Emoji" in name) for name in names]
    return Family(*fonts[:4])  # type: ignore[arg-type]


def _noto(region: str) -> Family:
    return _bundled(f"NotoSansCJK{region}-Regular.otf", f"NotoSansCJK{region}-Bold.otf")


_FIRA_ITALICS = ("FiraSans-Italic.ttf", "FiraSans-SemiBoldItalic.ttf")
BUNDLED_FAMILIES = {
    "sans": _bundled("FiraSans-Regular.ttf", "FiraSans-SemiBold.ttf", *_FIRA_ITALICS),
    "italic": _bundled("FiraSans-Italic.ttf", "FiraSans-SemiBold.ttf", *_FIRA_ITALICS),
    "gothic": _bundled("BIZUDPGothic-Regular.ttf", "BIZUDPGothic-Bold.ttf"),
    "mincho": _bundled("BIZUDPMincho-Regular.ttf", "BIZUDPGothic-Bold.ttf"),
    "brush": _bundled("YujiSyuku-Regular.ttf"),
    "symbols": _bundled("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
    "korean": _noto("kr"),
    "simplified": _noto("sc"),
    "traditional": _noto("tc"),
    "emoji": _bundled("NotoColorEmoji.ttf"),
}


def family_of(faces: Sequence[Face], weight: float = REGULAR, italic: bool = False) -> Family:
    """The family that `faces` make, whose regular is the nearest to `weight`."""
    regular, actual = _nearest(faces, weight, italic)
    heavier = min(max(BOLD, actual + 300), 1000)
    bold, bold_weight = _nearest(faces, heavier, italic)
    has_bold = bold_weight >= actual + _VISIBLY_BOLDER
    if not any(map(_can_be_italic, faces)):
        return Family(regular, bold if has_bold else None)
    bold_italic, bold_italic_weight = _nearest(faces, heavier, italic=True)
    return Family(
        regular,
        bold if has_bold else None,
        _nearest(faces, actual, italic=True)[0],
        bold_italic if bold_italic_weight >= actual + _VISIBLY_BOLDER else None,
    )


def _can_be_italic(face: Face) -> bool:
    return face.italic or "ital" in face.axes or "slnt" in face.axes


def _nearest(faces: Sequence[Face], weight: float, italic: bool) -> tuple[Font, float]:
    """The font that comes nearest, with its axes set if it has any, and its weight."""

    def reached(face: Face) -> float:
        low, high = face.axes.get("wght", (face.weight, face.weight))
        return min(max(weight, low), high)

    def distance(face: Face) -> tuple[bool, float, float]:
        wrong_slope = not _can_be_italic(face) if italic else face.italic
        return wrong_slope, abs(face.width - 100), abs(reached(face) - weight)

    face = min(faces, key=distance)
    slope = "ital" if "ital" in face.axes else "slnt"
    wanted = {"wght": weight, "wdth": 100}
    if italic:
        wanted[slope] = 1 if slope == "ital" else _ITALIC_ANGLE
    # An early variable font measures on a scale of its own, so it stays as it is.
    ranges = ((tag, *face.axes[tag]) for tag in wanted if tag in face.axes)
    axes = tuple(
        (tag, float(min(max(wanted[tag], low), high)))
        for tag, low, high in ranges
        if tag == slope or high >= 50
    )
    return replace(face.font, axes=axes), reached(face)
