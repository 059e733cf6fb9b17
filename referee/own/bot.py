"""How the bots judge a designer's game: by its `rate` if it has one, and by playing on."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from random import Random

from gunbai.inputs.faults import printable
from referee.engine.board import Told
from referee.engine.core import RefusalError, Seat
from referee.engine.dealer import WON, Choice, Reason
from referee.own.offers import listed_moves
from referee.own.play import apply, begin_run, perform
from referee.own.position import Position
from referee.own.rules import CardGame, Move
from referee.own.script import Script
from referee.own.state import copied

_LONGEST_PLAYOUT = 300  # moves
_MOVES_COMPARED = 6
_CLEAR_LEAD = 10  # on the scale of a usual score: it counts as three chances in four


def ratings(script: Script, game: CardGame) -> tuple[float, ...]:
    """By seat. Empty if the game has no `rate`."""
    if type(game).rate is CardGame.rate:
        return ()
    with script.running("rate"):
        return tuple([float(game.rate(one)) for one in game.seats])


def lead(script: Script, game: CardGame, seat: Seat) -> float:
    """How far a seat is rated above the mean of the others."""
    rated = ratings(script, game)
    return rated[seat] - (sum(rated) - rated[seat]) / max(len(rated) - 1, 1) if rated else 0


def advantage(script: Script, game: CardGame, seat: Seat) -> float:
    """No lead, on any scale, outweighs a win."""
    if result := game._progress.result:
        return WON * (2 * result.share_of(seat) - 1)
    ahead = lead(script, game, seat)
    return (WON - 1) * ahead / (abs(ahead) + WON)


def advantage_after(script: Script, game: CardGame, move: Move) -> float:
    """For the seat that is to move, in a game whose hidden cards are guessed."""
    copy = copied(game)
    try:
        perform(script, copy.game, move, begin_run(copy))
    except RefusalError:  # The guess may be one that the rules could never deal.
        return -WON
    return advantage(script, copy.game, game._progress.active)


def appraisals(script: Script, game: CardGame, moves: Mapping[Choice, Move]) -> dict[Choice, float]:
    """The advantage after each move or, if that tells none from another, after the replies to it.

    A card that is picked face down, or led to a trick, counts for nothing until the others have
    moved. Were it judged at once, only the last seat would choose with any care.
    """
    at_once = {choice: advantage_after(script, game, move) for choice, move in moves.items()}
    if len(set(at_once.values())) > 1 or not ratings(script, game):
        return at_once
    return {choice: _advantage_after_replies(script, game, move) for choice, move in moves.items()}


def _advantage_after_replies(script: Script, game: CardGame, move: Move) -> float:
    """The others move at random, until the ratings change or each has had a move."""
    copy = copied(game)
    twin, run, chance = copy.game, begin_run(copy), Random(game.turn)
    seat, before = game._progress.active, ratings(script, game)
    try:
        perform(script, twin, move, run)
        for _ in game.seats[1:]:
            if twin._progress.result or twin.active == game.active:
                break
            if ratings(script, twin) != before or not (moves := listed_moves(script, twin)):
                break
            perform(script, twin, chance.choice(moves), run)
    except RefusalError:  # as in `advantage_after`
        return -WON
    return advantage(script, twin, seat)


def playout(state: Position, choice: Choice, seat: Seat, chance: Random) -> float:
    """Make the choice, and play on to the end, or until a round has gone by and the ratings moved.

    In that round each seat makes the best of a few moves, so that a gift to the next player shows.
    """
    script, copy = state.script, copied(state.game)
    game, run = copy.game, begin_run(copy)
    is_rated = bool(ratings(script, game))
    horizon, before = game.turn + len(game.seats), lead(script, game, seat)
    with suppress(RefusalError):  # as in `advantage_after`
        moves = [state.offers[choice]] if choice in state.offers else []
        for _ in range(_LONGEST_PLAYOUT):
            if not moves:
                break
            is_careful = is_rated and game.turn <= horizon
            perform(script, game, _pick(script, game, moves, chance, is_careful), run)
            if result := game._progress.result:
                return result.share_of(seat)
            if (
                is_rated
                and _ends_a_round(game, horizon, seat)
                and lead(script, game, seat) != before
            ):
                break
            moves = listed_moves(script, game)
        ahead = lead(script, game, seat)
        return (1 + ahead / (abs(ahead) + _CLEAR_LEAD)) / 2
    return 0


def _ends_a_round(game: CardGame, horizon: int, seat: Seat) -> bool:
    return game.turn >= horizon and game._progress.active == seat


def _pick(
    script: Script, game: CardGame, moves: list[Move], chance: Random, is_careful: bool
) -> Move:
    if len(moves) == 1 or not is_careful:
        return chance.choice(moves)
    compared = chance.sample(moves, min(len(moves), _MOVES_COMPARED))
    return max(compared, key=lambda move: advantage_after(script, game, move))


def reasons(known: Position, choice: Choice, seat: Seat) -> Iterator[Reason]:
    """What the rules say of a move, as far as they can without looking at a hidden card."""
    with suppress(RefusalError):
        after, events = apply(known, choice)
        if after.result and seat in after.result.winners:
            yield "why-wins", {}
        for event in events:
            if isinstance(event, Told) and seat in (event.seen_by or (seat,)):
                yield "why-told", {"text": printable(event.text)}
        old, new = (round(lead(known.script, one.game, seat), 1) for one in (known, after))
        if new > old:
            yield "why-rated", {"before": old, "after": new}
