"""A designer's moves and corrections as entries, from the signatures of their `@move` methods."""

import inspect
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

from referee.engine.grammar import NUMBER, Entry, Form, Grammar
from referee.engine.words import HEADER_WORDS, as_word
from referee.own.cards import HIDDEN, Card
from referee.own.piles import Pile, Square
from referee.own.rules import IS_MOVE, CardGame, Move, Setting
from referee.own.run import Seat
from referee.own.script import Script
from referee.own.state import Keys, leaves

_OWN_VERBS = ("seed", "saw", "rolled", "resign", "set")  # of the referee's own entries
_SLOTS = {Card: "CARD", Seat: "SEAT", Square: "SQUARE", int: NUMBER, bool: "YES-NO", str: "WORD"}
_TYPES = 'Card, Seat, Square, int, bool, str or Literal["left", "right"]'
_LONGEST_WORD = 24


class Notation(NamedTuple):
    grammar: Grammar
    accepts: Callable[[Entry], bool]  # as the grammar does, but remembering its answers
    help: Mapping[str, str]  # by the form of each move
    cells: Mapping[str, str]  # the short texts of the card list, by the word that each is typed as

    def meaning(self, verb: str) -> str:
        """The first line of a move's docstring."""
        return next((text for form, text in self.help.items() if form.split()[0] == verb), "")


def verb_of(method: str) -> str:
    """`pass_` is typed as "pass", and `take_all` as "take-all"."""
    return as_word(method.strip("_").replace("_", " "))


def word_of(value: object) -> str:
    if isinstance(value, Card | Seat | Square):
        return str(value)
    return ("no", "yes")[value] if isinstance(value, bool) else as_word(str(value))


def entry_of(move: Move) -> Entry:
    return (verb_of(move.name), *map(word_of, move.arguments))


def words_to(keys: Keys) -> Entry:
    """How a correction names an attribute, or a part of one."""
    return tuple(as_word(str(key).replace("_", " ")) for key in keys)


def notation_of(script: Script, setting: Setting, sample: CardGame) -> Notation:
    """`sample` is a game that has been set up, and so shows the piles, counters and squares."""
    parts = list(leaves(sample))
    cells = _cells(setting)
    classes: dict[str, Collection[str]] = {
        "CARD": (*setting.cards, HIDDEN),
        "CARDS": tuple(setting.cards),
        "SEAT": tuple(map(str, setting.seats)),
        "SQUARE": {str(key): 0 for keys, _ in parts for key in keys if isinstance(key, Square)},
        "YES-NO": ("yes", "no"),
        "WORD": {**cells, **dict.fromkeys([*setting.cards, *map(str, setting.seats), "none"])},
    }
    forms: dict[str, tuple[Form, ...]] = {}
    meanings = {}
    for name, method in _move_methods(script):
        with script.running(name):
            shapes, choices = _shapes(name, method)
        forms[verb_of(name)], classes = shapes, classes | choices
        usage = " ".join(shapes[-1].fixed + shapes[-1].repeated)
        meanings[usage] = (inspect.getdoc(method) or "").partition("\n")[0]
    corrections = [shape for keys, value in parts for shape in _corrections(keys, value)]
    for shape in dict.fromkeys((*_OWN_SHAPES, *corrections)):
        forms[shape.fixed[0]] = (*forms.get(shape.fixed[0], ()), shape)
    grammar = Grammar(forms, classes, lambda entry: entry)
    return Notation(grammar, cache(grammar.accepts), meanings, cells)


def _form(*fixed: str, repeated: tuple[str, ...] = ()) -> Form:
    return Form(None, fixed, repeated)


_OWN_SHAPES = (
    _form("seed", NUMBER),
    _form("saw", repeated=("CARDS",)),
    _form("rolled", NUMBER),
    _form("resign", "SEAT"),
    _form("set", "turn", NUMBER, "SEAT"),
)


def _cells(setting: Setting) -> dict[str, str]:
    texts = [
        cell
        for card in setting.cards.values()
        for column, cell in vars(card).items()
        if isinstance(cell, str) and column not in ("id", "name")
    ]
    return {as_word(text): text for text in texts if 0 < len(as_word(text)) <= _LONGEST_WORD}


def _move_methods(script: Script) -> Iterator[tuple[str, Any]]:
    """In the order in which they were written."""
    names = dict.fromkeys(name for base in script.rules.__mro__[::-1] for name in vars(base))
    for name in names:
        method = getattr(script.rules, name, None)
        if hasattr(method, IS_MOVE):
            if verb_of(name) in (*_OWN_VERBS, *HEADER_WORDS) or name in vars(CardGame):
                raise script.mistake(name, f'the referee uses the word "{name}". Rename this move')
            yield name, method


def _shapes(
    name: str, method: Callable[..., None]
) -> tuple[tuple[Form, ...], dict[str, Collection[str]]]:
    """A form for each number of arguments that the method takes, and the words of its Literals."""
    types, choices = get_type_hints(method), dict[str, Collection[str]]()
    shapes: list[Form] = []
    slots = [verb_of(name)]
    for parameter in list(inspect.signature(method).parameters.values())[1:]:
        kind = types.get(parameter.name)
        if get_origin(kind) is Literal:
            words = tuple(map(word_of, get_args(kind)))
            slot = "|".join(words).upper() + "|" * (len(words) == 1)
            choices[slot] = words
        elif kind in _SLOTS:
            slot = _SLOTS[kind]
        else:
            raise TypeError(f'say what "{parameter.name}" is, as in "card: Card". Use {_TYPES}')
        if parameter.kind is parameter.VAR_POSITIONAL:
            return (*shapes, _form(*slots), _form(*slots, repeated=(slot,))), choices
        if parameter.default is not parameter.empty:
            shapes.append(_form(*slots))
        slots.append(slot)
    return (*shapes, _form(*slots)), choices


def _corrections(keys: Keys, value: object) -> list[Form]:
    general: dict[type, str] = {Seat: "SEAT", Square: "SQUARE"}
    words = zip(keys, words_to(keys), strict=True)
    start = ("set", *(general.get(type(key), word) for key, word in words))
    if not keys or not all(start):
        return []
    if isinstance(value, Pile):
        counted = [] if value.seen_by is None else [_form(*start, NUMBER)]
        return [_form(*start, repeated=("CARDS",)), _form(*start, "empty"), *counted]
    if isinstance(value, bool):
        return [_form(*start, "YES-NO")]
    if isinstance(value, int):
        return [_form(*start, NUMBER), _form(*start, "minus", NUMBER)]
    if isinstance(value, Seat):
        return [_form(*start, "SEAT"), _form(*start, "none")]
    return [_form(*start, "WORD")] if value is None or isinstance(value, str) else []
