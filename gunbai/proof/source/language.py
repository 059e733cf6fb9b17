"""Which language a column or a text is in, where nobody has said."""

import re
from collections.abc import Iterable

from gunbai.proof.words import wordlists
from gunbai.proof.words.english import WORD, is_english
from gunbai.proof.words.scripts import KANJI

_KANA = re.compile("[ぁ-ゖァ-ヺｦ-ﾝ]")
_KANJI = re.compile(f"[{KANJI}]")
_SAMPLE = 20_000  # characters enough to tell
_ALIASES = {
    **dict.fromkeys(("jp", "jpn", "japanese", "日本語"), "ja"),
    **dict.fromkeys(("eng", "english", "英語"), "en"),
    **dict.fromkeys(("cn", "tw", "chinese", "中文", "中国語"), "zh"),
}
_CODES = re.compile("ja|en|zh|ko|fr|de|es|it|pt|nl|sv|da|fi|pl|cs|ru|uk|tr|th|vi|ar|he|el|hu|ro")
UNKNOWN = "und"


def base_language(code: str) -> str:
    """`en` for `en-GB`, and `ja` for `jp`."""
    base = re.split("[-_]", code.lower())[0]
    return _ALIASES.get(base, base)


def split_column(key: str, declared: Iterable[str]) -> tuple[str, str]:
    """A column's name without its language, and the language: `text_ja` is (`text`, `ja`)."""
    for code in declared:
        if key.endswith(suffix := "_" + code.lower().replace("-", "_")):
            return key.removesuffix(suffix), code
    parts = key.split("_")
    for code, rest in ((parts[-1], parts[:-1]), (parts[0], parts[1:])):
        if _CODES.fullmatch(language := base_language(code)):
            return "_".join(rest), language
    return key, ""


def guess_language(texts: Iterable[str]) -> str:
    """ja, en, zh, UNKNOWN for another language, or "" where the texts do not tell."""
    sample = "\n".join(texts)[:_SAMPLE]
    kana, kanji = len(_KANA.findall(sample)), len(_KANJI.findall(sample))
    if kana + kanji > len(WORD.findall(sample)):
        if 20 * kana > kanji:
            return "ja"
        return "zh" if 20 * sum(map(not_japanese, sample)) > kanji > 20 else ""
    return _latin_language(sample)


def latin_language(texts: Iterable[str]) -> str:
    """As `guess_language`, of the texts that hold no Japanese."""
    return guess_language(t for t in texts if not _KANA.search(t) and not _KANJI.search(t))


def language_of(text: str, usual: str, latin: str) -> str:
    """The language of one text among others that are in `usual`, or in `latin` if not Japanese."""
    kana, kanji = len(_KANA.findall(text)), len(_KANJI.findall(text))
    if not kana + kanji or (latin == "en" and len(WORD.findall(text)) > kana + kanji):
        return latin or ("ja" if usual == "ja" else "")
    return "ja" if kana or usual != "zh" else "zh"


def not_japanese(character: str) -> bool:
    """Whether it is a Chinese character that Japanese character sets leave out."""
    return bool(_KANJI.match(character)) and not character.encode("cp932", "ignore")


def _latin_language(sample: str) -> str:
    words = [word.lower() for word in re.findall(r"[^\W\d_]+(?:['’][^\W\d_]+)?", sample)]
    english = sum(word in wordlists.words("en-function-words") for word in words)
    foreign = sum(word in wordlists.words("other-function-words") for word in words)
    if foreign > max(english, 1) or 2 * sum(not word.isascii() for word in words) > len(words):
        return UNKNOWN
    long = [word for word in words if len(word) > 2]
    known = sum(map(is_english, long)) / max(len(long), 1)
    # In a few words, one typo is a large share.
    few = len(words) < 30 and not foreign and all(word.isascii() for word in words)
    if known >= 0.75 or (known >= 0.5 and (few or 8 * english > len(words))):
        return "en"
    return ""
