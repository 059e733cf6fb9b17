"""The wording that belongs to no one game. See `voice` for how a phrase is filled in."""

from referee.table.phrases import faults, play, prompt

PHRASES = {**play.PHRASES, **faults.PHRASES, **prompt.PHRASES}
