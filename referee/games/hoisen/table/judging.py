"""One battle, with no game around it."""

from referee.engine.core import NORTH, SOUTH, Unit
from referee.engine.terms import Terms
from referee.games.hoisen.rules.battle import archer_picks, decide
from referee.games.hoisen.rules.cards import rules_of
from referee.table.view import Paragraph
from referee.table.voice import Voice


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
