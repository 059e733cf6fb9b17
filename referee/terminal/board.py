"""A scene as lines of text, as wide as the terminal allows.

Frames are ASCII, because a Japanese terminal may draw box characters at either width.
"""

from collections.abc import Iterator

from referee.engine.scene import Board, Face, Pile, Player, Scene
from referee.engine.voice import Voice
from referee.terminal.screen import bold, in_colour, padded, room, width, wrapped

_WIDEST_CELL = 16
_NARROWEST_CELL = 3
_ROOM_FOR_A_MARK = 14
_MOST_PILES_APART = 6
_GAP = "  "


def scene_lines(voice: Voice, scene: Scene, series: str = "", tight: bool = False) -> list[str]:
    """Two players face each other across the board. `tight` leaves out what can be spared."""
    lines = list(map(bold, wrapped((scene.title, scene.status, series), gap=_GAP)))
    column = max(width(_name(voice, player)) for player in scene.players)
    sides = [list(_side(voice, p, seat, column)) for seat, p in enumerate(scene.players)]
    grid = list(_grid(scene.board, scene.players, tight)) if scene.board else []
    middle = _with_piles(voice, grid, scene.piles)
    if len(sides) == 2:
        return [*lines, *sides[1], *middle, *sides[0]]
    return [*lines, *middle, *(line for side in sides for line in side)]


def pile_text(voice: Voice, pile: Pile) -> str:
    if not pile.cards:
        return f"{pile.label} {pile.note or pile.count}"
    cards = " ".join(filter(None, (voice.counted(face.name for face in pile.cards), pile.note)))
    return voice.part("pile", label=pile.label, cards=cards) if pile.label else cards


def _name(voice: Voice, player: Player) -> str:
    """Someone with a name of their own is shown with the mark that their cards bear."""
    if player.name == voice.part(player.id):
        return player.name
    return voice.part("marked", name=player.name, mark=player.mark)


def _side(voice: Voice, player: Player, seat: int, column: int) -> Iterator[str]:
    """One player's lines, with a pointer while it is their turn."""
    facts = (*player.facts, *(pile_text(voice, pile) for pile in player.piles if not pile.minor))
    pointer, name = ">> " if player.to_move else "   ", _name(voice, player)
    if column > room() // 6:
        yield from wrapped((in_colour(name, seat), *facts), pointer, gap=_GAP)
    else:
        yield from wrapped(facts, pointer + in_colour(padded(name, column), seat) + _GAP, gap=_GAP)


def _with_piles(voice: Voice, grid: list[str], piles: tuple[Pile, ...]) -> list[str]:
    """The piles stand beside the board if they fit there, and otherwise below it."""
    texts = [pile_text(voice, pile) for pile in piles]
    edge = max(map(width, grid), default=0) + 3
    if not grid and len(texts) <= _MOST_PILES_APART:
        return [line for text in texts for line in wrapped([text], "   ", _GAP)]
    if len(texts) >= len(grid) or any(edge + width(text) > room() for text in texts):
        return [*grid, *wrapped(texts, "   ", gap=_GAP)]
    first = (len(grid) - len(texts) + 1) // 2
    beside = dict(enumerate(texts, first))
    return [
        (line + " " * (edge - width(line)) + beside.get(at, "")).rstrip()
        for at, line in enumerate(grid)
    ]


def _grid(board: Board, players: tuple[Player, ...], tight: bool) -> Iterator[str]:
    margin = max(map(width, board.ranks), default=0) + 2
    cell = (room() - margin - 1) // len(board.files) - 1
    cell = max(min(cell, _WIDEST_CELL), _NARROWEST_CELL)

    def border(stroke: str) -> str:
        return " " * margin + "+" + f"{stroke * cell}+" * len(board.files)

    yield bold(f"{' ' * margin} {' '.join(file.center(cell) for file in board.files)}".rstrip())
    for at, rank in enumerate(board.ranks):
        if at and at == board.middle:
            yield border("=")
        elif not (tight or (at and board.middle)):
            yield border("-")
        cells = (_cell(board.cards.get(file + rank), players, cell) for file in board.files)
        yield f" {bold(rank.rjust(margin - 2))} |{'|'.join(cells)}|"
    if not tight:
        yield border("-")


def _cell(face: Face | None, players: tuple[Player, ...], columns: int) -> str:
    """The second player's cards stand in brackets, so that two sides differ without colour."""
    if face is None:
        return " " * columns
    name, inside = face.name, columns - 2
    if face.seat is not None and (columns >= _ROOM_FOR_A_MARK or len(players) > 2):
        name = f"{players[face.seat].mark} {name}"
    number = f" {face.number}" if face.number and inside > 2 * len(face.number) + 2 else ""
    text = padded(name, inside - len(number)) + number
    return in_colour(
        f"[{text}]" if face.seat == 1 and len(players) == 2 else f" {text} ", face.seat
    )
