"""Columns that only say again what another does."""

import re
import unicodedata

from gunbai.cardset.cell_kinds import is_nothing
from gunbai.cardset.columns.profile import Profile
from gunbai.cardset.headings import words

_LONGEST_ABBREVIATION = 3


def repeats(column: Profile, other: Profile) -> bool:
    if _are_parallel(column, other):
        return False
    cards = zip(column.column, other.column, strict=False)
    pairs = [(_folded(own), _folded(theirs)) for own, theirs in cards if not is_nothing(own)]
    if _are_kin(column, other) and all(own == theirs for own, theirs in pairs):
        return True
    if column.share("number", "setting") > 0.5:
        return False
    if column.widest <= _LONGEST_ABBREVIATION and _abbreviates(column, other, set(pairs)):
        return True
    if column.width < 2.5 or column.filled < 0.5:
        return False
    if other.share("sentence") > 0.5 and column.share("sentence") < 0.5:
        return False  # rules may well mention a card's colour
    return sum(own in theirs for own, theirs in pairs) > 0.9 * len(pairs)


def _abbreviates(column: Profile, other: Profile, pairs: set[tuple[str, str]]) -> bool:
    """Whether each suit or type in `other` always has the same letter or so beside it."""
    follows_it = len(pairs) == len({theirs for _, theirs in pairs}) > 1 and other.recurs
    are_initials = all(theirs.startswith(own) for own, theirs in pairs)
    is_a_flag = column.share_with("^[a-z]$") == 1 and not column.says("solution")
    return follows_it and column.filled > 0.9 and (are_initials or is_a_flag)


def _are_parallel(column: Profile, other: Profile) -> bool:
    """ "Bonus 2" may well be the same as "Bonus 1", and "Exit left" as "Exit right"."""
    own, theirs = words(column.heading), words(other.heading)
    is_plain = not (column.meanings or other.meanings)
    return own == theirs or (is_plain and len(own) == len(theirs) > 1 and own[0] == theirs[0])


def _are_kin(column: Profile, other: Profile) -> bool:
    """Whether one heading is the other with more after it: "cost" and "costRaw"."""
    shorter, longer = sorted((words(column.heading), words(other.heading)), key=len)
    return bool(shorter) and longer[: len(shorter)] == shorter


def _folded(cell: str) -> str:
    """Without case, spaces and accents, as a name is written for a file."""
    return re.sub(r"[\s_'’\u0300-\u036f-]", "", unicodedata.normalize("NFD", cell.casefold()))
