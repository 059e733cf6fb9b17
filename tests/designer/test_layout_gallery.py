"""Each example in the manual builds, and the picture under it shows what it builds."""

import re
import runpy
from pathlib import Path

import pytest
from PIL import Image, ImageChops

DOCS = Path(__file__).parents[2] / "docs"
GALLERY = runpy.run_path(DOCS / "gallery/draw.py")
EXAMPLES = {name: layout for layout, name in GALLERY["examples"]()}


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_picture_is_what_the_example_gives(tmp_path, name):
    drawn = GALLERY["picture"](EXAMPLES[name], tmp_path / "game")
    with Image.open(DOCS / "gallery" / name) as shown:
        assert drawn.size == shown.size
        # Reduced, since another version of the rasteriser smooths edges a little differently.
        difference = ImageChops.difference(drawn.reduce(5), shown.reduce(5))
    assert max(high for _, high in difference.getextrema()) < 40, "run docs/gallery/draw.py"


def test_every_picture_has_its_example_and_every_example_its_picture():
    assert sorted(path.name for path in DOCS.glob("gallery/*.png")) == sorted(EXAMPLES)
    blocks = re.findall(
        r"^```yaml\n(.*?)```", (DOCS / "layouts.md").read_text("utf-8"), re.S | re.M
    )
    assert set(blocks) <= set(EXAMPLES.values())
