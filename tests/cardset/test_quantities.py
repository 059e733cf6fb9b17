import pytest

from gunbai.cardset.headings import field_key
from gunbai.cardset.load import load_game


@pytest.mark.parametrize(
    "name", ["qty", " Count ", "@count", "COPIES", "枚数", "数量", "Qté", "Anzahl", "# of copies"]
)
def test_usual_names(lister, name):
    assert lister.cards(f"name,{name}\nElf,3\n") == [(3, {"name": "Elf"})]


@pytest.mark.parametrize("name", ["number", "No.", "#", "Player count", "cost"])
def test_other_numbers_are_no_quantity(lister, name):
    assert lister.cards(f"name,{name}\nElf,010\n") == [(1, {"name": "Elf", name: "010"})]


def test_nombre_is_told_by_its_cells(lister):
    assert lister.cards("nom,nombre\nElfe,3\n") == [(3, {"nom": "Elfe"})]
    assert lister.cards("nombre,coste\nElfo,3\n") == [(1, {"nombre": "Elfo", "coste": "3"})]


def test_blank_zero_and_full_width(lister):
    cards = lister.cards("name,qty\nA,\nB,0\nC,１２\nD, 2.0 \n")
    assert [(n, fields["name"]) for n, fields in cards] == [(1, "A"), (12, "C"), (2, "D")]


@pytest.mark.parametrize("cell", ["~", "two", "-1", "1.5", "1.000", "1e3", "²", "1_0", "9" * 5000])
def test_anything_else_is_an_error_on_every_line(lister, cell):
    said = lister.refusal(f'name,text,qty\nElf,"a\nb",{cell}\nOrc,,{cell}\n')
    assert 'line 3, card "Elf", field "qty"' in said
    assert 'line 4, card "Orc", field "qty"' in said


def test_two_quantities_need_a_choice(lister):
    content = "name,count,copies\nElf,2,3\n"
    assert '"count" or "copies". Say which with --quantity' in lister.refusal(content)
    assert lister.cards(content, "--quantity", "Copies") == [(3, {"name": "Elf", "count": "2"})]
    assert lister.cards(content, "--quantity", "none")[0][0] == 1


def test_a_label_is_the_name_else_the_id_else_the_first_cell(write):
    game = load_game(write("cards.csv", "qty,text,id,Name\n1,a,b,c\n1,a,b,\n1,a,,\n"))
    assert [card.label for card in game.cards] == ["c", "b", "a"]


@pytest.mark.parametrize(
    ("column", "key"),
    [("Card Name", "card_name"), ("ＨＰ", "hp"), ("#", "number_sign"), ("★", "black_star")],
)
def test_field_keys(column, key):
    assert field_key(column) == key
