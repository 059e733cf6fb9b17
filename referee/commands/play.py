"""`referee play`: the prompt."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from random import randrange

import click

from gunbai.inputs.faults import InputError, printable
from referee.commands import options
from referee.commands.bot_option import bot_option
from referee.games import GAME_NAMES
from referee.record import store
from referee.record.cardlist import game_in
from referee.record.dealt import Dealt
from referee.record.faults import RecordError, file_error
from referee.record.header import Header
from referee.record.match import begin
from referee.simulate.bots import Bot
from referee.table.lexicon import game_named
from referee.table.table import Table, parts_of
from referee.table.telling import record_error
from referee.table.voice import Voice
from referee.terminal.keyboard import Keyboard, find_keyboard
from referee.terminal.screen import bold, show, wrapped
from referee.terminal.session import Session

_SEEDS = 10**9
_LEAVING = ("q", "quit", "exit", "中断")


@click.command("play")
@click.argument("file", type=options.FILE, required=False)
@click.option("--game", type=options.GAME, help="Start this game, without being asked which.")
@bot_option("--against", None, "Play the computer, with no cards: random, greedy or search.")
@click.option(
    "--seed", type=click.IntRange(0, _SEEDS - 1), metavar="S", help="With --against: the deal."
)
@options.rule_option
@options.cards_option
@options.language_option
def command(
    file: Path | None,
    game: str | None,
    against: Bot | None,
    seed: int | None,
    rules: tuple[str, ...],
    cards: Path | None,
) -> None:
    """Referee a game as you play it. Type what happens, and be told what follows.

    With the FILE of an earlier game, resume it. Type "help" at the prompt to learn more.

    \b
    Examples:
      referee play
      referee play --game hoisen --rule margin=8
      referee play --against search
      referee play hoisen-2027-01-31.txt
    """
    if seed is not None and not against:
        raise click.UsageError("--seed chooses the deal of a game --against the computer.")
    voice, keyboard = Voice(options.language()), find_keyboard()
    if file and str(file) in GAME_NAMES and not file.is_file():
        file, game = None, str(file)
    first_line = ""
    if file and file.exists():
        _check_resumed(voice, file, game, rules, cards)
    else:
        if file:
            show([printable(voice.say("starting-anew", file=file))])
        game = game or (game_in(cards) if cards else None)
        game, first_line = (game, "") if game else _ask_game(voice, keyboard)
        if game is None and file:
            raise file_error(file, "file-missing")
        if game is None:
            return
        file = _start(
            options.new_header(game, cards, rules)._replace(dealt=_deal(against, seed)), file
        )
        show([printable(voice.say("created", file=file)), voice.say("house-rules-now")])
    converse(_welcome(voice, file, cards, against), keyboard, first_line)


def _deal(against: Bot | None, seed: int | None) -> Dealt | None:
    return Dealt(str(against), randrange(_SEEDS) if seed is None else seed) if against else None


def _welcome(voice: Voice, file: Path, cards: Path | None, against: Bot | None) -> Session:
    if against or store.load(file).header.dealt:
        from referee.table.against.session import DealtSession

        session = DealtSession(file, voice.language, cards)
        show([session.welcome])
        return session
    show([voice.say("welcome")])
    return Session(Table(file, voice.language, spoken=True), cards)


def converse(session: Session, keyboard: Keyboard, first_line: str = "") -> None:
    """Take lines until the players leave."""
    table = session.table
    line: str | None = first_line
    with suppress(KeyboardInterrupt):
        while line is not None:
            try:
                session.handle(line)
            except RecordError as error:
                # People can free some space and try again, but a script would only play on.
                if not keyboard.interactive:
                    raise
                show(wrapped([record_error(table.voice.language, error)]), err=True)
            except InputError as error:
                show([str(error)], err=True)
            line = keyboard.read(session.prompt(), session.complete) if session.open else None
    name = f'"{table.path}"' if " " in str(table.path) else table.path
    farewell = "farewell-over" if table.match.state.result else "farewell"
    show([printable(table.voice.say(farewell, file=name))])


def _ask_game(voice: Voice, keyboard: Keyboard) -> tuple[str | None, str]:
    """The game, and whatever followed it on the line."""
    while True:
        show([bold(voice.say("which-game"))])
        line = keyboard.read("> ", lambda typed: [n for n in GAME_NAMES if n.startswith(typed)])
        parts = [part for one in (line or "").splitlines() for part in parts_of(one)]
        # A whole record may be pasted in, from its first line.
        answer, *rest = [part for part in parts if part != "gunbai 1"] or [""]
        if line is None or answer in _LEAVING:
            return None, ""
        if game := game_named(answer.removeprefix("game ")):
            return game, ";".join(rest)


def _start(header: Header, file: Path | None) -> Path:
    """Create the record: in `file`, or else under the first name of the day that is free."""
    if file:
        store.create(file, begin(header))
        return file
    stem, number = f"{header.game}-{date.today()}", 1
    while True:
        try:
            return _start(header, Path(f"{stem}-{number}.txt" if number > 1 else f"{stem}.txt"))
        except RecordError as error:
            if error.refusal.reason != "file-exists":
                raise
        number += 1


def _check_resumed(
    voice: Voice, file: Path, game: str | None, rules: tuple[str, ...], cards: Path | None
) -> None:
    header = store.load(file).header
    if game and game != header.game:
        raise file_error(file, "other-game", game=header.game)
    if (rules or cards) and options.new_header(header.game, cards, rules) != header:
        show([voice.say("own-terms")], err=True)
