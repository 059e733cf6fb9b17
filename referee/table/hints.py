"""`hint`: what the computer would do in the person's place, and why."""

from collections.abc import Callable

from referee.engine.core import RefusalError
from referee.engine.grammar import Entry
from referee.engine.voice import Voice
from referee.simulate.dealt_match import PERSON, DealtMatch
from referee.simulate.hints import advise
from referee.table.reply import Block, News


def hint(voice: Voice, dealt: DealtMatch, preview: Callable[[Entry], News]) -> Block:
    if dealt.chooser() != PERSON:
        raise RefusalError(None, "game-over" if dealt.chooser() is None else "not-yours")
    advice = advise(dealt)
    first, *more = advice.choices
    words = (*first, *(word for choice in more for word in choice[1:]))
    outcome = (text for one in preview(words) for text in (*one.said, *one.ending))
    why = (voice.say(key, **details) for key, details in advice.reasons)
    paragraphs = (voice.part("space").join(sentences) for sentences in (outcome, why))
    return Block(voice.say("hint", entry=words), tuple(filter(None, paragraphs)))
