"""Messages in the user's language, for both commands.

A phrase file is `<language>.toml`, with one line for each phrase, so a translator needs no Python.
The generator's phrases stand in its code in English, which is also their key in the files here.
tools/phrases.py lists what a language's files lack.
"""

import locale
import os
import string
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent


class PhraseFormatter(string.Formatter):
    """Fills in a phrase as `str.format` does. `{count:card|cards}` chooses a word by number."""

    def format_field(self, value: Any, format_spec: str) -> str:
        one, bar, several = format_spec.partition("|")
        if bar:
            return one if value == 1 else several
        return format(value, format_spec)


def say(english: str, /, **values: object) -> str:
    """The phrase in the system's language, filled in. Users' text goes in `values` only."""
    template = read_phrases(FOLDER, system_language()).get(english) or english
    return PhraseFormatter().vformat(template, (), values)


def phrase(english: str) -> str:
    """Marks a constant for translation. It goes through `say` when it is shown."""
    return english


def listed(items: Iterable[str]) -> str:
    """`items` with the language's commas between them."""
    return say(", ").join(items)


def quoted(*texts: str) -> str:
    """`texts` listed, each in the language's quotation marks."""
    return listed(say('"{text}"', text=text) for text in texts)


def system_language() -> str:
    """The code of the system's language, such as "ja". It is "en" if that has no phrase file."""
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    try:
        name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    except ValueError:  # a locale that Python has no name for
        name = ""
    if name in ("C", "POSIX"):  # how a script asks for English, whatever LANGUAGE lists
        return "en"
    return _first_translated(*os.environ.get("LANGUAGE", "").split(":"), name)


@cache
def _first_translated(*locales: str) -> str:
    for name in locales:
        # Windows spells the language out, as in "Japanese_Japan".
        code = locale.normalize(name.replace("-", "_").split("_")[0]).split("_")[0].lower()
        if code == "en" or (code.isalpha() and (FOLDER / f"{code}.toml").is_file()):
            return code
    return "en"


@cache
def read_phrases(folder: Path, language: str) -> Mapping[str, Any]:
    """The phrase file of `language` in `folder`; empty if there is none."""
    path = folder / f"{language}.toml"
    if not path.is_file():
        return {}
    import tomllib

    return tomllib.loads(path.read_text(encoding="utf-8"))
