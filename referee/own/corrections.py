"""`set` in a designer's game: giving one of its attributes the value that the table has."""

from collections.abc import MutableMapping
from typing import Any

from referee.engine.core import RefusalError
from referee.engine.grammar import Entry
from referee.engine.terms import is_number
from referee.own.cards import Card
from referee.own.notation import words_to
from referee.own.piles import Pile
from referee.own.position import Position
from referee.own.rules import CardGame
from referee.own.run import FaceDown, Run, Slot, card_in
from referee.own.state import Keys, copied, inner_parts, leaves


def corrected(position: Position, words: Entry) -> CardGame:
    """`words` follow `set`. Only `set turn` reopens a game that is over."""
    game, piles = copied(position.game)
    progress = game._progress
    if words[0] == "turn":
        if not int(words[1]):
            raise RefusalError(None, "turn-zero")
        active = game.seats.index(words[2])
        game._progress = progress._replace(turn=int(words[1]), active=active, result=None)
        return game
    for keys, value in leaves(game):
        if keys and words[: len(keys)] == words_to(keys):
            said = words[len(keys) :]
            if isinstance(value, Pile):
                _refill(Run(progress.seed, 0, progress.backs, piles), game, value, said)
            else:
                _assign(game, keys, _meant(position, value, said))
            return game
    raise RefusalError(None, "cannot-correct")


def _meant(position: Position, old: object, said: Entry) -> object:
    if isinstance(old, bool):
        return said == ("yes",)
    if isinstance(old, int) and is_number(said[-1]):
        return -int(said[-1]) if said[0] == "minus" else int(said[-1])
    setting = position.game._setting
    seats = {str(seat): seat for seat in setting.seats}
    meanings = {"none": None, **setting.cards, **position.notation.cells, **seats}
    if isinstance(old, int) or said[0] not in meanings:
        raise RefusalError(None, "cannot-correct")
    return setting.cards.get(said[0]) if isinstance(old, Card) else meanings[said[0]]


def _assign(game: CardGame, keys: Keys, value: object) -> None:
    holder: Any = game
    for key in keys[:-1]:
        holder = (inner_parts(holder) or {})[key]
    try:
        if isinstance(holder, list):
            holder[keys[-1] - 1] = value
        elif isinstance(holder, MutableMapping):
            holder[keys[-1]] = value
        else:
            setattr(holder, keys[-1], value)
    except (AttributeError, TypeError) as error:  # It is in a tuple, or the like.
        raise RefusalError(None, "cannot-correct") from error


def _refill(run: Run, game: CardGame, pile: Pile, said: Entry) -> None:
    """Cards that leave the pile go under a deck, and new ones come from a deck if they can."""
    cards = game._setting.cards
    others = sorted((one for one in run.stacks if one is not pile), key=_decks_first)
    if said[0] not in cards:
        _recount(run, pile, others, 0 if said == ("empty",) else int(said[0]))
        return
    wanted = [cards[word] for word in said]
    missing = []
    for card in wanted:
        if card in pile.slots or run.find(pile, card):
            pile.slots.remove(card)
        else:
            missing.append(card)
    _recount(run, pile, others, 0)
    for card in missing:
        donor = next((one for one in others if card in one.slots or run.find(one, card)), None)
        if donor is None:
            raise RefusalError(None, "no-unseen-copy", card=card)
        donor.slots.remove(card)
    pile.slots = list[Slot](wanted)


def _decks_first(pile: Any) -> int:
    """Then the face-up piles, and hands last."""
    return 1 if pile.seen_by is None else 2 * bool(pile.seen_by)


def _recount(run: Run, pile: Pile, others: list[Any], count: int) -> None:
    decks = sorted((one for one in others if one.seen_by == ()), key=len, reverse=True)
    while len(pile) > count:
        if not others:
            raise RefusalError(None, "cannot-correct")
        card = card_in(pile.slots.pop())
        back = run.backs.get(card)
        alike = [one for one in decks if one and run.backs.get(card_in(one.slots[0])) == back]
        home = (alike or others)[0]
        is_unseen = run.seed is None and home.seen_by is not None
        home.slots.insert(0, FaceDown(card) if is_unseen else card)
    while len(pile) < count:
        donor = next(filter(None, decks), None)
        if donor is None:
            raise RefusalError(None, "cannot-correct")
        pile.slots.append(donor.slots.pop())
