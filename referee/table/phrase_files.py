"""Reading the phrase files into pairs of English and Japanese."""

from functools import cache
from pathlib import Path

from gunbai.phrases import read_phrases

ROOT = Path(__file__).parents[1]


@cache
def pairs(folder: str, *keys: str) -> dict[str, tuple[str, str]]:
    tables = []
    for language in ("en", "ja"):
        table = read_phrases(ROOT / folder / "phrases", language)
        for key in keys:
            table = table[key]
        if keys == ("say",):
            table = {key: text for part in table.values() for key, text in part.items()}
        tables.append(table)
    return {key: (tables[0][key], tables[1][key]) for key in tables[0]}
