"""`referee check`: play random games, and report what goes wrong."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from gunbai.inputs.faults import printable
from gunbai.output import DEFAULT_OUT, refuse_links, write_files
from referee.check.problems import Problem
from referee.check.survey import game_problems, record_problems, sheet_problems
from referee.commands import options, own
from referee.engine.core import RefusalError
from referee.engine.terms import Terms
from referee.record.document import record_text
from referee.record.header import Header
from referee.table.opening import new_header
from referee.table.refusals import explained
from referee.table.voices import voice_for
from referee.terminal.screen import bold, show, wrapped


def _game_or_record(ctx: click.Context, param: click.Parameter, value: str) -> Any:
    is_record = value.lower().endswith(".txt") and not Path(value).is_dir()
    return Path(value) if is_record else own.GAME.convert(value, param, ctx)


@click.command("check")
@click.argument("game", callback=_game_or_record, shell_complete=own.GAME.shell_complete)
@click.option("--games", type=click.IntRange(min=1), metavar="N", default=100, help="Default: 100.")
@click.option("--seed", type=int, metavar="S", default=1, help="Decides every deal. Default: 1.")
@own.players_option
@options.rule_option
@options.cards_option
@click.option(
    "--records",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write each problem's record into this folder. Default: build/GAME/check.",
)
@click.option("--json", "wants_json", is_flag=True, help="Print the problems as JSON.")
@options.language_option
@own.trust_option
def command(
    game: str | Path,
    games: int,
    seed: int,
    seats: int | None,
    rules: tuple[str, ...],
    cards: Path | None,
    records: Path | None,
    wants_json: bool,
) -> None:
    """Try the rules of GAME in random games, and the worked examples of its rule sheet.

    It reports a crash, a lost card, a position with no move, a game that never ends, a view that
    shows a hidden card and an example that is wrong, each with a record that repeats it. Name that
    record as GAME to check it again. Exits with 1 if there is a problem.

    \b
    Examples:
      referee check my-game --trust
      referee check my-senjo
      referee check build/my-game/check/crash.txt
    """
    if isinstance(game, Path) and not game.is_dir():
        problems, games = record_problems(game), 1
        paths = [game] * len(problems)
    else:
        problems = _survey(game, cards, rules, seats, games, seed)
        paths = _write_records(problems, records)
    if wants_json:
        told = [
            {"kind": problem.kind, "message": " ".join(_in_words(problem)), "record": str(path)}
            for problem, path in zip(problems, paths, strict=True)
        ]
        click.echo(json.dumps({"problems": told}, ensure_ascii=False))
    else:
        show(_report(problems, paths, games))
    if problems:
        raise click.exceptions.Exit(1)


def _survey(
    game: str | Path,
    cards: Path | None,
    rules: tuple[str, ...],
    seats: int | None,
    games: int,
    seed: int,
) -> list[Problem]:
    """With each number of players, unless one is given."""
    folder, count = own.folder_of(game), seats or 0
    try:
        headers = [new_header(game, cards, rules, count)]
        for count in () if seats else headers[0].rules().seat_counts[1:]:
            headers.append(new_header(game, cards, rules, count))
    except RefusalError as refusal:
        if refusal.reason != "mistake" or folder is None:
            raise
        bare = Header(folder.resolve().name, Terms(seats=count), folder=folder.resolve())
        return [Problem("crash", refusal, bare, ())]
    label, hidden = voice_for(None, options.language()).say("simulating"), not sys.stderr.isatty()
    with click.progressbar(range(games), label=label, hidden=hidden, file=sys.stderr) as indices:
        problems = game_problems(headers, indices, seed)
    return [*problems, *sheet_problems(headers[0], cards or folder)]


def _write_records(problems: list[Problem], folder: Path | None) -> list[Path]:
    if not problems:
        return []
    if folder is None:
        folder = DEFAULT_OUT / problems[0].header.game / "check"
        refuse_links(DEFAULT_OUT, folder)
    files: dict[Path, bytes] = {}
    numbers: Counter[str] = Counter()
    for kind, _, header, entries in problems:
        numbers[kind] += 1
        name = kind if numbers[kind] == 1 else f"{kind}-{numbers[kind]}"
        files[folder / f"{name}.txt"] = record_text(header, entries, folder).encode()
    write_files(files)
    return list(files)


def _in_words(problem: Problem) -> tuple[str, ...]:
    """A game that cannot be set up has no names for its cards and seats, and needs none."""
    header = None if problem.what.reason == "mistake" else problem.header
    return explained(voice_for(header, options.language()), problem.what)


def _report(problems: list[Problem], paths: list[Path], games: int) -> Iterator[str]:
    voice = voice_for(None, options.language())
    for problem, path in zip(problems, paths, strict=True):
        yield bold(voice.say(f"problem-{problem.kind}"))
        yield from wrapped(_in_words(problem), "  ")
        yield "  " + printable(voice.say("problem-record", file=path))
        yield ""
    yield (
        voice.say("problems-found", count=len(problems))
        if problems
        else voice.say("no-problems", count=games)
    )
