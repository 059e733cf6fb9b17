"""Making an entry by tapping: after some taps, what can be tapped next.

Only taps that lead to a legal entry are offered. Nothing is kept between two calls, so any device
can go on from, or take back, its own taps.
"""

import importlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from referee.engine.core import RefusalError
from referee.engine.grammar import NUMBER, Entry
from referee.engine.scene import Face
from referee.engine.tapping import Tapping, Taps
from referee.engine.terms import is_number
from referee.table.offer import ANY_TIME, Offer
from referee.table.tap_options import Option, TapWording


class Menu(NamedTuple):
    trail: tuple[Option, ...] = ()  # what has been tapped
    question: str = ""  # Before the first tap, it only adds to the position's own.
    options: tuple[Option, ...] = ()
    takes_number: bool = False
    entry: Entry | None = None  # what the taps come to, if they make a whole entry
    confirm: str = ""  # the label of the button that enters it. Without one, it is entered at once.
    outcome: tuple[str, ...] = ()  # of a fight that awaits that button
    laid: Mapping[str, Face] = {}  # the cards of a set-up so far, by square
    next_square: str = ""  # where the set-up's next card goes


def tap_menu(offer: Offer, taps: Taps = (), occupied: Sequence[str] = ()) -> Menu:
    """`occupied` are the squares that hold a card. Raises RefusalError if a tap was not offered."""
    tapping = _tapping_of(offer)
    wording = TapWording(offer, tapping)
    if taps and taps[0] in ANY_TIME:
        return _any_time(offer, wording, taps)
    if (ways := tap_ways(offer)) or not offer.awaited:
        menu = _among(ways, wording, taps)
    else:
        menu = _word_by_word(offer, wording, offer.awaited, taps)
    free = [square for square in tapping.set_up_squares() if square not in occupied]
    if len(taps) >= len(free):
        return menu
    laid, square = dict(zip(free, map(wording.face, taps), strict=False)), free[len(taps)]
    # Where the referee holds the cards, each is a choice of its own, and is asked for already.
    question = offer.voice.say("tap-lay", square=square) if offer.real_cards else ""
    return menu._replace(trail=(), question=question, laid=laid, next_square=square)


def _tapping_of(offer: Offer) -> Tapping:
    game, kind = offer.match.game, Tapping
    if not game.folder:
        kind = importlib.import_module(f"referee.games.{game.name}.table.taps").TAPPING
    return kind(game, offer.state, offer.real_cards)


def tap_ways(offer: Offer) -> dict[Taps, Entry]:
    """Every sequence of taps that makes a listed entry. Words that go without saying need none."""
    tapping, awaited = _tapping_of(offer), offer.awaited
    entries = [entry for verb in offer.verbs() for entry in offer.entries(verb)]
    # Where either player's entry could come first, only the awaited one is offered.
    entries = [e for e in entries if e[:1] != awaited[:1] or e[: len(awaited)] == awaited]
    verbs = {entry[0] for entry in entries}
    unsaid = awaited or (tuple(verbs) if len(verbs) == 1 else ())
    return {_after(unsaid, way) or way: entry for entry in entries for way in tapping.ways(entry)}


def _among(ways: Mapping[Taps, Entry], wording: TapWording, taps: Taps) -> Menu:
    begun = {way: entry for way, entry in ways.items() if way[: len(taps)] == taps}
    if taps and not begun:
        raise RefusalError(None, "tap-unoffered")
    following: dict[str, str] = {}  # each next tap, and the verb of an entry that it leads to
    for way, entry in begun.items():
        if way != taps:
            following.setdefault(way[len(taps)], entry[0])

    # A fight's outcome stands on the button of its last tap. If that is also the first, it is
    # shown after the tap, with a button to go ahead.
    def option(tap: str, verb: str) -> Option:
        if not taps:
            return wording.first_option(tap, verb)
        return wording.option(tap, verb)._replace(outcome=wording.outcome(ways.get((*taps, tap))))

    options = tuple(option(tap, verb) for tap, verb in following.items())
    verb, whole = next((entry[0] for entry in begun.values()), ""), begun.get(taps)
    outcome = wording.outcome(whole) if len(taps) == 1 else ()
    question = wording.question(verb, taps, options, is_whole=bool(whole))
    if not taps and set(following.values()) == {verb}:
        question = wording.sole_move(verb)
    return Menu(
        trail=tuple(wording.option(tap, verb) for tap in taps),
        question=question,
        options=options,
        entry=whole,
        confirm=wording.confirm(outcome) if whole and (options or outcome) else "",
        outcome=outcome,
    )


def _after(start: Taps, way: Taps) -> Taps:
    return way[len(start) :] if way[: len(start)] == start else way


def _any_time(offer: Offer, wording: TapWording, taps: Taps) -> Menu:
    """A correction or a resignation. The second ends the game, so it is asked about twice."""
    if taps[0] not in offer.grammar.forms:
        raise RefusalError(None, "no-corrections")
    menu = _word_by_word(offer, wording, (), taps)
    if taps[0] == "resign" and taps[1:]:
        return menu._replace(confirm=offer.voice.say("tap-resign-now"))
    return menu


def _word_by_word(offer: Offer, wording: TapWording, start: Entry, taps: Taps) -> Menu:
    """For entries too many to list. Each tap is the entry's next word, after `start`."""
    words, grammar = (*start, *taps), offer.grammar
    forms = grammar.begun(words)
    if not forms:
        raise RefusalError(None, "tap-unoffered")
    following = offer.next_words(words)
    # If every word would be refused, all stay, so that the refusal can say why.
    following = [word for word in following if _may_lead_on(offer, (*words, word))] or following
    options = tuple(wording.option(word, words[0]) for word in following if not is_number(word))
    takes_number = any(form.slot(len(words)) == NUMBER for form in forms)
    is_whole = len(words) > 1 and grammar.accepts(words)  # A bare verb is never enough.
    return Menu(
        trail=tuple(wording.option(tap, words[0]) for tap in taps),
        question=wording.question(words[0], taps, options, is_whole),
        options=options,
        takes_number=takes_number,
        entry=words if is_whole else None,
        confirm=wording.confirm(()) if is_whole and (options or takes_number) else "",
    )


def _may_lead_on(offer: Offer, words: Entry) -> bool:
    goes_on = any(form.slot(len(words)) for form in offer.grammar.begun(words))
    return goes_on or offer.allows(words)
