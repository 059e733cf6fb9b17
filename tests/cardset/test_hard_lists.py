"""Invented lists, each shaped like one that a real designer keeps."""

import json
from pathlib import Path

import pytest

HARD = Path(__file__).parent / "samples" / "hard"
EXPECTED = json.loads((HARD / "expected.json").read_text(encoding="utf-8"))
COLUMNS = {
    "quantity-german.csv": {"quantity": "Anzahl der Karten", "numbers": ["Wert"]},
    "wrong-numbers-row-counter.csv": {"numbers": ["Koszt"]},
    "wrong-text-comments-left-out.csv": {"text": ["comments"]},
    "wrong-text-flavour-over-effects.csv": {"text": ["Efekt dobry", "Efekt zły", "Opis zabawny"]},
    "wrong-title-sparse-names.csv": {"title": "札名"},
    "no-header-row.csv": {"numbers": ["column 3", "column 4"], "text": ["column 5"]},
    "picture-in-subfolder.csv": {"picture": "Image"},
    "picture-windows-path.csv": {"picture": "art_file"},
}
TOLD = {
    "hash-comment-lines.csv": 'line 2: "#GOOD LUCK" is taken for a section line',
    "no-header-row.csv": "line 1: the list has no header",
    "quantity-english-num.csv": 'field "num": this is taken as the quantity',
    "raw-percent-n.csv": 'line 2: "%n" is another tool\'s markup, and is taken for a new line',
    "two-tables-stacked.csv": "line 6: another table begins here",
    "unquoted-commas-in-last-column.csv": 'line 3: the text of "effect" holds ","',
    "workbook-with-helper-sheet.xlsx": 'sheet "Sheet1" is read, and not',
}


@pytest.mark.parametrize("name", EXPECTED)
def test_is_read_with_no_options(gunbai, name):
    result = gunbai("list", HARD / name, "--json")
    data = json.loads(result.stdout)
    title = data["cards"][0]["fields"][data["columns"]["title"]]
    assert {"rows": len(data["cards"]), "cards": data["total"], "title": title} == EXPECTED[name]
    assert COLUMNS.get(name, {}).items() <= data["columns"].items()
    assert TOLD.get(name, "") in result.stderr
    assert result.stderr.count("warning") == (name == "raw-percent-n.csv")


@pytest.mark.parametrize("name", EXPECTED)
def test_prints_with_no_options(gunbai, name):
    result = gunbai("build", HARD / name)
    assert result.exit_code == 0, result.stderr
    assert f" {EXPECTED[name]['cards']} cards on " in result.stderr


def test_proof_reads_a_txt_list_as_a_list(gunbai):
    result = gunbai("proof", HARD / "list-proofread-as-prose.txt")
    assert result.exit_code == 0, result.output
