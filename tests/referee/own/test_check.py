"""`referee check`, on the starter game with one thing wrong."""

import json
from pathlib import Path

import pytest

from tests.referee.sittings import flat

DRAW = "        self.deck.deal(self.hand[seat])\n"
# What is replaced, by what, the kind of problem, and a word of the line that it is shown at.
FAULTS = {
    "crash": ("self.score[seat] -= fine", "self.scores[seat] -= fine", "crash", "self.scores"),
    "lost": (
        "self.cargo[ferry].move_all(self.river)",
        "self.cargo[ferry] = Pile()",
        "lost-card",
        "def load",
    ),
    "doubled": (DRAW, f"{DRAW}        self.river = Pile(self.ferries)\n", "lost-card", "def load"),
    "stuck": ("if self.hand[self.after(seat)]:", "if True:", "no-move", "def moves"),
    "leak": ('"deck": self.deck,', '"deck": list(self.deck),', "hidden-card", "def view"),
    "sum": (
        '"deck": self.deck,',
        '"x": sum(c.fare for c in self.hand["north"]),',
        "hidden-card",
        "def view",
    ),
    "peek": (
        "in self.ferries:\n                yield",
        "in list(self.ferries)[self.favourite['north'].top.weight % 2 :]:\n                yield",
        "hidden-card",
        "def moves",
    ),
    "random": ("+= tips", "+= __import__('random').random()", "chance", "def setup"),
    "rate": ("return self.score[seat]", "return self.score[0]", "crash", "self.score[0]"),
    "change": (
        "        for passenger in self.hand[self.active]:",
        "        self.deck.shuffle()\n        for passenger in self.hand[self.active]:",
        "crash",
        "self.deck.shuffle",
    ),
    "call": (
        "yield Move(self.load, passenger, ferry)",
        "yield ('load', passenger)",
        "crash",
        "def moves",
    ),
    "column": ("ferry.weight -", "ferry.wieght -", "crash", "wieght"),
    "untyped": ("passenger: Card, ferry", "passenger, ferry", "crash", "def load"),
    "mistyped": ("passenger: Card, ferry", "passenger: int, ferry", "crash", "def load"),
    "set-up": ('self.rule("hand")', 'self.rule("hands")', "crash", '"hands"'),
    "syntax": (
        "def fares(self, ferry: Card) -> int:",
        "def fares(self, ferry: Card) -> int",
        "crash",
        "def fares",
    ),
    "import": ("import Card,", "import Crad, Card,", "crash", "Crad"),
    "exit": (DRAW, "        raise SystemExit\n", "crash", "SystemExit"),
}


def problems(result):
    assert result.exit_code == 1
    return json.loads(result.stdout)["problems"]


def test_the_starter_has_no_problem(referee, ferry):
    result = referee("check", ferry, "--games", 6)
    assert (result.exit_code, result.stdout) == (0, "No problem was found in 6 games.\n")
    assert not Path("build").exists()


@pytest.mark.parametrize("fault", FAULTS)
def test_a_problem_is_shown_at_its_line_with_a_record_that_repeats_it(referee, ferry, fault):
    old, new, kind, marker = FAULTS[fault]
    script = ferry / "play.py"
    text = script.read_text("utf-8").replace(old, new)
    script.write_text(text, "utf-8")
    line = next(number for number, one in enumerate(text.splitlines(), 1) if marker in one)
    (problem,) = problems(referee("check", ferry, "--games", 2, "--json"))
    assert problem["kind"] == kind
    assert f"play.py, line {line}:" in problem["message"]
    again = referee("check", problem["record"])
    assert (again.exit_code, f"play.py, line {line}:" in flat(again.output)) == (1, True)


WAITING = """
    class Game(CardGame):
        def setup(self):
            self.deck = Deck(self.cards)

        def moves(self):
            yield Move(self.wait)

        @move
        def wait(self):
            while {stays}: pass
    """


def test_a_game_that_never_ends(referee, own):
    (problem,) = problems(referee("check", own(WAITING.format(stays=False)), "--json"))
    assert problem["kind"] == "endless"
    assert json.loads(referee("replay", "--json", problem["record"]).stdout)["result"] is None
    answer = json.loads(referee("simulate", "birds", "--games", 1, "--json").stdout)
    assert answer["wins"]["unfinished"] == 1


def test_a_move_that_never_ends(referee, own, monkeypatch):
    monkeypatch.setattr("referee.check.watchdog.PATIENCE", 0.3)
    (problem,) = problems(referee("check", own(WAITING.format(stays=True)), "--json"))
    assert (problem["kind"], "line 12:" in problem["message"]) == ("endless", True)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    "line",
    ["simulate ferry --games 2 --bot random --workers 1", "do g.txt load ox skiff; load ox skiff"],
)
def test_other_commands_show_a_mistake_at_its_line_too(referee, ferry, line, language):
    referee("new", ferry, "g.txt")
    script = ferry / "play.py"
    script.write_text(script.read_text("utf-8").replace("-= fine", "-= fines"), "utf-8")
    result = referee(*line.split(), "--lang", language)
    assert result.exit_code == 1
    assert "self.score[seat] -= fines" in flat(result.stderr)
