"""Which language a column or a text is in, where nobody has said."""

import re
from collections import Counter
from collections.abc import Iterable

from gunbai.proof.words import wordlists
from gunbai.proof.words.english import WORD, is_english
from gunbai.proof.words.scripts import KANJI

_KANA = re.compile("[ぁ-ゖァ-ヺｦ-ﾝ]")
_KANJI = re.compile(f"[{KANJI}]")
_HANGUL = re.compile("[가-힣]")
_CHINESE = re.compile("[的你妳們這張，對將擊體數點從與獲]")  # small words, and traditional forms
_SAMPLE = 20_000  # characters enough to tell
_ALIASES = {
    **dict.fromkeys(("jp", "jpn", "japanese", "日本語"), "ja"),
    **dict.fromkeys(("eng", "english", "英語"), "en"),
    **dict.fromkeys(("cn", "tw", "chinese", "中文", "中国語"), "zh"),
    **dict.fromkeys(("kr", "korean", "한국어", "韓国語"), "ko"),
    **dict.fromkeys(("german", "deutsch"), "de"),
    **dict.fromkeys(("french", "français"), "fr"),
    **dict.fromkeys(("spanish", "español"), "es"),
}
_CODES = re.compile("ja|en|zh|ko|fr|de|es|it|pt|nl|sv|da|fi|pl|cs|ru|uk|tr|th|vi|ar|he|el|hu|ro")
UNKNOWN = "und"


def base_language(code: str) -> str:
    """`en` for `en-GB`, and `ja` for `jp`."""
    base = re.split("[-_]", code.lower())[0]
    return _ALIASES.get(base, base)


def is_language(code: str) -> bool:
    return bool(_CODES.fullmatch(base_language(code)))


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
    """A language's code, UNKNOWN for another language, or "" where the texts do not tell."""
    sample = "\n".join(texts)[:_SAMPLE]
    kana, kanji = len(_KANA.findall(sample)), len(_KANJI.findall(sample))
    if len(_HANGUL.findall(sample)) > max(kana, len(WORD.findall(sample)) // 2):
        return "ko"
    if kana + kanji > len(WORD.findall(sample)):
        if 20 * kana > kanji:
            return "ja"
        chinese = sum(map(not_japanese, sample)) + len(_CHINESE.findall(sample))
        return "zh" if 25 * chinese > kanji > 8 else ""
    return _latin_language(sample)


def latin_language(texts: Iterable[str]) -> str:
    """As `guess_language`, of the texts that hold no Japanese, Chinese or Korean."""
    return guess_language(
        t for t in texts if not any(each.search(t) for each in (_KANA, _KANJI, _HANGUL))
    )


def language_of(text: str, usual: str, latin: str) -> str:
    """The language of one text among others that are in `usual`, or in `latin` if not Japanese."""
    kana, kanji = len(_KANA.findall(text)), len(_KANJI.findall(text))
    if len(_HANGUL.findall(text)) > kana:
        return "ko"
    if not kana + kanji or (latin == "en" and len(WORD.findall(text)) > kana + kanji):
        return latin or ("ja" if usual == "ja" else "")
    return usual if usual in ("zh", "ko") and 5 * kana <= kanji else "ja"


def not_japanese(character: str) -> bool:
    """Whether it is a Chinese character that Japanese character sets leave out."""
    return bool(_KANJI.match(character)) and not character.encode("cp932", "ignore")


def _latin_language(sample: str) -> str:
    words = [word.lower() for word in re.findall(r"[^\W\d_]+(?:['’][^\W\d_]+)?", sample)]
    english = sum(word in wordlists.words("en-function-words") for word in words)
    votes: Counter[str] = Counter()
    for code, *small in wordlists.rows("other-function-words"):
        votes[code] += sum(word in small for word in words)
    ((likeliest, foreign),) = votes.most_common(1)
    if foreign > max(english, 1) or 2 * sum(not word.isascii() for word in words) > len(words):
        return likeliest if foreign > 1 else UNKNOWN
    long = [word for word in words if len(word) > 2]
    known = sum(map(is_english, long)) / max(len(long), 1)
    # In a few words, one typo is a large share.
    few = len(words) < 30 and not foreign and all(word.isascii() for word in words)
    if known >= 0.75 or (known >= 0.5 and (few or 8 * english > len(words))):
        return "en"
    return ""
