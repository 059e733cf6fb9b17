"""The folder `2/art` holds each key for art as designers store it. It is never edited."""

from pathlib import Path

from tests.press.measuring import succeeds, text_of

GAME = Path(__file__).parent / "2/art"


def test_a_layout_with_art_opens_whole(gunbai, tmp_path):
    assert "warning" not in succeeds(gunbai("build", GAME)).stderr
    text = text_of(tmp_path / "build/art/art-cards.pdf")
    counts = {"Power 5.": 2, "Power 13.": 1, "2:cheap": 2, "1 of 2 in 3 rect 3": 2, "2 of 2": 1}
    assert {words: text.count(words) for words in counts} == counts


def test_a_layout_that_blends_opens_whole(gunbai, tmp_path):
    assert "warning" not in succeeds(gunbai("build", GAME.with_name("blending"))).stderr
    assert text_of(tmp_path / "build/blending/blending-cards.pdf").count("Ahoy") == 1
