"""Hoisen with its hands and decks."""

from referee.games.hoisen import GAME
from referee.playtest.dealer import Dealer
from referee.playtest.hoisen import deal, judgement, view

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
    value=judgement.value,
    appraise=judgement.appraise,
    is_snap=judgement.is_snap,
)
