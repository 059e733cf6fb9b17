"""Hoisen's board, and what is expected next."""

from referee.engine.core import NORTH, SOUTH
from referee.games.hoisen.rules.cards import GENERALS
from referee.games.hoisen.rules.state import LANES, RANKS, State
from referee.record.match import Match
from referee.table.telling import legal_verbs
from referee.table.view import Paragraph
from referee.table.voice import Voice
from referee.terminal import board


def draw(voice: Voice, state: State) -> list[str]:
    units = state.units()

    def rows(ranks: tuple[str, ...]) -> list[str]:
        return [board.row(voice, units, state.rules.points, LANES, rank) for rank in ranks]

    grid = [*rows(RANKS[NORTH][::-1]), board.border(LANES, "="), *rows(RANKS[SOUTH])]
    notes = [
        "",
        "",
        voice.say("deck-unit", count=state.decks[0]),
        voice.say("deck-action", count=state.decks[1]),
    ]
    for index, note in enumerate(notes):
        grid[index] = f"{grid[index]}   {note}".rstrip()
    return [
        board.title(voice, state, voice.part(f"stage-{state.phase}")),
        _side(voice, state, NORTH),
        board.letters(LANES),
        board.border(LANES),
        *grid,
        board.border(LANES),
        _side(voice, state, SOUTH),
    ]


def _side(voice: Voice, state: State, seat: int) -> str:
    points, (units, actions), general = state.points[seat], state.hands[seat], state.generals[seat]
    short = max(state.rules.margin - points + state.points[1 - seat], 0)
    facts = (
        voice.part("points", points=points, short=short),
        voice.part("hand", units=units, actions=actions),
        general and voice.part("general-off" if state.silenced[seat] else "general", card=general),
    )
    return board.side(voice, state, seat, facts)


def expected(voice: Voice, match: Match, spoken: bool) -> Paragraph:
    state: State = match.state
    seat, verbs = match.game.actor(state), legal_verbs(match)
    if state.phase == "setup":
        free = [
            card for card in GENERALS if state.rules.copies[card] and card not in state.generals
        ]
        key = "ask-first" if all(state.generals) else "ask-general"
        return [voice.say(key, seat=seat, choices=map(voice.word, free))]
    if state.phase == "lose":
        loser = 1 - seat
        seen = "raid" in state.resolving and state.rules.house["raid"] == "open"
        how = voice.say("pick-seen" if seen else "pick-blind", seat=seat, loser=loser)
        return [how, voice.say("ask-lose", loser=loser)]
    if state.phase == "tactics":
        cards = [voice.word(verb) for verb in verbs if verb not in ("end", "counter")]
        hint = [voice.say("draw-ends-turn", seat=1 - seat)] if spoken and any(state.decks) else []
        return [voice.say("ask-tactics" if cards else "ask-end", seat=seat, choices=cards), *hint]
    if state.phase in ("draw", "effect-draw"):
        fewest, most = state.draw_range()
        key = "ask-draw" if most == 1 else "ask-draws" if fewest == most else "ask-draw-range"
        return [voice.say(key, seat=seat, fewest=fewest, most=most)]
    ability = [voice.say(f"ask-{verb}") for verb in verbs if verb in ("swap", "relieve")]
    return [voice.say("ask-deploy" if "deploy" in verbs else "ask-return", seat=seat), *ability]
