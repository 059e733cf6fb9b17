"""The tuck box, measured against the deck that it must hold."""

from collections import Counter
from pathlib import Path

import pdfplumber
import pytest

from tests.press.measuring import (
    fails,
    near,
    page_sizes,
    paths_by_page,
    succeeds,
    text_of,
    tint,
    write_game,
)

BOX = Path("build/deck/deck-box.pdf")
FACES = ("front", "back", "left", "right", "lid", "bottom")
# Paints each face in a colour of its own, right up to its folds.
LAYOUT = f"""
elements:
  face:
    if: box_panel != 'flap'
    shape: rect
    fill: "#0{{{{ {list(FACES)}.index(box_panel) }}}}4020"
"""


@pytest.fixture
def build(gunbai, write):
    def build_box(count, *options, settings="box: box.yaml"):
        write("deck/box.yaml", LAYOUT)
        folder = write_game(write, [("Elf", count, tint(1))], settings)
        return gunbai("build", folder, *options)

    return build_box


def faces_on(page):
    return {FACES[p.fill[0]]: p for p in page if p.fill and p.fill[1:] == (0x40, 0x20)}


def measured_inside():
    """The box's width, height and depth, on which all six faces must agree."""
    found = [each for page in paths_by_page(BOX) for each in faces_on(page).items()]
    assert sorted(name for name, _ in found) == sorted(FACES)
    sizes = {name: sorted(face.size) for name, face in found}
    width, height = sizes["front"]
    depth = sum(sizes["left"]) - height
    assert sizes["back"] == near([width, height])
    assert [*sizes["left"], *sizes["right"]] == near(sorted([depth, height]) * 2)
    assert [*sizes["lid"], *sizes["bottom"]] == near(sorted([depth, width]) * 2)
    return width, height, depth


@pytest.mark.parametrize(
    ("count", "options", "stack"),
    [
        (54, [], (63, 88, 54 * 0.32)),
        (54, ["--sleeved"], (66, 91, 54 * 0.6)),
        (100, ["--thickness", "0.2"], (63, 88, 20)),
        (40, ["--size", "tarot"], (69.85, 120.65, 40 * 0.32)),
        (40, ["--size", "88x63"], (63, 88, 40 * 0.32)),
        (300, ["--sleeved", "--paper", "letter"], (66, 91, 180)),
    ],
)
def test_the_box_holds_the_deck_with_a_little_play(build, count, options, stack):
    succeeds(build(count, *options))
    for inside, needed in zip(measured_inside(), stack, strict=True):
        assert 1 <= inside - needed <= 2.5


def test_a_box_for_one_card_is_still_deep_enough_to_fold(build):
    succeeds(build(1))
    assert measured_inside()[2] >= 6


def test_the_game_can_say_how_thick_its_cards_are(build):
    settings = "box: {layout: box.yaml, sleeved: yes, thickness: 1}"
    succeeds(build(20, settings=settings))
    assert measured_inside() == near((68, 93, 22))
    succeeds(build(20, "--unsleeved", settings=settings))
    assert measured_inside() == near((65, 90, 20 * 0.32 + 2))


@pytest.mark.parametrize(
    ("count", "paper", "pieces"),
    [(64, "a4", 1), (64, "letter", 1), (150, "a4", 2), (500, "a4", 4), (700, "a4", 6)],
)
def test_a_box_that_outgrows_the_paper_comes_in_pieces_at_full_size(build, count, paper, pieces):
    succeeds(build(count, "--paper", paper))
    assert measured_inside() == near((65, 90, count * 0.32 + 2))
    pages = paths_by_page(BOX)
    assert len(pages) == pieces
    # Six faces need five joints to hang together, and two more to close the walls and the bottom.
    assert text_of(BOX).count("Glue inside") == 2 + (pieces - 1)
    for page, (width, height) in zip(pages, page_sizes(BOX), strict=True):
        for line in (path for path in page if path.stroke):
            assert min(line.left, line.top, width - line.right, height - line.bottom) >= 5.99


@pytest.mark.parametrize("count", [36, 150, 700])
def test_the_cut_goes_all_the_way_round_each_piece(build, count):
    succeeds(build(count))
    with pdfplumber.open(BOX) as pdf:
        for page in pdf.pages:
            cuts = [p for p in (*page.curves, *page.lines) if p["linewidth"] == 1.6]
            ends = Counter(
                (round(x), round(y)) for cut in cuts for x, y in (cut["pts"][0], cut["pts"][-1])
            )
            assert len(cuts) >= 4
            assert set(ends.values()) == {2}  # one line round the piece, with no loose end


def test_folds_are_dashed_and_lie_between_the_faces(build):
    succeeds(build(36))
    [page] = paths_by_page(BOX)
    found = faces_on(page)
    folds = [path[:4] for path in page if path.dashed]
    for one, other in [("left", "front"), ("front", "right"), ("right", "back")]:
        edge = (found[other].left, found[one].top, found[one].right, found[other].bottom)
        assert near(edge) in folds
    for one, other in [("lid", "back"), ("front", "bottom")]:
        edge = (found[one].left, found[other].top, found[other].right, found[one].bottom)
        assert near(edge) in folds
    assert len(folds) == 5 + 4 + 1 + 2  # faces, dust flaps, the tongue and two tabs


def test_a_deck_deeper_than_the_paper_is_shared_between_boxes(build):
    assert "print it 2 times" in succeeds(build(1200)).stderr
    assert measured_inside()[2] == near(600 * 0.32 + 2)


@pytest.mark.parametrize(
    ("settings", "options", "made"),
    [
        ("", [], False),
        ("", ["--box"], True),
        ("", ["--sleeved"], True),
        ("box: yes", [], True),
        ("box: no", [], False),
        ("box: yes", ["--no-box"], False),
    ],
)
def test_a_box_is_made_when_it_is_asked_for(build, settings, options, made):
    succeeds(build(3, *options, settings=settings))
    assert BOX.exists() == made


@pytest.mark.parametrize("size", ["mini", "tarot", "square", "30x120"])
@pytest.mark.parametrize("count", [1, 400])
def test_the_default_look_suits_any_deck(build, size, count):
    title = "title: A very long title for a game, which goes on and on and on and on and on\n"
    succeeds(build(count, "--box", "--size", size, settings=title))
    assert "A very long" in text_of(BOX)


@pytest.mark.parametrize(
    ("settings", "options", "phrases"),
    [
        ("box: {thickness: 32}", [], ["game.yaml, line 3", "thickness of one card"]),
        ("box: {sleeve: yes}", [], ['Did you mean "sleeved"']),
        ("box: missing.yaml", [], ['no file "missing.yaml"']),
        ("box: yes", ["--size", "185x270"], ["even in pieces", "--no-box"]),
    ],
)
def test_a_box_that_cannot_be_made_is_refused(build, settings, options, phrases):
    fails(build(3, *options, settings=settings), *phrases)
    assert not BOX.parent.exists()


@pytest.mark.parametrize(("game", "count"), [("hoisen", 36), ("senjo", 64)])
def test_both_bundled_kits_have_a_box_on_one_sheet(gunbai, game, count):
    succeeds(gunbai("build", game, "--backs", "none", "--paper", "letter"))
    for language, phrase in (("en", f"{count} cards"), ("ja", f"カード{count}枚")):
        path = f"build/{game}/{game}-box-{language}.pdf"
        assert len(page_sizes(path)) == 1
        assert phrase in text_of(path)
