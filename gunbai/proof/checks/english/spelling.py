"""English words that are known to be misspelled, or that no dictionary has and none comes near."""

import re
from collections.abc import Iterator

from gunbai.phrases import say
from gunbai.proof.findings import Finding
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words import wordlists
from gunbai.proof.words.english import WORD, in_case_of, is_coinage, is_english
from gunbai.proof.words.english_model import english_models

_IN_BRACKETS = re.compile(r"[^\[\]]{0,30}\]")
_SPEECH = re.compile(r"[\"“”!?]|in['’]\W")


def misspellings(manuscript: Manuscript) -> Iterator[Finding]:
    """The listed ones have one reading, so that --fix may correct them."""
    misspelled = wordlists.pairs("en-misspellings")
    listed, named = manuscript.glossary_words, manuscript.name_words
    for passage, match in manuscript.find(WORD, "en"):
        typed = match[0].removesuffix("'s").removesuffix("’s")
        if (word := typed.lower()) in misspelled and word not in listed:
            # In square brackets it is a sign, which other files may know by this spelling.
            is_sign = bool(_IN_BRACKETS.match(passage.text, match.end()))
            is_running = passage.kind in ("text", "prose") and typed.islower()
            sure = is_running and not is_sign and word not in named
            span = (match.start(), match.start() + len(typed))
            right = in_case_of(typed, misspelled[word])
            yield passage.at(span, say("this is a common misspelling."), right, certain=sure)


def unknown_words(manuscript: Manuscript) -> Iterator[Finding]:
    """Speech and flavour text are full of them, and a word that is used twice is meant."""
    if not manuscript.english_sentences:
        return
    once = {word for word, uses in manuscript.english_uses.items() if uses == 1 and len(word) > 3}
    once -= manuscript.glossary_words | manuscript.name_words
    unknown = {word for word in once if not is_english(word) and _is_strange(word)}
    for passage in manuscript.written_in("en"):
        words = list(WORD.finditer(passage.text))
        strange = [word for word in words if word[0] in unknown]
        if len(strange) == 1 and passage.kind != "flavour" and not _SPEECH.search(passage.text):
            message = say("this is not in the dictionary.")
            yield passage.at(strange[0].span(), message, severity="note")


def _is_strange(word: str) -> bool:
    general, games, _ = english_models()
    return not (word in games or word in general or is_coinage(word))
