"""How large a box a deck needs."""

from typing import NamedTuple

from gunbai.graphics.units import MM, Size, parse_length
from gunbai.inputs.nodes import Node
from gunbai.phrases import say

CARD_THICKNESS = 0.32 * MM  # a shop's playing card, or paper of about 300 g/m²
SLEEVED_THICKNESS = 0.6 * MM  # a sleeve around a paper slip and a spare card
_SLEEVE = 3 * MM  # what a sleeve adds to a card's width and height
_PLAY = 2 * MM  # room for the flaps, and for the cards to slide
_THINNEST = 7 * MM  # a narrower side cannot be folded by hand


class Boxing(NamedTuple):
    """What the user has chosen. None leaves it to game.yaml."""

    wanted: bool | None = None
    sleeved: bool | None = None
    thickness: float | None = None  # of one card, with its sleeve if it has one


def wants_box(setting: Node, boxing: Boxing) -> bool:
    """`setting` is the key `box` of game.yaml."""
    if boxing.wanted is not None:
        return boxing.wanted
    declined = isinstance(setting.value, str) and setting.value.lower() in ("no", "false")
    return setting.given and not declined


class Inside(NamedTuple):
    width: float
    height: float
    depth: float

    def __str__(self) -> str:
        return " × ".join(f"{round(length / MM, 1):g}" for length in self) + " mm"


def inside_for(card: Size, count: int, sleeved: bool, thickness: float) -> Inside:
    """Cards stand on their short edge, whichever way they are read."""
    extra = _PLAY + _SLEEVE * sleeved
    return Inside(min(card) + extra, max(card) + extra, max(count * thickness + _PLAY, _THINNEST))


def parse_thickness(text: str) -> float:
    thickness = parse_length(text)
    if not 0.05 * MM <= thickness <= 5 * MM:
        raise ValueError(
            say(
                '"{text}" is not the thickness of one card. '
                "Give 0.05 to 5 millimetres, such as 0.3.",
                text=text,
            )
        )
    return thickness
