"""Copying a designer's game, and finding what is in it. Its attributes are its whole state."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from random import Random
from typing import Any, NamedTuple

from referee.engine.board import Where
from referee.own.cards import Card
from referee.own.piles import Deck, Hand, Pile, Square
from referee.own.rules import CardGame, Progress, Setting
from referee.own.run import FaceDown, Seat, Slot, card_in, shuffle

Keys = tuple[Any, ...]  # attribute names, keys and indexes, from the game inwards
_UNCHANGING = {int, float, bool, str, type(None), Card, Seat, Square, Setting, Progress, frozenset}
_PILES = {Pile, Deck, Hand}
_DEEPEST = 6


class Copy(NamedTuple):
    game: CardGame
    piles: list[Pile]


def copied(game: CardGame) -> Copy:
    twin = object.__new__(type(game))
    memo: dict[int, Any] = {id(game): twin}
    twin.__dict__.update(_copy(game.__dict__, memo))
    return Copy(twin, [part for part in memo.values() if isinstance(part, Pile)])


def _copy(value: Any, memo: dict[int, Any]) -> Any:
    """As `deepcopy`, but several times as quick for what games are usually made of."""
    if id(value) in memo:
        return memo[id(value)]
    if type(value) is dict:
        twin = memo[id(value)] = value.copy()
        for key, part in value.items():
            if type(part) in _PILES and id(part) not in memo:
                twin[key] = part.__deepcopy__(memo)
            elif type(part) not in _UNCHANGING:
                twin[key] = _copy(part, memo)
        return twin
    return deepcopy(value, memo)


def inner_parts(value: object) -> Mapping[Any, object] | None:
    """What a container holds, by key. None for a pile, a plain value or a list of plain values."""
    if isinstance(value, Pile | str) or callable(value):
        return None
    if isinstance(value, Mapping):
        return value
    if isinstance(value, list | tuple):
        plain = all(type(part) in _UNCHANGING for part in value)
        return None if plain else dict(enumerate(value, 1))
    public = {key: part for key, part in getattr(value, "__dict__", {}).items() if key[0] != "_"}
    return public or None


def leaves(value: object, keys: Keys = ()) -> Iterator[tuple[Keys, object]]:
    """Every pile and plain value in a game, with the way to it."""
    parts = inner_parts(value) if len(keys) < _DEEPEST else None
    if parts is None:
        yield keys, value
        return
    for key, part in parts.items():
        if not isinstance(part, CardGame):
            yield from leaves(part, (*keys, key))


def where(keys: Keys, seats: tuple[Seat, ...]) -> Where:
    """`hand["north"]` is North's "hand", and `cargo[barge]` is the "Barge cargo"."""
    owner = next((key for key in keys if key in seats), None)
    names = [key.name for key in keys if isinstance(key, Card)]
    others = [key for key in keys if key is not owner and not isinstance(key, Card)]
    label = " ".join([*names, *(str(key).replace("_", " ") for key in others)])
    return Where(label, None if owner is None else seats.index(owner))


def can_see(pile: Pile, seat: Seat | None) -> bool:
    return pile.seen_by is None or seat in pile.seen_by


def knows_hand(game: CardGame, seat: Seat) -> bool:
    """Whether the referee knows every card that this seat can see."""
    visible = [pile for pile in copied(game).piles if can_see(pile, seat)]
    return not any(isinstance(slot, FaceDown) for pile in visible for slot in pile.slots)


def hidden_from(game: CardGame, seat: Seat | None) -> CardGame:
    """The game as a seat knows it. Nothing is left of the seed, or of where unseen cards lie."""
    twin, piles = copied(game)
    twin._progress = twin._progress._replace(seed=None, draws=0)
    for places in _by_back(twin, [pile for pile in piles if not can_see(pile, seat)]):
        cards = sorted(card_in(slots[at]) for slots, at in places)
        for (slots, at), card in zip(places, cards, strict=True):
            slots[at] = FaceDown(card)
    return twin


def guessed(game: CardGame, chance: Random) -> Copy:
    """A dealt game in which the unseen cards of this one lie at random."""
    twin, piles = copied(game)
    twin._progress = twin._progress._replace(seed=int(chance.random() * 2**32))
    for places in _by_back(twin, piles):
        unseen = [(slots, at) for slots, at in places if isinstance(slots[at], FaceDown)]
        cards = [card_in(slots[at]) for slots, at in unseen]
        shuffle(cards, chance)
        for (slots, at), card in zip(unseen, cards, strict=True):
            slots[at] = card
    return Copy(twin, piles)


def _by_back(game: CardGame, piles: list[Pile]) -> list[list[tuple[list[Slot], int]]]:
    """The places in these piles, grouped by the back of the card that lies there."""
    backs = game._progress.backs
    groups: dict[object, list[tuple[list[Slot], int]]] = {}
    for pile in piles:
        for at, slot in enumerate(pile.slots):
            groups.setdefault(backs.get(card_in(slot)), []).append((pile.slots, at))
    return list(groups.values())
