"""Hoisen with its hands and decks."""

from referee.engine.dealer import Dealer
from referee.games.hoisen import GAME, bot
from referee.games.hoisen.dealt import deal, view
from referee.games.hoisen.reasons import reasons

DEALER = Dealer(
    game=GAME,
    endings=("encirclement", "starvation"),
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
    leader_kind="general",
    leaders=deal.leaders,
)
