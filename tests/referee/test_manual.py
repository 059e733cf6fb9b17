"""The manual's examples are run, and its tables compared with the referee."""

import json
import re
import shlex

import pytest

from referee.games import GAME_NAMES, find_game
from referee.table.commands import COMMANDS
from referee.table.voices import voice_for
from tests.referee.sittings import ROOT

MANUAL = (ROOT / "docs" / "referee.md").read_text(encoding="utf-8")
FORMAT = (ROOT / "docs" / "records.md").read_text(encoding="utf-8")
TYPED = re.compile(r"(?m)^\w*> (.*)\n")


def blocks(page, kind):
    return re.findall(rf"(?s)```{kind}\n(.*?)```", page)


@pytest.mark.parametrize("block", blocks(MANUAL, "console"), ids=lambda block: block[2:20])
def test_a_transcript_is_what_happens(referee, block):
    for command, shown in re.findall(r"(?ms)^\$ referee (.*?)\n(.*?)(?=^\$|\Z)", block):
        result = referee(*shlex.split(command), typing="\n".join(TYPED.findall(shown)))
        pieces = TYPED.sub("", shown).split("...\n")
        assert result.exit_code == 0
        assert result.output.startswith(pieces[0])
        rest = result.output
        for piece in filter(None, pieces):
            assert piece in rest
            rest = rest.partition(piece)[2]


def test_the_manual_lists_every_command_of_the_prompt():
    listed = re.findall(r"(?m)^\| `(\w+)[^`]*` \| `([^`\x00-\x7f]+)` \|", MANUAL)
    assert listed == [(name, voice_for(None, "ja").command(name)) for name in COMMANDS]


def test_the_example_record_gives_the_example_json(referee, write):
    answer = referee("replay", "--json", write("game.txt", blocks(FORMAT, "text")[0])).stdout
    assert json.loads(answer) == json.loads(blocks(FORMAT, "json")[0])


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_standard_game_of_format_1_never_changes(game):
    rows = re.findall(rf"(?m)^\| `{game}` \| (.*) \| (copies .*) \|$", FORMAT)
    numbers = {
        card: dict(pair.split() for pair in cells.split(", "))
        for cards, cells in rows
        for card in re.findall(r"\w+", cards)
    }
    assert numbers == {name: card.numbers for name, card in find_game(game).cards.items()}
    for name, rule in find_game(game).house_rules.items():
        others = "".join(rf"\|{choice}" for choice in rule.choices if choice != rule.default)
        assert f"`{name}={rule.default}{others}`" in FORMAT


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_format_page_shows_every_form_of_entry(game):
    grammar = find_game(game).grammar
    examples = [tuple(text.split()) for text in re.findall(r"`([a-z][^`\n]*)`", FORMAT)]
    shown = {form for e in examples for form in grammar.begun(e) if form.ends_at(len(e))}
    assert shown == {form for forms in grammar.forms.values() for form in forms}
