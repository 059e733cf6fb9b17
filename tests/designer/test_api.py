import doctest
import io
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import gunbai as api
from tests.press.measuring import numbered, page_sizes, printed, succeeds, text_of, write_game

pytestmark = pytest.mark.usefixtures("gunbai")  # for its empty folder and settings
MANUAL = Path(__file__).parents[2] / "docs/api.md"


def test_the_manuals_examples_hold():
    result = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 5) == (0, True)


def test_every_public_name_is_documented():
    text = MANUAL.read_text(encoding="utf-8")
    members = [name for kind in (api.Game, api.Card) for name in vars(kind) if name[0] != "_"]
    for name in (*api.__all__, *members, *api.Finding._fields):
        assert f"`{name}`" in text or f"`{name}(" in text


def test_importing_the_package_imports_nothing_else():
    code = "import sys; old = set(sys.modules); import gunbai; print(*set(sys.modules) - old)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["gunbai"]


def test_a_script_writes_the_same_files_as_the_command(gunbai, write):
    folder = write_game(write, numbered(3), "box: yes")
    succeeds(gunbai("build", folder, "--paper", "letter"))
    paths = api.build(api.load(folder), out="own", paper="letter")
    assert paths == [Path("own/deck/deck-cards.pdf"), Path("own/deck/deck-box.pdf")]
    for path in paths:
        assert path.read_bytes() == Path("build/deck", path.name).read_bytes()


def test_one_loaded_game_builds_in_several_ways(write):
    game = api.load(write_game(write, numbered(3)))
    assert printed(*api.build(game, only="Card2")) == [2]
    assert len(page_sizes(*api.build(game, backs="none"))) == 1


def test_dicts_are_read_as_a_spreadsheet_shows_them():
    rows = [
        {"name": "Elf", "qty": 2.0, "cost": 0, "odds": 0.1 + 0.2},
        {"name": "Orc", "qty": float("nan"), "cost": None, "text": "Hit."},
        {"name": "Imp", "qty": 0},
    ]
    game = api.load(iter(rows))
    assert [(card.name, card.quantity) for card in game.cards] == [("Elf", 2), ("Orc", 1)]
    assert game.cards[0].fields == {"name": "Elf", "cost": "0", "odds": "0.3", "text": ""}


def test_columns_choose_what_is_printed():
    game = api.load([{"a": "Elf", "b": "Hidden"}], columns={"title": "a", "text": []})
    text = text_of(*api.build(game))
    assert ("Elf" in text, "Hidden" in text) == (True, False)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: api.load("nowhere.csv"), "no such file"),
        (lambda: api.load([]), "empty"),
        (lambda: api.load({"name": "Elf"}), "must be a dict"),
        (lambda: api.load([{"name": "Elf"}, {"Name": "Orc"}]), "same column"),
        (lambda: api.load([{"name": "Elf", "qty": 10**6}]), "limit"),
        (lambda: api.load([{"name": "Elf"}], size="pokr"), '"poker"'),
        (lambda: api.load([{"name": "Elf"}], columns={"titel": "name"}), '"title"'),
        (lambda: api.build([{"name": "Elf"}], backs="both"), "duplex"),
        (lambda: api.build([{"name": "Elf"}], components="coins"), "no component"),
        (lambda: api.build([{"name": "Elf", "text": "word " * 900}]), "does not fit"),
    ],
)
def test_faulty_input_raises_one_exception(call, words):
    with pytest.raises(api.InputError, match=words) as raised:
        call()
    assert all(isinstance(fault, api.Fault) for fault in raised.value.faults)
    assert pickle.loads(pickle.dumps(raised.value)).faults == raised.value.faults
    assert not Path("build").exists()


def test_a_card_shows_itself(write):
    card = api.load(write_game(write, numbered(2))).cards[1]
    front = Image.open(io.BytesIO(card._repr_png_()))
    assert (front.size, front.getpixel((200, 400))) == ((372, 520), (2, 0x80, 0xC0))
    back = Image.open(io.BytesIO(card.png("back", width=126)))
    assert (back.size, back.getpixel((60, 90))) == ((126, 176), (0x20, 0x20, 0x20))
