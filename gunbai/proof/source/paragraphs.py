"""A rule text, in plain text or Markdown, as passages."""

import re
from collections.abc import Iterator
from pathlib import Path

from gunbai.inputs.faults import Place
from gunbai.proof.findings import Passage
from gunbai.proof.source.language import guess_language, language_of, latin_language
from gunbai.proof.source.reading import line_breaks, read_aloud

BULLET = re.compile(r"[ \t\u3000]*(?:[-*+]\s|[•・･●○■□◆◇※|]|\d{1,3}[.)．）]\s)")
_HEADING = re.compile(r" {0,3}#{1,6}\s")
_FENCE = re.compile(r"\s*(```|~~~)")
_WRAPPED = 30  # a shorter line was not broken for want of room


def read_paragraphs(path: Path, content: str) -> tuple[Passage, ...]:
    """`content`, whose line ends are line feeds, with code blocks left out."""
    blocks = [(line, typed, *read_aloud(typed, markdown=True)) for line, typed in _blocks(content)]
    texts = [text for _, _, text, _ in blocks]
    usual, latin = guess_language(texts), latin_language(texts)
    return tuple(
        Passage(
            Place(path, line),
            "heading" if _HEADING.match(typed) else "prose",
            language_of(text, usual, latin),
            typed,
            text,
            origins,
            line_breaks(typed),
        )
        for line, typed, text, origins in blocks
    )


def _blocks(content: str) -> list[tuple[int, str]]:
    """Each paragraph, heading or list item, with its first line's number."""
    blocks: list[tuple[int, list[str]]] = []
    previous = ""
    for number, line in enumerate(_without_code(content.split("\n")), start=1):
        if line.strip() and _continues(previous, line):
            blocks[-1][1].append(line)
        elif line.strip():
            blocks.append((number, [line]))
        previous = line
    return [(number, "\n".join(lines)) for number, lines in blocks]


def _continues(previous: str, line: str) -> bool:
    return (
        len(previous.strip()) >= _WRAPPED
        and not previous.rstrip().endswith(tuple(".。:：|"))
        and not (_HEADING.match(previous) or _HEADING.match(line) or BULLET.match(line))
    )


def _without_code(lines: list[str]) -> Iterator[str]:
    fence = ""
    for line in lines:
        marker = _FENCE.match(line)
        yield "" if fence or marker else line
        if marker and fence in ("", marker[1]):
            fence = "" if fence else marker[1]
