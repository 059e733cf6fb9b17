"""Japanese spelling, particles and style."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from gunbai.phrases import phrase, say
from gunbai.proof.findings import OBJECT, Finding, Passage
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.source.paragraphs import BULLET
from gunbai.proof.words import wordlists
from gunbai.proof.words.scripts import DIGITS, HIRAGANA, KANJI, KATAKANA

# Without a dictionary, a particle is known by what stands around it: the end of a noun before it,
# and after it either no hiragana or a word that is always written in hiragana.
_NOUN_END = (
    f"(?:[{KANJI}{KATAKANA}{DIGITS}A-Za-zＡ-Ｚ{OBJECT}」』】）》)]|[{KANJI}][きしちみりえけせめれ]"
    "|あなた|[こそど]れ|すべて|とき|たび|ため|こと|ごと|だけ|うち|ほか|よう|いずれか|[0-9１-９一二三]つ)"
)
_WORD_START = (
    f"(?:[^{HIRAGANA}]|$|[すあいな]る|し[たてなま]|され|よ[っるり]|な[っらりい]|でき|すべて|[こそど][のれ]"
    "|つき|つい|あなた|あっ|いず|さら|もう|ちょうど|お互|好き"
    "|すぐ|うち|のみ|ま[だたま]|かか|かわり|おい|わた|ひとつ|ふた|いっ|ため|とき|ほ[かう]|よう|つな)"
)
_DOUBLED = re.compile(
    f"を(?P<wo>を)|{_NOUN_END}(?P<one>[がにのはとでへも]|から|まで|より)(?P<again>(?P=one))(?={_WORD_START})"
)
_CLASHING = re.compile(
    f"{_NOUN_END}(を[がにはので]|[がにはで]を|が[はに]|はが)(?=[^{HIRAGANA}]|する)"
)
_TOO_PLAIN = phrase(
    "this sentence is plain (だ・する), but {count} of {all} are polite (です・ます)."
)
_TOO_POLITE = phrase(
    "this sentence is polite (です・ます), but {count} of {all} are plain (だ・する)."
)
_SPOKEN = re.compile("「[^「」]*」|『[^『』]*』|（[^（）]*）")
_POLITE = re.compile(
    "(?:(?<![覚冷励済醒悩澄])ます|です|ません|ました|でした|ましょう|でしょう|ください|下さい)(?=[。！!]|$)",
    re.MULTILINE,
)
_PLAIN = re.compile(
    f"[{KANJI}{HIRAGANA}](?:[うくぐすつぬぶむる]|[なよ良]い|[っいしれえ]た|だ)(?=[。！!])|[{KANJI}][うくぐすつぬぶむる](?=。)"
)


def misspellings(manuscript: Manuscript) -> Iterator[Finding]:
    everything = "\n".join(passage.text for passage in manuscript.written_in("ja"))
    for pattern, right, certain in _misspellings():
        if not pattern.search(everything):
            continue
        for passage, match in manuscript.find(pattern, "ja"):
            if not any(match[0] in term.term for term in manuscript.lexicon.terms):
                # A name or a line of dialogue may be misspelled on purpose.
                quoted = any(
                    q.start() < match.start() < q.end()
                    for q in _SPOKEN.finditer(passage.text)
                    if q[0][0] != "（"
                )
                sure = certain and passage.kind in ("text", "prose") and not quoted
                message = say("this is a common misspelling.")
                yield passage.at(match.span(), message, match.expand(right), certain=sure)


@cache
def _misspellings() -> list[tuple[re.Pattern[str], str, bool]]:
    return [
        (re.compile(wrong.replace("漢", f"[{KANJI}]")), right, bool(certain))
        for wrong, right, *certain in wordlists.rows("ja-misspellings")
    ]


def doubled_particles(manuscript: Manuscript) -> Iterator[Finding]:
    for passage, match in manuscript.find(_DOUBLED, "ja"):
        particle = match["wo"] or match["one"]
        span = (match.end() - 2 * len(particle), match.end())
        laughter = particle in "はへ" and not re.match(r"\w|、", passage.text[match.end() :][:1])
        if not laughter and not _is_a_word(passage.text, span):
            message = say("the particle {particle} is doubled.", particle=particle)
            yield passage.at(span, message, particle, "error", certain=particle == "を")
    for passage, match in manuscript.find(_CLASHING, "ja"):
        if not _is_a_word(passage.text, match.span(1)):
            yield passage.at(
                match.span(1), say("two particles stand where one belongs. Remove one.")
            )


def _is_a_word(text: str, span: tuple[int, int]) -> bool:
    around = text[max(span[0] - 1, 0) : span[1] + 2]
    return bool(
        re.search("ののし[るっらりれ]|太もも|ももの|鶏もも|[我わ]が[はに]|もも[肉色]", around)
    )


def mixed_style(manuscript: Manuscript) -> Iterator[Finding]:
    """Each column, and each file of rules, keeps to either です・ます or the plain style."""
    groups: dict[tuple[Path, str], list[tuple[bool, Passage, tuple[int, int]]]] = {}
    for passage in manuscript.written_in("ja"):
        # A polite text may well have its lists in the plain style.
        if passage.kind == "text" or (passage.kind == "prose" and not BULLET.match(passage.text)):
            group = (passage.place.file, passage.place.field if passage.card else "")
            groups.setdefault(group, []).extend(_endings(passage))
    for group, endings in groups.items():
        polite = sum(is_polite for is_polite, _, _ in endings)
        usual = 2 * polite > len(endings)
        count = polite if usual else len(endings) - polite
        message = say(_TOO_PLAIN if usual else _TOO_POLITE, count=count, all=len(endings))
        for is_polite, passage, span in endings:
            if is_polite != usual:
                yield passage.at(span, message).of_habit(group)


def _endings(passage: Passage) -> Iterator[tuple[bool, Passage, tuple[int, int]]]:
    text = _SPOKEN.sub(lambda spoken: OBJECT * len(spoken[0]), passage.text)
    polite = {match.end(): match.span() for match in _POLITE.finditer(text)}
    yield from ((True, passage, span) for span in polite.values())
    yield from ((False, passage, m.span()) for m in _PLAIN.finditer(text) if m.end() not in polite)
