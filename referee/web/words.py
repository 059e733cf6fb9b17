"""The page's own words: the [web] section of the phrase files."""

from gunbai.phrases import read_phrases
from referee.table.voices import ENGLISH, SHARED_PHRASES


def page_words(language: str) -> dict[str, str]:
    fallback, own = (read_phrases(SHARED_PHRASES, code) for code in (ENGLISH, language))
    return {**fallback["web"], **own.get("web", {})}
