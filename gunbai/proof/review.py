"""One source, proofread."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.game import Game
from gunbai.cardset.table import ReadOptions
from gunbai.layout.deck import Look
from gunbai.layout.decks import Progress, SetDeck, no_progress
from gunbai.proof.checks.print.typeset import print_findings, typeset_all
from gunbai.proof.checks.registry import TEXT_CHECKS
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.habits import folded
from gunbai.proof.settings import Settings, read_settings
from gunbai.proof.source.load import game_manuscript, read_manuscript, with_dictionaries
from gunbai.proof.source.manuscript import Lexicon, Manuscript

_SEVERITIES = ("error", "warning", "note")
# These are about a cell as a whole, or a mark between words, whatever else is wrong there.
_NEVER_REPEATS = frozenset(
    ("duplicate-id", "same-name", "empty-cell", "untranslated", "icon-mismatch", "final-stop")
) | {"number-mismatch", "total", "mixed-style"}


class Review(NamedTuple):
    manuscript: Manuscript
    decks: tuple[SetDeck, ...]  # one for each component and language; none for a rule text
    findings: tuple[Finding, ...]  # by file and line


def review(
    source: Path | Game,
    options: ReadOptions,
    look: Look,
    lent: Lexicon,
    progress: Progress = no_progress,
) -> Review:
    """Raises InputError if the source cannot be read at all."""
    if isinstance(source, Game):
        manuscript, of_source = game_manuscript(source, lent)
    else:
        manuscript, of_source = read_manuscript(source, options, lent)
    game = manuscript.game
    settings, of_settings = read_settings(game) if game else (Settings(), ())
    manuscript = with_dictionaries(manuscript, settings.dictionaries)
    findings = list(text_findings(manuscript, settings.off))
    decks, of_print = typeset_all(game, look, progress) if game else ((), [])
    findings += print_findings(decks, manuscript, findings)
    findings += map(Finding.of, dict.fromkeys((*of_source, *of_settings, *of_print)))
    return Review(manuscript, decks, _reported(findings, settings))


def wording_findings(game: Game) -> tuple[Finding, ...]:
    """What the text checks find, by file and line. Nothing is typeset."""
    settings, _ = read_settings(game)
    manuscript, _ = game_manuscript(game, Lexicon())
    manuscript = with_dictionaries(manuscript, settings.dictionaries)
    findings = _reported(list(text_findings(manuscript, settings.off)), settings)
    return tuple(finding for finding in findings if finding.passage)


def _reported(findings: list[Finding], settings: Settings) -> tuple[Finding, ...]:
    heard = sorted(settings.heard(findings), key=_in_order)
    return tuple(sorted(folded(heard), key=_in_order))


def text_findings(manuscript: Manuscript, off: Collection[str] = ()) -> Iterator[Finding]:
    """What the checks find, with each stretch of words objected to once."""
    taken: dict[Passage | None, dict[int, str]] = {}
    for name, check in TEXT_CHECKS.items():
        for finding in () if name in off else check(manuscript):
            if name not in _NEVER_REPEATS:
                marked, positions = taken.setdefault(finding.passage, {}), range(*finding.span)
                earlier = {marked[position] for position in positions if position in marked}
                if earlier - {"note"} or finding.severity in earlier:
                    continue
                marked.update(dict.fromkeys(positions, finding.severity))
            yield finding._replace(check=name)


def _in_order(finding: Finding) -> tuple[object, ...]:
    place = finding.place
    severity = _SEVERITIES.index(finding.severity)
    return (
        str(place.file),
        place.sheet,
        place.line or 0,
        place.field,
        finding.span,
        severity,
        finding.message,
    )
