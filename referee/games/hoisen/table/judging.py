"""Battles that have not happened: those that are open now, and one with no game around it."""

from referee.engine.core import NORTH, SOUTH, Events, RefusalError, Unit
from referee.engine.presenter import Fight, Verdict, require_copies
from referee.engine.voice import Voice
from referee.games.hoisen.rules.actions import BATTLE_CARDS
from referee.games.hoisen.rules.battle import archer_picks, decide, fight
from referee.games.hoisen.rules.cards import Rules
from referee.games.hoisen.rules.events import Battle
from referee.games.hoisen.rules.state import ACTION, State
from referee.games.hoisen.table.narration import verdict


def judge(voice: Voice, rules: Rules, asked: Fight) -> Verdict:
    cards = [card for named in asked.units for card in named]
    if len(cards) != 2 or len(asked.units) != 2 or asked.by:
        raise RefusalError(None, "judge-shape")
    require_copies(rules.copies, cards, "hoisen.components")
    fierce = "fierce" in asked.flags
    if fierce and not any(rules.copies[g] for g in rules.generals if rules.role[g] == "fierce"):
        raise RefusalError("hoisen.components", "not-in-game", card="fierce")
    attacker, defender = cards
    battle = decide(rules, "", Unit(SOUTH, attacker), Unit(NORTH, defender), fierce)
    sides = [voice.part("attacker", card=attacker), voice.part("defender", card=defender)]
    winner, loser = reversed(sides) if battle.winner == battle.defender else sides
    sentences = [voice.say(f"judged-{battle.why}", winner=winner, loser=loser)]
    if battle.winner:
        sentences.append(voice.say("judged-loser", loser=loser))
    if picks := archer_picks(rules, battle):
        sentences.append(voice.say("judged-picks", count=picks))
    return Verdict(tuple(sentences), "hoisen.fierce" if battle.why == "fierce" else "hoisen.battle")


def attacks(voice: Voice, state: State) -> list[str]:
    """For each contested lane, its first battle and those that a charge would go on to."""
    rules = state.rules
    cards = [card for card in rules.actions if rules.role[card] in BATTLE_CARDS]
    cards = [card for card in cards if rules.copies[card] and card not in state.played]
    held = state.hands[state.active][ACTION] or state.phase == "draw"
    if not (cards and held and state.contested()):
        return []
    goes_on = any(rules.role[card] in ("charge", "showdown") for card in cards)
    paragraphs = [voice.say("can-fight", seat=state.active, cards=map(voice.word, cards))]
    for lane in state.contested():
        events: Events = []
        fight(state, [lane], goes_on, events)
        first, *more = [event for event in events if isinstance(event, Battle)]
        sentences = [verdict(voice, first, voice.part("in-lane", lane=first.lane))]
        if more:
            sentences += [voice.say("charge-goes-on"), *(verdict(voice, one) for one in more)]
        paragraphs.append(voice.part("space").join(sentences))
    return paragraphs
