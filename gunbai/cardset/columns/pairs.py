"""Columns that say one thing together, as `bonus1_num` and `bonus1_type` say "2 wood"."""

from collections.abc import Sequence
from itertools import pairwise

from gunbai.cardset.cell_kinds import is_nothing
from gunbai.cardset.columns.profile import Profile
from gunbai.cardset.headings import WHOLE, words
from gunbai.cardset.shape.column_names import is_unnamed


def pairs_among(columns: Sequence[Profile]) -> list[tuple[Profile, Profile]]:
    """Only where there are several, whose figures on plates would be hard to tell apart."""
    pairs: list[tuple[Profile, Profile]] = []
    for left, right in pairwise(sorted(columns, key=lambda column: column.position)):
        is_taken = bool(pairs) and pairs[-1][1] is left
        if not is_taken and _are_a_pair(left, right):
            pairs.append((left, right))
    return pairs if len(pairs) > 1 else []


def _are_a_pair(left: Profile, right: Profile) -> bool:
    if right.position != left.position + 1 or is_unnamed(left.name):
        return False
    figure, thing = sorted((left, right), key=lambda column: -column.share("number"))
    if figure.share("number") < 0.9 or thing.share("word") < 0.9 or thing.is_prose:
        return False
    if WHOLE in (*left.meanings.values(), *right.meanings.values()):
        return False  # "Attack" keeps its plate beside "Attack type"
    own, theirs = words(left.heading), words(right.heading)
    if min(len(own), len(theirs)) < 2 or (own[0] != theirs[0] and own[-1] != theirs[-1]):
        return False
    cards = zip(figure.column, thing.column, strict=False)
    return all(word for number, word in cards if number != "0" and not is_nothing(number))
