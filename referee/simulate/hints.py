"""What the search bot would do in the person's place, and why."""

from typing import NamedTuple

from referee.engine.dealer import Choice, Reason
from referee.simulate.bots import DEFAULT_PLAYOUTS
from referee.simulate.dealt_match import PERSON, DealtMatch
from referee.simulate.greedy import greedy_choice
from referee.simulate.search import search

_FEWEST_PLAYOUTS = 40  # however weak the opponent was made


class Advice(NamedTuple):
    choices: tuple[Choice, ...]  # several for a set-up
    reasons: tuple[Reason, ...]


def advise(match: DealtMatch) -> Advice:
    dealer, view = match.dealer, match.view()
    playouts = match.bot.playouts if match.bot.name == "search" else DEFAULT_PLAYOUTS
    best, *others = search(dealer, view, match.chance(), max(playouts, _FEWEST_PLAYOUTS))
    choices = _whole_setup(match) if best.choice[0] == "setup" else (best.choice,)
    if len(dealer.choices(view)) == 1:
        return Advice(choices, (("why-forced", {}),))
    if not others:
        return Advice(choices, ((f"why-{best.choice[0]}", {}),))
    figures: dict[str, object] = {
        "playouts": best.playouts,
        "rating": round(100 * best.rating),
        "other": " ".join(others[0].choice),
        "other_rating": round(100 * others[0].rating),
    }
    return Advice(choices, (("why-searched", figures),))


def _whole_setup(match: DealtMatch) -> tuple[Choice, ...]:
    made = len(match.dealt.choices)
    while match.chooser() == PERSON and not match.deal.state.turn:
        choice = greedy_choice(match.dealer, match.view(), match.chance())
        match = match.with_choices((*match.dealt.choices, choice))
    return match.dealt.choices[made:]
