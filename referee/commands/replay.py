"""`referee replay`: check records, and tell their games."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from gunbai.inputs.faults import printable
from referee.commands import options, own
from referee.record import store
from referee.record.faults import RecordError
from referee.record.match import Match
from referee.table import series
from referee.table.narration import story
from referee.table.refusals import record_error, record_fault
from referee.table.voices import presenter_of, voice_for
from referee.terminal.board import scene_lines
from referee.terminal.replies import news_lines
from referee.terminal.screen import bold, show


@click.command("replay")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=options.FILE)
@click.option(
    "--json", "as_json", is_flag=True, help="Print each final position as a line of JSON."
)
@options.language_option
@own.trust_option
def command(files: tuple[Path, ...], as_json: bool) -> None:
    """Tell the story of the game in each FILE. Exits with 1 if any record is refused.

    \b
    Examples:
      referee replay game.txt
      referee replay --json monday.txt tuesday.txt
    """
    language, failed = options.language(), False
    for file in files:
        if len(files) > 1 and not as_json:
            show([bold(printable(f"== {file} =="))])
        try:
            match = store.load(file)
        except RecordError as error:
            failed = True
            (_print_error if as_json else _tell_error)(language, error)
        else:
            show([_json(match.summary())] if as_json else _story(language, match))
    if failed:
        raise click.exceptions.Exit(1)


def _story(language: str, match: Match) -> Iterator[str]:
    """The whole game, turn by turn, and the position that it has come to."""
    voice = voice_for(match.header, language)
    for title, news in story(voice, match):
        yield bold(title)
        yield from news_lines(news, "  ")
    yield ""
    scene = presenter_of(match.game).scene(voice, match.state, None)
    yield from scene_lines(voice, scene, series.score(voice, match))


def _json(data: dict[str, object]) -> str:
    return json.dumps(data, ensure_ascii=False)


def _print_error(language: str, error: RecordError) -> None:
    fault = {
        "line": error.line,
        "rule": error.refusal.rule,
        "message": record_fault(language, error),
    }
    show([_json({"error": fault})])


def _tell_error(language: str, error: RecordError) -> None:
    if error.match:
        show(_story(language, error.match))
    show([record_error(language, error)], err=True)
