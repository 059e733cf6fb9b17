"""`hint`: what the search bot would do in the person's place, and why."""

from collections.abc import Iterator

from referee.engine.core import RefusalError
from referee.engine.dealer import Choice
from referee.record.match import Step
from referee.simulate.bots import DEFAULT_PLAYOUTS
from referee.simulate.greedy import greedy_choice
from referee.simulate.search import Prospect, search
from referee.table import telling
from referee.table.against.manners import find_manners
from referee.table.against.sitting import PERSON, Sitting
from referee.table.voice import Voice
from referee.terminal.screen import bold, wrapped

_FEWEST_PLAYOUTS = 40  # however weak the opponent was made


def hint(voice: Voice, sitting: Sitting) -> Iterator[str]:
    dealer, view = sitting.dealer, sitting.view()
    if sitting.chooser() is None:
        raise RefusalError(None, "game-over")
    playouts = sitting.bot.playouts if sitting.bot.name == "search" else DEFAULT_PLAYOUTS
    prospects = search(dealer, view, sitting.whims(), max(playouts, _FEWEST_PLAYOUTS))
    choice = prospects[0].choice
    words = _whole_setup(sitting) if choice[0] == "setup" else choice
    yield from map(bold, wrapped([voice.say("hint", entry=voice.entry(words))], hanging="  "))
    if entry := find_manners(sitting.header.game).public(view, choice):
        yield from telling.narration(
            voice, [Step(entry, dealer.game.apply(view.state, entry)[1])], "  "
        )
    forced = len(dealer.choices(view)) == 1
    yield from wrapped([voice.say("why-forced") if forced else _why(voice, prospects)], "  ")


def _why(voice: Voice, prospects: list[Prospect]) -> str:
    best, *others = prospects
    if not others:
        return voice.say(f"why-{best.choice[0]}")
    return voice.say(
        "why-searched",
        playouts=best.playouts,
        rating=round(100 * best.rating),
        other=voice.entry(others[0].choice),
        other_rating=round(100 * others[0].rating),
    )


def _whole_setup(sitting: Sitting) -> Choice:
    words = ["setup"]
    while sitting.chooser() == PERSON:
        choice = greedy_choice(sitting.dealer, sitting.view(), sitting.whims())
        sitting = sitting.with_choices((*sitting.dealt.choices, choice))
        words += choice[1:]
    return tuple(words)
