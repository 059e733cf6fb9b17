"""`{=value}` in a text stands for a number or name that is written once, somewhere else.

`{=value}` is a column of the same card, or a house rule; `{=archer.points}` is a column of the card
with that id. Whole numbers can be added and multiplied: `{=2 * shield.strength}`.
"""

import math
import re
from collections.abc import Mapping

from gunbai.cardset.headings import field_key
from gunbai.inputs.faults import choices_hint
from gunbai.inputs.nodes import whole_number
from gunbai.phrases import phrase, say

Fields = Mapping[str, str]
REFERENCE = re.compile(r"(?<![\\{])\{=([^{}\n]{0,200})\}")


def fill_references(text: str, own: Fields, cards: Mapping[str, Fields]) -> str:
    """`text` with its references replaced. Raises ValueError at one that leads nowhere."""
    if "{=" not in text:
        return text
    return REFERENCE.sub(lambda found: _value(found[1], own, cards), text)


def _value(formula: str, own: Fields, cards: Mapping[str, Fields]) -> str:
    terms = [
        [_look_up(name.strip(), own, cards) for name in term.split("*")]
        for term in formula.split("+")
    ]
    if len(terms) == 1 and len(terms[0]) == 1:
        return terms[0][0]
    return str(sum(math.prod(map(whole_number, term)) for term in terms))


def _look_up(name: str, own: Fields, cards: Mapping[str, Fields]) -> str:
    if name.isdigit():
        return name
    card, _, column = name.rpartition(".")
    typed = f"{{={name}}}"
    if card and card not in cards:
        message = phrase('{typed}: no card has the id "{card}". {hint}')
        raise ValueError(say(message, typed=typed, card=card, hint=choices_hint(card, cards)))
    fields, key = cards[card] if card else own, field_key(column)
    if key not in fields:
        message = phrase('{typed}: nothing is called "{column}". {hint}')
        raise ValueError(say(message, typed=typed, column=column, hint=choices_hint(key, fields)))
    if not fields[key]:
        message = phrase('{typed} refers to an empty cell. Fill in "{column}".')
        raise ValueError(say(message, typed=typed, column=column))
    if REFERENCE.search(fields[key]):
        message = phrase("{typed} refers to another reference. Refer to the value itself.")
        raise ValueError(say(message, typed=typed))
    return fields[key]
