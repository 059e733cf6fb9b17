"""Senjo's board, and what is expected next."""

from referee.engine.core import NORTH, SOUTH
from referee.games.senjo.rules.grid import BASELINE, FILES, NAMES, SECOND_RANK, SIZE
from referee.games.senjo.rules.state import BREAKTHROUGH, State
from referee.record.match import Match
from referee.table.telling import legal_verbs
from referee.table.view import Paragraph
from referee.table.voice import Voice
from referee.terminal import board
from referee.terminal.screen import wrapped


def draw(voice: Voice, state: State) -> list[str]:
    units, grid = state.units(), [board.border(FILES)]
    for rank in range(SIZE, 0, -1):
        grid += board.row(voice, units, state.rules.strength, FILES, str(rank)), grid[0]
    return [
        board.title(voice, state, voice.part("actions-left", count=state.actions)),
        *_side(voice, state, NORTH),
        board.letters(FILES),
        *grid,
        *_side(voice, state, SOUTH),
    ]


def _side(voice: Voice, state: State, seat: int) -> list[str]:
    points = state.points[seat]
    facts = (
        voice.part("points", points=points, short=max(state.rules.target - points, 0)),
        voice.part("through", count=state.broken_through(seat), need=BREAKTHROUGH),
        voice.part("hand", hand=state.hands[seat], deck=state.decks[seat]),
    )
    face_up = voice.part("face-up", cards=map(voice.card, state.stratagems[seat]))
    indent = " " * (10 if voice.language == "en" else 7)
    return [board.side(voice, state, seat, facts), *wrapped([face_up], indent)]


def expected(voice: Voice, match: Match, spoken: bool) -> Paragraph:
    state: State = match.state
    seat = match.game.actor(state)
    if not all(state.ready):
        squares = " ".join(NAMES[square] for square in BASELINE[seat] + SECOND_RANK[seat])
        dealing = [] if any(state.ready) else [voice.say("deal")]
        return [*dealing, voice.say("ask-setup", seat=seat, squares=squares)]
    if not state.turn:
        return [voice.say("ask-first")]
    if state.attacked is not None:
        choices = [voice.word(square) for _, square in match.game.entries(state, "rescue")]
        target = state.board[state.attacked]
        return [voice.say("ask-rescue", seat=seat, unit=target, choices=choices)]
    verbs = map(voice.word, legal_verbs(match))
    return [voice.say("ask-action", seat=seat, count=state.actions, choices=verbs)]
