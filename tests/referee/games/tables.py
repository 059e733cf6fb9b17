"""Positions for the tests of the rules, written as a player would describe them."""

import pytest

from referee.engine.core import SEATS, RefusalError
from referee.engine.terms import Terms
from referee.games import find_game


class Table:
    def __init__(self, name, rules=None, cards=None):
        self.game = find_game(name)
        self.state = self.game.start(Terms(cards or {}, rules or {}))
        self.events = []

    def do(self, text):
        """Make entries, split by `;`. Each must also be in the legal list."""
        self.events = []
        for line in filter(str.strip, text.split(";")):
            entry = tuple(line.split())
            assert self.game.grammar.accepts(entry)
            listed = self.is_listed(entry)
            self.state, events = self.game.apply(self.state, entry)
            assert listed or entry[0] in ("set", "setup", "resign")
            self.events += events
        return self

    def refuses(self, line):
        """The rule, without the game's name, under which an entry is refused."""
        entry = tuple(line.split())
        assert self.game.grammar.accepts(entry)
        assert not self.is_listed(entry)
        with pytest.raises(RefusalError) as refusal:
            self.game.apply(self.state, entry)
        return refusal.value.rule.removeprefix(f"{self.game.name}.")

    def is_listed(self, entry):
        return self.game.grammar.canonical(entry) in self.game.legal(self.state)

    def lay(self, south, north):
        for seat, units in zip(SEATS, (south, north), strict=True):
            for unit in filter(str.strip, units.split(",")):
                square, card = unit.split()
                self.do(f"set {square} {seat} {card}")
        return self

    def side(self, seat):
        units = sorted(self.state.units().items())
        return ", ".join(f"{at} {unit.card}" for at, unit in units if SEATS[unit.seat] == seat)

    @property
    def south(self):
        return self.side("south")

    @property
    def north(self):
        return self.side("north")

    @property
    def result(self):
        return self.state.result and (SEATS[self.state.result.winner], self.state.result.by)

    def told(self, kind):
        """The events of one kind that the last entries caused."""
        return [event for event in self.events if isinstance(event, kind)]


def hoisen(south="", north="", *, generals="veteran wise", hands="2 3 2 3", at="tactics", **terms):
    """South's turn. `hands` gives South's units and actions, then North's."""
    table = Table("hoisen", **terms)
    table.do("general south {}; general north {}".format(*generals.split()))
    table.do(
        "set hand south unit {}; set hand south action {};"
        "set hand north unit {}; set hand north action {}".format(*hands.split())
    )
    return table.lay(south, north).do(f"set turn 5 south {at}")


def senjo(south="", north="", **terms):
    """The start of a turn of South's, with 4 cards in each hand and 16 in each deck."""
    return Table("senjo", **terms).lay(south, north).do("set turn 5 south")
