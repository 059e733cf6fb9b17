"""`referee play`: the prompt."""

from pathlib import Path

import click

from gunbai.inputs.faults import printable
from gunbai.phrases import phrase, say
from referee.commands import options, own
from referee.commands.bot_option import bot_option
from referee.engine.voice import Voice
from referee.games import GAME_NAMES
from referee.record import store
from referee.record.cardlist import game_in
from referee.record.faults import file_error
from referee.record.header import Header
from referee.record.notation import folded
from referee.simulate.bots import Bot
from referee.table.changes import with_players
from referee.table.conversation import Conversation, parts_of
from referee.table.lexicon import matching
from referee.table.opening import (
    bundled_title,
    game_named,
    new_header,
    open_table,
    start_record,
    with_computer,
)
from referee.table.series import SEEDS
from referee.table.table import Table
from referee.table.voices import voice_for
from referee.terminal.keyboard import Keyboard, find_keyboard
from referee.terminal.prompt import converse
from referee.terminal.screen import bold, show, wrapped

_SEED_ALONE = phrase("--seed chooses the deal of a game --against the computer.")


@click.command("play")
@click.argument("file", type=options.FILE, required=False)
@click.option("--game", type=own.GAME, help="Start this game, or the one in this folder.")
@bot_option("--against", None, "Play the computer, with no cards: random, greedy or search.")
@click.option(
    "--seed",
    type=click.IntRange(0, SEEDS - 1),
    metavar="S",
    help="The deal, --against the computer. For your own game without it, the referee deals.",
)
@own.players_option
@options.name_option
@options.rule_option
@options.cards_option
@options.language_option
@own.trust_option
def command(
    file: Path | None,
    game: str | Path | None,
    against: Bot | None,
    seed: int | None,
    seats: int | None,
    names: tuple[str, ...],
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
      referee play --game my-game --players 3
      referee play hoisen-2027-01-31.txt
    """
    if file and (str(file) in GAME_NAMES or file.is_dir()) and not file.is_file():
        file, game = None, own.GAME.convert(str(file), None, None)
    if seed is not None and not against and not own.folder_of(game):
        raise click.UsageError(say(_SEED_ALONE))
    voice, keyboard = voice_for(None, options.language()), find_keyboard()
    wording, first_line = cards or own.folder_of(game), ""
    if file and file.exists():
        _check_resumed(voice, file, game, rules, cards)
        table = open_table(file, voice.language, wording)
        if against and not table.deals:
            raise file_error(file, "not-dealt")
        if names:
            table.name_all(names)
    else:
        _tell(voice.say("starting-anew", file=file) if file else "")
        game = game or (game_in(cards) if cards else None)
        game, first_line = (game, "") if game else _ask_game(voice, keyboard)
        if game is None and file:
            raise file_error(file, "file-missing")
        if game is None:
            return
        header = with_players(new_header(game, cards, rules, seats or 0), names)
        table = _start(voice, header, file, against, seed, wording)
    _tell(table.welcome())
    converse(Conversation(table), keyboard, first_line)


def _start(
    voice: Voice,
    header: Header,
    file: Path | None,
    against: Bot | None,
    seed: int | None,
    wording: Path | None,
) -> Table:
    if seed is not None and not against and not header.folder:
        raise click.UsageError(say(_SEED_ALONE))
    file = start_record(with_computer(header, str(against), seed) if against else header, file)
    table = open_table(file, voice.language, wording)
    if seed is not None and not against:
        table.tap(("seed", str(seed)))
    _tell(voice.say("created", file=file))
    _tell(
        voice.say("names-now"), voice.say("house-rules-now") if table.match.game.house_rules else ""
    )
    return table


def _tell(*sentences: str) -> None:
    show(wrapped(map(printable, sentences)))


def _ask_game(voice: Voice, keyboard: Keyboard) -> tuple[str | None, str]:
    """The game, and whatever followed it on the line."""
    numbered = enumerate(GAME_NAMES, 1)
    titles = [f"{number} {bundled_title(game, voice.language)}" for number, game in numbered]
    leaving = {"quit": {"quit", *voice.phrases.commands["quit"]}}
    while True:
        show(map(bold, wrapped([voice.say("which-game", games=titles)])))
        line = keyboard.read("> ", lambda typed: [n for n in GAME_NAMES if n.startswith(typed)])
        if line is None:
            return None, ""
        # A whole record may be pasted in, from its first line.
        parts = [part for part in parts_of(line) if not folded(part).startswith(("gunbai ", "#"))]
        answer, *rest = parts or [""]
        if game := game_named(folded(answer).removeprefix("game ")):
            return game, ";".join(rest)
        if answer and matching(answer, leaving):
            return None, ""


def _check_resumed(
    voice: Voice, file: Path, game: str | Path | None, rules: tuple[str, ...], cards: Path | None
) -> None:
    header = store.load(file).header
    if not (game or rules or cards):
        return
    asked = new_header(game or header.folder or header.game)
    if (asked.game, asked.folder) != (header.game, header.folder):
        raise file_error(file, "other-game", game=header.game)
    asked = new_header(game or header.folder or header.game, cards, rules, header.terms.seats)
    if (rules or cards) and asked.terms != header.terms:
        show([voice.say("own-terms")], err=True)
