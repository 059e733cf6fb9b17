"""Senjo (戦場), as a spectator sees it."""

from referee.engine.core import Game
from referee.games.senjo.rules import cards, legal, notation, play, state

GAME = Game(
    name="senjo",
    cards=cards.CARDS,
    house_rules=cards.HOUSE_RULES,
    grammar=notation.GRAMMAR,
    start=state.start,
    apply=play.apply,
    verbs=legal.verbs,
    entries=legal.entries,
    actor=legal.actor,
    awaited=legal.awaited,
    counts=state.counts,
)
