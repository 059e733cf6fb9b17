"""Everything that is proofread together, and the words that it is known to use."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.cards import Card
from gunbai.cardset.game import Game
from gunbai.cardset.glossary import Term
from gunbai.proof.findings import Kind, Passage
from gunbai.proof.words import katakana
from gunbai.proof.words.english import WORD
from gunbai.proof.words.english_sentences import Written, sentences_in
from gunbai.proof.words.phrasing import Phrasing, Sentence


class Column(NamedTuple):
    name: str
    stem: str  # its field name without the language, which its translations share
    language: str  # the code in its name, if there is one
    kind: Kind
    cells: tuple[Passage, ...]  # one for each row, even an empty one


class Lexicon(NamedTuple):
    """What a glossary lends: its terms and, if it is a game's, that game's cards."""

    terms: tuple[Term, ...] = ()
    game: Game | None = None
    names: tuple[str, ...] = ()
    # For a language's code, whether a word is right by the user's Hunspell dictionary.
    dictionaries: Mapping[str, Callable[[str], bool]] = {}


@dataclass(frozen=True, eq=False)
class Manuscript:
    game: Game | None  # None for a rule text
    lists: tuple[tuple[Column, ...], ...]  # the columns of each card list
    wordings: tuple[Mapping[str, Passage], ...]  # rules, each in every language
    paragraphs: tuple[Passage, ...]
    lexicon: Lexicon
    encodings: Mapping[Path, str | None]  # of each list or rule text; None for a workbook

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        return tuple(column for columns in self.lists for column in columns)

    @cached_property
    def passages(self) -> tuple[Passage, ...]:
        """Everything that has words in it."""
        cells = (cell for column in self.columns if column.kind != "data" for cell in column.cells)
        rules = (passage for wording in self.wordings for passage in wording.values())
        return tuple(p for p in (*cells, *rules, *self.paragraphs) if p.text.strip())

    def written_in(self, *languages: str) -> list[Passage]:
        return [passage for passage in self.passages if passage.language in languages]

    def find(
        self, pattern: re.Pattern[str], *languages: str
    ) -> Iterator[tuple[Passage, re.Match[str]]]:
        """Every match in the passages of these languages, or in all passages."""
        for passage in self.written_in(*languages) if languages else self.passages:
            for match in pattern.finditer(passage.text):
                yield passage, match

    @cached_property
    def names(self) -> dict[str, Card | None]:
        """The cards' names, in every language. A lent name has no card here."""
        names: dict[str, Card | None] = dict.fromkeys(self.lexicon.names)
        return names | {p.text.strip(): p.card for p in self.passages if p.kind == "title"}

    @cached_property
    def terms(self) -> dict[str, None]:
        """The glossary's terms and the cards' names, in that order."""
        return dict.fromkeys((*(term.term for term in self.lexicon.terms), *self.names))

    @cached_property
    def glossary_words(self) -> frozenset[str]:
        """The words of the terms that are in Latin letters, in lower case."""
        return frozenset(WORD.findall(" ".join(term.term for term in self.lexicon.terms).lower()))

    @cached_property
    def name_words(self) -> frozenset[str]:
        """As `glossary_words`, of the cards' names."""
        return frozenset(WORD.findall(" ".join(self.names).lower()))

    @cached_property
    def names_with_digits(self) -> tuple[str, ...]:
        return tuple(term for term in self.terms if re.search("[０-９]", term))

    @cached_property
    def english_uses(self) -> Counter[str]:
        """In how many different passages each word stands, in lower case."""
        texts = {passage.text.lower() for passage in self.passages}
        return Counter(word for text in texts for word in set(WORD.findall(text)))

    @cached_property
    def english_capitalised(self) -> frozenset[str]:
        """In lower case, the words that have a capital in a title or inside a sentence."""
        inside = self.find(re.compile(r"(?<=[\w,] )[A-Z][a-z]+"), "en")
        return self.name_words.union(match[0].lower() for _, match in inside)

    @cached_property
    def english_sentences(self) -> dict[Sentence, list[tuple[Passage, Written]]]:
        """Each different sentence, and where it stands."""
        sentences: dict[Sentence, list[tuple[Passage, Written]]] = {}
        for passage in self.written_in("en"):
            for written in sentences_in(passage.text):
                sentences.setdefault(written.words, []).append((passage, written))
        return sentences

    @cached_property
    def english_phrasing(self) -> Phrasing:
        sentences = self.english_sentences.items()
        return Phrasing({words: len(copies) for words, copies in sentences})

    @cached_property
    def katakana_uses(self) -> Counter[str]:
        return Counter(match[0] for _, match in self.find(katakana.RUN, "ja"))

    @cached_property
    def katakana_terms(self) -> frozenset[str]:
        return frozenset(run for term in self.terms for run in katakana.RUN.findall(term))

    @cached_property
    def katakana_words(self) -> frozenset[str]:
        """The katakana words that are taken to be right: common ones, and those in terms."""
        return self.katakana_terms | frozenset(katakana.common_words())
