"""Text on a terminal, where a Japanese character is two columns wide."""

import os
import re
import shutil
import sys
import unicodedata
from collections.abc import Iterable, Iterator

import click

WIDTH = 79  # Some terminals start a new line once the 80th column is written.
_SEAT_COLOURS = ("red", "cyan")
_CLAUSE = re.compile("[^、。]+[、。]*[」）]*|[、。]+")
# What a line may break between: a word, or a wide character with the marks that cling to it.
_PIECE = re.compile(r"[「（]*(?:[^\s\u2e80-\uffef]+|\S)[、。」）：ーっゃゅょッャュョィェ]*\s*")


def width(text: str) -> int:
    text = click.unstyle(text)
    if text.isascii():
        return len(text)
    spacing = (character for character in text if not unicodedata.combining(character))
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in spacing)


def height() -> int:
    return shutil.get_terminal_size().lines if sys.stdout.isatty() else sys.maxsize


def padded(text: str, columns: int) -> str:
    """Plain text, cut or filled to exactly this width."""
    while width(text) > columns:
        text = text[:-1]
    return text + " " * (columns - width(text))


def bold(text: str) -> str:
    return click.style(text, bold=True)


def in_colour(text: str, seat: int) -> str:
    return click.style(text, fg=_SEAT_COLOURS[seat], bold=True)


def wrapped(sentences: Iterable[str], indent: str = "", hanging: str = "") -> Iterator[str]:
    """A paragraph's lines. A sentence is broken only if no line could hold it."""
    room = max(min(shutil.get_terminal_size().columns - 1, WIDTH), 30)
    line, rest = indent, indent + hanging
    for sentence in filter(None, sentences):
        for piece in _pieces(sentence, room - len(rest)):
            if line.strip() and width(line + piece.rstrip()) > room:
                yield line.rstrip()
                line = rest
            line += piece
        line += "" if line.endswith(("。", "）")) else " "
    if line.strip():
        yield line.rstrip()


def _pieces(sentence: str, room: int) -> Iterator[str]:
    """Japanese has no spaces to break at, so its clauses are kept whole where they can be."""
    for clause in [sentence] if width(sentence) <= room else _CLAUSE.findall(sentence):
        yield from [clause] if width(clause) <= room else _PIECE.findall(clause)


def show(lines: Iterable[str], err: bool = False) -> None:
    """Colour goes only to a terminal, and not even there if NO_COLOR is set."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    if text := "".join(f"{line}\n" for line in lines):
        click.echo(
            text, sys.stderr if err else sys.stdout, nl=False, color=False if plain else None
        )
