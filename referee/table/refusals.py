"""Refusals in words: the reason, the rule, and what could be entered instead."""

from collections.abc import Callable
from itertools import chain, islice

from gunbai.inputs.faults import printable
from referee.engine.core import RefusalError
from referee.engine.grammar import Entry
from referee.engine.voice import Voice
from referee.record.faults import RecordError
from referee.table.lexicon import spelled
from referee.table.offer import Offer
from referee.table.voices import voice_for

_MOST_OFFERED = 4


def explained(
    voice: Voice,
    refusal: RefusalError,
    offer: Offer | None = None,
    rule_name: Callable[[str], str] = str,
) -> tuple[str, ...]:
    """`offer` is the position in which an entry was refused. `rule_name` names a rule by its id."""
    sentences = _reason(voice, refusal)
    if refusal.rule:
        sentences.append(voice.say("cite", rule=rule_name(refusal.rule)))
    if offer:
        if offer.state.result and refusal.reason != "game-over":
            sentences.append(voice.say("over"))
        tried = refusal.details.get("tried", ("",))
        sentences += [_instead(offer, tried)] if isinstance(tried, tuple) else []
    return tuple(map(printable, sentences))


def _reason(voice: Voice, refusal: RefusalError) -> list[str]:
    details = refusal.details
    sentences = [voice.say(refusal.reason, **details)]
    word, choices, cause = details.get("word"), details.get("choices"), refusal.__cause__
    if refusal.reason.startswith(("unknown-", "word-")) and word and isinstance(choices, tuple):
        sentences += _nearest(voice, str(word), choices)
    return sentences + (_reason(voice, cause) if isinstance(cause, RefusalError) else [])


def _nearest(voice: Voice, word: str, choices: tuple[str, ...]) -> list[str]:
    import difflib

    # What was typed may be near a word of the notation, or near the players' own word for it.
    shown = {spelled(one): voice.word(c) for c in choices for one in (c, voice.word(c))}
    word = spelled(word[:40])
    longer = [one for one in shown if one.startswith(word) and one.isalpha()]
    close = longer or difflib.get_close_matches(word, list(shown), n=1, cutoff=0.7)
    quoted = list(dict.fromkeys(voice.part("quoted", text=shown[one]) for one in close))
    return [voice.say("did-you-mean", choices=quoted[:_MOST_OFFERED])] if close else []


def _instead(offer: Offer, tried: Entry) -> str:
    if tried[0] == "set":
        return offer.voice.say("instead-set")
    if offer.state.result:
        return offer.voice.say("instead-over")
    return offer.voice.say("instead", offers=map(offer.voice.entry, _most_alike(offer, tried)))


def _most_alike(offer: Offer, tried: Entry) -> list[Entry]:
    """The legal entries that are most like `tried`; or else their verbs, if there are many."""
    verbs = offer.due_verbs()
    if tried[0] in verbs:
        words = {*tried, *(word[0] for word in tried if offer.kind_of(word) == "square")}
        listed = offer.entries(tried[0])
        return sorted(listed, key=lambda one: len(one) - 2 * len(words & {*one}))[:_MOST_OFFERED]
    every = list(islice(chain.from_iterable(map(offer.entries, verbs)), _MOST_OFFERED + 1))
    if len(every) > _MOST_OFFERED and verbs[1:]:
        return [(verb,) for verb in verbs]
    return every[:_MOST_OFFERED] or [offer.awaited]


def refusal_error(voice: Voice, refusal: RefusalError) -> str:
    """One line, for a command that stops at it."""
    return voice.part("error", text=voice.part("space").join(explained(voice, refusal)))


def record_fault(language: str, error: RecordError) -> str:
    """What is wrong with a record, without the place."""
    voice = voice_for(error.match.header if error.match else None, language)
    offer = Offer(error.match, voice) if error.match else None
    return voice.part("space").join(explained(voice, error.refusal, offer))


def record_error(language: str, error: RecordError) -> str:
    """One line that names the file and the line at fault."""
    voice = voice_for(None, language)
    place = voice.part("place-line" if error.line else "place", file=error.path, line=error.line)
    is_at_fault = error.match and error.refusal.reason != "mistake"  # and not the designer's rules
    advice = voice.part("space") + voice.say("mend-line") if is_at_fault else ""
    return printable(voice.part("error", text=place + record_fault(language, error) + advice))
