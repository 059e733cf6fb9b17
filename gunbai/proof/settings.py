"""What a project has switched off, allowed or accepted, under `proof` in game.yaml."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.game import Game
from gunbai.cardset.load import named_file
from gunbai.inputs.faults import Fault, Place, choices_hint
from gunbai.inputs.nodes import Node
from gunbai.phrases import say
from gunbai.proof.checks.registry import CHECKS
from gunbai.proof.findings import Finding


class Acceptance(NamedTuple):
    """One finding, told by what does not change when rows move. An empty part fits any."""

    check: str
    card: str
    field: str
    text: str
    place: Place

    def covers(self, finding: Finding) -> bool:
        wanted = (self.check, self.card, self.field, self.text)
        found = (finding.check, finding.place.card, finding.place.field, finding.text.strip())
        names = finding.card.fields.values() if finding.card else ()
        return all(
            not part or part == actual or (part is self.card and part in map(str.strip, names))
            for part, actual in zip(wanted, found, strict=True)
        )


class Settings(NamedTuple):
    off: frozenset[str] = frozenset()
    allow: tuple[str, ...] = ()
    accept: tuple[Acceptance, ...] = ()
    dictionaries: tuple[Path, ...] = ()

    def heard(self, findings: Sequence[Finding]) -> Iterator[Finding]:
        """The findings that are not silenced, and a note on each acceptance that has no use."""
        allowed = _any_of(self.allow)
        used = set()
        for finding in findings:
            covering = [acceptance for acceptance in self.accept if acceptance.covers(finding)]
            used.update(covering)
            if not (covering or finding.check in self.off or _lies_within(finding, allowed)):
                yield finding
        for acceptance in self.accept:
            if acceptance not in used and acceptance.check not in self.off:
                message = say("this accepts a finding that is no longer there. Remove it.")
                yield Finding(acceptance.place, message, severity="note", check="input")


def read_settings(game: Game) -> tuple[Settings, tuple[Fault, ...]]:
    node = game.settings.afresh().get("proof")
    node.mapping(Settings._fields)
    files = (named_file(each, game.folder) for each in node.get("dictionaries").items())
    settings = Settings(
        off=frozenset(map(_check_name, node.get("off").items())),
        allow=tuple(filter(None, map(str.strip, node.get("allow").texts()))),
        accept=tuple(filter(None, map(_acceptance, node.get("accept").items()))),
        dictionaries=tuple(filter(None, files)),
    )
    return settings, tuple(node.faults)


def _check_name(node: Node) -> str:
    name = node.text()
    if name and name not in CHECKS:
        node.complain(
            say('no check is called "{name}". {hint}', name=name, hint=choices_hint(name, CHECKS))
        )
    return name if name in CHECKS else ""


def _acceptance(node: Node) -> Acceptance | None:
    given = node.text_mapping(("check", "card", "field", "text"))
    card, field, text = (given.get(key, "").strip() for key in ("card", "field", "text"))
    if not (given.get("check") and (card or text)):
        node.complain(
            say("give a check with its card or text, as in {{check: spelling, card: Imp}}.")
        )
        return None
    check = _check_name(node.get("check"))
    return Acceptance(check, card, field, text, node.place) if check else None


def _any_of(words: Sequence[str]) -> re.Pattern[str] | None:
    longest_first = sorted(words, key=len, reverse=True)
    return re.compile("|".join(map(re.escape, longest_first)), re.IGNORECASE) if words else None


def _lies_within(finding: Finding, allowed: re.Pattern[str] | None) -> bool:
    """An allowed word must still be printable, so it silences nothing about a missing glyph."""
    if not (allowed and finding.passage) or finding.check in ("missing-glyph", "untranslated"):
        return False
    start, end = finding.span
    words = allowed.finditer(finding.passage.typed)
    return any(word.start() <= start < end <= word.end() for word in words)
