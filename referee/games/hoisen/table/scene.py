"""Hoisen's table, and what is expected next."""

from collections.abc import Sequence

from referee.engine.core import NORTH, SEATS, SOUTH
from referee.engine.presenter import Question, seated, standing
from referee.engine.scene import Board, Face, Pile, Player, Scene
from referee.engine.voice import Voice
from referee.games.hoisen.rules.state import DECKS, DEPTH, LANES, RANKS, State


def scene(voice: Voice, state: State) -> Scene:
    cards = {
        square: face(voice, state, card, seat) for square, (seat, card) in state.units().items()
    }
    decks = zip(DECKS, state.decks, strict=True)
    return Scene(
        title=voice.say("game"),
        status=standing(voice, state, voice.part(f"stage-{state.phase}")),
        board=Board(LANES, (*reversed(RANKS[NORTH]), *RANKS[SOUTH]), cards, middle=DEPTH),
        players=tuple(_player(voice, state, seat) for seat in (SOUTH, NORTH)),
        piles=tuple(Pile(deck, voice.say(f"deck-{deck}"), count) for deck, count in decks),
    )


def face(voice: Voice, state: State, card: str, seat: int) -> Face:
    return Face(card, voice.card(card), str(state.rules.points.get(card, "")), seat)


def _player(voice: Voice, state: State, seat: int) -> Player:
    points, (units, actions), general = state.points[seat], state.hands[seat], state.generals[seat]
    short = max(state.rules.margin - points + state.points[1 - seat], 0)
    backs = voice.part("backs", units=units, actions=actions)
    piles = [Pile("hand", voice.part("hand"), units + actions, note=backs)]
    if general:
        note = voice.part("general-off") if state.silenced[seat] else ""
        piles.append(Pile("general", "", 1, (face(voice, state, general, seat),), note))
    return seated(voice, state, SEATS, seat)._replace(
        facts=(voice.part("points", points=points, short=short),), piles=tuple(piles), score=points
    )


def question(voice: Voice, state: State, seat: int, verbs: Sequence[str], spoken: bool) -> Question:
    """`seat` is the one that chooses."""
    if state.phase == "setup":
        return _setting_up(voice, state, seat)
    if state.phase == "lose":
        seen = state.is_raid() and state.rules.house["raid"] == "open"
        picker = voice.say("pick-seen" if seen else "pick-blind", seat=seat, loser=1 - seat)
        count = state.picks[1 - seat]
        how = (voice.say("how-lose", count=count),) if count > 1 else ()
        return Question((picker, voice.say("ask-lose")), how)
    if state.phase == "tactics":
        return _tactics(voice, state, verbs, spoken)
    if state.phase in ("draw", "effect-draw"):
        fewest, most = state.draw_range()
        if most == 1:
            return Question((voice.say("ask-draw", seat=seat),))
        key = "ask-draws" if fewest == most else "ask-draw-range"
        draws = voice.say(key, seat=seat, fewest=fewest, most=most)
        return Question((draws,), (voice.say("how-draws"),))
    verb = "deploy" if "deploy" in verbs else "return"
    abilities = [one for one in verbs if one in ("swap", "relieve")]
    asked = (voice.say(f"ask-{verb}", seat=seat), *[voice.say("ask-ability")] * len(abilities))
    return Question(asked, tuple(voice.say(f"how-{one}") for one in (verb, *abilities)))


def _setting_up(voice: Voice, state: State, seat: int) -> Question:
    if all(state.generals):
        seats = {"south": SOUTH, "north": NORTH}
        return Question((voice.say("deal"), voice.say("ask-first", **seats)))
    rules = state.rules
    free = [card for card in rules.generals if rules.copies[card] and card not in state.generals]
    how = voice.say("choices", choices=map(voice.word, free))
    return Question((voice.say("ask-general", seat=seat),), (how,))


def _tactics(voice: Voice, state: State, verbs: Sequence[str], spoken: bool) -> Question:
    seat = state.active
    cards = [voice.word(verb) for verb in verbs if verb not in ("end", *state.rules.counters)]
    how = [voice.say("how-tactics", choices=cards)] if cards else []
    how += [voice.say("draw-ends-turn", seat=1 - seat)] if spoken and any(state.decks) else []
    return Question((voice.say("ask-tactics" if cards else "ask-end", seat=seat),), tuple(how))
