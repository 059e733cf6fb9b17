"""Which font a run of text is set in. `gunbai.text` opens the files and shapes the text."""

from dataclasses import dataclass, field
from pathlib import Path

SLANT = 0.2  # how far a slanted font leans for each unit of height
THICKENING = 0.035  # ems: the stroke around the letters of a thickened font


@dataclass(frozen=True)
class Font:
    """One face of a font file, and how it is used. Copies of a file give equal fonts."""

    identity: str  # changes when the file's content does
    path: Path = field(compare=False)
    index: int = 0  # among the faces of a collection
    axes: tuple[tuple[str, float], ...] = ()  # of a variable font
    features: tuple[tuple[str, bool], ...] = ()  # OpenType features turned on or off
    colored: bool = False  # its glyphs are pictures, which follow the run as shapes
    vertical: bool = False  # its letters stand upright in a column
    thickened: bool = False  # stands in for a bold that the family lacks
    slanted: bool = False  # stands in for an italic

    def __hash__(self) -> int:
        return hash(self.identity)  # fonts are looked up for every line, so this must be quick
