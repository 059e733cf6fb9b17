"""The calibration sheet, read as a person would read it against the light."""

import json
from pathlib import Path

import pdfplumber
import pytest

from tests.press.measuring import (
    MM,
    back_markers,
    fails,
    near,
    numbered,
    page_sizes,
    paths_by_page,
    succeeds,
    write_game,
)

SHEET = Path("build/calibration.pdf")
SETTINGS = Path(".gunbai-home/settings.json")


def reading(flip, error):
    """The two numbers seen when the printer puts the back `error` too far right and down."""
    (width, height), _ = page_sizes(SHEET)
    front, back = paths_by_page(SHEET)
    with pdfplumber.open(SHEET) as pdf:
        words = pdf.pages[1].extract_words(x_tolerance=1)
    labels = {
        ((w["x0"] + w["x1"]) / 2 / MM, (w["top"] + w["bottom"]) / 2 / MM): float(w["text"])
        for w in words
        if w["text"].lstrip("-").replace(".5", "").isdigit()
    }
    numbers = []
    for axis in (0, 1):
        [pointer] = [p.centre for p in front if p.size[axis] == 0 and p.size[1 - axis] > 90]
        x, y = pointer
        through = (width - x, y) if flip == "long" else (x, height - y)
        steps = [p.centre for p in back if p.size[axis] == 0]
        [step] = [at for at in steps if at[axis] + error[axis] == near(through[axis], 0.1)]
        beside = (at for at in labels if abs(at[1 - axis] - step[1 - axis]) < 1)
        numbers.append(labels[min(beside, key=lambda at: abs(at[axis] - step[axis]))])
    return tuple(numbers)


@pytest.mark.parametrize(("paper", "lang"), [("a4", "en"), ("letter", "ja")])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_scales_read_the_offset_that_cancels_the_printers_error(gunbai, paper, lang, flip):
    succeeds(gunbai("calibrate", "--paper", paper, "--flip", flip, "--lang", lang))
    assert reading(flip, (0, 0)) == (0, 0)
    assert reading(flip, (1.5, -3)) == (-1.5, 3)
    assert reading(flip, (-5, 5)) == (5, -5)


def test_a_sheet_printed_with_the_right_offset_reads_zero(gunbai):
    succeeds(gunbai("calibrate", "--offset", "-1.5,3"))
    assert reading("long", (1.5, -3)) == (0, 0)


def test_a_saved_offset_moves_later_builds_unless_one_is_given(gunbai, write):
    def seal(*options):
        result = succeeds(gunbai("build", write_game(write, numbered(1)), *options))
        return back_markers(paths_by_page("build/deck/deck-cards.pdf")[-1])[1], result.stderr

    (x, y), _ = seal()
    folded, _ = seal("--backs", "fold")
    succeeds(gunbai("calibrate", "--save", "1.5,-2"))
    assert json.loads(SETTINGS.read_text()) == {"format": 1, "back_offset_mm": [1.5, -2]}
    moved, message = seal()
    assert moved == near((x + 1.5, y - 2))
    assert "1.5 mm right and 2 mm up" in message
    assert seal("--offset", "0,0")[0] == near((x, y))
    assert seal("--backs", "fold")[0] == folded
    succeeds(gunbai("calibrate", "--save", "0,0"))
    assert seal()[0] == near((x, y))


@pytest.mark.parametrize(
    ("content", "phrase"),
    [
        ('{"format": 2}', "newer Gunbai"),
        ("{", "damaged"),
        ("[]", "damaged"),
        ('{"format": 1, "back_offset_mm": [1]}', "damaged"),
        ('{"format": 1, "back_offset_mm": [NaN, 0]}', "damaged"),
        ('{"format": 1, "back_offset_mm": [1, "2"]}', "damaged"),
    ],
)
def test_settings_that_cannot_be_used_stop_the_build(gunbai, write, content, phrase):
    write(SETTINGS, content)
    fails(gunbai("build", write_game(write, numbered(1))), "settings.json", phrase)


def test_newer_settings_are_not_overwritten(gunbai, write):
    write(SETTINGS, '{"format": 2}')
    fails(gunbai("calibrate", "--save", "1,1"), "newer Gunbai")
    assert SETTINGS.read_text() == '{"format": 2}'


@pytest.mark.parametrize("value", ["1", "1,5,2", "a,b", "30,0"])
def test_a_bad_reading_is_wrong_usage(gunbai, value):
    fails(gunbai("calibrate", "--save", value), "--save", code=2)
    assert not SETTINGS.exists()
