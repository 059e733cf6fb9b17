"""The entries so far, numbered as `fix` and `review` take them."""

from gunbai.inputs.faults import printable
from referee.engine.voice import Voice
from referee.record.match import Match, begin
from referee.table.reply import HistoryLine


def history_of(voice: Voice, match: Match, viewer: int | None) -> tuple[HistoryLine, ...]:
    comments: dict[int, tuple[str, ...]] = {}
    for after, text in match.comments:
        comments[after] = (*comments.get(after, ()), printable(text))
    lines = [HistoryLine(0, "", (), comments[0])] if 0 in comments else []
    game, state = match.game, begin(match.header).state
    for number, entry in enumerate(match.entries, 1):
        turn, seat = state.turn, None if state.result else game.actor(state)
        state, events = game.apply(state, entry)
        words, _ = game.as_seen(entry, events, viewer)
        lines.append(
            HistoryLine(number, voice.entry(words), words, comments.get(number, ()), turn, seat)
        )
    return tuple(lines)
