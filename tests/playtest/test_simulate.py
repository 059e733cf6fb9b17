"""`referee simulate`."""

import errno
import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

from gunbai.inputs.files import BUNDLED_CARDS
from referee.commands.simulate import command
from referee.games import GAME_NAMES
from referee.terminal.screen import width

QUICK = "--south random --north random --workers 1"
each_game = pytest.mark.parametrize("game", GAME_NAMES)


def edited_copy(old, new):
    path = shutil.copytree(BUNDLED_CARDS / "hoisen", Path("mine")) / "cards.csv"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def test_the_result_depends_on_the_seed_and_not_on_the_workers(referee):
    runs = ("--seed 5 --workers 1", "--seed 5 --workers 3", "--seed 6 --workers 1")
    one, three, other = (referee(f"simulate hoisen --games 9 --json {run}").stdout for run in runs)
    assert one == three
    assert json.loads(one)["lengths"] != json.loads(other)["lengths"]


@each_game
def test_the_figures_agree_with_the_records(referee, game):
    answer = json.loads(referee(f"simulate {game} --games 12 {QUICK} --json --records out").stdout)
    paths = sorted(Path("out").iterdir())
    replays = referee(f"replay --json {' '.join(map(str, paths))}").stdout.splitlines()
    ends = [json.loads(line) for line in replays]
    texts = [path.read_text("utf-8") for path in paths]
    winners = [end["result"]["winner"] for end in ends]
    assert answer["games"] == len(paths) == 12
    assert Counter(answer["wins"]) == Counter(winners)
    assert answer["lengths"] == Counter(str(end["turn"]) for end in ends)
    first_won = sum(f"first {seat}\n" in text for seat, text in zip(winners, texts, strict=True))
    assert answer["figures"]["first"]["wins"]["value"] == round(first_won / 12, 4)
    card = {"hoisen": "supply", "senjo": "wheel"}[game]
    plays = len(re.findall(rf"^(counter )?{card}\b", "".join(texts), re.MULTILINE))
    assert answer["figures"]["cards"][card]["value"] == round(plays / 12, 4)
    assert not re.search("^(chosen|against|discard|allow|top|bottom)", "".join(texts), re.MULTILINE)


def test_generals_are_credited_with_their_own_wins(referee):
    answer = json.loads(referee(f"simulate hoisen --games 40 {QUICK} --json --records o").stdout)
    wins = []
    for path in Path("o").iterdir():
        end = json.loads(referee(f"replay --json {path}").stdout)
        if {end["south"]["general"], end["north"]["general"]} == {"fierce", "wise"}:
            wins.append(end[end["result"]["winner"]]["general"] == "fierce")
    figure = answer["figures"]["matchups"]["fierce-wise"]
    assert (figure["games"], figure["value"]) == (len(wins), round(sum(wins) / len(wins), 4))


def test_a_game_at_the_turn_cap_is_counted_as_unfinished(referee, monkeypatch):
    monkeypatch.setattr("referee.simulate.bout.TURN_CAP", 1)
    answer = json.loads(referee(f"simulate senjo --games 3 {QUICK} --json").stdout)
    assert answer["wins"] == {"south": 0, "north": 0, "unfinished": 3}
    assert "Unfinished          100.0%" in referee(f"simulate senjo --games 3 {QUICK}").stdout


def test_swap_gives_each_bot_both_seats(referee):
    line = "simulate hoisen --games 10 --north random --swap --workers 1 --json"
    answer = json.loads(referee(line).stdout)
    assert answer["wins"]["south"] == answer["wins"]["north"] == 5
    assert answer["figures"]["bots"]["greedy"]["value"] == 1


def test_a_variant_is_played_on_the_same_deals(referee):
    line = f"simulate hoisen --games 40 {QUICK} --json --rule margin=9 --versus-rule margin="
    same, shorter = (json.loads(referee(line + margin).stdout)["versus"] for margin in "92")
    verdicts = {one["verdict"] for topic in same["differences"].values() for one in topic.values()}
    assert verdicts == {"noise", "too-few-games"}
    assert same["differences"]["length"]["turns"]["value"] == 0
    turns = shorter["differences"]["length"]["turns"]
    assert (shorter["rules"], turns["verdict"], turns["high"] < 0) == (
        {"margin": "2"},
        "clear",
        True,
    )


def test_an_edited_card_list_is_compared(referee):
    edited_copy("supply,action,2", "supply,action,0")
    versus = json.loads(
        referee(f"simulate hoisen --games 40 {QUICK} --json --versus-cards mine").stdout
    )["versus"]
    assert versus["cards"] == {"supply": {"copies": "0"}}
    assert versus["figures"]["cards"]["supply"]["value"] == 0
    assert versus["differences"]["cards"]["supply"]["verdict"] == "clear"


@each_game
@pytest.mark.parametrize("games", [1, 31])
@pytest.mark.parametrize(("language", "caveat"), [("en", "Bots are not"), ("ja", "ボットは人では")])
def test_both_reports_say_that_bots_are_not_people(referee, game, games, language, caveat):
    rule = {"hoisen": "--versus-rule margin=3", "senjo": ""}[game]
    text = referee(
        f"simulate {game} --games {games} {QUICK} {rule} --lang {language} --html r.html"
    )
    page = Path("r.html").read_text("utf-8")
    assert caveat in text.stdout
    assert caveat in page
    assert max(map(width, text.stdout.splitlines())) < 80
    assert "<svg" in page
    assert not re.search(r"<script|src=|href=|url\(", page)


def test_a_cards_name_stays_text_in_the_page(referee):
    edited_copy(",Scout,", ",<i>{{ 7*7 }}</i>,")
    referee(f"simulate hoisen --games 1 {QUICK} --cards mine --html r.html")
    assert "&lt;i&gt;{{ 7*7 }}&lt;/i&gt;" in Path("r.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "status", "said"),
    [
        ("--south best", 2, "random, greedy, search"),
        ("--games 0", 2, "--games"),
        ("--versus-rule margin=0", 1, "margin"),
        ("--versus-cards nowhere", 1, "nowhere"),
        ("--html hoisen-2.txt", 2, ".html"),
        ("--html nowhere/r.html", 1, "nowhere"),
        ("--records .", 1, "hoisen-2.txt"),
    ],
)
def test_bad_options_are_refused_before_anything_is_written(referee, options, status, said):
    Path("hoisen-2.txt").write_text("mine")
    result = referee(f"simulate hoisen --games 2 {options}")
    assert (result.exit_code, result.stdout, said in result.stderr) == (status, "", True)
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"hoisen-2.txt": "mine"}


def test_the_manual_lists_exactly_the_options():
    manual = (Path(__file__).parents[2] / "docs" / "playtest.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| `--.*?` \|", manual)
    accepted = {flag for option in command.params for flag in option.opts if flag.startswith("--")}
    assert set(re.findall(r"--[a-z-]+", " ".join(rows))) == accepted


def headlines(referee, options):
    said = referee(f"simulate {options} --workers 1 --lang en").stdout
    return " ".join(said.split("\n\n")[1].split())


def test_a_variant_has_a_headline_on_going_first_in_each_version(referee):
    # With a margin of 1, the first unit that is deployed wins.
    said = headlines(referee, f"hoisen --games 40 {QUICK} --versus-rule margin=1")
    assert said.startswith("A: These games show no clear advantage")
    assert "B: Going first is an advantage" in said


def test_unequal_bots_support_no_claim_about_going_first(referee):
    said = headlines(referee, "hoisen --games 40 --north random --rule margin=1")
    assert "cannot show whether going first helps" in said
    assert "advantage" not in said


def test_a_full_disk_leaves_the_earlier_page_whole(referee, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("r.html").write_text("earlier")
    monkeypatch.setattr("os.fsync", full)
    result = referee(f"simulate hoisen --games 1 {QUICK} --html r.html")
    assert (result.exit_code, "r.html" in result.stderr) == (1, True)
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"r.html": "earlier"}
