"""What the search bot would do in the person's place, and why."""

from typing import NamedTuple

from referee.engine.dealer import Choice, Reason
from referee.simulate.bots import DEFAULT_PLAYOUTS
from referee.simulate.dealt_match import PERSON, DealtMatch
from referee.simulate.greedy import greedy_choice
from referee.simulate.search import Prospect, search

_FEWEST_PLAYOUTS = 40  # however weak the opponent was made


class Advice(NamedTuple):
    choices: tuple[Choice, ...]  # several for a set-up
    reasons: tuple[Reason, ...]


def advise(match: DealtMatch) -> Advice:
    dealer, view = match.dealer, match.view()
    playouts = match.bot.playouts if match.bot.name == "search" else DEFAULT_PLAYOUTS
    best, *others = search(dealer, view, match.chance(), max(playouts, _FEWEST_PLAYOUTS))
    choices = (best.choice,) if view.state.turn else _whole_setup(match, best.choice)
    if len(choices) == len(dealer.choices(view)) == 1:
        return Advice(choices, (("why-forced", {}),))
    reasons = dealer.reasons(view, best.choice)
    if others:
        reasons.append(
            ("why-next", {"other": others[0].choice}) if reasons else _odds(best, others[0])
        )
    return Advice(choices, tuple(reasons))


def _odds(best: Prospect, other: Prospect) -> Reason:
    """For a game that has no reason of its own to give."""
    return "why-searched", {
        "playouts": best.playouts,
        "rating": round(100 * best.rating),
        "other": other.choice,
        "other_rating": round(100 * other.rating),
    }


def _whole_setup(match: DealtMatch, first: Choice) -> tuple[Choice, ...]:
    made = len(match.dealt.choices)
    match = match.with_choices((*match.dealt.choices, first))
    while match.chooser() == PERSON and not match.deal.state.turn:
        choice = greedy_choice(match.dealer, match.view(), match.chance())
        match = match.with_choices((*match.dealt.choices, choice))
    return match.dealt.choices[made:]
