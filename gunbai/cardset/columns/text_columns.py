"""Which columns go in a card's text box, which of them are flavour, and which need their names."""

from collections.abc import Sequence

from gunbai.cardset.cell_kinds import FALSE, is_nothing, width
from gunbai.cardset.columns.profile import Profile, is_identifier, repeats
from gunbai.cardset.headings import WHOLE
from gunbai.cardset.shape.column_names import is_unnamed

LONGEST_DETAIL = 16  # such as "fire" under "Element". Several of these share a line.
_LINE = 44  # Latin letters on a line of small type
_LINES = 26  # that a card has room for, in small type
_MOST_LINES = 38  # in the smallest, which only the fullest few cards may need
_LINES_PER_NUMBER = 1.5
_LINES_WITH_FLAVOR = 18  # flavour is not worth small type
_RULE_SIGNS = r"[\d+{\[]"


def guess_text(
    free: Sequence[Profile], shown: Sequence[Profile], is_bare: bool, numbers: int
) -> list[Profile]:
    """The rules, the short details and the flavour, as far as the fullest card has room.

    `shown` are the columns that print elsewhere. `is_bare` tells that the card has no picture.
    `numbers` is how many columns of numbers share the card.
    """
    wordy = [column for column in free if _is_for_players(column)]
    prose = [column for column in wordy if _is_prose(column)]
    flavor = flavor_among(prose) or [column for column in prose if column.says("flavor")]
    rules = [column for column in prose if column not in flavor]
    if not rules:  # rules are sometimes kept under "comments"
        rules = [c for c in free if c.says("remark") and c.share("sentence") >= 0.5][:1]
    if not rules:  # or under no heading at all
        rules = [column for column in free if _is_unheaded_rule(column)][:1]
    # A second type, keywords, or a number that had no room among the others.
    details = [column for column in wordy if column not in prose + rules and not column.is_constant]
    if not all(is_unnamed(column.name) for column in (*shown, *free)):
        # Under a header, short words in a column with no name are the designer's own marks.
        details = [column for column in details if not is_unnamed(column.name)]
    if not rules:  # a prototype's "draw_two" is then all that tells what a card does
        details += [column for column in free if column not in wordy and _is_coded_rule(column)]
    if not (rules or flavor or details) and is_bare:
        details = [column for column in free if column.says("rarity")]

    most = _MOST_LINES - _LINES_PER_NUMBER * min(numbers, 8)
    chosen: list[Profile] = []
    by_need = sorted(rules, key=lambda c: (c.says("text"), c.says("rules")), reverse=True)
    details.sort(key=lambda column: column.says("numbers") + column.says("type"), reverse=True)
    for column in (*by_need, *details, *flavor):
        is_new = not any(repeats(column, other) for other in (*shown, *chosen))
        is_needed = not chosen or (column in rules and column.says("text") == WHOLE)
        room = _LINES_WITH_FLAVOR if column in flavor else _LINES
        if is_needed or (is_new and _has_room([*chosen, column], room, most)):
            chosen.append(column)
    return sorted(chosen, key=lambda c: (c in flavor, c not in rules, c.position))


def flavor_among(columns: Sequence[Profile]) -> list[Profile]:
    """Those of a card's text columns that are flavour. None is, unless another holds rules."""
    has_rules = any(column.says("rules") for column in columns)
    figures = {column.name: column.share_with(_RULE_SIGNS) for column in columns}
    rules_have_figures = any(figures[c.name] >= 0.4 and _is_prose(c) for c in columns)

    def is_flavor(column: Profile) -> bool:
        if column.says("flavor") or column.says("rules"):
            return not column.says("rules") or column.says("flavor") >= column.says("rules")
        if column.share_with(r'^["“„«「『].*["”“»」』]') > 0.6:
            return True
        is_story = figures[column.name] < 0.1 and column.share("sentence") > 0.7
        if column.says("description"):
            return has_rules and figures[column.name] < 0.2
        return is_story and rules_have_figures and not column.says("text")

    flavor = [column for column in columns if is_flavor(column)]
    return flavor if len(flavor) < len(columns) else []


def headed_among(rules: Sequence[Profile]) -> list[Profile]:
    """Those that print under their names: all but the one that is simply the card's text."""
    others = [column for column in rules if not column.is_switch]
    prose = [column for column in others if _is_prose(column) or column.share("setting") > 0.5]
    plain = [column for column in prose if column.says("text") == WHOLE]
    main = plain if len(plain) == 1 else prose if len(prose) == 1 else []
    labelled = (c for c in rules if c.share("number") > 0.5 or not is_unnamed(c.name))
    return [column for column in labelled if column not in main and not _is_emoji(column)]


def _is_for_players(column: Profile) -> bool:
    """Whether it holds words for the card, and not files, codes or the designer's workings."""
    is_named = column.says("numbers") == WHOLE
    if column.is_switch:
        is_workings = any(column.says(each) for each in ("aside", "picture", "printing"))
        return not (is_workings or column.is_set_aside or is_unnamed(column.name))
    if not column.cells or column.share("picture", "setting") > 0.5:
        return False
    if column.says("text") == WHOLE and column.share("code") <= 0.5:
        return True
    # Such a run of letters is some program's formula, and could not be broken into lines.
    if (column.share("code") > 0.5 and not is_named) or column.share_with(r"[!-~]{45}"):
        return False
    if _is_emoji(column):
        return True
    is_stray = is_unnamed(column.name) and column.filled < 0.1 and not _is_prose(column)
    is_workings = any(column.says(meaning) for meaning in ("aside", "picture", "rarity"))
    is_beside = column.is_set_aside and (column.filled < 0.8 or not column.says("text"))
    is_beside = is_beside and not (is_unnamed(column.name) and column.filled >= 0.8)
    return not (is_workings or column.is_setting or is_stray or is_beside or is_identifier(column))


def _is_unheaded_rule(column: Profile) -> bool:
    is_phrases = column.share("word", "sentence") > 0.8 and column.width > 12
    return is_unnamed(column.name) and is_phrases and column.variety > 0.7 and column.filled > 0.3


def _is_coded_rule(column: Profile) -> bool:
    is_short_code = column.share("code") > 0.5 and column.widest <= _LINE
    is_other = column.says("aside") or column.says("picture") or is_identifier(column)
    is_shared = 1 < len(set(column.cells)) <= len(column.cells) / 2
    is_wanted = column.says("rules") or (is_shared and not is_unnamed(column.name))
    return is_short_code and bool(is_wanted) and not (is_other or column.is_set_aside)


def _is_emoji(column: Profile) -> bool:
    """Whether it is an "icon" column that has the signs themselves."""
    return bool(column.says("picture")) and column.share_with(r"^[^\w\x00-\x7f]+$") > 0.5


def _is_prose(column: Profile) -> bool:
    if column.is_switch:
        return False
    is_named = column.says("text") or column.says("flavor")
    if column.share("number") > 0.8:
        return column.says("text") == WHOLE
    return bool(is_named) or column.share("sentence") >= 0.3 or column.width > 24


def _has_room(columns: Sequence[Profile], room: int, most: float) -> bool:
    """Whether nine cards in ten take at most `room` lines, and none more than `most`."""
    cards = zip(*(column.column for column in columns), strict=False)
    lines = sorted(sum(map(_lines, columns, cells)) for cells in cards)
    return lines[len(lines) * 9 // 10] <= room and lines[-1] <= most


def _lines(column: Profile, cell: str) -> float:
    if is_nothing(cell) or cell.lower() in FALSE:
        return 0
    if width(cell) <= LONGEST_DETAIL:
        return (width(column.heading) + width(cell) + 5) / _LINE
    return width(cell) / _LINE + cell.count("\n") + 1.2
