"""Entries, and what came of them, in words."""

from collections.abc import Iterator, Sequence

from gunbai.inputs.faults import printable
from referee.engine.core import Corrected, Event, TurnBegan, Won
from referee.engine.presenter import Presenter, Sentence, Told
from referee.engine.voice import Voice
from referee.record.match import Match, Step
from referee.table.reply import Account, News
from referee.table.voices import presenter_of

_TOLD_HERE = (Corrected, TurnBegan, Won)


def accounts(
    voice: Voice, presenter: Presenter, steps: Sequence[Step], real_cards: bool = True
) -> News:
    """Entries that are told together, so that a chore which they share is given once."""
    own = [[e for e in step.events if not isinstance(e, _TOLD_HERE)] for step in steps]
    narrated = zip(steps, presenter.narrate(voice, own), strict=True)
    return tuple(_account(voice, step, sentences, real_cards) for step, sentences in narrated)


def _account(voice: Voice, step: Step, sentences: list[Sentence], real_cards: bool) -> Account:
    sentences = [*sentences, *(one for event in step.events for one in _common(voice, event))]

    def only(*kinds: Told) -> tuple[str, ...]:
        return tuple(text for text, told in sentences if told in kinds)

    return Account(
        voice.entry(step.entry),
        said=only(Told.STORY) if real_cards else only(Told.STORY, Told.CARDS),
        chores=only(Told.CARDS, Told.CHORE) if real_cards else (),
        ending=only(Told.ENDING),
    )


def _common(voice: Voice, event: Event) -> Iterator[Sentence]:
    if isinstance(event, Corrected):
        yield Sentence(voice.say("corrected"))
    if isinstance(event, Won):
        (loser,) = (seat for seat in range(len(event.points)) if seat != event.winner)
        points = {"ours": event.points[event.winner], "theirs": event.points[loser]}
        won = voice.say(f"won-{event.by}", seat=event.winner, loser=loser, **points)
        yield Sentence(won, Told.ENDING)


def story(voice: Voice, match: Match) -> Iterator[tuple[str, News]]:
    """The whole game: the title of each turn, and its entries with the comments among them."""
    presenter, title = presenter_of(match.game), voice.say("title-setup")
    settings = match.header._replace(dealt=None, players={}, series=None).lines()
    turn = [Account(voice.entry(tuple(line.split()))) for line in list(settings)[2:]]
    remarks: dict[int, list[Account]] = {}
    for after, text in match.comments:
        remarks.setdefault(after, []).append(
            Account("", (voice.part("remark", text=printable(text)),))
        )
    turn += remarks.get(0, ())
    for number, whole in enumerate(match.steps(), 1):
        step = Step(*match.game.as_seen(*whole, None))
        turn += (*accounts(voice, presenter, [step], real_cards=False), *remarks.get(number, ()))
        for event in step.events:
            if isinstance(event, TurnBegan):
                yield title, tuple(turn)
                title, turn = voice.say("story-turn", turn=event.turn, seat=event.seat), []
    yield title, tuple(turn)
