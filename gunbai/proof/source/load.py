"""From a game, a card list or a rule text to a manuscript."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gunbai.cardset.game import Game
from gunbai.cardset.glossary import game_glossary, read_glossary
from gunbai.cardset.load import SETTINGS_FILE, load_game, named_file, read_game
from gunbai.cardset.table import ReadOptions, is_card_list
from gunbai.inputs.faults import Fault, InputError, Place, refusal
from gunbai.inputs.files import read_bytes
from gunbai.inputs.spreadsheet.decoding import decode
from gunbai.inputs.spreadsheet.records import MAX_MB
from gunbai.phrases import say
from gunbai.proof.findings import Passage
from gunbai.proof.source.cells import read_lists
from gunbai.proof.source.language import base_language
from gunbai.proof.source.manuscript import Lexicon, Manuscript
from gunbai.proof.source.paragraphs import read_paragraphs
from gunbai.proof.source.wordings import read_wordings
from gunbai.proof.words.dictionaries import read_hunspell

_RULE_TEXTS = (".txt", ".md", ".markdown")
_TEMPLATE_CODE = re.compile(r"\{[{%#]")

Faults = tuple[Fault, ...]


def read_manuscript(source: Path, options: ReadOptions, lent: Lexicon) -> tuple[Manuscript, Faults]:
    """What can be read of `source`, and what is wrong in it."""
    if source.is_file() and source.suffix.lower() in _RULE_TEXTS:
        content, encoding, notes = _decoded(source, options.encoding)
        if not _is_a_list(source, options):
            paragraphs = read_paragraphs(source, content)
            return Manuscript(None, (), (), paragraphs, lent, {source: encoding}), notes
    return game_manuscript(read_game(source, options), lent)


def game_manuscript(game: Game, lent: Lexicon) -> tuple[Manuscript, Faults]:
    glossary = game_glossary(game)
    lexicon = lent._replace(terms=(*glossary.terms, *lent.terms))
    encodings = {table.path: table.encoding for table in game.tables}
    sheet = _plain_rule_sheet(game)
    manuscript = Manuscript(game, read_lists(game), read_wordings(game), sheet, lexicon, encodings)
    return manuscript, (*game.faults, *glossary.faults)


def with_dictionaries(manuscript: Manuscript, paths: Sequence[Path]) -> Manuscript:
    lexicon = manuscript.lexicon
    dictionaries = {**read_dictionaries(paths), **lexicon.dictionaries}
    return replace(manuscript, lexicon=lexicon._replace(dictionaries=dictionaries))


def read_dictionaries(paths: Sequence[Path]) -> dict[str, Callable[[str], bool]]:
    """Hunspell dictionaries by their language, which begins their names, as in de_DE.dic."""
    for path in paths:
        if not re.match("[a-z]{2,3}([-_]|$)", path.stem.lower()):
            message = say("begin a dictionary's name with its language, as in de_DE.dic.")
            raise refusal(Place(path), message)
    return {base_language(path.stem): read_hunspell(path) for path in paths}


def _plain_rule_sheet(game: Game) -> tuple[Passage, ...]:
    """The paragraphs of a rule sheet that is Markdown alone, with no template code."""
    with suppress(InputError):  # typesetting reports a sheet that cannot be read
        if path := named_file(game.settings.get("rulesheet"), game.folder):
            content, _, _ = _decoded(path, "utf-8")
            return () if _TEMPLATE_CODE.search(content) else read_paragraphs(path, content)
    return ()


def lend_glossary(path: Path) -> tuple[Lexicon, Faults]:
    """A glossary's terms and, if it is that of the game in its folder, the game's cards."""
    glossary, game = read_glossary(path), _game_of(path)
    terms, faults = glossary.terms, tuple(glossary.faults)
    if not game:
        return Lexicon(terms), faults
    titles = (c for columns in read_lists(game) for c in columns if c.kind == "title")
    names = (name for column in titles for cell in column.cells if (name := cell.text.strip()))
    return Lexicon(terms, game, tuple(dict.fromkeys(names))), faults


def _game_of(glossary: Path) -> Game | None:
    if not (glossary.parent / SETTINGS_FILE).is_file():
        return None
    game = load_game(glossary.parent)
    own = named_file(game.settings.get("glossary"), game.folder)
    return game if own == glossary.resolve() else None


def _decoded(path: Path, encoding: str | None) -> tuple[str, str, Faults]:
    data = read_bytes(path, MAX_MB)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise refusal(
            Place(path), say("this is a document, not plain text. Save it as UTF-8 text.")
        )
    decoded = decode(data, path, encoding)
    return decoded.text, decoded.encoding, tuple(decoded.notes)


def _is_a_list(path: Path, options: ReadOptions) -> bool:
    """A table in a Markdown file is part of a rule text."""
    is_text = path.suffix.lower() == ".txt" or bool(options.delimiter or options.header)
    return is_text and is_card_list(path, options)
