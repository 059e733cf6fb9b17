"""Text on a terminal, where a Japanese character is two columns wide."""

import os
import re
import shutil
import sys
import unicodedata
from collections.abc import Iterable, Iterator

import click

WIDTH = 79  # Some terminals start a new line once the 80th column is written.
_NARROWEST = 24
_SEAT_COLOURS = ("red", "cyan", "green", "yellow", "magenta", "blue")
_CLAUSE = re.compile("(?:（[^（）]*）|[^、。])+[、。]*[」）]*|[、。]+")
# What a line may break between: a word, or a wide character with the marks that cling to it.
# It is slow to compile and seldom needed, so that is left until then.
_PIECE = r"[「（]*(?:[^\s\u2e80-\uffef]+|\S)[、。」）：ーっゃゅょッャュョィェ]*\s*"


def width(text: str) -> int:
    text = click.unstyle(text)
    if text.isascii():
        return len(text)
    # wcwidth would take longer to import than `referee do` may take in all.
    spacing = (character for character in text if not unicodedata.combining(character))
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in spacing)


def room() -> int:
    """How many columns a line may take."""
    return max(min(shutil.get_terminal_size().columns - 1, WIDTH), _NARROWEST)


def height() -> int:
    return shutil.get_terminal_size().lines


def padded(text: str, columns: int) -> str:
    """Plain text, cut or filled to exactly this width."""
    while width(text) > columns:
        text = text[:-1]
    return text + " " * (columns - width(text))


def bold(text: str) -> str:
    return click.style(text, bold=True)


def in_colour(text: str, seat: int | None) -> str:
    return text if seat is None else click.style(text, fg=_SEAT_COLOURS[seat], bold=True)


def wrapped(
    sentences: Iterable[str], indent: str = "", hanging: str = "", gap: str = " "
) -> Iterator[str]:
    """A paragraph's lines. A sentence is broken only if no line could hold it."""
    most, line, rest = room(), indent, " " * width(indent) + hanging
    for sentence in filter(None, sentences):
        for piece in _pieces(sentence, most - len(rest)):
            if line not in (indent, rest) and width(line + piece.rstrip()) > most:
                yield line.rstrip()
                line = rest
            line += piece
        line += "" if gap == " " and line.endswith(("。", "）")) else gap
    if line.strip():
        yield line.rstrip()


def _pieces(sentence: str, most: int) -> Iterator[str]:
    """Japanese has no spaces to break at, so its clauses are kept whole where they can be."""
    for clause in [sentence] if width(sentence) <= most else _CLAUSE.findall(sentence):
        yield from [clause] if width(clause) <= most else _words(clause)


def _words(clause: str) -> list[str]:
    """A word is never broken, since it may be a file's name."""
    return re.findall(r"\S+\s*" if clause.isascii() else _PIECE, clause)


def show(lines: Iterable[str], err: bool = False) -> None:
    """Colour goes only to a terminal, and not even there if NO_COLOR is set."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    if text := "".join(f"{line}\n" for line in lines):
        click.echo(
            text, sys.stderr if err else sys.stdout, nl=False, color=False if plain else None
        )
