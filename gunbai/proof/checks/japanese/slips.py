"""Japanese clauses that one small change would make far likelier, to the deck and the language."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from gunbai.phrases import phrase, say
from gunbai.proof.checks.general.evidence import Suspicion, strongest
from gunbai.proof.checks.japanese.mends import mended
from gunbai.proof.checks.japanese.mistypings import Change, changes_at
from gunbai.proof.checks.japanese.weighing import FAMILIES, Deck, Setting, evidence_for
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words.japanese_clauses import CLAUSE, Clause, analysed
from gunbai.proof.words.japanese_grammar import japanese_grammar
from gunbai.proof.words.scripts import DIGITS, JAPANESE

_MESSAGES = {
    "kana": phrase("these kana do not join up. A key may have slipped."),
    "kanji": phrase("this sounds like a likelier word. Check the conversion."),
    "particle": phrase("a particle seems to be wrong or missing here."),
}
_WORD = re.compile(f"[{JAPANESE}{DIGITS}]")
_SPEECH = re.compile("[…～〜！？!?]|[ぁ-ゖ]ー|[ねよぞぜわなさ][。」]|[ぁぃぅぇぉ]")
_FOR_A_NOTE = -1.5


def japanese_slips(manuscript: Manuscript) -> Iterator[Finding]:
    places: dict[str, list[tuple[Passage, int]]] = {}
    for passage, match in manuscript.find(CLAUSE, "ja"):
        if passage.kind not in ("title", "label") and unicodedata.is_normalized("NFC", match[0]):
            places.setdefault(match[0], []).append((passage, match.start()))
    if not places:
        return
    characters = Counter(character for text in places for character in set(text))
    deck = Deck(manuscript.japanese_phrasing, characters, "\n".join(manuscript.terms))
    for text, copies in places.items():
        clause, passage = analysed(text), copies[0][0]
        # Speech bends the language on purpose, and what stands twice has been read twice.
        spoken = passage.kind == "flavour" or bool(_SPEECH.search(passage.text))
        doubt = 0.7 * min(len(copies) - 1, 3)
        with deck.phrasing.without(clause.counted):
            found = _suspicions(clause, deck, spoken)
            heard = (each._replace(evidence=each.evidence - doubt) for each in found)
            best = list(strongest(heard, passage, _FOR_A_NOTE))
        yield from (each.found_in(*place) for each in best for place in copies)


def _suspicions(clause: Clause, deck: Deck, spoken: bool) -> Iterator[Suspicion]:
    known = [deck.phrasing.uses(*pair) > 0 for pair in pairwise(clause.counted)]
    joints = japanese_grammar().joints(clause.words)
    setting = Setting(deck, spoken, familiar=sum(known) / len(known))
    tried = set()
    for at, word in enumerate(clause.words[:-1]):
        if (known[at] and known[at + 1]) or not _WORD.match(word.text):
            continue
        for change in changes_at(clause, at, joints, deck.phrasing):
            mend = change not in tried and mended(clause, at, change, deck.phrasing)
            tried.add(change)
            if mend and (evidence := evidence_for(mend, setting)) >= _FOR_A_NOTE:
                suspicion = _suspicion(clause, change, evidence)
                typed = clause.text[slice(*suspicion.span)]
                if len(typed) < 2 or typed not in deck.names:
                    yield suspicion


def _suspicion(clause: Clause, change: Change, evidence: float) -> Suspicion:
    """It covers whole words, and a kana's neighbours, since one kana is hard to see."""
    text, starts = clause.text, clause.starts
    margin = FAMILIES[change.kind] != "kanji"
    start = starts[max(bisect_right(starts, change.start - margin) - 1, 0)]
    end = starts[min(bisect_left(starts, change.end + margin), len(starts) - 1)]
    suggestion = text[start : change.start] + change.new + text[change.end : end]
    return Suspicion(evidence, (start, end), suggestion, say(_MESSAGES[FAMILIES[change.kind]]))
