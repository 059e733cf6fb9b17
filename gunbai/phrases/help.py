"""`--help` and click's own messages in the system's language, for both commands.

They stand in `<language>.help.toml`, which a command that runs as it should never reads.
"""

import inspect
import re
from collections.abc import Iterable

import click

from gunbai.phrases import FOLDER, read_phrases, system_language

# Those of click's messages that users of our commands can meet.
CLICK_PHRASES = (
    "Usage:",
    "Options",
    "Commands",
    "default: {default}",
    "required",
    "Aborted!",
    "Error: {message}",
    "Try '{command} {option}' for help.",
    "Missing command.",
    "Missing argument",
    "Missing option",
    "No such option {name!r}.",
    "Did you mean {possibility}?",
    "(Did you mean one of: {possibilities}?)",
    "Got unexpected extra argument ({args})",
    "Got unexpected extra arguments ({args})",
    "Option {name!r} does not take a value.",
    "Option {name!r} requires an argument.",
    "Invalid value: {message}",
    "Invalid value for {param_hint}: {message}",
    "Choose from:\n\t{choices}",
    "{value!r} is not {choice}.",
    "{value!r} is not one of {choices}.",
    "{value!r} is not a valid {number_type}.",
    "{value} is not in the range {range}.",
    "{name} {filename!r} does not exist.",
    "{name} {filename!r} is a file.",
    "{name} {filename!r} is a directory.",
    "{name} {filename!r} is not readable.",
)
_CLICK_MODULES = ("core", "exceptions", "formatting", "parser", "types")
_KEEP_LINES = "\b\n"  # tells click not to wrap a paragraph again
# A line may break between these: a word in an alphabet, or one character of a script that has no
# spaces, each with its brackets and stops.
_UNBREAKABLE = r"[「（]*(?:[!-\u1fff]+|.)[、。」）ー]* *"


def translate_click() -> None:
    """Click speaks through gettext, which reads only compiled files, so ours take its place."""
    for name in _CLICK_MODULES:
        vars(getattr(click, name)).update(_=_gettext, ngettext=_ngettext)
    click.Command.context_class = _TranslatingContext


def help_texts(command: click.Command, context: click.Context) -> list[tuple[object, str, str]]:
    """Each text in the command's help: what holds it, under which attribute, and its English."""
    places: list[tuple[object, str]] = [(command, "help"), (command, "short_help")]
    places += [(parameter, "help") for parameter in command.get_params(context)]
    texts = [(holder, name, getattr(holder, name, None)) for holder, name in places]
    return [(holder, name, inspect.cleandoc(text)) for holder, name, text in texts if text]


def _translated(english: str) -> str:
    return read_phrases(FOLDER, f"{system_language()}.help").get(english) or english


def _gettext(english: str) -> str:
    return _translated(english) if english in CLICK_PHRASES else english


def _ngettext(one: str, several: str, count: int) -> str:
    return _gettext(one if count == 1 else several)


class _WideFormatter(click.HelpFormatter):
    """Wraps by a terminal's columns, of which a Japanese character takes two."""

    def write_text(self, text: str) -> None:
        super().write_text(_wrapped(text, self.width - self.current_indent))

    def write_dl(
        self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2
    ) -> None:
        rows = list(rows)
        first = min(max(len(term) for term, _ in rows), col_max) + col_spacing
        width = max(self.width - self.current_indent - first, 10)
        wrapped = [(term, _wrapped(text, width)) for term, text in rows]
        super().write_dl(wrapped, col_max, col_spacing)


class _TranslatingContext(click.Context):
    formatter_class = _WideFormatter

    def get_help(self) -> str:
        commands: list[click.Command | None] = [self.command]
        if isinstance(group := self.command, click.Group):
            commands += [group.get_command(self, name) for name in group.list_commands(self)]
        for command in filter(None, commands):
            for holder, attribute, english in help_texts(command, self):
                setattr(holder, attribute, _translated(english))
            # Click would look for the end of the first sentence, by English punctuation.
            command.short_help = command.short_help or (command.help or "").split("\n\n")[0]
        return super().get_help()


def _wrapped(text: str, width: int) -> str:
    paragraphs = []
    for paragraph in filter(None, text.split("\n\n")):
        if not paragraph.startswith(_KEEP_LINES):
            paragraph = _KEEP_LINES + "\n".join(_lines(paragraph, width))
        paragraphs.append(paragraph)
    return "\n\n".join(paragraphs)


def _lines(paragraph: str, width: int) -> list[str]:
    from wcwidth import wcswidth  # slow to import, and needed only for help

    lines = [""]
    for piece in re.findall(_UNBREAKABLE, paragraph.replace("\n", " ")):
        if lines[-1] and wcswidth(lines[-1] + piece.rstrip()) > width:
            lines.append("")
        lines[-1] += piece
    return [line.rstrip() for line in lines]
