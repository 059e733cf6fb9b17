"""The two ways to print some cards and not the whole kit: those that changed, or those named."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gunbai.cardset.game import Game
from gunbai.inputs.faults import Fault, Place, choices_hint
from gunbai.layout.deck import Deck, Look
from gunbai.layout.decks import SetDeck, is_chosen
from gunbai.phrases import say
from gunbai.press.kit import Part, cards_part, part_name
from gunbai.press.sheets import Printing
from gunbai.revisions.reprints import Update, cards_called, names_of, removal, update


class Changes(NamedTuple):
    parts: list[Part]
    unchanged: list[str]  # the names of the parts for which there is nothing to print
    news: list[str]  # what the user should do with the box
    faults: list[Fault]


def changed_parts(
    earlier: Game, ref: str, decks: Sequence[SetDeck], look: Look, printing: Printing
) -> Changes:
    """What brings a printed copy of `earlier` up to date. `decks` are in one language."""
    first = decks[0].deck
    updates = {each.deck.name: update(earlier, each, printing.backs != "none") for each in decks}
    parts, unchanged = [], []
    for deck, _ in decks:
        name = part_name(deck, "changes")
        if copies := updates[deck.name].copies:
            parts.append(cards_part(name, deck, copies, printing))
        else:
            unchanged.append(name)
    kept = {each.name for each in first.game.components if each.cards}
    for component in earlier.components:
        if component.name not in kept and is_chosen(component.name, look.components):
            updates[component.name] = removal(earlier, component, first.language)
    faults = [fault for each in updates.values() for fault in each.faults]
    return Changes(parts, unchanged, list(_news(first, ref, updates)), faults)


def reprint_parts(names: Sequence[str], decks: Sequence[SetDeck], printing: Printing) -> list[Part]:
    """One copy of each card for each time that it is named."""
    parts = []
    for deck, cards in decks:
        if copies := [card for name in names for card in cards_called(name, deck, cards)]:
            parts.append(cards_part(part_name(deck, "reprint"), deck, copies, printing))
    return parts


def unknown_names(names: Sequence[str], decks: Sequence[SetDeck]) -> Iterator[Fault]:
    """A fault for each name that no card in any of `decks` has."""
    for name in names if decks else ():
        if not any(cards_called(name, deck, cards) for deck, cards in decks):
            hint = choices_hint(name, dict.fromkeys(_all_names(decks)))
            message = say('there is no card "{name}" to print. {hint}', name=name, hint=hint)
            yield Fault(Place(decks[0].deck.component.tables[0].path), message)


def _all_names(decks: Sequence[SetDeck]) -> Iterator[str]:
    for deck, cards in decks:
        for each in cards:
            yield from filter(None, names_of(each.card, deck))


def _news(first: Deck, ref: str, updates: dict[str, Update]) -> Iterator[str]:
    changed = {name: each for name, each in updates.items() if each.put_in or each.take_out}
    for name, each in changed.items():
        game = " ".join(filter(None, (first.game.name, name, first.language)))
        yield say("{game}, since {ref}:", game=game, ref=ref)
        yield from _listed(say("Take out of the box:"), each.take_out)
        yield from _listed(say("Print and put in:"), each.put_in)
    if not changed:
        game = f"{first.game.name} {first.language}".strip()
        yield say("{game}: no card looks different since {ref}.", game=game, ref=ref)


def _listed(heading: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield f"  {heading}"
        yield from (f"    {line}" for line in lines)
