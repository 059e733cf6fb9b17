"""The page, in a real browser at the size of a small phone."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from benchmarks.taps import moves, simulated
from referee.record import store

OPENING = "general south wise;general north veteran;first south"
DEPLOYED = f"{OPENING};draw unit;deploy archer a;end;draw unit;deploy cavalry a"
# Buttons that a thumb could miss. A link in a sentence is as tall as it needs, but not as wide.
TOO_SMALL = """[...document.querySelectorAll("button")].filter((button) => {
    const {width, height} = button.getBoundingClientRect();
    return width && Math.min(width, height) < 43.5;
}).map((button) => button.outerHTML)"""


def entries():
    return [" ".join(entry) for entry in store.load(Path("g.txt")).entries]


@pytest.mark.parametrize(("game", "rule"), [("hoisen", "margin 3"), ("senjo", "target 5")])
def test_a_whole_game_on_two_phones(serve, phone, record, tmp_path, game, rule):
    (played,) = simulated(game, 1, tmp_path / "bots", "--rule", rule)
    server = serve(record(game, f"rule {rule}"))
    phones = [phone(server), phone(server, locale="ja")]
    for made, (turn, taps) in enumerate(moves(played, tmp_path / "copy.txt")):
        tapping = phones[turn % 2]
        expect(tapping.page.locator("#spoken")).to_have_text(tapping.announcement(server))
        tapping.tap(*taps)
        if made % 5 == 0:
            assert tapping.page.evaluate(TOO_SMALL) == []
            assert tapping.page.evaluate("document.documentElement.scrollWidth") == 360
    assert store.load(Path("g.txt")).entries == store.load(played).entries
    expect(phones[0].page.locator(".result")).to_contain_text("wins")
    expect(phones[1].page.locator(".result")).to_contain_text("勝ち")

    phones[0].press("Review the game")
    phones[0].press("Next ›")
    expect(phones[0].page.locator(".banner")).to_contain_text("Review (1 of")
    phones[1].press("再戦")
    expect(phones[0].page.get_by_role("heading", level=1)).to_contain_text("Set-up")


def test_a_designers_own_game_against_the_computer(serve, phone):
    subprocess.run([sys.executable, "-m", "gunbai", "init", "mine", "--referee"], check=True)
    player, chance = phone(serve("g.txt", "--game", "mine", "--trust")), Random(1)
    player.page.get_by_label("South").fill("<b>Ann</b>")
    player.page.get_by_label("How will you play?").select_option("random")
    player.press("Start")
    while player.page.wait_for_selector("[data-tap], .result").get_attribute("data-tap"):
        player.tap(chance.choice(player.offered()))
    assert store.load(Path("g.txt")).state.result
    expect(player.page.locator(".player.full .called")).to_have_text("<b>Ann</b>")


def test_a_double_tap_enters_one_thing(serve, phone, record):
    """The second tap lands on North's choice of general."""
    player = phone(serve(record("hoisen")))
    player.answered(lambda: player.page.locator("[data-tap=fierce]").dblclick(delay=60))
    player.tap("veteran")
    assert entries() == ["general south fierce", "general north veteran"]


def test_the_page_comes_back_after_a_lost_network_a_restart_and_a_reload(serve, phone, record):
    server = serve(record("hoisen", DEPLOYED))
    player = phone(server)
    page, banner = player.page, player.page.locator("#offline")
    player.tap("attack")
    page.context.set_offline(True)
    expect(banner).to_be_visible()
    server.kill()
    record("hoisen", f"{DEPLOYED};scout a")
    server.start()
    page.context.set_offline(False)
    for _ in range(2):
        expect(page.locator(".news")).to_contain_text("North's cavalry on a4 goes back")
        expect(banner).to_be_hidden()
        page.reload()


def test_a_turn_can_be_played_with_the_keyboard_alone(serve, phone, record):
    player = phone(serve(record("hoisen", OPENING)))
    page = player.page
    page.wait_for_selector("[data-tap]")
    for presses in (1, 6):  # a unit is drawn, and the third kind goes to the second lane
        for _ in range(presses):
            page.keyboard.press("ArrowRight")
        expect(page.locator(":focus")).to_be_enabled()
        player.answered(lambda: page.keyboard.press("Enter"))
    assert entries()[3:] == ["draw unit", "deploy archer b"]
    expect(page.locator("#spoken")).to_contain_text("South's archer is deployed on b3.")

    page.get_by_role("button", name="b3, South's archer 1").press("Enter")
    expect(page.get_by_role("dialog", name="Archer")).to_contain_text("also works when it defends")


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_each_way_to_draw_three_cards_fits_its_button(serve, phone, record, locale):
    begun = "general south chancellor;general north wise;first south;draw unit"
    page = phone(serve(record("hoisen", f"{begun};deploy infantry b;supply")), locale=locale).page
    expect(page.locator(".options > .button")).to_have_count(9)
    spilling = "(buttons) => buttons.filter((one) => one.scrollWidth > one.clientWidth).length"
    assert page.locator(".options > .button").evaluate_all(spilling) == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360
