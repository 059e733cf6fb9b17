import json
import subprocess
import sys

from wcwidth import wcswidth

from gunbai.cardset.load import find_source, load_game
from gunbai.commands.list import table_lines


def test_json(gunbai, write):
    result = gunbai("list", write("cards.csv", "name,qty\nElf,3\n"), "--json")
    assert result.stdout.startswith(
        '{"total": 3, "cards": [{"quantity": 3, "fields": {"name": "Elf"}}], "columns": '
    )


def test_json_names_the_columns(gunbai, write):
    result = gunbai("list", write("cards.csv", "name,qty,cost,effect\nElf,3,1,Draw.\n"), "--json")
    assert result.stdout.endswith(
        '"columns": {"quantity": "qty", "title": "name", "type": null, "picture": null, '
        '"text": ["effect"], "numbers": ["cost"]}}\n'
    )


def test_json_counts_every_component(gunbai, write):
    write("game/cards.csv", "name,qty\nElf,3\n")
    write("game/coins.csv", "value,qty\n5,10\n")
    write("game/game.yaml", "components: {coins: {cards: coins.csv}}")
    data = json.loads(gunbai("list", "game", "--json").stdout)
    assert (data["total"], len(data["cards"]), data["columns"]["title"]) == (13, 2, "name")
    assert data["components"]["coins"]["total"] == 10
    assert data["components"]["coins"]["columns"]["numbers"] == ["value"]


def test_table(gunbai, write):
    result = gunbai("list", write("cards.csv", 'name,qty,text\n勇者,3,"a\nb"\nImp,0,\nElf,,c\n'))
    assert result.stdout.splitlines() == [
        "line  qty  name  text",
        "2     3    勇者  a b",
        "5     1    Elf   c",
    ]
    assert "4 cards, 2 different" in result.stderr
    assert "quantity of 0: 1" in result.stderr


def test_a_terminal_is_not_overrun():
    *rows, rest = table_lines(load_game(find_source("hoisen")), 70)
    assert max(map(wcswidth, rows)) <= 70
    assert "text_en" in rest


def test_a_cell_cannot_steer_the_terminal(gunbai, write):
    name = "\x1b[2J\x9b\u202eElf"
    path = write("cards.csv", f"name\n{name}\n")
    table, data = gunbai("list", path).stdout, gunbai("list", path, "--json").stdout
    assert not set("\x1b\x9b\u202e") & set(table + data)
    assert json.loads(data)["cards"][0]["fields"] == {"name": name}


def test_a_plain_list_imports_nothing_heavy(write):
    script = (
        "import sys; from gunbai.cli import gunbai;"
        "gunbai(['list', sys.argv[1], '--json'], standalone_mode=False); print(*sys.modules)"
    )
    path = write("cards.csv", "name\nElf\n")
    output = subprocess.check_output([sys.executable, "-c", script, path], text=True)
    assert "gunbai.cardset.table" in output.split()
    assert not {"openpyxl", "xml", "yaml", "wcwidth", "reportlab"} & set(output.split())
