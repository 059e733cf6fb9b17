import pytest

from gunbai.cardset.load import find_source, load_game
from gunbai.cardset.roles import Roles, describe_roles, find_roles
from gunbai.cardset.table import ReadOptions
from gunbai.inputs.faults import InputError

FULL = "ID,Qty,Card Name,Type,Cost,ATK,Rules,Flavor,Notes\n1,2,Elf,Unit,1,X,Draw.,Hush.,redo\n"
LONG = "Draw two cards, then put one of them back."


@pytest.fixture
def roles(write):
    def find(content, header=None, **chosen):
        return find_roles(
            load_game(write("cards.csv", content), ReadOptions(header=header)), "", chosen
        )

    return find


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (
            FULL,
            Roles("Card Name", ("Cost", "ATK"), "Type", ("Rules", "Flavor"), "", ("ID", "Notes")),
        ),
        (
            "名前,枚数,種類,コスト,効果\n竜,2,魔物,５,飛ぶ\n",
            Roles("名前", ("コスト",), "種類", ("効果",)),
        ),
        ("number,name,bonus\n010,総記,false\n", Roles("name", ("number",), left_out=("bonus",))),
        ("Type,Icone,Texte\nCarte,sun,Merci\n", Roles("", (), "Type", ("Texte",), "", ("Icone",))),
        ("name,a,b,c,d,HP\nElf,1,2,3,4,5\n", Roles("name", ("a", "b", "c", "HP"), left_out=("d",))),
        ("qty,file\n2,{{ a.png }}\n", Roles(text=("file",))),
        ("qty\n2\n", Roles(text=("qty",))),
    ],
)
def test_by_name(roles, content, expected):
    assert roles(content)._replace(quantity="") == expected


def test_by_content(roles):
    content = "".join(
        f"{name};{n};Beast;{LONG}{n}\n" for n, name in enumerate(["Elk", "Owl", "Ox"])
    )
    assert roles(content, header="none") == Roles(
        "column 1", ("column 2",), "column 3", ("column 4",)
    )


def test_a_picture_needs_its_files(roles, write):
    content = "name,art\nElf,art/elf.png\nOrc,art/orc.png\n"
    without = roles(content)
    assert (without.picture, without.left_out) == ("", ("art",))
    assert 'pictures that "art" names were not found' in "".join(describe_roles(without))
    write("art/elf.png", b"")
    assert roles(content).picture == "art"


def test_choices_override(roles):
    found = roles(FULL, title="notes", numbers="atk, id", type="none", text="Flavor")
    assert found._replace(quantity="") == Roles(
        "Notes", ("ATK", "ID"), "", ("Flavor",), "", ("Card Name", "Type", "Cost", "Rules")
    )


def test_an_option_outranks_game_yaml(write):
    write("game/cards.csv", FULL)
    game = load_game(write("game/game.yaml", "columns: {title: ID, text: [Notes]}").parent)
    found = find_roles(game, "", {"title": "Type"})
    assert (found.title, found.text) == ("Type", ("Notes",))


def test_wrong_choices_are_all_told(roles):
    with pytest.raises(InputError, match=r'(?s)Did you mean "Card Name".*too many for the type'):
        roles(FULL, title="Card Nane", type="Type,ID")


def test_only_the_languages_own_columns_count():
    found = find_roles(load_game(find_source("hoisen")), "ja", {})
    assert (found.title, found.text) == ("name_ja", ("text_ja",))
    assert not {"name_en", "text_en", "copies"} & set(found.left_out)


def test_description(roles):
    lines = [" ".join(line.split()) for line in describe_roles(roles(FULL))]
    assert {"title Card Name", "numbers Cost, ATK", "left out ID, Notes"} <= set(lines)
    assert "--picture" in lines[-1]
