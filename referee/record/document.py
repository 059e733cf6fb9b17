"""A record as text. Whatever people typed into it, and however they saved it, is kept."""

import codecs
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import chain, islice, repeat
from pathlib import Path
from typing import NamedTuple

from referee.engine.core import RefusalError
from referee.engine.grammar import Entry
from referee.record.faults import RecordError
from referee.record.header import Header
from referee.record.header_lines import SETTINGS, check_format, read_game
from referee.record.match import Comment, Match, begin
from referee.record.notation import entry_of, split_comment, words_of
from referee.record.own_lines import folder_named

_LINE_END = re.compile("\r\n|\r|\n")
_VERSION = re.compile(r"\d+")
_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
# Bytes that are not UTF-8 pass through as these, so a comment in a local code page survives.
_ERRORS = "surrogateescape"
_UNDECODED = re.compile("[\udc80-\udcff]")

Line = tuple[int, str]  # an index into the file's lines, and the text there


class Document(NamedTuple):
    match: Match
    lines: tuple[str, ...]  # the first keeps its byte-order mark
    header_lines: tuple[int, ...]
    entry_lines: tuple[int, ...]
    encoding: str
    newline: str

    def rewritten(self, match: Match) -> bytes:
        """The file that records `match`, with as little changed as can be.

        No comment is ever taken out, and those that `match` adds go at the end.
        """
        had, wanted = list(self.match.header.lines()), list(match.header.lines())
        settings = set(self.header_lines[2:] if had != wanted else ())
        changed = self._changed_entries(match.entries)
        lines = []
        for index, line in enumerate(self.lines):
            if index == self.header_lines[0] and match.header.version() > 1:
                lines.append(_VERSION.sub(str(match.header.version()), line, count=1))
            elif index not in changed and index not in settings:
                lines.append(line)
            elif rest := list(filter(None, (changed.get(index), split_comment(line)[1]))):
                lines.append("  ".join(rest))
            if index == self.header_lines[1] and had != wanted:
                lines += wanted[2:]
        lines += map(" ".join, match.entries[len(self.entry_lines) :])
        lines += (f"# {comment.text}" for comment in match.comments[len(self.match.comments) :])
        return "".join(line + self.newline for line in lines).encode(self.encoding, _ERRORS)

    def _changed_entries(self, entries: tuple[Entry, ...]) -> dict[int, str]:
        """What each line whose entry differs is now to say, which may be nothing."""
        places = zip(self.entry_lines, self.match.entries, chain(entries, repeat(())), strict=False)
        return {index: " ".join(new) for index, old, new in places if new != old}


def record_text(header: Header, entries: Iterable[Entry] = (), near: Path | None = None) -> str:
    """`near` is the folder that it is to be kept in."""
    return "".join(f"{line}\n" for line in chain(header.lines(near), map(" ".join, entries)))


def read_unplayed(data: bytes, path: Path) -> Match:
    """A record's header and entries, at the start of the game: the entries are not tried."""
    said = list(_significant(_LINE_END.split(_text(data, path)[0])))
    match, length = _read_header(said, path)
    entries = []
    for index, line in said[length:]:
        try:
            entries.append(entry_of(match.game.grammar, words_of(line)))
        except RefusalError as refusal:
            raise RecordError(path, refusal, index + 1) from refusal
    return match._replace(entries=tuple(entries))


def folder_in(data: bytes, path: Path) -> Path | None:
    """The folder of the designer's game that a record names. Nothing of it is run."""
    said = list(islice(_significant(_LINE_END.split(_text(data, path)[0])), 2))
    return folder_named(said[1][1], path.resolve().parent) if said[1:] else None


def _text(data: bytes, path: Path) -> tuple[str, str]:
    """The text, and its encoding."""
    encoding = _UTF_16.get(data[:2], "utf-8")
    try:
        return data.decode(encoding, _ERRORS if encoding == "utf-8" else "strict"), encoding
    except UnicodeDecodeError as error:
        line = len(_LINE_END.split(data[: error.start].decode(encoding)))
        raise RecordError(path, RefusalError(None, "not-utf-8"), line) from error


def read_document(data: bytes, path: Path) -> Document:
    """Read and replay a record. Raises RecordError at the first line that is at fault."""
    text, encoding = _text(data, path)
    lines = _LINE_END.split(text)
    if not lines[-1]:
        lines.pop()
    said = list(_significant(lines))
    match, length = _read_header(said, path)
    ending = _LINE_END.search(text)
    entry_lines = tuple(index for index, _ in said[length:])
    match = match._replace(comments=tuple(_comments(lines, entry_lines)))
    return Document(
        match=_replay(match, said[length:], path),
        lines=tuple(lines),
        header_lines=tuple(index for index, _ in said[:length]),
        entry_lines=entry_lines,
        encoding=encoding,
        newline=ending[0] if ending else "\n",
    )


def _significant(lines: list[str]) -> Iterator[Line]:
    return ((index, line) for index, line in enumerate(lines) if line and words_of(line))


def _comments(lines: list[str], entry_lines: tuple[int, ...]) -> Iterator[Comment]:
    for index, line in enumerate(lines):
        if text := split_comment(line)[1][1:].strip():
            yield Comment(bisect_right(entry_lines, index), _UNDECODED.sub("\ufffd", text))


def _decoded(line: str) -> str:
    if _UNDECODED.search(split_comment(line)[0]):
        raise RefusalError(None, "not-utf-8")
    return line


def _read_header(said: list[Line], path: Path) -> tuple[Match, int]:
    """The game before its first entry, and how many of the lines it took."""
    index, line = said[0] if said else (0, "")
    try:
        check_format(line)
        index, line = said[1] if said[1:2] else (index + 1, "")
        header, length = read_game(line, path.resolve().parent), 2
        while said[length : length + 1] and words_of(said[length][1])[0] in SETTINGS:
            index, line = said[length]
            header = SETTINGS[words_of(line)[0]](header, _decoded(line))
            length += 1
        return begin(header), length
    except RefusalError as refusal:
        raise RecordError(path, refusal, index + 1) from refusal


def _replay(match: Match, said: list[Line], path: Path) -> Match:
    game, state = match.game, match.state
    entries: list[Entry] = []
    for index, line in said:
        try:
            words = words_of(_decoded(line))
            if words[0] in SETTINGS:
                raise RefusalError(None, "setting-late", word=words[0])
            entry = entry_of(game.grammar, words)
            state, _ = game.apply(state, entry)
        except RefusalError as refusal:
            # Where the rules themselves are at fault, they cannot be asked for other entries.
            refusal.details["tried"] = None if refusal.reason == "mistake" else words_of(line)
            so_far = match._replace(state=state, entries=tuple(entries))
            raise RecordError(path, refusal, index + 1, so_far) from refusal
        entries.append(entry)
    return match._replace(state=state, entries=tuple(entries))
