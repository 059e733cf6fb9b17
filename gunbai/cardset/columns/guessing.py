"""The likeliest column for each role.

A heading and the cells each give a column points, so that a usual name can be outvoted by what
stands under it, and a name in an unknown language is no obstacle.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence

from gunbai.cardset.cell_kinds import Kind
from gunbai.cardset.columns.profile import Profile, is_identifier
from gunbai.cardset.columns.text_columns import guess_text
from gunbai.cardset.headings import WHOLE

MOST_NUMBERS = 8  # that one card has room for
_LONGEST_TITLE = 90
_LONGEST_ODD_TITLE = 240  # among short ones, under a heading such as "name"
_LONGEST_TYPE = 60
_LONGEST_NUMBER = 14
_MOST_WIDE_NUMBERS = 3
_WIDEST_IN_A_CROWD = 8
_LONGEST_ANSWER = 500

Found = dict[str, tuple[str, ...]]  # the columns of each role


def guess_roles(
    columns: Sequence[Profile],
    settled: Mapping[str, tuple[str, ...]],
    has_pictures: Callable[[Profile], bool],
) -> Found:
    """`settled`, with each role that it leaves open given to some of the other `columns`."""
    found = dict(settled)

    def free() -> list[Profile]:
        used = {name for names in found.values() for name in names}
        return [column for column in columns if column.name not in used]

    def give(role: str, chosen: Iterable[Profile]) -> None:
        found.setdefault(role, tuple(column.name for column in chosen))

    give("picture", _best(filter(has_pictures, free()), _as_picture))
    give("title", _best(free(), _as_title))
    give("type", _best(free(), _as_type) or _best(free(), _as_set))
    if any(c.is_set_aside for c in columns if c.name in found["title"] + found["type"]):
        # The empty columns are then within the table, as under merged cells.
        columns = [column._replace(is_set_aside=False) for column in columns]
    give("numbers", _numbers(free()))
    if not found["title"] and "title" not in settled:
        found["title"] = _leading_name(free())
    shown = [column for column in columns if column.name in found["title"] + found["type"]]
    give("text", guess_text(free(), shown, not found["picture"], len(found["numbers"])))
    if not (found["numbers"] or "text" in settled):
        found["text"] += tuple(column.name for column in free() if _is_answer(column))
    if not any(found[role] for role in ("text", "numbers", "picture")) and "numbers" not in settled:
        # A card's own number is all that some games have: 010 in a library's classes.
        own = [c for c in free() if c.share("number") > 0.8 and not c.is_constant]
        found["numbers"] = tuple(c.name for c in own if not (found["title"] and _counts_rows(c)))[
            :1
        ]
    if not found["title"] and "title" not in settled:
        # An id gives players something to call a card by, if it is a word or all that there is.
        kinds: list[Kind] = ["word"] if found["text"] or found["picture"] else ["word", "code"]
        ids = (c for c in free() if c.says("id") and c.share(*kinds) > 0.5 and c.variety > 0.5)
        found["title"] = tuple(c.name for c in ids if c.share_with(r"\d") < 0.5 or kinds[1:])[:1]
    if not any(found[role] for role in found if role != "type") and "title" not in settled:
        # Anything is better than a blank card.
        best = _best(free(), lambda c: 1 + c.variety + c.share("word", "sentence"))
        found["text"] = tuple(column.name for column in best)
    return found


def _best(columns: Iterable[Profile], score: Callable[[Profile], float]) -> list[Profile]:
    """The column with the most points, if any has some."""
    best = max(columns, key=score, default=None)
    return [best] if best and score(best) > 0 else []


def _says_otherwise(column: Profile, role: str) -> float:
    others = ("title", "type", "text", "flavor", "numbers", "picture", "id", "aside", "quantity")
    rival = max(column.says(meaning) for meaning in others if meaning != role)
    return max(rival - column.says(role) / 2, 0) if column.says(role) < WHOLE else 0


def _as_picture(column: Profile) -> float:
    is_dressing = column.says("aside") and not column.says("picture")  # a back or a frame
    if is_dressing and column.variety < 0.5:
        return 0
    return 0.1 + column.preference("picture") + 2 * column.variety * column.filled


def _as_title(column: Profile) -> float:
    named = column.preference("title")
    longest = _LONGEST_ODD_TITLE if named and column.width < 30 else _LONGEST_TITLE
    if column.widest > longest or column.share("picture", "setting") > 0.5:
        return 0
    if column.share("number", "code") > 0.6:
        return named - 1.1  # only "name" and its like make a title of these
    points = 3 * named + 3 * column.variety + column.filled - 2.5
    points += 0.6 / (1 + column.position) - 4 * _says_otherwise(column, "title")
    points -= column.is_set_aside + 3 * (column.filled < 0.3 and not named)
    if column.says("title") < WHOLE or column.says("text"):
        points -= 2 * column.says("text") * column.share("sentence")
        points -= 2.5 * column.share("sentence") + max(column.width - 24, 0) / 16
    return points


def _leading_name(columns: Sequence[Profile]) -> tuple[str, ...]:
    """An "action" or an "ability" that is only a name, where a later column says what it does."""
    for column in columns[:1]:
        is_names = column.share("word") > 0.8 and min(column.variety, column.filled) > 0.9
        is_short = column.width < 24 and column.widest <= _LONGEST_TITLE
        is_explained = any(other.says("text") for other in columns[1:])
        if column.says("text") and is_names and is_short and is_explained:
            return (column.name,) if column.share_with(r"\d") < 0.3 else ()
    return ()


def _as_type(column: Profile) -> float:
    if column.widest > _LONGEST_TYPE or column.share("picture", "setting") > 0.5:
        return 0
    named = column.preference("type")
    if column.share("number", "sentence") > 0.5 or (column.share("code") > 0.5 and not named):
        return 0
    recurs = column.variety <= 0.5 or (len(column.cells) < 12 and column.variety < 0.8)
    if not (named or (recurs and column.filled > 0.4)):
        return 0
    points = 3 * named + column.filled + recurs - 4 * _says_otherwise(column, "type")
    points -= 1.5 * column.is_constant + 2.5 * column.says("rarity") + 2 * column.is_set_aside
    return (
        points - column.share_with(r"[\d_]") * 2 - column.width / 40 + 0.2 / (1 + column.position)
    )


def _as_set(column: Profile) -> float:
    """With no other type, the set tells which pile a card goes in."""
    is_name = column.share("word") > 0.8 and column.widest <= _LONGEST_TYPE
    divides = column.variety <= 0.5 and len(set(column.cells)) > 1
    return column.says("set") if is_name and divides else 0


def _as_number(column: Profile) -> float:
    named = column.says("numbers")
    is_short = column.widest <= _LONGEST_NUMBER
    is_figures = column.share("number") >= (0.5 if named else 0.8)
    is_pips = (
        named
        and column.width <= 5
        and not column.share_with("[a-z]{3}")
        and not column.share("setting")
    )  # such as GG or XV
    if not (is_short and (is_figures or is_pips)) or is_identifier(column):
        return 0
    is_workings = column.says("aside") or column.says("picture") or column.is_setting
    is_workings = is_workings or set(column.cells) <= {"0"}
    is_wording = column.says("text") and column.share_with(r"[^\W\d]") > 0.5  # such as "+1 fish"
    if (not named and (is_workings or is_wording)) or (column.is_set_aside and column.filled < 0.8):
        return 0
    return 1 + 2 * named + column.filled / 2 - 0.9 * column.is_constant


def _numbers(columns: Sequence[Profile]) -> list[Profile]:
    """The best, for as long as no card has more than there is room for, in the list's order."""
    chosen: list[Profile] = []
    for column in sorted(columns, key=_as_number, reverse=True):
        if _as_number(column) > 0:
            cards = zip(column.column, *(other.column for other in chosen), strict=False)
            if max(sum(map(bool, cells)) for cells in cards) <= MOST_NUMBERS:
                chosen.append(column)
    if len(chosen) > _MOST_WIDE_NUMBERS:  # a long figure is then more legible in the text
        chosen = [column for column in chosen if column.width <= _WIDEST_IN_A_CROWD]
    return sorted(chosen, key=lambda column: column.position)


def _is_answer(column: Profile) -> bool:
    """Whether it is the "back" of a quiz card or the "date" of an event, which differs by card."""
    is_plain = column.share("word", "sentence", "number") > 0.8 and column.widest < _LONGEST_ANSWER
    return column.says("answer") == WHOLE and is_plain and min(column.variety, column.filled) > 0.7


def _counts_rows(column: Profile) -> bool:
    is_padded = any(cell.startswith("0") for cell in column.cells)
    return is_identifier(column) and not (is_padded and column.says("tally"))
