"""Draw the manual's pictures from the real output. It needs chromium.

.venv/bin/python docs/pictures/draw.py
"""

import csv
import html
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import openpyxl
from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

HERE = Path(__file__).resolve().parent
GUNBAI = [sys.executable, "-m", "gunbai"]
GAP = 14
LIST_STYLE = """
    main { width: max-content; padding: 20px; background: #f4f2ed; text-align: center; }
    table { margin: auto; border-collapse: collapse; background: #fff; font: 15px sans-serif; }
    td { padding: 5px 10px; border: 1px solid #c8c8c8; text-align: left; }
    tr:first-child { background: #e3efe6; font-weight: bold; }
    p { margin: 14px; font-size: 20px; }
    img { margin: 0 8px; border-radius: 14px; }
"""


def exported(source: str, language: str, folder: Path) -> list[tuple[Path, Path | None]]:
    """The front and back of each different card."""
    out = Path(tempfile.mkdtemp(dir=folder))
    options = ["--out", str(out), "--dpi", "120", "--lang", language]
    subprocess.run([*GUNBAI, "export", "png", source, *options], cwd=folder, check=True)
    (manifest,) = out.rglob("manifest.json")
    cards = json.loads(manifest.read_text(encoding="utf-8"))["cards"]
    home = manifest.parent
    return [(home / card["front"], card["back"] and home / card["back"]) for card in cards]


def lay_out(name: str, *rows: list[Path]) -> None:
    width, height = Image.open(rows[0][0]).size
    corners = Image.new("L", (4 * width, 4 * height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), 56, fill=255)
    picture = Image.new("RGBA", (len(rows[0]) * (width + GAP), len(rows) * (height + GAP)))
    for y, row in enumerate(rows):
        for x, path in enumerate(row):
            corner = x * (width + GAP), y * (height + GAP)
            picture.paste(Image.open(path), corner, corners.reduce(4))
    picture.save(HERE / name, optimize=True)


def photograph_preview(folder: Path, source: str, name: str, height: int) -> None:
    command = [*GUNBAI, "preview", source, "--no-browser"]
    server = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)
    with server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1120, "height": height})
        page.goto(server.stdout.readline())
        page.check("#cut")
        page.check("#safe")
        page.wait_for_timeout(6000)
        page.screenshot(path=HERE / name)
        server.terminate()


def photograph_list_and_deck(cards: Path, name: str) -> None:
    """The README's picture: a list as a spreadsheet shows it, above the cards that it makes."""
    with cards.open(encoding="utf-8-sig", newline="") as file:
        rows = [[html.escape(cell) for cell in row] for row in csv.reader(file)]
    table = "".join(f"<tr><td>{'<td>'.join(row)}" for row in rows)
    fronts = "".join(
        f'<img src="{f.as_uri()}">' for f, _ in exported(cards.name, "en", cards.parent)
    )
    page_file = cards.with_suffix(".html")
    body = f"<table>{table}</table><p>↓ <code>gunbai build {cards.name}</code></p>{fronts}"
    page_file.write_text(f"<meta charset=utf-8><style>{LIST_STYLE}</style><main>{body}</main>")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(page_file.as_uri())
        page.locator("main").screenshot(path=HERE / name)


def draw_japanese_tutorial(folder: Path) -> None:
    os.environ["LC_ALL"] = "ja_JP.UTF-8"
    shutil.copytree(HERE.parent / "tutorial-ja", folder, dirs_exist_ok=True)
    photograph_preview(folder, "yomise.xlsx", "tutorial-ja-preview.png", 830)
    workbook = openpyxl.load_workbook(folder / "yomise.xlsx")
    for cell in workbook.active["E"]:  # the reader has corrected these by then
        cell.value = cell.value.replace("にに", "に").replace("力ード", "カード")
    workbook.save(folder / "yomise.xlsx")
    subprocess.run([*GUNBAI, "init", "夜店", "--cards", "yomise.xlsx"], cwd=folder, check=True)
    follow("tutorial.ja.md", folder / "夜店", "tutorial-ja-own.png")


def follow(page: str, game: Path, name: str) -> None:
    """Add the tutorial's elements to the game's front, and show its cards and their back."""
    tutorial = (HERE.parent / page).read_text(encoding="utf-8")
    with (game / "front.yaml").open("a", encoding="utf-8") as front:
        front.write(re.search(r"```yaml\n(.*?)```", tutorial, re.DOTALL)[1])
    cards = exported(game.name, "en", game.parent)
    lay_out(name, [*(card[0] for card in cards), cards[0][1]])


def main() -> None:
    os.environ.update(LC_ALL="C.UTF-8", LANGUAGE="")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        hoisen, senjo = (
            [exported(game, code, folder) for code in ("ja", "en")] for game in ("hoisen", "senjo")
        )
        lay_out(
            "cards.png",
            [hoisen[0][0][0], hoisen[1][1][0], hoisen[1][4][0], hoisen[0][14][0], hoisen[0][0][1]],
            [senjo[0][0][0], senjo[1][13][0], senjo[1][16][0], senjo[0][19][0], senjo[0][14][1]],
        )
        shutil.copytree(HERE.parent / "tutorial", folder, dirs_exist_ok=True)
        photograph_list_and_deck(folder / "harbour.csv", "list-to-deck.png")
        lay_out("tutorial-default.png", [card[0] for card in exported("harbour.csv", "en", folder)])
        subprocess.run(
            [*GUNBAI, "init", "Harbour", "--cards", "harbour.csv"], cwd=folder, check=True
        )
        photograph_preview(folder, "Harbour", "tutorial-preview.png", 700)
        follow("tutorial.md", folder / "Harbour", "tutorial-own.png")
        draw_japanese_tutorial(folder)


if __name__ == "__main__":
    main()
