"""One battle, with no game around it."""

from referee.console.view import Paragraph
from referee.console.voice import Voice
from referee.games.core import NORTH, SOUTH, Unit
from referee.games.hoisen.battle import archer_picks, decide
from referee.games.hoisen.cards import rules_of
from referee.games.terms import Terms


def judge(voice: Voice, terms: Terms, attacker: str, defender: str, fierce: bool) -> Paragraph:
    rules = rules_of(terms)
    battle = decide(rules, "", Unit(SOUTH, attacker), Unit(NORTH, defender), fierce)
    sides = [voice.part("attacker", card=attacker), voice.part("defender", card=defender)]
    winner, loser = reversed(sides) if battle.winner == battle.defender else sides
    sentences = [voice.say(f"judged-{battle.why}", winner=winner, loser=loser)]
    if battle.winner:
        sentences.append(voice.say("judged-loser", loser=loser))
    if picks := archer_picks(rules, battle):
        sentences.append(voice.say("judged-picks", count=picks))
    rule = "hoisen.fierce" if battle.why == "fierce" else "hoisen.battle"
    return [*sentences, voice.say("cite", rule=rule)]
