"""A game's title and rules as passages."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from functools import cache, partial

from gunbai.cardset.game import Game
from gunbai.cardset.rules import Wording
from gunbai.proof.findings import Kind, Passage
from gunbai.proof.source.language import base_language, guess_language
from gunbai.proof.source.reading import read_aloud
from gunbai.proof.source.saved_file import SourceFile, read_source_file


def read_wordings(game: Game) -> tuple[Mapping[str, Passage], ...]:
    """Each text, by language."""
    book = game.rulebook
    titles = [rule.title for rule in book.rules.values()]
    titles += [example.title for example in book.examples.values()]
    headings = set(map(id, titles))
    wordings = [game.title] if game.settings.get("title").given else []
    wordings += book.wordings()
    usual = guess_language(text for wording in wordings for text in wording.texts.values())
    file = cache(partial(read_source_file, encoding="utf-8"))

    def passage(wording: Wording, code: str) -> Passage:
        kind: Kind = "heading" if wording is game.title or id(wording) in headings else "prose"
        typed, place = wording.texts[code], wording.places[code]
        text, origins = read_aloud(typed, partial(game.fill, language=code))
        source = file(place.file)
        positions = source.positions(typed, source.value_start(place.line, place.field))
        line, breaks = _lines(source, positions) if positions else (place.line, ())
        language = base_language(code) or usual
        return Passage(place._replace(line=line), kind, language, typed, text, origins, breaks)

    return tuple({code: passage(wording, code) for code in wording.texts} for wording in wordings)


def _lines(source: SourceFile, positions: list[int]) -> tuple[int, tuple[int, ...]]:
    """The line on which a value begins, and where in the value each later line does."""
    first, last = (bisect_right(source.line_starts, at) for at in (positions[0], positions[-1]))
    return first, tuple(bisect_left(positions, start) for start in source.line_starts[first:last])
