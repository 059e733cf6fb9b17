"""`referee play --against`."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from referee.games import GAME_NAMES
from referee.record import store
from referee.record.dealt import Dealt
from referee.record.header import Header
from referee.record.match import begin
from referee.simulate.bots import random_choice
from referee.simulate.dealt_match import dealt_match
from referee.table.conversation import Conversation
from referee.table.opening import open_table
from referee.terminal.prompt import answer
from referee.terminal.screen import width

RECORD = Path("g.txt")
each_game = pytest.mark.parametrize("game", GAME_NAMES)


def start(referee, game, seed=1, bot="greedy", typed=""):
    return referee(f"play g.txt --game {game} --against {bot} --seed {seed}", typed)


def dealt():
    return dealt_match(store.load(RECORD))


def at_the_prompt(language):
    return Conversation(open_table(RECORD, language))


def play_to_the_end(conversation, chance):
    """Type random choices in the conversation's language."""
    while (now := conversation.table.dealt).chooser() is not None:
        choice = random_choice(now.dealer, now.view(), chance)
        answer(conversation, conversation.table.voice.entry(choice))
        assert conversation.table.dealt.dealt.choices[len(now.dealt.choices)] == choice


def reach(game, until):
    """A conversation that is waiting at such a position, which random play has led to."""
    for seed in range(50):
        now = dealt_match(begin(Header(game, dealt=Dealt("greedy", seed))))
        while (seat := now.chooser()) is not None and now.deal.state.turn < 8:
            if seat == 0 and until(now.view()):
                store.create(RECORD, now.as_match())
                return at_the_prompt("en")
            choice = random_choice(now.dealer, now.view(seat), now.chance())
            now = now.with_choices((*now.dealt.choices, choice))
    raise AssertionError("no such position")


@each_game
@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_whole_game_shows_nothing_hidden_and_leaves_a_record(referee, capsys, game, language):
    start(referee, game, seed=len(game) + ord(language[0]))
    play_to_the_end(at_the_prompt(language), Random(1))
    out, err = capsys.readouterr()
    assert err == ""
    assert max(map(width, out.splitlines())) < 80
    assert language == "en" or re.findall("[A-Za-z]{2,}", out) == []
    assert json.loads(referee("replay --json g.txt").stdout)["result"]
    told = out + referee("replay g.txt").stdout
    assert not re.search(r"chosen|seed|\[(allow|discard|top|bottom|return (?!unit|action))", told)


@each_game
def test_the_screen_does_not_depend_on_the_bots_hand(referee, game):
    conversation = reach(game, lambda view: view.state.turn > 1)
    table = conversation.table
    screen, now = table.reply(), table.dealt
    guessed = now.moments[-1]._replace(deal=now.dealer.guess(now.view(), Random(0)))
    assert guessed.deal != now.deal
    table.dealt = now._replace(moments=(*now.moments[:-1], guessed))
    assert table.reply() == screen


def test_a_resumed_game_goes_as_it_would_have(referee):
    start(referee, "hoisen", 3, "search:10", "wise\nunit\ninfantry a\nend\n")
    unbroken = RECORD.read_text("utf-8")
    RECORD.unlink()
    start(referee, "hoisen", 3, "search:10", "wise\nunit\n")
    assert referee("play g.txt", "infantry a\nend\n").stderr == ""
    assert RECORD.read_text("utf-8") == unbroken
    assert dealt().deal.state.turn >= 4


def test_a_bot_that_was_interrupted_moves_when_the_game_is_resumed(referee):
    header = "gunbai 1\ngame hoisen\nagainst greedy seed 3\n"
    RECORD.write_text(f"{header}chosen general south wise\ngeneral south wise")
    assert "North takes" in referee("play g.txt").stdout


def test_undo_takes_back_the_bots_reply_and_redo_restores_it(referee):
    start(referee, "hoisen", 3, typed="wise\nunit\ninfantry a\n")
    before = RECORD.read_text("utf-8")
    referee("play g.txt", "end\n")
    after = RECORD.read_text("utf-8")
    assert referee("play g.txt", "undo\nredo\n").stderr == ""
    assert RECORD.read_text("utf-8") == after
    referee("play g.txt", "undo\n")
    assert RECORD.read_text("utf-8") == before != after


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("return showdown", "Your hand does not hold that"),
        ("attack", "hoisen.turn"),
        ("counter", "hoisen.counter"),
        ("set a3 south archer", "nothing to correct"),
        ("resign north", "for the computer"),
        ("first south", "hoisen.setup"),
        ("rule margin 3", "hoisen.margin"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(referee, typed, said):
    start(referee, "hoisen", 3, typed="wise\nunit\n")
    before = RECORD.read_bytes()
    assert said in " ".join(referee("play g.txt", typed).stderr.split())
    assert RECORD.read_bytes() == before


@pytest.mark.parametrize(("typed", "verb"), [("y", "counter"), ("いいえ", "allow")])
def test_the_holder_of_counter_is_asked(referee, typed, verb):
    conversation = reach("hoisen", lambda view: view.declared)
    assert "announces" in " ".join(conversation.table.reply().question)
    asked_at = len(dealt().dealt.choices)
    answer(conversation, typed)
    assert dealt().dealt.choices[asked_at][0] == verb


def test_senjo_is_laid_out_a_few_units_at_a_time(referee):
    start(referee, "senjo")
    hand = dealt().view().hand
    assert "8 more" in referee("play g.txt", " ".join(hand[:9])).stderr
    assert "does not hold" in referee("play g.txt", "general general").stderr
    referee("play g.txt", f"{' '.join(hand[:3])}\nsetup south {' '.join(hand[3:8])}\n")
    assert store.load(RECORD).entries[0] == ("setup", "south", *hand[:8])


def test_completion_offers_only_the_hand(referee):
    start(referee, "hoisen", 3, typed="wise\nunit\n")
    assert set(at_the_prompt("en").complete("return ")) == set(dealt().view().hand)


@pytest.mark.parametrize(
    ("game", "until"),
    [
        ("hoisen", lambda view: True),
        ("hoisen", lambda view: view.state.phase == "ability"),
        ("hoisen", lambda view: view.declared),
        ("senjo", lambda view: True),
        ("senjo", lambda view: view.backlog),
    ],
)
def test_a_hint_gives_a_reason_changes_nothing_and_can_be_typed(referee, monkeypatch, game, until):
    monkeypatch.setattr("referee.simulate.hints.DEFAULT_PLAYOUTS", 40)
    reach(game, until)
    before = RECORD.read_bytes()
    move, reason = re.search(
        r"Hint: (.*(?:\n  \w+)?)\n(  .*\S.*)", referee("play g.txt", "hint").stdout
    ).groups()
    assert RECORD.read_bytes() == before
    assert len(reason.split()) > 3
    assert referee("play g.txt", " ".join(move.split())).stderr == ""
    assert RECORD.read_bytes() != before


@each_game
def test_the_person_may_resign(referee, game):
    answer(reach(game, lambda view: view.state.turn), "resign")
    assert store.load(RECORD).state.result[:2] == (1, "resignation")


@pytest.mark.parametrize("line", ["do g.txt end", "undo g.txt"])
def test_one_shot_commands_leave_a_dealt_game_alone(referee, line):
    start(referee, "hoisen", 3, typed="wise\nunit\ninfantry a\n")
    before, result = RECORD.read_bytes(), referee(line)
    assert (result.exit_code, "referee play" in result.stderr) == (1, True)
    assert RECORD.read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\ndeploy infantry a", "\ndeploy cavalry a"),
        ("deploy infantry a\ngeneral", "deploy\ngeneral"),
        ("against greedy", "against best"),
        ("seed 3", "seed three"),
    ],
)
def test_a_record_that_contradicts_its_deal_is_refused_untouched(referee, old, new):
    start(referee, "hoisen", 3, typed="wise\nunit\ninfantry a\n")
    edited = RECORD.read_text("utf-8").replace(old, new)
    RECORD.write_text(edited, "utf-8")
    result = referee("play g.txt", "end")
    assert (result.exit_code, "g.txt" in result.stderr) == (1, True)
    assert RECORD.read_text("utf-8") == edited


def test_a_game_with_real_cards_cannot_be_handed_to_the_computer(referee):
    referee("new hoisen g.txt")
    assert "real cards" in referee("play g.txt --against greedy").stderr
    assert referee("play --seed 1").exit_code == 2
