"""From the evidence that a sentence has a slip to a finding.

Evidence is in nats: 0 is where a change is likely enough for a warning, and each 1 less is about
a third as likely. The weights were fitted on real slips and finished text, and then rounded.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gunbai.inputs.faults import Severity
from gunbai.proof.findings import Finding, Passage


class Suspicion(NamedTuple):
    evidence: float
    span: tuple[int, int]
    suggestion: str
    message: str

    def found_in(self, passage: Passage, offset: int = 0) -> Finding:
        severity: Severity = "warning" if self.evidence >= 0 else "note"
        span = (offset + self.span[0], offset + self.span[1])
        return passage.at(span, self.message, self.suggestion, severity)


def strongest(
    suspicions: Iterable[Suspicion], passage: Passage, for_a_note: float
) -> Iterator[Suspicion]:
    """The likeliest way to mend a sentence, if any is likely enough."""
    best = max(suspicions, default=None)
    # Rules repeat themselves less than cards do, so a faint suspicion there is seldom right.
    if best and best.evidence >= (0 if passage.kind == "prose" else for_a_note):
        yield best
