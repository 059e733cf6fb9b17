"""A game in progress: its record, and the changes that the players make to it."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from gunbai.inputs.faults import InputError
from referee.engine.core import RefusalError
from referee.engine.grammar import Entry
from referee.engine.presenter import Reading
from referee.engine.scene import Scene
from referee.record.match import Match, Step
from referee.table import changes, series
from referee.table.changes import Entries
from referee.table.history import history_of
from referee.table.interpret import interpret
from referee.table.judging import judge_line
from referee.table.narration import accounts
from referee.table.offer import Offer
from referee.table.open_record import OpenRecord
from referee.table.refusals import explained
from referee.table.reply import Account, Block, HistoryLine, News, Reply

if TYPE_CHECKING:
    from referee.table.reference import Reference

T = TypeVar("T")


class Undone(NamedTuple):
    """What `redo` puts back."""

    entries: Entries
    earlier: tuple[Entries, ...]


class Table(OpenRecord):
    """Each method has saved its change by the time it returns, and changes nothing if it raises.

    One that is given a `version` refuses if the record is no longer that one. With `spoken`,
    entries may come as players say them. `cards` is where `rule` finds its wording.
    """

    def __init__(
        self, path: Path, language: str, spoken: bool = False, cards: Path | None = None
    ) -> None:
        super().__init__(path, language)
        self.spoken, self.cards = spoken, cards

    def _forget_changes(self) -> None:
        self._earlier: tuple[Entries, ...] = ()  # the entries before each change made here
        self._undone: tuple[Undone, ...] = ()

    def offer(self) -> Offer:
        return Offer(self.match, self.voice, self.spoken)

    def before(self, number: int) -> Offer:
        """What could have been entered in place of this entry of the history."""
        return Offer(changes.before_entry(self.match, number), self.voice)

    def reference(self) -> "Reference":
        from referee.table.reference import Reference

        ids = not (self.spoken and self.voice.phrases.language["cites-titles"])
        return Reference(self.voice, self.match.header, self.cards, ids)

    def reply(self, news: News | None = None, seat: int | None = None) -> Reply:
        """The position, as `seat` may see it. Without `news`, it tells of the last move."""
        seat = self.viewer() if seat is None else seat
        asked, how = self.offer().question()
        self.changed_elsewhere = False
        return Reply(
            version=self.version,
            scene=self._scene(seat),
            news=self._last_news(seat) if news is None else news,
            question=asked,
            how=how,
            chooser=self.chooser(),
            over=self.match.state.result is not None,
            series=series.score(self.voice, self.match),
        )

    def refused(self, refusal: RefusalError) -> Reply:
        return self.reply()._replace(refusal=self.explain(refusal))

    def explain(self, refusal: RefusalError, offer: Offer | None = None) -> tuple[str, ...]:
        return explained(self.voice, refusal, offer, self._rule_name)

    def _rule_name(self, rule: str) -> str:
        if self.spoken and self.voice.phrases.language["cites-titles"]:
            with suppress(InputError, RefusalError):
                return self.voice.part("quoted", text=self.reference().topic(rule).title)
        return rule

    def chooser(self) -> int | None:
        return None if self.match.state.result else self.match.game.actor(self.match.state)

    def viewer(self) -> int | None:
        """Whose hidden cards a screen that everyone shares should show."""
        onlooker = self.match.header.dealt or self.presenter.has_real_cards(self.match.state)
        return None if onlooker else self.chooser()

    def _scene(self, seat: int | None) -> Scene:
        return self.presenter.scene(self.voice, self.match.state, seat)

    def _last_news(self, seat: int | None) -> News:
        return self.news_of(list(self.match.steps())[self.offer().last_move_at :], seat)

    def seen(self, steps: Iterable[Step], seat: int | None) -> list[Step]:
        return [Step(*self.match.game.as_seen(*step, seat)) for step in steps]

    def news_of(self, steps: Iterable[Step], seat: int | None, chores: bool = True) -> News:
        real_cards = chores and not self.deals and self.presenter.has_real_cards(self.match.state)
        return accounts(self.voice, self.presenter, self.seen(steps, seat), real_cards)

    def history(self, seat: int | None = None) -> tuple[HistoryLine, ...]:
        return history_of(self.voice, self.match, self.viewer() if seat is None else seat)

    def review(self, number: int, seat: int | None = None) -> Reply:
        """The position after this many entries, and what the last of them did."""
        seat = self.viewer() if seat is None else seat
        if number:
            match, steps = changes.before_entry(self.match, number).play(
                self.match.entries[number - 1 : number]
            )
        else:
            match, steps = self.match.with_entries(()), []
        news = self.news_of(steps, seat, chores=False)
        scene = self.presenter.scene(self.voice, match.state, seat)
        return Reply(self.version, scene, news, over=match.state.result is not None)

    def judge(self, text: str) -> Block:
        sentences, rule = judge_line(self.voice, self.match.header, text)
        cite = self.voice.say("cite", rule=self._rule_name(rule))
        return Block("", (self.voice.part("space").join((*sentences, cite)),))

    def welcome(self) -> str:
        could_deal = "seed" in self.match.game.grammar.forms and not self.match.entries
        keys = ("welcome", "could-deal") if could_deal else ("welcome",)
        return self.voice.part("space").join(map(self.voice.say, keys))

    def hint(self) -> Block:
        raise RefusalError(None, "no-hints")

    @property
    def computer_to_move(self) -> bool:
        return False

    def move_computer(self) -> News:
        return ()

    def enter(self, text: str, version: str | None = None) -> News:
        """Record what was typed, however loosely."""
        return self._commit(lambda offer: interpret(offer, self.lexicon, text), version)

    def tap(self, words: Entry, version: str | None = None) -> News:
        """Record these exact words, and then each clerical entry that leaves no choice."""

        def with_forced(offer: Offer) -> Reading:
            reading = offer.reading(tuple(words))
            while words[0] != "set" and (forced := offer.after(reading).forced()):
                reading = reading._replace(entries=(*reading.entries, forced))
            return reading

        return self._commit(with_forced, version)

    def _commit(self, choose: Callable[[Offer], Reading], version: str | None) -> News:
        steps = self._change(lambda: self.offer().play(choose(self.offer())), version)
        return self.news_of(steps, self.viewer())

    def fix(self, number: int, entry: Entry | str, version: str | None = None) -> News:
        """Replace an entry of the history, if every later one still holds."""

        def replaced() -> tuple[Match, tuple[Entry, Entry]]:
            offer = self.before(number)
            if isinstance(entry, str):
                reading = interpret(offer, self.lexicon, entry)
            else:
                reading = offer.reading(tuple(entry))
            match = changes.with_entry(self.match, number, reading.entries)
            return match, (self.match.entries[number - 1], match.entries[number - 1])

        old, new = self._change(replaced, version)
        return self._put_back(self.voice.say("fixed", number=number, old=old, new=new))

    def _change(self, change: Callable[[], tuple[Match, T]], version: str | None) -> T:
        """Save a change of the entries, which `undo` can then take back in one go."""

        def noting_entries() -> tuple[Match, tuple[Entries, T]]:
            match, outcome = change()
            return match, (self.match.entries, outcome)

        before, outcome = self._save(noting_entries, version)
        self._earlier, self._undone = (*self._earlier, before), ()
        return outcome

    @property
    def can_undo(self) -> bool:
        return bool(self.match.entries)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self, count: int = 1, version: str | None = None) -> News:
        """Take back the last things entered here, and beyond them the record's last entries."""

        def taken_back() -> tuple[Match, Undone]:
            if self.changed_elsewhere and self.spoken and version is None:
                raise RefusalError(None, "undo-unseen")
            entries = changes.undone(self.match.entries, self._earlier, count)
            return self.match.with_entries(entries), Undone(self.match.entries, self._earlier)

        undone = self._save(taken_back, version)
        self._earlier, self._undone = self._earlier[:-count], (*self._undone, undone)
        gone = [undone.entries[at] for at in changes.differing(undone.entries, self.match.entries)]
        return self._put_back(self._undone_text(gone))

    def undo_to(self, number: int, version: str | None = None) -> News:
        """Take back this entry of the history, and all after it."""

        def taken_back() -> tuple[Match, Undone]:
            return self.before(number).match, Undone(self.match.entries, self._earlier)

        undone = self._save(taken_back, version)
        self._earlier, self._undone = (), (*self._undone, undone)
        return self._put_back(self._undone_text(undone.entries[number - 1 :]))

    def _undone_text(self, gone: Iterable[Entry]) -> str:
        return self.voice.say("undone", entries=map(" ".join, gone))

    def _put_back(self, said: str) -> News:
        real_cards = self.offer().real_cards
        return (Account("", (said,), (self.voice.say("put-back"),) if real_cards else ()),)

    def redo(self, version: str | None = None) -> News:
        def put_back() -> tuple[Match, list[Step]]:
            if not self._undone:
                raise RefusalError(None, "nothing-to-redo")
            entries = self._undone[-1].entries
            match, steps = self.match.with_entries(()).play(entries)
            return match, [steps[at] for at in changes.differing(entries, self.match.entries)]

        steps = self._save(put_back, version)
        self._earlier, self._undone = self._undone[-1].earlier, self._undone[:-1]
        return self.news_of(steps, self.viewer())

    def name(self, seat: int, name: str, version: str | None = None) -> News:
        """Call a player by this name. An empty one takes it away."""
        self._save(lambda: (changes.with_name(self.match, seat, name), None), version)
        return self._names_told()

    def name_all(self, names: Sequence[str], version: str | None = None) -> News:
        """A name for each seat in order, in place of any that they had."""

        def named() -> tuple[Match, None]:
            return self.match._replace(header=changes.with_players(self.match.header, names)), None

        self._save(named, version)
        return self._names_told()

    def _names_told(self) -> News:
        voice, players = self.voice, self.match.header.players
        told = [voice.part("seated", place=voice.part(s), name=n) for s, n in players.items()]
        return self._said("named", players=told)

    def comment(self, text: str, version: str | None = None) -> News:
        self._save(lambda: (changes.with_comment(self.match, text), None), version)
        return self._said("commented", text=self.match.comments[-1].text)

    def house_rule(self, name: str, value: str, version: str | None = None) -> News:
        """People may change their minds, but a script that sets one twice is at fault."""
        change = changes.with_rule
        self._save(lambda: (change(self.match, name, value, again=self.spoken), None), version)
        return self._said("house-rule-set", name=name, value=value)

    def rematch(self, version: str | None = None) -> News:
        """Go on to the next game of the series, which has a record of its own."""
        self.refresh()
        self._require(version)
        self._open(series.next_game(self.path, self.match))
        return self._said("rematch", file=self.path)

    def _said(self, key: str, **details: object) -> News:
        return (Account("", (self.voice.say(key, **details),)),)
