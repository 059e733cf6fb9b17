"""The board's geometry. A square is an index: a1 is 0, d1 is 3 and d4 is 15."""

SIZE = 4
FILES = ("a", "b", "c", "d")
NAMES = tuple(f"{file}{rank}" for rank in range(1, SIZE + 1) for file in FILES)
INDEX = {name: square for square, name in enumerate(NAMES)}
SQUARES = range(len(NAMES))

Step = tuple[int, int]  # files and ranks
Line = tuple[int, ...]
FORWARD = ((0, 1), (0, -1))  # by seat
WEST, EAST = (-1, 0), (1, 0)


def line(square: int, step: Step) -> Line:
    """From a square to the edge of the board."""
    rank, file = divmod(square, SIZE)
    spots = ((file + step[0] * far, rank + step[1] * far) for far in range(SIZE))
    return tuple(y * SIZE + x for x, y in spots if 0 <= x < SIZE and 0 <= y < SIZE)


def _beside(square: int, *steps: Step) -> Line:
    return tuple(near for step in steps for near in line(square, step)[1:2])


NEIGHBOURS = tuple(tuple(sorted(_beside(square, *FORWARD, WEST, EAST))) for square in SQUARES)
ADJACENT_PAIRS = tuple((a, b) for a in SQUARES for b in NEIGHBOURS[a] if a < b)

# The tables below are by seat.
BASELINE = (line(INDEX["a1"], EAST), line(INDEX["a4"], EAST))
SECOND_RANK = (line(INDEX["a2"], EAST), line(INDEX["a3"], EAST))
BEHIND = tuple(
    {square: near for square in SQUARES for near in _beside(square, step)}
    for step in reversed(FORWARD)
)
FILE_LINES = tuple(
    {file: line(square, step) for file, square in zip(FILES, baseline, strict=True)}
    for baseline, step in zip(BASELINE, FORWARD, strict=True)
)
# From each square: the line that a ram pushes, by the square that the unit moves to.
RAM_LINES = tuple(
    tuple(
        {near: line(near, step) for step in (forward, WEST, EAST) for near in _beside(square, step)}
        for square in SQUARES
    )
    for forward in FORWARD
)

SIDE_LINES = {
    name: line(square, EAST if name[0] == FILES[0] else WEST)
    for name, square in INDEX.items()
    if name[0] in (FILES[0], FILES[-1])
}
# Each 2×2 block clockwise, from its corner nearest to a1.
BLOCKS = {
    name: (square, square + SIZE, square + SIZE + 1, square + 1)
    for name, square in INDEX.items()
    if name[0] != FILES[-1] and square not in BASELINE[1]
}
