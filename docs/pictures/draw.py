"""Draw the manual's pictures from the real output. It needs chromium.

.venv/bin/python docs/pictures/draw.py
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

HERE = Path(__file__).resolve().parent
GUNBAI = [sys.executable, "-m", "gunbai"]
GAP = 14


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


def photograph_preview(folder: Path) -> None:
    command = [*GUNBAI, "preview", "Harbour", "--no-browser"]
    server = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)
    with server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1120, "height": 510})
        page.goto(server.stdout.readline())
        page.check("#cut")
        page.check("#safe")
        page.wait_for_timeout(3000)
        page.screenshot(path=HERE / "tutorial-preview.png")
        server.terminate()


def main() -> None:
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
        lay_out("tutorial-default.png", [card[0] for card in exported("harbour.csv", "en", folder)])
        subprocess.run(
            [*GUNBAI, "init", "Harbour", "--cards", "harbour.csv"], cwd=folder, check=True
        )
        photograph_preview(folder)
        tutorial = (HERE.parent / "tutorial.md").read_text(encoding="utf-8")
        with (folder / "Harbour/front.yaml").open("a", encoding="utf-8") as front:
            front.write(re.search(r"```yaml\n(.*?)```", tutorial, re.DOTALL)[1])
        cards = exported("Harbour", "en", folder)
        lay_out("tutorial-own.png", [*(card[0] for card in cards), cards[0][1]])


if __name__ == "__main__":
    main()
