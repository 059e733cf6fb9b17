"""The folder `1` is a game as designers store it in format 1. It is never edited."""

from pathlib import Path

from tests.press.measuring import page_sizes, succeeds, text_of

GAME = Path(__file__).parent / "1"


def test_a_game_folder_opens_whole(gunbai, tmp_path):
    assert "warning" not in succeeds(gunbai("build", GAME)).stderr
    succeeds(gunbai("proof", GAME))

    def text(part):
        return text_of(tmp_path / f"build/1/1-{part}.pdf")

    assert text("cards-en").count("Draw 3 cards.") == 4
    assert [text("cards-en").count(f"{fleet} 1 ferry en") for fleet in ("Red", "Blue")] == [2, 2]
    assert text("cards-ja").count("渡し船") == 4
    for words in (
        "Cards: 4, Red/Blue",
        "Score 9 points.",
        "A ferry has 1 power. sail",
        "The goal.",
    ):
        assert words in text("rules-en")
    assert len(page_sizes(tmp_path / "build/1/1-mat-en.pdf")) == 2
    assert "Harbour" in text("box-en")
