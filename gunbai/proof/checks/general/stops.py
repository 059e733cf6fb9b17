"""A sentence without its final stop, where the other cards have one."""

import re
from collections.abc import Iterator

from gunbai.phrases import say
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words.scripts import HIRAGANA, JAPANESE

_STOP = re.compile(r"[.。．!?！？…‥♪—―〜～][\s)）」』】\]\"”’'»*_\ufffc]*$")
_ATTRIBUTION = re.compile(
    r"[.。!?…][\"”’']\s*\S[^.。]*$|[.。!?！？…」』\"”]\s*(?:[—―–─－~]|-+|ー+)|^\s*[-•・—―–─~～ー]"
    r"|[\"”] [A-Z][^.]*$|\s[-—–]\s?[A-Z][^.]*$"
    r"|[」』]\s*[^\sぁ-ん。、][^。、]{0,20}$|[」』:：)）】\]]$"
)
_JAPANESE_ENDING = re.compile("[うくぐすつぬぶむるいただん]$|[、，,]$")
_HABIT = 0.65  # the share of a column that makes something its rule


def final_stops(manuscript: Manuscript) -> Iterator[Finding]:
    for column in manuscript.columns:
        cells = [c for c in column.cells if c.text.strip() and c.kind in ("text", "flavour")]
        # Speech in quotation marks has habits of its own.
        quoted = [cell for cell in cells if re.fullmatch(r'["“][^"“”]*["”]', cell.text.strip())]
        plain = [cell for cell in cells if not cell.text.rstrip().endswith(('"', "”"))]
        for alike in (plain, quoted):
            yield from _without_stop(alike)


def _without_stop(cells: list[Passage]) -> Iterator[Finding]:
    stopped = sum(bool(_STOP.search(cell.text)) for cell in cells)
    bare = [cell for cell in cells if not _STOP.search(cell.text) and _is_sentence(cell)]
    for cell in bare if stopped >= max(_HABIT * (stopped + len(bare)), 2) else ():
        stop = "。" if cell.language in ("ja", "zh") else "."
        end = len(cell.text.rstrip().rstrip('"”'))
        last = cell.text[:end].split()[-1][-20 if stop == "." else -4 :]
        message = say("the final stop is missing. {count} other cards have one.", count=stopped)
        found = cell.at((end - len(last), end), message, last.rstrip(",、") + stop)
        yield found.of_habit(cell.place.file, cell.place.field)


def _is_sentence(cell: Passage) -> bool:
    """Whether its last line is one, and not a keyword, a list's item or a quotation's source."""
    *earlier, line = cell.text.strip().split("\n")
    after_quotation = earlier and earlier[-1].rstrip().endswith(('"', "”", "」"))
    if _ATTRIBUTION.search(line) or after_quotation:
        return False
    last = re.split(r"(?<=[.!?])\s|。", line)[-1].strip('"“”')
    if cell.language == "zh":
        return bool(re.search("[，的]", last))
    if re.search(f"[{JAPANESE}]", last):
        has_particle = re.search(f"[をがにはで].*[{HIRAGANA}、]|[をが].{{2,}}", last)
        return len(last) > 3 and bool(
            has_particle and (_JAPANESE_ENDING.search(last) or not earlier)
        )
    phrases = [re.findall(r"[^\s+]+", phrase) for phrase in last.split(",")]
    small = sum(word.islower() for phrase in phrases for word in phrase)
    is_title = 2 * small < sum(map(len, phrases)) - 2 or (not small and cell.language == "en")
    return max(map(len, phrases)) >= 3 and not is_title and not re.match(r"[+\-\ufffc]", last)
