"""A folder of correct Japanese: one .txt file for each source, in UTF-8."""

from pathlib import Path

from gunbai.proof.words.japanese_characters import SENTENCE, plain


def sources(folder: Path) -> dict[str, list[str]]:
    """Each source's different sentences, in plain characters."""
    return {path.stem: _sentences(path) for path in sorted(folder.glob("*.txt"))}


def is_game(source: str) -> bool:
    """Files of other text are named general-*.txt, and count for less."""
    return not source.startswith("general-")


def _sentences(path: Path) -> list[str]:
    found = SENTENCE.findall(plain(path.read_text(encoding="utf-8")))
    return [sentence for sentence in dict.fromkeys(found) if len(sentence) >= 6]
