"""The starter game through every command, and the manual's pages on it."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.referee.sittings import ROOT, flat

TUTORIAL = (ROOT / "docs" / "own-game.md").read_text("utf-8")
REFERENCE = (ROOT / "docs" / "play-py.md").read_text("utf-8")


def block(page, kind):
    return re.search(rf"(?s)```{kind}\n(.*?)```", page)[1]


def position(referee, path="g.txt"):
    return json.loads(referee("replay", "--json", path).stdout)


def test_it_is_short_and_it_prints(gunbai, ferry):
    assert len((ferry / "play.py").read_text("utf-8").splitlines()) <= 200
    assert "39 cards" in gunbai("build", ferry).output


def test_a_game_with_real_cards(referee, ferry):
    referee("new", ferry, "g.txt", "--players", 3)
    said = referee("do", "g.txt", "load noble skiff; load ox junk; load wrestler skiff").stdout
    assert "The Skiff sails, with fares of 6." in flat(said)
    referee("do", "g.txt", "load wrestler junk; load pilgrim junk")
    now = position(referee)
    assert [now[seat]["score"] for seat in ("south", "west", "north")] == [0, -3, 6]
    assert now["north"]["carried"] == {"cards": ["noble", "wrestler"], "hidden": 0}
    assert (now["north"]["hand"], now["active"]) == ({"cards": [], "hidden": 4}, "north")
    referee("undo", "g.txt")
    referee("do", "g.txt", "set score north minus 2")
    assert [position(referee)[seat]["score"] for seat in ("west", "north")] == [0, -2]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_records_of_a_simulation_replay_to_its_wins(referee, ferry, players):
    options = f"--games 6 --players {players} --bot random --workers 1 --json --records out"
    wins = json.loads(referee("simulate", ferry, *options.split()).stdout)["wins"]
    results = [position(referee, path)["result"] for path in Path("out").iterdir()]
    winners = [result["winner"] or "draw" for result in results]
    assert wins == {name: winners.count(name) for name in wins}
    assert (len(wins), sum(wins.values())) == (players + 2, 6)


def test_a_dealt_game_can_be_followed_with_real_cards_to_the_same_end(referee, ferry, write):
    referee("simulate", ferry, "--games", 1, "--records", ".")
    text, story = Path("ferry-1.txt").read_text("utf-8"), referee("replay", "ferry-1.txt").stdout
    favourites = re.findall(r"favours the (\w+)", flat(story))
    write("g.txt", re.sub(r"seed \d+\n", "", text) + "".join(f"saw {one}\n" for one in favourites))
    assert position(referee) == position(referee, "ferry-1.txt")
    assert position(referee)["result"]


def test_workers_and_other_cards(referee, ferry):
    cards = Path(shutil.copytree(ferry, "other")) / "cards.csv"
    cards.write_text(
        cards.read_text("utf-8").replace("Ox,Passenger,3,6,-1", "Ox,Passenger,3,6,9"), "utf-8"
    )
    line = "simulate ferry --games 4 --bot random --versus-cards other --workers"
    one, two = (referee(*line.split(), count, "--json").stdout for count in (1, 2))
    assert one == two
    assert json.loads(one)["versus"]["cards"]["ox"]["fare"] == "9"
    assert "B: Ox fare=9\n" in referee(*line.split(), 1, "--html", "r.html").stdout


def test_search_beats_random(referee, ferry):
    line = "simulate ferry --games 4 --south search:15 --north random --workers 1 --json"
    assert json.loads(referee(*line.split()).stdout)["wins"]["south"] == 4


def test_a_record_outlasts_an_edit_of_the_list_and_moves_with_the_folder(referee, ferry):
    Path("box/games").mkdir(parents=True)
    shutil.move(ferry, "box/my #1 game")
    referee("new", "box/my #1 game", "box/games/g.txt", "--trust")
    referee("do", "box/games/g.txt", "load noble skiff; load wrestler skiff")
    cards = Path(shutil.move("box", "crate"), "my #1 game", "cards.csv")
    cards.write_text(cards.read_text("utf-8").replace("3,2,4", "3,2,40"), "utf-8")
    answer = referee("replay", "--json", "--trust", "crate/games/g.txt").stdout
    assert json.loads(answer)["north"]["score"] == 6


def test_against_the_computer_with_three(referee, ferry):
    line = "play g.txt --game ferry --against random --players 3 --seed 1"
    move = re.search(r"Hint: (.*)", referee(*line.split(), typing="hint").stdout)[1]
    assert referee("play", "g.txt", typing=move).stderr == ""
    assert position(referee)["turn"] == 4


def test_too_many_players(referee, ferry):
    result = referee("new", ferry, "g.txt", "--players", 5)
    assert (result.exit_code, "for 2, 3 or 4 players" in result.stderr) == (1, True)


def test_the_tutorial(gunbai, referee):
    for program, line, shown in re.findall(r"(?m)^\$ (\w+) (.*)\n(.*)", TUTORIAL):
        assert shown in (gunbai if program == "gunbai" else referee)(*shlex.split(line)).output
    script = Path(shutil.copytree("my-game", "halved")) / "play.py"
    text = re.sub(
        r"(?s)    def sail.*?\n(?=\n    def)", block(TUTORIAL, "python"), script.read_text("utf-8")
    )
    script.write_text(
        text.replace("self.score[seat] += fares", "self.scores[seat] += fares"), "utf-8"
    )
    said = referee("check", "halved", "--trust", "--games", 2).stdout.replace("\\", "/")
    assert flat(block(TUTORIAL, "text")) in flat(said)
    script.write_text(text, "utf-8")
    report = referee("simulate", "my-game", "--games", 2, "--workers", 1, "--versus-game", "halved")
    assert "B: the rules in halved" in report.stdout


def test_the_smallest_game_of_the_reference(referee, write):
    for name, kind in (("game.yaml", "yaml"), ("cards.csv", "csv"), ("play.py", "python")):
        write(f"high-card/{name}", block(REFERENCE, kind))
    assert referee("check", "high-card", "--trust", "--games", 10).exit_code == 0


def test_the_reference_names_everything_public():
    from referee import api

    classes = (api.CardGame, api.Pile, api.Grid)
    public = [*api.__all__, *(name for one in classes for name in vars(one) if name[0] != "_")]
    assert [name for name in public if not re.search(rf"[`.@ ]{name}\b", REFERENCE)] == []
