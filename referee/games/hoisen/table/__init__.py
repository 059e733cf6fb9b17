"""Hoisen at the table."""

from referee.games.hoisen.rules.cards import UNITS
from referee.games.hoisen.table import board, narration, typing_aids
from referee.table.phrase_files import pairs
from referee.table.view import View

VIEW = View(
    phrases=pairs("games/hoisen", "say"),
    examples=pairs("games/hoisen", "examples"),
    japanese=typing_aids.JAPANESE,
    common_nouns=UNITS,
    board=board.draw,
    expected=board.expected,
    narrate=narration.narrate,
    attacks=narration.attacks,
    idioms=typing_aids.IDIOMS,
    as_spoken=typing_aids.as_spoken,
)
