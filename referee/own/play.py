"""One entry of a designer's game: whether it may come now, and what it does."""

from dataclasses import replace

from referee.engine.board import Question, Where
from referee.engine.core import Corrected, Ended, Events, RefusalError, Result, TurnBegan
from referee.engine.grammar import Entry
from referee.own.cards import UNNAMED, Card
from referee.own.corrections import corrected
from referee.own.events import chose, events_of, pile_names
from referee.own.notation import Notation, entry_of
from referee.own.position import Position, Waiting
from referee.own.rules import CardGame, Move, Progress, Setting
from referee.own.run import RUN, Asking, Run
from referee.own.script import Script
from referee.own.state import Copy, copied


def blank_game(script: Script, setting: Setting, seed: int | None) -> CardGame:
    with script.running("__init__"):
        game = script.rules()
    game._setting, game._progress = setting, Progress(seed)
    return game


def begin_run(copy: Copy) -> Run:
    progress = copy.game._progress
    return Run(progress.seed, progress.draws, progress.backs, copy.piles)


def perform(script: Script, game: CardGame, move: Move | None, run: Run) -> None:
    """Make a move, or with None the set-up, on the game itself."""
    name, arguments = (move.name, move.arguments) if move else ("setup", ())
    token = RUN.set(run)
    try:
        with script.running(name):
            getattr(script.rules, name)(game, *arguments)
    finally:
        RUN.reset(token)
    if run.draws != game._progress.draws or run.backs is not game._progress.backs:
        game._progress = game._progress._replace(draws=run.draws, backs=run.backs)


def working_copy(script: Script, game: CardGame) -> Copy:
    with script.running("setup"):  # An attribute may hold something that cannot be copied.
        return copied(game)


def start(script: Script, notation: Notation, setting: Setting) -> Position:
    """At a real table, until a `seed` entry says otherwise."""
    blank = Position(script, notation, blank_game(script, setting, None))
    return replace(attempt(blank, None)[0], is_new=True)


def apply(position: Position, entry: Entry) -> tuple[Position, Events]:
    verb = entry[0]
    if verb == "seed":
        return _deal(position, int(entry[1]))
    if position.result and verb != "set":
        raise RefusalError(None, "game-over")
    if verb == "resign":
        return _resign(position, position.game.seats.index(entry[1]))
    if position.waiting:
        return _answer(position, position.waiting, entry)
    if verb in ("saw", "rolled"):
        raise RefusalError(None, "no-question")
    if verb == "set":
        game = corrected(position, entry[1:])
        return Position(position.script, position.notation, game), [Corrected(entry)]
    move = position.offer(entry)
    if move is None:
        raise position.not_offered(entry)
    return attempt(position, move)


def _deal(position: Position, seed: int) -> tuple[Position, Events]:
    if not position.is_new:
        raise RefusalError(None, "seed-late")
    blank = blank_game(position.script, position.game._setting, seed)
    return attempt(replace(position, game=blank), None)


def _resign(position: Position, seat: int) -> tuple[Position, Events]:
    """With more than two players, the others draw."""
    others = tuple(other for other in range(len(position.game.seats)) if other != seat)
    result = (
        Result(others[0], "resignation")
        if len(others) == 1
        else Result(None, "resignation", others)
    )
    if not position.is_set_up:
        raise RefusalError(None, "phase-setup")
    game = copied(position.game).game
    game._progress = game._progress._replace(result=result)
    return Position(position.script, position.notation, game), [Ended(result)]


def _answer(position: Position, waiting: Waiting, entry: Entry) -> tuple[Position, Events]:
    verb, count = waiting.question.verb, waiting.question.count
    if entry[0] != verb:
        raise RefusalError(None, f"{verb}-due", count=count)
    cards = position.game._setting.cards
    given: list[Card | int] = [cards[word] if verb == "saw" else int(word) for word in entry[1:]]
    return attempt(position, waiting.move, (*waiting.answers, *given), waiting.told)


def attempt(
    position: Position, move: Move | None, answers: tuple[Card | int, ...] = (), told: int = 0
) -> tuple[Position, Events]:
    """Make the move from its start, as far as the answers go."""
    script, notation = position.script, position.notation
    copy = working_copy(script, position.game)
    game, run = copy.game, begin_run(copy)
    run.answers += answers
    try:
        perform(script, game, move, run)
    except Asking as asking:
        place = pile_names(game).get(id(asking.stack), Where(""))
        waiting = Waiting(move, answers, Question(asking.verb, place, asking.count), len(run.log))
        after = Position(script, notation, position.game, waiting)
    else:
        if run.answers:
            raise RefusalError(None, "too-many-seen")
        if move and any(argument is UNNAMED for argument in move.arguments):
            working_copy(script, game)  # which is refused if the rules have kept that card
        after = Position(script, notation, game)
    events = events_of(game, run.log[told:])
    if move and not answers:
        events.insert(0, chose(position.active, entry_of(move), run.log))
    if after.result:
        events.append(Ended(after.result))
    elif move is None and not after.waiting:
        events.append(TurnBegan(after.turn, after.active))
    return after, events
