"""Rows of a list that contradict each other, or lack something."""

import re
from collections import Counter
from collections.abc import Iterator

from gunbai.cardset.headings import means
from gunbai.phrases import say
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.source.manuscript import Column, Manuscript

_ID = re.compile("(card_)?id|カードid|カード番号|code|key")
_PLACEHOLDER = re.compile(
    r"\b(?:TODO|TBD|FIXME|[Ll]orem ipsum)\b|#(?:REF!|NAME\?|VALUE!|N/A|DIV/0!)"
)
_MOST_VERSIONS = 3  # a title with more texts than this is a heading, such as "Event"


def duplicate_ids(manuscript: Manuscript) -> Iterator[Finding]:
    first: dict[tuple[object, ...], Passage] = {}
    # Each component may number its cards from 1.
    components = manuscript.game.components if manuscript.game else ()
    owners = {(c.file, c.sheet): each.name for each in components for c in each.cards}
    for column in filter(_holds_ids, manuscript.columns):
        for cell in (cell for cell in column.cells if cell.typed.strip()):
            owner = owners.get((cell.place.file, cell.place.sheet))
            earlier = first.setdefault((owner, column.stem, cell.typed.strip()), cell)
            if earlier is not cell:
                message = say(
                    "this id is already used in {where}. Change one.", where=earlier.seen_from(cell)
                )
                yield cell.whole(message, "error")


def _holds_ids(column: Column) -> bool:
    """A column called `number` may as well hold ranks, so it must look like ids too."""
    values = [cell.typed for cell in column.cells]
    nearly_unique = len(set(values)) >= max(0.9 * len(values), 5)
    named = _ID.fullmatch(column.stem) and column.stem not in ("code", "key")
    return bool(named) or (means(column.stem, "id") and nearly_unique)


def one_name_with_two_texts(manuscript: Manuscript) -> Iterator[Finding]:
    for columns in manuscript.lists:
        texts = [column for column in columns if column.kind == "text"]
        reported: set[int] = set()
        for titles in (column for column in columns if column.kind == "title"):
            own = [text for text in texts if text.language in (titles.language, "")]
            for row, first in _namesakes(titles, own):
                if row not in reported:
                    reported.add(row)
                    cell = titles.cells[row]
                    where = titles.cells[first].seen_from(cell)
                    message = say(
                        "the card in {where} has this name too, but another text.", where=where
                    )
                    yield cell.whole(message)


def _namesakes(titles: Column, texts: list[Column]) -> list[tuple[int, int]]:
    """Each row that gives a name a new text, and the first row of that name."""
    versions: dict[str, dict[tuple[str, ...], int]] = {}
    for row, title in enumerate(titles.cells):
        text = tuple("".join(column.cells[row].text.split()) for column in texts)
        if title.text.strip():
            versions.setdefault(title.text.strip(), {}).setdefault(text, row)
    shared = [list(rows.values()) for rows in versions.values() if len(rows) > 1]
    if len(shared) > max(len(versions) // 3, 2):
        return []
    return [(row, rows[0]) for rows in shared if len(rows) <= _MOST_VERSIONS for row in rows[1:]]


def empty_cells(manuscript: Manuscript) -> Iterator[Finding]:
    for columns in manuscript.lists:
        for column in columns:
            translations = [c for c in columns if c.stem == column.stem and c.language]
            for row in _gaps(column, columns):
                # Where another language has it, it is a missing translation.
                if not any(other.cells[row].typed.strip() for other in translations):
                    message = say("this cell is empty, though cards like this one have it filled.")
                    yield column.cells[row].whole(message)
    for passage, match in manuscript.find(_PLACEHOLDER):
        yield passage.at(
            match.span(), say("this is a placeholder or a formula's error. Fill it in.")
        )


def _gaps(column: Column, columns: tuple[Column, ...]) -> list[int]:
    empty = [row for row, cell in enumerate(column.cells) if not cell.typed.strip()]
    if column.kind == "title" or _ID.fullmatch(column.stem):
        return empty if 4 * len(empty) <= len(column.cells) else []
    if column.kind != "text" or len(empty) > max(len(column.cells) // 20, len(column.cells) > 4):
        return []
    # A type of card may have no text at all, and a plain card may have flavour instead.
    flavours = [other for other in columns if other.kind == "flavour"]
    empty = [row for row in empty if not any(other.cells[row].typed for other in flavours)]
    for types in (other for other in columns if means(other.stem, "type")):
        pairs = zip(types.cells, column.cells, strict=True)
        filled = Counter(kind.typed for kind, cell in pairs if cell.typed.strip())
        empty = [row for row in empty if filled[types.cells[row].typed] >= 2]
    return empty
