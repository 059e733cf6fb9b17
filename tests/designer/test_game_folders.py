"""A game's folder as a whole: its title, its lists, its references and its files."""

import io
import json
import unicodedata

import pdfplumber
import pytest
from PIL import Image

from tests.press.measuring import succeeds, text_of

FRONT = 'elements: {a: {text: "{{ name }} {{ text }}"}}'
PDF = "build/game/game-cards.pdf"


@pytest.mark.parametrize("command", ["build", "proof", "export png"])
@pytest.mark.parametrize(
    ("file", "old"), [("cards.csv", "Draw"), ("game.yaml", '"game"'), ("rules.yaml", "Draw")]
)
def test_a_broken_reference_is_named_wherever_it_stands(gunbai, write, command, file, old):
    files = {
        "cards.csv": "name,text\nElf,Draw\n",
        "game.yaml": 'title: "game"\nrules: rules.yaml\nrulesheet: default/rules.md.j2',
        "rules.yaml": "rules:\n- id: a\n  text: Draw",
    }
    for name, content in files.items():
        write(f"game/{name}", content.replace(old, "A {=powr}") if name == file else content)
    result = gunbai(*command.split(), "game")
    assert result.exit_code == 1
    assert f"{file}, line" in result.output
    assert 'nothing is called "powr"' in result.output


def test_a_title_loses_its_markup_where_it_is_only_a_label(gunbai, write, tmp_path):
    write("game/cards.csv", "name\nElf\n")
    write("game/game.yaml", 'title: "**Big** {戦|いくさ}"')
    succeeds(gunbai("build", "game"))
    assert "Big 戦, sheet 1" in text_of(tmp_path / PDF)
    with pdfplumber.open(tmp_path / PDF) as pdf:
        assert pdf.metadata["Title"] == "Big 戦: cards"
    succeeds(gunbai("export", "tts", "game"))
    saved = json.loads((tmp_path / "build/game/game-tts/game-tts.json").read_bytes())
    assert saved["SaveName"] == "Big 戦"


def test_a_translated_column_that_one_list_lacks_is_empty(gunbai, write, tmp_path):
    write("game/a.csv", "name_en,text_en\nElf,Draw\n")
    write("game/b.csv", "name_en\nOrc\n")
    write("game/front.yaml", FRONT)
    write("game/game.yaml", "languages: [en]\ncards: [a.csv, b.csv]\nfront: front.yaml")
    succeeds(gunbai("build", "game"))
    assert "Orc" in text_of(tmp_path / "build/game/game-cards-en.pdf")


def test_what_is_doubtful_in_the_sets_is_told(gunbai, write):
    write("game/cards.csv", "name\nElf\n")
    write("game/sets.csv", "army,qty,motto\nRed,0,#REF!\nBlue,many,Onward\n")
    write("game/game.yaml", "sets: sets.csv")
    said = succeeds(gunbai("list", "game")).stderr
    assert "sets.csv, line 2: a formula gave #REF!" in said
    assert 'sets.csv, field "qty": each set is printed once' in said


@pytest.mark.parametrize("name", ["MyGame", "mygame"])
def test_a_game_in_cards_is_found_in_any_case(gunbai, write, name):
    write("cards/MyGame/game.yaml", "")
    write("cards/MyGame/cards.csv", "name\nElf\n")
    assert "Elf" in succeeds(gunbai("list", name)).stdout


def test_a_picture_is_found_under_the_name_that_a_mac_gave_it(gunbai, write, tmp_path):
    name = unicodedata.normalize("NFD", "ドラゴン.png")
    Image.new("RGB", (900, 600)).save(png := io.BytesIO(), "PNG")
    write(name, png.getvalue())
    succeeds(gunbai("build", write("game.csv", f"name,picture\nDragon,{name}\n")))
    with pdfplumber.open(tmp_path / PDF) as pdf:
        assert len(pdf.pages[0].images) == 1


def test_a_listed_column_may_have_a_comma_in_its_name(gunbai, write):
    write("game/cards.csv", 'name,"Cost, gold",atk\nElf,1,2\n')
    write("game/game.yaml", 'columns: {numbers: ["Cost, gold", atk]}')
    assert "numbers  Cost, gold, atk" in succeeds(gunbai("build", "game")).stderr
    write("game/game.yaml", 'columns: {numbers: ["Cost, gold", def]}')
    result = gunbai("build", "game")
    assert (result.exit_code, 'there is no column "def"' in result.stderr) == (1, True)


def test_a_front_left_empty_is_the_default_one(gunbai, write, tmp_path):
    write("game/cards.csv", "name\nElf\n")
    write("game/game.yaml", "front:")
    succeeds(gunbai("build", "game"))
    assert "Elf" in text_of(tmp_path / PDF)


@pytest.mark.parametrize(("word", "made"), [("Yes", True), ("False", False)])
def test_the_box_takes_yes_or_no_in_any_case(gunbai, write, tmp_path, word, made):
    write("game/cards.csv", "name\nElf\n")
    write("game/game.yaml", f"box: {word}")
    succeeds(gunbai("build", "game"))
    assert (tmp_path / "build/game/game-box.pdf").exists() == made
