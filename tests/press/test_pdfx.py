"""Colour for a press, PDF/X-1a and DriveThruCards, read back with pypdf and Poppler."""

import io
import math
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat
from pypdf import PdfReader

from gunbai.graphics.colors import Color
from gunbai.press.separation import DEFAULT_PROFILE, load_separation
from tests.press.measuring import MM, fails, near, numbered, succeeds, write_game

PRESS, DTC = Path("build/deck/deck-press.pdf"), Path("build/deck/deck-dtc.pdf")
TRANSLUCENT = """
elements:
  ground: {shape: rect, box: bleed, fill: "#d9b36c"}
  under: {text: Under, box: [8, 8, 40, 10], size: 14}
  veil: {shape: rect, box: [20, 5, 30, 30], fill: "#3060a080"}
  art: {image: art.png, box: [10, 40, 30, 30]}
  over: {text: Over, box: [22, 22, 25, 10], size: 14}
"""


def objects(path):
    reader = PdfReader(path)
    return [reader.get_object(number) for number in range(1, reader.trailer["/Size"])]


def poppler_image(path):
    command = ["pdftoppm", "-r", "100", "-singlefile", "-png", path]
    return Image.open(io.BytesIO(subprocess.check_output(command))).convert("RGB")


def lab(image, profile):
    to_lab = ImageCms.buildTransform(
        profile,
        ImageCms.createProfile("LAB"),
        image.mode,
        "LAB",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )
    lightness, a, b = to_lab.apply(image).getpixel((0, 0))
    return lightness / 2.55, a, b


@pytest.fixture
def translucent(write):
    folder = write_game(write, numbered(1, back=""))
    write("deck/front.yaml", TRANSLUCENT)
    Image.new("RGBA", (400, 400), (160, 60, 50, 128)).save(folder / "art.png")
    return folder


@pytest.mark.parametrize("color", ["#1f3a5f", "#a5302a", "#3a6340", "#c9a245", "#808080", "tan"])
def test_a_colour_that_the_press_can_make_prints_as_itself(color):
    wanted = Image.new("RGB", (1, 1), color)
    inks = load_separation().area(Color(*(part / 255 for part in wanted.getpixel((0, 0)))))
    printed = Image.new("CMYK", (1, 1), tuple(round(ink * 255) for ink in inks))
    on_screen = lab(wanted, ImageCms.createProfile("sRGB"))
    assert math.dist(on_screen, lab(printed, str(DEFAULT_PROFILE))) < 4


@pytest.mark.parametrize("limit", [180, 240])
def test_no_colour_passes_the_ink_limit(limit):
    levels = range(0, 256, 15)
    colors = bytes(part for r in levels for g in levels for b in levels for part in (r, g, b))
    inks = load_separation(None, limit).picture(Image.frombytes("RGB", (18**3, 1), colors))
    heaviest = max(map(sum, zip(*(band.tobytes() for band in inks.split()), strict=True)))
    assert limit - 15 < heaviest / 2.55 <= limit


def test_grey_text_is_black_ink_alone():
    cyan, magenta, yellow, black = load_separation().line(Color(0.5, 0.5, 0.5))
    assert (cyan, magenta, yellow) == (0, 0, 0)
    assert 0.5 < black < 0.75


def test_pdfx_has_what_the_standard_asks_for(gunbai, translucent):
    succeeds(gunbai("export", "press", translucent, "--pdfx"))
    reader = PdfReader(PRESS)
    assert reader.pdf_header == "%PDF-1.4"
    assert reader.metadata["/GTS_PDFXVersion"] == "PDF/X-1a:2003"
    assert reader.metadata["/Trapped"] == "/False"
    assert {"/Title", "/CreationDate", "/ModDate"} <= reader.metadata.keys()
    assert len(reader.trailer["/ID"]) == 2
    [intent] = reader.root_object["/OutputIntents"]
    assert intent["/S"] == "/GTS_PDFX"
    assert intent["/DestOutputProfile"].get_data() == DEFAULT_PROFILE.read_bytes()
    assert {"/TrimBox", "/BleedBox"} <= reader.pages[0].keys()
    dictionaries = [each for each in objects(PRESS) if isinstance(each, dict)]
    assert not {"/SMask", "/ca", "/CA", "/Group"} & {key for each in dictionaries for key in each}
    assert {each["/ColorSpace"] for each in dictionaries if "/Width" in each} == {"/DeviceCMYK"}


def test_flattening_keeps_the_look_and_the_text_on_top(gunbai, translucent):
    succeeds(gunbai("export", "press", translucent, "--pdfx"))
    flat = poppler_image(PRESS)
    operations = PdfReader(PRESS).pages[0].get_contents().operations
    assert [operands for operands, operator in operations if operator == b"k"][-1] == [0, 0, 0, 1]
    succeeds(gunbai("export", "press", translucent, "--cmyk"))
    difference = ImageChops.difference(flat, poppler_image(PRESS))
    assert max(ImageStat.Stat(difference).mean) < 4
    ground = flat.getpixel((5, 5))
    assert math.dist(flat.getpixel((190, 130)), ground) > 40  # the veil
    assert math.dist(flat.getpixel((100, 220)), ground) > 40  # the picture


def test_drivethru_gets_each_back_and_then_its_front(gunbai, write):
    folder = write_game(write, [("Elf", 2, "red", "navy"), ("Orc", 1, "red")])
    succeeds(gunbai("export", "dtc", folder, "--size", "poker"))
    reader = PdfReader(DTC)
    assert reader.metadata["/GTS_PDFXVersion"] == "PDF/X-1a:2003"
    texts = [page.extract_text().strip() for page in reader.pages]
    assert texts == ["", "Elf", "", "Elf", "", "Orc"]
    for page in reader.pages:
        assert list(page.mediabox) == near([0, 0, 2.75 * 72, 3.75 * 72])
        assert list(page.trimbox) == near([9, 9, 189, 261])
    assert poppler_image(DTC).getpixel((0, 0))[0] < 80  # navy to the very edge


def test_drivethru_gets_a_sideways_card_upright(gunbai, write):
    succeeds(gunbai("export", "dtc", write_game(write, numbered(1)), "--size", "poker-sideways"))
    assert {tuple(page.mediabox)[2:] for page in PdfReader(DTC).pages} == {(198, 270)}


def test_the_bleed_can_be_set(gunbai, write):
    result = succeeds(gunbai("export", "press", write_game(write, numbered(1)), "--bleed-size", 5))
    assert [n / MM for n in PdfReader(PRESS).pages[0].trimbox] == near([5, 5, 68, 93])
    assert "warning" not in result.stderr
    assert poppler_image(PRESS).getpixel((1, 1)) == (0, 255, 0)


def test_the_shops_profile_becomes_the_output_intent(gunbai, write):
    own = write("shop.icc", DEFAULT_PROFILE.read_bytes().replace(b"SWOP grade", b"Shop grade"))
    succeeds(gunbai("export", "press", write_game(write, numbered(1)), "--pdfx", "--profile", own))
    [intent] = PdfReader(PRESS).root_object["/OutputIntents"]
    assert intent["/DestOutputProfile"].get_data() == own.read_bytes()
    assert intent["/Info"].startswith("Shop grade")


@pytest.mark.parametrize(
    "content", [b"nothing", ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()]
)
def test_a_profile_must_describe_a_press(gunbai, write, content):
    profile = write("shop.icc", content)
    result = gunbai("export", "press", write_game(write, numbered(1)), "--profile", profile)
    fails(result, "shop.icc: this is not a CMYK colour profile")


@pytest.mark.parametrize("form", ["press", "dtc", "tgc", "mpc"])
def test_a_shop_export_refuses_a_missing_picture(gunbai, translucent, form):
    (translucent / "art.png").unlink()
    fails(gunbai("export", form, translucent), "error: ", "art.png")
    assert not Path("build").exists()


def test_the_header_names_the_version_whose_features_are_used(gunbai, write):
    succeeds(gunbai("build", write_game(write, numbered(1))))
    assert PdfReader("build/deck/deck-cards.pdf").pdf_header == "%PDF-1.7"
