"""One side of a card with its cut and safe lines, and its findings marked on it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gunbai.cardset.cards import Card
from gunbai.graphics.colors import BLACK, WHITE, Color
from gunbai.graphics.geometry import Box, ellipse, rectangle
from gunbai.graphics.marks import Mark, Marks, Placed, Run, Shape, bounds, leaves
from gunbai.graphics.units import BLEED, MM, SAFE
from gunbai.layout.deck import Deck
from gunbai.layout.drawing import Drawing, TextBox
from gunbai.layout.typesetter import Typesetter
from gunbai.proof.findings import OBJECT, Finding
from gunbai.proof.source.reading import read_aloud
from gunbai.text.block import TextStyle
from gunbai.text.glyphs import letter_boxes

COLORS = {
    "error": Color(0.82, 0.05, 0.15),
    "warning": Color(0.85, 0.42, 0),
    "note": Color(0.1, 0.4, 0.8),
}
_SAFE_LINE = Color(0, 0.55, 0.75)
_BADGE = 2.8 * MM


class Side(NamedTuple):
    deck: Deck
    card: Card
    drawing: Drawing


def marked_card(side: Side, findings: Sequence[Finding]) -> Marks:
    """The card with its bleed. The findings are numbered from 1."""
    cut = Box(0, 0, *side.deck.size)
    marks: list[Mark] = [Placed(side.drawing.marks, clip=rectangle(cut.grown(BLEED)))]
    for box, color, dash in ((cut, BLACK, ()), (cut.grown(-SAFE), _SAFE_LINE, (2.0, 1.5))):
        # On white, so that the line shows on a dark ground too.
        marks += [
            Shape(rectangle(box), None, WHITE, 1.2),
            Shape(rectangle(box), None, color, 0.4, dash),
        ]
    spots: list[Box] = []
    for number, finding in enumerate(findings, start=1):
        color = COLORS[finding.severity]
        boxes = [box.grown(0.6).overlap(cut.grown(BLEED)) for box in _boxes(side, finding)]
        marks += [Shape(rectangle(box, 1), color._replace(alpha=0.15), color, 0.6) for box in boxes]
        if boxes:
            # In the margin, as a proofreader marks, so that it hides no text.
            spot = Box(cut.right - _BADGE / 2, boxes[0].y, _BADGE, _BADGE)
            while any(spot.overlap(other).height > 0.1 for other in spots):
                spot = spot._replace(y=spot.y + _BADGE)
            spots.append(spot)
            if spot.bottom < cut.bottom + BLEED:
                marks += badge(number, spot, color, side.deck.typesetter)
    return tuple(marks)


def badge(number: int, box: Box, color: Color, typesetter: Typesetter) -> Marks:
    style = TextStyle("sans", box.height * 0.7, 2, True, WHITE, "center", "middle")
    return (Shape(ellipse(box), color, WHITE, 0.4), *typesetter.text(str(number), style, box).marks)


def _boxes(side: Side, finding: Finding) -> list[Box]:
    """Around the words at fault or, where they cannot be told, around the text that has them."""
    passage = finding.passage
    texts = [text for text in side.drawing.texts if _shows(side, text, finding.place.field)]
    if not (passage and texts):
        return []
    start, end = finding.span
    before, words = (_inked(passage.typed[a:b]) for a, b in ((0, start), (start, end)))
    for text in texts if words and words != _inked(passage.typed) else ():
        letters = list(_letters(side.drawing.marks, text))
        printed = "".join(letter for letter, _ in letters)
        # The same words may stand twice, so count those before them.
        at = printed.find(words)
        for _ in range(before.count(words)):
            at = printed.find(words, at + len(words)) if at >= 0 else at
        if at >= 0:
            return _joined([box for _, box in letters[at : at + len(words)]])
    return [texts[0].ink]


def _shows(side: Side, text: TextBox, column: str) -> bool:
    cell = side.card.fields.get(column, "").strip()
    place = side.deck.place_of(side.card, text.names, cell)
    return bool(place and place.field == column and cell)


def _inked(typed: str) -> str:
    return "".join(read_aloud(typed)[0].replace(OBJECT, "").split())


def _letters(marks: Marks, text: TextBox) -> Iterator[tuple[str, Box]]:
    for run, transform in leaves(marks):
        if not isinstance(run, Run) or run.size != text.size:
            continue
        if text.ink.grown(run.size).holds(transform.box(bounds(run))):
            for letter, box in letter_boxes(run):
                if not letter.isspace():
                    yield letter, transform.box(box)


def _joined(letters: list[Box]) -> list[Box]:
    """One box for each line."""
    lines = letters[:1]
    for box in letters[1:]:
        if abs(box.y - lines[-1].y) < 1 and box.x > lines[-1].x:
            lines[-1] = lines[-1]._replace(width=box.right - lines[-1].x)
        else:
            lines.append(box)
    return lines
