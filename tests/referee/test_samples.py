"""Whole records, with answers that the referee had no part in."""

import json

import pytest

from gunbai.cardset.load import load_game
from gunbai.inputs.files import BUNDLED_CARDS
from referee.games import GAME_NAMES
from referee.terminal.screen import width
from tests.referee.sittings import BEGUN, RECORDS

EXPECTED = {
    folder / name: answer
    for folder in (RECORDS / "samples", RECORDS / "format-1")
    for name, answer in json.loads((folder / "expected.json").read_bytes()).items()
}
BOOKS = {game: load_game(BUNDLED_CARDS / game).rulebook for game in GAME_NAMES}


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


def _position(game, example):
    """The corrections that lay out an example, with South to move."""
    front_first = sorted(example.before, key=lambda square: abs(int(square[1]) - 3.5))
    lines = [BEGUN.replace("fierce", "veteran")] if game == "hoisen" else []
    for what, cards in example.given.items():
        seat, counts = what.removesuffix(" hand"), cards.split()
        lines += [
            f"set hand {seat} {deck} {n}" for n, deck in zip(counts[::2], counts[1::2], strict=True)
        ]
    if game == "hoisen" and not example.given:  # so that the field has cards to spare
        lines += [f"set hand {seat} unit 3" for seat in ("south", "north")]
    lines += [f"set {square} {example.before[square]}" for square in front_first]
    return ";".join(
        [*lines, "set turn 3 south tactics" if game == "hoisen" else "set turn 3 south"]
    )


@pytest.mark.parametrize(
    ("game", "example"),
    [pytest.param(g, e, id=f"{g}-{e.id}") for g in BOOKS for e in BOOKS[g].examples.values()],
)
def test_a_worked_example_of_the_rule_sheet_plays_as_printed(record, game, example):
    table = record(game, _position(game, example))
    assert table.json()["board"] == example.before
    result, answer = table.do(";".join(example.moves)), table.json()
    refused = result.stderr.partition("(Rule ")[2].partition(")")[0]
    facts = {f"{seat} points": str(answer[seat]["points"]) for seat in ("south", "north")}
    facts |= (answer["result"] or {}) | ({"refused": refused} if result.exit_code else {})
    assert answer["board"] == example.after
    assert {key: facts.get(key) for key in (*example.outcome, "winner", "refused")} == {
        "winner": None,
        "refused": None,
        **example.outcome,
    }
