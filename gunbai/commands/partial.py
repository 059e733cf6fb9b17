"""The two ways in which `gunbai build` prints some cards and not the whole kit."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from gunbai.cardset.table import ReadOptions
from gunbai.inputs.faults import Fault, Place, choices_hint
from gunbai.layout.deck import Deck, SetCard
from gunbai.press.kit import Part, cards_part, part_path
from gunbai.press.sheets import Printing
from gunbai.revisions.earlier import earlier_game
from gunbai.revisions.reprints import cards_called, names_of, update


class Changes:
    """--changed-since. `news` gathers what the user should do with the box."""

    def __init__(self, ref: str, out: Path, read: ReadOptions, printing: Printing) -> None:
        self._ref, self._out, self._read, self._printing = ref, out, read, printing
        self.news: list[str] = []
        self.faults: list[Fault] = []

    def parts(self, source: Path, deck: Deck, cards: Sequence[SetCard]) -> list[Part]:
        with earlier_game(self._ref, source, deck.game, self._read) as earlier:
            found = update(earlier, deck, cards, with_backs=self._printing.backs != "none")
        self.faults += found.faults
        game = f"{deck.game.name} {deck.language}".strip()
        if found.put_in or found.take_out:
            self.news.append(f"{game}, since {self._ref}:")
            self.news += _listed("Take out of the box", found.take_out)
            self.news += _listed("Print and put in", found.put_in)
        else:
            self.news.append(f"{game}: no card looks different since {self._ref}.")
        if found.copies:
            return [cards_part("changes", deck, found.copies, self._printing)]
        if (stale := part_path(self._out, deck.game, "changes", deck.language)).exists():
            self.news.append(f"Nothing to print: {stale} is from an earlier run.")
        return []


class Reprints:
    """--only. A name need only be in one of the games, so `faults` waits for all of them."""

    def __init__(self, names: Sequence[str], printing: Printing) -> None:
        self._names, self._printing = names, printing
        self._unknown = dict.fromkeys(names)
        self._decks: list[Deck] = []
        self.news: list[str] = []

    def parts(self, _: Path, deck: Deck, cards: Sequence[SetCard]) -> list[Part]:
        self._decks.append(deck)
        copies = []
        for name in self._names:
            if called := cards_called(name, deck, cards):
                self._unknown.pop(name, None)
                copies += called
        return [cards_part("reprint", deck, copies, self._printing)] if copies else []

    @property
    def faults(self) -> list[Fault]:
        return [self._no_card(name) for name in self._unknown] if self._decks else []

    def _no_card(self, name: str) -> Fault:
        every = (names_of(card, deck) for deck in self._decks for card in deck.game.cards)
        hint = choices_hint(
            name, dict.fromkeys(filter(None, (n for names in every for n in names)))
        )
        place = Place(self._decks[0].game.tables[0].path)
        return Fault(place, f'there is no card "{name}" to print. {hint}')


def _listed(heading: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield f"  {heading}:"
        yield from (f"    {line}" for line in lines)
