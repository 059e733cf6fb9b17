"""A file's text just as it was saved, and where a cell or a rule's wording stands in it."""

import codecs
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from gunbai.inputs.files import read_bytes
from gunbai.inputs.spreadsheet.records import MAX_MB

_LINE_END = re.compile("\r\n|\r|\n")
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",  # before UTF-16, whose mark it begins with
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_REACH = 200  # more than any quoting or indentation between two characters of a value


class SourceFile(NamedTuple):
    data: bytes
    codec: str  # one that neither drops nor adds a byte-order mark
    text: str
    line_starts: tuple[int, ...]

    def line_start(self, line: int | None) -> int:
        return self.line_starts[min(line or 1, len(self.line_starts)) - 1]

    def line(self, line: int | None) -> str:
        start = self.line_start(line)
        end = _LINE_END.search(self.text, start)
        return self.text[start : end.start() if end else None]

    def value_start(self, line: int | None, key: str) -> int:
        """Where the YAML value of `key` on that line begins, or else where the line does."""
        start = self.line_start(line)
        opening = rf"""[^\r\n]*?(?<![\w-])["']?{re.escape(key)}["']? *:\s*(?:[>|][^\r\n]*\s*)?"""
        found = re.compile(opening).match(self.text, start)
        return found.end() if found else start

    def positions(self, typed: Iterable[str], start: int) -> list[int]:
        """Where each character of a value is, skipping the quotes and indentation among them."""
        positions = []
        for character in typed:
            if character.isspace() and self.text[start : start + 1] in ("\r", "\n"):
                found = start + self.text.startswith("\r\n", start)  # YAML folds it to a space
            else:
                found = self.text.find(character, start, start + _REACH)
                # A space that was typed as an escape must not be looked for among later words.
                if character.isspace() and re.search(
                    r"[\w\\]", self.text[start : max(found, start)]
                ):
                    found = -1
            positions.append(start if found < 0 else found)
            start = max(found + 1, start)
        return positions


def read_source_file(path: Path, encoding: str) -> SourceFile:
    data = read_bytes(path, MAX_MB)
    codec = next((name for mark, name in _MARKS.items() if data.startswith(mark)), encoding)
    codec = codec.removesuffix("-sig")
    text = data.decode(codec)
    first = len(text) - len(text.lstrip("\ufeff"))
    return SourceFile(data, codec, text, (first, *(end.end() for end in _LINE_END.finditer(text))))
