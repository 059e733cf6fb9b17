"""What is guessed about a bare list's rows and sheets, and never about a game folder's."""

import json

import pytest

from gunbai.cardset.load import load_game
from tests.cardset.test_quantities import deck
from tests.cardset.test_workbooks import xlsx

NAMES = ["Elk", "Owl", "Ox", "Eel", "Ant", "Bee"]
LIST = "name,type,cost,power,text,rarity\n" + "".join(
    f"{name},Beast,{n % 3 + 1},{n + 1},Draw {n}.,C\n" for n, name in enumerate(NAMES)
)
OPPOSITES = (
    "Hot,Cold\nWet,Dry\nTall,Short\nOld,New\nLoud,Quiet\nFast,Slow\nNear,Far\nUp,Down\nIn,Out\n"
)
SPARE = {
    "rarity alone": (",,,,,R\n", "has no name"),
    "formulas' zeros": (",,0,0,,\n", "has no name"),
    "type alone": (",Spell,,,,\n", "has no name"),
    "average": ("Average,,2,3.5,,\n", "figures about the cards"),
    "mean in any language": ("Keskiarvo,,2,3.5,,\n", "figures about the cards"),
    "stale total": ("Total,,9,9,,\n", "adds up the rows"),
    "remark": ("Remember to ask the others about these costs.,,,,,\n", "a heading or a remark"),
    "legend": ("\nKey,,what it costs,,,\n", "a heading or a remark"),
    "after a gap": ("\nIdeas,,,,,\n", "a heading or a remark"),
}


@pytest.mark.parametrize("case", SPARE)
def test_a_row_that_is_no_card(lister, write, case):
    row, told = SPARE[case]
    assert lister.column(LIST + row, "name") == NAMES
    assert told in lister.said
    write("game/cards.csv", LIST + row)
    assert load_game(write("game/game.yaml", "title: A").parent).total == len(NAMES) + 1


@pytest.mark.parametrize("row", ["Joker,,,,,", ",Spell,1,,,", ",,,,Everyone draws a card.,"])
def test_a_sparse_card_is_kept(lister, row):
    assert len(lister.cards(LIST + row)) == len(NAMES) + 1


def test_a_first_row_like_all_the_others_is_a_card(lister, gunbai, write, tmp_path):
    assert len(lister.cards(OPPOSITES)) == 9
    assert len(lister.cards(f"Pairs\n{OPPOSITES}")) == 9
    assert len(lister.cards(f"left,right\n{OPPOSITES}")) == 9
    gunbai("init", "own", "--cards", write("pairs.csv", OPPOSITES))
    assert load_game(tmp_path / "own").total == 9
    write("game/cards.csv", OPPOSITES)
    assert load_game(write("game/game.yaml", "title: A").parent).total == 8


def test_a_header_on_two_lines(lister):
    content = "Name,Cost,,Effect\n,Wood,Clay,\nHut,1,2,Draw.\nWell,0,1,Gain 1.\n"
    first = {"Name": "Hut", "Cost Wood": "1", "Cost Clay": "2", "Effect": "Draw."}
    assert lister.cards(content)[0] == (1, first)
    assert "line 2: the header goes on" in lister.said


def test_commas_of_a_sentence_in_the_middle_of_a_row(lister):
    content = LIST.replace("Draw 2.", "Draw, then go, then rest.")
    assert lister.cards(content)[2][1]["text"] == "Draw, then go, then rest."
    assert "warning" in lister.said


@pytest.mark.parametrize(("cell", "count"), [("2-3", 3), ("?", 1), ("4 (promo)", 4), ("TBD", 1)])
def test_an_unsettled_quantity_gives_enough_to_play_with(lister, cell, count):
    content = f"name,qty\nElf,{cell}\n"
    assert lister.cards(content)[0][0] == count
    assert f'"{cell}" is taken as {count}' in lister.said


@pytest.mark.parametrize(
    ("heading", "cells"),
    [("Amounts", "312312"), ("Duplication", "312312"), ("12", "312312"), ("zz", ["x3", "x9"])],
)
def test_more_ways_to_show_a_quantity(lister, write, heading, cells):
    assert sum(count for count, _ in lister.cards(deck(heading, cells))) == 12
    write("game/cards.csv", deck(heading, cells))
    assert load_game(write("game/game.yaml", "title: A").parent).total == len(cells)


def test_a_count_may_open_each_row_of_a_list_with_no_header(lister):
    content = "".join(f"{count},{name}\n" for count, name in zip("312312", NAMES, strict=True))
    assert [count for count, _ in lister.cards(content)] == [3, 1, 2, 3, 1, 2]
    costs = content.replace("3,", "0,")
    assert [count for count, _ in lister.cards(costs)] == [1] * 6


def sheet(names, *more):
    return [["name", "text", *more], *([name, "Go.", *[2] * len(more)] for name in names)]


@pytest.mark.parametrize(
    ("sheets", "total"),
    [
        ({"v1.9": sheet(NAMES), "v1.10": sheet("AB")}, 2),
        ({"Balance": sheet(NAMES[1:]), "Beasts": sheet(NAMES), "Copy": sheet(NAMES[1:])}, 6),
        (
            {
                "Cards": sheet(NAMES),
                "Export": [["name", *"abc"], *([n, *"xyz"] for n in NAMES * 3)],
            },
            6,
        ),
        ({"Cards": sheet(NAMES), "Stats": [["id", "label", "short"], [1, "Power", "P"]]}, 6),
        ({"Cards": sheet(NAMES), "Heroes": [["name", "hp", "ability"], ["Ann", 3, "Run."]]}, 7),
        ({"Age 1": sheet(NAMES), "Age 2": sheet("AB")}, 8),
        ({"Red": sheet(NAMES, "qty"), "Blue": sheet(NAMES, "qty")}, 24),
    ],
)
def test_a_sheet_that_is_another_over_again_is_passed_over(lister, sheets, total):
    assert json.loads(lister.run(xlsx(**sheets)).stdout)["total"] == total
