"""The server keeps one game in step with its record, through restarts and other writers."""

import json
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

from referee.commands.serve import command
from referee.record import store
from referee.web.bookmark import read_bookmark

OPENING = "general south wise;general north veteran;first south"


def entries(path="g.txt"):
    return [" ".join(entry) for entry in store.load(Path(path)).entries]


def at_prompt(*arguments):
    subprocess.run([sys.executable, "-m", "referee", *arguments], check=True, capture_output=True)


def start(server, title, **values):
    (game,) = (one for one in server.get("games")["games"] if one["title"].startswith(title))
    return server.do("start", game=game["key"], **values)


def test_a_killed_server_comes_back_to_the_same_game_at_the_same_address(serve):
    server = serve()
    assert server.address.startswith("http://127.0.0.1:")
    start(server, "Hoisen", names={"north": "Bea"}, rules={"margin": "8", "raid": "open"})
    before, address = server.do("tap", taps=["wise"])["state"]["game"], server.address
    server.kill()
    server.start()
    assert (server.address, server.get("state")["game"]) == (address, before)
    (record,) = Path().glob("*.txt")
    assert record.read_text().splitlines()[2:] == [
        "rule margin 8",
        "player north Bea",
        "general south wise",
    ]


def test_a_port_that_has_been_taken_gives_a_new_address_with_a_new_secret(serve, record):
    server = serve(record("hoisen"))
    old = urlsplit(server.address)
    server.kill()
    with socket.create_server(("127.0.0.1", old.port)):
        server.start()
        assert urlsplit(server.address).path != old.path
        assert server.get("state")["game"]["file"] == "g.txt"


def test_a_second_server_for_the_same_game_names_the_first(serve, record):
    first, second = serve(record("hoisen")), serve("g.txt")
    assert second.process.wait() == 1
    assert first.address in second.process.stderr.read()


def test_a_tap_that_is_sent_several_times_is_entered_once(serve, record):
    server = serve(record("hoisen", OPENING + ";draw unit;deploy archer a"))
    body = json.dumps({"version": server.get("state")["version"], "taps": ["unit"]})
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda _: server.request("do/tap", body).status, range(4)))
    assert sorted(answers) == [200, 409, 409, 409]
    assert entries()[5:] == ["end", "draw unit"]


def test_the_prompt_can_take_over_and_a_tap_on_the_older_board_is_refused(serve, record):
    server = serve(record("hoisen", OPENING))
    seen = server.get("state")["version"]
    at_prompt("do", "g.txt", "draw action")
    assert server.get("state", seen=seen)["game"]["entries"] == 4
    assert server.do("tap", taps=["archer a3"], version=seen)["refusal"]
    assert entries()[3:] == ["draw action"]


def test_a_damaged_record_is_reported_until_it_is_mended(serve, record):
    server = serve(record("hoisen", OPENING))
    record("hoisen", OPENING + ";deploy dragon a")
    assert "line 6" in server.get("state")["fault"][0]
    assert server.do("undo")["refusal"]
    record("hoisen", OPENING)
    assert server.get("state")["game"]["entries"] == 3


def test_an_entry_is_replaced_only_if_the_later_ones_still_hold(serve, record):
    played = ";draw unit;deploy archer a;end;draw unit;deploy archer a;scout a"
    server = serve(record("hoisen", OPENING + played))
    assert "9" in server.do("tap", taps=["infantry b3"], replacing=5)["refusal"][0]
    assert not server.do("tap", taps=["infantry a3"], replacing=5)["refusal"]
    assert (entries()[4], len(entries())) == ("deploy infantry a", 9)
    server.do("undo-to", number=6)
    assert entries()[3:] == ["draw unit", "deploy infantry a"]


def test_a_rematch_keeps_the_score_and_outlasts_a_restart(serve, record):
    server = serve(record("hoisen", f"player north Bea;{OPENING};resign south"))
    server.do("rematch")
    server.kill()
    server.start()
    game = server.get("state")["game"]
    assert (game["entries"], game["reply"]["series"]) == (0, "Game 2: South 0, Bea 1")


def test_the_person_is_sent_nothing_that_depends_on_the_computers_cards(serve, write):
    """Two deals differ, and what any seat is sent before it holds a card does not."""
    sent = []
    for seed in (1, 2):
        server = serve(
            write(f"{seed}/g.txt", f"gunbai 1\ngame hoisen\nagainst greedy seed {seed}\n")
        )
        answers = [server.get("state", seat=seat)["game"] for seat in ("", 0, 1)]
        sent.append([*answers, server.get("review", number=0), server.get("history")["lines"]])
    assert sent[0] == sent[1]


def test_a_device_cannot_ask_for_the_computers_seat(serve, write):
    server = serve(write("g.txt", "gunbai 1\ngame senjo\nagainst greedy seed 3\n"))
    own, other = (server.get("state", seat=seat)["game"] for seat in (0, 1))
    assert len(own["reply"]["scene"]["hand"]["cards"]) == 12
    assert own == other


def test_the_cards_are_the_printed_ones_of_each_army(serve, record):
    server = serve(record("senjo"))
    art = server.get("state")["game"]["art"]
    south, north, missing = (
        server.request(f"picture?game={art}&card={card}&owner={seat}")
        for card, seat in (("shield", "south"), ("shield", "north"), ("dragon", "south"))
    )
    assert south.content.startswith(b"\x89PNG")
    assert south.content != north.content
    assert missing.status == 404


def test_each_device_of_a_dealt_game_is_sent_its_own_hand_only(serve):
    subprocess.run([sys.executable, "-m", "gunbai", "init", "mine", "--referee"], check=True)
    server = serve("g.txt", "--game", "mine", "--trust")
    server.do("start", game=server.get("games")["games"][0]["key"], way="dealt")
    seed = entries()[0].removeprefix("seed ")
    for seat in (0, 1):
        game = server.get("state", seat=seat)["game"]
        hands = [player["piles"][0] for player in game["reply"]["scene"]["players"]]
        assert [len(hand["cards"]) for hand in hands] == [4 * (seat == 0), 4 * (seat == 1)]
        assert bool(game["menu"]) == (seat == game["reply"]["chooser"])
        assert not game["menu"] or "ferry" in game["menu"]["question"]
        looked_up = [server.get("history", seat=seat), server.get("review", number=1, seat=seat)]
        assert seed not in json.dumps([game, *looked_up])


def test_a_stored_address_is_read_and_a_damaged_one_is_replaced(write):
    stored = read_bookmark(Path(__file__).with_name("address-format-1.json"))
    assert stored == ("a-sample-and-no-secret", 40000, Path("/games/hoisen-2027-01-31.txt"))
    for damaged in ("", '{"secret": "", "port": 40000, "record": ""}', b"\xff"):
        secret, port, _ = read_bookmark(write("address.json", damaged))
        assert (len(secret), port) == (22, 0)


def test_the_manual_lists_exactly_the_options():
    manual = (Path(__file__).parents[2] / "docs" / "phone.md").read_text("utf-8")
    accepted = {flag for option in command.params for flag in option.opts if flag.startswith("--")}
    assert set(re.findall(r"(?m)^\| `(--[a-z-]+)", manual)) == accepted
