"""Sheet arithmetic, without drawing."""

import math
from itertools import combinations

import pytest

from gunbai.graphics.geometry import Box
from gunbai.graphics.units import CARD_SIZES, MM, PAPERS, Size
from gunbai.press.grid import Piece, centred_grid, deal, folded_grid
from gunbai.press.guides import margin_marks

A4 = PAPERS["a4"]


def piece(width, height, cut="rect", gap=0):
    return Piece(Size(width * MM, height * MM), cut, gap * MM)


@pytest.mark.parametrize("make", [centred_grid, folded_grid])
@pytest.mark.parametrize("gap", [0, 2.5])
@pytest.mark.parametrize(
    ("width", "height", "cut", "across"),
    [
        (25, 25, "round", 25),
        (47, 47, "round", 47),
        (40, 40, "hex", 40 * math.sqrt(3) / 2),
        (30, 60, "hex", 30),
    ],
)
def test_shaped_pieces_lie_exactly_their_gap_apart(make, gap, width, height, cut, across):
    grid = make(A4, piece(width, height, cut, gap))
    nearest = min(math.dist(a, b) for a, b in combinations(grid.centres.values(), 2))
    assert nearest / MM == pytest.approx(across + gap)
    assert Box(0, 0, *A4).grown(-6 * MM).holds(grid.area)


def test_round_pieces_nest():
    # 190 × 285 mm holds 7 × 11 squares of 25 mm, but 13 nested rows of 7 circles.
    assert len(centred_grid(A4, piece(25, 25)).slots) == 77
    assert len(centred_grid(A4, piece(25, 25, "round")).slots) == 91


@pytest.mark.parametrize("cut", ["round", "hex"])
def test_different_backs_never_touch_in_nested_rows(cut):
    grid = centred_grid(A4, piece(30, 30, cut))
    edges = [number % 3 for number in range(100)]
    sheets = deal(edges, grid)
    assert sorted(index for sheet in sheets for index in sheet.values()) == list(range(100))
    for sheet in sheets:
        for (a, one), (b, other) in combinations(sheet.items(), 2):
            distance = math.dist(grid.centres[a], grid.centres[b])
            assert edges[one] == edges[other] or distance > 36 * MM


def test_a_wide_gap_lets_different_backs_share_a_sheet():
    assert len(deal(range(9), centred_grid(A4, piece(63, 88, gap=4)))) == 1


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.parametrize("gap", [0, 3 * MM])
def test_every_cut_has_two_marks_that_can_be_seen(paper, size, gap):
    grid = centred_grid(PAPERS[paper], Piece(CARD_SIZES[size], gap=gap))
    *_, black = margin_marks(PAPERS[paper], grid, folded=False)
    points = [point for _, *point in black.outline]
    marks = list(zip(points[::2], points[1::2], strict=True))
    assert min(math.dist(*mark) for mark in marks) >= 2.49 * MM
    for box in map(grid.box, grid.slots):
        for axis, cut in ((0, box.x), (0, box.right), (1, box.y), (1, box.bottom)):
            assert (
                sum((a[axis], b[axis]) == pytest.approx((cut, cut), abs=0.01) for a, b in marks)
                == 2
            )


def test_small_cards_leave_the_margins_room_for_marks():
    grid = centred_grid(PAPERS["letter"], Piece(CARD_SIZES["mini"]))
    assert min(grid.area.x, grid.area.y) >= 8.5 * MM
