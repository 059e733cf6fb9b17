"""The person's choices, dressed as a game, so that the console can read and complete them."""

from typing import Any

from referee.engine.core import SEATS, Events, Game, RefusalError
from referee.engine.dealer import Choice
from referee.engine.grammar import Entry
from referee.record.match import Match
from referee.table.against.manners import find_manners
from referee.table.against.sitting import COMPUTER, RESIGN, Sitting


def choice_match(sitting: Sitting) -> Match:
    """A match whose legal entries are the choices open now. Making one leaves it as it was."""
    dealer, manners, view = sitting.dealer, find_manners(sitting.header.game), sitting.view()
    verbs = () if view.state.result else dealer.verbs(view)

    def apply(state: Any, words: Entry) -> tuple[Any, Events]:
        choices_meant(sitting, words)
        return state, []

    game: Game[Any] = dealer.game._replace(
        grammar=manners.grammar,
        apply=apply,
        verbs=lambda _: verbs,
        entries=lambda _, verb: dealer.options(view, verb) if verb in verbs else (),
        awaited=lambda _: manners.awaited(view) if verbs else (),
    )
    return Match(sitting.header, game, view.state)


def choices_meant(sitting: Sitting, words: Entry) -> tuple[Choice, ...]:
    """Raises RefusalError if they are not open, with the engine's reason where it has one."""
    dealer, manners, view = sitting.dealer, find_manners(sitting.header.game), sitting.view()
    if words[0] == "set":
        raise RefusalError(None, "no-corrections")
    if words[0] in ("general", "resign") and SEATS[COMPUTER] in words:
        raise RefusalError(None, "not-yours")
    if words[0] == "resign" or view.state.result:
        dealer.game.apply(view.state, RESIGN)
        return (RESIGN,)
    choices = manners.meant(view, words)
    if dealer.offers(view, choices[0]):
        return choices
    if entry := manners.public(view, choices[0]):
        dealer.game.apply(view.state, entry)
    reason = "not-their-card" if words[0] == "lose" else "not-in-hand"
    raise RefusalError(manners.grammar.forms[words[0]][0].rule, reason)
