"""Which words of the notation something typed may stand for, in any language."""

import re
from collections.abc import Collection, Iterable, Mapping
from collections.abc import Set as AbstractSet
from functools import cached_property

from referee.engine.grammar import Entry
from referee.engine.voice import Phrases
from referee.record.header import Header
from referee.record.notation import folded
from referee.table.voices import LANGUAGES, card_names, phrases_of, presenter_of

_WIDE = "\u2e80-\U0003ffff"
# Japanese is typed without spaces, so a change of script ends a word too.
_WORD = re.compile(rf"[^\s,{_WIDE}]+|(?:(?![\s、。・])[{_WIDE}])+")
_SQUARE = re.compile(r"(?<![a-z])[a-z][0-9]+(?=[a-z])")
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
    return text >= _WIDE[0]


class Lexicon:
    def __init__(self, header: Header) -> None:
        game = header.rules()
        folder, dealt = presenter_of(game).phrases, header.dealt is not None
        self.phrases: list[Phrases] = [phrases_of(folder, one, dealt) for one in LANGUAGES]
        self._squares = game.grammar.classes.get("SQUARE", ())
        names = [(card, name) for (card, _), name in card_names(header).items()]
        names += header.players.items()
        names += (
            (word, name)
            for phrases in self.phrases
            for word, known in phrases.words.items()
            for name in known
        )
        self._spellings: dict[str, dict[str, None]] = {}
        for word, name in names:
            self._spellings.setdefault(word, {word: None})[spelled(name)] = None
        # Other ways to say a word are not shortened, or "e" might be the start of "end turn".
        others = (
            one for file in self.phrases for known in file.words.values() for one in known[1:]
        )
        self._unshortened = {spelled(one) for one in others if not is_unspaced(one)}
        # The longest first, so that "end turn" is found before any shorter name in it.
        self._spaced = sorted({folded(n) for _, n in names if " " in n}, key=len, reverse=True)
        self._fillers = self._listed("fillers")
        self._toward = self._listed("toward")

    def _listed(self, setting: str) -> set[str]:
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
        text = _SQUARE.sub(lambda found: found[0] + " " * (found[0] in self._squares), text)
        for name in self._spaced:
            if name in text:
                text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "".join(name.split()), text)
        return tuple(part for run in self._runs(text) for part in self._parts(run) or (run,))

    def essentials(self, typed: Entry) -> Entry:
        """The words without particles and the like. Those that name where something goes are last.

        In a language that marks them so, they may have been said first.
        """
        marked = [spelled(word) in self._toward for word in (*typed[1:], "")]
        kept = [at for at, word in enumerate(typed) if spelled(word) not in self._fillers]
        return tuple(typed[at] for at in sorted(kept, key=marked.__getitem__))

    def _runs(self, text: str) -> Iterable[str]:
        for word in text.split():
            # A name may mix scripts.
            yield from [word] if spelled(word) in self._known else _WORD.findall(word)

    @cached_property
    def _known(self) -> set[str]:
        return {one for known in self._spellings.values() for one in known} | self._fillers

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
