"""Answering whole lines, as they are typed at the prompt or given to `referee do`."""

import re
from collections.abc import Iterator
from itertools import chain

from referee.engine.core import RefusalError
from referee.record.notation import folded, split_comment
from referee.table.commands import COMMANDS, commands_of
from referee.table.completion import completions
from referee.table.lexicon import is_unspaced, matching, spelled
from referee.table.reply import Account, News, Reply
from referee.table.table import Table

_COMMAND_MARK = "/"  # for a command whose name is also one of the game's verbs


def parts_of(text: str) -> list[str]:
    """The entries, commands and comments in some lines, as typed."""
    parts: list[str] = []
    for line in text.splitlines():
        said, comment = split_comment(line)
        parts += (*re.split("[;；]", said), f"#{comment[1:]}" if comment[1:].strip() else "")
    return [part.strip() for part in parts if folded(part).strip()]


class Conversation:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.open = True  # until the players leave

    def prompt(self) -> str:
        table, seat = self.table, self.table.chooser()
        if seat is None or table.deals or not table.match.state.turn:
            return "> "
        return f"{table.voice.seat(seat)}> "

    def complete(self, line: str) -> list[str]:
        table = self.table
        name, rest = self._command_in(line) if " " in line.lstrip() else (None, "")
        if name == "try":
            return completions(table.offer(), table.lexicon, rest + " " * line.endswith(" "))
        names = [one for name in commands_of(table) for one in (table.voice.command(name), name)]
        return completions(table.offer(), table.lexicon, line, names)

    def answer(self, text: str) -> Iterator[Reply]:
        """Act on some lines, up to the first part of them that is refused."""
        parts = parts_of(text) or ([] if split_comment(text)[1] else [_COMMAND_MARK + "show"])
        news: list[Account] | None = None  # None while the position that was last shown holds
        yield from self._computer_moves()  # It may have been interrupted last time.
        try:
            while parts and self.open:
                part = parts.pop(0)
                outcome = self._act(part, parts)
                if isinstance(outcome, Reply):
                    yield from (*self._position(news), outcome)
                    news = None
                elif self.table.computer_to_move:
                    # Told at once, since the computer may think for a while.
                    yield Reply(news=(*(news or ()), *outcome))
                    yield from self._computer_moves()
                    news = []
                else:
                    news = [*(news or ()), *outcome]
        except RefusalError as refusal:
            yield from self._cut_short(news)
            yield Reply(refusal=self._refused(part, refusal, bool(parts)))
        except Exception:  # What was saved before the fault is still told.
            yield from self._cut_short(news)
            raise
        else:
            yield from self._position(news)

    def _computer_moves(self) -> Iterator[Reply]:
        while self.table.computer_to_move:
            try:
                yield Reply(news=self.table.move_computer())
            except RefusalError as refusal:
                if refusal.reason != "stale":  # Else the table has caught up, and is asked again.
                    raise

    def _position(self, news: list[Account] | None) -> list[Reply]:
        table = self.table
        if table.changed_elsewhere and table.spoken:
            news = [Account("", (table.voice.say("elsewhere"),)), *(news or ())]
        return [] if news is None else [table.reply(tuple(news))]

    def _cut_short(self, news: list[Account] | None) -> list[Reply]:
        """People play on from the board. A script stops, and need only know how far it got."""
        return self._position(news) if self.table.spoken else [Reply(news=tuple(news or ()))]

    def _act(self, part: str, later: list[str]) -> News | Reply:
        if part.startswith("#"):
            return Reply(news=self.table.comment(part[1:]))
        name, rest = self._command_in(part)
        if name is None:
            return self.table.enter(part)
        if rest and not COMMANDS[name].takes_text:
            raise RefusalError(None, "nothing-after", word=self.table.voice.command(name))
        if name == "try":  # The whole of the line is supposed.
            rest = ";".join((rest, *(one for one in later if not one.startswith("#"))))
            later.clear()
        self.open = name != "quit"
        self.table.refresh()
        return COMMANDS[name].run(self.table, rest)

    def _refused(self, part: str, refusal: RefusalError, more_follows: bool) -> tuple[str, ...]:
        table, voice = self.table, self.table.voice
        is_entry = not part.startswith("#") and self._command_in(part)[0] is None
        if refusal.reason == "unknown-verb" and not self._begins_a_word(
            str(refusal.details["word"])
        ):
            names = map(voice.command, commands_of(table))  # "u" is never a hasty undo
            refusal.details["choices"] = (*table.offer().grammar.forms, *names)
        why = table.explain(refusal, table.offer() if is_entry else None)
        return (voice.say("refused", word=part), *why, *[voice.say("skipped")] * more_follows)

    def _command_in(self, part: str) -> tuple[str | None, str]:
        """The command that `part` begins with, and the rest.

        A shortened word is the game's if it can be, so that a hasty "u" never undoes a move.
        """
        table = self.table
        word, *rest = part.split(maxsplit=1)
        if folded(word) in table.match.game.grammar.forms:
            return None, part
        spellings = self._spellings()
        if folded(word).startswith(_COMMAND_MARK) and word[1:]:
            names = matching(word[1:], spellings)
            return names[0] if len(names) == 1 else None, "".join(rest)
        exact = [name for name, known in spellings.items() if spelled(word) in known]
        if exact and not self._is_the_games(word):
            return exact[0], "".join(rest)
        if self._begins_a_word(word):
            return None, part
        usual = {name: {name, spelled(table.voice.command(name))} for name in commands_of(table)}
        names = matching(word, usual)
        if len(names) == 1:
            return names[0], "".join(rest)
        # Japanese needs no space after a command.
        for name, known in spellings.items():
            for one in sorted(filter(is_unspaced, known), key=len, reverse=True):
                if COMMANDS[name].takes_text and spelled(part[: len(one)]) == one:
                    return name, part[len(one) :].strip()
        return None, part

    def _spellings(self) -> dict[str, set[str]]:
        files = self.table.lexicon.phrases
        return {
            name: {name, *(spelled(one) for file in files for one in file.commands[name])}
            for name in COMMANDS
        }

    def _is_the_games(self, typed: str) -> bool:
        """Whether it is a verb in full, or an answer in full to the question being asked."""
        offer = self.table.offer()
        answers = (
            offer.next_words(offer.awaited) if offer.match.game.folder and offer.awaited else ()
        )
        return any(self.table.lexicon.is_exact(typed, w) for w in (*offer.grammar.forms, *answers))

    def _begins_a_word(self, typed: str) -> bool:
        """Whether this could be the start of a verb, or of a bare answer."""
        grammar = self.table.offer().grammar
        forms = chain.from_iterable(some for verb, some in grammar.forms.items() if verb != "set")
        slots = {"set", *(slot for form in forms for slot in (*form.fixed, *form.repeated))}
        return any(self.table.lexicon.meanings(typed, grammar.words(slot)) for slot in slots)
