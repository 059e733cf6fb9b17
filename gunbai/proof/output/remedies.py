"""The lines that a designer can copy to silence a finding."""

import csv
import io
import json
import re

from gunbai.cardset.game import Game
from gunbai.cardset.glossary import game_glossary
from gunbai.cardset.load import SETTINGS_FILE, named_file
from gunbai.phrases import say
from gunbai.proof.checks.registry import CHECKS
from gunbai.proof.findings import Finding

_ABOUT_WORDS = ("spelling", "near-miss", "misspelling", "unknown-card", "two-spellings")
_GLOSSARY = "glossary.csv"


def remedies(finding: Finding, game: Game) -> list[tuple[str, str]]:
    """For each way to silence it, a sentence that says where the lines go, and the lines."""
    if finding.check not in CHECKS:
        return []
    found = [_acceptance(finding, game)]
    if finding.check in _ABOUT_WORDS and re.fullmatch(r"[\w'’ ・-]+", finding.text):
        found.append(_glossary_row(finding, game))
    return found


def _acceptance(finding: Finding, game: Game) -> tuple[str, str]:
    card, text = "" if finding.repeats else finding.place.card, finding.text.strip()
    if (finding.repeats and finding.habit) or not (card or text):
        key, entry = "off", finding.check
    else:
        parts = {"card": card, "text": text}
        quoted = (f", {name}: {_quoted(value)}" for name, value in parts.items() if value)
        key, entry = "accept", f"{{check: {finding.check}{''.join(quoted)}}}"
    proof = game.settings.get("proof")
    if proof.afresh().get(key).given:
        heading = say("To accept it, add this to the list {key} in game.yaml:", key=key)
        return heading, f"    - {entry}\n"
    lines = f"  {key}:\n    - {entry}\n"
    if proof.given:
        return say("To accept it, add this under proof in game.yaml:"), lines
    if _has_settings(game):
        return say("To accept it, add this to game.yaml:"), f"proof:\n{lines}"
    heading = say("To accept it, save this as game.yaml beside the list, and open that folder:")
    return heading, f"cards: {_quoted(game.tables[0].path.name)}\nproof:\n{lines}"


def _glossary_row(finding: Finding, game: Game) -> tuple[str, str]:
    row = io.StringIO()
    path = named_file(game.settings.afresh().get("glossary"), game.folder)
    if path:
        columns = game_glossary(game).columns
        cells = (finding.text if column == "term" else "" for column in columns)
        csv.writer(row, lineterminator="\n").writerow(cells)
        return say(
            "If it is a word of your game, add this row to {file}:", file=path.name
        ), row.getvalue()
    if _has_settings(game):
        heading = say(
            "If it is a word of your game, save this as {file}, "
            'and add "glossary: {file}" to game.yaml:',
            file=_GLOSSARY,
        )
    else:
        heading = say(
            "If it is a word of your game, save this as {file}, and give it with --glossary:",
            file=_GLOSSARY,
        )
    return heading, f"term\n{finding.text}\n"


def _has_settings(game: Game) -> bool:
    return game.settings.place.file.name == SETTINGS_FILE


def _quoted(text: str) -> str:
    """As a YAML string, with what cannot be seen escaped."""
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in quoted)
