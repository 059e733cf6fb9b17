"""How a table's width is shared among its columns."""

from typing import NamedTuple


class Need(NamedTuple):
    """The widths that a cell asks for."""

    least: float  # that it can be set in
    most: float  # that it takes without wrapping


def column_widths(rows: list[list[Need]], width: float) -> list[float]:
    """Narrow columns get all that they ask for, and the wide ones share the rest."""
    columns = list(zip(*rows, strict=True))
    most = [max(need.most for need in column) for column in columns]
    least = [max(need.least for need in column) for column in columns]
    snug = [high if high <= width / 5 else low for low, high in zip(least, most, strict=True)]
    least = snug if sum(snug) <= width else least
    if sum(most) <= width or sum(least) >= width:
        chosen = most if sum(most) <= width else least
        return [each * width / sum(chosen) for each in chosen]
    share = (width - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]
