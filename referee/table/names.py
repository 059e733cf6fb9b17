"""What the cards are called, from the list that they are printed from."""

from collections.abc import Mapping
from functools import cache

from gunbai.cardset.table import ReadOptions, read_table
from gunbai.inputs.faults import InputError
from gunbai.inputs.files import BUNDLED_CARDS

EMBLEM = "kanji"  # the large character on a card, which may be typed for its name
_COLUMNS = {"en": "name_en", "ja": "name_ja", EMBLEM: EMBLEM}


@cache
def printed_names(game: str) -> Mapping[tuple[str, str], str]:
    """By card and language. A record needs no list, so without one the cards go by their ids."""
    try:
        table = read_table(BUNDLED_CARDS / game / "cards.csv", ReadOptions())
    except InputError:
        return {}
    return {
        (cells.get("id", "").strip(), language): name
        for _, cells in table.rows
        for language, column in _COLUMNS.items()
        if (name := " ".join(cells.get(column, "").split()))
    }
