"""A game of several decks, tokens and mats."""

import shutil
from pathlib import Path

import openpyxl
import pytest

from tests.press.measuring import (
    back_markers,
    faces,
    fails,
    front_markers,
    near,
    numbered,
    page_image,
    page_sizes,
    paths_by_page,
    printed,
    succeeds,
    text_of,
    tint,
    write_game,
)

SAMPLE = Path(__file__).parents[1] / "formats/2/fair"


@pytest.fixture
def fair(gunbai, tmp_path):
    return shutil.copytree(SAMPLE, tmp_path / "fair")


def built(game="fair"):
    return sorted(path.stem.removeprefix(f"{game}-") for path in Path("build", game).iterdir())


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, names in sheets.items():
        sheet = book.create_sheet(title)
        for row in [("name", "qty"), *((name, 2) for name in names)]:
            sheet.append(row)
    path.parent.mkdir(exist_ok=True)
    book.save(path)
    return path


def test_each_component_has_its_own_file(gunbai, fair):
    said = succeeds(gunbai("build", fair)).stderr
    assert built() == [
        *("box", "cards", "coins", "crown", "events", "fields", "fields-box"),
        *("mat-ring", "mat-stall", "track"),
    ]
    assert text_of("build/fair/fair-events.pdf").count("Rain") == 4
    assert text_of("build/fair/fair-crown.pdf").count("crown") == 2
    assert "Rain" not in text_of("build/fair/fair-cards.pdf")
    assert "Stall" in text_of("build/fair/fair-mat-stall.pdf")
    # The two decks of one size share the game's box.
    assert "9-card deck" in text_of("build/fair/fair-box.pdf")
    assert "no room for coins, crown." in said


def test_components_can_be_chosen(gunbai, fair):
    succeeds(gunbai("build", fair, "--component", "Coins", "--component", "track"))
    assert built() == ["coins", "track"]
    fails(gunbai("build", fair, "--component", "coin"), 'Did you mean "coins"')


def test_a_size_is_meant_for_the_main_deck_unless_another_is_chosen(gunbai, write):
    folder = write_game(
        write,
        numbered(1),
        "components: {chits: {cards: cards.csv, size: 30x30, front: front.yaml}}",
    )

    def sizes(*options):
        succeeds(gunbai("build", folder, "--size", "50x70", *options))
        return [
            faces(paths_by_page(f"build/deck/deck-{n}.pdf")[0])[0][1].size
            for n in ("cards", "chits")
        ]

    main, chits = sizes()
    assert (sorted(main), chits) == (near([50, 70]), near((30, 30)))
    assert sorted(sizes("--component", "chits")[1]) == near([50, 70])


@pytest.mark.parametrize("cut", ["round", "hex"])
@pytest.mark.parametrize("gap", [0, 3])
def test_a_shaped_back_lies_behind_its_own_front(gunbai, write, cut, gap):
    folder = write_game(write, numbered(20), f"size: 36x36\ncut: {cut}\ngap: {gap}")
    succeeds(gunbai("build", folder, "--flip", "short"))
    pages = paths_by_page("build/deck/deck-cards.pdf")
    behind = [{n: near((x, 297 - y)) for n, (x, y) in front_markers(p).items()} for p in pages[::2]]
    assert sum(map(len, behind)) == 20
    assert [back_markers(page) for page in pages[1::2]] == behind


@pytest.mark.parametrize("cut", ["round", "hex"])
def test_no_token_covers_its_neighbour(gunbai, write, cut):
    succeeds(gunbai("build", write_game(write, numbered(20, ""), f"size: 36x36\ncut: {cut}")))
    [page], image = paths_by_page("build/deck/deck-cards.pdf"), page_image(0, 4)
    assert len(faces(page)) == 20
    for number, face in faces(page):
        x, y = face.centre
        for right, down in ((15, 0), (-15, 0), (0, 15), (10.6, 10.6), (-10.6, 10.6)):
            assert image.getpixel((round(4 * (x + right)), round(4 * (y + down))))[0] == number


def test_a_gap_parts_the_cards_and_is_filled_by_their_bleed(gunbai, write):
    succeeds(gunbai("build", write_game(write, numbered(2, "")), "--gap", "4"))
    (_, left), (_, right) = faces(paths_by_page("build/deck/deck-cards.pdf")[0])
    assert right.left - left.right == near(4)
    assert page_image(0, 4).getpixel((round(4 * left.right) + 8, 200)) == (0, 255, 0)


@pytest.mark.parametrize(
    ("settings", "options", "bleed"),
    [("", (), 3), ("bleed: 5", (), 5), ("bleed: 5", ("--bleed-size", "1"), 1), ("bleed: 0", (), 0)],
)
def test_the_bleed_can_be_set(gunbai, write, settings, options, bleed):
    succeeds(gunbai("build", write_game(write, numbered(1, ""), settings), *options))
    [(_, card)], image = faces(paths_by_page("build/deck/deck-cards.pdf")[0]), page_image(0, 4)
    row = [image.getpixel((x, 200)) for x in range(round(4 * card.left))]
    assert row.count((0, 255, 0)) == near(4 * bleed, 1)


def test_a_component_larger_than_the_paper_is_tiled(gunbai, write):
    entry = "components: {boards: {cards: cards.csv, size: 280x380, front: front.yaml}}"
    succeeds(gunbai("build", write_game(write, numbered(2), entry)))
    assert len(page_sizes("build/deck/deck-boards.pdf")) == 4


def test_a_text_may_refer_to_a_card_of_another_component(gunbai, write):
    write("deck/cards.csv", "name,text\nBank,Take {=gold.worth} now.\n")
    write("deck/coins.csv", "id,name,worth\ngold,Gold,7\n")
    succeeds(gunbai("build", write("deck/game.yaml", "components: {coins: coins.csv}").parent))
    assert "Take 7 now." in text_of("build/deck/deck-cards.pdf")


def test_a_game_needs_no_main_deck(gunbai, write, tmp_path):
    workbook(tmp_path / "deck/all.xlsx", Units=["Elf"], Loot=["Gem"])
    entries = "{units: {cards: all.xlsx, sheet: Units}, loot: {cards: all.xlsx, sheet: loot}}"
    succeeds(gunbai("build", write("deck/game.yaml", f"components: {entries}").parent))
    assert built("deck") == ["loot", "units"]
    assert text_of("build/deck/deck-loot.pdf").count("Gem") == 2


def test_the_sheets_of_a_bare_workbook_are_components(gunbai, tmp_path):
    book = workbook(tmp_path / "book.xlsx", **{"Units": ["Elf"], "Loot & gold": ["Gem"]})
    succeeds(gunbai("build", book, "--sheet", "Units", "--sheet", "Loot & gold"))
    assert built("book") == ["Loot-gold", "Units"]
    assert text_of("build/book/book-Loot-gold.pdf").count("Gem") == 2


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("coins: {cards: cards.csv, cut: circle}", "not a cut"),
        ("coins: {cards: cards.csv, gap: -1}", "from 0 to 25 mm"),
        ("coins: {cards: cards.csv, sise: 9x9}", 'Did you mean "size"'),
        ("coins: {cards: cards.csv, copies: 2}", "column of quantities"),
        ("coins: {size: 25x25}", 'no file "coins.csv"'),
        ("../coins: cards.csv", "file's name"),
        ("Rules: cards.csv", "Rename"),
        ("coins: {cards: cards.csv, front: none.yaml}", 'no file "none.yaml"'),
    ],
)
def test_a_fault_in_a_component_is_told_at_its_line(gunbai, write, entry, words):
    folder = write_game(write, numbered(1), f"components:\n  {entry}")
    fails(gunbai("build", folder), "game.yaml, line 4", words)
    assert not Path("build").exists()


def test_a_reprint_comes_from_the_cards_own_component(gunbai, fair):
    succeeds(gunbai("build", fair, "--only", "Rain", "--only", "Juggler"))
    assert built() == ["events-reprint", "reprint"]


def test_changes_are_found_in_each_component(gunbai, write):
    entries = "components: {chits: {cards: chits.csv, front: front.yaml}, %s: cards.csv}"
    for folder, last, chit in (("old/deck", "gone", 7), ("deck", "come", 8)):
        write_game(write, numbered(2), entries % last, folder)
        write(f"{folder}/chits.csv", f"name,tint\nSame,{tint(6)}\nChit,{tint(chit)}\n")
    lines = succeeds(gunbai("diff", "old/deck", "deck")).stdout.splitlines()
    assert 'changed: card "Chit", chits, line 3' in lines
    assert 'removed: card "Card1", gone' in lines
    said = succeeds(gunbai("build", "deck", "--changed-since", "old/deck")).stderr
    assert built("deck") == ["chits-changes", "come-changes"]
    assert printed("build/deck/deck-chits-changes.pdf") == [8]
    assert "deck gone, since old/deck:\n  Take out of the box:\n    1 × Card1" in said


def test_a_new_game_keeps_each_sheet_of_its_workbook(gunbai, tmp_path):
    book = workbook(tmp_path / "book.xlsx", Units=["Elf"], Loot=["Gem"])
    succeeds(gunbai("init", "deck", "--cards", book, "--sheet", "Units", "--sheet", "Loot"))
    succeeds(gunbai("build", "deck"))
    assert text_of("build/deck/deck-cards.pdf").count("Elf") == 2
    assert text_of("build/deck/deck-Loot.pdf").count("Gem") == 2


def test_the_manuals_example_builds(gunbai, write, tmp_path):
    manual = (Path(__file__).parents[2] / "docs/components.md").read_text(encoding="utf-8")
    write("fair/game.yaml", manual.split("```yaml\n")[1].split("```")[0])
    for name in ("cards", "events", "coins"):
        write(f"fair/{name}.csv", "name\nOne\n")
    for name in ("crown", "track"):
        write(f"fair/{name}.yaml", "size: 40x40\nelements: {ground: {shape: rect, fill: gold}}")
    workbook(tmp_path / "fair/fair.xlsx", Fields=["Wheat"])
    succeeds(gunbai("build", "fair"))
    assert built() == ["cards", "coins", "crown", "events", "fields", "track"]


def test_a_fault_in_a_layout_that_components_share_is_told_once(gunbai, write):
    write("deck/cards.csv", "name\nElf\n")
    write("deck/coins.csv", "name,worth\nGold,7\n")
    write("deck/front.yaml", 'elements: {title: {text: "{{ zzz }}"}}')
    write(
        "deck/game.yaml",
        "front: front.yaml\ncomponents: {coins: {cards: coins.csv, front: front.yaml}}",
    )
    assert gunbai("build", "deck").stderr.count("error") == 1


def test_sheets_built_one_by_one_replace_no_other(gunbai, tmp_path):
    book = workbook(tmp_path / "book.xlsx", Units=["Elf"], Loot=["Gem"], Foes=["Orc"])
    for sheet in ("Units", "Loot", "Foes"):
        succeeds(gunbai("build", book, "--sheet", sheet))
    assert built("book") == ["Foes", "Loot", "cards"]
    assert "Elf" in text_of("build/book/book-cards.pdf")


def test_a_second_sheet_does_not_change_the_first(gunbai, tmp_path):
    old = workbook(tmp_path / "old.xlsx", Units=["Elf"])
    book = workbook(tmp_path / "book.xlsx", Units=["Elf"], Loot=["Gem"])
    succeeds(gunbai("build", book, "--changed-since", old))
    assert built("book") == ["Loot-changes"]


def test_any_one_sheet_keeps_the_name_that_scripts_know(gunbai, tmp_path):
    book = workbook(tmp_path / "book.xlsx", Units=["Elf"], Loot=["Gem"])
    for _ in range(2):
        succeeds(gunbai("build", book, "--sheet", "Loot"))
        assert built("book") == ["cards"]


def test_a_mat_that_is_built_alone_tells_of_its_missing_icon(gunbai, write):
    write("game/cards.csv", "name\nElf\n")
    write("game/track.yaml", "size: 100x100\nelements: {a: {text: '{icon:gem}'}}")
    write("game/game.yaml", "icons: {gem: ruby.png}\ncomponents: {track: {mat: track.yaml}}")
    assert '"ruby.png"' in gunbai("build", "game", "--component", "track").stderr
