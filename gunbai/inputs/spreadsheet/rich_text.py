"""Text that is styled in parts inside a workbook's cell, as the markup that prints it so."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

_FIGURES = "0123456789+-−=()"
_RAISED = str.maketrans(_FIGURES, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾")
_LOWERED = str.maketrans(_FIGURES, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")

Script = Literal["", "sup", "sub"]


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False
    color: str = ""  # as #rrggbb; "" for the usual ink
    struck: bool = False
    script: Script = ""


class Run(NamedTuple):
    text: str
    style: Style


def ink(rgb: str) -> str:
    """The colour for a `Style`. Black and white are only what suits the cell's background."""
    code = rgb[-6:].lower()
    return (
        f"#{code}" if re.fullmatch("[0-9a-f]{6}", code) and code not in ("0" * 6, "f" * 6) else ""
    )


def has_struck_part(runs: Sequence[Run]) -> bool:
    return len({run.style.struck for run in runs if run.text.strip()}) > 1


def as_markup(runs: Sequence[Run], cell_style: Style) -> str:
    """The runs, without a part that is struck out.

    A style that the whole cell has belongs to the spreadsheet's own look, and is passed over.
    """
    if has_struck_part(runs):
        runs = _without_struck(runs)
    plain = "".join(run.text for run in runs)
    if not any(run.style.script for run in runs) and re.fullmatch(r"[\d\s.,+-]*", plain):
        return plain  # a number stays one that can be counted with
    styles = {cell_style, *(run.style for run in runs if run.text.strip())}
    bold, italic, color, *_ = (len(set(values)) > 1 for values in zip(*styles, strict=True))

    def shown(run: Run) -> Style:
        own = run.style
        return Style(bold and own.bold, italic and own.italic, own.color * color, script=own.script)

    merged = [Run("".join(run.text for run in same), key) for key, same in groupby(runs, shown)]
    texts = ["", *(run.text for run in merged), ""]
    styled = [False, *(run.style != Style() for run in merged), False]
    return "".join(
        _marked(run, texts[index], texts[index + 2], styled[index] or styled[index + 2])
        for index, run in enumerate(merged)
    )


def _without_struck(runs: Sequence[Run]) -> list[Run]:
    """What is left, with one space where a struck word stood between two."""
    kept: list[Run] = []
    after_struck = False
    for run in runs:
        if not run.style.struck:
            is_doubled = after_struck and (not kept or kept[-1].text.endswith(" "))
            kept.append(run._replace(text=run.text.lstrip(" ")) if is_doubled else run)
        after_struck = run.style.struck
    return kept


def _marked(run: Run, before: str, after: str, is_beside_styled: bool) -> str:
    style, words = run.style, run.text.strip()
    if not words or style == Style():
        return run.text
    lead, _, trail = run.text.partition(words)
    if style.script and not words.strip(_FIGURES):
        words = words.translate(_RAISED if style.script == "sup" else _LOWERED)
    elif style.script:
        words = f"<{style.script}>{words}</{style.script}>"
    # Stars are markup only around whole words on one line. Elsewhere it takes tags.
    outside = (before + lead)[-1:] + (trail + after)[:1]
    if is_beside_styled or outside.strip(" \n.,:;!?") or re.search(r"[*\n\\]|^\W", words):
        words = f"<i>{words}</i>" if style.italic else words
        words = f"<b>{words}</b>" if style.bold else words
    else:
        stars = "*" * (2 * style.bold + style.italic)
        words = stars + words + stars
    if style.color:
        words = f"{{color:{style.color}|{words}}}"
    return lead + words + trail
