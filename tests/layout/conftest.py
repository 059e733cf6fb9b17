import csv
import io
import textwrap

import pdfplumber
import pypdfium2
import pytest

from tests.press.measuring import MM

# Nine 63 x 88 mm cards lie in the middle of A4, and the first is at the top left.
LEFT, TOP = (210 - 3 * 63) / 2, (297 - 3 * 88) / 2


class Studio:
    """Builds a game with the given front, and reads its first card back from the PDF."""

    def __init__(self, gunbai, write, folder):
        self.gunbai, self.write = gunbai, write
        self.pdf = folder / "build/game/game-cards.pdf"

    def run(self, front, *texts, settings=""):
        rows = [["name", "text"], *([f"Card {n}", text] for n, text in enumerate(texts or "x", 1))]
        csv.writer(table := io.StringIO()).writerows(rows)
        self.write("game/cards.csv", table.getvalue())
        self.write("game/front.yaml", textwrap.dedent(front))
        self.write("game/game.yaml", f"front: front.yaml\n{settings}")
        return self.gunbai("build", "game")

    def build(self, front, *texts, settings=""):
        result = self.run(front, *texts, settings=settings)
        assert result.exit_code == 0, result.stderr
        self.said = result.stderr
        return self

    def refusal(self, front, *texts, settings=""):
        result = self.run(front, *texts, settings=settings)
        assert result.exit_code == 1, result.stderr
        assert not self.pdf.exists()
        return result.stderr

    def characters(self, card=0):
        """Each with its edges in millimetres from the card's corner, and its size in points."""
        left = LEFT + 63 * card
        with pdfplumber.open(self.pdf) as pdf:
            every = [
                {
                    "text": c["text"],
                    "font": c["fontname"],
                    "size": c["size"],
                    "left": c["x0"] / MM - left,
                    "right": c["x1"] / MM - left,
                    "baseline": 297 - c["matrix"][5] / MM - TOP,
                }
                for c in pdf.pages[0].chars
            ]
        return [c for c in every if 0 <= c["left"] < 63 and 0 <= c["baseline"] < 88]

    def lines(self, card=0):
        lines = {}
        for character in self.characters(card):
            baseline = round(character["baseline"], 2)
            lines[baseline] = lines.get(baseline, "") + character["text"]
        return [lines[baseline] for baseline in sorted(lines)]

    def image(self):
        """The first card, at ten pixels a millimetre."""
        with pypdfium2.PdfDocument(self.pdf) as pdf:
            page = pdf[0].render(scale=10 / MM).to_pil().convert("RGB")
        return page.crop([round(10 * side) for side in (LEFT, TOP, LEFT + 63, TOP + 88)])

    def color(self, x, y):
        return self.image().getpixel((round(10 * x), round(10 * y)))


@pytest.fixture
def studio(gunbai, write, tmp_path):
    return Studio(gunbai, write, tmp_path)
