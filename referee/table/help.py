"""What `help` says."""

from collections.abc import Iterable

from referee.engine.voice import Voice
from referee.table.lexicon import Lexicon
from referee.table.offer import Offer
from referee.table.reply import Block


def commands_help(voice: Voice, commands: Iterable[str]) -> Block:
    topics = ("entries", "set", *(name for name in commands if name != "help"), "comment")
    rows = tuple((voice.part(f"usage-{one}"), voice.part(f"help-{one}")) for one in topics)
    return Block(
        "", (f"{voice.say('help-typing')}{voice.part('space')}{voice.say('help-shortcuts')}",), rows
    )


def entries_help(offer: Offer, lexicon: Lexicon, topic: str) -> Block:
    """An example of each entry with the verb `topic`. If it is none, of all but corrections."""
    voice, forms = offer.voice, offer.grammar.forms
    verbs = [] if lexicon.is_exact(topic, "entries") else lexicon.meanings(topic, forms)
    verbs = verbs or [verb for verb in forms if verb != "set"]
    examples = {tuple(k.split()): v for k, v in offer.presenter.examples(voice).items() if v}
    rows = [
        (voice.entry((verb, *example[1:])), meaning)
        for verb in verbs
        for example, meaning in examples.items()
        if example[0] == offer.match.game.role(verb)
    ]
    return Block("", () if rows else (voice.say("no-corrections"),), tuple(rows))
