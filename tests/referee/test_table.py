"""The table as a page uses it: taps, versions and plain data."""

import json

import pytest

from referee.engine.core import RefusalError
from referee.table.opening import open_table
from referee.table.reply import plain
from referee.table.series import latest_in_series
from tests.referee.sittings import BEGUN, FACING, SURROUNDED

# North's archer will win, and South holds nothing but units.
ONE_SIDED = f"{FACING}; set b4 north archer; set b3 south cavalry; set hand south action 0"


def test_a_reply_is_plain_data_and_nothing_is_printed(record, capsys):
    table = open_table(record("senjo", SURROUNDED).path, "en")
    table.tap(("attack", "b3"))
    reply = json.loads(json.dumps(plain(table.reply())))
    assert set(reply["scene"]["board"]["cards"]) == {"b2", "a3"}
    assert [player["score"] for player in reply["scene"]["players"]] == [4, 0]
    assert capsys.readouterr() == ("", "")


def test_a_tap_on_an_old_version_is_refused(record):
    game = record("hoisen", BEGUN)
    one, other = open_table(game.path, "en"), open_table(game.path, "ja")
    seen = other.version
    one.tap(("draw", "unit"), seen)
    for stale in (lambda: other.tap(("deploy", "archer", "a"), seen), lambda: one.undo(1, seen)):
        with pytest.raises(RefusalError, match="stale"):
            stale()
    assert (game.added(), other.version) == (["draw unit"], one.version)


def test_a_tap_enters_what_leaves_no_choice_and_undo_takes_it_all_back(record):
    game = record("hoisen", ONE_SIDED)
    table = open_table(game.path, "en")
    table.tap(("attack",))
    assert game.added() == ["attack", "lose south unit"]
    table.undo()
    assert game.added() == []


def test_the_chores_outlast_a_restart_and_name_each_shuffle_once(record):
    path = record("hoisen", ONE_SIDED).path
    news = open_table(path, "en").tap(("attack",))
    assert open_table(path, "en").reply().news == news
    chores = [chore for account in news for chore in account.chores]
    assert chores[0] == "South's cavalry on b3 goes back into the unit deck."
    assert [chore for chore in chores if "huffle" in chore] == ["Shuffle both decks."]


def test_a_counter_reaches_back_over_a_forced_end(record):
    game = record("hoisen", f"{FACING}; set hand north action 1")
    table = open_table(game.path, "en")
    table.tap(("attack",))
    assert game.added() == ["attack", "end"]
    assert "counter" in table.offer().verbs()
    table.tap(("counter",))
    assert game.added() == ["counter attack"]


def test_a_preview_tells_the_fight_and_saves_nothing(record):
    game = record("hoisen", FACING)
    (account,) = open_table(game.path, "en").offer().preview(("scout", "b"))
    assert "Lane b: North's cavalry beats South's infantry." in account.said
    assert game.added() == []


def test_a_set_up_is_built_a_word_at_a_time_within_the_copies(record):
    offer = open_table(record("senjo").path, "en").offer()
    words = offer.next_words((*offer.awaited, "general", "medic", "medic", "medic", "archer"))
    assert set(offer.grammar.words("UNIT")) - set(words) == {"general", "medic"}


def test_two_screens_that_ask_for_a_rematch_share_one(record):
    path = record("hoisen", f"{BEGUN}; resign south").path
    one, other = open_table(path, "en"), open_table(path, "en")
    one.rematch()
    one.enter("wise")
    other.rematch()
    assert other.path == one.path == latest_in_series(path) != path
    assert other.match.entries == (("general", "south", "wise"),)
