"""Which words of the notation something typed may stand for, in any language."""

import re
from collections.abc import Collection, Iterable, Mapping
from collections.abc import Set as AbstractSet
from functools import cached_property
from itertools import groupby

from referee.engine.grammar import Entry
from referee.engine.voice import Phrases
from referee.record.header import Header
from referee.record.notation import folded
from referee.table.voices import LANGUAGES, card_names, phrases_of, presenter_of

_FIRST_UNSPACED = "\u2e80"  # where the Chinese and Japanese scripts begin
_PUNCTUATION = str.maketrans(dict.fromkeys(",.!、。・", " "))
_SQUARE = re.compile(r"(?<![a-z])[a-z][0-9]+(?=[a-z])")
_JOINED_SQUARES = re.compile(r"[a-z][0-9]+(?:-[a-z][0-9]+)+")
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_LONGEST_RUN = 120


def spelled(text: str) -> str:
    """`text` as spellings are compared: folded, without spaces, and in one kind of kana."""
    return "".join(folded(text).split()).translate(_HIRAGANA)


def matching(typed: str, spellings: Mapping[str, Collection[str]]) -> list[str]:
    """The keys with this very spelling, or else those with one that begins so."""
    typed = spelled(typed)
    exact = [word for word, known in spellings.items() if typed in known]
    return exact or [
        word for word, known in spellings.items() if any(one.startswith(typed) for one in known)
    ]


def is_unspaced(text: str) -> bool:
    """Whether it begins in a script that is written without spaces."""
    return text >= _FIRST_UNSPACED


class Lexicon:
    """It reads no phrase file until it must, since an entry typed in full needs none."""

    def __init__(self, header: Header) -> None:
        self._header, self._game = header, header.rules()

    @cached_property
    def phrases(self) -> list[Phrases]:
        """One for each language."""
        folder, dealt = presenter_of(self._game).phrases, self._header.dealt is not None
        return [phrases_of(folder, language, dealt) for language in LANGUAGES]

    @cached_property
    def _names(self) -> list[tuple[str, str]]:
        """Each word of the notation, with something that it may be called."""
        names = [(card, name) for (card, _), name in card_names(self._header).items()]
        names += self._header.players.items()
        for file in self.phrases:
            names += ((word, name) for word, known in file.words.items() for name in known)
        return names

    @cached_property
    def _spellings(self) -> dict[str, dict[str, None]]:
        spellings: dict[str, dict[str, None]] = {}
        for word, name in self._names:
            spellings.setdefault(word, {word: None})[spelled(name)] = None
        return spellings

    @cached_property
    def _unshortened(self) -> set[str]:
        """Other ways to say a word are typed in full, or "e" might be the start of "end turn"."""
        lists = [known for file in self.phrases for known in file.words.values()]
        return {spelled(one) for known in lists for one in known[1:] if not is_unspaced(one)}

    @cached_property
    def _spaced(self) -> list[str]:
        """The names of several words, the longest first."""
        spaced = {folded(name) for _, name in self._names if " " in name}
        return sorted(spaced, key=len, reverse=True)

    @cached_property
    def _fillers(self) -> set[str]:
        return self.listed("fillers")

    def listed(self, setting: str) -> set[str]:
        """The words of one list in the [language] section, in every language."""
        return {spelled(word) for phrases in self.phrases for word in phrases.language[setting]}

    def spellings(self, word: str) -> AbstractSet[str]:
        return self._spellings.get(word, {word: None}).keys()

    def meanings(self, typed: str, words: Collection[str]) -> list[str]:
        """Those of `words` that `typed` may be. A square or a number is never shortened."""
        if typed in words:
            return [typed]
        named = (word for word in words if word in self._spellings or _is_a_name(word))
        barred = self._unshortened - {spelled(typed)}
        return matching(typed, {word: {word, *(self.spellings(word) - barred)} for word in named})

    def is_exact(self, typed: str, word: str) -> bool:
        return spelled(typed) in self.spellings(word)

    def split(self, text: str) -> Entry:
        """The words, of which "fierce general" is one and "b2b3" is two."""
        text = " ".join(folded(text).split())
        squares = self._game.grammar.classes.get("SQUARE", ())
        text = _SQUARE.sub(lambda found: found[0] + " " * (found[0] in squares), text)
        for name in self._spaced:
            if name in text:
                text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "".join(name.split()), text)
        text = _JOINED_SQUARES.sub(self._apart, text)
        return tuple(part for run in self._runs(text) for part in self._parts(run) or (run,))

    def _apart(self, found: re.Match[str]) -> str:
        """Squares with hyphens between them, unless the notation has that as one word."""
        grammar, squares = self._game.grammar, found[0].split("-")
        are_squares = all(square in grammar.classes.get("SQUARE", ()) for square in squares)
        return " ".join(squares) if are_squares and not grammar.has_word(found[0]) else found[0]

    def essentials(self, typed: Entry) -> Entry:
        """The words without particles and the like. Those that name where something goes are last.

        In a language that marks them so, they may have been said first.
        """
        toward = self.listed("toward")
        marked = [spelled(word) in toward for word in (*typed[1:], "")]
        kept = [at for at, word in enumerate(typed) if spelled(word) not in self._fillers]
        return tuple(typed[at] for at in sorted(kept, key=marked.__getitem__))

    def _runs(self, text: str) -> Iterable[str]:
        """Japanese is typed without spaces, so a change of script ends a word, but not a name."""
        for word in text.split():
            if spelled(word) in self._known:
                yield word
                continue
            for piece in word.translate(_PUNCTUATION).split():
                yield from ("".join(run) for _, run in groupby(piece, is_unspaced))

    @cached_property
    def _known(self) -> set[str]:
        named = {one for known in self._spellings.values() for one in known}
        return named | self._fillers | self.listed("joining")

    @cached_property
    def _unspaced(self) -> list[str]:
        return sorted(filter(is_unspaced, self._known), key=len, reverse=True)

    def _parts(self, run: str) -> Entry:
        """配置歩兵 is two words, but 補給基地 is the start of one. Empty if it is not all words."""
        if not is_unspaced(run) or len(run) > _LONGEST_RUN:
            return ()
        kana = run.translate(_HIRAGANA)
        tails: dict[int, Entry] = {}  # how the run divides from each place on, if it does
        for at in reversed(range(len(run))):
            if any(known.startswith(kana[at:]) for known in self._unspaced):
                tails[at] = (run[at:],)
                continue
            ends = (at + len(known) for known in self._unspaced if kana.startswith(known, at))
            if end := next((end for end in ends if end in tails), None):
                tails[at] = (run[at:end], *tails[end])
        return tails.get(0, ())


def _is_a_name(word: str) -> bool:
    return not any(map(str.isdigit, word))
