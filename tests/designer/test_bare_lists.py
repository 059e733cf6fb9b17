import pypdfium2
import pytest
from PIL import ImageChops

from tests.press.measuring import MM, near, page_sizes, text_of

PDF = "build/cards/cards-cards.pdf"
LIST = "Name,Qty,Cost,Type,Text,Notes\nElf,10,3,Unit,Draw a card.,too strong?\n"


def test_a_bare_list_prints_fronts_and_says_which_columns(gunbai, write, tmp_path):
    result = gunbai("build", write("cards.csv", LIST))
    text = text_of(tmp_path / PDF)
    assert (len(page_sizes(tmp_path / PDF)), text.count("Draw a card.")) == (2, 10)
    assert "strong" not in text
    for line in ("title    Name", "numbers  Cost", "text     Text", "left out Notes"):
        assert line in result.stderr


@pytest.mark.parametrize(
    "names", ["name_en,name_ja,text_en,text_ja", "Name (EN),Name (JP),Text (EN),Text (JP)"]
)
def test_a_bilingual_list_is_printed_one_language_at_a_time(gunbai, write, tmp_path, names):
    def shown(path):
        return [
            word
            for word in ("Hero", "勇者", "Attack.", "攻撃。")
            if word in text_of(tmp_path / path)
        ]

    cards = write("cards.csv", f"{names}\nHero,勇者,Attack.,攻撃。\n")
    assert "This is en; --lang picks another" in gunbai("build", cards).stderr
    assert shown(PDF) == ["Hero", "Attack."]
    gunbai("build", cards, "--lang", "ja")
    assert shown(PDF) == ["勇者", "攻撃。"]
    assert 'no language "fr"' in gunbai("build", cards, "--lang", "fr").stderr
    assert gunbai("build", cards, "--only", "勇者").exit_code == 0

    gunbai("init", "own", "--cards", cards)
    gunbai("build", "own")
    assert shown("build/own/own-cards-en.pdf") == ["Hero", "Attack."]
    assert shown("build/own/own-cards-ja.pdf") == ["勇者", "攻撃。"]


def test_a_game_is_found_by_its_title(gunbai):
    assert gunbai("list", "包囲戦").stdout == gunbai("list", "hoisen").stdout != ""


def test_an_option_overrides_a_choice(gunbai, write, tmp_path):
    gunbai("build", write("cards.csv", LIST), "--text", "notes", "--type", "none")
    text = text_of(tmp_path / PDF)
    assert ("too strong?" in text, "Draw" in text, "Unit" in text) == (True, False, False)


@pytest.mark.parametrize(
    ("size", "sides"),
    [
        ("poker", [63.5, 88.9]),
        ("bridge", [57.15, 88.9]),
        ("mini", [44.45, 63.5]),
        ("tarot", [69.85, 120.65]),
        ("square", [63.5, 63.5]),
        ("poker-sideways", [63.5, 88.9]),
        ("45x68", [45, 68]),
    ],
)
def test_the_default_layout_fits_every_size(gunbai, write, tmp_path, size, sides):
    result = gunbai("build", write("cards.csv", LIST.replace(",10,", ",1,")), "--size", size)
    assert result.exit_code == 0, result.stderr
    with pypdfium2.PdfDocument(tmp_path / PDF) as pdf:
        red, _, blue = pdf[0].render(scale=5 / MM).to_pil().convert("RGB").split()
    # The blue frame is the card's size with 3 mm of bleed all round.
    left, top, right, bottom = ImageChops.subtract(blue, red).getbbox()
    assert sorted([(right - left) / 5 - 6, (bottom - top) / 5 - 6]) == near(sides, within=0.5)


@pytest.mark.parametrize(
    ("content", "said"),
    [("name,qty\nElf,60000\nOrc,40001\n", "100,000 cards"), ("x" * 50_000_001, "50 MB")],
    ids=["cards", "bytes"],
)
def test_limits(gunbai, write, content, said):
    result = gunbai("build", write("cards.csv", content))
    assert (result.exit_code, said in result.stderr) == (1, True)


def test_no_name_steers_the_output(gunbai, write, tmp_path):
    write("game/cards.csv", "name\n../../escape\n")
    write("game/game.yaml", "title: ../../escape\nlanguages: [../../escape]")
    assert "is not a language code" in gunbai("build", "game").stderr
    write("game/game.yaml", "title: ../../escape")
    assert gunbai("build", "game").exit_code == 0
    assert list(tmp_path.rglob("*.pdf")) == [tmp_path / "build/game/game-cards.pdf"]
