"""What `help` says."""

from collections.abc import Iterable

from referee.engine.grammar import Entry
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
    if verbs == ["set"] and offer.match.header.dealt:
        return Block("", (voice.say("no-corrections"),))
    verbs = verbs or [verb for verb in forms if verb != "set"]
    examples = {tuple(key.split()): text for key, text in offer.presenter.examples(voice).items()}
    rows = [
        (voice.entry(_example(offer, verb, example)), meaning)
        for verb in verbs
        for example, meaning in examples.items()
        if example[0] == offer.match.game.role(verb)
    ]
    return Block(rows=tuple(rows))


def _example(offer: Offer, verb: str, example: Entry) -> Entry:
    """A designer's game has made-up examples, so one that is legal now is better."""
    legal = offer.entries(verb) if " ".join(example) in offer.match.game.help else ()
    return next((entry for entry in legal if len(entry) == len(example)), (verb, *example[1:]))
