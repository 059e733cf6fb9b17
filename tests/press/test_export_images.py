"""`gunbai export png`, `tgc` and `mpc`: the images, their manifest and their folder."""

import csv
import json
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from tests.press.measuring import GREEN, fails, near, numbered, succeeds, tint, write_game

FOLDER = Path("build/deck/deck-png")


@pytest.fixture
def export(gunbai, write):
    def export_rows(rows, *options, form="png"):
        small = ("--dpi", 30) if form == "png" and "--dpi" not in options else ()
        return gunbai("export", form, write_game(write, rows), *small, *options)

    return export_rows


def manifest(folder=FOLDER):
    return json.loads((folder / "manifest.json").read_bytes())


def opened(path):
    with Image.open(path) as image:
        image.load()
    return image


def images(folder=FOLDER):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.png"))


def box_of(image, color):
    """The smallest box round every pixel of `color`."""
    difference = ImageChops.difference(image, Image.new("RGB", image.size, color))
    red, green, blue = difference.split()
    furthest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return furthest.point(lambda level: 255 * (level == 0)).getbbox()


def test_each_distinct_side_is_one_image_and_the_manifest_counts_the_cards(export):
    rows = [("Elf", 3, tint(1), "navy"), ("Orc", 2, tint(2), "navy"), ("Elf", 1, tint(1), "red")]
    succeeds(export([*rows, ("Imp", 4, tint(3)), ("Cut", 0, tint(4))]))
    cards = manifest()["cards"]
    assert [tuple(card.values()) for card in cards] == [
        ("Elf", 3, "fronts/001-elf.png", "backs/001.png"),
        ("Orc", 2, "fronts/002-orc.png", "backs/001.png"),
        ("Elf", 1, "fronts/001-elf.png", "backs/002.png"),
        ("Imp", 4, "fronts/003-imp.png", None),
    ]
    assert manifest()["total"] == 10
    assert {name: opened(FOLDER / name).getpixel((30, 80)) for name in images()} == {
        "fronts/001-elf.png": (1, 0x80, 0xC0),
        "fronts/002-orc.png": (2, 0x80, 0xC0),
        "fronts/003-imp.png": (3, 0x80, 0xC0),
        "backs/001.png": (0, 0, 128),
        "backs/002.png": (255, 0, 0),
    }


@pytest.mark.parametrize(
    ("options", "pixels"),
    [
        (["--dpi", 300], (744, 1039)),
        (["--dpi", 300, "--size", "poker"], (750, 1050)),
        (["--dpi", 254, "--bleed"], (690, 940)),
        (["--dpi", 100, "--size", "poker-sideways"], (350, 250)),
    ],
)
def test_an_image_has_the_cards_size_at_the_chosen_dpi(export, options, pixels):
    succeeds(export(numbered(1), *options))
    image = opened(FOLDER / "fronts/001-card1.png")
    assert image.size == pixels == tuple(manifest()["pixels"])
    assert image.info["dpi"] == near((options[1], options[1]))
    edge = GREEN if "--bleed" in options else (1, 0x80, 0xC0)
    assert image.getpixel((0, 0)) == image.getpixel((pixels[0] - 1, pixels[1] - 1)) == edge


@pytest.mark.parametrize(
    ("shop", "size", "pixels", "card"),
    [
        ("tgc", "poker", (825, 1125), (750, 1050)),
        ("tgc", "63x88", (825, 1125), (744, 1039)),
        ("tgc", "bridge", (750, 1125), (675, 1050)),
        ("tgc", "mini", (600, 825), (525, 750)),
        ("tgc", "88x63", (825, 1125), (744, 1039)),
        ("mpc", "poker", (822, 1122), (750, 1050)),
        ("mpc", "63x88", (816, 1110), (744, 1039)),
        ("mpc", "bridge", (747, 1122), (675, 1050)),
        ("mpc", "mini", (597, 822), (525, 750)),
    ],
)
def test_a_shop_gets_its_own_size_with_the_card_unstretched(export, shop, size, pixels, card):
    succeeds(export(numbered(1), "--size", size, form=shop))
    front, back = (opened(path) for side in "fb" for path in Path().glob(f"build/*/*/{side}*/*"))
    assert front.size == back.size == pixels
    left, top, right, bottom = box_of(front, (1, 0x80, 0xC0))
    assert (right - left, bottom - top) == near(card, 2)
    assert (left + right, top + bottom) == near(pixels, 1)
    for strip in [(0, 0, left - 2, pixels[1]), (0, bottom + 2, *pixels)]:
        assert [color for _, color in front.crop(strip).getcolors()] == [GREEN]
    # Turned over from left to right, the back's marker is behind the front's.
    marker, seal = box_of(front, "white"), box_of(back, (1, 0x80, 0xC0))
    assert (pixels[0] - seal[2], seal[1]) == near(marker[:2], 3)


def test_a_background_that_stops_at_the_cut_is_carried_on_into_the_bleed(gunbai, write):
    folder = write_game(write, numbered(1))
    write("deck/front.yaml", "elements: {ground: {shape: rect, fill: red}}")
    succeeds(gunbai("export", "tgc", folder))
    image = opened("build/deck/deck-tgc/fronts/001-card1.png")
    assert image.getcolors() == [(825 * 1125, (255, 0, 0))]


def test_text_outside_a_shops_safe_zone_is_warned_of(export, gunbai, write):
    assert "warning" not in succeeds(export(numbered(1), form="mpc")).stderr
    write("deck/front.yaml", 'elements: {edge: {text: "{{ name }}", box: [1, 1, 40, 10]}}')
    message = succeeds(gunbai("export", "mpc", "deck")).stderr
    assert re.search(r'warning: .*line 2, card "Card1", field "name": .*safe zone', message)


def test_a_size_that_the_shop_lacks_is_refused(export):
    fails(export(numbered(1), "--size", "59x86", form="tgc"), "59 × 86 mm", "export png --bleed")
    assert not Path("build").exists()


def test_names_are_safe_on_every_system_and_never_collide(export):
    names = ["CON", "nul.txt", "a/b\\c", "../up", "A:B*?", "Elf", "elf", "Elf.", "é", "e\u0301"]
    names += ["勇者", "?", "字" * 90, "=1+1"]
    succeeds(export([(name, 1, tint(n)) for n, name in enumerate(names, 1)]))
    files = [path.name for path in (FOLDER / "fronts").iterdir()]
    assert len({name.casefold() for name in files}) == len(names)
    assert all(re.fullmatch(r"\d{3}(-\w+)*\.png", name) for name in files)
    assert max(len(name.encode()) for name in files) < 143
    assert "011-勇者.png" in files
    with (FOLDER / "manifest.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.DictReader(file))[-1]["name"] == "'=1+1"


def test_several_processes_put_each_card_in_its_own_file(export, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 3)
    succeeds(export(numbered(30, back="")))
    reds = [opened(FOLDER / card["front"]).getpixel((30, 80))[0] for card in manifest()["cards"]]
    assert reds == list(range(1, 31))


def test_a_repeated_export_removes_its_stale_cards_and_nothing_else(export, write):
    succeeds(export(numbered(3)))
    mine = [write(FOLDER / "notes.txt", "mine"), write(FOLDER / "fronts/009-mine.png", "mine")]
    mine.append(write(FOLDER / "fronts/003-card3.png", "mine"))  # retouched
    result = succeeds(export([("Other", 1, tint(9))]))
    assert images() == ["fronts/001-other.png", "fronts/003-card3.png", "fronts/009-mine.png"]
    assert [path.read_text() for path in mine] == ["mine"] * 3
    assert "003-card3.png: this is no longer part of the export" in result.stderr
    assert not (FOLDER / "backs").exists()


def test_a_file_that_was_edited_is_not_overwritten(export, write):
    succeeds(export(numbered(2)))
    before = manifest()
    edited = write(FOLDER / "fronts/001-card1.png", "retouched")
    fails(export(numbered(1)), "001-card1.png", "Move it")
    assert edited.read_text() == "retouched"
    assert manifest() == before
    assert "fronts/002-card2.png" in images()


def test_an_export_that_was_cut_short_is_cleared_up_by_the_next(export, monkeypatch):
    replace = Path.replace

    def interrupt(path, target):
        if path.name == "002-card2.png" and path.parent.name == "fronts":
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", interrupt)
        fails(export(numbered(3)))
    assert "fronts/001-card1.png" in images()
    succeeds(export([("Other", 1, tint(9))]))
    assert images() == ["fronts/001-other.png"]


@pytest.mark.parametrize(
    ("ledger", "phrase"),
    [
        ('{"format": 2}', "newer Gunbai"),
        ("{", "damaged"),
        ('{"format": 1, "files": {"../deck-cards.pdf": []}}', "damaged"),
    ],
)
def test_a_ledger_that_cannot_be_trusted_stops_the_export(export, write, ledger, phrase):
    write(FOLDER / ".gunbai-export.json", ledger)
    fails(export(numbered(1)), phrase)
    assert images() == []


def test_a_faulty_card_leaves_the_earlier_export_as_it_was(export):
    succeeds(export(numbered(1)))
    fails(export([("word " * 400, 1, tint(1))]), "does not fit")
    assert images() == ["backs/001.png", "fronts/001-card1.png"]


def test_round_corners_are_clear_and_the_rest_is_opaque(export):
    succeeds(export(numbered(1), "--round-corners", "--dpi", 254))  # 10 pixels to the millimetre
    image = opened(FOLDER / "fronts/001-card1.png")
    corners = [(x, y) for x in (2, 627) for y in (2, 877)]
    assert [image.getpixel(at)[3] for at in corners] == [0] * 4
    assert {image.getpixel(at) for at in [(15, 15), (315, 0), (0, 440)]} == {(1, 0x80, 0xC0, 255)}
    fails(export(numbered(1), "--round-corners", "--bleed"), "only one", code=2)


def test_a_round_token_is_cut_out(export):
    succeeds(export(numbered(1), "--cut", "round", "--size", "40x40", "--dpi", 254))
    image = opened(FOLDER / "fronts/001-card1.png")
    assert [image.getpixel(at)[3] for at in [(50, 50), (70, 70), (200, 396)]] == [0, 255, 255]


@pytest.mark.parametrize(
    ("shop", "size", "pixels"),
    [("tgc", "tarot", [900, 1500]), ("mpc", "tarot", [897, 1497]), ("tgc", "square", [825, 825])],
)
def test_tarot_and_square_cards_have_the_shops_sizes(export, shop, size, pixels):
    succeeds(export(numbered(1), "--size", size, form=shop))
    assert manifest(Path(f"build/deck/deck-{shop}"))["pixels"] == pixels


def test_a_component_that_the_shop_does_not_cut_is_left_out_with_a_warning(gunbai, write):
    write("deck/coins.csv", "name\nGold\n")
    coins = "components: {coins: {cards: coins.csv, size: 25x25, cut: round}}"
    result = succeeds(gunbai("export", "tgc", write_game(write, numbered(1), coins)))
    assert re.search("warning: .* no template .* 25 × 25 mm", result.stderr)
    assert [path.name for path in Path("build/deck").iterdir()] == ["deck-tgc"]
