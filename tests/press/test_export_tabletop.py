"""`gunbai export tts`, dealt out the way Tabletop Simulator deals a saved object."""

import json
from collections import Counter
from functools import cache
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
from PIL import Image

from gunbai.press.export.tabletop import local_address
from tests.press.measuring import fails, numbered, succeeds, tint, write_game

FOLDER = Path("build/deck/deck-tts")


@pytest.fixture
def export(gunbai, write):
    def export_rows(rows, *options):
        succeeds(gunbai("export", "tts", write_game(write, rows), "--size", "40x56", *options))
        return json.loads((FOLDER / "deck-tts.json").read_bytes())["ObjectStates"]

    return export_rows


@cache
def sheet_at(url):
    with Image.open(FOLDER / url.rpartition("/")[2]) as image:
        image.load()
    assert image.mode == "RGB"
    assert max(image.size) <= 4096
    return image


def color_in(url, slot=0, columns=1, rows=1):
    """The colour of a cell's lower corners and middle, which must agree."""
    image = sheet_at(url)
    assert image.width % columns == image.height % rows == 0
    width, height = image.width // columns, image.height // rows
    x, y = slot % columns * width, (slot // columns + 1) * height - 1
    [color] = {image.getpixel((x + across, y)) for across in (0, width // 2, width - 1)}
    return color


def dealt(deck):
    """The name, the front's number and the back's colour of each card."""
    cards = deck.get("ContainedObjects", [deck])
    assert deck.get("DeckIDs", [deck.get("CardID")]) == [card["CardID"] for card in cards]
    for card in cards:
        number, slot = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(number)]
        grid = columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        assert 2 <= columns <= 10
        assert 2 <= rows <= 7
        assert sheet["BackIsHidden"]
        back = color_in(sheet["BackURL"], *((slot, *grid) if sheet["UniqueBack"] else ()))
        yield card["Nickname"], color_in(sheet["FaceURL"], slot, *grid)[0], back


def test_each_back_makes_a_deck_with_the_right_cards(export):
    decks = export(
        [("Elf", 3, tint(1), "navy"), ("勇者", 2, tint(2), "red"), ("Orc", 1, tint(3), "navy")]
    )
    assert [Counter(dealt(deck)) for deck in decks] == [
        {("Elf", 1, (0, 0, 128)): 3, ("Orc", 3, (0, 0, 128)): 1},
        {("勇者", 2, (255, 0, 0)): 2},
    ]
    assert {deck["Name"] for deck in decks} == {"DeckCustom"}
    assert decks[0]["Transform"]["posX"] != decks[1]["Transform"]["posX"]
    [sheet] = decks[0]["CustomDeck"].values()
    assert sheet["FaceURL"].startswith(f"file:///{FOLDER.resolve().as_posix().lstrip('/')}/")


@pytest.mark.parametrize(("count", "sheets"), [(70, 1), (71, 2)])
def test_a_large_deck_spreads_over_sheets(export, count, sheets):
    [deck] = export(numbered(count, back=""))
    assert len(deck["CustomDeck"]) == sheets
    assert [card[:2] for card in dealt(deck)] == [(f"Card{n}", n) for n in range(1, count + 1)]


def test_cards_that_each_have_their_own_back_are_one_deck(export):
    [deck] = export([(f"Q{n}", 1, tint(n), f"#0000{n:02x}") for n in range(1, 6)])
    assert list(dealt(deck)) == [(f"Q{n}", n, (0, 0, n)) for n in range(1, 6)]


def test_a_single_card_is_no_deck(export):
    [card] = export(numbered(1))
    assert card["Name"] == "Card"
    assert list(dealt(card)) == [("Card1", 1, (0x20, 0x20, 0x20))]


def test_a_changed_sheet_gets_a_new_address_and_the_old_one_goes(export):
    def sheet(number):
        [deck] = export([("Elf", 2, tint(number), "navy")], "--url", "https://example.com/deck")
        return deck["CustomDeck"]["1"]

    old, new = sheet(1), sheet(2)
    assert old["FaceURL"] != new["FaceURL"]
    assert old["BackURL"] == new["BackURL"]
    uploaded = {f"https://example.com/deck/{path.name}" for path in FOLDER.glob("*-*-*.png")}
    assert uploaded == {new["FaceURL"], new["BackURL"]}


def test_an_address_must_be_on_the_web(gunbai, write):
    fails(gunbai("export", "tts", write_game(write, numbered(1)), "--url", "x"), "https", code=2)


def test_backs_that_carry_their_cards_names_do_not_split_the_deck(export):
    [deck] = export([(f"Q{n}", n, tint(n), f"#0000{n:02x}") for n in range(1, 5)])
    assert Counter(name for name, _, _ in dealt(deck)) == {"Q1": 1, "Q2": 2, "Q3": 3, "Q4": 4}


def test_components_share_one_object_at_their_own_scale_and_shape(gunbai, write):
    write("deck/coins.csv", "name,qty\nGold,2\n")
    coins = "components: {coins: {cards: coins.csv, size: 25.4x25.4, cut: round}}"
    succeeds(gunbai("export", "tts", write_game(write, numbered(2, back=""), coins)))
    cards, coins = json.loads((FOLDER / "deck-tts.json").read_bytes())["ObjectStates"]
    assert cards["Transform"]["scaleX"] == 1
    assert coins["Transform"]["scaleX"] == coins["Transform"]["scaleZ"] == round(1 / 3.5, 3)
    assert [sheet["Type"] for sheet in coins["CustomDeck"].values()] == [4]


def test_the_thumbnail_shows_the_first_card(export):
    export(numbered(2))
    with Image.open(FOLDER / "deck-tts.png") as thumbnail:
        assert thumbnail.size == (256, 256)
        assert thumbnail.getpixel((128, 230)) == (1, 0x80, 0xC0)


@pytest.mark.parametrize(
    ("folder", "address"),
    [
        (PureWindowsPath("C:/My Games/tts"), "file:///C:\\My Games\\tts\\"),
        (PureWindowsPath("//nas/games/tts"), "file:///\\\\nas\\games\\tts\\"),
        (PurePosixPath("/home/kai/tts"), "file:///home/kai/tts/"),
    ],
)
def test_a_local_address_keeps_the_systems_own_path(folder, address):
    assert local_address(folder) == address
