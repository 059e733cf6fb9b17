"""Draw the picture under each example in the manual, from the example itself.

An example is a block of YAML that is followed by a picture from this folder. It is built as the
front of the cards in cards.csv. To redraw them all:

    .venv/bin/python docs/gallery/draw.py
"""

import io
import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

import gunbai

HERE = Path(__file__).resolve().parent
EXAMPLE = re.compile(
    r"^```yaml\n((?:(?!```).)*)```\s+!\[[^]]*\]\(gallery/([\w-]+\.png)\)", re.S | re.M
)
SETTINGS = "front: front.yaml\nsize: 50x32\n"
WIDTH, GAP, GROUND = 250, 10, "#d9d6cf"


def examples() -> Iterator[tuple[str, str]]:
    """Each layout, with the name of its picture."""
    for page in sorted(HERE.parent.glob("*.md")):
        yield from EXAMPLE.findall(page.read_text(encoding="utf-8"))


def picture(layout: str, folder: Path) -> Image.Image:
    """The cards side by side, with those that look the same left out."""
    shutil.copytree(HERE, folder, ignore=shutil.ignore_patterns("*.png", "*.py", "__pycache__"))
    (folder / "game.yaml").write_text(SETTINGS, encoding="utf-8")
    (folder / "front.yaml").write_text(layout, encoding="utf-8")
    pngs = dict.fromkeys(card.png(width=WIDTH) for card in gunbai.load(folder).cards)
    cards = [Image.open(io.BytesIO(png)) for png in pngs]
    row = Image.new("RGB", (len(cards) * (WIDTH + GAP) + GAP, cards[0].height + 2 * GAP), GROUND)
    for index, card in enumerate(cards):
        row.paste(card, (GAP + index * (WIDTH + GAP), GAP))
    return row


if __name__ == "__main__":
    for layout, name in examples():
        with tempfile.TemporaryDirectory() as scratch:
            picture(layout, Path(scratch, "game")).save(HERE / name, optimize=True)
