"""How a column's name says which language it is in: `name_ja`, or `Name (JP)`."""

import re
from collections.abc import Iterable

from gunbai.cardset.headings import field_key

# A language's code ends up in file names, so it has a strict form.
LANGUAGE_CODE = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}")
_COMMON = "ja en zh ko fr de es it pt nl sv da fi pl cs ru uk tr el hu ro"
_ALSO_WRITTEN = {"ja": ("jp", "jpn", "japanese", "日本語"), "en": ("eng", "english", "英語")}


def stem(key: str, language: str) -> str | None:
    """A field's name without its language, if it ends in that language."""
    for ending in (field_key(language), *_ALSO_WRITTEN.get(language, ())) if language else ():
        if key.endswith(f"_{ending}"):
            return key.removesuffix(f"_{ending}")
    return None


def implied_languages(columns: Iterable[str]) -> tuple[str, ...]:
    """The languages of the first column that stands in two or more."""
    by_stem: dict[str, list[str]] = {}
    for key in map(field_key, columns):
        for language in _COMMON.split():
            if name := stem(key, language):
                by_stem.setdefault(name, []).append(language)
    found = (tuple(dict.fromkeys(languages)) for languages in by_stem.values())
    return next((languages for languages in found if len(languages) > 1), ())
