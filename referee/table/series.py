"""Rematches. Each game has a record of its own, which carries the score of those before it."""

from pathlib import Path

from referee.engine.core import RefusalError
from referee.engine.voice import Voice
from referee.record import store
from referee.record.faults import RecordError, file_error
from referee.record.header import Header
from referee.record.match import Match, begin
from referee.record.players import Series

SEEDS = 10**9


def score(voice: Voice, match: Match) -> str:
    """The score with this game's result, or nothing before the first rematch."""
    if not match.header.series:
        return ""
    wins = _following(match).wins.values()
    scores = [voice.part("series-wins", seat=seat, wins=count) for seat, count in enumerate(wins)]
    return voice.say("series", number=match.header.series.number, scores=scores)


def next_game(path: Path, match: Match) -> Path:
    """The rematch's record, which is started here unless someone else has just done so."""
    from random import randrange

    if not match.state.result:
        raise RefusalError(None, "rematch-early")
    header = match.header._replace(series=_following(match))
    if header.dealt:
        header = header._replace(dealt=header.dealt._replace(seed=randrange(SEEDS), choices=()))
    # The referee deals again if it dealt this game for people who share the screen.
    was_dealt = not header.dealt and any(entry[0] == "seed" for entry in match.entries[:1])
    dealing = [("seed", str(randrange(SEEDS)))] if was_dealt else []
    following = _next_path(path, match.header)
    try:
        store.create(following, begin(header).play(dealing)[0])
    except RecordError as error:
        if error.refusal.reason != "file-exists":
            raise
        if not _follows(following, match):
            raise file_error(following, "rematch-taken") from error
    return following


def latest_in_series(path: Path) -> Path:
    """The last of the rematches that have followed this game, or else this one."""
    match = store.load(path)
    while _follows(following := _next_path(path, match.header), match):
        path, match = following, store.load(following)
    return path


def _following(match: Match) -> Series:
    number, wins = match.header.series or Series(1, {})
    winners = match.state.result.winners if match.state.result else ()
    seats = enumerate(match.game.seats)
    return Series(number + 1, {name: wins.get(name, 0) + (seat in winners) for seat, name in seats})


def _next_path(path: Path, header: Header) -> Path:
    number = header.series.number if header.series else 1
    return path.with_name(
        f"{path.stem.removesuffix(f'-game{number}')}-game{number + 1}{path.suffix}"
    )


def _follows(path: Path, match: Match) -> bool:
    try:
        header = store.load(path).header
    except RecordError:
        return False
    same_game = header.game == match.header.game
    return bool(match.state.result) and same_game and header.series == _following(match)
