"""Senjo's table, and what is expected next."""

from collections.abc import Iterable, Sequence

from referee.engine.core import NORTH, SEATS, SOUTH
from referee.engine.presenter import Question, seated, standing
from referee.engine.scene import Board, Face, Pile, Player, Scene
from referee.engine.voice import Voice
from referee.games.senjo.rules.grid import BASELINE, FILES, NAMES, SECOND_RANK, SIZE
from referee.games.senjo.rules.state import BREAKTHROUGH, State

_RANKS = tuple(str(rank) for rank in range(SIZE, 0, -1))


def scene(voice: Voice, state: State) -> Scene:
    cards = {
        square: face(voice, state, card, seat) for square, (seat, card) in state.units().items()
    }
    return Scene(
        title=voice.say("game"),
        status=standing(voice, state, voice.part("actions-left", count=state.actions)),
        board=Board(FILES, _RANKS, cards),
        players=tuple(_player(voice, state, seat) for seat in (SOUTH, NORTH)),
    )


def face(voice: Voice, state: State, card: str, seat: int) -> Face:
    return Face(card, voice.card(card), str(state.rules.strength.get(card, "")), seat)


def _player(voice: Voice, state: State, seat: int) -> Player:
    def face_up(key: str, cards: Iterable[str], owner: int) -> Pile:
        faces = tuple(face(voice, state, card, owner) for card in cards)
        return Pile(
            key,
            voice.part(key),
            len(faces),
            faces,
            "" if faces else voice.part("nothing"),
            minor=key == "score",
        )

    points = state.points[seat]
    facts = (
        voice.part("points", points=points, short=max(state.rules.target - points, 0)),
        voice.part("through", count=state.broken_through(seat), need=BREAKTHROUGH),
    )
    piles = (
        Pile("hand", voice.part("hand"), state.hands[seat]),
        Pile("deck", voice.part("deck"), state.decks[seat]),
        face_up("stratagems", state.stratagems[seat], seat),
        face_up("score", state.piles[seat], 1 - seat),
    )
    return seated(voice, state, SEATS, seat)._replace(facts=facts, piles=piles, score=points)


def opening_squares(seat: int) -> list[str]:
    """In the order of a `setup` entry."""
    return [NAMES[square] for square in BASELINE[seat] + SECOND_RANK[seat]]


def question(voice: Voice, state: State, seat: int, verbs: Sequence[str]) -> Question:
    """`seat` is the one that chooses."""
    if not all(state.ready):
        dealing = () if any(state.ready) else (voice.say("deal"),)
        how = voice.say("how-setup", squares=" ".join(opening_squares(seat)))
        return Question((*dealing, voice.say("ask-setup", seat=seat)), (how,))
    if not state.turn:
        return Question((voice.say("ask-first", south=SOUTH, north=NORTH),))
    if state.attacked is not None:
        medics = [NAMES[square] for square in state.medics(state.attacked)]
        asked = voice.say("ask-rescue", seat=seat, unit=state.board[state.attacked])
        how = voice.say("how-rescue-which" if medics[1:] else "how-rescue", squares=medics)
        return Question((asked,), (how,))
    how = voice.say("how-action", choices=map(voice.word, verbs))
    return Question((voice.say("ask-action", seat=seat, count=state.actions),), (how,))
