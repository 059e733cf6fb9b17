"""Whole records, with answers that the referee had no part in."""

import json

import pytest

from gunbai.cardset.load import load_game
from gunbai.inputs.files import BUNDLED_CARDS
from referee.games import GAME_NAMES
from referee.terminal.screen import width
from tests.referee.sittings import RECORDS

BOOKS = {game: load_game(BUNDLED_CARDS / game).rulebook for game in GAME_NAMES}
EXPECTED = {
    folder / name: answer
    for folder in (RECORDS / "samples", RECORDS / "format-1", RECORDS / "format-2")
    for name, answer in json.loads((folder / "expected.json").read_bytes()).items()
}


def only_keys_of(expected, actual):
    if not isinstance(expected, dict):
        return actual
    return {
        key: actual[key] if key == "board" else only_keys_of(value, actual[key])
        for key, value in expected.items()
    }


@pytest.mark.parametrize("path", EXPECTED, ids=lambda path: path.stem)
def test_a_sample_comes_to_its_answer(referee, path):
    result = referee("replay", "--json", path)
    answer = json.loads(result.stdout)
    assert only_keys_of(EXPECTED[path], answer) == EXPECTED[path]
    assert result.exit_code == ("error" in answer)
    if "error" in answer:
        assert answer["error"]["rule"] in BOOKS[path.name.partition("-")[0]].rules


def test_several_files_give_a_line_each_in_order_even_after_a_refusal(referee):
    files = [RECORDS / "samples" / f"{name}.txt" for name in ("senjo-refused-07", "hoisen-won-08")]
    result = referee("replay", "--json", files[0], "absent.txt", files[1])
    refused, absent, won = map(json.loads, result.stdout.splitlines())
    assert (refused["error"]["line"], absent["error"]["line"], won["game"]) == (6, None, "hoisen")
    assert result.exit_code == 1


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_story_can_be_told_in_80_columns(referee, lang):
    lines = referee("replay", "--lang", lang, *EXPECTED).stdout.splitlines()
    assert len(lines) > 2000
    assert max(width(line) for line in lines if not line.startswith("==")) < 80


def test_a_story_has_turns_and_a_winner_but_no_chores(referee):
    story = referee("replay", RECORDS / "samples" / "hoisen-won-08.txt").stdout
    assert "\nTurn 2: " in story
    assert "North wins by encirclement, 6 points to 0." in story
    assert "shuffle" not in story
