"""Dictionaries of languages other than English and Japanese."""

import warnings
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from gunbai.inputs.faults import Place, refusal
from gunbai.inputs.files import read_bytes
from gunbai.phrases import say

BUILT_IN = ("de", "es", "fr")
_MOST_MB = 50


@cache
def frequencies(language: str) -> Mapping[str, int]:
    """How common each word is, in lower case. It lacks many rarer words and forms."""
    if language not in BUILT_IN:
        return {}
    from spellchecker import SpellChecker

    known: dict[str, int] = SpellChecker(language).word_frequency.dictionary
    return known


def read_hunspell(path: Path) -> Callable[[str], bool]:
    """Whether a word is right, by a .dic file and the .aff file beside it."""
    from spylls.hunspell import Dictionary

    for suffix in (".dic", ".aff"):
        read_bytes(path.with_suffix(suffix), _MOST_MB)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # spylls leaves its files for Python to close
            dictionary = Dictionary.from_files(str(path.resolve().with_suffix("")))
    except Exception as error:  # it has no error of its own for a damaged file
        raise refusal(Place(path), say("this is not a Hunspell dictionary.")) from error
    return cache(dictionary.lookup)
