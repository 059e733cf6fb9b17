"""One source, proofread."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.table import ReadOptions
from gunbai.inputs.faults import Fault
from gunbai.layout.deck import Look
from gunbai.proof.checks.print.typeset import Progress, SetDeck, print_findings, set_decks
from gunbai.proof.checks.registry import TEXT_CHECKS
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.settings import Settings, read_settings
from gunbai.proof.source.load import read_manuscript
from gunbai.proof.source.manuscript import Lexicon, Manuscript

_SEVERITIES = ("error", "warning", "note")
# These are about a cell as a whole, or a mark between words, whatever else is wrong there.
_NEVER_REPEATS = frozenset(
    ("duplicate-id", "same-name", "empty-cell", "untranslated", "icon-mismatch", "final-stop")
) | {"number-mismatch", "total", "mixed-style"}


class Review(NamedTuple):
    manuscript: Manuscript
    decks: tuple[SetDeck, ...]  # one for each language; none for a rule text
    findings: tuple[Finding, ...]  # by file and line


def review(
    source: Path,
    options: ReadOptions,
    look: Look,
    lent: Lexicon,
    progress: Progress = lambda cards, _: cards,
) -> Review:
    """Raises InputError if the source cannot be read at all."""
    faults: list[Fault] = []
    manuscript = read_manuscript(source, options, lent, faults)
    game = manuscript.game
    settings = read_settings(game.settings.get("proof")) if game else Settings()
    findings = list(text_findings(manuscript, settings.off))
    decks = set_decks(game, look, faults, progress) if game else ()
    findings += print_findings(decks, manuscript, findings)
    findings += map(Finding.of, dict.fromkeys(faults))
    return Review(manuscript, decks, tuple(sorted(settings.heard(findings), key=_in_order)))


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
    return (str(place.file), place.line or 0, place.field, finding.span, severity, finding.message)
