"""The parts that games are written with: at a real table, dealt, and as the bots see them."""

import json
from pathlib import Path
from random import Random

import pytest

from referee.games import find_dealer
from referee.own.cards import make_cards
from referee.record import store
from referee.record.match import begin
from referee.table.opening import new_header

TRICKS = """
    class Game(CardGame):
        def setup(self):
            self.deck, self.trumps, self.trick = Deck(self.cards), Pile(), Pile()
            self.hand = {seat: Hand(seat) for seat in self.seats}
            self.total = 0
            for seat in self.seats:
                self.deck.deal(self.hand[seat], 3)
            self.deck.deal(self.trumps)

        def moves(self):
            hand = list(self.hand[self.active])
            following = [card for card in hand if self.trick and card.suit == self.trick[0].suit]
            yield from (Move(self.play, card) for card in following or hand)
            pairs = [card for card in hand if hand.count(card) > 1]
            for one in pairs:
                yield from (Move(self.meld, one, one, other) for other in hand if other != one)
            yield from (Move(self.bury, card) for card in hand)
            yield Move(self.gamble)

        @move
        def play(self, card: Card):
            self.hand[self.active].move(card, self.trick)
            self.end_turn()

        @move
        def meld(self, *cards: Card):
            for card in cards:
                self.hand[self.active].move(card, self.trick)

        @move
        def bury(self, card: Card):
            self.hand[self.active].move(card, self.deck)
            self.tell(f"You buried the {card.name}.", only=self.active)
            self.end_turn()

        @move
        def gamble(self):
            self.total += self.roll(4)
            self.deck.deal(self.trumps, 2)
            self.total += self.trumps.top.value
    """


def pile(*cards, hidden=0):
    return {"cards": list(cards), "hidden": hidden}


def test_the_referee_asks_for_what_is_turned_up_and_rolled(own, replay):
    own(TRICKS)
    assert replay("")["turn"] == 0
    assert "First name the 1 card" in replay("play crow")["error"]["message"]
    assert replay("saw crow; gamble; rolled 3")["table"]["total"] == 0
    table = replay("saw crow; gamble; rolled 3; saw night-hawk; saw sparrow")["table"]
    assert (table["total"], table["trumps"]) == (3 + 3, pile("crow", "sparrow", "night-hawk"))


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("saw crow crow", "more cards than were turned up"),
        ("saw crow; gamble; rolled 5", "from 1 to 4"),
        ("saw crow; saw crow", "not waiting"),
        ("saw crow; seed 1", "Only the first entry"),
        ("saw night-hawk; play night-hawk; play night-hawk", "do not offer"),
        ("saw night-hawk; meld night-hawk night-hawk crow", "every copy is somewhere else"),
        (
            "saw crow; gamble; rolled 1; saw night-hawk night-hawk; set trick crow crow crow crow",
            "every copy",
        ),
    ],
)
def test_what_a_spectator_knows_to_be_impossible_is_refused(own, replay, lines, said):
    own(TRICKS)
    error = replay(lines)["error"]
    assert (said in error["message"], error["line"]) == (True, 3 + lines.count(";"))


def test_a_move_is_taken_if_some_hand_allows_it(own, replay):
    own(TRICKS)
    assert replay("saw crow; play sparrow; play crow")["table"]["trick"] == pile("sparrow", "crow")
    assert replay("saw crow; meld crow sparrow sparrow")["south"]["hand"] == pile()


def test_every_listed_entry_is_accepted_at_a_real_table(own):
    header = new_header(own(TRICKS))
    for seed in range(8):
        match, chance = begin(header), Random(seed)
        for _ in range(8):
            legal = match.game.legal(match.state)
            assert all(match.game.allows(match.state, entry) for entry in legal)
            match, _ = match.play([chance.choice(legal)])


def test_correcting_piles_keeps_every_card(own, replay):
    own(TRICKS)
    now = replay("saw crow; set trumps night-hawk sparrow; set hand north 1; set turn 5 north")
    assert (now["table"]["trumps"], now["table"]["deck"]) == (
        pile("night-hawk", "sparrow"),
        pile(hidden=3),
    )
    assert (now["north"]["hand"], now["turn"], now["active"]) == (pile(hidden=1), 5, "north")


def test_a_buried_card_is_secret_from_the_others(own):
    match, _ = begin(new_header(own(TRICKS))).play([("seed", "1")])
    entry = next(entry for entry in match.game.legal(match.state) if entry[0] == "bury")
    _, (step,) = match.play([entry])
    assert match.game.as_seen(*step, 0) == step
    for viewer in (1, None):
        seen = match.game.as_seen(*step, viewer)
        assert seen[0] == ("bury", "?")
        assert entry[1][-4:] not in str(seen).lower()


def test_a_card_that_stays_face_down_need_not_be_named(own, replay):
    own(TRICKS.replace("the {card.name}", "a card"))
    now = replay("saw crow; bury ?")
    assert (now["south"]["hand"], now["table"]["deck"]) == (pile(hidden=2), pile(hidden=3))
    assert "do not offer" in replay("seed 1; bury ?")["error"]["message"]
    assert "error" in replay("saw ?")


@pytest.mark.parametrize(
    "use",
    [
        "self.total = card.value",
        "self.total = card == 'crow'",
        "self.total = {'crow': 1}.get(card)",
        "self.total = [card]",
        "self.hand[self.active].move(card, self.trick)",
    ],
)
def test_a_card_that_the_rules_read_keep_or_show_must_be_named(own, replay, use):
    own(TRICKS.replace('self.tell(f"You buried the {card.name}.", only=self.active)', use))
    assert "so name it" in replay("saw crow; bury ?")["error"]["message"]


def test_cards_of_one_name_are_told_apart(own, referee):
    folder = own(TRICKS, "id,name,copies,suit\nold,Wolf,5,a\nyoung,Wolf,5,b\nfox,Fox,1,a\n")
    referee("new", folder, "g.txt")
    assert "trumps: Wolf (young)" in referee("do", "g.txt", "young").stdout


def test_a_bot_s_view_holds_nothing_of_the_hidden_cards(own):
    header = new_header(own(TRICKS))
    dealer = find_dealer(header.rules())
    view = dealer.view(dealer.start(header.terms, Random(1)), 0)
    deals = [dealer.guess(view, Random(seed)) for seed in range(20)]
    assert len({dealer.view(deal, 1).hand for deal in deals}) > 1
    views = [dealer.view(deal, 0) for deal in deals]
    assert {(one.hand, repr(vars(one.state.game))) for one in views} == {
        (view.hand, repr(vars(view.state.game)))
    }


ENDING = """
    class Game(CardGame):
        players = range(1, 7)

        def setup(self):
            pass

        def moves(self):
            yield Move(self.stop, "all")

        @move
        def stop(self, how: Literal["all"]):
            self.finish({ending})
    """


@pytest.mark.parametrize(
    ("seats", "ending", "result", "wins"),
    [
        (1, "self.active", {"winner": "south"}, {"south": 1}),
        (1, "[]", {"winner": None}, {"nobody": 1}),
        (3, "self.seats[1:]", {"winner": None, "draw": ["west", "north"]}, {"draw": 1}),
        (
            4,
            "self.seats[::2], team=True",
            {"winner": "south", "team": ["south", "north"]},
            {"south": 1, "north": 1},
        ),
        (
            6,
            "self.after(self.active, -2), by='guile'",
            {"winner": "northeast", "by": "guile"},
            {"northeast": 1},
        ),
    ],
)
def test_endings_for_one_to_six_seats(referee, own, replay, seats, ending, result, wins):
    own(ENDING.format(ending=ending))
    assert replay(f"seats {seats}; stop all")["result"] == {"by": "points", **result}
    line = f"simulate birds --players {seats} --games 1".split()
    counted = json.loads(referee(*line, "--json").stdout)["wins"]
    assert {name: count for name, count in counted.items() if count} == wins
    assert referee(*line, "--lang", "ja", "--html", "r.html").exit_code == 0
    assert referee("replay", "g.txt").exit_code == 0


def test_when_one_of_three_resigns_the_others_draw(own, replay):
    own(ENDING.format(ending="[]"))
    assert replay("seats 3; resign west")["result"]["draw"] == ["south", "north"]


def test_a_grid(own, replay, referee):
    own("""
    from dataclasses import dataclass

    @dataclass
    class Player:
        hand: Hand
        points: int = 0

    class Game(CardGame):
        def setup(self):
            self.deck, self.field = Deck(self.cards), Grid(3, 2)
            self.player = {seat: Player(Hand(seat)) for seat in self.seats}
            for player in self.player.values():
                self.deck.deal(player.hand, 3)

        def moves(self):
            for card in self.player[self.active].hand:
                yield from (Move(self.put, card, at) for at in self.field.empty_squares())

        @move
        def put(self, card: Card, square: Square):
            player = self.player[self.active]
            player.hand.move(card, self.field[square])
            self.field[square].owner = self.active
            player.points += sum(len(self.field[near]) for near in self.field.neighbours(square))
            if not self.field.empty_squares():
                self.finish(highest({seat: one.points for seat, one in self.player.items()}))
            self.end_turn()
    """)
    now = replay("put crow a1; put crow b2; put sparrow b1; set player north points 5")
    assert now["board"] == {"a1": "south crow", "b1": "south sparrow", "b2": "north crow"}
    assert [now[seat]["player points"] for seat in ("south", "north")] == [2, 5]
    assert "error" in replay("put crow a1; put crow a1")
    assert referee("check", "birds", "--games", 5).exit_code == 0


def test_cells_become_numbers_and_blanks_follow_their_column():
    rows = {"a": {"n": "３.0", "w": "-1.5", "s": "red"}, "b": {"n": "J", "e": ""}, "c": {}}
    a, b, c = make_cards(rows, {"a": "Ace"}).values()
    assert (a.n, a.w, a.s, a.name, b.n) == (3, -1.5, "red", "Ace", "J")
    assert (c.n, c.w, c.s, c.e, c.name, c) == (0, 0, "", "", "c", "c")


def test_any_cell_survives_in_the_header(referee, own):
    cards = 'name,Suit Name\n夜鷹,"a ""b"" = #1 \\"\nOwl #2,\n'
    referee("new", own(ENDING.format(ending="[]"), cards), "g.txt")
    assert store.load(Path("g.txt")).header.terms.cards == {
        "夜鷹": {"copies": "1", "suit_name": 'a "b" = #1 \\'},
        "owl-2": {"copies": "1"},
    }


def test_two_rows_of_one_name_need_ids(referee, own):
    result = referee("check", own(ENDING.format(ending="[]"), "name,value\nWolf,1\nWolf,2\n"))
    assert (result.exit_code, "cards.csv, line 3" in result.stderr) == (1, True)
