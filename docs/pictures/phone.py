"""Draw phone.png from the real page. It needs chromium.

.venv/bin/python docs/pictures/phone.py
"""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, sync_playwright

HERE = Path(__file__).resolve().parent
SCREEN, SCALE, RIM, GAP = {"width": 360, "height": 740}, 1.5, 12, 30

HOISEN = """game hoisen; player south Ann; player north Ben; general south wise
general north fierce; set hand south unit 2; set hand north unit 2; set deck unit 4
set a3 south infantry; set b3 south cavalry; set c3 south archer
set a4 north archer; set b4 north infantry; set b5 north archer; set c4 north archer
set turn 7 south; draw action; deploy cavalry a"""
SENJO = """game senjo; player south あおい; player north けん
setup south shield archer medic provisions general cavalry infantry assassin
setup north medic archer shield provisions daredevil strategist infantry cavalry
first south; wheel b2 cw; enter general b; weave b4 c4"""
# A record, the page's language, and what is tapped before the picture is taken.
SCENES = ((HOISEN, "en", ("charge",)), (HOISEN, "en", ("charge", "a3 a4")), (SENJO, "ja", ()))


def screenshot(browser: Browser, lines: str, language: str, taps: tuple[str, ...]) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        record = Path(folder, "game.txt")
        record.write_text("gunbai 1\n" + lines.replace("; ", "\n"), encoding="utf-8")
        command = [sys.executable, "-m", "referee", "serve", record, "--no-open"]
        settings = os.environ | {"GUNBAI_HOME": folder}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=settings) as server:
            try:
                page = browser.new_page(viewport=SCREEN, device_scale_factor=SCALE, locale=language)
                page.goto(server.stdout.readline())
                page.wait_for_selector("[data-tap]")
                for tap in taps:
                    page.click(f'.tray [data-tap="{tap}"]')
                page.wait_for_timeout(1000)
                page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
                return Image.open(io.BytesIO(page.screenshot()))
            finally:
                server.terminate()


def rounded(size: tuple[int, int], radius: int) -> Image.Image:
    mask = Image.new("L", (4 * size[0], 4 * size[1]))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 4 * radius, fill=255)
    return mask.reduce(4)


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        screens = [screenshot(browser, *scene) for scene in SCENES]
    width, height = (side + 2 * RIM for side in screens[0].size)
    picture = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    for place, screen in enumerate(screens):
        left = place * (width + GAP)
        picture.paste("#1c1a17", (left, 0), rounded((width, height), 30))
        picture.paste(screen, (left + RIM, RIM), rounded(screen.size, 30 - RIM))
    picture.save(HERE / "phone.png", optimize=True)


if __name__ == "__main__":
    main()
