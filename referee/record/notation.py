"""From a line of text to its words, and from words to an entry."""

import re
import unicodedata

from referee.engine.core import RefusalError
from referee.engine.grammar import Entry, Form, Grammar

_COMMENT = re.compile("[#＃]")
# Zero-width characters come along when a record is copied out of a message.
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"))
# Word processors and Japanese keyboards have their own ideas of a hyphen.
_DASH = re.compile(r"(?<=[a-z0-9])[\u2010-\u2015\u2212ー](?=[a-z])")


def split_comment(line: str) -> tuple[str, str]:
    """What a line says, and its comment with the `#`."""
    found = _COMMENT.search(line)
    return (line[: found.start()], line[found.start() :]) if found else (line, "")


def folded(text: str) -> str:
    """`text` without the differences of case and width, which never mean anything."""
    if text.isascii():
        return text.lower()
    return _DASH.sub("-", unicodedata.normalize("NFKC", text.translate(_INVISIBLE)).casefold())


def words_of(line: str) -> Entry:
    return tuple(folded(split_comment(line)[0]).split())


def entry_of(grammar: Grammar, words: Entry) -> Entry:
    """The canonical entry. Raises RefusalError at the first word that does not fit."""
    if grammar.accepts(words):
        return grammar.canonical(words)
    forms = grammar.forms.get(words[0], ())
    if not forms:
        raise RefusalError(None, "unknown-verb", word=words[0], choices=tuple(grammar.forms))
    for index, word in enumerate(words):
        fitting = tuple(form for form in forms if grammar.fits(form.slot(index), word))
        if not fitting:
            raise _misfit(grammar, forms, index, word)
        forms = fitting
    raise _misfit(grammar, forms, len(words), None)


def usages(grammar: Grammar, verb: str) -> tuple[str, ...]:
    """How the entries with this verb are written."""
    return tuple(_usage(grammar, form) for form in grammar.forms[verb])


def _usage(grammar: Grammar, form: Form) -> str:
    """A slot that has only two words is spelled out."""
    slots = (*form.fixed, *form.repeated, *(["[...]"] if form.repeated else []))
    return " ".join("|".join(two) if len(two := grammar.words(s)) == 2 else s for s in slots)


def _misfit(
    grammar: Grammar, forms: tuple[Form, ...], index: int, word: str | None
) -> RefusalError:
    slots = dict.fromkeys(slot for form in forms if (slot := form.slot(index)))
    reason = "word-missing" if word is None else "word-wrong" if slots else "word-extra"
    return RefusalError(
        forms[0].rule,
        reason,
        word=word,
        usages=tuple(_usage(grammar, form) for form in forms),
        choices=tuple(choice for slot in slots for choice in grammar.words(slot)),
    )
