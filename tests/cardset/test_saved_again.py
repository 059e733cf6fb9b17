"""The bundled games, with their lists saved again as Excel saves them."""

import csv
import io
import shutil

import pytest

from gunbai.cardset.load import load_game
from gunbai.inputs.files import BUNDLED_CARDS
from tests.cardset.test_workbooks import xlsx


def as_text(rows, delimiter, encoding):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


SAVES = {
    "CSV in Japan": lambda rows: as_text(rows, ",", "cp932"),
    "CSV UTF-8 in Germany": lambda rows: as_text(rows, ";", "utf-8-sig"),
    "Unicode text": lambda rows: as_text(rows, "\t", "utf-16"),
    "workbook": lambda rows: xlsx(A=[[int(c) if c.isdigit() else c for c in r] for r in rows]),
}


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize("name", ["hoisen", "senjo"])
def test_same_cards(tmp_path, name, save):
    copy = shutil.copytree(BUNDLED_CARDS / name, tmp_path / name)
    for path in copy.glob("*.csv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.reader(file))
        path.write_bytes(SAVES[save](rows))
    saved, original = load_game(copy), load_game(BUNDLED_CARDS / name)
    assert [(c.quantity, c.fields) for c in saved.rows] == [
        (c.quantity, c.fields) for c in original.rows
    ]
    assert [note for note in saved.notes if note.severity != "note"] == []
