"""How text becomes a word of an entry."""

import re
import unicodedata

# What the lines of a record's header begin with, and so no entry can.
HEADER_WORDS = (
    *("gunbai", "game", "rule", "new", "card", "name", "seats", "row"),
    *("player", "series", "against", "chosen"),
)
LANGUAGES = ("en", "ja")  # that cards have names in
_PLAIN = re.compile(r"[a-z0-9]+")
_BETWEEN_WORDS = re.compile(r"[\s!-,./:-@\[-^`{-~、。・]+")


def as_word(text: str) -> str:
    """The text "Night Heron" is "night-heron"."""
    if _PLAIN.fullmatch(text):
        return text
    plain = unicodedata.normalize("NFKC", text).casefold()
    return "-".join(filter(None, _BETWEEN_WORDS.split(plain)))
