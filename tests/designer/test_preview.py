import http.client
import os
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

FRONT = 'elements: {name: {text: "{{ name }}", box: [5, 5, 50, 8]}}'
CARDS = "name,qty\nElf,2\nOrc,1\n"


@pytest.fixture
def address(write):
    """Where a real `gunbai preview` is showing a game of two cards."""
    write("game/game.yaml", "front: front.yaml")
    write("game/front.yaml", FRONT)
    folder = write("game/cards.csv", CARDS).parent
    command = [sys.executable, "-m", "gunbai", "preview", folder, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        yield process.stdout.readline().strip()
        process.terminate()


@pytest.fixture
def page(address):
    chromium = shutil.which("chromium")
    if not chromium and not os.environ.get("CI"):
        pytest.skip("needs chromium")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.goto(address)
        expect(page.locator("figure b")).to_have_text(["Elf", "Orc"])
        yield page


def pictures(page):
    fronts = page.locator(".front img").all()
    for front in fronts:
        expect(front).to_have_js_property("naturalWidth", 543)  # 69 mm at 200 dpi
    return [front.get_attribute("src") for front in fronts]


def status(address, path, host=None):
    connection = http.client.HTTPConnection(urlsplit(address).netloc)
    connection.request("GET", path, headers={"Host": host} if host else {})
    with connection.getresponse() as response:
        connection.close()
        return response.status


def test_the_page_follows_each_save(page, write):
    elf, orc = pictures(page)
    name = "<img src=x onerror=alert(1)>"
    write("game/cards.csv", CARDS.replace("Orc", name))
    expect(page.locator("figure b")).to_have_text(["Elf", name])
    edited = pictures(page)
    assert (edited[0] == elf, edited[1] == orc) == (True, False)
    assert page.locator("figcaption img").count() == 0

    write("game/front.yaml", "elements: [")
    expect(page.locator("#faults")).to_contain_text("front.yaml, line 2")
    expect(page.locator("#notice")).to_be_visible()
    assert pictures(page) == edited

    write("game/front.yaml", FRONT.replace("5, 5", "9, 9"))
    expect(page.locator("#notice")).to_be_hidden()
    expect(page.locator(".front img").first).not_to_have_attribute("src", elf)


def test_faults_and_guides_show_on_the_cards(page, write):
    write("game/cards.csv", f"name,qty\nElf,2\n{'long ' * 60},1\nImp,many\n")
    cards = page.locator("figure")
    expect(cards.nth(1)).to_contain_text("does not fit")
    expect(cards.nth(2)).to_contain_text("is not a quantity")
    expect(cards.nth(0).locator(".faults")).to_be_empty()
    for switch, part in (("Cut line", "::after"), ("Safe line", "::before")):
        line = f"side => getComputedStyle(side, '{part}').borderTopStyle"
        assert page.locator(".front").first.evaluate(line) == "none"
        page.get_by_label(switch).check()
        assert page.locator(".front").first.evaluate(line) != "none"


def test_it_serves_only_the_preview_and_only_by_a_local_name(address):
    assert urlsplit(address).hostname == "127.0.0.1"
    assert status(address, "/") == 200
    for path in ("/cards.csv", "/../game.yaml", "/pictures/../cards.csv", "/server.py"):
        assert status(address, path) == 404
    assert status(address, "/state", host="elsewhere.example") == 403
