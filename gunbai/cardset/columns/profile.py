"""What a column is like, measured on a sample of its cells."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from gunbai.cardset.cell_kinds import (
    FALSE,
    TRUE,
    Kind,
    counts_up,
    is_nothing,
    kind_of,
    whole_numbers,
    width,
)
from gunbai.cardset.headings import PART, WHOLE, meanings, means, rank, without_card_words, words
from gunbai.cardset.shape.column_names import is_unnamed

# Beside one of these, another word in a heading says only what it is about: "Effect ID".
_OVERRIDING = ("id", "remark", "aside", "flavor", "picture")
_LINE_BREAK = 30  # letters that would take as much room in a title
_MEASURE = re.compile(r"size|scale|width|height|length|offset|サイズ|größe|taille", re.IGNORECASE)


class Profile(NamedTuple):
    name: str
    heading: str  # the name without its language
    position: int
    column: tuple[str, ...]  # a cell for each card of the sample
    cells: tuple[str, ...]  # those that hold something
    kinds: Mapping[Kind, float]  # the share of `cells` that are of each kind
    meanings: Mapping[str, float]
    width: float  # the mean, in Latin letters
    widest: int  # with `_LINE_BREAK` for each of those
    is_set_aside: bool

    @property
    def filled(self) -> float:
        return min(len(self.cells) / len(self.column), 1)

    @property
    def variety(self) -> float:
        return len(set(self.cells)) / max(len(self.cells), 1)

    @property
    def is_constant(self) -> bool:
        return len(self.cells) > 3 and self.filled > 0.9 and len(set(self.cells)) == 1

    @property
    def is_setting(self) -> bool:
        """Whether it holds figures about another column, as "Title size" does."""
        is_about = self.says("title") or self.says("text")
        return bool(is_about and _MEASURE.search(self.heading)) and self.share("number") > 0.8

    @property
    def is_switch(self) -> bool:
        """Whether it is TRUE on some cards, and FALSE or empty on most others."""
        if self.share("setting") < 0.75:
            return False
        values = {cell.lower() for cell in self.cells}
        return bool(values & TRUE) and (bool(values & FALSE) or self.filled < 1)

    def share(self, *kinds: Kind) -> float:
        return sum(self.kinds.get(kind, 0) for kind in kinds)

    def share_with(self, pattern: str) -> float:
        search = re.compile(pattern).search
        return sum(1 for cell in self.cells if search(cell)) / max(len(self.cells), 1)

    def says(self, meaning: str) -> float:
        """How surely the heading means that: from 0 to `WHOLE`."""
        return self.meanings.get(meaning, 0)

    def preference(self, meaning: str) -> float:
        """As `says`, and a little more for the likelier of two usual names."""
        order = rank(self.heading, meaning)
        order = rank(without_card_words(self.heading), meaning) if order is None else order
        return self.says(meaning) + (0 if order is None else 0.3 / (1 + order / 10))


def profile(
    name: str, heading: str, position: int, column: Sequence[str], is_set_aside: bool
) -> Profile:
    counted = Counter(filter(None, column))
    kind_by_cell = {cell: kind_of(cell) for cell in counted}
    cells = tuple(cell for cell in column if cell and kind_by_cell[cell] != "none")
    kinds = Counter(map(kind_by_cell.__getitem__, cells))
    widths = list(map(width, cells))
    is_prose = 3 * kinds["sentence"] > len(cells)
    return Profile(
        name=name,
        heading=heading,
        position=position,
        column=tuple(column),
        cells=cells,
        kinds={kind: count / len(cells) for kind, count in kinds.items()},
        meanings={} if is_unnamed(name) else _main_meanings(heading, is_prose, len(counted) > 8),
        width=sum(widths) / max(len(widths), 1),
        widest=max((width(cell) + _LINE_BREAK * cell.count("\n") for cell in counted), default=0),
        is_set_aside=is_set_aside,
    )


def is_identifier(column: Profile) -> bool:
    """Whether it numbers or sorts the rows, and says nothing about the game."""
    if column.says("tally") or column.heading.strip() in ("#", "＃", "№"):
        # A "number" that many cards share is a rank, or how many of something they give.
        if column.says("id") or not column.says("tally"):
            return (column.variety > 0.6 and column.filled > 0.5) or column.share("number") < 0.8
    elif column.says("id") or column.heading == "---":  # as Unreal Engine heads its rows' keys
        return not _is_place_in_play(column)
    numbers = whole_numbers(column.cells)
    if column.says("numbers") or not numbers:
        return False
    count = len(numbers)
    is_distinct = len(set(numbers)) > 0.9 * count and (column.filled > 0.8 or count > 15)
    if not is_distinct or count < 3:
        return False
    steps = Counter(later - earlier for earlier, later in pairwise(numbers))
    is_rising = min(steps) > 0
    if column.position == 0:
        return is_rising or counts_up(numbers) or len(column.cells[0]) > 5
    is_even = is_rising and steps.most_common(1)[0][1] > 0.7 * count
    is_shuffled_count = max(numbers) - min(numbers) < 1.1 * count
    if count < 6:
        return count > 3 and numbers == [*range(1, count + 1)]
    return counts_up(numbers) or is_even or is_shuffled_count


def _is_place_in_play(column: Profile) -> bool:
    """Whether it is a "turn order" or a "row" on the table, which cards share in no order."""
    numbers = whole_numbers(column.cells)
    parts = [part for part in words(column.heading) if means(part, "id")]
    is_place = bool(parts) and all(means(part, "place") for part in parts)
    return bool(is_place and numbers and column.variety < 0.5 and numbers != sorted(numbers))


def repeats(column: Profile, other: Profile) -> bool:
    """Whether `column` says what `other` does, or a part of it, on most cards."""
    cards = zip(column.column, other.column, strict=False)
    pairs = [(own, theirs) for own, theirs in cards if not is_nothing(own)]
    if column.share("number", "setting") > 0.5 or column.width < 3 or column.filled < 0.5:
        return False
    if words(column.heading) == words(other.heading):
        return False  # "Bonus 2" may well be the same as "Bonus 1"
    if other.share("sentence") > 0.5 and column.share("sentence") < 0.5:
        return False  # rules may well mention a card's colour
    return sum(_folded(own) in _folded(theirs) for own, theirs in pairs) > 0.7 * len(pairs)


def _folded(cell: str) -> str:
    return cell.casefold().replace("_", " ")


def _main_meanings(heading: str, is_prose: bool, is_varied: bool) -> Mapping[str, float]:
    found = meanings(heading)
    if WHOLE in found.values():
        return found
    if "back" in found and is_varied:  # "Back effect" is the other side of a card that turns over
        rest = meanings(" ".join(word for word in words(heading) if not means(word, "back")))
        return dict.fromkeys(rest, PART)
    if "picture" in found and "aside" in found:  # "art_file" may name pictures
        return {meaning: found[meaning] for meaning in ("picture", "aside")}
    if "text" in found and is_prose and not found.keys() & {"remark", "picture", "flavor"}:
        return {meaning: found[meaning] for meaning in found.keys() - {"aside", "id"}}
    overriding = next((meaning for meaning in _OVERRIDING if meaning in found), None)
    # "Set bonus" and "Color cost" are what their last word says.
    if overriding in ("aside", "id") and "numbers" in found and "estimate" not in found:
        return {"numbers": found["numbers"]}
    kept = (overriding, {"remark": "aside", "id": "tally"}.get(overriding or ""))
    return {meaning: found[meaning] for meaning in found if meaning in kept or not overriding}
