"""Senjo with its hands and decks."""

from referee.engine.dealer import Dealer
from referee.games.senjo import GAME, bot
from referee.games.senjo.dealt import deal, view
from referee.games.senjo.reasons import reasons

DEALER = Dealer(
    game=GAME,
    endings=("points", "breakthrough", "rout"),
    start=deal.start,
    chooser=deal.chooser,
    view=view.view_of,
    verbs=view.verbs,
    options=view.options,
    play=deal.play,
    guess=view.guess,
    value=bot.value,
    appraise=bot.appraise,
    is_snap=bot.is_snap,
    cards_played=deal.cards_played,
    reasons=reasons,
)
