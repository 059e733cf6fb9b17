"""Sheets of cards, measured in the PDFs that `gunbai build` writes."""

import shutil
import subprocess
from itertools import combinations
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image
from pypdf import PdfReader

from tests.press.measuring import (
    GREEN,
    MM,
    back_markers,
    faces,
    fails,
    front_markers,
    near,
    numbered,
    page_image,
    page_sizes,
    paths_by_page,
    printed,
    succeeds,
    tint,
    write_game,
)

CARDS = Path("build/deck/deck-cards.pdf")
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


@pytest.fixture
def build(gunbai, write):
    def build_rows(rows, *options):
        succeeds(gunbai("build", write_game(write, rows), *options))
        return paths_by_page(CARDS)

    return build_rows


@pytest.mark.parametrize("paper", PAPERS)
def test_a_card_measures_the_same_on_each_paper(build, paper):
    [page] = build(numbered(1), "--paper", paper, "--backs", "none")
    assert page_sizes(CARDS) == [near(PAPERS[paper])]
    assert [face.size for _, face in faces(page)] == [near((63, 88))]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("count", "pages"), [(9, [9]), (10, [9, 1]), (18, [9, 9])])
def test_nine_cards_fill_a_page(build, paper, count, pages):
    found = build(numbered(count), "--paper", paper, "--backs", "none")
    assert [len(faces(page)) for page in found] == pages


def test_an_exact_fit_loses_no_column(build):
    [page] = build(numbered(9), "--paper", "letter", "--size", "poker", "--backs", "none")
    cards = [face for _, face in faces(page)]
    assert len(cards) == 9
    assert (min(c.left for c in cards), min(c.top for c in cards)) == near((12.7, 6.35))


def test_each_card_is_printed_as_often_as_its_quantity_says(build):
    build([("Elf", 2, tint(1)), ("Orc", 0, tint(2)), ("Imp", 11, tint(3))])
    assert printed(CARDS) == [1] * 2 + [3] * 11


@pytest.mark.parametrize("size", ["standard", "standard-sideways", "tarot"])
@pytest.mark.parametrize(
    ("paper", "flip", "mirror"),
    [
        ("a4", "long", lambda x, y: (210 - x, y)),
        ("a4", "short", lambda x, y: (x, 297 - y)),
        ("letter", "long", lambda x, y: (215.9 - x, y)),
        ("letter", "short", lambda x, y: (x, 279.4 - y)),
        ("297x210", "long", lambda x, y: (x, 210 - y)),
    ],
)
def test_each_back_lies_behind_its_own_front(build, paper, flip, mirror, size):
    backless = [(f"Plain{n}", 1, tint(n)) for n in range(1, 5)]
    backed = [(f"Backed{n}", 1, tint(n), f"#{n}{n}2020", tint(n)) for n in range(5, 8)]
    pages = build(backless + backed, "--paper", paper, "--flip", flip, "--size", size)
    seen = []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        behind = {n: near(mirror(*at)) for n, at in front_markers(front).items() if n >= 5}
        assert back_markers(back) == behind
        seen += behind
    assert sorted(seen) == [5, 6, 7]
    assert PdfReader(CARDS).viewer_preferences.duplex == f"/DuplexFlip{flip.title()}Edge"


@pytest.mark.parametrize("paper", PAPERS)
def test_folding_brings_each_back_behind_its_front(build, paper):
    pages = build(numbered(6), "--backs", "fold", "--paper", paper)
    assert [len(faces(page)) for page in pages] == [4, 2]
    for page in pages:
        [fold] = [path.left for path in page if path.dashed]
        assert fold == near(PAPERS[paper][0] / 2)
        folded = {n: near((2 * fold - x, y)) for n, (x, y) in front_markers(page).items()}
        assert back_markers(page) == folded


@pytest.mark.parametrize("flip", ["long", "short"])
def test_an_offset_moves_the_backs_by_exactly_that_and_not_the_fronts(build, flip):
    front, back = build(numbered(5), "--flip", flip)
    moved_front, moved_back = build(numbered(5), "--flip", flip, "--offset", "+3,-1")
    assert moved_front == front
    expected = {n: near((x + 3, y - 1)) for n, (x, y) in back_markers(back).items()}
    assert len(expected) == 5
    assert back_markers(moved_back) == expected


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", ["standard", "poker"])
@pytest.mark.parametrize("backs", ["duplex", "fold"])
def test_marks_and_ruler_are_where_a_home_printer_reaches(build, paper, size, backs):
    page = build(numbered(9), "--paper", paper, "--size", size, "--backs", backs)[0]
    width, height = PAPERS[paper]
    lines = [path for path in page if path.stroke == (0, 0, 0)]
    with pdfplumber.open(CARDS) as pdf:
        letters = [[c[k] / MM for k in ("x0", "top", "x1", "bottom")] for c in pdf.pages[0].chars]
    for left, top, right, bottom in [*(line[:4] for line in lines), *letters]:
        assert min(left, top, width - right, height - bottom) >= 5.99
    assert near(50.8) in [max(line.size) for line in lines]
    # Every cut has a mark at each of its ends.
    for _, card in faces(page):
        for x in (card.left, card.right):
            assert sum((line.left, line.right) == near((x, x)) for line in lines) >= 2
        for y in (card.top, card.bottom):
            assert sum((line.top, line.bottom) == near((y, y)) for line in lines) >= 2


def test_bleed_lies_round_the_outside_and_on_no_card(build):
    [page] = build(numbered(4), "--backs", "none")
    image, cards = page_image(0, 4), dict(faces(page))
    for number, card in cards.items():
        x, y = card.centre
        for point in [(card.left + 0.6, y), (card.right - 0.6, y), (x, card.bottom - 0.6)]:
            assert image.getpixel([round(4 * n) for n in point]) == (number, 0x80, 0xC0)
    assert image.getpixel((round(4 * (cards[1].left - 2.5)), 4 * 60)) == GREEN


def test_backs_touch_only_if_their_outer_3_mm_match(build):
    colors = ["#a00000", "#0000a0"]
    pages = build([(f"Card{n}", 1, tint(n), colors[n % 2], tint(n)) for n in range(1, 9)])
    assert printed(CARDS) == list(range(1, 9))
    for page in pages[::2]:
        for (one, a), (other, b) in combinations(faces(page), 2):
            gap = max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom)
            assert one % 2 == other % 2 or gap >= 6


@pytest.mark.skipif(
    not shutil.which("pdftoppm"), reason="PDFium hides seams, and Poppler is absent"
)
def test_backs_with_one_edge_share_a_sheet_and_show_no_seam(build):
    dpi = 200
    front, _ = build(numbered(9))
    subprocess.run(
        ["pdftoppm", "-r", str(dpi), "-f", "2", "-singlefile", CARDS, "back"], check=True
    )
    cards = [card for _, card in faces(front)]
    drifted = (cards[0].left - 2, cards[0].top - 2, cards[8].right + 2, cards[8].bottom + 2)
    with Image.open("back.ppm") as image:
        reds = image.crop([round(n / 25.4 * dpi) for n in drifted]).getchannel("R")
    assert reds.getextrema()[1] <= 0x21  # the ground's; the seals have less still


def test_a_half_transparent_picture_shows_what_is_under_it(gunbai, write):
    folder = write_game(write, numbered(1))
    Image.new("RGBA", (800, 800), (0, 0, 255, 128)).save(folder / "veil.png")
    write("deck/front.yaml", "elements: {a: {shape: rect, fill: red}, b: {image: veil.png}}")
    succeeds(gunbai("build", folder))
    assert page_image(0, 1).getpixel((42, 60)) == near((127, 0, 128), 2)


def test_every_font_is_embedded_as_a_subset(build):
    build([("勇者 Żółć ♥", 1, tint(1))])
    fonts = [
        font.get_object() for font in PdfReader(CARDS).pages[0]["/Resources"]["/Font"].values()
    ]
    assert len(fonts) >= 2
    for font in fonts:
        assert font["/BaseFont"][7] == "+"
        assert (
            len(font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"].get_data()) < 100_000
        )


def test_the_same_input_gives_the_same_bytes(gunbai, write):
    for out in ("one", "two"):
        folder = write_game(write, numbered(3), "box: yes", folder=f"{out}/deck")
        succeeds(gunbai("build", folder, "--out", out))
    for name in ("deck/deck-cards.pdf", "deck/deck-box.pdf"):
        assert Path("one", name).read_bytes() == Path("two", name).read_bytes()


def test_a_card_too_large_for_the_paper_is_refused(gunbai, write):
    fails(gunbai("build", write_game(write, numbered(1)), "--size", "220x300"), "larger --paper")


def test_a_failed_build_leaves_the_earlier_pdf_whole(build, gunbai, write):
    build(numbered(2))
    before = CARDS.read_bytes()
    fails(gunbai("build", write_game(write, [("word " * 400, 1, tint(1))])), "does not fit")
    assert CARDS.read_bytes() == before


def test_an_interrupted_build_leaves_the_earlier_pdf_whole(build, gunbai, write, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    build(numbered(2))
    before = CARDS.read_bytes()
    monkeypatch.setattr("os.fsync", interrupt)
    fails(gunbai("build", write_game(write, numbered(3))))
    assert CARDS.read_bytes() == before
    assert list(CARDS.parent.iterdir()) == [CARDS]


def test_a_pdf_that_a_viewer_has_locked_gets_a_clear_message(build, gunbai, write, monkeypatch):
    def locked(*_):
        raise PermissionError(13, "Access is denied")  # as Windows does

    build(numbered(2))
    monkeypatch.setattr(Path, "replace", locked)
    fails(gunbai("build", write_game(write, numbered(3))), "deck-cards.pdf", "locked", "Close it")
    assert printed(CARDS) == [1, 2]
    assert list(CARDS.parent.iterdir()) == [CARDS]
