"""Positions, events and refusals as lines of text."""

from collections.abc import Iterable, Iterator
from itertools import islice

from gunbai.inputs.faults import printable
from referee.engine.core import Corrected, Event, RefusalError, TurnBegan, Won
from referee.engine.grammar import Entry
from referee.record.faults import RecordError
from referee.record.match import Match, Step
from referee.table.view import Paragraph
from referee.table.voice import Voice
from referee.terminal.screen import bold, wrapped

_MOST_OFFERED = 4


def position(
    voice: Voice, match: Match, news: Iterable[str] = (), spoken: bool = False
) -> Iterator[str]:
    """The board, then what has just happened, then what is expected."""
    yield from voice.view.board(voice, match.state)
    yield from news
    over = match.state.result
    expected = [voice.say("over")] if over else voice.view.expected(voice, match, spoken)
    yield from map(bold, wrapped(expected, hanging="  "))


def narration(voice: Voice, steps: Iterable[Step], indent: str = "") -> Iterator[str]:
    """Each entry as it is recorded, and what came of it."""
    unremarked: Paragraph = []  # An entry of which there is nothing to say shares the next line.
    for entry, events in steps:
        unremarked.append(f"[{' '.join(entry)}]")
        paragraphs: list[Paragraph] = [list(unremarked)]
        for event in events:
            for sentence in _sentences(voice, event):
                if sentence:
                    paragraphs[-1].append(sentence)
                else:
                    paragraphs.append([])
        if paragraphs != [unremarked]:
            unremarked.clear()
            yield from wrapped(paragraphs[0], indent, "  ")
            for paragraph in paragraphs[1:]:
                yield from wrapped(paragraph, indent + "  ")
    yield from wrapped(unremarked, indent)


def _sentences(voice: Voice, event: Event) -> Iterator[str]:
    if isinstance(event, Corrected):
        yield voice.say("corrected")
    elif isinstance(event, Won):
        seat, points = event.winner, event.points
        yield ""
        yield voice.say(
            f"won-{event.by}", seat=seat, loser=1 - seat, ours=points[seat], theirs=points[1 - seat]
        )
    elif not isinstance(event, TurnBegan):
        yield from voice.view.narrate(voice, event)


def undone(voice: Voice, entries: Iterable[Entry]) -> Iterator[str]:
    return wrapped([voice.say("undone", entries=map(" ".join, entries))], hanging="  ")


def story(language: str, match: Match) -> Iterator[str]:
    """The whole game, turn by turn, and the position that it has come to."""
    voice = Voice(language, match.header, chores=False)
    yield bold(voice.say("title-setup"))
    yield from (f"  [{line}]" for line in list(match.header._replace(dealt=None).lines())[2:])
    for step in match.steps():
        yield from narration(voice, [step], "  ")
        for event in step.events:
            if isinstance(event, TurnBegan):
                yield bold(voice.say("story-turn", turn=event.turn, seat=event.seat))
    yield ""
    yield from voice.view.board(voice, match.state)


def reason(voice: Voice, refusal: RefusalError) -> Paragraph:
    """Why something was refused, without the rule's id."""
    details = refusal.details
    sentences = [voice.say(refusal.reason, **details)]
    word, choices = details.get("word"), details.get("choices")
    if refusal.reason.startswith(("unknown-", "word-")) and word and isinstance(choices, tuple):
        sentences += _nearest(voice, str(word), choices)
    return sentences


def _nearest(voice: Voice, word: str, choices: tuple[str, ...]) -> Paragraph:
    import difflib

    longer = [choice for choice in choices if choice.startswith(word) and choice.isalpha()]
    close = longer or difflib.get_close_matches(word[:40], choices, n=1, cutoff=0.7)
    quoted = [voice.part("quoted", text=choice) for choice in close[:_MOST_OFFERED]]
    return [voice.say("did-you-mean", choices=quoted)] if close else []


def refusal_text(voice: Voice, refusal: RefusalError, match: Match | None = None) -> Paragraph:
    """The reason, the rule, and what could be entered instead."""
    sentences = reason(voice, refusal)
    if refusal.rule:
        sentences.append(voice.say("cite", rule=refusal.rule))
    if match:
        if match.state.result and refusal.reason != "game-over":
            sentences.append(voice.say("over"))
        tried = refusal.details.get("tried")
        sentences.append(_instead(voice, match, tried if isinstance(tried, tuple) else ("",)))
    return sentences


def refused(voice: Voice, typed: str, refusal: RefusalError, match: Match | None) -> Iterator[str]:
    opening = voice.say("refused", word=typed)
    return wrapped([opening, *refusal_text(voice, refusal, match)], hanging="  ")


def _instead(voice: Voice, match: Match, tried: Entry) -> str:
    if tried[0] == "set":
        return voice.say("instead-set")
    if match.state.result:
        return voice.say("instead-over")
    return voice.say("instead", offers=map(voice.entry, _offers(match, tried)))


def _offers(match: Match, tried: Entry) -> list[Entry]:
    """The legal entries that are most like `tried`; or else their verbs, if there are many."""
    game, state, verbs = match.game, match.state, legal_verbs(match)
    if tried[0] in verbs:
        words = set(tried)
        alike = sorted(
            game.entries(state, tried[0]),
            key=lambda one: len(one) - 2 * len(words.intersection(one)),
        )
        return alike[:_MOST_OFFERED]
    every = list(islice(game.legal(state), _MOST_OFFERED + 1))
    if len(every) > _MOST_OFFERED and verbs[1:]:
        return [(verb,) for verb in verbs]
    return every[:_MOST_OFFERED] or [game.awaited(state)]


def legal_verbs(match: Match) -> list[str]:
    return [verb for verb in match.game.verbs(match.state) if match.game.entries(match.state, verb)]


def fault_text(language: str, error: RecordError) -> str:
    voice = Voice(language, error.match.header if error.match else None)
    return printable(voice.part("space").join(refusal_text(voice, error.refusal, error.match)))


def record_error(language: str, error: RecordError) -> str:
    """One line that names the file and the line at fault."""
    voice = Voice(language)
    place = voice.part("place-line" if error.line else "place", file=error.path, line=error.line)
    advice = voice.part("space") + voice.say("mend-line") if error.match else ""
    return printable(voice.part("error", text=place + fault_text(language, error) + advice))
