"""Hoisen at the table."""

from referee.games.hoisen.rules.cards import UNITS
from referee.games.hoisen.table import board, examples, narration, phrases, refusals, typing_aids
from referee.table.view import View

VIEW = View(
    phrases={**phrases.PHRASES, **refusals.PHRASES},
    examples=examples.EXAMPLES,
    japanese=typing_aids.JAPANESE,
    common_nouns=UNITS,
    board=board.draw,
    expected=board.expected,
    narrate=narration.narrate,
    attacks=narration.attacks,
    idioms=typing_aids.IDIOMS,
    as_spoken=typing_aids.as_spoken,
)
