"""Senjo (戦場), as a spectator sees it."""

from referee.engine.core import Game
from referee.engine.terms import Terms
from referee.games.senjo.rules import cards, examples, legal, notation, play, state


def _game(terms: Terms) -> Game[state.State]:
    every_card = terms.all_cards(cards.CARDS)
    return Game(
        name="senjo",
        cards=every_card,
        house_rules=cards.HOUSE_RULES,
        grammar=notation.grammar_of(every_card),
        start=state.start,
        apply=play.apply,
        verbs=legal.verbs,
        entries=legal.entries,
        actor=legal.actor,
        awaited=legal.awaited,
        counts=state.counts,
        legal=legal.every_entry,
        under=_game,
        plain_card=cards.PLAIN_UNIT,
        lay_out=examples.lay_out,
    )


GAME = _game(Terms())
