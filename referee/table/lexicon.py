"""Which words of the notation something typed may stand for."""

import re
from collections.abc import Collection, Iterable, Mapping

from referee.engine.grammar import Entry, Grammar
from referee.record.notation import folded
from referee.table.voice import Voice

# Japanese is typed without spaces, so a change of script ends a word too.
_WORD = re.compile(r"[!-+\--~]+|[^\x00-\x7f\s、。・]+|[\x00-\x08\x0e-\x1b\x7f]+")
_AFTER_A_SQUARE = re.compile(r"(?<=(?<![a-z])[a-d][1-6])(?=[a-z])")
_GAMES = {"hoisen": ("hoisen", "包囲戦", "1"), "senjo": ("senjo", "戦場", "2")}


def matching(typed: str, spellings: Mapping[str, Iterable[str]]) -> list[str]:
    """The keys with this very spelling, or else those with one that begins so."""
    exact = [word for word, known in spellings.items() if typed in known]
    return exact or [
        word for word, known in spellings.items() if any(one.startswith(typed) for one in known)
    ]


def game_named(typed: str) -> str | None:
    games = matching(folded(typed).strip(), _GAMES)
    return games[0] if len(games) == 1 else None


class Lexicon:
    def __init__(self, voice: Voice, grammar: Grammar) -> None:
        self.grammar = grammar
        self._idioms = voice.view.idioms
        self._others = {word: list(known) for word, known in voice.view.japanese.items()}
        self._spaced_names: list[str] = []  # as patterns
        for (card, _), name in voice.names.items():
            words = folded(name).split()
            self._others.setdefault(card, []).append("".join(words))
            if words[1:]:
                self._spaced_names.append(r"\s+".join(map(re.escape, words)))
        self._japanese = sorted(
            {one for known in self._others.values() for one in known if not one.isascii()},
            key=len,
            reverse=True,
        )

    def spellings(self, word: str) -> tuple[str, ...]:
        return (word, *self._others.get(word, ()))

    def meanings(self, typed: str, words: Collection[str]) -> list[str]:
        """Those of `words` that `typed` may be. A square is never shortened."""
        if typed in words:
            return [typed]
        return matching(typed, {word: self.spellings(word) for word in words if word.isalpha()})

    def is_exact(self, typed: str, word: str) -> bool:
        return typed in self.spellings(word)

    def begins_a_word(self, typed: str) -> bool:
        """Whether this could be the start of a verb, or of a bare answer."""
        forms = [
            form for verb, some in self.grammar.forms.items() if verb != "set" for form in some
        ]
        slots = {slot for form in forms for slot in (*form.fixed, *form.repeated)}
        return any(self.meanings(typed, self.grammar.words(slot)) for slot in (*slots, "set"))

    def split(self, text: str) -> Entry:
        """The words, of which "fierce general" is one and "b2b3" is two."""
        text = _AFTER_A_SQUARE.sub(" ", folded(text))
        for name in self._spaced_names:
            text = re.sub(rf"\b{name}\b", lambda found: "".join(found[0].split()), text)
        words = tuple(part for word in _WORD.findall(text) for part in self._parts(word))
        for said, meant in self._idioms.items():
            if words[: len(said)] == said:
                return meant + words[len(said) :] or words
        return words

    def _parts(self, run: str) -> list[str]:
        """配置歩兵 is two words, but 補給基地 is the start of one."""
        parts: list[str] = []
        rest = run
        while not any(known.startswith(rest) for known in self._japanese):
            first = next((known for known in self._japanese if rest.startswith(known)), None)
            if first is None or len(parts) > 20:
                return [run]
            parts.append(first)
            rest = rest[len(first) :]
        return [*parts, rest]
