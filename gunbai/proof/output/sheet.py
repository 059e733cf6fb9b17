"""The proof sheet: each distinct card enlarged, with its findings and room for a pen."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gunbai.graphics.colors import BLACK, Color
from gunbai.graphics.geometry import Box, line, shift
from gunbai.graphics.marks import Mark, Marks, Placed, Shape
from gunbai.graphics.units import BLEED, MM, Size
from gunbai.inputs.faults import Place, excerpt
from gunbai.layout.decks import SetDeck
from gunbai.layout.typesetter import Typesetter
from gunbai.phrases import phrase, say
from gunbai.press.pdf.document import Bookmark, Page
from gunbai.proof.findings import Finding
from gunbai.proof.habits import unfolded
from gunbai.proof.output.marking import COLORS, Side, badge, marked_card
from gunbai.proof.output.report import advice, severity_name, tally, visible
from gunbai.proof.review import Review
from gunbai.text.block import SetText, TextStyle
from gunbai.text.markup import as_typed

_MARGIN = 10 * MM
_GAP = 4 * MM
_HEADING = 8 * MM
_NOTES = 66 * MM  # the least width of the column for findings and the pen
_RULING = 8 * MM
_LARGEST = 2.5
_SIDE_BY_SIDE = 2
_GREY = Color(0.45, 0.45, 0.45)
_RULE = Color(0.8, 0.8, 0.8)
_KEY = phrase("Solid line: the cut. Dashed line: the safe area.")


class _Entry(NamedTuple):
    heading: str
    sides: tuple[Side, ...]
    findings: tuple[Finding, ...]


def proof_sheet(review: Review, paper: Size) -> list[Page]:
    """One language has two cards to an upright page. Two lie side by side on a turned one."""
    deck = review.decks[0].deck
    across = min(len({each.deck.language for each in review.decks}), _SIDE_BY_SIDE)
    paper = Size(*sorted(paper, reverse=across > 1))
    room = Box(0, 0, *paper).grown(-_MARGIN)
    rows = 1 if across > 1 else 2
    height = (room.height - _GAP) / rows
    widest = (room.width - min(_NOTES, room.width / 3)) / across - _GAP

    def scale_of(entry: _Entry) -> float:
        shown = Box(0, 0, *entry.sides[0].deck.size).grown(BLEED)
        return min(widest / shown.width, (height - _HEADING - 2 * _GAP) / shown.height, _LARGEST)

    writer = _Writer(deck.typesetter)
    entries, elsewhere = _entries(review)
    pages = []
    for first in range(0, len(entries), rows):
        marks: list[Mark] = []
        bookmarks = []
        for row, entry in enumerate(entries[first : first + rows]):
            panel = Box(room.x, room.y + row * height, room.width, height - _GAP)
            marks += _panel(entry, panel, scale_of(entry), writer)
            bookmarks.append(Bookmark(entry.heading, y=panel.y))
        pages.append(Page(paper, tuple(marks), tuple(bookmarks)))
    pages += _listed(elsewhere, paper, room._replace(height=room.height - 2 * _GAP), writer)
    foot = Box(room.x, room.bottom - _GAP, room.width, _GAP)
    about = f"{excerpt(deck.typesetter.title)}: {tally(review.findings)}. {say(_KEY)}"
    key = writer.set(about, foot, 7, _GREY).marks
    for index, page in enumerate(pages):
        number = writer.set(f"{index + 1} / {len(pages)}", foot, 7, _GREY, align="right")
        pages[index] = page._replace(marks=(*page.marks, *key, *number.marks))
    return pages


class _Writer(NamedTuple):
    typesetter: Typesetter

    def set(
        self, text: str, box: Box, size: float, color: Color = BLACK, align: str = "left"
    ) -> SetText:
        style = TextStyle(
            "sans", size, bold=size > 10, color=color, align=align, curly_quotes=False
        )
        words = self.typesetter.text(as_typed(text), style, box)
        if words.missing:  # as in a finding about a character that no font has
            codes = {ord(character): f"<U+{ord(character):04X}>" for character in words.missing}
            return self.typesetter.text(as_typed(text.translate(codes)), style, box)
        return words


def _entries(review: Review) -> tuple[list[_Entry], list[Finding]]:
    """Each component's distinct fronts and backs, and the findings that are on no card."""
    by_row: dict[Place, list[Finding]] = {}
    for finding in unfolded(review.findings):
        place = finding.card.place() if finding.card else finding.place
        by_row.setdefault(place._replace(card="", field=""), []).append(finding)
    components: dict[str, list[SetDeck]] = {}
    for each in review.decks:
        components.setdefault(each.deck.component.name, []).append(each)
    whole = [entry for decks in components.values() for entry in _distinct(decks, by_row)]
    shown = {id(finding) for entry in whole for finding in entry.findings}
    entries = [
        entry._replace(sides=entry.sides[first : first + _SIDE_BY_SIDE])
        for entry in whole
        for first in range(0, len(entry.sides), _SIDE_BY_SIDE)
    ]
    return entries, [finding for finding in review.findings if id(finding) not in shown]


def _distinct(decks: list[SetDeck], by_row: dict[Place, list[Finding]]) -> list[_Entry]:
    """One component's fronts, and then its backs, in all of its languages."""
    fronts: dict[tuple[Marks, ...], _Entry] = {}
    backs: dict[tuple[Marks, ...], _Entry] = {}
    for versions in zip(*(each.cards for each in decks), strict=True):
        card, pairs = versions[0].card, list(zip(decks, versions, strict=True))
        row = card.place()._replace(card="")
        where = str(row._replace(file=Path(card.file.name))) + (
            f", {card.set.label}" if card.set else ""
        )
        heading = f"{excerpt(card.label)}  ({where})"
        sides = tuple(Side(owner.deck, card, each.front) for owner, each in pairs)
        looks = tuple(side.drawing.marks for side in sides)
        entry = fronts.get(looks) or _Entry(heading, sides, ())
        fronts[looks] = entry._replace(findings=(*entry.findings, *by_row.get(row, ())))
        sides = tuple(Side(owner.deck, card, each.back) for owner, each in pairs)
        if any(looks := tuple(side.drawing.marks for side in sides)):
            backs.setdefault(looks, _Entry(say("Back of {card}", card=heading), sides, ()))
    return [*fronts.values(), *backs.values()]


def _panel(entry: _Entry, box: Box, scale: float, writer: _Writer) -> Iterator[Mark]:
    yield from writer.set(visible(entry.heading), box._replace(height=_HEADING), 11).marks
    x, top = box.x, box.y + _HEADING
    for side in entry.sides:
        shown = Box(0, 0, *side.deck.size).grown(BLEED)
        card = marked_card(side, entry.findings)
        yield Placed(card, shift(x + BLEED * scale, top + BLEED * scale, scale))
        below = Box(x, top + shown.height * scale + MM / 2, shown.width * scale, _GAP)
        yield from writer.set(
            f"{side.deck.language} {scale:.0%}".strip(), below, 8, _GREY, align="center"
        ).marks
        x += shown.width * scale + _GAP
    notes = Box(x, top, box.right - x, box.bottom - top)
    numbered = list(enumerate(entry.findings, start=1))
    marks, count, y = _notes(numbered, notes._replace(height=notes.height - 2 * _RULING), writer)
    yield from marks
    if count < len(numbered):
        rest = say("And {count} more, which gunbai proof lists.", count=len(numbered) - count)
        yield from writer.set(rest, notes._replace(y=y), 8).marks
    for ruled in (top + n * _RULING for n in range(1, int(notes.height / _RULING) + 1)):
        left = box.x if ruled > below.bottom + _GAP else notes.x
        if ruled > y + _GAP:
            yield Shape(line((left, ruled), (notes.right, ruled)), None, _RULE, 0.4)


def _notes(
    numbered: Sequence[tuple[int, Finding]], box: Box, writer: _Writer, with_place: bool = False
) -> tuple[list[Mark], int, float]:
    """As many findings as fit in `box`, how many those are, and where they end."""
    marks: list[Mark] = []
    y = box.y
    for count, (number, finding) in enumerate(numbered):
        where = str(finding.place) if with_place else finding.place.field
        said = visible(excerpt(finding.message, 300))
        if finding.text.strip():
            words = excerpt(visible(finding.text), 30)
            said = say('"{words}": {message}', words=words, message=said)
        parts = (
            f"{severity_name(finding)}, {finding.check}: {visible(where)}",
            said,
            advice(finding),
        )
        column = Box(box.x + 6 * MM, y, box.width - 6 * MM, box.bottom - y)
        text = writer.set("\n".join(filter(None, parts)), column, 8)
        if count and text.ink.bottom > box.bottom:
            return marks, count, y
        spot = Box(box.x, y - MM / 2, 4.5 * MM, 4.5 * MM)
        marks += (*badge(number, spot, COLORS[finding.severity], writer.typesetter), *text.marks)
        y = text.ink.bottom + 2.5 * MM
    return marks, len(numbered), y


def _listed(findings: list[Finding], paper: Size, room: Box, writer: _Writer) -> Iterator[Page]:
    heading = say("Findings in the rules and settings")
    below = Box(room.x, room.y + _HEADING, room.width, room.height - _HEADING)
    done = 0
    while done < len(findings):
        numbered = list(enumerate(islice(findings, done, done + 100), start=done + 1))
        marks, count, _ = _notes(numbered, below, writer, with_place=True)
        bookmarks = () if done else (Bookmark(heading),)
        yield Page(paper, (*writer.set(heading, room, 11).marks, *marks), bookmarks)
        done += count
