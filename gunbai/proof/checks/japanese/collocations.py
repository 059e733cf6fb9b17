"""A verb in the kanji of another that sounds the same, where its noun shows which is meant."""

import re
from collections.abc import Iterator
from functools import cache

from gunbai.phrases import say
from gunbai.proof.findings import Finding
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words.japanese_model import japanese_model
from gunbai.proof.words.japanese_phrases import collocations
from gunbai.proof.words.scripts import DIGITS, HIRAGANA, KANJI, KATAKANA

_COUNT = f"(?:[{DIGITS}一二三]+[つ枚個体回点人]?)?"


def wrong_verbs(manuscript: Manuscript) -> Iterator[Finding]:
    """夜が開ける for 夜が明ける."""
    for passage, match in manuscript.find(_noun_and_verb(), "ja"):
        noun, start = match["noun"], match.start("verb")
        for group in collocations():
            typed = next((stem for stem in group if passage.text.startswith(stem, start)), None)
            if not typed or noun.endswith(group[typed]):
                continue
            ending = passage.text[start + len(typed) :][:3]
            for meant, nouns in group.items():
                if noun.endswith(nouns) and _sound_alike(typed, meant, ending):
                    message = say("this sounds like a likelier word. Check the conversion.")
                    # The last kanji of a longer noun says less: 手 in 相手.
                    sure = noun in nouns or noun.endswith(tuple(n for n in nouns if len(n) > 1))
                    span = (start, start + len(typed) + 1)
                    yield passage.at(
                        span, message, meant + ending[0], "warning" if sure else "note"
                    )
                    break


@cache
def _noun_and_verb() -> re.Pattern[str]:
    firsts = "".join(stem[0] for group in collocations() for stem in group)
    return re.compile(
        f"(?P<noun>[{KANJI}{KATAKANA}]{{1,10}}[いきけみりめ]?)[をがに]{_COUNT}"
        f"(?=(?P<verb>[{firsts}])[{HIRAGANA}])"
    )


def _sound_alike(typed: str, meant: str, ending: str) -> bool:
    """With the kana that follow: 読んだ sounds like 呼んだ, but 読む not like 呼ぶ."""
    readings = japanese_model().readings
    endings = (ending[:length] for length in range(len(ending) + 1))
    return any(
        {*readings(typed + kana)} & {*readings(meant + kana)}
        for kana in endings
        if len(typed + kana) > 1
    )
