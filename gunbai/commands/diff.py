"""`gunbai diff`: what changed in a game, word by word."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from gunbai.cardset.game import Game
from gunbai.cardset.load import default_sources, find_source, load_game
from gunbai.cardset.table import ReadOptions
from gunbai.commands.options import read_options, tell, tell_faults
from gunbai.inputs.faults import excerpt, printable
from gunbai.phrases import listed, phrase, say
from gunbai.revisions.earlier import earlier_game, is_one_game
from gunbai.revisions.entries import Change, changes
from gunbai.revisions.words import Stretch, word_changes

_MARKS = {"removed": ("[-", "-]", "red"), "added": ("{+", "+}", "green")}
_HEADINGS = {
    "changed": phrase('changed: {kind} "{name}"'),
    "added": phrase('added: {kind} "{name}"'),
    "removed": phrase('removed: {kind} "{name}"'),
}
_COUNTS = {
    "changed": phrase("{count:,} changed"),
    "added": phrase("{count:,} added"),
    "removed": phrase("{count:,} removed"),
}
_KINDS = {
    "card": phrase("card"),
    "set": phrase("set"),
    "rule": phrase("rule"),
    "house rule": phrase("house rule"),
    "example": phrase("example"),
}


@click.command("diff", short_help="Show what changed since an earlier version, word by word.")
@click.argument("ref")
@click.argument("sources", metavar="[SOURCE]...", nargs=-1, type=click.Path())
@click.option("--lang", metavar="LANG", help="Call cards by their names in this language.")
@read_options
def command(ref: str, sources: tuple[str, ...], lang: str | None, read: ReadOptions) -> None:
    """Show how the cards and rules of each SOURCE differ from REF: [-removed-]{+added+}.

    REF is a git revision, or an earlier copy of the list or the game's folder. With no SOURCE,
    it compares the games in ./cards. Layouts and pictures are not compared here, but
    "gunbai build --changed-since" sees them.

    \b
    Examples:
      gunbai diff cards-old.csv cards.csv
      gunbai diff HEAD~1 cards/mygame
    """
    paths = [find_source(source) for source in sources] or default_sources()
    if len(paths) > 1 and is_one_game(ref):
        raise click.UsageError(say("Name the one game or list to compare: gunbai diff OLD NEW."))
    for path in paths:
        _compare(ref, path, lang, read)


def _compare(ref: str, source: Path, lang: str | None, read: ReadOptions) -> None:
    game = load_game(source, read)
    tell_faults(game.notes)
    with earlier_game(ref, game, read) as earlier:
        found = changes(earlier, game, game.chosen_languages(lang)[0])
    for change in found:
        click.echo("\n".join(_lines(change)))
    tell(_summary(found, earlier, game, ref))


def _summary(found: list[Change], earlier: Game, game: Game, ref: str) -> str:
    counts = listed(say(_COUNTS[verb], count=n) for verb, n in Counter(map(_verb, found)).items())
    if found:
        summary = say("{game}: {counts} since {ref}.", game=game.name, counts=counts, ref=ref)
    else:
        summary = say("{game}: no card or rule has changed since {ref}.", game=game.name, ref=ref)
    if earlier.total == game.total:
        return summary
    totals = say("{before:,} cards before, {now:,} now.", before=earlier.total, now=game.total)
    return f"{summary} {totals}"


def _verb(change: Change) -> str:
    return "changed" if all(change) else "added" if change.new else "removed"


def _lines(change: Change) -> Iterator[str]:
    entry = change.new or change.old
    assert entry
    kind, name = say(_KINDS[entry.kind]), excerpt(entry.name, 60)
    parts = [say(_HEADINGS[_verb(change)], kind=kind, name=name), entry.component]
    if change.new and entry.line:
        parts.append(say("line {line}", line=entry.line))
    yield click.style(printable(listed(filter(None, parts))), bold=True)
    for column, old, new in change.cells():
        yield f"  {printable(excerpt(column))}: {''.join(map(_marked, word_changes(old, new)))}"


def _marked(stretch: Stretch) -> str:
    text = printable(stretch.text.replace("\n", "↵"))
    if stretch.kind == "same":
        return text
    opening, closing, color = _MARKS[stretch.kind]
    return click.style(f"{opening}{text}{closing}", fg=color)
